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

    fn listed(self, mut items: Vec<String>, end: impl FnOnce(String, String) -> String) -> String {
        let last = items.pop().unwrap_or_default();
        let go_on = |list, next| say!(self, "list-comma", list = list, next = next);
        match items.into_iter().reduce(go_on) {
            Some(list) => end(list, last),
            None => last,
        }
    }
}
