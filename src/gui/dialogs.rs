//! The system's file dialogs.

use crate::format::output::printable;
use crate::text::{Language, Worded, say};
use rfd::FileDialog;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// What the chosen file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    OpenPuzzles,
    CheckFiles,
    CheckFolder,
    CheckAgainst,
    SaveGrades,
    SaveSolutions,
    SaveSearch,
    SaveGrowth,
    SaveBoards,
    SavePuzzles,
    SaveResults,
    SaveShown,
    SavePicture,
    PrintPuzzles,
    PrintResults,
}

impl Purpose {
    pub fn opens(self) -> bool {
        matches!(
            self,
            Self::OpenPuzzles | Self::CheckFiles | Self::CheckFolder | Self::CheckAgainst
        )
    }

    /// Whether a name that ends in `.csv`, `.jsonl` or `.json` gets that format.
    fn follows_name(self) -> bool {
        matches!(self, Self::SavePuzzles | Self::SaveResults)
    }
}

/// The dialog for a purpose. `name` is suggested if it saves.
pub fn prepare(purpose: Purpose, name: &str, language: Language) -> FileDialog {
    let mut dialog = FileDialog::new().set_title(purpose.words(language));
    if purpose.opens() {
        return dialog;
    }
    // Windows gives a bare name the extension of the filter, and the first is preselected.
    let extensions: &[&str] = match name.rsplit('.').next() {
        Some("pdf") => &["pdf"],
        Some("svg") => &["svg", "png"],
        Some("png") => &["png", "svg"],
        Some("ron") => &["ron"],
        Some("jsonl") => &["jsonl", "json"],
        Some("json") => &["json", "jsonl"],
        Some("csv") if purpose.follows_name() => &["csv", "txt", "jsonl", "json"],
        Some("csv") => &["csv", "txt"],
        _ if purpose.follows_name() => &["txt", "csv", "jsonl", "json"],
        _ if purpose == Purpose::SaveGrades => &["txt", "csv"],
        _ => &["txt"],
    };
    for &extension in extensions {
        let kind = match extension {
            "pdf" => say!(language, "file-type-pdf"),
            "svg" => say!(language, "file-type-svg"),
            "png" => say!(language, "file-type-png"),
            "ron" => say!(language, "file-type-game"),
            "jsonl" => say!(language, "file-type-json-lines"),
            "json" => say!(language, "file-type-json"),
            "csv" => say!(language, "file-type-csv"),
            _ => say!(language, "file-type-text"),
        };
        dialog = dialog.add_filter(kind, &[extension]);
    }
    dialog.set_format_label(say!(language, "format")).set_file_name(name)
}

/// What a file is called in the window.
pub fn file_name(path: &Path) -> String {
    printable(path.file_name().map_or(path, Path::new))
}

#[derive(Clone, Debug)]
pub enum Answer {
    Chosen(PathBuf),
    /// Files to check.
    Several(Vec<PathBuf>),
    Dismissed,
    /// The desktop has no dialog to offer.
    NoService,
}

/// Shows a dialog and waits for it, off the window's thread. Tests hand in their own.
pub type Dialogs = Arc<dyn Fn(Purpose, FileDialog) -> Answer + Send + Sync>;

/// No extension is added to the chosen name: that could replace a file that the dialog never
/// asked about.
pub fn native() -> Dialogs {
    Arc::new(|purpose, dialog| {
        SERVICE_MISSING.store(false, Relaxed);
        let answer = match purpose {
            Purpose::CheckFiles => {
                dialog.pick_files().filter(|paths| !paths.is_empty()).map(Answer::Several)
            }
            Purpose::CheckFolder => dialog.pick_folder().map(Answer::Chosen),
            _ if purpose.opens() => dialog.pick_file().map(Answer::Chosen),
            _ => dialog.save_file().map(Answer::Chosen),
        };
        match answer {
            Some(answer) => answer,
            None if SERVICE_MISSING.load(Relaxed) => Answer::NoService,
            None => Answer::Dismissed,
        }
    })
}

static SERVICE_MISSING: AtomicBool = AtomicBool::new(false);

/// With neither a desktop portal nor zenity, rfd answers exactly as if Cancel had been pressed.
/// Only its log tells the two apart.
pub fn listen_for_missing_service() {
    struct Listener;
    impl log::Log for Listener {
        fn enabled(&self, metadata: &log::Metadata) -> bool {
            metadata.target().starts_with("rfd")
        }
        fn log(&self, record: &log::Record) {
            if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity")
            {
                SERVICE_MISSING.store(true, Relaxed);
            }
        }
        fn flush(&self) {}
    }
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

impl Worded for Purpose {
    fn words(&self, language: Language) -> String {
        match self {
            Self::OpenPuzzles => say!(language, "dialog-title-open-puzzles"),
            Self::CheckFiles => say!(language, "check-files"),
            Self::CheckFolder => say!(language, "dialog-title-check-a-folder"),
            Self::SaveGrades => say!(language, "dialog-title-save-the-grades"),
            Self::CheckAgainst => say!(language, "dialog-title-choose-the-puzzles"),
            Self::SaveSolutions => say!(language, "dialog-title-save-solutions"),
            Self::SaveSearch => say!(language, "dialog-title-save-the-board"),
            Self::SaveGrowth => say!(language, "dialog-title-save-the-table"),
            Self::SaveBoards => say!(language, "dialog-title-save-boards"),
            Self::SavePuzzles => say!(language, "dialog-title-save-puzzles"),
            Self::SaveResults => say!(language, "dialog-title-save-results"),
            Self::SaveShown => say!(language, "save-path"),
            Self::SavePicture => say!(language, "dialog-title-save-picture"),
            Self::PrintPuzzles | Self::PrintResults => say!(language, "dialog-title-print"),
        }
    }
}
