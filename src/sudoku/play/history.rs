//! Undo and redo, for any value.

pub struct History<T> {
    earlier: Vec<T>,
    now: T,
    undone: Vec<T>,
}

impl<T: Clone + PartialEq> History<T> {
    pub fn new(now: T) -> Self {
        Self { earlier: Vec::new(), now, undone: Vec::new() }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    /// One step to undo, unless it changes nothing.
    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        let mut next = self.now.clone();
        change(&mut next);
        if next != self.now {
            self.earlier.push(std::mem::replace(&mut self.now, next));
            self.undone.clear();
        }
    }

    /// Changes the past too, so that it cannot be undone.
    pub fn rewrite(&mut self, change: impl FnMut(&mut T)) {
        self.earlier.iter_mut().chain([&mut self.now]).chain(&mut self.undone).for_each(change);
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.now, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.now, later));
        }
    }
}
