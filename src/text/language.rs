//! A language is a catalogue file, named by its locale and built into the program.

use super::argument::{self, Argument};
use super::say;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, File, include_dir};
use serde::de::{EnumAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

static CATALOGUES: LazyLock<Vec<Catalogue>> =
    LazyLock::new(|| FILES.files().filter_map(Catalogue::in_file).collect());

struct Catalogue {
    locale: &'static str,
    source: &'static str,
    /// Parsed at the first message, so that a command pays only for its own language.
    bundle: OnceLock<FluentBundle<FluentResource>>,
    stored_name: OnceLock<String>,
}

impl Catalogue {
    fn in_file(file: &'static File) -> Option<Self> {
        Some(Self {
            locale: file.path().to_str()?.strip_suffix(".ftl")?,
            source: file.contents_utf8()?,
            bundle: OnceLock::new(),
            stored_name: OnceLock::new(),
        })
    }

    fn parse(&self) -> FluentBundle<FluentResource> {
        let locale = self.locale.parse().expect("a catalogue is named by its locale");
        let messages = FluentResource::try_new(self.source.into()).expect("it is valid Fluent");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        bundle.add_resource(messages).expect("no message is defined twice");
        // The marks that isolate right-to-left text would reach terminals and files.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(argument::print));
        bundle
    }
}

#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(Self)
    }

    pub fn english() -> Self {
        Self::all().find(|language| language.0.locale == "en").expect("en.ftl is built in")
    }

    /// The catalogue for a locale such as `zh_CN`, or else for its language, or else English.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn of_locale(locale: &str) -> Self {
        let locale = locale.replace('_', "-");
        let named = |name: &str| Self::all().find(|language| language.0.locale == name);
        named(&locale).or_else(|| named(locale.split('-').next()?)).unwrap_or_else(Self::english)
    }

    pub fn locale(self) -> &'static str {
        self.0.locale
    }

    /// Use [`say!`], whose uses the tests check, unless the id has to be computed.
    pub fn message<const N: usize>(self, id: &str, arguments: [(&str, Argument); N]) -> String {
        let bundle = self.0.bundle.get_or_init(|| self.0.parse());
        let arguments: FluentArgs =
            arguments.into_iter().map(|(name, value)| (name, value.0)).collect();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    /// Turns a clause, such as an error's, into a sentence. A name like `r4c7` keeps its case.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn sentence(self, mut clause: String) -> String {
        let is_name = clause.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
        if let Some(first) = clause.get_mut(..1).filter(|_| !is_name) {
            first.make_ascii_uppercase();
        }
        say!(self, "sentence", clause = clause)
    }

    /// So many of each name, in a row: `3 easy, 1,000 hard`.
    pub fn tally(self, counts: impl IntoIterator<Item = (String, u64)>) -> String {
        let items = counts.into_iter();
        let items = items.map(|(name, count)| say!(self, "tally-item", count = count, name = name));
        let join = |earlier, next| say!(self, "tally-join", earlier = earlier, next = next);
        items.reduce(join).unwrap_or_default()
    }

    /// A length of time in its one or two largest units: `12 ms`, `3.4 s`, `2 h 5 min`.
    pub fn duration(self, time: Duration) -> String {
        let (seconds, exact) = (time.as_secs(), time.as_secs_f64());
        let (minutes, hours) = (seconds / 60, seconds / 3_600);
        match seconds {
            0 if exact < 0.01 => say!(self, "time-ms", ms = format!("{:.2}", exact * 1e3)),
            0 => say!(self, "time-ms", ms = time.as_millis()),
            1..10 if time.subsec_nanos() > 0 => say!(self, "time-s", s = format!("{exact:.1}")),
            1..60 => say!(self, "time-s", s = seconds),
            60..3_600 => say!(self, "time-min-s", min = minutes, s = seconds % 60),
            3_600..86_400 => say!(self, "time-h-min", h = hours, min = minutes % 60),
            _ => say!(self, "time-d-h", d = hours / 24, h = hours % 24),
        }
    }

    /// A measured time to two or three figures, in one unit: `0.4 µs`, `100 ms`, `72 s`.
    #[cfg(feature = "gui")]
    pub fn measured(self, time: Duration) -> String {
        let rounded = |amount: f64| match amount {
            ..9.95 => ((amount * 10.0).round() / 10.0).to_string(),
            _ => amount.round().to_string(),
        };
        match time.as_secs_f64() {
            seconds @ ..0.000_999_5 => say!(self, "time-us", us = rounded(seconds * 1e6)),
            seconds @ ..0.999_5 => say!(self, "time-ms", ms = rounded(seconds * 1e3)),
            seconds => say!(self, "time-s", s = rounded(seconds)),
        }
    }

    #[cfg(test)]
    pub fn source(self) -> &'static str {
        self.0.source
    }

    fn stored_name(self) -> &'static str {
        self.0.stored_name.get_or_init(|| say!(self, "language-in-settings"))
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.0.locale == other.0.locale
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.locale)
    }
}

/// Version 1 of the settings holds a language as a bare word, as if it were an enum's variant.
impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Language", 0, self.stored_name())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("Language", &[], ByStoredName)
    }
}

struct ByStoredName;

#[derive(Deserialize)]
#[serde(field_identifier)]
enum Word {
    Any(String),
}

impl<'de> Visitor<'de> for ByStoredName {
    type Value = Language;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the name of a language")
    }

    /// A language that only a later release has must not cost the other settings.
    fn visit_enum<A: EnumAccess<'de>>(self, stored: A) -> Result<Language, A::Error> {
        let (Word::Any(name), rest) = stored.variant()?;
        rest.unit_variant()?;
        let known = Language::all().find(|language| language.stored_name() == name);
        Ok(known.unwrap_or_else(Language::english))
    }
}
