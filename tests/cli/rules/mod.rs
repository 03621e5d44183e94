//! `solve`, `check`, `rate` and `explain` on other sizes and under other rules.

mod checking;
mod rating;
mod solving;

use crate::support::{Folder, Run, run};
use serde_json::{Value, json};

/// A rule's name, a puzzle that has one solution only under it, and that solution.
const VARIANTS: [[&str; 3]; 5] = [
    ["x", "..5.......1...6......2..........4...", "135624642315426531513246361452254163"],
    [
        "windoku",
        ".........8...47...9......8..89...4..5.14..6.8.3.28...1....34...4......6...3...2.9",
        "365928174812547936947316582789651423521473698634289751296734815458192367173865249",
    ],
    ["disjoint", ".........316..6....5.4....1.5...5...", "613542524316436125152463361254245631"],
    ["anti-knight", ".1.3........6.......54..2...........", "412365563214634521125436256143341652"],
    ["anti-king", "1...3.3...........61.....4........2.", "125634364251453162612543246315531426"],
];

/// A puzzle and its solution, with boxes three high and two wide.
const TALL: [&str; 2] =
    ["6..1....2....4.31..1....32..4...4...", "635124152463246315413652321546564231"];

const JIGSAW: [&str; 2] = [
    "....15....2.514...............3....4 AAAABBACABBBCCCDDBCECDDDEEFFDFEEEFFF",
    "462315135426514263246531653142321654",
];

const KILLER_SOLUTION: &str = "1234432121433412";

/// It has no givens.
fn killer() -> Value {
    let cage = |cells: &str, sum: &str| json!({"cells": cells.split(' ').collect::<Vec<_>>(), "value": sum});
    json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4], "killercage": [
        cage("R1C1 R1C2 R2C1", "7"), cage("R1C3 R1C4", "7"), cage("R2C2 R2C3 R3C3", "9"),
        cage("R2C4 R3C4", "4"), cage("R3C1 R4C1", "5"), cage("R3C2 R4C2", "5"),
        cage("R4C3 R4C4", "3"),
    ]})
}

/// The jigsaw, and then the killer.
fn shaped() -> String {
    format!("{}\n{}\n", JIGSAW[0], killer())
}

const USUAL_SYMBOLS: &str = "123456789ABCDEFGHIJKLMNOP";

/// A puzzle and its solution, whose rows are shifts of the first. Each row lacks one cell.
fn shifted(side: usize, symbols: &str) -> [String; 2] {
    let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)).unwrap();
    let symbol = |cell: usize| {
        let (row, column) = (cell / side, cell % side);
        symbols.as_bytes()[(row % height * (side / height) + row / height + column) % side] as char
    };
    let given = |cell: usize| if cell % side == cell / side { '.' } else { symbol(cell) };
    [(0..side * side).map(given).collect(), (0..side * side).map(symbol).collect()]
}

/// Runs a command whose file is `-`.
fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(&mut Folder::new().command(arguments), input)
}

/// The output of a run that must go well.
#[track_caller]
fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = piped(arguments, input);
    assert_eq!(run.code, Some(0), "{arguments}: {run:?}");
    run.out
}
