//! Listing and counting queens, checkpoints, parts and `merge`.

use crate::support::{Folder, run, shared};
use std::collections::HashSet;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

/// The standard output of a run that must succeed.
fn output(folder: &Folder, arguments: &str) -> String {
    let run = folder.run(arguments);
    assert_eq!(run.code, Some(0), "{arguments}: {run:?}");
    run.out
}

fn assert_refused(folder: &Folder, arguments: &str, reason: &str) {
    let run = folder.run(arguments);
    assert!(run.code == Some(2) && run.out.is_empty() && run.err.contains(reason), "{run:?}");
}

/// A folder that holds the frozen records of format version 1.
fn with_fixtures() -> Folder {
    let folder = Folder::new();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/queens-v1");
    for entry in std::fs::read_dir(fixtures).unwrap().map(Result::unwrap) {
        let text = std::fs::read_to_string(entry.path()).unwrap().replace('\r', "");
        folder.write(entry.file_name().to_str().unwrap(), text);
    }
    folder
}

fn assert_solves(size: usize, line: &str) {
    let columns: Vec<usize> = line.split_whitespace().map(|n| n.parse().unwrap()).collect();
    assert!(columns.len() == size && columns.iter().all(|column| (1..=size).contains(column)));
    let lines: [fn(usize, usize) -> usize; 3] = [|_, c| c, |r, c| r + c, usize::wrapping_sub];
    for line in lines {
        let used: HashSet<_> = columns.iter().enumerate().map(|(r, &c)| line(r, c)).collect();
        assert_eq!(used.len(), size);
    }
}

#[test]
fn listings_have_the_promised_form() {
    let folder = &Folder::new();
    let first = "0 X 0 0 \n0 0 0 X \nX 0 0 0 \n0 0 X 0 \n\n";
    let both = format!("{first}0 0 X 0 \nX 0 0 0 \n0 0 0 X \n0 X 0 0 \n\nsum=2\n");
    assert_eq!(output(folder, "queens 4"), both);
    assert_eq!(run(&mut folder.command("queens"), " 4\r\n").out, both);
    assert_eq!(output(folder, "queens 4 --limit 2"), both);
    assert_eq!(output(folder, "queens 4 --limit 1"), first);
    assert_eq!(output(folder, "queens 4 --nth 1"), first);
    assert_eq!(output(folder, "queens 4 --pin 1,2 --limit 1"), format!("{first}sum=1\n"));
    assert!(!output(folder, "queens 5 --pin 1,1 --limit 1").contains("sum"));
    assert_eq!(output(folder, "queens 3"), "sum=0\n");
    assert_eq!(
        output(folder, "queens 5 --format columns").replace(' ', "").replace('\n', " "),
        "13524 14253 24135 25314 31425 35241 41352 42531 52413 53142 "
    );
}

#[test]
fn a_listing_is_ordered_and_the_same_on_any_threads_and_kernel() {
    let folder = &Folder::new();
    // Thirteen open rows, so that there are several batches.
    let command = "queens 15 --pin 3,5 --pin 15,8 --format columns";
    let listing = output(folder, &format!("{command} --threads 3"));
    let mut portable = folder.command(&format!("{command} --threads 1"));
    assert_eq!(run(portable.env("GRIDSMITH_SIMD", "off"), "").out, listing);

    let lines: Vec<&str> = listing.lines().collect();
    assert_eq!(lines[0], "1 3 5 2 10 12 14 4 13 9 6 15 7 11 8");
    assert!(lines.is_sorted_by_key(|line| {
        line.split(' ').map(|n| n.parse::<u8>().unwrap()).collect::<Vec<u8>>()
    }));
    let count = output(folder, "queens 15 --pin 3,5 --pin 15,8 --count");
    assert_eq!(count.trim(), lines.len().to_string());
    for number in [5_000, lines.len()] {
        assert_eq!(output(folder, &format!("{command} --nth {number}")).trim(), lines[number - 1]);
    }
}

#[test]
fn a_large_board_starts_listing_at_once() {
    let listing = output(&Folder::new(), "queens 20 --limit 30 --format columns");
    assert!(listing.starts_with("1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11\n"));
    assert_eq!(listing.lines().inspect(|line| assert_solves(20, line)).count(), 30);
}

#[test]
fn a_random_solution_is_right_and_names_its_seed() {
    let folder = &Folder::new();
    let first = folder.run("queens 50 --random");
    let seed = first.err.split_whitespace().last().unwrap();
    assert_eq!(output(folder, &format!("queens 50 --random --seed {seed}")), first.out);
    assert_solves(20_000, &output(folder, "queens 20000 --random --seed 7"));
    assert_eq!(folder.run("queens 3 --random").code, Some(1));
}

#[test]
fn bad_requests_are_refused_with_the_reason() {
    let folder = &Folder::new();
    for (arguments, reason) in [
        ("", "give N"),
        ("0", "from 1 to 32"),
        ("-4", "from 1 to 32"),
        ("33", "--random takes larger"),
        ("10000001 --random", "to 10,000,000"),
        ("40 --random --unique", "32 with --pin or --unique"),
        ("8 --count --nth 2", "--count cannot be combined with --nth"),
        ("8 --part 1/2 --limit 2", "--part cannot be combined with --limit"),
        ("8 --count --format board", "shows no solution"),
        ("8 --seed 1", "--seed needs --random"),
        ("8 --unique --pin 1,1", "would move the pins"),
        ("8 --pin 1,1 --pin 3,3", "1,1 and 3,3 attack each other"),
        ("8 --pin 9,1", "9,1 is outside the 8 × 8 board"),
        ("8 --pin 0,1", "such as 1,4"),
        ("8 --part 3/2", "such as 3/8"),
        ("8 --nth 93", "the published total is 92"),
        ("8 --pin 1,1 --nth 5", "the total is 4"),
        ("25 -o all.txt", "is free"),
        ("8 --checkpoint nowhere/c.ron", "no folder"),
    ] {
        assert_refused(folder, &format!("queens {arguments}"), reason);
    }
}

#[test]
fn frozen_parts_merge_and_are_written_alike_today() {
    let folder = &with_fixtures();
    assert_eq!(output(folder, "merge part-3.ron part-1.ron part-2.ron"), "1787\n");
    for part in 1..=3 {
        let today = output(folder, &format!("queens 12 --unique --part {part}/3"));
        assert_eq!(today, folder.read(&format!("part-{part}.ron")));
    }
}

#[test]
fn frozen_checkpoints_resume_to_the_right_total() {
    let folder = &with_fixtures();
    for (problem, file, total) in
        [("13", "halves.ron", "73712\n"), ("12 --pin 4,7", "pinned.ron", "1127\n")]
    {
        let command = format!("queens {problem} --count --checkpoint {file}");
        let (resumed, again) = (folder.run(&command), folder.run(&command));
        assert_eq!([&resumed.out, &again.out], [total; 2]);
        assert!(resumed.err.starts_with("resumed at ") && resumed.err != again.err);
        assert_eq!(again.err, "resumed at 100%\n");
    }
}

#[test]
fn records_may_have_a_byte_order_mark_and_windows_line_ends() {
    let folder = &with_fixtures();
    for name in ["part-2.ron", "halves.ron"] {
        folder.write(name, format!("\u{feff}{}", folder.read(name).replace('\n', "\r\n")));
    }
    assert_eq!(output(folder, "merge part-1.ron part-2.ron part-3.ron"), "1787\n");
    assert_eq!(output(folder, "queens 13 --checkpoint halves.ron"), "73712\n");
}

#[test]
fn merge_names_the_part_that_is_wrong() {
    let folder = &with_fixtures();
    folder.write("copy.ron", folder.read("part-1.ron"));
    folder.write("cut.ron", &folder.read("part-2.ron")[..60]);
    folder.write("edited.ron", folder.read("part-2.ron").replace("sum: ", "sum: 1"));
    output(folder, "queens 12 --part 2/3 -o all.ron");
    output(folder, "queens 12 --unique --part 2/9 -o ninth.ron");
    for (parts, reason) in [
        ("ninth.ron", "8 parts of 9 missing: 1,3-9"),
        ("part-1.ron copy.ron", "copy.ron repeats part 1/3, which part-1.ron"),
        ("halves.ron", "halves.ron is unfinished"),
        ("part-1.ron cut.ron", "cut.ron is damaged"),
        ("part-1.ron edited.ron", "edited.ron is damaged"),
        ("part-1.ron all.ron", "part-1.ron and all.ron are not parts of one count"),
        ("part-1.ron ninth.ron", "`queens 12 --unique --part 2/9`"),
        ("part-1.ron absent.ron", "cannot read absent.ron"),
        ("part-1.ron part-2.ron part-3.ron -o part-2.ron", "also the input"),
    ] {
        assert_refused(folder, &format!("merge {parts}"), reason);
    }
}

#[test]
fn a_file_that_is_not_this_counts_checkpoint_is_left_alone() {
    let folder = &with_fixtures();
    folder.write("notes.txt", "my notes");
    let before = folder.read("halves.ron");
    assert_refused(folder, "queens 8 --checkpoint notes.txt", "notes.txt is damaged, or is not");
    assert_refused(folder, "queens 8 --checkpoint halves.ron", "halves.ron belongs to `queens 13`");
    assert_refused(folder, "queens 13 --checkpoint halves.ron -o halves.ron", "also the input");
    assert_eq!([folder.read("notes.txt"), folder.read("halves.ron")], ["my notes", &before]);
}

#[test]
fn a_killed_count_has_saved_its_progress() {
    let folder = &Folder::new();
    let mut command = folder.command("queens 21 --threads 1 --checkpoint saved.ron");
    let mut count = command.stdout(Stdio::null()).spawn().unwrap();
    let has_progress = || {
        let saved = std::fs::read_to_string(folder.path("saved.ron"));
        saved.is_ok_and(|saved| !saved.contains("units_done: 0,"))
    };
    while !has_progress() && count.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(20));
    }
    count.kill().unwrap();
    count.wait().unwrap();
    assert!(has_progress());
    assert_refused(folder, "merge saved.ron", "saved.ron is unfinished");
}

fn shared_table(name: &str) -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(shared(name)).unwrap();
    table.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

#[test]
#[ignore = "needs the public sets"]
fn shared_counts_agree() {
    let folder = &Folder::new();
    let table = shared_table("data/queens-counts.tsv");
    for (option, field, largest) in [("", 1, 17), ("--unique", 2, 16)] {
        for row in &table[..largest] {
            let count = output(folder, &format!("queens {} --count {option}", row[0]));
            assert_eq!(count.trim(), row[field]);
        }
    }
}

#[test]
#[ignore = "needs the public sets"]
fn shared_first_solutions_agree() {
    for row in shared_table("data/queens-first.tsv") {
        let first = output(&Folder::new(), &format!("queens {} --nth 1 --format columns", row[0]));
        assert_eq!(first.trim(), row[1]);
    }
}
