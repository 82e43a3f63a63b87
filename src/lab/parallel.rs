//! Sharing numbered jobs among threads.

use std::sync::atomic::{AtomicUsize, Ordering};

/// Two engines' largest tables, a stack and a game.
const MIB_PER_THREAD: usize = 40;

#[derive(Debug, thiserror::Error)]
#[error(
    "there is not enough memory for {0} games at once, of up to {MIB_PER_THREAD} MiB each; lower \
     --threads, or allow more memory"
)]
pub struct TooManyThreads(usize);

/// Asks for the threads' memory once before they start, because a later failure would abort.
pub fn check_memory_for(threads: usize) -> Result<(), TooManyThreads> {
    let mut memory = Vec::<[u8; MIB_PER_THREAD << 20]>::new();
    memory.try_reserve_exact(threads).map_err(|_| TooManyThreads(threads))?;
    std::hint::black_box(memory);
    Ok(())
}

/// The results of `job` for each index below `jobs`, in that order.
pub fn in_parallel<T: Send>(
    jobs: usize,
    threads: usize,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indices.take_while(|&index| index < jobs).map(|index| (index, job(index))).collect()
    };
    let mut results: Vec<(usize, T)> = std::thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..threads.min(jobs)).map_while(spawn).collect();
        let mut results: Vec<_> = work();
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Engine;

    #[test]
    fn more_memory_than_there_is_gets_a_refusal() {
        assert!(check_memory_for(1).is_ok());
        assert!(check_memory_for(1 << 30).unwrap_err().to_string().contains("lower --threads"));
        assert!(Engine::new().resize_table(1 << 50).is_err());
    }
}
