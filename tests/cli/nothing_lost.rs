//! Faults while writing: an existing file stays as it was, and nothing is left behind.

use crate::reading::PUZZLE;
use crate::support::{Folder, Run, run};
use std::fs::{self, File};

/// A folder with a puzzle in `in`, and in `out` something worth keeping.
pub fn prepared() -> Folder {
    let folder = Folder::new();
    folder.write("in", format!("{PUZZLE}\n"));
    folder.write("out", "precious");
    folder
}

pub fn drafts(folder: &Folder) -> Vec<fs::DirEntry> {
    let all = fs::read_dir(folder.path(".")).unwrap().map(Result::unwrap);
    all.filter(|entry| entry.file_name().to_string_lossy().starts_with('.')).collect()
}

#[track_caller]
pub fn assert_untouched(folder: &Folder) {
    assert_eq!(folder.read("in"), format!("{PUZZLE}\n"));
    assert_eq!(folder.read("out"), "precious");
    assert!(drafts(folder).is_empty());
}

#[track_caller]
pub fn assert_refused(folder: &Folder, refused: Run, cause: &str) {
    assert!(refused.code == Some(2) && refused.err.contains(cause), "{refused:?}");
    assert_untouched(folder);
}

#[test]
fn the_input_is_never_the_output() {
    let folder = prepared();
    fs::hard_link(folder.path("in"), folder.path("twin")).unwrap();
    for command in [
        "solve in -o in",
        "solve in -o ./twin",
        "rate in -o in",
        "explain in -o in",
        "check in -o in",
        "check out --against in -o twin",
    ] {
        assert_refused(&folder, folder.run(command), "it is also the input");
    }
}

#[test]
fn nor_is_it_through_a_redirection() {
    let folder = prepared();
    let input = || File::options().read(true).append(true).open(folder.path("in")).unwrap();
    for command in [
        folder.command("solve - -o in").stdin(input()),
        folder.command("solve in").stdout(input()),
        folder.command("solve -").stdin(input()).stdout(input()),
    ] {
        assert_eq!(command.output().unwrap().status.code(), Some(2));
        assert_untouched(&folder);
    }
}

#[test]
fn a_place_that_cannot_be_written_is_explained() {
    let folder = prepared();
    assert_refused(&folder, folder.run("solve in -o new/out"), "there is no folder new");
    assert_refused(&folder, folder.run("solve in -o new/"), "there is no folder new");
    assert_refused(&folder, folder.run("solve in -o ."), "it is a folder");
    let mut permissions = fs::metadata(folder.path("out")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("out"), permissions).unwrap();
    assert_refused(&folder, folder.run("solve in -o out"), "it is read-only");
}

#[test]
fn output_larger_than_the_disk_is_refused_before_it_starts() {
    let folder = prepared();
    assert_refused(&folder, folder.run("queens 24 --limit 100000000000000 -o out"), "is free");
}

#[test]
fn input_that_fails_halfway_changes_nothing() {
    let folder = prepared();
    let text = format!("{PUZZLE}\n").repeat(5000) + &"1".repeat(2 << 20);
    let refused = run(&mut folder.command("solve - --first -o out"), text);
    assert_refused(&folder, refused, "line 5001 is longer than the limit of 1 MiB");
}

#[test]
fn no_text_of_the_input_reaches_csv_or_the_terminal() {
    let folder = Folder::new();
    let spoilt = |stray: &str| PUZZLE.replacen('5', stray, 1);
    let lines = [format!("=SUM(A1),{PUZZLE},@evil"), spoilt("\x1b"), spoilt("\u{9b}"), spoilt("@")];
    folder.write("in", format!("\x1b]0;evil\x07\n{}\n", lines.join("\n")));
    for command in ["solve in --format csv", "solve in", "rate in", "explain in", "check in"] {
        let Run { out, err, .. } = folder.run(command);
        assert!(!out.is_empty(), "{command}: {err}");
        assert!(!out.split([',', '\n']).any(|field| field.starts_with(['=', '+', '-', '@'])));
        let all = out + &err;
        assert!(!all.contains(|c: char| c.is_control() && c != '\n'), "{all}");
        assert!(!all.contains("evil") && !all.contains("SUM"), "{all}");
    }
}

#[cfg(unix)]
mod unix {
    use super::*;
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_named() {
        let folder = prepared();
        let full = folder.shell("\"$0\" generate 1000 > /dev/full");
        assert_refused(&folder, full, "the disk is full");
    }

    #[test]
    fn a_total_never_replaces_its_checkpoint_even_a_new_one() {
        let folder = prepared();
        fs::create_dir(folder.path("sub")).unwrap();
        symlink("new", folder.path("to-new")).unwrap();
        symlink(".", folder.path("here")).unwrap();
        for other in ["new", "./new", "sub/../new", "to-new", "here/new", "\"$PWD/new\""] {
            for options in [format!("new -o {other}"), format!("{other} -o new")] {
                let refused = folder.shell(&format!("\"$0\" queens 12 --checkpoint {options}"));
                assert_refused(&folder, refused, "it is also the input");
                assert!(!folder.path("new").exists());
            }
        }
        assert_eq!(folder.run("queens 12 --checkpoint new -o sub/new").code, Some(0));
    }

    #[test]
    fn a_closed_pipe_ends_quietly() {
        let piped = prepared().shell("(\"$0\" generate 100000000; echo $? >&2) | head -c 1");
        assert_eq!(piped.err, "0\n");
    }

    #[test]
    fn a_symbolic_link_is_followed() {
        let folder = prepared();
        for (target, link) in [("in", "to-in"), ("out", "to-out"), ("new", "to-new")] {
            symlink(target, folder.path(link)).unwrap();
        }
        assert_refused(&folder, folder.run("solve in -o to-in"), "it is also the input");
        assert_refused(&folder, folder.run("solve to-in -o in"), "it is also the input");
        for (target, link) in [("out", "to-out"), ("new", "to-new")] {
            folder.run(&format!("solve in -o {link}"));
            assert!(folder.path(link).is_symlink());
            assert_eq!(folder.read(target).len(), 82);
        }
    }

    #[test]
    fn an_old_file_keeps_its_permissions_and_a_new_one_gets_the_usual() {
        let folder = prepared();
        fs::set_permissions(folder.path("out"), fs::Permissions::from_mode(0o604)).unwrap();
        folder.shell("umask 027; \"$0\" solve in -o out; \"$0\" solve in -o new");
        let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
        assert_eq!((mode("out"), mode("new")), (0o604, 0o640));
        assert_eq!(folder.read("out"), folder.read("new"));
    }

    #[test]
    fn a_pipe_or_a_descriptor_is_written_to_and_not_replaced() {
        let folder = prepared();
        let solution = folder.run("solve in").out;
        let piped = folder.shell("mkfifo pipe; \"$0\" solve in -o pipe & cat pipe; wait");
        assert_eq!(piped.out, solution);
        assert!(fs::metadata(folder.path("pipe")).unwrap().file_type().is_fifo());
        folder.shell("\"$0\" solve in -o /dev/stdout >> out");
        assert_eq!(folder.read("out"), format!("precious{solution}"));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs strace"]
fn traced_a_file_is_synced_before_it_replaces_another() {
    let folder = prepared();
    let mut strace = std::process::Command::new("strace");
    strace.args(["-f", "-e", "trace=/fsync,/rename", env!("CARGO_BIN_EXE_gridsmith-cli")]);
    let traced = run(strace.args(["solve", "in", "-o", "out"]).current_dir(folder.path(".")), "");
    let [sync, rename] = ["fsync(", "rename"].map(|call| traced.err.find(call).expect(call));
    assert!(traced.code == Some(0) && sync < rename, "{traced:?}");
}
