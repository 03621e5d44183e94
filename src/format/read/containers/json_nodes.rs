//! Turns a JSON value into [`Node`]s.

use super::node::{Node, Value};
use super::{DEEPEST, Lines};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;

/// `None` unless the text is one sound value.
pub fn parse(text: &str) -> Option<Node<'_>> {
    let raw: &RawValue = serde_json::from_str(text).ok()?;
    node(raw.get(), &mut Lines::new(text.as_bytes(), 1), 0)
}

/// A sound value, which is a part of the text of `lines`. `None` if it is nested too deep.
///
/// Its members are taken as raw text, which tells their lines and keeps a long number's digits.
pub(super) fn node<'a>(raw: &'a str, lines: &mut Lines, depth: usize) -> Option<Node<'a>> {
    let line = lines.at(raw.as_ptr().addr() - lines.text.as_ptr().addr());
    if depth > DEEPEST {
        return None;
    }
    let value = match raw.as_bytes().first() {
        Some(b'[') => {
            let members: Vec<&RawValue> = serde_json::from_str(raw).unwrap_or_default();
            let members = members.into_iter().map(|member| node(member.get(), lines, depth + 1));
            Value::List(members.collect::<Option<_>>()?)
        }
        Some(b'{') => {
            let fields = serde_json::Deserializer::from_str(raw).deserialize_map(InOrder);
            let field = |(name, raw): (String, &'a RawValue)| {
                Some(node(raw.get(), lines, depth + 1)?.named(name))
            };
            Value::Record(fields.unwrap_or_default().into_iter().map(field).collect::<Option<_>>()?)
        }
        Some(b'"') => {
            let plain = serde_json::from_str(raw).map(Cow::Borrowed);
            let unescaped = plain.or_else(|_| serde_json::from_str(raw).map(Cow::Owned));
            Value::Text(unescaped.unwrap_or(raw.into()))
        }
        Some(b'n') => Value::Text("".into()),
        _ => Value::Text(raw.into()),
    };
    Some(Node::holding(line, value))
}

/// Takes an object's fields in the order of the file.
struct InOrder;

impl<'a> Visitor<'a> for InOrder {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
