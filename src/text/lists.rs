//! Several things in one phrase.

use super::{Language, say};

impl Language {
    /// `a, b and c`.
    pub fn all_of(self, items: Vec<String>) -> String {
        self.listed(items, |list, last| say!(self, "list-and", list = list, last = last))
    }

    /// `a, b or c`.
    pub fn one_of(self, items: Vec<String>) -> String {
        self.listed(items, |list, last| say!(self, "list-or", list = list, last = last))
    }

    /// `a, b, c`, unless there are none.
    pub fn in_a_row(self, items: impl IntoIterator<Item = String>) -> Option<String> {
        items.into_iter().reduce(|list, next| say!(self, "list-comma", list = list, next = next))
    }

    fn listed(self, mut items: Vec<String>, end: impl FnOnce(String, String) -> String) -> String {
        let last = items.pop().unwrap_or_default();
        match self.in_a_row(items) {
            Some(list) => end(list, last),
            None => last,
        }
    }
}
