//! Runs the `console` blocks of the manual. A line that starts with `$ ` is a shell command, and
//! the lines after it, if any, are its exact output.

use crate::support::{Folder, run};
use std::path::{Path, PathBuf};
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<PathBuf> {
    let folders = [PathBuf::from(ROOT), Path::new(ROOT).join("docs")];
    let files = folders.iter().flat_map(|folder| folder.read_dir().unwrap());
    let paths = files.map(|file| file.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

fn shell(folder: &Folder, line: &str) -> Command {
    let programs = Path::new(env!("CARGO_BIN_EXE_gridsmith-cli")).parent().unwrap();
    let mut command = Command::new("bash");
    command.args(["-c", line]).current_dir(folder.path(""));
    command.env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()));
    command
}

#[test]
fn the_commands_shown_work_as_shown() {
    let mut tried = 0;
    for page in pages() {
        let folder = Folder::new();
        assert!(shell(&folder, r#"cp -R "$0/assets" ."#).arg(ROOT).status().unwrap().success());
        let text = std::fs::read_to_string(&page).unwrap();
        for block in text.split("```console").skip(1) {
            let block = block.split("```").next().unwrap();
            for example in block.trim_end().split("\n$ ").skip(1) {
                let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
                let ran = run(&mut shell(&folder, line), "");
                assert_eq!(ran.code, Some(0), "{page:?}: {line}\n{}", ran.err);
                if !expected.is_empty() {
                    assert_eq!(ran.out.trim_end(), expected.trim_end(), "{page:?}: {line}");
                }
                tried += 1;
            }
        }
    }
    assert!(tried > 10, "only {tried} commands were found");
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        for link in std::fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let is_found =
                target.starts_with("http") || page.parent().unwrap().join(target).exists();
            assert!(is_found, "{page:?} links to {target}");
        }
    }
}
