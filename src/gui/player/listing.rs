//! Pseudocode, as a catalogue holds it: lines that may end in tags, such as `undo it @undo`.
//!
//! A step lights the lines that have its tag. A line tagged `@sums` is only for killers.

#[derive(Debug, PartialEq)]
pub struct Line {
    /// In spaces.
    pub indent: usize,
    pub text: String,
    pub is_lit: bool,
}

pub fn lines(source: &str, lit: &[&str], has_sums: bool) -> Vec<Line> {
    let line = |line: &str| {
        let mut parts = line.split(" @");
        let (code, tags) = (parts.next()?, Vec::from_iter(parts));
        let text = code.trim_start();
        (has_sums || !tags.contains(&"sums")).then(|| Line {
            indent: code.len() - text.len(),
            text: text.into(),
            is_lit: lit.iter().any(|lit| tags.contains(lit)),
        })
    };
    source.lines().filter_map(line).collect()
}
