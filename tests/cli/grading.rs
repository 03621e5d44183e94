//! `check` on many files, with a task.

use crate::submissions::{self, HEADING};
use crate::support::{Folder, run};
use std::path::{MAIN_SEPARATOR, Path};

type Write = fn(&Path) -> String;

const BOARD: &str = "1234341221434321";

#[test]
fn sixty_submissions_of_each_assignment_are_graded_exactly() {
    let folder = Folder::new();
    folder.write("set.txt", submissions::puzzles_set());
    let assignments: [(&str, Write, &str, &str); 4] = [
        ("boards", submissions::boards, "--count 4 --corner 5 --strict", "5 at the top left"),
        ("answers", submissions::answers, "--against set.txt", "its puzzle in set.txt"),
        ("made", submissions::puzzles, "--puzzles --count 3 --holes 15~60 --level easy", "15-60"),
        ("queens", submissions::queens, "--queens 6 --strict", "N = 6"),
    ];
    for (name, write, task, in_scope) in assignments {
        let expected = write(&folder.path(name));
        let graded = folder.run(&format!("check {name} {task} -o grades.csv"));
        let table = folder.read("grades.csv").replace(&format!("\n{name}{MAIN_SEPARATOR}"), "\n");
        assert_eq!(table, expected);
        assert!(graded.code == Some(1) && graded.err.contains(in_scope), "{graded:?}");

        let text = folder.run(&format!("check {name} {task} --threads 1")).out;
        let [pass, fail] = [",pass,", ",fail,"].map(|verdict| expected.matches(verdict).count());
        let tally = format!("60 files: {pass} passed, {fail} failed, 2 unreadable\n");
        assert!(text.lines().count() == 62 && text.contains(in_scope), "{text}");
        assert!(text.ends_with(&tally), "{text}");
    }
}

#[test]
fn what_gridsmith_writes_meets_the_strictest_task() {
    let folder = Folder::new();
    for (make, task) in [
        ("generate 3000 --kind shift --corner 7", "--count 3,000 --corner 7 --strict"),
        ("generate 3 --size 6 --rules x", "--count 3 --strict"),
        ("generate 2 --size 12 --corner 11", "--size 12 --corner 11 --strict"),
        ("puzzles 2 --level easy --format grid", "--puzzles --level easy --strict"),
        ("puzzles 3 --size 4 --rules killer --seed 1", "--puzzles --count 3"),
        ("queens 1", "--queens 1 --strict"),
        ("queens 3", "--queens 3 --strict"),
        ("queens 8", "--queens 8 --strict"),
        ("queens 10 --format columns", "--queens 10"),
    ] {
        let checked = run(&mut folder.command(&format!("check - {task}")), folder.run(make).out);
        assert!(checked.code == Some(0) && checked.out.ends_with("no faults\n"), "{checked:?}");
    }
}

#[test]
fn every_missing_solution_is_counted_and_the_sum_is_named_too() {
    let folder = Folder::new();
    folder.write("part", folder.run("queens 8 --limit 2").out + "sum=2");
    let found = folder.run("check part --queens 8").out;
    assert!(found.starts_with("solution 3: missing: 1 7 4 6 8 2 5 3\n"), "{found}");
    let end = "line 19: wrong sum: 2, not 92\nand 70 more\n\
               2 boards, 2 valid and distinct, 91 faults: 90 missing, 1 wrong sum\n";
    assert!(found.ends_with(end), "{found}");
}

#[test]
fn a_missing_file_is_a_row_only_among_several() {
    let folder = Folder::new();
    folder.write("b", BOARD);
    std::fs::create_dir(folder.path("empty")).unwrap();
    let both = folder.run("check gone b --format csv");
    let rows =
        "gone,unreadable,,,\"there is no such file; check the name and the folder\"\nb,pass,1,0,\n";
    assert_eq!((both.code, both.out), (Some(1), HEADING.to_owned() + rows));
    assert_eq!(folder.run("check b --format csv").out, format!("{HEADING}b,pass,1,0,\n"));
    assert_eq!(folder.run("check b b").code, Some(0));
    for arguments in ["gone", "gone --format csv", "empty", "b b --against gone", "b b -o b"] {
        let refused = folder.run(&format!("check {arguments}"));
        assert_eq!((refused.code, refused.out.as_str()), (Some(2), ""), "{arguments}");
    }
}

#[test]
fn puzzles_on_standard_input_serve_every_file() {
    let folder = Folder::new();
    folder.write("a", BOARD);
    let mut command = folder.command("check a a --against - --size 4 --format csv");
    let checked = run(&mut command, BOARD.replace('4', "."));
    assert_eq!(checked.out, format!("{HEADING}a,pass,1,0,\na,pass,1,0,\n"));
}

#[test]
fn each_misuse_is_explained() {
    let folder = Folder::new();
    for (options, message) in [
        ("--holes 20-30", "--holes is for files of puzzles; add --puzzles"),
        ("--level easy", "--level is for files of puzzles"),
        ("--puzzles --against p", "--against is for completed boards"),
        ("--puzzles --corner 1", "--corner is for completed boards"),
        ("--puzzles --holes 50-40", "the smaller number first"),
        ("--puzzles --holes 90-99", "more than a 9×9 board has cells"),
        ("--queens 8 --puzzles", "--puzzles is for Sudoku"),
        ("--queens 8 --rules x", "--rules is for Sudoku"),
        ("--queens 8 --against p", "--against is for Sudoku"),
        ("--queens 8 --count 92", "N sets the number"),
        ("--queens 17", "from 1 to 16"),
        ("--count -1", "from 1 to"),
        ("--corner 7 --size 6", "--corner 7 is no digit of a 6×6 board"),
        ("- -", "only one of the files can be standard input"),
    ] {
        let refused = folder.run(&format!("check file {options}"));
        assert!(refused.code == Some(2) && refused.err.contains(message), "{refused:?}");
    }
}

#[cfg(unix)]
#[test]
fn no_odd_file_stops_or_hangs_the_rest() {
    let folder = Folder::new();
    let checked = folder.shell(&format!(
        "mkdir c && cd c && mkfifo a-pipe && ln -s b-loop b-loop && ln -s .. c-up && \
         ln -s /dev/zero d-device && ln -s gone e-dangling && \
         dd if=/dev/null of=f-huge bs=1048576 seek=2000 2>/dev/null && \
         echo {BOARD} > z && ln -s z y-link && \"$0\" check . --format csv"
    ));
    let verdicts = checked.out.lines().skip(1).map(|row| row.split(',').nth(1).unwrap());
    assert!(verdicts.eq(["unreadable"; 6].into_iter().chain(["pass"; 2])), "{checked:?}");
    assert!(checked.out.contains("a pipe or a device") && checked.out.contains("link to a folder"));
    assert_eq!(folder.shell("\"$0\" check c/a-pipe c/z").code, Some(1));
}

#[cfg(unix)]
#[test]
fn the_teachers_own_files_and_clutter_are_left_out_and_named() {
    let folder = Folder::new();
    folder.write("s01", BOARD);
    folder.write("set", BOARD.replace('4', "."));
    let check = "\"$0\" check . --against set --size 4 --format csv";
    let checked = folder.shell(&format!(
        "mkdir .git && echo x > .git/HEAD && {check} > grades.csv && {check} -o grades.csv"
    ));
    assert!(checked.err.contains("Left out: .git, grades.csv and set."), "{checked:?}");
    assert_eq!(folder.read("grades.csv"), format!("{HEADING}./s01,pass,1,0,\n"));
    assert_eq!(folder.run("check . -o s01").code, Some(2));
    assert_eq!(folder.read("s01"), BOARD);
}

#[cfg(target_os = "linux")]
#[test]
fn every_student_keeps_a_row_when_a_folder_is_graded_again() {
    let folder = Folder::new();
    let check = "\"$0\" check . -o report.txt";
    folder.shell(&format!(
        "mkdir -p a/empty b/empty && echo {BOARD} > b/s && cp b/s \"$(printf '\\325\\305')\" && \
         {check}; {check}"
    ));
    let report = folder.read("report.txt");
    let starts =
        ["./a: unreadable: the folder holds no files", "./b/s: pass", "./\\xd5\\xc5: pass"];
    assert!(report.lines().zip(starts).all(|(row, start)| row.starts_with(start)), "{report}");
    assert!(report.contains("Left out: report.txt.") && report.contains("3 files"), "{report}");
}

#[cfg(unix)]
#[test]
fn a_strangers_names_and_contents_stay_text() {
    let folder = Folder::new();
    let codes = "\x1b]0;x\x07\u{9b}\u{202e}\u{200f}\r";
    let names = ["=1+1".into(), "a,\"b\"".into(), format!("c{codes}\n"), format!("--{codes}")];
    names
        .iter()
        .for_each(|name| folder.write(name, format!("{codes}{BOARD}\n{}{codes}", "1".repeat(80))));
    let check = |options, names: &[String]| run(folder.command(options).args(names), "");
    let table = check("check --format csv --", &names).out;
    let starts = ["file,", "'=1+1,", "\"a,\"\"b\"\"\",", "\"c\u{fffd}]0;x", "\"'--\u{fffd}"];
    assert_eq!(table.lines().count(), starts.len());
    assert!(table.lines().zip(starts).all(|(row, start)| row.starts_with(start)), "{table}");
    for ran in [
        check("check . --strict", &[]),
        check("check . --queens 4", &[]),
        check("check . --against", &names[2..3]),
        check("check", &names[2..3]),
        check("check", &[format!("gone{codes}")]),
        run(folder.command("check").args(&names).env("CLICOLOR_FORCE", "1"), ""),
    ] {
        let said = ran.out + &ran.err;
        assert!(!said.contains(['\x07', '\u{9b}', '\u{202e}', '\u{200f}', '\r']), "{said:?}");
        let is_shown = said.contains('\u{fffd}') || said.contains("U+001B");
        assert!(is_shown && !said.contains("\x1b]"), "{said:?}");
    }
}
