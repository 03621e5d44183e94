//! A value of any container, with its name and its place.

use std::borrow::Cow;

pub struct Node<'a> {
    pub name: Cow<'a, str>,
    pub line: u64,
    pub last_line: u64,
    pub value: Value<'a>,
}

pub enum Value<'a> {
    /// A null is empty text.
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Record(Vec<Node<'a>>),
}

impl<'a> Node<'a> {
    pub fn text_at(line: u64, text: impl Into<Cow<'a, str>>) -> Self {
        Self { name: "".into(), line, last_line: line, value: Value::Text(text.into()) }
    }

    /// A list or a record starts where its first member does, and not at its bracket.
    pub fn holding(line: u64, value: Value<'a>) -> Self {
        let mut node = Self { name: "".into(), line, last_line: line, value };
        node.line = node.members().first().map_or(line, |first| first.line);
        node.last_line = node.members().last().map_or(line, |last| last.last_line);
        node
    }

    pub fn named(self, name: impl Into<Cow<'a, str>>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Empty for a list or a record.
    pub fn text(&self) -> &str {
        if let Value::Text(text) = &self.value { text } else { "" }
    }

    pub fn members(&self) -> &[Self] {
        match &self.value {
            Value::Text(_) => &[],
            Value::List(members) | Value::Record(members) => members,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.members().is_empty() && self.text().trim().is_empty()
    }

    /// The texts within it, in order.
    pub fn leaves(&self) -> Vec<&Self> {
        match &self.value {
            Value::Text(_) => vec![self],
            _ => self.members().iter().flat_map(Self::leaves).collect(),
        }
    }

    /// Its texts, with commas between them.
    pub fn whole_text(&self) -> String {
        self.leaves().into_iter().map(Self::text).collect::<Vec<_>>().join(",")
    }

    /// As a field of a table: a list or a record is written as JSON.
    pub fn field_text(&self) -> String {
        match &self.value {
            Value::Text(text) => text.to_string(),
            _ => self.json(),
        }
    }

    fn json(&self) -> String {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let each = |write: &dyn Fn(&Self) -> String| {
            self.members().iter().map(write).collect::<Vec<_>>().join(",")
        };
        match &self.value {
            Value::Text(text) if text.is_empty() => "null".into(),
            Value::Text(text) if is_bare(text) => text.to_string(),
            Value::Text(text) => quoted(text),
            Value::List(_) => format!("[{}]", each(&Self::json)),
            Value::Record(_) => {
                format!("{{{}}}", each(&|it| format!("{}:{}", quoted(&it.name), it.json())))
            }
        }
    }

    /// Its texts on one line, to be quoted.
    pub fn quoted(&self) -> String {
        let texts: Vec<&str> = self.leaves().into_iter().take(200).map(Self::text).collect();
        texts.join(",").replace(['\r', '\n'], " ")
    }
}

/// Whether JSON writes it without quotes.
fn is_bare(text: &str) -> bool {
    matches!(text, "true" | "false") || text.parse::<serde_json::Number>().is_ok()
}
