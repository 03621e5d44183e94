//! Fixed-size records in a nameless temporary file, which one thread fills while others read.

use super::TaskError;
use crate::job::lock;
use crate::text::{Language, Worded, say};
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};

#[derive(Debug)]
pub struct RecordFile<const BYTES: usize>(Mutex<File>);

/// A fault of such a file, which has only its folder to be named by.
#[derive(Debug)]
pub struct TemporaryError {
    folder: PathBuf,
    cause: io::Error,
}

impl Worded for TemporaryError {
    fn words(&self, language: Language) -> String {
        let folder = self.folder.display().to_string();
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        match self.cause.kind() {
            ErrorKind::NotFound => {
                say!(language, "temporary-missing", folder = folder, variable = variable)
            }
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                say!(language, "temporary-full", folder = folder, variable = variable)
            }
            _ => {
                let cause = self.cause.to_string();
                say!(
                    language,
                    "temporary-fails",
                    folder = folder,
                    variable = variable,
                    cause = cause
                )
            }
        }
    }
}

pub fn failure(cause: io::Error) -> TaskError {
    TaskError::Temporary(TemporaryError { folder: std::env::temp_dir(), cause })
}

impl<const BYTES: usize> RecordFile<BYTES> {
    pub fn new() -> Result<Self, TaskError> {
        Self::in_folder(std::env::temp_dir())
    }

    fn in_folder(folder: PathBuf) -> Result<Self, TaskError> {
        match tempfile::tempfile_in(&folder) {
            Ok(file) => Ok(Self(Mutex::new(file))),
            Err(cause) => Err(TaskError::Temporary(TemporaryError { folder, cause })),
        }
    }

    /// Fills `records` from record number `first` on.
    pub fn read(&self, first: u64, records: &mut [u8]) -> io::Result<()> {
        self.at(first)?.read_exact(records)
    }

    pub fn write(&self, first: u64, records: &[u8]) -> io::Result<()> {
        self.at(first)?.write_all(records)
    }

    fn at(&self, record: u64) -> io::Result<MutexGuard<'_, File>> {
        let mut file = lock(&self.0);
        file.seek(SeekFrom::Start(record * BYTES as u64))?;
        Ok(file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_folder_is_no_fault_of_saving_and_is_named_with_the_remedy() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("gone");
        let error = RecordFile::<1>::in_folder(folder.clone()).unwrap_err();
        assert!(matches!(error, TaskError::Temporary(_)));
        let [english, chinese] = ["en", "zh"].map(|name| error.words(Language::of_locale(name)));
        let folder = folder.display();
        let missing =
            format!("the temporary folder {folder} does not exist; create it, or set TMP");
        assert!(english.starts_with(&missing), "{english}");
        assert!(chinese.starts_with(&format!("临时文件夹 {folder} 不存在；请先创建，或把 TMP")));
    }

    #[test]
    fn other_faults_of_the_folder_are_told_in_chinese() {
        let said = |cause| {
            TemporaryError { folder: "scratch".into(), cause }.words(Language::of_locale("zh"))
        };
        assert!(
            said(ErrorKind::StorageFull.into()).starts_with("临时文件夹 scratch 已满；请腾出空间")
        );
        assert!(
            said(io::Error::other("why")).starts_with("无法使用临时文件夹 scratch（why）；请把")
        );
    }
}
