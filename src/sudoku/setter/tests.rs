use super::*;
use crate::sudoku::logic::Rating;
use crate::sudoku::model::Variant::*;
use crate::sudoku::model::{Geometry, samples};
use crate::sudoku::solve::prove;

/// The first puzzles of an order, each checked for all that was ordered.
fn checked(order: &Order, count: usize) -> Vec<Puzzle> {
    let (control, mut solver) = (Control::default(), Solver::default());
    let setter = Setter::new(order, &control).unwrap();
    let attempt = |number| setter.attempt(number..number + 1, &mut solver, &control).unwrap();
    let found: Vec<_> = (0..order.usual_patience()).flat_map(attempt).take(count).collect();
    assert_eq!(found.len(), count, "{order:?}");
    for (_, Made { puzzle, solution }) in &found {
        let (geometry, side) = (puzzle.geometry(), order.genre.side());
        assert_eq!(geometry.rules().genre(), order.genre);
        assert_eq!(prove(puzzle, &control).unwrap().unique().as_ref(), Some(solution));
        let level = logic::level(puzzle, &control).unwrap();
        assert!(order.level().is_none_or(|ordered| ordered == level), "{order:?} gave {level}");
        if order.is_finer_than_levels() {
            let (rating, technique) = logic::rate(puzzle, solution, &control).unwrap();
            let is_in = |(lowest, highest)| (lowest..=highest).contains(&rating);
            assert!(order.ratings.is_none_or(is_in), "{order:?} gave {rating}");
            assert!(order.technique.is_none_or(|it| it == technique), "{order:?}: {technique}");
        }
        let has_image = |(cell, _)| puzzle.get(order.symmetry.image(side, cell)).is_some();
        assert!(puzzle.filled().all(has_image));
        let clues = puzzle.clues() as u16;
        assert!(order.clues.is_none_or(|(fewest, most)| (fewest..=most).contains(&clues)));
    }
    found.into_iter().map(|(_, made)| made.puzzle).collect()
}

fn order(side: usize, variants: &[Variant], level: Option<Level>) -> Order {
    Order {
        genre: samples::genre(side, variants),
        levels: Vec::from_iter(level),
        seed: 3,
        ..Order::default()
    }
}

#[test]
fn every_rule_has_puzzles_of_every_level_and_symmetry() {
    for variant in Variant::ALL {
        for (level, symmetry) in Level::ALL.into_iter().zip(Symmetry::ALL) {
            checked(&order(9, &[variant], Some(level)), 2);
            checked(&Order { symmetry, ..order(9, &[variant], Some(level)) }, 1);
        }
    }
}

#[test]
fn other_sizes_have_puzzles_of_every_level() {
    for side in [6, 7, 12, 16] {
        for level in Level::ALL {
            checked(&order(side, &[], Some(level)), 1);
        }
    }
    checked(&order(4, &[], None), 20);
    checked(&order(25, &[], Some(Level::Medium)), 1);
    checked(&order(12, &[X, Jigsaw], None), 1);
}

#[test]
fn a_killer_has_no_givens_unless_they_are_ordered() {
    let levels = Level::ALL.map(|level| order(9, &[Killer], Some(level)));
    let sizes = [4, 6, 12].map(|side| order(side, &[Killer], None));
    for order in levels.iter().chain(&sizes).chain([&order(6, &[Jigsaw, Killer], None)]) {
        assert!(checked(order, 2).iter().all(|puzzle| puzzle.clues() == 0));
    }
    checked(&Order { clues: Some((5, 8)), ..order(9, &[Killer], None) }, 3);
}

#[test]
fn a_range_of_clues_may_be_past_what_a_byte_holds() {
    checked(&Order { clues: Some((400, 410)), ..order(25, &[], None) }, 1);
}

#[test]
fn with_no_level_a_small_puzzle_needs_every_clue() {
    for order in [order(6, &[Jigsaw], None), order(9, &[X], None)] {
        let puzzle = checked(&order, 1).remove(0);
        for (cell, _) in puzzle.filled() {
            let mut looser = puzzle.clone();
            looser.set(cell, None);
            assert_eq!(prove(&looser, &Control::default()).unwrap().unique(), None);
        }
    }
}

fn needing(technique: Technique, side: usize, variants: &[Variant]) -> Order {
    Order { technique: Some(technique), ..order(side, variants, None) }
}

fn rated(lowest: u8, highest: u8, side: usize, variants: &[Variant]) -> Order {
    Order { ratings: Some((Rating(lowest), Rating(highest))), ..order(side, variants, None) }
}

#[test]
fn a_technique_is_the_hardest_step_at_every_size_and_rule() {
    use Technique::*;
    for technique in [FullHouse, NakedSingle, XWing, UniqueRectangle, Bug, ForcingChains] {
        checked(&needing(technique, 9, &[]), 2);
    }
    checked(&needing(XyWing, 6, &[]), 1);
    checked(&needing(CommonPeers, 9, &[AntiKnight]), 1);
    checked(&needing(Leftovers, 9, &[Jigsaw]), 1);
    checked(&needing(CageClaiming, 9, &[Killer]), 1);
    checked(&needing(NakedPair, 12, &[X]), 1);
    checked(&needing(XWing, 16, &[]), 1);
}

#[test]
fn a_range_of_ratings_is_kept_at_every_size_and_rule() {
    for (lowest, highest) in [(15, 15), (17, 26), (40, 44), (60, 95)] {
        checked(&rated(lowest, highest, 9, &[]), 3);
        checked(&rated(lowest, highest, 9, &[Windoku]), 1);
    }
    checked(&rated(17, 26, 16, &[]), 1);
    checked(&rated(45, 66, 12, &[]), 1);
    checked(&rated(13, 13, 6, &[Killer]), 1);
    checked(&Order { levels: vec![Level::Medium], ..rated(20, 40, 9, &[]) }, 3);
}

#[test]
fn tuning_keeps_the_symmetry_and_the_number_of_clues() {
    let order = needing(Technique::XWing, 9, &[]);
    checked(&Order { symmetry: Symmetry::HalfTurn, clues: Some((30, 32)), ..order }, 3);
}

#[test]
fn a_pattern_is_filled_to_any_difficulty() {
    let model = checked(&Order { clues: Some((26, 26)), ..order(9, &[], None) }, 1).remove(0);
    let cells: Vec<_> = model.filled().map(|(cell, _)| cell).collect();
    let pattern = Some(Pattern::new(Geometry::classic(), &cells));
    let levels = Level::ALL.map(|level| order(9, &[], Some(level)));
    let others = [needing(Technique::XyWing, 9, &[]), rated(26, 28, 9, &[Jigsaw])];
    for order in levels.into_iter().chain(others) {
        for puzzle in checked(&Order { pattern: pattern.clone(), ..order }, 2) {
            assert!(puzzle.filled().map(|(cell, _)| cell).eq(cells.iter().copied()));
        }
    }
}

#[test]
fn levels_share_a_count_evenly_and_the_easiest_get_the_rest() {
    use Level::*;
    let order = Order { levels: vec![Expert, Easy, Hard, Easy], ..Order::default() };
    let shares = |count| -> Vec<_> {
        order.shares(count).into_iter().map(|(share, count)| (share.levels, count)).collect()
    };
    assert_eq!(shares(8), [(vec![Easy], 3), (vec![Hard], 3), (vec![Expert], 2)]);
    assert_eq!(shares(1), [(vec![Easy], 1)]);
}
