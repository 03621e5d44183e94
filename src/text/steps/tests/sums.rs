//! The arithmetic of a killer's steps.

use super::*;
use crate::sudoku::logic::{Claim, Origin, Sum};

/// Each blank has its name and its candidates.
type Blanks<'a> = &'a [(usize, &'a [u8])];

fn sum(origin: Origin, added: Blanks, subtracted: Blanks, total: i32) -> Sum {
    let all = added.iter().chain(subtracted);
    let candidates = all.flat_map(|&(at, own)| own.iter().map(move |&it| candidate(at, it)));
    let [added, subtracted] =
        [added, subtracted].map(|side| side.iter().map(|it| cell(it.0)).collect());
    Sum { origin, added, subtracted, total, candidates: candidates.collect() }
}

fn cage(blanks: Blanks, total: i32) -> Sum {
    sum(Origin::Cage { corner: cell(11), sum: total }, blanks, &[], total)
}

fn two_rows(added: Blanks, subtracted: Blanks, total: i32) -> Sum {
    let rows = [house(Row, 1), house(Row, 2)].into_iter().collect();
    sum(Origin::Houses(rows), added, subtracted, total)
}

#[track_caller]
fn assert_ends(sum: Sum, finding: Finding, removed: &[(usize, u8)], ends: [&str; 2]) {
    let removed = removed.iter().map(|&(at, lost)| candidate(at, lost)).collect();
    let step = step(Reason::Sum(sum, finding), None, removed);
    for (locale, end) in ["en", "zh"].into_iter().zip(ends) {
        let said = Teller::new(Language::of_locale(locale), Geometry::classic()).step(&step);
        assert!(said.ends_with(end), "{said}");
    }
}

#[test]
fn a_last_blank_in_chinese() {
    let check = |sum, expected: &str| assert_chinese(Reason::Sum(sum, Finding::LastCell), expected);
    check(cage(&[(11, &[5])], 5), "含 r1c1、和为 5 的虚线框只剩一个空格");
    let total = "第 1、2 行的总和应为 90，而虚线框和已填数字合计";
    check(two_rows(&[(21, &[5])], &[], 5), &format!("{total} 85，还缺 r2c1"));
    check(two_rows(&[], &[(31, &[5])], -5), &format!("{total} 95，多算了 r3c1"));
}

#[test]
fn a_bound_is_given_for_both_sides() {
    assert_ends(
        two_rows(&[(21, &[4, 5])], &[(34, &[1, 3]), (47, &[6, 7])], -5),
        Finding::Ways(Vec::new()),
        &[(34, 1)],
        [
            "make 95, with r3c4 and r4c7 to take off and r2c1 to add, which leaves r3c4 + r4c7 = r2c1 + 5; \
             if r3c4 is 1, then the left side is at most 8 and the right at least 9, so r3c4 cannot be 1",
            "合计 95，多算了 r3c4、r4c7，还缺 r2c1，即 r3c4 + r4c7 = r2c1 + 5；\
             如果 r3c4 是 1，则左边至多为 8，右边至少为 9，所以 r3c4 不能是 1",
        ],
    );
}

#[test]
fn bounds_share_a_clause_and_other_misfits_say_what_the_rest_would_need() {
    assert_ends(
        cage(&[(11, &[1, 2, 4, 5, 7]), (12, &[3, 5, 7])], 10),
        Finding::Ways(Vec::new()),
        &[(11, 1), (11, 2), (11, 4), (11, 5)],
        [
            "; if r1c1 is 1 or 2, then the sum is at most 9; if r1c1 is 4, then r1c2 = 6, which is not \
             among its candidates; if r1c1 is 5, then r1c2 = 5, which takes a forbidden repeat, \
             so r1c1 cannot be 1, 2, 4 or 5",
            "；如果 r1c1 是 1 或 2，则和至多为 9；如果 r1c1 是 4，则需要 r1c2 = 6，而它没有这个候选数；\
             如果 r1c1 是 5，则需要 r1c2 = 5，这会造成违规重复，所以 r1c1 不能是 1、2、4 或 5",
        ],
    );
}

#[test]
fn a_digit_that_every_way_uses_is_given_its_places() {
    assert_ends(
        cage(&[(11, &[1, 2, 9]), (12, &[4, 5, 8]), (13, &[4, 5, 9])], 18),
        Finding::Holds(digit(9)),
        &[(15, 9), (16, 9)],
        [
            "; with no 9, the sum is at most 15, so r1c1 or r1c3 is 9; that rules out the cells that see both, so r1c5 and r1c6 cannot be 9",
            "；如果不用 9，则和至多为 15，因此 r1c1 或 r1c3 是 9；受这两格共同影响的格子都被排除，所以 r1c5、r1c6 不能是 9",
        ],
    );
}

#[test]
fn a_statement_reckons_with_its_grounds() {
    let sum = cage(&[(11, &[3, 4]), (12, &[5, 7, 8]), (13, &[4, 7, 8])], 16);
    let ground = Claim::new([candidate(12, 8), candidate(13, 8)], false);
    let teller = Teller::new(Language::english(), Geometry::classic());
    assert_eq!(
        teller.by_sum(&sum, &Claim::new([candidate(11, 3)], false), &[&ground]),
        "the 16 cage at r1c1 needs r1c1 + r1c2 + r1c3 = 16; \
         if r1c1 is 3, then the sum is at most 15 without a forbidden repeat"
    );
}
