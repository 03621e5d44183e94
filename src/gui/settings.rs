//! What the window remembers, as one versioned RON file.

use super::command::Panel;
use super::zoom::{SMALLEST_WINDOW, Zoom};
use super::{generator, printing, queens, solver};
use crate::format::output::{Destination, OutputError, write_whole};
use crate::format::print::{PER_PAGE, PageSetup, Paper};
use crate::text::{Language, Worded, say};
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;
const FILE_NAME: &str = "settings.ron";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// A missing field takes its default, so fields can be added without a new version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub version: u32,
    pub panel: Panel,
    pub theme: Theme,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// `None` uses every core.
    pub threads: Option<usize>,
    pub window_size: [f32; 2],
    /// As chosen. A small window shows less.
    pub zoom: Zoom,
    pub open_folder: Option<PathBuf>,
    pub save_folder: Option<PathBuf>,
    pub puzzles_per_page: u8,
    pub paper: Paper,
    pub printing: printing::Choices,
    pub queens: queens::Choices,
    pub generator: generator::Choices,
    pub solver: solver::Choices,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            panel: Panel::default(),
            theme: Theme::default(),
            language: None,
            threads: None,
            window_size: [1080.0, 740.0],
            zoom: Zoom::USUAL,
            open_folder: None,
            save_folder: None,
            puzzles_per_page: PageSetup::default().per_page,
            paper: Paper::default(),
            printing: printing::Choices::default(),
            queens: queens::Choices::default(),
            generator: generator::Choices::default(),
            solver: solver::Choices::default(),
        }
    }
}

impl Settings {
    /// Pulls values that were edited by hand back into range.
    fn clamped(mut self) -> Self {
        self.threads = self.threads.map(|threads| threads.clamp(1, 1024));
        for (length, least) in self.window_size.iter_mut().zip(SMALLEST_WINDOW) {
            *length = if length.is_nan() { least } else { length.clamp(least, 8192.0) };
        }
        self.zoom = self.zoom.clamped();
        if !PER_PAGE.contains(&self.puzzles_per_page) {
            self.puzzles_per_page = Self::default().puzzles_per_page;
        }
        self.queens.clamp();
        self.generator.clamp();
        self.solver.clamp();
        self
    }

    pub fn save(&self, folder: &Path) -> Result<(), OutputError> {
        let text = ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new().new_line("\n"))
            .expect("only paths that are text are kept");
        // If the folder cannot be made, the write says so.
        let _ = std::fs::create_dir_all(folder);
        write_whole(&Destination::File(folder.join(FILE_NAME)), (text + "\n").as_bytes())
    }
}

pub fn system_language() -> Language {
    Language::of_locale(&sys_locale::get_locale().unwrap_or_default())
}

/// The path, if RON can hold it.
pub fn storable(path: &Path) -> Option<PathBuf> {
    std::path::absolute(path).ok().filter(|path| path.to_str().is_some())
}

/// Why the window is not using, or not keeping, its settings.
#[derive(Debug)]
pub enum Trouble {
    Damaged {
        kept_as: PathBuf,
    },
    /// The file is left as it is, and this run's settings are not saved over it.
    Unreadable {
        path: PathBuf,
    },
    /// Written by a later release, and also left as it is.
    Newer {
        path: PathBuf,
    },
    NotSaved(crate::tasks::TaskError),
}

pub struct SettingsFile {
    pub folder: Option<PathBuf>,
    pub stored: Settings,
    pub trouble: Option<Trouble>,
    pub may_overwrite: bool,
}

impl SettingsFile {
    pub fn usual_folder() -> Option<PathBuf> {
        let system = etcetera::base_strategy::choose_native_strategy().ok()?;
        // On macOS, Preferences is for the system's own format; programs use Application Support.
        let base = if cfg!(target_os = "macos") { system.data_dir() } else { system.config_dir() };
        Some(base.join("gridsmith"))
    }

    pub fn load(folder: Option<PathBuf>) -> Self {
        let read = folder.as_ref().map(|folder| read(folder.join(FILE_NAME)));
        let (stored, trouble) = match read {
            Some(Ok(settings)) => (settings.clamped(), None),
            Some(Err(trouble)) => (Settings::default(), Some(trouble)),
            None => (Settings::default(), None),
        };
        let may_overwrite = matches!(trouble, None | Some(Trouble::Damaged { .. }));
        Self { folder, stored, trouble, may_overwrite }
    }
}

fn read(path: PathBuf) -> Result<Settings, Trouble> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    let bytes = match std::fs::read(&path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Settings::default()),
        Err(_) => return Err(Trouble::Unreadable { path }),
    };
    // Notepad may have added a byte-order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    if ron::de::from_bytes::<Header>(bytes).is_ok_and(|header| header.version > VERSION) {
        return Err(Trouble::Newer { path });
    }
    ron::de::from_bytes(bytes).map_err(|_| match keep_aside(&path) {
        Ok(kept_as) => Trouble::Damaged { kept_as },
        Err(_) => Trouble::Unreadable { path },
    })
}

/// Renames a damaged file to a name that is not taken.
pub fn keep_aside(path: &Path) -> std::io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.ron")));
    let aside = names.find(|name| !name.exists()).expect("the names never run out");
    std::fs::rename(path, &aside).map(|()| aside)
}

impl Worded for Theme {
    fn words(&self, language: Language) -> String {
        match self {
            Self::System => say!(language, "theme-system"),
            Self::Light => say!(language, "theme-light"),
            Self::Dark => say!(language, "theme-dark"),
        }
    }
}

impl Worded for Trouble {
    fn words(&self, language: Language) -> String {
        let whole = |path: &Path| path.display().to_string();
        match self {
            Self::Damaged { kept_as } => {
                say!(language, "settings-damaged", kept_as = whole(kept_as))
            }
            Self::Unreadable { path } => say!(language, "settings-unreadable", path = whole(path)),
            Self::Newer { path } => say!(language, "settings-newer", path = whole(path)),
            Self::NotSaved(error) => {
                say!(
                    language,
                    "settings-not-saved",
                    cause = language.sentence(error.words(language))
                )
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../tests/fixtures/settings-v1.ron");

    fn load(contents: &str) -> (tempfile::TempDir, SettingsFile) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(FILE_NAME), contents).unwrap();
        let file = SettingsFile::load(Some(folder.path().into()));
        (folder, file)
    }

    #[test]
    fn version_1_opens_whole() {
        let (folder, file) = load(VERSION_1);
        assert!(file.trouble.is_none(), "{:?}", file.trouble);
        file.stored.save(folder.path()).unwrap();
        // No value in the fixture is a default, so a field that was lost would show here.
        let saved = std::fs::read_to_string(folder.path().join(FILE_NAME)).unwrap();
        for line in VERSION_1.lines() {
            assert!(saved.lines().any(|kept| kept == line), "{line} was lost");
        }
    }

    #[test]
    fn a_damaged_file_is_kept_aside() {
        let (_folder, file) = load("(version: 1, panel: Quee");
        let Some(Trouble::Damaged { kept_as, .. }) = file.trouble else { panic!("no notice") };
        assert_eq!(std::fs::read_to_string(kept_as).unwrap(), "(version: 1, panel: Quee");
        assert_eq!(file.stored, Settings::default());
    }

    #[test]
    fn a_later_version_is_left_alone() {
        let (folder, file) = load("(version: 2, panel: Chess)");
        assert!(matches!(file.trouble, Some(Trouble::Newer { .. })));
        assert!(!file.may_overwrite && folder.path().join(FILE_NAME).exists());
    }

    #[test]
    fn values_are_clamped() {
        let (_folder, file) = load(
            "\u{feff}(queens: (size: 99), threads: Some(0), window_size: (NaN, 1.0), zoom: 0)",
        );
        let settings = file.stored;
        assert_eq!((settings.queens.size, settings.threads), (32, Some(1)));
        assert_eq!((settings.window_size, settings.zoom), (SMALLEST_WINDOW, Zoom(75)));
    }
}
