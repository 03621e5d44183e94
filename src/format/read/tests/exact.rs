//! The assignments' exact layouts.

use crate::format::read::{Departure, Departure::*, ExactLayout, LayoutWatch};
use std::io::{Cursor, Read};

/// The result must not depend on where the reads fall.
fn first(layout: ExactLayout, text: &str) -> Option<(u64, Departure)> {
    let [by_bytes, whole] = [1, 4096].map(|piece| {
        let watch = LayoutWatch::new(layout);
        let mut stream = watch.through(Box::new(Cursor::new(text.to_owned())));
        while stream.read(&mut vec![0; piece]).unwrap() > 0 {}
        watch.finish().map(|inexact| (inexact.line, inexact.departure))
    });
    assert_eq!(by_bytes, whole);
    whole
}

#[test]
fn a_grid_has_single_spaces_and_single_empty_lines() {
    let board = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 0\n";
    let two = format!("{board}\n{board}");
    for (text, expected) in [
        (two.clone(), None),
        (two.replace('\n', "\r\n"), None),
        (two.trim_end().into(), None),
        (format!("# rules: x\n{two}"), None),
        (format!("\u{feff}{two}"), Some((1, ByteOrderMark))),
        (format!("Boards\n{two}"), Some((1, NotAGridRow))),
        (format!("1\n{two}"), Some((1, NotAGridRow))),
        (format!("\n{two}"), Some((1, EmptyLine))),
        (format!("{two}\n"), Some((10, EmptyLine))),
        (format!("{board}\n\n{board}"), Some((6, EmptyLine))),
        (board.repeat(2), Some((5, NoEmptyLine))),
        (two.replace("1 2\n", "1 2 \n"), Some((2, SpaceAtEnd))),
        (two.replace("1 2\n", "1\n"), Some((2, RowLength { found: 3, side: 4 }))),
        (two.replace("2 1", "2  1"), Some((3, NotAGridRow))),
        (two.replace('0', "."), Some((4, NotAGridRow))),
        (two.replace(' ', ""), Some((1, NotAGridRow))),
        (two.replace('\n', "\r"), Some((1, NotAGridRow))),
    ] {
        assert_eq!(first(ExactLayout::Grid, &text), expected, "{text:?}");
    }
}

#[test]
fn a_queens_row_ends_in_a_space_and_the_sum_comes_last() {
    let good = "0 X \nX 0 \n\nsum=1\n";
    for (text, expected) in [
        (good.into(), None),
        (good.replace('\n', "\r\n").trim_end().into(), None),
        (good.replace(" \n", "\n"), Some((1, NoSpaceAtEnd))),
        (good.replace('X', "Q"), Some((1, NotAQueensRow))),
        (good.replace("\n\n", "\n"), Some((3, NoEmptyLine))),
        (good.replace('=', " = "), Some((4, NotASum))),
        (format!("{good}\n"), Some((5, AfterSum))),
    ] {
        assert_eq!(first(ExactLayout::Queens(2), &text), expected, "{text:?}");
    }
}
