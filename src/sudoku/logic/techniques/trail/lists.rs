//! Many short lists in one allocation.

/// They are written one after another, and numbered from 0.
#[derive(Default)]
pub struct Lists<T> {
    items: Vec<T>,
    /// Where each list begins, and where the last one ends.
    borders: Vec<u32>,
}

impl<T> Lists<T> {
    /// With room for `count` lists of a `usual` length.
    pub fn new(count: usize, usual: usize) -> Self {
        let mut borders = Vec::with_capacity(count + 1);
        borders.push(0);
        Self { items: Vec::with_capacity(count * usual), borders }
    }

    /// Adds to the list that is being written.
    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    /// Ends that list.
    pub fn close(&mut self) {
        self.borders.push(self.items.len() as u32);
    }

    pub fn get(&self, list: usize) -> &[T] {
        &self.items[self.borders[list] as usize..self.borders[list + 1] as usize]
    }
}
