//! What holds for any file, tried on seeded random ones.

use super::strategies::*;
use super::*;
use crate::random::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// What can befall one row of a grid.
#[derive(Clone, Debug)]
enum Mishap {
    Lost,
    Doubled,
    Replaced,
    Slip(Slip),
}

fn mishap() -> impl Strategy<Value = Mishap> {
    prop_oneof![
        1 => Just(Mishap::Lost),
        1 => Just(Mishap::Doubled),
        1 => Just(Mishap::Replaced),
        2 => slip().prop_map(Mishap::Slip),
    ]
}

fn gapless_style() -> impl Strategy<Value = Style> {
    select(&[PLAIN, PACKED, SHEET][..]).prop_map(|style| Style { after: "", ..style })
}

#[track_caller]
fn assert_only_damaged(text: &str, grids: &[Grid], damaged: usize) {
    let found: Vec<_> = read(text).into_iter().map(Result::ok).collect();
    let expected = (0..grids.len()).map(|index| (index != damaged).then_some(grids[index]));
    assert_eq!(found, expected.collect::<Vec<_>>(), "\n{text}");
}

fn assert_slip_keeps_its_place(style: Style, grids: &[Grid], row: usize, slip: &Slip) {
    let mut rows: Vec<_> = grids.iter().flat_map(|grid| style.rows(grid)).collect();
    rows[row] = Some(slip.row(&grids[row / 9], row % 9, &style));
    assert_only_damaged(&style.write_rows(&rows), grids, row / 9);
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn every_style_reads_back(puzzles in puzzles(150), boards in vec(board(), 5)) {
        let grids = [puzzles, boards].concat();
        for style in STYLES {
            let text = style.write(&grids);
            prop_assert_eq!(read(&text), all_read(&grids), "{:?}", style);
            prop_assert_eq!(summary(&text).shifted, None);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_damaged_first_row_keeps_its_place_in_a_long_file_without_gaps(
        style in gapless_style(), grids in puzzles(250), damaged in 0..250usize, slip in slip(),
    ) {
        assert_slip_keeps_its_place(style, &grids, 9 * damaged, &slip);
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn damaging_one_grid_never_changes_another(
        style in style(),
        grids in puzzles(3),
        damaged in 0..3usize,
        row in 0..9usize,
        mishap in mishap(),
    ) {
        let grid = &grids[damaged];
        let mut rows = style.rows(grid);
        rows[row] = match mishap {
            Mishap::Lost => None,
            Mishap::Doubled => {
                // A spare row of blanks may rightly be read as spacing.
                prop_assume!(grid.0.chunks(9).all(|row| row != [0; 9]));
                rows[row].as_ref().map(|row| format!("{row}\n{}{row}", style.between_rows))
            }
            Mishap::Replaced => {
                prop_assume!(style.between_rows.is_empty());
                Some("to be filled in".into())
            }
            Mishap::Slip(slip) => Some(slip.row(grid, row, &style)),
        };
        let (before, after) = (style.write(&grids[..damaged]), style.write(&grids[damaged + 1..]));
        assert_only_damaged(&[before, style.write_rows(&rows), after].concat(), &grids, damaged);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_row_keeps_its_place_in_a_file_without_gaps(
        style in gapless_style(), grids in puzzles(4), row: Index, slip in slip(),
    ) {
        assert_slip_keeps_its_place(style, &grids, row.index(9 * grids.len()), &slip);
    }

    #[test]
    fn damaging_one_line_never_changes_another(
        heading in select(&["", "id,puzzle,solution\n"][..]),
        layout in 0..3,
        grids in puzzles(3),
        board in board(),
        damaged in 0..3usize,
        slip in slip(),
    ) {
        let mut text = String::from(heading);
        for (index, grid) in grids.iter().enumerate() {
            let mut cells: Vec<String> = grid.to_string().chars().map(String::from).collect();
            if index == damaged {
                cells = slip.cells(&grid.0, ".");
            }
            text += &match layout {
                0 => format!("{}\n", cells.concat()),
                1 => format!("{index},{},{board}\n", cells.concat().replace('.', "0")),
                _ => format!("{}\n", cells.join(" ")),
            };
        }
        assert_only_damaged(&text, &grids, damaged);
    }
}
