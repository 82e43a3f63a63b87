//! The languages that people and servers have chosen. Every request needs them, even one that is
//! turned away as busy, so they are kept in memory.

use std::sync::Arc;

use super::error::Result;
use super::services::Services;
use crate::model::ChosenLanguages;

pub struct Languages<'a> {
    pub(super) services: &'a Services,
}

impl Languages<'_> {
    pub async fn chosen(&self) -> Result<Arc<ChosenLanguages>> {
        let mut kept = self.services.languages.lock().await;
        if let Some(chosen) = &*kept {
            return Ok(Arc::clone(chosen));
        }
        let chosen = self.services.read().await?.chosen_languages().await?;
        Ok(Arc::clone(kept.insert(Arc::new(chosen))))
    }
}

/// Call this after committing a change to any of them.
pub async fn forget_languages(services: &Services) {
    *services.languages.lock().await = None;
}
