//! Solving the public sets of other sizes and rules.

use crate::support::{Folder, run, shared};

/// The solution of each puzzle of a set, a line each. All must have this status.
fn solutions(name: &str, options: &str, status: &str, vectors: &str) -> String {
    let puzzles = std::fs::read_to_string(shared(&format!("variants/{name}.txt"))).unwrap();
    let folder = Folder::new();
    let mut command = folder.command(&format!("solve - --format csv {options}"));
    let csv = run(command.env("GRIDSMITH_SIMD", vectors), &puzzles).out;
    assert_eq!(csv.lines().count(), puzzles.lines().count() + 1, "{name}");
    let solution = |row: &str| {
        let fields: Vec<_> = row.split(',').collect();
        let place = fields.iter().position(|&field| field == status).expect(row);
        format!("{}\n", fields[place - 1])
    };
    csv.lines().skip(1).map(solution).collect()
}

#[test]
#[ignore = "needs the public sets"]
fn shared_ambiguous_boards_get_the_same_solutions_on_any_threads_and_vectors() {
    let solved = |threads: u32, vectors| {
        solutions("25x25-lloyd-45", &format!("--first --threads {threads}"), "solved", vectors)
    };
    assert!(solved(1, "on") == solved(3, "off"));
}
