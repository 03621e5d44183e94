//! The `check` command.

use crate::reading::PUZZLE;
use crate::support::{Folder, Run, run};

fn boards(folder: &Folder, count: usize) -> Vec<String> {
    let made = folder.run(&format!("generate {count} --seed 9 --format line"));
    made.out.lines().map(String::from).collect()
}

#[test]
fn good_boards_have_no_faults() {
    let folder = Folder::new();
    let checked = run(&mut folder.command("check -"), folder.run("generate 5000 --kind shift").out);
    assert_eq!(checked.out, "5,000 boards, 5,000 valid and distinct, no faults\n");
    assert_eq!(checked.code, Some(0));
    assert!(checked.err.contains("not checked: whether the boards solve any puzzles"));
}

#[test]
fn each_kind_of_fault_is_named_by_board_and_line() {
    let folder = Folder::new();
    let good = &boards(&folder, 1)[0];
    let (blank, short, fives) = (format!("..{}", &good[2..]), &good[1..], "5".repeat(81));
    let note = "# puzzle 6 (line 6): no solution";
    folder.write("boards", ["Title", good, &blank, &fives, good, short, note].join("\n"));
    let checked = folder.run("check boards");
    assert_eq!(checked.code, Some(1));
    assert_eq!(
        checked.out,
        "board 2 (line 3): incomplete: 2 blanks\n\
         board 3 (line 4): invalid: 5 is at both row 1 column 1 and row 1 column 2\n\
         board 4 (line 5): repeats board 1\n\
         board 5 (line 6): unreadable: line 6 has 80 cells instead of 81\n\
         board 6 (line 7): missing: no solution is given\n\
         6 boards, 1 valid and distinct, 5 faults: \
         1 unreadable, 1 missing, 1 incomplete, 1 invalid, 1 repeated\n"
    );
}

#[test]
fn all_repeats_are_counted_on_any_number_of_threads() {
    let folder = Folder::new();
    folder.write("boards", (boards(&folder, 3000).join("\n") + "\n").repeat(3));
    let checked = folder.run("check boards --threads 1").out;
    assert!(checked.starts_with("board 3001 (line 3001): repeats board 1\n"), "{checked}");
    let end =
        "and 5,980 more\n9,000 boards, 3,000 valid and distinct, 6,000 faults: 6,000 repeated\n";
    assert!(checked.ends_with(end), "{checked}");
    assert_eq!(folder.run("check boards --threads 5").out, checked);
}

#[test]
fn what_solve_writes_is_checked_against_its_puzzles() {
    let folder = Folder::new();
    let dug = format!("{}{}", ".".repeat(9), &boards(&folder, 1)[0][9..]);
    folder.write("puzzles", format!("{PUZZLE}\n11{}\n{dug}\n", &PUZZLE[2..]));
    for format in ["grid", "line", "csv"] {
        folder.run(&format!("solve puzzles --format {format} -o solved"));
        let Run { out: checked, err, .. } = folder.run("check solved --against puzzles");
        assert!(err.contains("puzzles read as") && !err.contains("not checked"), "{err}");
        assert!(checked.starts_with("board 2 "), "{checked}");
        assert!(checked.ends_with("3 boards, 2 valid and distinct, 1 fault: 1 missing\n"));
    }
}

#[test]
fn boards_and_puzzles_must_pair_up() {
    let folder = Folder::new();
    let all = boards(&folder, 2100);
    folder.write("all", all.join("\n"));
    folder.write("swapped", [&*all[0], &all[2], &all[1]].join("\n"));
    let few = folder.run("check swapped --against all").out;
    assert!(few.starts_with("board 2 (line 2): does not solve its puzzle: row "), "{few}");
    assert!(few.contains("puzzle 4 (line 4): there is no board for this puzzle\n"));
    assert!(few.ends_with("2,099 faults: 2 not solving the puzzle, 2,097 unpaired\n"), "{few}");
    let many = folder.run("check all --against swapped").out;
    assert!(many.contains("board 4 (line 4): there is no puzzle for this board\n"));
    assert!(many.ends_with("2,097 unpaired\n"), "{many}");
    assert_eq!(folder.run("check - --against -").code, Some(2));
}
