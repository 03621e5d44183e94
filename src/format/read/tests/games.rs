//! Other programs' saved games, labelled solutions, and what else joins the puzzle before it.

use super::records::{both, found};
use super::*;
use crate::sudoku::model::{Cell, Digit};

/// The only puzzle's entries and marks in its first row.
#[track_caller]
fn first_row(text: &str) -> (String, Vec<String>) {
    let (batch, _) = read_all(text.as_bytes(), Wanted::Puzzles).unwrap();
    assert_eq!(batch.grids(), [grid(PUZZLE)], "{text}");
    let [(0, Detail::Game(game))] = &batch.details[..] else { panic!("no game in {text}") };
    let symbol = |digit: Digit| char::from(b'0' + digit.number());
    let cells = || (0..9).map(Cell::new);
    let entries = cells().map(|cell| game.entry(cell).map_or('.', symbol));
    let marks = cells().map(|cell| game.marks(cell).iter().map(symbol).collect());
    (entries.collect(), marks.collect())
}

fn framed(puzzle: &str, blank: &str) -> String {
    let frame = " *-----------*\n";
    let row = if blank == "." { " |###|###|###|" } else { "| # # # | # # # | # # # |" };
    Style { row, between_bands: " |---+---+---|\n", before: frame, after: frame, ..PLAIN }
        .write_rows(&rows(&grid(puzzle), row, blank).into_iter().map(Some).collect::<Vec<_>>())
}

#[test]
fn a_saved_game_is_its_givens_with_its_entries_and_marks() {
    let played = PUZZLE.replacen('.', "8", 1);
    let nine = |puzzle: &str| rows(&grid(puzzle), PACKED.row, ".").join("\n");
    let marks = format!(",59,,,,,,,\n{}", ",,,,,,,,\n".repeat(8));
    let sadman =
        format!("[Puzzle]\n{}\n[State]\n{}\n[PencilMarks]\n{marks}", nine(PUZZLE), nine(&played));
    let views = [framed(PUZZLE, "."), framed(&played, "."), framed(&played, "59")].join("\n");
    let open_sudoku = |version: u32, marks: &str, none: &str| {
        let cell = |(cell, digit): (usize, &u8)| match cell {
            0 => format!("8|{none}|1|"),
            1 => format!("0|{marks}|1|"),
            _ => format!("{digit}|{none}|{}|", u8::from(*digit == 0)),
        };
        let cells: String = grid(PUZZLE).0.iter().enumerate().map(cell).collect();
        format!("<opensudoku><game data=\"version: {version}&#10;{cells}\"/></opensudoku>")
    };
    for text in [
        sadman,
        views,
        open_sudoku(1, "5,9,", "-"),
        open_sudoku(3, "272", "0"),
        open_sudoku(4, "16|256", "0|0"),
    ] {
        let (entries, marks) = first_row(&text);
        assert_eq!(
            (entries.as_str(), &marks[..3]),
            ("8........", &["", "59", ""].map(String::from)[..])
        );
    }
}

#[test]
fn what_was_struck_out_leaves_the_other_candidates() {
    // The second cell may hold 5 or 8.
    let (entries, marks) = first_row(&format!("{}\nI006\nE01008\n", framed(PUZZLE, ".")));
    assert_eq!((entries.as_str(), marks[1].as_str()), ("6........", "5"));
    let (entries, marks) = first_row(&format!(":0100:5:{}:512::\n", PUZZLE.replace('7', "+7")));
    assert_eq!((entries.as_str(), marks[1].as_str()), (".........", "8"));
}

#[test]
fn framed_grids_of_other_puzzles_stay_apart() {
    assert_eq!(found([framed(PUZZLE, "."), framed(OTHER, ".")].join("\n")), both());
}

#[test]
fn a_labelled_solution_belongs_to_the_puzzle_before_it() {
    let board = example(board());
    for (label, style) in
        [("Solution:\n", PLAIN), ("# The answer to no. 4\n\n", PACKED), ("答案\n", STYLES[13])]
    {
        let pair =
            |puzzle| [style.write(&[grid(puzzle)]), label.into(), style.write(&[board])].concat();
        let text = [PUZZLE, OTHER, PUZZLE, OTHER].map(pair).concat();
        assert_eq!(found(&text), [both(), both()].concat(), "{text}");
        assert_eq!(read_all(text.as_bytes(), Wanted::Solutions).unwrap().0.grids(), [board; 4]);
        // With no puzzle before them, they are all there is.
        assert_eq!(read([label, &style.write(&[board])].concat().repeat(2)), [Ok(board); 2]);
    }
    assert_eq!(found(format!("{PUZZLE}\nSolved: {board}\n{OTHER}\n")), both());
    assert_eq!(found(format!("{PUZZLE}\nThe solution is unique.\n{OTHER}\n")), both());
    let unlabelled = summary(&format!("{PUZZLE}\n{board}\n{board}\n")).words(Language::english());
    assert_eq!(unlabelled, "read as one puzzle a line, 2 grids already complete");
}

#[test]
fn our_own_game_keeps_its_rules_and_is_refused_whole_when_damaged() {
    let game = include_str!("../../../../tests/fixtures/game-v1.ron");
    let (work, _) = crate::format::game::parse(game.as_bytes()).unwrap();
    let expected =
        (Rules::clone(work.puzzle().geometry().rules()), work.puzzle().numbers().to_vec());
    assert_eq!(read_any(game.replace('\n', "\r\n")), [Ok(expected.clone())]);
    assert_eq!(read_any(game.replace("GridsmithGame", "")), [Ok(expected)]);

    let unfinished = include_str!("../../../../tests/fixtures/draft-v1.ron");
    for (text, cause) in [(&game[..200], "damaged at line"), (unfinished, "has a size of 5")] {
        let Err(error) = read_all(text.as_bytes(), Wanted::Puzzles) else { panic!("read {text}") };
        assert!(error.words(Language::english()).contains(cause));
    }
}
