use super::*;
use crate::sudoku::model::{Geometry, Rules, Variant, samples};

/// The drawing commands of each page, for an empty board under each of the rules.
fn pages(rules: &[Rules]) -> Vec<String> {
    let entry = |(number, rules)| {
        let board = Some(Puzzle::empty(&Geometry::of(rules)));
        Entry { number, puzzle: board.clone(), solution: board, level: Some(Level::Easy) }
    };
    let entries: Vec<Entry> = (1..).zip(rules).map(entry).collect();
    let file = document(&entries, PageSetup::default(), &Control::default()).unwrap();
    String::from_utf8_lossy(&file).split("\nstream\n").skip(1).map(String::from).collect()
}

#[test]
fn a_large_board_among_small_ones_gets_a_page_to_itself() {
    let pages = pages(&[9, 6, 25, 4, 9, 9, 9, 16, 16].map(|side| samples::rules(side, &[])));
    let counts = |name| {
        let on_each = pages.iter().map(|page| page.matches(name).count());
        on_each.filter(|&count| count > 0).collect::<Vec<_>>()
    };
    assert_eq!(counts("(Puzzle "), [2, 1, 4, 2]);
    assert_eq!(counts("(Answer "), [2, 2, 5]);
}

#[test]
fn cages_are_dashed_with_their_sums_and_no_other_line_is() {
    let cages = vec![samples::cage(&[0, 1, 2], Some(23))];
    for page in pages(&[Rules { cages, ..samples::rules(9, &[]) }]) {
        assert!(page.contains("(23) Tj"));
        let count = |ending| page.lines().filter(|line| line.ends_with(ending)).count();
        assert_eq!([" 0 d", "q", "Q"].map(count), [4; 3]);
    }
}

#[test]
fn rules_that_cannot_be_drawn_are_named() {
    let with = |variants| pages(&[samples::rules(9, variants)]);
    let knight = with(&[Variant::X, Variant::AntiKnight]);
    assert!(knight[0].contains("(Anti-knight. Cells a knight's move apart differ.)"));
    assert!(knight[1].contains("(Anti-knight)"));
    assert!(
        with(&[Variant::AntiKnight, Variant::AntiKing])[0].contains("(Anti-knight, Anti-king)")
    );
}
