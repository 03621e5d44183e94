use super::*;
use crate::sudoku::model::{Cage, Cell, Digit, Rules, samples};
use crate::sudoku::solve::prove;

fn review(puzzle: &Puzzle, symmetry: Symmetry) -> (Solutions, Advice) {
    let solutions = Solutions::of(puzzle, &Control::default()).unwrap();
    let advice = solutions.advice(puzzle, symmetry, &Control::default()).unwrap();
    (solutions, advice.unwrap())
}

fn verdict(puzzle: &Puzzle) -> Verdict {
    prove(puzzle, &Control::default()).unwrap().verdict
}

fn with(puzzle: &Puzzle, cell: Cell, digit: Option<Digit>) -> Puzzle {
    let mut changed = puzzle.clone();
    changed.set(cell, digit);
    changed
}

/// As far as matters here.
fn count(puzzle: &Puzzle) -> usize {
    let (mut searcher, control) = (Searcher::new(puzzle.geometry().rules()), Control::default());
    searcher
        .count(puzzle.numbers(), MOST_COUNTED as u64 + 1, Effort::new(&control))
        .unwrap()
        .unwrap() as usize
}

fn small_geometries() -> impl Iterator<Item = std::sync::Arc<Geometry>> {
    samples::geometries().into_iter().filter(|geometry| geometry.side() <= 6)
}

#[test]
fn the_empty_4x4_has_its_published_288_solutions_and_the_6x6_too_many() {
    let empty = |side| Puzzle::empty(&Geometry::of(&samples::rules(side, &[])));
    let solutions = Solutions::of(&empty(4), &Control::default()).unwrap();
    let distinct: std::collections::BTreeSet<_> =
        solutions.found.iter().map(Puzzle::numbers).collect();
    assert!(solutions.are_all && solutions.found.iter().all(Puzzle::is_solved));
    assert_eq!((solutions.found.len(), distinct.len()), (288, 288));

    let solutions = Solutions::of(&empty(6), &Control::default()).unwrap();
    assert!(!solutions.are_all && solutions.found.len() > MOST_COUNTED);
}

#[test]
fn no_clue_leaves_fewer_solutions_than_the_one_suggested() {
    let mut were_all = Vec::new();
    for geometry in small_geometries().take(2) {
        let (mut puzzle, _) = samples::minimal_puzzle(&geometry, 1);
        while count(&puzzle) <= MOST_COUNTED && puzzle.clues() > 0 {
            let (first, _) = puzzle.filled().next().unwrap();
            puzzle.set(first, None);
            let (solutions, Advice::Ambiguity(advice)) = review(&puzzle, Symmetry::None) else {
                panic!("a minimal puzzle needs every clue");
            };
            let counts_at = |cell| -> Vec<usize> {
                let counts = geometry.digits().map(|it| count(&with(&puzzle, cell, Some(it))));
                counts.filter(|&count| count > 0).collect()
            };
            let blanks = geometry.cells().filter(|&cell| puzzle.get(cell).is_none());
            let counts: Vec<_> = blanks.map(|cell| (cell, counts_at(cell))).collect();
            let open: Vec<Cell> =
                counts.iter().filter(|it| it.1.len() > 1).map(|it| it.0).collect();
            let fewest = counts.into_iter().flat_map(|it| it.1).min().unwrap();
            let clue = advice.clue.unwrap();
            assert_eq!((advice.cells, advice.leaves), (open, Some(fewest)));
            assert_eq!(count(&with(&puzzle, clue.cell, Some(clue.digit))), fewest);
            were_all.push(solutions.are_all);
        }
    }
    assert!(were_all.contains(&true) && were_all.contains(&false));
}

#[test]
fn a_mistyped_clue_is_among_the_repairs_and_every_repair_works() {
    let mut mistyped = 0;
    for geometry in small_geometries().chain([Geometry::classic().clone()]) {
        let (puzzle, _) = samples::minimal_puzzle(&geometry, 2);
        for (slip, digit) in puzzle.filled().take(4) {
            let wrong = Digit::from_index((digit.index() + 1) % geometry.side());
            let typed = with(&puzzle, slip, Some(wrong));
            let (_, Advice::Repairs(repairs)) = review(&typed, Symmetry::None) else { continue };
            mistyped += 1;
            assert!(repairs.iter().any(|it| it.cell() == slip && it.leaves_one_solution()));
            for (cell, _) in typed.filled() {
                let repair = repairs.iter().find(|repair| repair.cell() == cell);
                assert_eq!(repair.is_some(), verdict(&with(&typed, cell, None)).has_solution());
                if let Some(&Repair::Clue { better: Some(better), .. }) = repair {
                    assert_eq!(verdict(&with(&typed, cell, Some(better))), Verdict::Unique);
                }
            }
        }
    }
    assert!(mistyped >= 8);
}

#[test]
fn a_mistyped_sum_is_among_the_repairs() {
    let plain = samples::rules(4, &[]);
    let solution = samples::solution(&Geometry::of(&plain), 1);
    let labels: Vec<usize> = (0..16).map(|cell| if cell == 1 { 0 } else { cell }).collect();
    let mut cages = Cage::covering(&labels, solution.numbers());
    let right = cages[0].sum;
    cages[0].sum = Some(if right == Some(5) { 4 } else { 5 });
    let killer = Puzzle::empty(&Geometry::of(&Rules { cages, ..plain }));
    let (_, Advice::Repairs(repairs)) = review(&killer, Symmetry::None) else { panic!("solved") };
    assert_eq!(repairs, [Repair::Sum { cell: Cell::new(0), better: right }]);
}

#[test]
fn spare_clues_can_go_and_leave_none() {
    for geometry in small_geometries() {
        for symmetry in [Symmetry::None, Symmetry::HalfTurn] {
            let mut puzzle = samples::solution(&geometry, 3);
            let spare = |puzzle: &Puzzle| match review(puzzle, symmetry) {
                (_, Advice::Spare(spare)) => spare,
                _ => panic!("it must keep its one solution"),
            };
            let Spare { each, together } = spare(&puzzle);
            assert_eq!(each.len(), geometry.cell_count());
            together.iter().for_each(|&cell| puzzle.set(cell, None));
            assert!(
                together.iter().all(|&it| together.contains(&symmetry.image(geometry.side(), it)))
            );
            assert_eq!(spare(&puzzle).each, []);
        }
    }
}
