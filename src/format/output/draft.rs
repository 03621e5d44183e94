//! The temporary file that becomes the output when it is whole.

use super::target::folder_of;
use crate::job::lock;
use std::fs::{self, File, Metadata};
use std::io::{self, Seek, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};

/// Writes into reserved space are quicker. Reserving more than this could delay a cancel.
const WORTH_RESERVING: Range<u64> = 1 << 22..1 << 31;

/// The system is quickest with writes that start and end at a large power of two.
const BLOCK: usize = 1 << 17;

/// Every draft on the disk. One is made, published or removed only while this is locked.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    lock(&DRAFTS)
}

/// Removes every unfinished output, so that none of them can replace its target. Until the
/// returned value is dropped, no other can be started.
pub fn discard_drafts() -> impl Sized {
    let mut drafts = drafts();
    for path in drafts.drain(..) {
        let _ = fs::remove_file(path);
    }
    drafts
}

pub struct Draft {
    file: File,
    name: DraftName,
    /// The start of a block that is not yet whole.
    pending: Vec<u8>,
}

/// A draft on the disk, open or not. Dropped unpublished, it is removed.
pub struct DraftName {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub fn new(target: PathBuf, size: Option<u64>) -> io::Result<Self> {
        let old = fs::metadata(&target).ok();
        let mut options = File::options();
        options.write(true).create_new(true);
        // Nobody else may open the draft of a private file before it has that file's permissions.
        #[cfg(unix)]
        if old.is_some() {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let mut drafts = drafts();
        let (file, path) = tempfile::Builder::new()
            .prefix(".gridsmith-")
            .suffix(".tmp")
            .make_in(folder_of(&target), |path| options.open(path))?
            .keep()?;
        drafts.push(path.clone());
        if let Some(old) = old {
            inherit(&file, &old);
        }
        drop(drafts);
        let draft = Self { file, name: DraftName { path, target }, pending: Vec::new() };
        draft.reserve(size.unwrap_or(0));
        Ok(draft)
    }

    /// Only a matter of speed: a disk that is really full fails the writes.
    pub fn reserve(&self, size: u64) {
        if WORTH_RESERVING.contains(&size) {
            let _ = fs4::FileExt::allocate(&self.file, size);
        }
    }

    /// Writes whole blocks, and keeps the rest for the next call or for [`Self::close`].
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let lacking = self.pending.len().next_multiple_of(BLOCK) - self.pending.len();
        let Some((filling, rest)) = bytes.split_at_checked(lacking) else {
            self.pending.extend_from_slice(bytes);
            return Ok(());
        };
        self.pending.extend_from_slice(filling);
        self.file.write_all(&self.pending)?;
        let (blocks, left) = rest.as_chunks::<BLOCK>();
        self.file.write_all(blocks.as_flattened())?;
        left.clone_into(&mut self.pending);
        Ok(())
    }

    pub fn close(mut self) -> io::Result<DraftName> {
        self.file.write_all(&self.pending)?;
        // More may have been reserved than was written.
        let written = self.file.stream_position()?;
        self.file.set_len(written)?;
        // Without a sync, a power cut could leave neither the old contents nor the new.
        if self.name.target.exists() {
            self.file.sync_all()?;
        }
        Ok(self.name)
    }
}

impl DraftName {
    pub fn publish(self) -> io::Result<()> {
        let mut drafts = drafts();
        fs::rename(&self.path, &self.target)?;
        drafts.retain(|path| *path != self.path);
        Ok(())
    }
}

impl Drop for DraftName {
    fn drop(&mut self) {
        for path in drafts().extract_if(.., |path| *path == self.path) {
            let _ = fs::remove_file(path);
        }
    }
}

/// Passes on the owner and permissions of the file being replaced, as far as the system allows.
fn inherit(file: &File, old: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, None, Some(old.gid()));
        let _ = fchown(file, Some(old.uid()), None);
    }
    let _ = file.set_permissions(old.permissions());
}
