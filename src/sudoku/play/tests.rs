use super::*;
use crate::job::Control;
use crate::sudoku::logic::next_step;
use crate::sudoku::model::{
    Candidate, Cell, Digit, Digits, Geometry, RulesError, Variant, samples,
};

fn candidate(cell: usize, number: u8) -> Candidate {
    Candidate { cell: Cell::new(cell), digit: Digit::new(number).unwrap() }
}

fn numbers(marks: Digits) -> Vec<u8> {
    marks.iter().map(Digit::number).collect()
}

fn small(givens: &[u8]) -> Puzzle {
    let numbers = [givens, &vec![0; 16 - givens.len()]].concat();
    Puzzle::new(&Geometry::of(&samples::rules(4, &[])), &numbers)
}

#[test]
fn a_change_that_changes_nothing_is_no_step() {
    let mut history = History::new(1);
    history.change(|_| {});
    assert!(!history.can_undo());
    history.change(|it| *it = 2);
    history.change(|it| *it = 3);
    history.undo();
    history.undo();
    history.redo();
    assert_eq!((*history.now(), history.can_redo()), (2, true));
    history.change(|it| *it = 4);
    assert!(!history.can_redo());
}

#[test]
fn a_digit_clears_marks_and_taking_it_back_restores_them() {
    let (given, second, third) = (Cell::new(0), Cell::new(1), Cell::new(2));
    let mut game = Game::new(&small(&[1]));
    game.erase(given);
    game.toggle_mark(candidate(1, 1));
    assert!(game.is_bare());

    game.toggle_mark(candidate(1, 3));
    game.fill_marks();
    assert_eq!([second, third].map(|cell| numbers(game.marks(cell))), [vec![3], vec![2, 3, 4]]);
    game.enter(second, Digit::new(3));
    assert_eq!([second, third].map(|cell| numbers(game.marks(cell))), [vec![], vec![2, 4]]);
    assert_eq!(game.remaining(Digit::from_index(2)), 3);
    game.erase(second);
    assert_eq!([second, third].map(|cell| numbers(game.marks(cell))), [vec![3], vec![2, 3, 4]]);
}

#[test]
fn wrong_digits_are_named_before_lost_marks() {
    let solution = small(&[1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]);
    let mut game = Game::new(&small(&[1]));
    game.fill_marks();
    game.toggle_mark(candidate(1, 2));
    game.enter(Cell::new(15), Digit::new(4));
    let mistakes = game.mistakes(&solution);
    assert_eq!(
        mistakes,
        [Mistake::WrongDigit(candidate(15, 4)), Mistake::LostMark(candidate(1, 2))]
    );
    mistakes.into_iter().for_each(|mistake| game.mend(mistake));
    assert_eq!(game.mistakes(&solution), []);
}

#[test]
fn hints_alone_win_any_game_and_none_comes_twice() {
    let geometries = samples::geometries().into_iter().filter(|it| it.side() <= 6);
    let mut removals = 0;
    for geometry in geometries.chain([Geometry::classic().clone()]) {
        for seed in 1..=6 {
            let (puzzle, solution) = samples::minimal_puzzle(&geometry, seed);
            let (mut game, mut taken) = (Game::new(&puzzle), Vec::new());
            while !game.is_won() {
                let step = next_step(&game.position(), &solution, &Control::default()).unwrap();
                game.apply(&step);
                assert_eq!(game.mistakes(&solution), []);
                removals += step.removed.len();
                for settled in step.removed.iter().chain(&step.placed) {
                    assert!(!taken.contains(settled));
                    taken.push(*settled);
                }
            }
        }
    }
    assert!(removals > 0);
}

#[test]
fn regions_are_painted_through_states_that_make_no_sense() {
    let mut draft = Draft::new(&small(&[]));
    draft.set_genre(samples::genre(4, &[Variant::Jigsaw]));
    assert!(draft.is_bare());
    draft.paint_region(Cell::new(2), 0);
    assert_eq!([0, 1].map(|region| draft.region_size(region)), [5, 3]);
    assert!(matches!(draft.check(), Err(RulesError::RegionSize { cells: 5, .. })));
    draft.paint_region(Cell::new(5), 1);
    assert_eq!((draft.check(), draft.is_bare()), (Ok(()), false));
    draft.clear();
    assert!(draft.is_bare() && draft.rules().regions.is_some());
}

#[test]
fn a_cage_takes_cells_from_another() {
    let mut draft = Draft::new(&small(&[]));
    let [a, b, c, d] = [0, 1, 2, 3].map(Cell::new);
    draft.spread_cage(b, a);
    draft.set_sum(a, Some(3));
    draft.set_sum(c, Some(4));
    draft.spread_cage(d, c);
    draft.spread_cage(c, b);
    assert_eq!(
        draft.rules().cages,
        [samples::cage(&[0], Some(3)), samples::cage(&[1, 2, 3], None)]
    );
    draft.remove_cage(d);
    assert_eq!(draft.rules().cages.len(), 1);
    draft.set_genre(samples::genre(4, &[]));
    assert!(draft.is_bare());
}

#[test]
fn a_pattern_is_the_clues_and_the_cells_chosen() {
    let mut draft = Draft::new(&small(&[1, 2]));
    draft.put_in_pattern(Cell::new(5), true);
    draft.put_in_pattern(Cell::new(1), true);
    draft.put_in_pattern(Cell::new(0), false);
    assert_eq!(draft.pattern(), [1, 5].map(Cell::new));
    assert_eq!(draft.puzzle(), &small(&[0, 2]));
}
