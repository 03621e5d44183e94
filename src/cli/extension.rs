//! Output names whose extension promises a format that the command does not write.

use super::messages::english;
use crate::text::say;
use std::path::Path;

/// The warning for a command that has written `output`, as a PDF if `is_pdf` and else as text.
pub fn warning(output: &Path, is_pdf: bool) -> Option<String> {
    let extension = output.extension()?.to_str()?.to_ascii_lowercase();
    let advice = match extension.as_str() {
        "pdf" if is_pdf => return None,
        "pdf" => say!(english(), "cli-for-pdf"),
        "xlsx" => say!(english(), "cli-for-workbook"),
        "svg" | "png" | "json" => say!(english(), "cli-no-command-writes", extension = &extension),
        _ => return None,
    };
    let written =
        if is_pdf { say!(english(), "cli-wrote-pdf") } else { say!(english(), "cli-wrote-text") };
    Some(say!(
        english(),
        "cli-other-extension",
        extension = extension,
        written = written,
        advice = advice
    ))
}
