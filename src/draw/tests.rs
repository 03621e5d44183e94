use super::*;
use crate::sudoku::logic;
use crate::sudoku::model::{Cell, Digit, Geometry, Position, Puzzle, Rules, Variant, samples};

fn empty(rules: &Rules) -> Figure {
    let empty = Puzzle::empty(&Geometry::of(rules));
    Figure::new(&empty, &empty)
}

/// In hundredths of a cell.
fn lines(figure: &Figure, is_wanted: impl Fn(Pen, Colour) -> bool) -> Vec<[i32; 4]> {
    let ends = figure.scene().shapes.into_iter().filter_map(|shape| match shape {
        Shape::Line { ends: [a, b], pen, colour, .. } if is_wanted(pen, colour) => {
            Some([a.x, a.y, b.x, b.y].map(|length| (length * 100.0 + 0.01).round() as i32))
        }
        _ => None,
    });
    ends.collect()
}

/// Each piece of text, with a box round it as left, top, right and bottom.
fn texts(figure: &Figure) -> Vec<(String, [f32; 4])> {
    let boxed = figure.scene().shapes.into_iter().filter_map(|shape| match shape {
        Shape::Text { centre: Point { x, y }, text, size, .. } => {
            let (across, down) = (text.len() as f32 * size * 0.31, size * 0.37);
            Some((text, [x - across, y - down, x + across, y + down]))
        }
        _ => None,
    });
    boxed.collect()
}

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

#[test]
fn a_jigsaw_has_a_wall_wherever_two_regions_meet_and_a_prime_side_has_none() {
    let rules = samples::jigsaw();
    let walls = lines(&empty(&rules), |pen, _| pen == Pen::Capped);
    let length: i32 = walls.iter().map(|[x, y, right, down]| right - x + down - y).sum();
    let differ =
        |&(a, b): &(usize, usize)| rules.region_of(Cell::new(a)) != rules.region_of(Cell::new(b));
    let beside = (0..36).filter(|cell| cell % 6 < 5).map(|cell| (cell, cell + 1));
    let meetings = beside.chain((0..30).map(|cell| (cell, cell + 6))).filter(differ).count();
    assert_eq!(length, 100 * meetings as i32);
    assert!(lines(&empty(&samples::rules(7, &[])), |_, ink| ink == Colour::Frame).is_empty());
}

#[test]
fn every_variant_is_either_drawn_or_named() {
    let plain = empty(&samples::rules(9, &[])).scene();
    for variant in Variant::ALL.into_iter().take(5) {
        let rules = samples::rules(9, &[variant]);
        assert_ne!(empty(&rules).scene() != plain, unseen_rules(&rules).eq([variant]));
    }
}

#[test]
fn a_diagonal_is_a_line_and_other_houses_are_shaded() {
    let house = |cells: [usize; 4]| cells.map(Cell::new).to_vec();
    let with = |extra_houses| empty(&Rules { extra_houses, ..samples::rules(4, &[]) });
    let shaded = |figure: &Figure| {
        figure.scene().shapes.iter().filter(|shape| matches!(shape, Shape::Fill { .. })).count()
    };
    let one = with(vec![house([12, 9, 6, 3]), house([0, 1, 14, 15])]);
    assert_eq!(lines(&one, |_, colour| colour == Colour::Guide), [[400, 0, 0, 400]]);
    assert_eq!((shaded(&one), texts(&one).len()), (4, 0));
    assert_eq!(shaded(&empty(&samples::rules(9, &[Variant::Windoku]))), 36);

    let two = with(vec![house([0, 1, 14, 15]), house([1, 2, 13, 14])]);
    let letters: String = texts(&two).into_iter().map(|(letter, _)| letter).collect();
    assert_eq!(letters, "ababbbaa");
}

#[test]
fn a_cage_is_closed_but_for_its_sum() {
    let corner = |sum| {
        let cages = vec![samples::cage(&[4, 1, 0], sum)];
        lines(&empty(&Rules { cages, ..samples::rules(4, &[]) }), |pen, _| pen != Pen::Plain)
    };
    let mut expected = [
        [9, 9, 192, 9],
        [92, 92, 192, 92],
        [9, 192, 92, 192],
        [9, 9, 9, 192],
        [92, 92, 92, 192],
        [192, 9, 192, 92],
    ];
    assert_eq!(corner(None), expected);
    (expected[0][0], expected[3][1]) = (25, 32);
    assert_eq!(corner(Some(7)), expected);
}

#[test]
fn no_sum_digit_or_candidate_touches_another_or_leaves_its_cell() {
    for side in [4, 6, 9, 12, 16, 25] {
        let all: Vec<usize> = (0..side).collect();
        let sum = Some((side * (side + 1) / 2) as u16);
        let cages = (side <= 16).then(|| samples::cage(&all, sum)).into_iter().collect();
        let blank = Puzzle::empty(&Geometry::of(&Rules { cages, ..samples::rules(side, &[]) }));
        let mut filled = blank.clone();
        filled.set(Cell::new(0), Digit::new(side as u8));
        let pencilled = (1..=side).map(|count| {
            let mut figure = Figure::new(&blank, &blank);
            figure.pencil(Cell::new(0), blank.geometry().digits().skip(side - count).collect());
            figure
        });
        for figure in pencilled.chain([Figure::new(&filled, &filled)]) {
            let boxes: Vec<[f32; 4]> = texts(&figure).into_iter().map(|(_, edges)| edges).collect();
            assert!(boxes.as_flattened().iter().all(|edge| (0.0..1.0).contains(edge)));
            for (place, a) in boxes.iter().enumerate() {
                let is_apart =
                    |b: &[f32; 4]| a[2] < b[0] || b[2] < a[0] || a[3] < b[1] || b[3] < a[1];
                assert!(boxes[..place].iter().all(is_apart), "side {side}: {boxes:?}");
            }
        }
    }
}

#[test]
fn an_overview_keeps_only_the_candidates_that_a_step_names() {
    let geometry = Geometry::of(&samples::rules(6, &[]));
    let (puzzle, solution) = samples::minimal_puzzle(&geometry, 1);
    let step = logic::explain(&puzzle, &solution, &Default::default()).unwrap().remove(0);
    let figure = Figure::of_step(&puzzle, &Position::new(&puzzle), &step);
    let written = |scene: Scene| {
        scene.shapes.iter().filter(|shape| matches!(shape, Shape::Text { .. })).count()
    };
    let mut named = [step.placed.as_slice(), &step.removed, &step.pattern].concat();
    named.sort_by_key(|candidate| (candidate.cell, candidate.digit));
    named.dedup();
    assert_eq!(written(figure.overview()), puzzle.clues() + named.len());
    assert!(written(figure.scene()) > geometry.cell_count());
}

#[test]
fn a_cage_that_cannot_make_its_sum_is_marked() {
    let rules = Rules { cages: vec![samples::cage(&[0, 1], Some(3))], ..samples::rules(4, &[]) };
    let blank = Puzzle::empty(&Geometry::of(&rules));
    let marked = |number| {
        let mut board = blank.clone();
        board.set(Cell::new(1), Digit::new(number));
        lines(&Figure::new(&blank, &board), |_, colour| colour == Colour::Danger).len()
    };
    assert_eq!([2, 3].map(marked), [0, 4]);
}

#[test]
fn a_spotlight_outshines_a_shade_and_picks_out_pencil_marks() {
    let (mut board, digit) = (six_by_six(), Digit::from_index(2));
    board.set(Cell::new(0), Some(digit));
    let mut figure = Figure::new(&six_by_six(), &board);
    figure.pencil(Cell::new(35), board.geometry().all_digits());
    figure.shade(Cell::new(0));
    figure.shade(Cell::new(1));
    figure.spotlight(digit);
    let (mut paints, mut bold_texts) = (Vec::new(), Vec::new());
    for shape in figure.scene().shapes {
        match shape {
            Shape::Fill { paint, .. } => paints.push(paint),
            Shape::Text { text, bold: true, .. } => bold_texts.push(text),
            _ => {}
        }
    }
    let (wash, veil) = (Paint::Wash(Colour::Accent), Paint::Veil(Colour::Accent));
    assert_eq!((paints, bold_texts), (vec![wash, veil, wash], vec!["3".to_owned()]));
}
