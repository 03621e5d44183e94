use super::learning::Learner;
use super::*;
use crate::sudoku::model::{Cage, Geometry, Puzzle, Variant, assorted, samples};
use crate::sudoku::solve::oracle;
use crate::vectors::levels;
use std::time::Duration;

/// Part of a board under random rules. Every third has a wrong digit, or a wrong sum.
fn random_puzzle(seed: u64, largest_side: usize) -> Puzzle {
    let (board, mut random) = (assorted::board(seed, largest_side), Random::new(!seed));
    let (mut rules, mut numbers) =
        (Rules::clone(board.geometry().rules()), board.numbers().to_vec());
    let side = rules.side();
    let blank_share = 0.4 + random.fraction() * if side <= 5 { 0.6 } else { 0.35 };
    numbers.iter_mut().filter(|_| random.fraction() < blank_share).for_each(|number| *number = 0);
    if seed.is_multiple_of(3) {
        let can_rise = |cage: &&mut Cage| {
            cage.sum.is_some_and(|sum| usize::from(sum) < *cage.possible_sums(side).end())
        };
        match rules.cages.iter_mut().find(can_rise) {
            Some(cage) => cage.sum = cage.sum.map(|sum| sum + 1),
            None => numbers[0] = 1 + random.below(side) as u8,
        }
    }
    Puzzle::new(&Geometry::of(&rules), &numbers)
}

fn searcher_for(puzzle: &Puzzle) -> Searcher {
    Searcher::new(puzzle.geometry().rules())
}

fn assert_solves(numbers: &[u8], puzzle: &Puzzle) {
    assert!(Puzzle::new(puzzle.geometry(), numbers).solves(puzzle), "{numbers:?} for {puzzle:?}");
}

/// Easy puzzles never reach the later stages, so this gives one straight to each of them.
fn verdicts_of_later_stages(puzzle: &Puzzle) -> [Verdict; 2] {
    let (mut searcher, control) = (searcher_for(puzzle), Control::default());
    let (plan, question) = (Plan::new(&searcher.layout), Question::of(puzzle.numbers()));
    [true, false].map(|is_crowd| {
        let (mut found, mut effort) = (Found::default(), Effort::new(&control));
        found.start(2);
        dispatch!(searcher.level, simd => {
            if let Some(root) = searcher.masks.root(simd, &searcher.layout, &question) {
                let mut crowd = Crowd::new(simd, &plan);
                let mut learner = Learner::new(simd, &plan, root, None);
                // Short turns show that each goes on where it was.
                while if is_crowd {
                    crowd.search(simd, root, &mut found, effort.turn(3)).is_err()
                } else {
                    learner.search(simd, &mut found, effort.turn(3)).is_err()
                } {}
            }
        });
        found.first().inspect(|solution| assert_solves(solution, puzzle));
        Verdict::after_search(found.count as u8, 2)
    })
}

/// Cages round a completed board, with no givens.
fn killer(side: usize, largest_cage: usize, seed: u64) -> Puzzle {
    let mut rules = samples::rules(side, &[]);
    let board = samples::solution(&Geometry::of(&rules), seed);
    rules.cages = assorted::cages(&board, largest_cage, &mut Random::new(seed));
    Puzzle::empty(&Geometry::of(&rules))
}

/// Thirteen digits have twelve cells left in the last row, which no clause can say briefly.
fn pigeonholes() -> (Rules, Vec<u8>) {
    let mut givens = vec![0; 625];
    for row in 0..13 {
        for column in 0..13 {
            givens[row * 25 + column] = ((row + column) % 13 + 1) as u8;
        }
    }
    let boxes = crate::sudoku::model::Boxes { height: 1, width: 25 };
    (Rules { boxes, ..samples::rules(25, &[]) }, givens)
}

#[test]
fn every_stage_agrees_with_the_oracle_under_random_rules() {
    let control = Control::default();
    let mut met = Vec::new();
    for seed in 0..600 {
        let puzzle = random_puzzle(seed, if seed % 8 == 0 { 9 } else { 6 });
        let expected = oracle::verdict(&puzzle, true);
        assert_eq!(verdicts_of_later_stages(&puzzle), [expected; 2], "seed {seed}");
        let mut searcher = searcher_for(&puzzle);
        assert_eq!(searcher.prove(puzzle.numbers(), Effort::new(&control)), Ok(expected), "{seed}");
        if expected.has_solution() {
            assert_solves(searcher.solution(), &puzzle);
        }
        met.push(expected);
    }
    for verdict in [Verdict::None, Verdict::Unique, Verdict::Multiple] {
        assert!(met.iter().filter(|&&it| it == verdict).count() > 50);
    }
}

#[test]
fn every_stage_agrees_with_the_lane_kernel_on_classic_puzzles() {
    let control = Control::default();
    for grid in oracle::assorted_puzzles(7, 400, 20) {
        let expected = crate::sudoku::solve::prove(&grid.into(), &control).unwrap().verdict;
        assert_eq!(
            Searcher::new(Rules::classic()).prove(&grid.0, Effort::new(&control)),
            Ok(expected)
        );
        assert_eq!(verdicts_of_later_stages(&grid.into()), [expected; 2], "{grid}");
    }
}

#[test]
fn the_later_stages_agree_on_killers_that_are_too_hard_for_the_oracle() {
    let sizes = [(9, 4), (9, 5), (8, 7), (12, 3), (16, 2)];
    for (seed, &(side, largest_cage)) in (0..40).zip(sizes.iter().cycle()) {
        let [crowd, learning] = verdicts_of_later_stages(&killer(side, largest_cage, seed));
        assert!(crowd == learning && crowd.has_solution(), "seed {seed}");
    }
}

#[test]
fn a_cage_with_too_many_sets_to_list_keeps_its_sum_and_its_digits_apart() {
    let cells = [0, 17, 34, 51, 68, 85, 102, 119];
    let cages = vec![samples::cage(&cells, Some(68))];
    let rules = Rules { cages, ..samples::rules(16, &[]) };
    let verdicts = verdicts_of_later_stages(&Puzzle::empty(&Geometry::of(&rules)));
    assert_eq!(verdicts, [Verdict::Multiple; 2]);
}

#[test]
fn the_solution_given_is_the_same_on_every_processor_and_after_any_other_puzzle() {
    let control = Control::default();
    let large = samples::puzzle(&Geometry::of(&samples::rules(16, &[])), 1, 0.6);
    let mut puzzles = vec![killer(9, 6, 1), killer(9, 6, 2), large];
    puzzles.extend((0..20).map(|seed| random_puzzle(seed, 9)));
    let mut reused: Vec<_> =
        levels().into_iter().map(|it| Searcher::at(it, Rules::classic())).collect();
    for puzzle in puzzles {
        let mut fresh = searcher_for(&puzzle);
        let verdict = fresh.find(puzzle.numbers(), Effort::new(&control)).unwrap();
        for searcher in reused.iter_mut().filter(|_| verdict.has_solution()) {
            searcher.set_rules(puzzle.geometry().rules());
            searcher.prove(puzzle.numbers(), Effort::new(&control)).unwrap();
            assert_eq!(searcher.solution(), fresh.solution(), "{:?}", searcher.level);
        }
    }
}

#[test]
fn counts_are_exact_up_to_their_limit() {
    let control = Control::default();
    let count = |rules: Rules, limit, dead_ends| {
        let effort = Effort::new(&control).within(dead_ends);
        Searcher::new(&rules).count(&[0; 16], limit, effort).unwrap()
    };
    let plain = || samples::rules(4, &[]);
    assert_eq!(count(plain(), 1000, 1000), Some(288));
    assert_eq!(count(plain(), 100, 1000), Some(100));
    assert_eq!(count(plain(), 1000, 100), None);
    assert_eq!(count(samples::rules(4, &[Variant::X]), 1000, 1000), Some(48));
    // Four of the twelve ways to start a row add up to 5.
    let caged = Rules { cages: vec![samples::cage(&[0, 1], Some(5))], ..plain() };
    assert_eq!(count(caged, 1000, 1000), Some(96));
}

#[test]
fn a_barred_digit_leaves_just_the_other_solutions() {
    let control = Control::default();
    for seed in 0..150 {
        let (mut puzzle, cell) = (random_puzzle(seed, 6), Cell::new(5));
        puzzle.set(cell, None);
        let (digit, effort) = (Digit::from_index(0), Effort::new(&control));
        let verdict = searcher_for(&puzzle).find_without(puzzle.numbers(), cell, digit, effort);
        let expected = puzzle.geometry().digits().skip(1).any(|other| {
            puzzle.set(cell, Some(other));
            oracle::verdict(&puzzle, false).has_solution()
        });
        assert_eq!(verdict.unwrap().has_solution(), expected, "seed {seed}");
    }
}

#[test]
fn empty_boards_are_filled_by_their_seed() {
    use Variant::*;
    let control = Control::default();
    for (side, variants) in
        [(9, &[Windoku, X][..]), (16, &[AntiKnight]), (16, &[Windoku]), (25, &[])]
    {
        let empty = Puzzle::empty(&Geometry::of(&samples::rules(side, variants)));
        let [one, again, other] = [1, 1, 2].map(|seed| {
            let mut searcher = searcher_for(&empty);
            searcher.fill(empty.numbers(), &mut Random::new(seed), Effort::new(&control)).unwrap();
            assert_solves(searcher.solution(), &empty);
            searcher.solution().to_vec()
        });
        assert!(one == again && one != other);
    }
}

#[test]
fn a_hopeless_search_ends_at_its_budget_its_time_or_a_cancel() {
    let (rules, givens) = pigeonholes();
    let (mut searcher, control) = (Searcher::new(&rules), Control::default());
    let effort = Effort::new(&control);
    // Enough for the clauses to be thinned out.
    assert_eq!(searcher.prove(&givens, effort.within(5000)), Ok(Verdict::Timeout));
    assert_eq!(searcher.prove(&givens, effort.lasting(Duration::ZERO)), Ok(Verdict::Timeout));
    control.cancel();
    assert_eq!(searcher.prove(&givens, effort), Err(Cancelled));
}
