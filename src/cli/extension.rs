//! Output names whose extension promises a format that the command does not write.

use super::messages::english;
use crate::text::say;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Written {
    Text,
    Json,
    Pdf,
}

/// The warning for a command that has written `output`.
pub fn warning(output: &Path, written: Written) -> Option<String> {
    let extension = output.extension()?.to_str()?.to_ascii_lowercase();
    let advice = match extension.as_str() {
        "pdf" if written == Written::Pdf => return None,
        "json" if written == Written::Json => return None,
        "pdf" => say!(english(), "cli-for-pdf"),
        "xlsx" => say!(english(), "cli-for-workbook"),
        "json" => say!(english(), "cli-for-json"),
        "svg" | "png" => say!(english(), "cli-no-command-writes", extension = &extension),
        _ => return None,
    };
    let written = match written {
        Written::Text => say!(english(), "cli-wrote-text"),
        Written::Json => "JSON".into(),
        Written::Pdf => say!(english(), "cli-wrote-pdf"),
    };
    Some(say!(
        english(),
        "cli-other-extension",
        extension = extension,
        written = written,
        advice = advice
    ))
}
