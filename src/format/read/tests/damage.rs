//! A damaged puzzle is one result, which names the line and the cause.

use super::*;
use crate::text::{Language, Worded};

/// What is said about a file's only puzzle, once `spoil` has been at its rows.
#[track_caller]
fn said(style: Style, spoil: impl Fn(&mut Vec<String>)) -> String {
    let mut rows = rows(&grid(PUZZLE), style.row, style.blank);
    spoil(&mut rows);
    only_damage(&rows.join("\n"))
}

#[track_caller]
fn only_damage(text: &str) -> String {
    match read(text)[..] {
        [Err(damage)] => damage.words(Language::english()),
        ref other => panic!("{other:?} from\n{text}"),
    }
}

#[test]
fn a_damaged_grid_names_its_line_and_cause() {
    assert_eq!(said(PLAIN, |rows| rows[3].truncate(15)), "line 4 has 8 cells instead of 9");
    assert_eq!(said(PLAIN, |rows| rows[0].push_str(" 1")), "line 1 has 10 cells instead of 9");
    assert_eq!(said(PACKED, |rows| rows[8].push('1')), "line 9 has 10 cells instead of 9");
    assert_eq!(said(SHEET, |rows| rows[1].insert(0, ',')), "line 2 has 10 cells instead of 9");
    assert_eq!(said(PACKED, |rows| rows[0].replace_range(1..2, "o")), "line 1 has a stray 'o'");
    assert_eq!(said(SHEET, |rows| rows[0].insert_str(0, "unknown")), "line 1 has a stray 'u'");
    assert_eq!(said(SHEET, |rows| rows[4].insert(0, '\x1b')), "line 5 has a stray U+001B");
    assert_eq!(said(PLAIN, |rows| rows.truncate(8)), "the grid at line 1 has 8 rows instead of 9");
    assert_eq!(said(PLAIN, |rows| rows.truncate(1)), "the grid at line 1 has 1 row instead of 9");
    let ten = said(PLAIN, |rows| rows[3].replace_range(..1, "10"));
    assert_eq!(ten, "line 4 has 10 in a cell but the digits end at 9");
    let unset = said(PLAIN, |rows| rows[3].replace_range(2..3, "-858993460"));
    assert_eq!(unset, "line 4 is not written like the other rows");
    let doubled = said(PLAIN, |rows| rows.insert(2, rows[2].clone()));
    assert_eq!(doubled, "the grid at line 1 has 10 rows instead of 9");
    let overwritten = said(PLAIN, |rows| rows[4] = "to be filled in".into());
    assert_eq!(overwritten, "line 5 is not written like the other rows");
    let halves = [
        &rows(&grid(PUZZLE), PLAIN.row, "0")[..4],
        &[String::new()],
        &rows(&grid(OTHER), PLAIN.row, "0")[4..],
    ];
    let split = only_damage(&halves.concat().join("\n"));
    assert_eq!(split, "an empty line splits the grid before line 6");
}

#[test]
fn a_damaged_line_names_its_cause() {
    assert_eq!(only_damage(&PUZZLE[1..]), "line 1 has 80 cells instead of 81");
    assert_eq!(only_damage(&PUZZLE[..20]), "line 1 has 20 cells instead of 81");
    assert_eq!(only_damage(&format!("\n{PUZZLE}4")), "line 2 has 82 cells instead of 81");
    assert_eq!(only_damage(&PUZZLE.replace('.', "o")), "line 1 has a stray 'o'");
    assert_eq!(only_damage(&PUZZLE.replacen('5', "S", 1)), "line 1 has a stray 'S'");
}

#[test]
fn nothing_nearby_stands_in_for_what_is_lost() {
    let board = example(board());
    let (left, right) = PUZZLE.split_at(40);
    only_damage(&format!("7 {}", &PUZZLE[1..]));
    only_damage(&format!("{},{board}", &PUZZLE[1..]));
    only_damage(&format!("{left}/{},{board}", &right[1..]));
    only_damage(&format!("puzzle,solution\nlost,{board}"));
    let nested = rows(&grid(PUZZLE), "[#,#,#,#,#,#,#,#,#]", "0").join(",");
    only_damage(&format!("[{}]", nested.replacen(",0],[", "],[0,", 1)));
    said(PLAIN, |rows| rows[0] = "Seed 403918275".into());
    said(PLAIN, |rows| rows[0] = "2031-4-15".into());
    said(PLAIN, |rows| rows[0] = "Use 1 2 3 4 5 6 7 8 9".into());
    said(Style { blank: "O", ..PLAIN }, |_| ());
    only_damage("5 3 0");
    said(PLAIN, |rows| rows[0].replace_range(4..5, "45"));
    said(Style { row: "#,#,#,#,#,#,#,#,#,", blank: "0", ..PLAIN }, |rows| drop(rows[2].drain(..2)));
}

#[test]
fn a_grid_that_is_cut_short_is_not_made_up_from_the_next() {
    // Bands that look like the ends of grids get only the warning of the next test.
    for style in
        STYLES.iter().filter(|style| style.between_bands != style.after || style.after.is_empty())
    {
        for kept in 1..9 {
            let whole = style.write(&[grid(OTHER); 2]);
            let text =
                [&whole, &style.write_rows(&style.rows(&grid(PUZZLE))[..kept]), &*whole].concat();
            let found: Vec<_> = read(&text).into_iter().map(Result::ok).collect();
            let other = Some(grid(OTHER));
            assert_eq!(found, [other, other, None, other, other], "\n{text}");
        }
    }
}

#[test]
fn rows_without_gaps_that_do_not_divide_by_nine_get_a_warning() {
    let grids = example(puzzles(200));
    for count in [2, 200] {
        let whole = format!("1000000\n{}", Style { after: "", ..PLAIN }.write(&grids[..count]));
        assert_eq!((read(&whole), summary(&whole).shifted), (all_read(&grids[..count]), None));
        let short = &whole[..whole.len() - 18];
        let short = &short.replacen("1000000", "Title", 1);
        assert_eq!(read(short)[..count - 1], all_read(&grids[..count - 1]));
        assert!(read(short)[count - 1].is_err());
        assert_eq!(summary(short).shifted, Some(2));
    }
    let banded = Style { between_bands: "\n", ..PLAIN };
    let short = banded.write_rows(&banded.rows(&grids[0])[..6]);
    assert_eq!(summary(&(short + &banded.write(&grids[..2]))).shifted, Some(1));
}

#[test]
fn a_stray_escape_is_no_colour_code_and_takes_no_digit_with_it() {
    for row in ["\x1b5,,,,,,,4,", "\x1b[1m5\x1b[0m,\x01,,,,,,4,"] {
        assert!(said(SHEET, |rows| rows[4] = row.into()).starts_with("line 5 "), "{row:?}");
    }
}
