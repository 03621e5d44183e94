//! The folder in which games and drafts wait between runs, a file for each.

use super::desk::{Desk, PaperId};
use crate::format::game::{self, GameError, LARGEST_FILE};
use crate::format::output::{Destination, OutputError, write_whole};
use crate::gui::settings::keep_aside;
use crate::job::lock;
use crate::tasks::TaskError;
use crate::text::{Language, Worded, say};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

pub struct Drawer {
    folder: PathBuf,
    /// The text that each paper's file is yet to get. `None` removes the file.
    pending: Mutex<BTreeMap<PaperId, Option<String>>>,
    /// Each paper's file, and what we last saw in it. Locked for as long as a write takes.
    files: Mutex<BTreeMap<PaperId, (PathBuf, Vec<u8>)>>,
}

/// Why a game is not on the desk, or not in the drawer.
pub enum Trouble {
    Damaged {
        kept_as: PathBuf,
        cause: GameError,
    },
    /// It cannot be read, or is from a later release.
    LeftAlone {
        path: PathBuf,
        cause: Result<GameError, io::Error>,
    },
    NotSaved(TaskError),
}

impl Drawer {
    /// Puts all that it holds on the desk, the oldest first.
    pub fn open(folder: PathBuf, desk: &mut Desk) -> (Self, Vec<Trouble>) {
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> =
            entries.map(|it| it.path()).filter(|it| is_game(it)).collect();
        paths.sort_by_cached_key(|path| last_changed(path));
        let (mut files, mut troubles) = (BTreeMap::new(), Vec::new());
        for path in paths {
            match read(&path).map(|bytes| (game::parse(&bytes), bytes)) {
                Ok((Ok((work, place)), bytes)) => {
                    files.insert(desk.restore(work, place, last_changed(&path)), (path, bytes));
                }
                Ok((Err(cause), _)) => troubles.push(put_by(path, cause)),
                Err(error) => troubles.push(Trouble::LeftAlone { path, cause: Err(error) }),
            }
        }
        (Self { folder, pending: Mutex::default(), files: Mutex::new(files) }, troubles)
    }

    /// Never waits for the disk.
    pub fn hand_in(&self, id: PaperId, text: Option<String>) {
        lock(&self.pending).insert(id, text);
    }

    /// Writes all that was handed in. What fails stays for the next try.
    pub fn flush(&self) -> Result<(), OutputError> {
        let mut files = lock(&self.files);
        let pending = lock(&self.pending).clone();
        for (id, text) in pending {
            // If another window has gone on with the same game, that file is now its own.
            let ours = files.get(&id).filter(|(path, seen)| read(path).is_ok_and(|it| it == *seen));
            match (ours.map(|(path, _)| path.clone()), &text) {
                (path, Some(text)) => {
                    let path = path.unwrap_or_else(|| self.new_path());
                    // If the folder cannot be made, the write says so.
                    let _ = fs::create_dir_all(&self.folder);
                    write_whole(&Destination::File(path.clone()), text.as_bytes())?;
                    files.insert(id, (path, text.clone().into()));
                }
                // At worst, a finished game is listed again.
                (Some(path), None) => drop(fs::remove_file(path)),
                (None, None) => {}
            }
            lock(&self.pending).retain(|&other, newest| other != id || *newest != text);
        }
        Ok(())
    }

    fn new_path(&self) -> PathBuf {
        self.folder.join(format!("{:016x}.ron", fastrand::u64(..)))
    }
}

fn is_game(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.ends_with(".ron") && !name.contains(".damaged-") && path.is_file()
}

fn last_changed(path: &Path) -> SystemTime {
    fs::metadata(path).and_then(|it| it.modified()).unwrap_or_else(|_| SystemTime::now())
}

/// Enough of the file to tell that it is too large.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn put_by(path: PathBuf, cause: GameError) -> Trouble {
    let is_damaged = !matches!(cause, GameError::Newer(_));
    match is_damaged.then(|| keep_aside(&path)) {
        Some(Ok(kept_as)) => Trouble::Damaged { kept_as, cause },
        _ => Trouble::LeftAlone { path, cause: Ok(cause) },
    }
}

impl Worded for Trouble {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Damaged { kept_as, cause } => {
                let (kept_as, cause) = (kept_as.display().to_string(), cause.words(language));
                say!(language, "game-kept-aside", kept_as = kept_as, cause = cause)
            }
            Self::LeftAlone { path, cause } => {
                let cause =
                    cause.as_ref().map_or_else(|it| it.to_string(), |it| it.words(language));
                say!(language, "game-left-alone", path = path.display().to_string(), cause = cause)
            }
            Self::NotSaved(error) => {
                say!(language, "games-not-saved", cause = language.sentence(error.words(language)))
            }
        }
    }
}
