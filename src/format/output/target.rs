//! What an output's name stands for, and whether it may be written.

use super::OutputError;
use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf, is_separator};

pub enum Target {
    /// A device, a pipe or an open descriptor, which cannot be replaced.
    Stream,
    /// An ordinary file, new or old, with links followed.
    File(PathBuf),
}

impl Target {
    pub fn examine(path: &Path, size: Option<u64>, inputs: &[&Path]) -> Result<Self, OutputError> {
        let named = || path.to_path_buf();
        match fs::metadata(path) {
            Ok(about) if about.is_dir() => return Err(OutputError::IsFolder { path: named() }),
            Ok(about) if !about.is_file() => return Ok(Self::Stream),
            Ok(about) => {
                // A rename asks only the folder, so the file's own protection is tested here.
                let opened = File::options().append(true).open(path);
                let is_denied = |error: &io::Error| error.kind() == ErrorKind::PermissionDenied;
                if Handle::from_path(path).is_ok_and(|output| is_input(&output, inputs)) {
                    return Err(OutputError::IsInput { path: named() });
                } else if about.permissions().readonly() || opened.as_ref().is_err_and(is_denied) {
                    return Err(OutputError::ReadOnly { path: named() });
                }
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(OutputError::of(path, error)),
        }
        let Some(real) = follow_links(path) else { return Ok(Self::Stream) };
        let names_folder = real.to_string_lossy().ends_with(is_separator);
        let folder = if names_folder { &real } else { folder_of(&real) };
        if !folder.is_dir() {
            return Err(OutputError::NoFolder { path: named(), folder: folder.into() });
        }
        // An input may be yet to come, as a new checkpoint is.
        if inputs.iter().any(|input| is_same_place(input, &real)) {
            return Err(OutputError::IsInput { path: named() });
        }
        check_space(path, folder, size)?;
        Ok(Self::File(real))
    }
}

/// The same checks for standard output, where the shell has redirected it to a file.
pub fn check_standard_output(
    name: &Path,
    size: Option<u64>,
    inputs: &[&Path],
) -> Result<(), OutputError> {
    let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|about| about.is_file());
    match Handle::stdout().ok().filter(is_file) {
        Some(output) if is_input(&output, inputs) => {
            Err(OutputError::IsInput { path: name.into() })
        }
        Some(_) if cfg!(target_os = "linux") => check_space(name, Path::new("/dev/stdout"), size),
        _ => Ok(()),
    }
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn is_input(output: &Handle, inputs: &[&Path]) -> bool {
    // Only files are opened: opening a pipe would wait for its other end.
    let files = inputs.iter().filter(|input| input.is_file()).map(Handle::from_path);
    files.chain([Handle::stdin()]).flatten().any(|input| input == *output)
}

/// Whether `input` leads to the name and the folder of `real`, even if no file is there.
fn is_same_place(input: &Path, real: &Path) -> bool {
    const IGNORES_CASE: bool = cfg!(any(windows, target_os = "macos"));
    let Some(input) = follow_links(input) else { return false };
    let (Some(name), Some(other)) = (input.file_name(), real.file_name()) else { return false };
    let is_same_name = name == other || (IGNORES_CASE && name.eq_ignore_ascii_case(other));
    is_same_name && same_file::is_same_file(folder_of(&input), folder_of(real)).unwrap_or(false)
}

/// Where a chain of links ends, whether or not a file is there yet. `None` if it leads through an
/// open descriptor, as `/dev/stdout` does.
fn follow_links(path: &Path) -> Option<PathBuf> {
    const MOST_LINKS: usize = 64;
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let folder = folder_of(&path);
        let holds_descriptors =
            |real: PathBuf| real == Path::new("/dev/fd") || real.starts_with("/proc");
        if folder.canonicalize().is_ok_and(holds_descriptors) {
            return None;
        }
        let Ok(next) = fs::read_link(&path) else { break };
        path = folder.join(next);
    }
    Some(path)
}

fn check_space(name: &Path, place: &Path, size: Option<u64>) -> Result<(), OutputError> {
    let Some(needed) = size else { return Ok(()) };
    // Some network drives report no size at all.
    let disk = fs4::statvfs(place).ok().filter(|disk| disk.total_space() > 0);
    match disk.map(|disk| disk.available_space()) {
        Some(free) if free < needed => {
            Err(OutputError::NoSpace { path: name.into(), needed, free })
        }
        _ => Ok(()),
    }
}
