//! A map that forgets its oldest entries.

use std::collections::HashMap;
use std::hash::Hash;

/// Holds at least the latest `size` entries, and at most twice as many.
pub struct Recent<K, V> {
    size: usize,
    newer: HashMap<K, V>,
    older: HashMap<K, V>,
}

impl<K: Eq + Hash, V> Recent<K, V> {
    pub fn new(size: usize) -> Recent<K, V> {
        Recent { size, newer: HashMap::new(), older: HashMap::new() }
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        self.newer.get(key).or_else(|| self.older.get(key))
    }

    /// Gives the value that the key had.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let replaced = self.remove(&key);
        if self.newer.len() >= self.size {
            std::mem::swap(&mut self.newer, &mut self.older);
            self.newer.clear();
        }
        self.newer.insert(key, value);
        replaced
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        self.newer.remove(key).or_else(|| self.older.remove(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_latest_and_stays_bounded() {
        let mut recent = Recent::new(10);
        for key in 0..1000 {
            assert_eq!(recent.insert(key, ()), None);
            assert!((0..=key).rev().take(10).all(|key| recent.get(&key).is_some()));
            assert!(recent.newer.len() + recent.older.len() <= 20);
        }
    }

    #[test]
    fn a_key_has_one_value() {
        let mut recent = Recent::new(1);
        recent.insert('a', 1);
        recent.insert('b', 2);
        assert_eq!(recent.insert('a', 3), Some(1));
        assert_eq!(recent.remove(&'a'), Some(3));
        assert_eq!(recent.get(&'a'), None);
    }
}
