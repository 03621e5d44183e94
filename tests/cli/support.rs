//! A scratch folder to run the command line in.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// What one run printed, and how it ended.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program, set to run in this folder with `arguments` split at spaces. A command that
    /// would draw a seed is given one, so that no test passes or fails by chance.
    pub fn command(&self, arguments: &str) -> Command {
        match arguments.split_once(' ') {
            Some((name @ ("generate" | "puzzles"), rest)) if !rest.contains("--seed") => {
                self.unseeded(&format!("{name} --seed 1 {rest}"))
            }
            _ => self.unseeded(arguments),
        }
    }

    pub fn unseeded(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridsmith-cli"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        run(&mut self.command(arguments), "")
    }

    /// Runs a shell script in which `$0` is the program.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        let program = env!("CARGO_BIN_EXE_gridsmith-cli");
        run(Command::new("sh").args(["-c", script, program]).current_dir(self.0.path()), "")
    }
}

/// Runs `command` to its end with `input` on standard input.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // A program that refuses its input may close the pipe early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { code: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
}

#[path = "../../src/public_sets.rs"]
mod public_sets;
pub use public_sets::shared;
