//! Four assignments, each with 60 made-up submissions and the row that each must get. Nothing
//! here uses Gridsmith. The window's tests grade the same folders.

use std::fs;
use std::path::Path;

pub const HEADING: &str = "file,verdict,boards,faults,first_fault\n";

/// A file's bytes, and its row after the name.
type Planted = (Vec<u8>, String);

fn fail(text: impl Into<Vec<u8>>, boards: usize, faults: usize, first: &str) -> Planted {
    (text.into(), format!("fail,{boards},{faults},{}", quoted(first)))
}

fn pass(text: impl Into<Vec<u8>>, boards: usize) -> Planted {
    (text.into(), format!("pass,{boards},0,"))
}

fn unreadable(bytes: &[u8], cause: &str) -> Planted {
    (bytes.into(), format!("unreadable,,,{}", quoted(cause)))
}

fn quoted(field: &str) -> String {
    if field.contains([',', ';']) { format!("\"{field}\"") } else { field.into() }
}

/// Every third file is a planted one, while they last. Returns the table of grades.
fn write(folder: &Path, mut planted: Vec<Planted>, good: Planted) -> String {
    planted.push(unreadable(b"", "it is empty"));
    planted.push(unreadable(
        b"PK\x03\x04\x14\0\0\0\0\0",
        "it is a compressed archive; unpack it first",
    ));
    let (mut planted, mut table) = (planted.into_iter(), HEADING.to_owned());
    for number in 1..=60 {
        let (bytes, row) =
            (number % 3 == 0).then(|| planted.next()).flatten().unwrap_or(good.clone());
        let own = format!("s{number:02}.txt");
        let name =
            if number > 57 { Path::new("tardy").join("week2").join(own) } else { own.into() };
        fs::create_dir_all(folder.join(&name).parent().unwrap()).unwrap();
        fs::write(folder.join(&name), bytes).unwrap();
        table += &format!("{},{row}\n", name.display());
    }
    assert!(planted.next().is_none());
    table
}

/// Valid boards with 5 at the top left. The first starts `512346789`, the second `523467891`.
fn board(turn: usize) -> String {
    let label = |place: usize| if place == 0 { b'5' } else { b"12346789"[(place - 1 + turn) % 8] };
    (0..81).map(|cell| char::from(label((cell / 9 * 3 + cell / 27 + cell % 9) % 9))).collect()
}

fn grids(boards: &[String]) -> String {
    let cell = |(place, digit)| format!("{digit}{}", if place % 9 == 8 { '\n' } else { ' ' });
    let grid = |board: &String| board.replace('.', "0").chars().enumerate().map(cell).collect();
    boards.iter().map(grid).collect::<Vec<String>>().join("\n")
}

fn relabelled(board: &str, one: char, other: char) -> String {
    let swap = |digit| {
        if digit == one {
            other
        } else if digit == other {
            one
        } else {
            digit
        }
    };
    board.chars().map(swap).collect()
}

/// For `--count 4 --corner 5 --strict`.
pub fn boards(folder: &Path) -> String {
    let all = [0, 1, 2, 3].map(board);
    let good = grids(&all);
    let with_second = |second: String| grids(&[board(0), second, board(2), board(3)]);
    let in_second =
        |second, fault| fail(with_second(second), 4, 1, &format!("board 2 (line 11): {fault}"));
    let inexact = |text, line, how| fail(text, 4, 1, &format!("line {line}: wrong layout: {how}"));
    let planted = vec![
        pass(good.replace('\n', "\r\n"), 4),
        pass(good.trim_end(), 4),
        in_second(
            board(1).replacen("523", "522", 1),
            "invalid: 2 is at both row 1 column 2 and row 1 column 3",
        ),
        in_second(board(1).replacen("523", "5..", 1), "incomplete: 2 blanks"),
        in_second(board(0), "repeats board 1"),
        in_second(relabelled(&board(1), '5', '9'), "wrong corner: the top left digit is 9, not 5"),
        fail(
            good.replacen("5 2 3 4 6 7 8 9 1", "5 2 3 4 6 7 8 9", 1),
            4,
            2,
            "board 2 (line 11): unreadable: line 11 has 8 cells instead of 9",
        ),
        fail(grids(&all[..3]), 3, 1, "wrong count: the file holds 3, not 4"),
        fail(
            format!("{good}\n{}", grids(&[board(4)])),
            5,
            1,
            "wrong count: the file holds 5, not 4",
        ),
        inexact(good.replace("9\n", "9 \n"), 1, "the row ends in a space"),
        inexact(good.replace("\n\n", "\n"), 10, "expected an empty line after the board"),
        inexact(good.clone() + "\n", 40, "an empty line does not belong here"),
        inexact(
            all.join("\n"),
            1,
            "expected a row of numbers with single spaces between them, and 0 for a blank",
        ),
    ];
    write(folder, planted, pass(good, 4))
}

/// The puzzles that [`answers`] are held against.
pub fn puzzles_set() -> String {
    grids(&[0, 1, 2].map(|turn| board(turn).replace(['8', '9'], ".")))
}

pub fn answers(folder: &Path) -> String {
    let all = [0, 1, 2].map(board);
    let changed = [board(0), relabelled(&board(1), '2', '3'), board(2)];
    let planted = vec![
        pass(all.join("\n"), 3),
        fail(
            grids(&changed),
            3,
            1,
            "board 2 (line 11): does not solve its puzzle: row 1 column 2 is 3, not 2",
        ),
        fail(grids(&all[..2]), 2, 1, "puzzle 3 (line 21): there is no board for this puzzle"),
        fail(
            grids(&[0, 1, 2, 3].map(board)),
            4,
            1,
            "board 4 (line 31): there is no puzzle for this board",
        ),
        fail(puzzles_set(), 3, 3, "board 1 (line 1): incomplete: 18 blanks"),
    ];
    write(folder, planted, pass(grids(&all), 3))
}

/// For `--puzzles --count 3 --holes 15-60 --level easy`.
pub fn puzzles(folder: &Path) -> String {
    const MEDIUM: &str =
        ".9.8.....58....76...1.42....5....82.4.......3.16....5....19.5...37....16.....6.8.";
    // One blank a box and the whole first row: each follows from the rest.
    let easy = |turn| ".".repeat(9) + &board(turn)[9..].replace('5', ".");
    let with_second = |second: String| [easy(0), second, easy(2)].join("\n");
    let in_second =
        |second, fault| fail(with_second(second), 3, 1, &format!("puzzle 2 (line 2): {fault}"));
    // The first row lacks only a 9, and that is taken in its column and its box.
    let stuck = format!(
        "51234678.{}9{}{}",
        ".".repeat(8),
        ".".repeat(9),
        &board(0)[27..].replace('9', ".")
    );
    let planted = vec![
        pass(grids(&[0, 1, 2].map(easy)), 3),
        in_second(board(1)[..36].to_owned() + &".".repeat(45), "has several solutions"),
        in_second(stuck, "has no solution"),
        in_second(
            format!("22{}", &easy(1)[2..]),
            "invalid: 2 is at both row 1 column 1 and row 1 column 2",
        ),
        in_second(easy(0), "repeats puzzle 1"),
        in_second(board(1).replace('5', "."), "wrong number of blanks: 9, not 15-60"),
        in_second(MEDIUM.into(), "wrong level: medium, not easy"),
        in_second(easy(1)[1..].into(), "unreadable: line 2 has 80 cells instead of 81"),
        fail(easy(0), 1, 1, "wrong count: the file holds 1, not 3"),
    ];
    write(folder, planted, pass(with_second(easy(1)), 3))
}

/// For `--queens 6 --strict`.
pub fn queens(folder: &Path) -> String {
    let row = |queen: u8| {
        (b'1'..=b'6').map(move |it| if it == queen { "X " } else { "0 " }).chain(["\n"])
    };
    let listing = |solutions: &[&str]| -> String {
        solutions
            .iter()
            .flat_map(|it| it.bytes().flat_map(row).chain(["\n"]))
            .chain(["sum=4\n"])
            .collect()
    };
    let [a, b, c, d] = ["246135", "362514", "415263", "531642"];
    let good = listing(&[a, b, c, d]);
    let planted = vec![
        pass(listing(&[d, c, b, a]).replace('\n', "\r\n"), 4),
        fail(
            listing(&[a, "362541", c, d]),
            4,
            2,
            "board 2 (line 8): invalid: the queens at row 3 column 2 and row 5 column 4 attack each other",
        ),
        fail(listing(&[a, "36251-", c, d]), 4, 2, "board 2 (line 8): incomplete: 5 of 6 queens"),
        fail(
            listing(&[a, "36251", c, d]),
            4,
            3,
            "board 2 (line 8): unreadable: it has 5 rows instead of 6",
        ),
        fail(listing(&[a, b, c, d, b]), 5, 1, "board 5 (line 29): repeats board 2"),
        fail(listing(&[a, b, d]), 3, 1, "solution 3: missing: 4 1 5 2 6 3"),
        fail(good.replace("sum=4", "sum=5"), 4, 1, "line 29: wrong sum: 5, not 4"),
        fail(good.replace("sum=4\n", ""), 4, 1, "no sum: the listing should end with sum=4"),
        fail(
            good.replace(" \n", "\n"),
            4,
            1,
            "line 1: wrong layout: the row lacks the space after its last square",
        ),
    ];
    write(folder, planted, pass(good, 4))
}
