//! What the benchmark measures.

use std::fmt;
use std::time::Duration;

#[derive(Default)]
pub struct Delays(Vec<Duration>);

impl Delays {
    pub fn add(&mut self, delay: Duration) {
        self.0.push(delay);
    }

    pub fn join(&mut self, other: Delays) {
        self.0.extend(other.0);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn quantile(&self, share: f64) -> Duration {
        let mut delays = self.0.clone();
        delays.sort_unstable();
        let rank = (share * delays.len() as f64).ceil() as usize;
        delays.get(rank.saturating_sub(1)).copied().unwrap_or_default()
    }
}

impl fmt::Display for Delays {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, most, all] = [0.5, 0.99, 1.0].map(|share| self.quantile(share));
        write!(f, "{} with median {median:.1?}, 99% {most:.1?}, slowest {all:.1?}", self.count())
    }
}

/// What a process has used, as Linux reports it.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor: Duration,
    pub mebibytes: u64,
    pub peak_mebibytes: u64,
}

impl Usage {
    pub fn of(process: u32) -> Usage {
        const TICK: Duration = Duration::from_millis(10);
        let read = |file| std::fs::read_to_string(format!("/proc/{process}/{file}")).unwrap();
        let (stat, status) = (read("stat"), read("status"));
        let after_name = stat.rsplit_once(')').unwrap().1;
        let user_and_system = after_name.split_whitespace().skip(11).take(2);
        let mebibytes = |field| {
            let kibibytes = status.split_once(field).unwrap().1.split_whitespace().next();
            kibibytes.unwrap().parse::<u64>().unwrap() >> 10
        };
        Usage {
            processor: user_and_system.map(|ticks| TICK * ticks.parse().unwrap()).sum(),
            mebibytes: mebibytes("VmRSS:"),
            peak_mebibytes: mebibytes("VmHWM:"),
        }
    }
}

/// One stretch of play at one rate.
#[derive(Default)]
pub struct Run {
    pub rate: f64,
    pub sent: usize,
    /// From each interaction until its answer, "busy" included.
    pub delays: Delays,
    pub busy: usize,
    /// Within Discord's three seconds.
    pub unanswered: usize,
    pub stills: usize,
    pub animations: usize,
    pub bot: Usage,
    pub stand_in: Usage,
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Run { rate, sent, delays, busy, unanswered, stills, animations, bot, stand_in } = self;
        let each = |usage: &Usage| usage.processor / (*sent).max(1) as u32;
        write!(
            f,
            "{rate:.0}/s: {sent} sent; answered {delays}; {busy} busy, {unanswered} unanswered; \
             {stills} PNG, {animations} GIF; processor time each {:.2?} (stand-in {:.2?}); \
             {} MiB (peak {})",
            each(bot),
            each(stand_in),
            bot.mebibytes,
            bot.peak_mebibytes
        )
    }
}
