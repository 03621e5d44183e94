use super::*;
use crate::draw::{Point, Shape, Weight};
use crate::sudoku::Grid;
use crate::sudoku::logic::tests::Example;
use crate::sudoku::logic::{self, Technique};
use crate::sudoku::solve::prove;

const CHAIN: &str =
    "......3.2...7...9...2..1.....3..957.7....8.....517..6.3..91.8...845....1.5...3...";
const CASES: &str =
    "..451.8..97...8.3........4.5...6.7.........9..93..41..8...5.4.2....7.6...2.......";
const CLASH: &str =
    "......2.78.7..3....5.....4....3.......6.5...87...4..5659.2...13........92...9.8..";

/// The first step of a technique on a puzzle's path.
struct Shown {
    puzzle: Puzzle,
    position: Position,
    step: Step,
}

impl Shown {
    fn new(puzzle: &str, technique: Technique) -> Self {
        let (puzzle, control): (Puzzle, _) =
            (puzzle.parse::<Grid>().unwrap().into(), Default::default());
        let solution = prove(&puzzle, &control).unwrap().unique().unwrap();
        let mut position = Position::new(&puzzle);
        loop {
            let step = logic::next_step(&position, &solution, &control).unwrap();
            if step.technique == technique {
                return Self { puzzle, position, step };
            }
            step.apply_to(&mut position);
        }
    }

    fn whole(&self) -> Figure {
        Figure::of_step(&self.puzzle, &self.position, &self.step)
    }

    fn at(&self, index: usize) -> Figure {
        Figure::of_statement(&self.puzzle, &self.position, &self.step, index)
    }
}

/// The pieces of the arrows' shafts.
fn shafts(figure: &Figure) -> Vec<(Vec<Point>, Weight)> {
    let pieces = figure.scene().shapes.into_iter().filter_map(|shape| match shape {
        Shape::Path { points, weight, .. } => Some((points, weight)),
        _ => None,
    });
    pieces.collect()
}

fn count_heads(figure: &Figure) -> usize {
    let is_head =
        |shape: &&Shape| matches!(shape, Shape::Fill { corners, .. } if corners.len() == 3);
    figure.scene().shapes.iter().filter(is_head).count()
}

#[test]
fn each_statement_of_a_chain_adds_an_arrow_that_stands_out() {
    let shown = Shown::new(CHAIN, Technique::AlternatingChain);
    let branch = shown.step.proof.branches().remove(0);
    let cell_of = |index: usize| shown.step.proof.statements[index].claim.candidates[0].cell;
    assert!(branch.clone().skip(1).any(|index| cell_of(index - 1) == cell_of(index)));
    assert_eq!(count_heads(&shown.whole()), branch.len() - 1);
    for index in branch.skip(1) {
        let figure = shown.at(index);
        assert_eq!(count_heads(&figure), index);
        let heavy = shafts(&figure).into_iter().filter(|(_, weight)| *weight == Weight::Heavy);
        let is_solid = heavy.count() == 1;
        assert_eq!(is_solid, shown.step.proof.statements[index].claim.holds, "at {index}");
    }
}

#[test]
fn no_arrow_crosses_a_digit() {
    use Technique::*;
    for (puzzle, technique) in
        [(CHAIN, AlternatingChain), (CASES, ForcingChains), (CLASH, DynamicChains)]
    {
        let figure = Shown::new(puzzle, technique).whole();
        let points: Vec<Point> = shafts(&figure).into_iter().flat_map(|(it, _)| it).collect();
        assert!(points.len() > 100);
        for shape in figure.scene().shapes {
            let Shape::Text { centre, size, .. } = shape else { continue };
            let is_on_it = |it: &&Point| {
                (it.x - centre.x).abs() < 0.3 * size && (it.y - centre.y).abs() < 0.36 * size
            };
            assert_eq!(points.iter().find(is_on_it), None, "{technique}");
        }
    }
}

#[test]
fn a_case_is_shown_without_the_others_and_the_result_only_at_the_end() {
    let shown = Shown::new(CASES, Technique::ForcingChains);
    let (branches, removed) = (shown.step.proof.branches(), Sign::Mark(Mark::Removed));
    for branch in &branches {
        assert_eq!(shown.at(branch.start).signs(), [Sign::Start, Sign::Mark(Mark::True)]);
        let whole_case = shown.at(branch.end - 1);
        assert_eq!(whole_case.diagram.marked().count(), branch.len());
        assert!(!whole_case.signs().contains(&removed));
    }
    assert!(shown.at(branches[2].end).signs().contains(&removed));
}

#[test]
fn a_contradiction_marks_the_candidate_that_is_both_true_and_false() {
    let shown = Shown::new(CLASH, Technique::DynamicChains);
    let last = shown.step.proof.branches()[0].end - 1;
    let has_both = |figure: Figure| figure.signs().contains(&Sign::Mark(Mark::Both));
    assert_eq!(
        [shown.at(last - 1), shown.at(last), shown.whole()].map(has_both),
        [false, true, true]
    );
}

#[test]
fn nine_cases_have_nine_colours() {
    let colours: Vec<Colour> = (0..9).map(branch_colour).collect();
    assert!((1..9).all(|case| !colours[..case].contains(&colours[case])));
}

#[test]
fn a_trap_s_extra_candidates_and_a_sum_s_arrows_have_their_own_signs() {
    let mut seen = [false; 2];
    for Example { puzzle, expected } in logic::tests::examples() {
        let is_trap = expected.starts_with("unique") || expected.starts_with("BUG");
        if is_trap || expected.contains("given the cages' sums") {
            let (position, step) = logic::tests::example_step(&puzzle, expected);
            let sign = if is_trap { Sign::Mark(Mark::OneOf) } else { Sign::Link(Force::Sum) };
            assert!(
                Figure::of_step(&puzzle, &position, &step).signs().contains(&sign),
                "{expected}"
            );
            seen[usize::from(is_trap)] = true;
        }
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn signs_differ_without_their_colours() {
    let outline = |sign: Sign| -> Vec<_> {
        let plain = |shape| match shape {
            Shape::Fill { corners, .. } => (true, corners),
            Shape::Outline { corners: points, .. } | Shape::Path { points, .. } => (false, points),
            Shape::Line { ends, .. } => (false, ends.into()),
            Shape::Text { .. } => unreachable!(),
        };
        sign.sample().shapes.into_iter().map(plain).collect()
    };
    let all: Vec<_> =
        Sign::all().filter(|&it| it != Sign::Mark(Mark::Pattern)).map(outline).collect();
    assert!((1..all.len()).all(|place| !all[..place].contains(&all[place])));
}
