//! Output names whose extension promises a format that the command does not write.

use super::messages::english;
use crate::format::print::Medium;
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
    let extension = output.extension()?.to_str()?.to_ascii_lowercase();
    let advice = match extension.as_str() {
        _ if Medium::named_by(output).map(Written::Print) == Some(written) => return None,
        "json" if written == Written::Json => return None,
        "pdf" | "svg" | "png" => say!(english(), "cli-for-print", extension = &extension),
        "xlsx" => say!(english(), "cli-for-workbook"),
        "json" => say!(english(), "cli-for-json"),
        _ => return None,
    };
    let written = match written {
        Written::Text => say!(english(), "cli-wrote-text"),
        Written::Json => "JSON".into(),
        Written::Print(Medium::Pdf) => say!(english(), "cli-wrote-pdf"),
        Written::Print(medium) => medium.name(),
    };
    Some(say!(
        english(),
        "cli-other-extension",
        extension = extension,
        written = written,
        advice = advice
    ))
}
