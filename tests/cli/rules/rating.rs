//! `rate` and `explain`.

use super::*;

#[test]
fn every_rule_is_rated_and_explained_alike() {
    for [rule, puzzle, solution] in VARIANTS {
        let rated = output(&format!("rate - --rules {rule}"), puzzle);
        let row: Vec<_> = rated.lines().nth(1).unwrap().split(',').collect();
        let ["1", cells, rating, level, technique] = row[..] else { panic!("{rated}") };
        assert_eq!(output("solve -", cells), format!("# rules: {rule}\n{solution}\n"));

        let explained = output(&format!("explain - --rules {rule}"), puzzle);
        let heading = format!("# puzzle 1 (line 1): {level}, rated {rating} for {technique}");
        let start = format!("{heading}\n# rules: {rule}\n{puzzle}\n  1. ");
        assert!(explained.starts_with(&start), "{explained}");
        assert!(explained.ends_with(&format!("\n{solution}\n")), "{explained}");
    }
}

#[test]
fn a_rated_jigsaw_or_killer_keeps_its_shapes() {
    let rated = output("rate -", shaped());
    assert!(rated.lines().count() == 3 && !rated.contains("not rated"), "{rated}");
    assert_eq!(output("solve -", rated), output("solve -", shaped()));
    let explained = output("explain -", killer().to_string());
    assert!(explained.contains("cage") && explained.ends_with(&format!("{KILLER_SOLUTION}\n")));
}

#[test]
fn a_large_board_is_explained_in_its_own_symbols() {
    let [puzzle, solution] = shifted(25, "ABCDEFGHIJKLMNOPQRSTUVWXY");
    let explained = output("explain -", &puzzle);
    let lines: Vec<_> = explained.lines().collect();
    assert_eq!((lines.len(), lines[1], lines[27]), (28, &*puzzle, &*solution));
    let first_cell = lines.iter().find(|line| line.contains("r1c1 ") || line.ends_with("r1c1"));
    assert!(first_cell.unwrap().split([' ', ',']).any(|word| word == "A"), "{explained}");
    assert!(output("rate -", &puzzle).contains(&format!("\n1,{puzzle},")));
}
