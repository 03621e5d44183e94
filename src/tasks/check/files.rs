//! Finds the files to grade: those that were named, and all that lie in the folders named.

use super::{CSV_HEADING, Verdict};
use crate::format::output::printable;
use crate::format::read::{Problem, ReadError, Source, SourceName};
use crate::job::Control;
use crate::text::{Language, Worded, say};
use same_file::Handle;
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::sync::LazyLock;
use walkdir::{DirEntry, WalkDir};

/// What file managers, archivers and version control leave in a folder.
const CLUTTER: [&str; 7] =
    [".DS_Store", "Thumbs.db", "desktop.ini", "__MACOSX", ".git", ".hg", ".svn"];

pub(super) struct Found {
    pub source: Source,
    pub name: SourceName,
    /// Its length in bytes, or why it is not to be opened.
    pub size: Result<u64, Problem>,
}

#[derive(Default)]
pub struct Files {
    pub(super) found: Vec<Found>,
    pub left_out: LeftOut,
}

/// The names of what a folder held besides submissions.
#[derive(Clone, Default)]
pub struct LeftOut(BTreeSet<String>);

impl Files {
    /// In the order given, and by name within a folder. `puzzles` is no submission, should it lie
    /// among them.
    pub fn find(
        sources: &[Source],
        puzzles: Option<&Path>,
        control: &Control,
    ) -> Result<Self, ReadError> {
        let mut files = Self::default();
        for source in sources {
            match source.path() {
                Some(folder) if folder.is_dir() => {
                    files.search(source, folder, puzzles, control)?
                }
                path => files.add(source.clone(), path.map_or(Ok(0), size_of)),
            }
        }
        match sources.first().filter(|_| files.found.is_empty()) {
            Some(folder) => {
                Err(ReadError::Refused { name: folder.name(), problem: Problem::NoFiles })
            }
            None => Ok(files),
        }
    }

    fn add(&mut self, source: Source, size: Result<u64, Problem>) {
        self.found.push(Found { name: source.name(), source, size });
    }

    fn search(
        &mut self,
        like: &Source,
        folder: &Path,
        puzzles: Option<&Path>,
        control: &Control,
    ) -> Result<(), ReadError> {
        let mut walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = walk.next() {
            control.check()?;
            match entry {
                Ok(entry) if is_clutter(entry.file_name()) || is_the_teachers(&entry, puzzles) => {
                    if entry.file_type().is_dir() {
                        walk.skip_current_dir();
                    }
                    self.left_out.0.insert(printable(entry.file_name().as_ref()));
                }
                // One who handed in nothing still needs a row.
                Ok(entry) if entry.depth() == 1 && is_empty_folder(&entry) => {
                    self.add(like.for_file(entry.path()), Err(Problem::NoFiles));
                }
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => self.add(like.for_file(entry.path()), size_of(entry.path())),
                Err(error) => {
                    let source = like.for_file(error.path().unwrap_or(folder));
                    let cause = error.into_io_error().unwrap_or(ErrorKind::Other.into());
                    self.add(source, Err(Problem::Io(cause)));
                }
            }
        }
        Ok(())
    }

    /// Names each file from `folder` on.
    #[cfg(feature = "gui")]
    pub fn name_from(&mut self, folder: &Path) {
        for Found { source, name, .. } in &mut self.found {
            let rest = source.path().and_then(|path| path.strip_prefix(folder).ok());
            if let Some(rest) = rest.filter(|rest| rest.file_name().is_some()) {
                *name = SourceName::File(printable(rest));
            }
        }
    }

    #[cfg(feature = "gui")]
    pub fn count(&self) -> usize {
        self.found.len()
    }

    #[cfg(feature = "gui")]
    pub fn longest_name(&self, language: Language) -> String {
        let names = self.found.iter().map(|found| found.name.words(language));
        names.max_by_key(String::len).unwrap_or_default()
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.found.iter().filter_map(|found| found.source.path())
    }
}

impl LeftOut {
    pub fn sentence(&self, language: Language) -> Option<String> {
        const NAMED: usize = 5;
        let mut names: Vec<String> = self.0.iter().cloned().collect();
        if names.len() > NAMED {
            let rest = say!(language, "files-and-others", count = names.len() - NAMED);
            names.splice(NAMED.., [rest]);
        }
        (!names.is_empty())
            .then(|| say!(language, "files-left-out", names = language.all_of(names)))
    }
}

/// Only an ordinary file is opened. A pipe or a device might never answer, or never end.
fn size_of(path: &Path) -> Result<u64, Problem> {
    match fs::metadata(path) {
        Ok(about) if about.is_dir() => Err(Problem::LinkToFolder),
        Ok(about) if !about.is_file() => Err(Problem::NotAFile),
        Ok(about) if about.len() == 0 => Err(Problem::Empty),
        Ok(about) => Ok(about.len()),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Problem::NotFound),
        Err(error) => Err(Problem::Io(error)),
    }
}

fn is_clutter(name: &OsStr) -> bool {
    CLUTTER.iter().any(|clutter| name == *clutter) || name.as_encoded_bytes().starts_with(b"._")
}

fn is_empty_folder(entry: &DirEntry) -> bool {
    let walk = WalkDir::new(entry.path()).into_iter();
    let mut contents = walk.filter_entry(|it| !is_clutter(it.file_name()));
    entry.file_type().is_dir() && contents.all(|it| it.is_ok_and(|it| it.file_type().is_dir()))
}

/// The puzzles that were set, earlier grades, or the file that a shell has just made for these.
fn is_the_teachers(entry: &DirEntry, puzzles: Option<&Path>) -> bool {
    let path = entry.path();
    let is_puzzles = || Some(path.canonicalize().ok()? == puzzles?.canonicalize().ok()?);
    let is_output = || Ok::<_, io::Error>(Handle::from_path(path)? == Handle::stdout()?);
    let is_empty = || entry.metadata().is_ok_and(|about| about.len() == 0);
    entry.file_type().is_file()
        && (is_puzzles().unwrap_or(false)
            || holds_grades(path).unwrap_or(false)
            || (is_empty() && is_output().unwrap_or(false)))
}

/// Whether it starts as a table or a report of ours does.
fn holds_grades(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(1024).read_to_end(&mut start)?;
    let start = String::from_utf8_lossy(&start);
    let first_line = start.lines().next().unwrap_or("");
    let is_row = VERDICTS_IN_ROWS.iter().any(|verdict| first_line.contains(verdict));
    Ok(start.starts_with(CSV_HEADING) || is_row)
}

/// `: pass: ` and the like, in every language.
static VERDICTS_IN_ROWS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let rows = |language: Language| {
        [Verdict::Pass, Verdict::Fail, Verdict::Unreadable].map(|verdict| {
            say!(language, "grade-row", name = "", verdict = verdict.words(language), detail = "")
        })
    };
    Language::all().flat_map(rows).collect()
});
