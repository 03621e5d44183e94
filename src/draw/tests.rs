use super::*;
use crate::sudoku::model::{Digit, Geometry, Puzzle, samples};

fn six_by_six() -> Puzzle {
    Puzzle::empty(&Geometry::of(&samples::rules(6, &[])))
}

#[test]
fn thick_lines_follow_the_regions() {
    let empty = six_by_six();
    let shapes = Figure::new(&empty, &empty).scene().shapes;
    let thick = shapes.iter().filter_map(|shape| match shape {
        Shape::Line { ends: [a, b], weight: Weight::Thick, .. } => Some([a.x, a.y, b.x, b.y]),
        _ => None,
    });
    let expected = [[0.0, 2.0, 6.0, 2.0], [3.0, 0.0, 3.0, 6.0], [0.0, 4.0, 6.0, 4.0]];
    assert_eq!(thick.collect::<Vec<_>>(), expected);
}

#[test]
fn digits_stand_in_their_cells_and_show_what_they_are() {
    let mut givens = six_by_six();
    let geometry = givens.geometry().clone();
    givens.set(geometry.cell(0, 4), Digit::new(6));
    let mut board = givens.clone();
    for (row, column, number) in [(2, 0, 1), (5, 1, 3), (5, 2, 3)] {
        board.set(geometry.cell(row, column), Digit::new(number));
    }
    let shapes = Figure::new(&givens, &board).scene().shapes;
    let digits = shapes.iter().filter_map(|shape| match shape {
        Shape::Text { centre, text, bold, colour, .. } => {
            Some((centre.x, centre.y, text.as_str(), *bold, *colour))
        }
        _ => None,
    });
    let expected = [
        (4.5, 0.5, "6", true, Colour::Text),
        (0.5, 2.5, "1", false, Colour::Accent),
        (1.5, 5.5, "3", false, Colour::Danger),
        (2.5, 5.5, "3", false, Colour::Danger),
    ];
    assert_eq!(digits.collect::<Vec<_>>(), expected);
}
