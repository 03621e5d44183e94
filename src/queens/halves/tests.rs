use super::*;
use crate::queens::board::ones;
use crate::queens::{Problem, Square, oracle};
use crate::random::seeded;
use proptest::prelude::*;

impl ColumnSet {
    /// All that defines it. The four diagonals of a slice are bits 34 to 37, in the order of their
    /// places and then directions, whichever bits they have in a [`Half`].
    pub fn numbers(self) -> [u64; 5] {
        let places = [1, 2].map(|offset| Cut { size: MAX_SIZE }.near_centre(offset));
        let diagonals = places.map(|both| [both & both >> 1, both & both << 1]);
        let number = |half: Half| -> u64 {
            let bits = diagonals.as_flattened().iter().zip(34..);
            bits.map(|(diagonal, bit)| u64::from(half & diagonal != 0) << bit).sum()
        };
        let (mask, used) = self.slice.unwrap_or_default();
        [self.top.into(), self.bottom.into(), self.weight, number(mask), number(used)]
    }
}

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

fn wide_list(halves: &[Half]) -> List {
    let mut list = List::default();
    let [lows, highs] = list.room(halves.len(), true);
    for (at, &half) in halves.iter().enumerate() {
        (lows[at], highs[at]) = (half as u32, (half >> 32) as u32);
    }
    list.keep(halves.len());
    list
}

/// Halves with about a quarter of all bits.
fn halves() -> impl Strategy<Value = Vec<Half>> {
    // No block, exactly one, enough to be split, and enough for either side to be.
    prop_oneof![0..10usize, Just(256), 700..1_400usize, 2_100..2_500usize].prop_flat_map(|length| {
        proptest::collection::vec(any::<[Half; 2]>().prop_map(|[a, b]| a & b), length)
    })
}

/// Few enough to narrow at once, or too many.
fn live_diagonals() -> impl Strategy<Value = Half> {
    let most = any::<[Half; 2]>().prop_map(|[a, b]| a | b);
    prop_oneof![Just(0), any::<Half>(), most].prop_map(|live| live & cut::CROSSING)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_level_joins_as_trying_each_pair_does(
        a in halves(), b in halves(), live in live_diagonals(),
    ) {
        let fitting = |&top: &Half| {
            let barred = facing(top & live);
            b.iter().filter(|&&other| barred & other == 0).count()
        };
        let expected = a.iter().map(fitting).sum::<usize>() as u64;
        let (a, b) = (wide_list(&a), wide_list(&b));
        for level in crate::vectors::levels() {
            let (sides, control) = ([a.halves(), b.halves()], &Control::default());
            let joined = dispatch!(level, simd => Join::default().count(simd, sides, live, control));
            prop_assert_eq!(joined, Ok(expected), "{:?}", level);
        }
    }
}

/// The halves of 18 and 19 are narrowed while built, and those of 20 while joined. The counts are
/// those of version 0.1.0, which stored parts and checkpoints hold.
#[test]
fn a_column_set_counts_what_it_always_has() {
    for (size, number, expected) in
        [(18, 7_000, 59_088), (19, 100_000, 28_824), (20, 30_000, 1_034_404)]
    {
        let set = column_sets(size).nth(number).unwrap();
        let count = Joiner::default().count(&Strips::new(size), set, &Control::default());
        assert_eq!(count, Ok(expected), "{size}");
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
    let shelf = strips.shelf(None, control).unwrap();
    dispatch!(crate::vectors::level(), simd => builder.build(simd, shelf, columns, None, &mut built, control))
        .unwrap();
    let Halves { lows, highs } = built.halves();
    let half = |(&low, &high)| (Half::from(high) << 32 | Half::from(low)) & cut::CROSSING;
    let mut built: Vec<Half> = lows.iter().zip(highs.unwrap()).map(half).collect();
    built.sort_unstable();
    expected.sort_unstable();
    assert!(!built.is_empty() && built == expected);
}
