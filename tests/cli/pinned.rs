//! What release 0.1.0 wrote, which every later release must write too.
//!
//! Each file of `tests/fixtures/pinned-0.1.0` is a transcript. A line that starts with `$ ` holds
//! the arguments of a run, and is followed by its standard output and exit code. `$ cat FILE` shows
//! a file that a run wrote, and `| digest` stands in for a long output. Sentences may be reworded,
//! so only their data is kept.
//!
//! To pin more, add `$ ` lines and run these tests with `RECORD_WITH` set to the path of 0.1.0's
//! `gridsmith-cli`. Never record with another build.

use crate::support::{Folder, run};
use std::fs;
use std::path::Path;
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn generated_boards() {
    assert_pinned("generate.txt");
}

#[test]
fn made_puzzles() {
    assert_pinned("puzzles.txt");
}

#[test]
fn queens() {
    assert_pinned("queens.txt");
}

#[test]
fn solutions_and_checks() {
    assert_pinned("solve.txt");
}

#[test]
fn ratings_and_explained_paths() {
    assert_pinned("logic.txt");
}

fn assert_pinned(name: &str) {
    let path = Path::new(ROOT).join("tests/fixtures/pinned-0.1.0").join(name);
    let pinned = fs::read_to_string(&path).unwrap();
    if let Some(release) = std::env::var_os("RECORD_WITH") {
        fs::write(&path, replay(&pinned, release.as_ref())).unwrap();
        panic!("{name} is recorded; now run without RECORD_WITH");
    }
    let today = replay(&pinned, env!("CARGO_BIN_EXE_gridsmith-cli").as_ref());
    let mut written = today.split('\n');
    let mut command = "";
    for (number, line) in (1..).zip(pinned.split('\n')) {
        if line.starts_with("$ ") {
            command = line;
        }
        assert_eq!(written.next(), Some(line), "{name}, line {number}, after {command}");
    }
    assert_eq!(written.next(), None, "{name}, after {command}");
    assert!(!command.is_empty(), "{name} runs nothing");
}

/// The transcript that `program` gives for the commands of `transcript`.
fn replay(transcript: &str, program: &Path) -> String {
    let folder = with_inputs();
    let mut text = String::new();
    for line in transcript.lines().filter_map(|line| line.strip_prefix("$ ")) {
        text += &format!("$ {line}\n");
        if let Some(name) = line.strip_prefix("cat ") {
            text += &without_wording(&folder.read(name));
            continue;
        }
        let arguments = line.trim_end_matches(" | digest");
        let mut command = Command::new(program);
        let ran = run(command.args(arguments.split(' ')).current_dir(folder.path("")), "");
        let data = without_wording(&ran.out);
        text += &if arguments == line { data } else { digest(&data) };
        text += &format!("exit {}\n", ran.code.expect("no signal ends the program"));
    }
    text
}

/// A folder with the puzzles that the transcripts read. They are copies of 0.1.0's samples and of
/// its puzzles for each technique, so that the originals are free to change.
fn with_inputs() -> Folder {
    let folder = Folder::new();
    for input in Path::new(ROOT).join("tests/fixtures/pinned-0.1.0/inputs").read_dir().unwrap() {
        let input = input.unwrap();
        folder.write(input.file_name().to_str().unwrap(), fs::read(input.path()).unwrap());
    }
    folder
}

/// The length and the FNV-1a hash.
pub fn digest(text: &str) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    format!("{} bytes, hash {hash:016x}\n", text.len())
}

/// Cuts the cause off each note or fault, and leaves of each step only its technique, rating and
/// result. Steps in a row of one technique share a line.
fn without_wording(output: &str) -> String {
    let mut text = String::new();
    let mut last_technique = None;
    for line in output.split_inclusive('\n') {
        let step = as_step(line);
        if let Some((technique, sentence)) = step {
            if last_technique == Some(technique) {
                text.pop();
                text += &format!(" {}\n", result_of(sentence));
            } else {
                text += &format!("{technique}: {}\n", result_of(sentence));
            }
        } else if let Some((cause, _)) = line.match_indices(": ").nth(1) {
            text += &format!("{}\n", &line[..cause]);
        } else {
            text += line;
        }
        last_technique = step.map(|(technique, _)| technique);
    }
    text
}

/// The technique with its rating, and the sentence, of `7. pointing (2.6): the 9 of box 4 ...`.
fn as_step(line: &str) -> Option<(&str, &str)> {
    let (number, rest) = line.trim().split_once(". ")?;
    number.parse::<u32>().ok()?;
    rest.split_once(": ")
}

/// `r3c1=3` for a placement, and `r1c6-36,r2c6-3` for eliminations, in the order of the cells.
fn result_of(sentence: &str) -> String {
    let (_, conclusion) = sentence.rsplit_once(", so ").unwrap();
    let mut results = Vec::new();
    for clause in conclusion.split("; ") {
        let sign = if clause.contains("cannot") { '-' } else { '=' };
        let words = || clause.split([' ', ',']);
        let digits: String = words().filter(|word| word.parse::<u8>().is_ok()).collect();
        for cell in words().filter(|word| matches!(word.as_bytes(), [b'r', _, b'c', _])) {
            results.push(format!("{cell}{sign}{digits}"));
        }
    }
    results.sort();
    results.join(",")
}
