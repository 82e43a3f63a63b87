use std::sync::Arc;
use std::time::SystemTime;

use crate::store::Time;

/// Where the time comes from.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> Time + Send + Sync>);

impl Clock {
    pub fn new(read: impl Fn() -> Time + Send + Sync + 'static) -> Clock {
        Clock(Arc::new(read))
    }

    pub fn system() -> Clock {
        Clock::new(|| Time::EPOCH + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
    }

    pub fn now(&self) -> Time {
        self.0()
    }
}
