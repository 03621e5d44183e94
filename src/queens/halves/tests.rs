use super::*;
use crate::queens::board::ones;
use crate::queens::{Problem, Square, oracle};
use crate::random::seeded;
use proptest::prelude::*;

fn count(size: usize, level: Level, slice_by: Half) -> u64 {
    let (strips, mut joiner) = (Strips::new(size), Joiner::new(level));
    let slices = column_sets(size).flat_map(|set| set.sliced(slice_by));
    slices.map(|slice| joiner.count(&strips, slice, &Control::default()).unwrap()).sum()
}

#[test]
fn every_level_counts_as_the_oracle_does() {
    for size in MIN_SIZE..=10 {
        let expected = oracle::solutions(&Problem::plain(size)).len() as u64;
        for level in crate::vectors::levels() {
            for slice_by in [0, Cut { size }.near_centre(1)] {
                assert_eq!(count(size, level, slice_by), expected, "{size} {level:?}");
            }
        }
    }
}

#[test]
fn queens_attack_across_the_cut_exactly_when_their_bits_meet() {
    for size in MIN_SIZE..=MAX_SIZE {
        let cut = Cut { size };
        let squares = || (0..cut.rows()).flat_map(|row| (0..size).map(move |column| (row, column)));
        for (row, column) in squares() {
            let top = cut.diagonals(row, column) & cut::CROSSING;
            for (up, across) in squares().filter(|&(_, across)| across != column) {
                let attacks = Square::new(row, column).attacks(Square::new(size - 1 - up, across));
                assert_eq!(top & facing(cut.diagonals(up, across)) != 0, attacks);
            }
        }
    }
}

/// Halves of so many bytes, each with some diagonal and about a quarter of the others.
fn halves(bytes: usize) -> impl Strategy<Value = Vec<Half>> {
    let in_use = cut::CROSSING >> (64 - 8 * bytes);
    let half =
        (any::<[Half; 2]>(), 0..6).prop_map(move |([a, b], bit)| (a & b | 4u64 << bit) & in_use);
    // No block, exactly one, and enough to be split.
    prop_oneof![0..10usize, Just(256), 700..2_000usize]
        .prop_flat_map(move |length| proptest::collection::vec(half.clone(), length))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_level_joins_as_trying_each_pair_does(
        (bytes, a, b) in (5..=8usize).prop_flat_map(|n| (Just(n), halves(n), halves(n))),
    ) {
        let fitting = |&top: &Half| b.iter().filter(|&&other| facing(top) & other == 0).count();
        let expected = a.iter().map(fitting).sum::<usize>() as u64;
        for level in crate::vectors::levels() {
            let control = &Control::default();
            let joined =
                dispatch!(level, simd => Join::default().count(simd, bytes, [&a, &b], control));
            prop_assert_eq!(joined, Ok(expected), "{:?}", level);
        }
    }
}

/// Only large boards make their upper strips afresh, and have diagonals too far out to keep.
#[test]
fn the_halves_of_a_large_board_are_those_of_a_plain_search() {
    fn search(cut: Cut, queens: &mut Vec<Square>, columns: u32, found: &mut Vec<Half>) {
        if columns == 0 {
            let each =
                queens.iter().map(|queen| cut.diagonals(queen.row.into(), queen.column.into()));
            found.push(each.fold(0, |half, queen| half | queen) & cut::CROSSING);
        }
        for column in ones(columns) {
            let queen = Square::new(queens.len(), column);
            if queens.iter().all(|other| !other.attacks(queen)) {
                queens.push(queen);
                search(cut, queens, columns ^ 1 << column, found);
                queens.pop();
            }
        }
    }
    let (strips, columns) = (Strips::new(22), 0b10_0000_0000_0011_1111_1111);
    let (mut expected, mut built) = (Vec::new(), List::default());
    search(strips.cut, &mut Vec::new(), columns, &mut expected);
    let (mut builder, control) = (Builder::default(), &Control::default());
    dispatch!(crate::vectors::level(), simd => builder.build(simd, &strips, columns, None, &mut built, control))
        .unwrap();
    let mut built = built.halves().to_vec();
    built.sort_unstable();
    expected.sort_unstable();
    assert!(!built.is_empty() && built == expected);
}
