//! `check`.

use super::*;

/// What `check` finds in `boards`, as the solutions of `puzzles`.
fn against(boards: &str, puzzles: &str, options: &str) -> String {
    let folder = Folder::new();
    folder.write("boards", boards);
    folder.write("puzzles", puzzles);
    let run = folder.run(&format!("check boards --against puzzles {options}"));
    assert_eq!(run.code, Some(if run.out.contains("no faults") { 0 } else { 1 }), "{run:?}");
    run.out
}

#[test]
fn boards_of_every_side_are_valid_and_told_apart() {
    let boards: String =
        (4..=25).map(|side| shifted(side, USUAL_SYMBOLS)[1].clone() + "\n").collect();
    assert_eq!(output("check -", &boards), "22 boards, 22 valid and distinct, no faults\n");
    let twice = piped("check -", boards.repeat(2)).out;
    assert!(twice.starts_with("board 23 (line 23): repeats board 1\n"), "{twice}");
    assert!(twice.ends_with("44 boards, 22 valid and distinct, 22 faults: 22 repeated\n"));
}

#[test]
fn what_solve_writes_solves_its_puzzles_in_every_format() {
    let plain = VARIANTS.map(|[rule, puzzle, _]| format!("# rules: {rule}\n{puzzle}\n")).concat();
    let large = &shifted(16, "ABCDEFGHIJKLMNOP")[0];
    let puzzles =
        format!("{plain}# rules: box 3x2\n{}\n# rules: classic\n{large}\n{}", TALL[0], shaped());
    for format in ["grid", "line", "csv", "jsonl", "json"] {
        let boards = output(&format!("solve - --format {format}"), &puzzles);
        let found = against(&boards, &puzzles, "");
        assert_eq!(found, "9 boards, 9 valid and distinct, no faults\n", "{format}");
    }
    assert!(against(JIGSAW[1], JIGSAW[0], "--rules jigsaw").contains("no faults"));
    let objects = output("solve -", shaped());
    assert_eq!(output("check -", objects), "2 boards, 2 valid and distinct, no faults\n");
}

#[test]
fn a_fault_names_the_house_or_the_move_that_is_broken() {
    let (first, second) = ("1234341221434321", "1234341223414123");
    for (rule, board, fault) in [
        ("x", first, "row 1 column 1 and row 4 column 4, on the same diagonal"),
        ("windoku", second, "row 2 column 2 and row 3 column 3, in the same window"),
        (
            "disjoint",
            "1234342143122143",
            "row 1 column 1 and row 3 column 3, in the same disjoint group",
        ),
        ("anti-king", second, "row 2 column 1 and row 3 column 2, a king's move apart"),
        ("anti-knight", first, "row 1 column 1 and row 2 column 3, a knight's move apart"),
    ] {
        let run = piped(&format!("check - --rules {rule}"), board);
        assert!(run.code == Some(1) && run.out.contains(fault), "{rule}: {}", run.out);
    }
    assert!(piped("check -", TALL[1]).out.contains("in the same box"));
    assert!(output("check - --box 3x2", TALL[1]).contains("no faults"));
}

#[test]
fn a_board_is_judged_by_the_regions_cages_and_size_of_its_puzzle() {
    let found = against(&format!("{}\n2134431212433421\n", TALL[1]), &shaped(), "");
    let lines: Vec<_> = found.lines().collect();
    assert!(lines[0].ends_with("in the same region"), "{found}");
    let wrong_sum = "invalid: the cage at row 2 column 2 adds up to 8, not 9";
    assert_eq!(lines[1], format!("board 2 (line 2): {wrong_sum}"));

    let found = against(KILLER_SOLUTION, JIGSAW[0], "");
    assert!(found.contains("does not solve its puzzle: its side is 4, not 6"), "{found}");
}

#[test]
fn only_classic_puzzles_may_not_share_a_solution() {
    for (side, is_a_repeat) in [(4, false), (9, true)] {
        let [puzzles, boards] = shifted(side, USUAL_SYMBOLS).map(|line| (line + "\n").repeat(2));
        assert_eq!(against(&boards, &puzzles, "").contains("repeats"), is_a_repeat);
    }
}

#[test]
fn a_changed_given_is_named_in_the_symbols_of_the_boards() {
    let puzzle = &shifted(16, "ABCDEFGHIJKLMNOP")[0];
    let found = against(&shifted(16, "APCDEFGHIJKLMNOB")[1], puzzle, "");
    assert!(found.contains("row 1 column 2 is P, not B"), "{found}");
}
