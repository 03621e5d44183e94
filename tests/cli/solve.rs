//! `solve` and `-s`.

use crate::support::{Folder, run, shared};
use gridsmith::sudoku::Grid;

const SOLUTION: &str =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

/// A puzzle of each status but `timeout`, one a line after a title, in the order of `STATUSES`.
fn assorted() -> [String; 5] {
    let padded = |start: &str| format!("{start:.<81}");
    [
        SOLUTION.replace('5', "."),
        SOLUTION.replace(['1', '2'], "."),
        padded("12345678.........9"),
        padded("7...7"),
        SOLUTION.replace('5', ".")[1..].into(),
    ]
}

const STATUSES: [&str; 5] = ["unique", "multiple", "none", "clash", "unreadable"];

fn folder_with_assorted() -> Folder {
    let folder = Folder::new();
    folder.write("in.txt", format!("Homework\n{}\n", assorted().join("\n")));
    folder
}

/// The statuses in CSV results, once every solution there has been checked.
fn checked_statuses(csv: &str) -> Vec<&str> {
    let mut rows = csv.lines();
    assert_eq!(rows.next(), Some("index,line,puzzle,solution,status"));
    let checked = rows.map(|row| {
        let [_, _, puzzle, solution, status] = row.split(',').collect::<Vec<_>>()[..] else {
            panic!("not five fields: {row}");
        };
        if ["unique", "multiple", "solved"].contains(&status) {
            assert!(solution.parse::<Grid>().unwrap().solves(&puzzle.parse().unwrap()), "{row}");
        } else {
            assert_eq!(solution, "");
        }
        status
    });
    checked.collect()
}

#[test]
fn every_exact_method_gives_every_status() {
    let folder = folder_with_assorted();
    for method in ["fast", "propagate", "cover"] {
        let done = folder.run(&format!("solve in.txt --method {method} -o out.csv"));
        assert_eq!(done.code, Some(1));
        let csv = folder.read("out.csv");
        assert_eq!(checked_statuses(&csv), STATUSES);
        assert!(csv.contains(&format!("\n1,2,{},{SOLUTION},unique\n", assorted()[0])));
        assert!(csv.ends_with(&format!("\n4,5,{},,clash\n5,6,,,unreadable\n", assorted()[3])));
    }
}

#[test]
fn slow_methods_give_up_at_the_time_limit() {
    let folder = folder_with_assorted();
    let solve =
        |method| folder.run(&format!("solve in.txt --format csv --time-limit 0.2 {method}"));
    let annealed = solve("--method anneal --seed 9");
    assert_eq!(checked_statuses(&annealed.out)[..4], ["solved", "solved", "timeout", "clash"]);
    assert!(annealed.err.contains("seed 9"));
    let backtracked = solve("--method backtrack");
    assert_eq!(checked_statuses(&backtracked.out)[..3], ["unique", "multiple", "timeout"]);
}

#[test]
fn a_puzzle_with_no_solution_keeps_its_place() {
    let done = folder_with_assorted().run("solve in.txt");
    let lines: Vec<&str> = done.out.lines().collect();
    assert_eq!(lines[0], SOLUTION);
    let faults = [
        "# puzzle 3 (line 4): no solution",
        "# puzzle 4 (line 5): clash: 7 is at row 1, column 1 and at row 1, column 5",
        "# puzzle 5 (line 6): unreadable: line 6 has 80 cells instead of 81",
    ];
    assert_eq!(lines[2..], faults);
    for said in [&faults[1][2..], &faults[2][2..], "one puzzle a line, 1 other line skipped"] {
        assert!(done.err.contains(said), "{}", done.err);
    }
    assert!(done.err.ends_with(": 1 unique, 1 multiple, 1 none, 1 clash, 1 unreadable\n"));
}

#[test]
fn the_assignment_flag_writes_grids_and_spares_its_input() {
    let folder = folder_with_assorted();
    assert!(folder.run("-s in.txt").err.contains("2 solved"));
    let written = folder.read("sudoku.txt");
    assert_eq!(written, folder.run("solve in.txt --first --format grid").out);
    assert!(written.starts_with("1 2 3 4 5 6 7 8 9\n4 5 6 7 8 9 1 2 3\n"));
    assert_eq!(
        written.split("\n\n").map(|part| part.lines().count()).collect::<Vec<_>>(),
        [9, 9, 1, 1, 1]
    );
    assert_eq!(folder.run("-s sudoku.txt").code, Some(2));
    assert_eq!(folder.read("sudoku.txt"), written);
}

#[test]
fn grids_on_standard_input_give_grids() {
    let folder = Folder::new();
    let boards = folder.run("generate 3 --seed 1").out;
    let done = run(&mut folder.command("solve -"), boards.replace('4', "0"));
    assert_eq!((done.code, done.out), (Some(0), boards));
}

#[test]
fn threads_and_vectors_change_nothing() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut thinned = |board: Grid| -> String {
        board.to_string().chars().map(|c| if random.u8(..81) < 30 { c } else { '.' }).collect()
    };
    let puzzles: String =
        gridsmith::sudoku::boards(1).take(2500).map(|b| thinned(b) + "\n").collect();
    let folder = Folder::new();
    folder.write("in.txt", puzzles);
    let expected = folder.run("solve in.txt --format csv --threads 1").out;
    assert!(checked_statuses(&expected).contains(&"multiple"));
    for (threads, vectors) in [(2, "off"), (50, "on")] {
        let mut command = folder.command(&format!("solve in.txt --format csv --threads {threads}"));
        assert!(run(command.env("GRIDSMITH_SIMD", vectors), "").out == expected);
    }
}

#[test]
fn bad_requests_are_refused_with_the_reason() {
    let folder = folder_with_assorted();
    for (arguments, reason) in [
        ("solve missing.txt", "missing.txt"),
        ("-s missing.txt", "missing.txt"),
        ("solve in.txt --time-limit 0", "seconds above 0"),
        ("solve in.txt --time-limit -1", "seconds above 0"),
        ("solve in.txt --time-limit nan", "seconds above 0"),
        ("solve in.txt --method guess", "backtrack"),
    ] {
        let done = folder.run(arguments);
        assert_eq!((done.code, done.out.as_str()), (Some(2), ""), "{arguments}");
        assert!(done.err.contains(reason), "{arguments}: {}", done.err);
    }
}

/// CSV results for the first `count` puzzles of a public set.
fn solve_set(name: &str, count: usize, options: &str, vectors: &str) -> String {
    let set = std::fs::read_to_string(shared(&format!("data/{name}.txt"))).unwrap();
    let puzzles: String = set.split_inclusive('\n').take(count).collect();
    let folder = Folder::new();
    let mut command = folder.command(&format!("solve - --format csv {options}"));
    let csv = run(command.env("GRIDSMITH_SIMD", vectors), &puzzles).out;
    assert_eq!(csv.lines().count(), puzzles.lines().count() + 1);
    csv
}

#[test]
#[ignore = "needs the public sets"]
fn shared_sets_get_the_right_status_on_both_kernels() {
    for (name, count, expected) in [
        ("easy", 25_000, "unique"),
        ("minimal", 5_000, "unique"),
        ("17-clue", 5_000, "unique"),
        ("top1465", 1_465, "unique"),
        ("hardest", 300, "unique"),
        ("several-solutions", 3_000, "multiple"),
    ] {
        let csv = solve_set(name, count, "", "on");
        assert!(checked_statuses(&csv).iter().all(|&status| status == expected), "{name}");
        assert!(solve_set(name, count, "", "off") == csv, "{name}");
    }
}

#[test]
#[ignore = "needs the public sets"]
fn shared_sets_get_the_same_results_from_the_classic_methods() {
    for (method, name, count) in [
        ("propagate", "top1465", 1_465),
        ("cover", "top1465", 1_465),
        ("backtrack", "easy", 1_000),
        ("backtrack", "minimal", 30),
    ] {
        let options = format!("--method {method} --time-limit 600");
        assert!(solve_set(name, count, &options, "on") == solve_set(name, count, "", "on"));
    }
    let annealed = solve_set("easy", 100, "--method anneal --seed 1", "on");
    assert_eq!(checked_statuses(&annealed), ["solved"; 100]);
}
