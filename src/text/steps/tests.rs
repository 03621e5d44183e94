mod sums;

use super::*;
use crate::sudoku::logic::{self, Escape, Leftovers, Sequel, Technique, Trap};
use crate::sudoku::model::{Candidate, HouseKind, Variant, samples};
use HouseKind::{Box, Column, Extra, Row};
use std::collections::BTreeSet;

/// `47` is r4c7.
fn cell(name: usize) -> Cell {
    Geometry::classic().cell(name / 10 - 1, name % 10 - 1)
}

fn cells(names: &[usize]) -> Vec<Cell> {
    names.iter().map(|&name| cell(name)).collect()
}

fn digit(number: u8) -> Digit {
    Digit::new(number).unwrap()
}

fn digits(numbers: &[u8]) -> Digits {
    numbers.iter().map(|&number| digit(number)).collect()
}

fn candidate(name: usize, number: u8) -> Candidate {
    Candidate { cell: cell(name), digit: digit(number) }
}

fn house(kind: HouseKind, number: usize) -> House {
    Geometry::classic().house(kind, number - 1)
}

fn step(reason: Reason, placed: Option<Candidate>, removed: Vec<Candidate>) -> Step {
    let technique = Technique::FullHouse;
    let (pattern, houses, cells, proof) = Default::default();
    let rating = technique.rating();
    Step { technique, rating, reason, placed, removed, pattern, houses, cells, proof }
}

/// English sentences of each kind are in `tests/fixtures/techniques.tsv`.
#[track_caller]
fn assert_chinese(reason: Reason, expected: &str) {
    let step = step(reason, Some(candidate(47, 5)), Vec::new());
    let said = Teller::new(Language::of_locale("zh"), Geometry::classic()).step(&step);
    assert_eq!(said, format!("{expected}，所以 r4c7 是 5"));
}

#[test]
fn singles_and_locks_in_chinese() {
    let (house, within, other) = (house(Box, 3), house(Column, 9), house(Box, 6));
    let digit = digit(5);
    assert_chinese(Reason::LastCell { house }, "第 3 宫只剩一个空格");
    assert_chinese(Reason::OnlyPlace { house: within, digit }, "5 在第 9 列只有一个位置");
    assert_chinese(Reason::OnlyDigit { cell: cell(47) }, "r4c7 只剩一个可填的数字");
    let locked = |leaves| Reason::Locked { digit, house, within, leaves };
    assert_chinese(locked(None), "第 3 宫的 5 必定在第 9 列");
    assert_chinese(locked(Some(other)), "第 3 宫的 5 必定在第 9 列，于是它在第 6 宫只剩一个位置");
}

#[test]
fn patterns_in_chinese() {
    let (row, pair) = (house(Row, 4), digits(&[1, 2]));
    let naked = Reason::NakedSet { house: row, cells: cells(&[41, 42]), digits: pair };
    assert_chinese(naked, "第 4 行中，r4c1、r4c2 只能填 1、2");
    let hidden =
        |leaves| Reason::HiddenSet { house: row, cells: cells(&[41, 42]), digits: pair, leaves };
    assert_chinese(hidden(None), "第 4 行中，1、2 只能填在 r4c1、r4c2");
    assert_chinese(
        hidden(Some(digit(5))),
        "第 4 行中，1、2 只能填在 r4c1、r4c2，于是 5 只剩一个位置",
    );

    let (lines, crossing) = (vec![row, house(Row, 8)], vec![house(Column, 3), house(Column, 6)]);
    let fish = Reason::Fish { digit: digit(3), lines, crossing };
    assert_chinese(fish, "第 4、8 行的 3 只能位于第 3、6 列");
    let wing = [(32, [3, 5]), (35, [5, 8]), (85, [3, 8])].map(|(at, two)| (cell(at), digits(&two)));
    assert_chinese(
        Reason::Wing { cells: wing.into(), digit: digit(8) },
        "r3c2（3/5）、r3c5（5/8）、r8c5（3/8）这 3 格中，3、5 各自最多只能填一格，因此 r3c5 或 r8c5 是 8",
    );
}

#[test]
fn a_wing_says_who_sees_its_digit() {
    let wing = [(21, [1, 5]), (27, [1, 2]), (47, [2, 5])].map(|(at, two)| (cell(at), digits(&two)));
    let step =
        step(Reason::Wing { cells: wing.into(), digit: digit(5) }, None, vec![candidate(41, 5)]);
    let said = |locale| Teller::new(Language::of_locale(locale), Geometry::classic()).step(&step);
    assert!(said("en").ends_with("so r2c1 or r4c7 is 5; r4c1 sees both, so r4c1 cannot be 5"));
    assert!(said("zh").ends_with("r2c1 或 r4c7 是 5；r4c1 受这两格共同影响，所以 r4c1 不能是 5"));
}

#[test]
fn uniqueness_in_chinese() {
    let reason = |sequel| Reason::Uniqueness {
        trap: Trap::Loop { cells: cells(&[71, 74, 91, 94]), digits: digits(&[4, 7]) },
        escape: Escape { extras: vec![candidate(71, 2), candidate(74, 3)], sequel },
    };
    let escape =
        "4、7 若能在 r7c1、r7c4、r9c1、r9c4 中互换，就会形成两个解，因此 r7c1 是 2 或 r7c4 是 3";
    let house = house(Row, 7);
    assert_chinese(reason(None), escape);
    assert_chinese(
        reason(Some(Sequel::NakedSet { house, partners: cells(&[79]), digits: digits(&[2, 3]) })),
        &format!("{escape}；无论是其中哪一格，它与 r7c9 都只能填 2、3，在第 7 行中占尽了这些数字"),
    );
    assert_chinese(
        reason(Some(Sequel::Locked { house, digit: digit(4) })),
        &format!("{escape}；这占去 r7c1、r7c4 中的一格，而第 7 行的 4 别无去处，必占另一格"),
    );
}

#[test]
fn trials_in_chinese() {
    let trial = Reason::Trial { cell: cell(47) };
    assert_chinese(trial, "没有可用的技巧，经试错可知 r4c7 只有一个数字能得到解");
    let shortcut = Reason::Shortcut { cell: cell(47) };
    assert_chinese(shortcut, "寻找技巧耗时过长，经试错可知 r4c7 只有一个数字能得到解");
}

#[test]
fn a_grave_names_every_kind_of_house() {
    let escape = Escape { extras: vec![candidate(11, 2)], sequel: None };
    let step = step(Reason::Uniqueness { trap: Trap::Grave, escape }, None, vec![candidate(11, 3)]);
    for (variants, english, chinese) in [
        (&[][..], "every row, column and box,", "的行、列、宫中"),
        (&[Variant::X], "every row, column, box and diagonal,", "的行、列、宫、对角线中"),
        (&[Variant::Windoku], "every row, column, box and window,", "的行、列、宫、窗口中"),
    ] {
        let geometry = Geometry::of(&samples::rules(9, variants));
        for (locale, expected) in [("en", english), ("zh", chinese)] {
            let said = Teller::new(Language::of_locale(locale), &geometry).step(&step);
            assert!(said.contains(expected), "{said}");
        }
    }
    let mut jigsaws =
        logic::tests::examples().filter(|it| it.puzzle.geometry().rules().regions.is_some());
    let kinds = Language::english().kinds_of_house(jigsaws.next().unwrap().puzzle.geometry());
    assert_eq!(kinds, "row, column and region");
}

#[test]
fn a_sentence_leaves_a_cell_its_small_letter() {
    let chinese = Language::of_locale("zh");
    assert_eq!(chinese.sentence("r2c2 只剩一个".into()), "r2c2 只剩一个。");
    assert_eq!(Language::english().sentence("row 2 is full".into()), "Row 2 is full.");
}

#[test]
fn leftovers_and_common_peers_in_chinese() {
    let [lines, regions] = [Row, Box].map(|kind| [house(kind, 1)].into_iter().collect());
    let (these, those, digit) = (cells(&[14]), cells(&[21]), digit(3));
    let lacking = Leftovers { lines, regions, these, those, digit, is_lacking: true };
    let level = Leftovers { is_lacking: false, ..lacking.clone() };
    let law = "第 1 行与第 1 宫所含数字相同，去掉重叠部分后，r1c4 与 r2c1 的数字也相同";
    assert_chinese(Reason::Leftovers(lacking), &format!("{law}，而前者还缺一个 3"));
    assert_chinese(Reason::Leftovers(level), &format!("{law}，而后者不能再填 3"));
    assert_chinese(
        Reason::SeenPlaces {
            digit,
            house: house(Row, 1),
            places: cells(&[11, 15]),
            seers: cells(&[23]),
        },
        "第 1 行的 3 必定在 r1c1 或 r1c5，而这些位置都不能与 r2c3 同数",
    );
}

#[test]
fn cells_that_lose_the_same_digits_share_a_clause() {
    let removed =
        [(11, 1), (11, 2), (12, 3), (13, 1), (13, 2)].map(|(at, lost)| candidate(at, lost));
    let step = step(Reason::Trial { cell: cell(11) }, None, removed.into());
    let said = |locale| Teller::new(Language::of_locale(locale), Geometry::classic()).step(&step);
    assert_eq!(
        said("en"),
        "no technique applies, but by trial and error only one digit in r1c1 leads to a solution, \
         so r1c1 and r1c3 cannot be 1 or 2; r1c2 cannot be 3"
    );
    assert!(said("zh").ends_with("，所以 r1c1、r1c3 不能是 1 或 2；r1c2 不能是 3"));
}

#[test]
fn cells_and_houses_are_named_by_their_own_geometry() {
    let geometry = Geometry::of(&samples::rules(12, &[Variant::X]));
    let placed = Candidate { cell: geometry.cell(11, 0), digit: digit(12) };
    let step = step(Reason::LastCell { house: geometry.house(Extra, 1) }, Some(placed), Vec::new());
    let said = |locale| Teller::new(Language::of_locale(locale), &geometry).step(&step);
    assert_eq!(said("en"), "the rising diagonal has one blank left, so r12c1 is 12");
    assert_eq!(said("zh"), "副对角线只剩一个空格，所以 r12c1 是 12");
}

#[test]
fn digits_can_be_written_as_the_board_has_them() {
    let geometry = Geometry::of(&samples::rules(16, &[]));
    let reason = Reason::NakedSet {
        house: geometry.house(Row, 0),
        cells: vec![geometry.cell(0, 9), geometry.cell(0, 10)],
        digits: digits(&[10, 15]),
    };
    let step = step(reason, None, vec![Candidate { cell: geometry.cell(0, 0), digit: digit(10) }]);
    let symbol = |digit: Digit| format!("{:X}", digit.number());
    assert_eq!(
        Teller::new(Language::english(), &geometry).with_symbols(&symbol).step(&step),
        "in row 1, r1c10 and r1c11 can hold only A and F, so r1c1 cannot be A"
    );
}

#[test]
fn every_statement_of_the_examples_is_put_into_words() {
    let mut said = BTreeSet::new();
    for (puzzle, step) in logic::tests::example_steps() {
        for language in Language::all() {
            let (teller, proof) = (Teller::new(language, puzzle.geometry()), &step.proof);
            said.extend([teller.step(&step), teller.proof(proof)]);
            said.extend(proof.statements.iter().map(|it| teller.justification(proof, it)));
        }
    }
    for expected in [
        "because r7c6 is 5, and a cell holds only one digit",
        "because either r3c1 is 1, or else the chain holds and r8c1 is 1",
        "because supposing that r5c9 is 3 made r6c7 both 1 and not 1",
        "because 5 and 8 could otherwise swap in r4c2, r4c5, r6c2 and r6c5 and give two solutions",
        "because r4c1 is 1 or 5; r4c6 is 1 or 5, and that uses up 1 and 5 in row 4",
        "because r4c1 or r5c3 is 4; r4c1 or r5c3 is 8, and that fills all of r4c1 and r5c3",
        "because the 5 cage at r8c2 needs r8c2 + r8c3 = 5; if r8c2 is 3, then r8c3 = 2, which is not among its candidates; \
         if r8c3 is 3, then r8c2 = 2, which is not among its candidates",
        "because supposing that r2c7 is not 1 led to the opposite, so the supposition is wrong",
        "理由：r7c6 是 5，而且一格只能填一个数字",
    ] {
        assert!(said.contains(expected), "{expected}");
    }
}
