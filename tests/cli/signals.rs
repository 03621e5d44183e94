//! Signals: the old file stays, no draft is left, and the caller learns what happened.

use crate::nothing_lost::{assert_untouched, drafts, prepared};
use crate::reading::PUZZLE;
use crate::support::Folder;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

const SOLVE: &str = "solve - --first -o out";

/// The limit only keeps a broken program from hanging the tests.
fn eventually(mut happened: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while started.elapsed() < Duration::from_secs(30) {
        if happened() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    false
}

fn send(child: &Child, name: &str) {
    Folder::new().shell(&format!("kill -{name} {}", child.id()));
}

fn ending(mut child: Child) -> ExitStatus {
    eventually(|| child.try_wait().unwrap().is_some());
    child.kill().unwrap();
    child.wait().unwrap()
}

fn signal(child: Child, name: &str) -> ExitStatus {
    send(&child, name);
    ending(child)
}

/// Starts `command` as a script would, whether or not the tests run in a terminal.
fn start(mut command: Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
}

/// A run of [`SOLVE`], with some results in its draft, waiting for input that does not come.
fn halfway(folder: &Folder, command: Command) -> Child {
    let mut child = start(command);
    let puzzles = format!("{PUZZLE}\n").repeat(20_000);
    child.stdin.as_mut().unwrap().write_all(puzzles.as_bytes()).unwrap();
    let has_results = |draft: &fs::DirEntry| draft.metadata().unwrap().len() > 0;
    assert!(eventually(|| drafts(folder).iter().any(has_results)));
    child
}

#[test]
fn ctrl_c_ends_a_wait_for_input_and_leaves_no_draft() {
    for name in ["INT", "TERM"] {
        let folder = prepared();
        assert_eq!(signal(halfway(&folder, folder.command(SOLVE)), name).code(), Some(130));
        assert_untouched(&folder);
    }
}

#[test]
fn ctrl_c_ends_a_wait_on_a_full_pipe() {
    let folder = Folder::new();
    let mut child = start(folder.command("generate 100000000"));
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    assert_eq!(signal(child, "INT").code(), Some(130));
}

#[test]
fn ctrl_c_ends_a_count_that_would_take_years() {
    let folder = Folder::new();
    folder.write("in.txt", format!("{PUZZLE}\n# rules: x\n{:.<81}\n", 1));
    let mut child = start(folder.command("count in.txt --limit 10000000000000000000 --threads 2"));
    // The rows before a long count are written as it begins.
    let rows = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert_eq!(rows.take(2).count(), 2);
    assert_eq!(signal(child, "INT").code(), Some(130));
}

#[test]
fn a_kill_leaves_the_old_file() {
    let folder = prepared();
    assert_eq!(signal(halfway(&folder, folder.command(SOLVE)), "KILL").code(), None);
    assert_eq!(folder.read("out"), "precious");
}

/// These use the GNU `env` and the util-linux `script`.
#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use std::os::unix::process::ExitStatusExt;

    const PROGRAM: &str = env!("CARGO_BIN_EXE_gridsmith-cli");

    /// `env` undoes whatever the tests inherit, such as a `nohup` of their own.
    fn with_default_signals(folder: &Folder, words: &[&str]) -> Command {
        let mut command = Command::new("env");
        command.arg("--default-signal").args(words).current_dir(folder.path("."));
        command
    }

    fn solving(folder: &Folder, words: &[&str]) -> Child {
        let mut command = with_default_signals(folder, words);
        command.args(SOLVE.split(' '));
        halfway(folder, command)
    }

    #[test]
    fn a_hangup_kills_but_leaves_no_draft() {
        let folder = prepared();
        assert_eq!(signal(solving(&folder, &[PROGRAM]), "HUP").signal(), Some(1));
        assert_untouched(&folder);
    }

    #[test]
    fn nohup_protects_from_a_hangup() {
        let folder = prepared();
        let mut child = solving(&folder, &["nohup", PROGRAM]);
        send(&child, "HUP");
        drop(child.stdin.take());
        assert_eq!(ending(child).code(), Some(0));
        assert_eq!(folder.read("out").lines().count(), 20_000);
    }

    #[test]
    fn ctrl_c_in_a_terminal_stops_a_shell_loop() {
        let folder = prepared();
        let counts = "for n in 22 8; do \"$PROGRAM\" queens $n --checkpoint $n.ron -o out; done";
        let mut terminal = with_default_signals(&folder, &["script", "-qec", counts, "/dev/null"]);
        terminal.env("SHELL", "/bin/bash").env("PROGRAM", PROGRAM);
        let mut child = start(terminal);
        assert!(eventually(|| folder.path("22.ron").exists()));
        child.stdin.as_mut().unwrap().write_all(b"\x03").unwrap();
        assert_eq!(ending(child).code(), Some(130));
        assert!(!folder.path("8.ron").exists());
        assert_untouched(&folder);
    }
}
