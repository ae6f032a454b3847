//! A map from dense ids to indices that is cleared in constant time.

#[derive(Default)]
pub struct IdMap {
    /// An entry holds only if it has the present generation, which is never 0 once cleared.
    entries: Vec<(u64, usize)>,
    generation: u64,
}

impl IdMap {
    /// Call this before each use.
    pub fn clear(&mut self) {
        self.generation += 1;
    }

    pub fn get(&self, id: u32) -> Option<usize> {
        match self.entries.get(id as usize) {
            Some(&(generation, index)) if generation == self.generation => Some(index),
            _ => None,
        }
    }

    /// Keeps the first index given for `id`. Returns whether this is it.
    pub fn insert(&mut self, id: u32, index: usize) -> bool {
        if self.get(id).is_some() {
            return false;
        }
        while self.entries.len() <= id as usize {
            self.entries.push((0, 0));
        }
        self.entries[id as usize] = (self.generation, index);
        true
    }
}
