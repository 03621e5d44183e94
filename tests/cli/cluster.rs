//! The job script that has logic of its own. `scripts/cluster/test.sh` tries all under Slurm.

use crate::reading::PUZZLE;
use crate::support::{Folder, Run};

fn solve_piece(folder: &Folder, piece: usize, pieces: usize) -> Run {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/cluster/solve.sh");
    let settings = format!("PATH=\"${{0%/*}}:$PATH\" SLURM_ARRAY_TASK_ID={piece}");
    folder.shell(&format!("{settings} bash '{script}' puzzles {pieces}"))
}

#[test]
fn a_piece_without_a_puzzle_has_no_solutions() {
    let folder = Folder::new();
    folder.write("puzzles", format!("# Week 1 {}\nTitle 2\n{PUZZLE}\n{PUZZLE}\n", "-".repeat(90)));
    let mut joined = String::new();
    for piece in 1..=8 {
        let solved = solve_piece(&folder, piece, 8);
        assert_eq!(solved.code, Some(0), "{piece}: {solved:?}");
        joined += &folder.read(&format!("solutions-{piece}.txt"));
    }
    assert_eq!((joined.lines().count(), joined), (2, folder.run("solve puzzles").out));
}

#[test]
fn a_file_without_a_puzzle_still_fails() {
    let folder = Folder::new();
    assert_ne!(solve_piece(&folder, 1, 2).code, Some(0));
    folder.write("puzzles", "Dear all\n");
    assert_ne!(solve_piece(&folder, 1, 2).code, Some(0));
    assert!(!folder.path("solutions-1.txt").exists());
}
