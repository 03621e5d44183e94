//! Output names whose extension promises a format that the command does not write.

use super::messages::english;
use super::runner::{Common, Failure};
use crate::format::print::Medium;
use crate::format::results::ResultFormat;
use crate::text::say;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Written {
    Text,
    Json,
    Print(Medium),
}

/// The warning for a command that has written `output`.
pub fn warning(output: &Path, written: Written) -> Option<String> {
    let (extension, advice) = broken_promise(output, written)?;
    Some(say!(
        english(),
        "cli-other-extension",
        extension = extension,
        written = written.words(),
        advice = advice
    ))
}

/// The commands of 0.1.0 only warn, since scripts may rely on them. Later ones refuse.
pub fn refuse_other(common: &Common, written: Written) -> Result<(), Failure> {
    let broken = common.output.as_deref().and_then(|output| broken_promise(output, written));
    let Some((extension, advice)) = broken else { return Ok(()) };
    Err(Failure::Usage(say!(
        english(),
        "cli-refused-extension",
        extension = extension,
        written = written.words(),
        advice = advice
    )))
}

/// The extension, if it names another format, and how to get that format.
fn broken_promise(output: &Path, written: Written) -> Option<(String, String)> {
    let extension = output.extension()?.to_str()?.to_ascii_lowercase();
    let advice = match extension.as_str() {
        _ if Medium::named_by(output).map(Written::Print) == Some(written) => return None,
        "json" | "jsonl" if written == Written::Json => return None,
        "pdf" | "svg" | "png" => say!(english(), "cli-for-print", extension = &extension),
        "xlsx" => say!(english(), "cli-for-workbook"),
        "json" | "jsonl" => say!(english(), "cli-for-json"),
        _ => return None,
    };
    Some((extension, advice))
}

impl Written {
    /// What a command writes whose results are in this format, or else in a plain one.
    pub fn of(format: Option<ResultFormat>) -> Self {
        match format {
            Some(ResultFormat::Json | ResultFormat::Jsonl) => Self::Json,
            _ => Self::Text,
        }
    }

    fn words(self) -> String {
        match self {
            Self::Text => say!(english(), "cli-wrote-text"),
            Self::Json => "JSON".into(),
            Self::Print(Medium::Pdf) => say!(english(), "cli-wrote-pdf"),
            Self::Print(medium) => medium.name(),
        }
    }
}
