//! Telling which object after a change is which from before it.

use std::collections::{BTreeMap, VecDeque};

/// Objects before and after, which are paired off by one likeness after another.
pub(super) struct Pairing<T> {
    pub(super) pairs: Vec<[T; 2]>,
    pub(super) gone: Vec<T>,
    pub(super) new: Vec<T>,
}

impl<T: Copy> Pairing<T> {
    pub(super) fn new([gone, new]: [Vec<T>; 2]) -> Self {
        Self { pairs: Vec::new(), gone, new }
    }

    /// Pairs those that are left and have the same key.
    pub(super) fn by<K: Ord>(mut self, key: impl Fn(T) -> Option<K>) -> Self {
        let mut waiting = BTreeMap::<K, VecDeque<usize>>::new();
        for (index, key) in self.new.iter().enumerate().filter_map(|(index, &new)| Some((index, key(new)?))) {
            waiting.entry(key).or_default().push_back(index);
        }
        let mut new: Vec<Option<T>> = self.new.into_iter().map(Some).collect();
        self.gone.retain(|&old| {
            let Some(partner) = key(old).and_then(|key| new[waiting.get_mut(&key)?.pop_front()?].take()) else {
                return true;
            };
            self.pairs.push([old, partner]);
            false
        });
        Self { new: new.into_iter().flatten().collect(), ..self }
    }
}
