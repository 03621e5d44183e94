//! Boards of every size, in the layouts that 9×9 has.

use super::accounting::{Case, FORMS, Form, Script};
use super::strategies::*;
use super::workbooks::xlsx;
use super::*;
use crate::random::{Random, seeded};
use crate::sudoku::model::{Boxes, Geometry, Puzzle, samples};
use crate::sudoku::solve::{Verdict, prove};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// A puzzle with one solution, and about a third of its cells blank.
pub fn proper(side: usize, seed: u64) -> Vec<u8> {
    let (boxes, mut random) = (Boxes::usual(side), Random::new(seed));
    let geometry = Geometry::of(&samples::rules(side, &[]));
    let shift = random.below(side);
    let digit = |row: usize, column| {
        (row % boxes.height * boxes.width + row / boxes.height + column + shift) % side + 1
    };
    loop {
        let cell =
            |cell| if random.below(3) == 0 { 0 } else { digit(cell / side, cell % side) as u8 };
        let digits: Vec<u8> = (0..side * side).map(cell).collect();
        let answer = prove(&Puzzle::new(&geometry, &digits), &Control::default()).unwrap();
        let has_edges = digits[0] != 0 && digits[digits.len() - 1] != 0;
        if answer.verdict == Verdict::Unique && has_edges && digits.contains(&0) {
            return digits;
        }
    }
}

fn plain(digits: &[u8]) -> Found {
    (samples::rules(digits.len().isqrt(), &[]), digits.into())
}

fn script() -> impl Strategy<Value = Script> {
    let side = prop_oneof![4..=25usize, select(&[4, 6, 12, 16][..])];
    (side, select(&Symbols::ALL[..])).prop_map(|(side, symbols)| {
        let fits = side > 9 && (symbols != Symbols::Hexadecimal || side == 16);
        Script { side, symbols: if fits { symbols } else { Symbols::default() } }
    })
}

/// Puzzles of one size, of which at least one is whole.
#[derive(Clone, Debug)]
pub struct File {
    form: Form,
    script: Script,
    cases: Vec<Case>,
}

impl File {
    pub fn text(&self) -> String {
        self.form.text(&self.cases, &self.script)
    }
}

pub fn file() -> impl Strategy<Value = File> {
    let case = (any::<u64>().no_shrink(), proptest::option::weighted(0.3, (0..25usize, slip())));
    (select(&FORMS[..]), script(), vec(case, 1..4), 0..3usize).prop_map(
        |(form, script, cases, whole)| {
            let whole = whole % cases.len();
            // On a large board, a letter may be a digit.
            let shows =
                |slip: &Slip| script.side < 15 || !matches!(slip, Slip::Mistype(_, "q" | "O"));
            let case = |(index, (seed, slip)): (usize, (u64, Option<(usize, Slip)>))| {
                let slip = slip.filter(|(_, slip)| index != whole && shows(slip));
                (proper(script.side, seed), slip.map(|(row, slip)| (row % script.side, slip)))
            };
            File { form, script, cases: cases.into_iter().enumerate().map(case).collect() }
        },
    )
}

/// A way to draw a grid: what stands between its cells, its stacks and its bands, and for a blank.
type Drawing = [&'static str; 4];

const DRAWINGS: [Drawing; 9] = [
    [" ", " ", "", "0"],
    ["", "", "", "."],
    ["", " ", "\n", "."],
    [" ", " | ", "------+------\n", "."],
    [",", ",", "", ""],
    ["\t", "\t", "", "-1"],
    [";", ";", "", "_"],
    [" | ", " | ", "", " "],
    ["  ", "    ", "\n", "*"],
];

fn draw(digits: &[u8], symbols: Symbols, boxes: Boxes, drawing: Drawing) -> String {
    let ([cells, stacks, bands, blank], side) = (drawing, boxes.side());
    let frame = if blank == " " { "|" } else { "" };
    let row = |digits: &[u8]| {
        let row = Script { side, symbols }.cells(digits, blank, cells);
        let row: Vec<String> = row.chunks(boxes.width).map(|stack| stack.join(cells)).collect();
        format!("{frame}{}{frame}\n", row.join(stacks))
    };
    let band = |digits: &[u8]| digits.chunks(side).map(row).collect::<String>();
    let height = if boxes.height == 1 { side } else { boxes.height };
    digits.chunks(side * height).map(band).collect::<Vec<_>>().join(bands)
}

fn line(digits: &[u8]) -> String {
    Script::CLASSIC.cells(digits, ".", "").concat()
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn each_result_of_any_size_is_its_puzzle_or_unreadable(file in file()) {
        let found: Vec<_> = read_any(file.form.write(&file.cases, &file.script)).into_iter().map(Result::ok).collect();
        let expected: Vec<_> = file.cases.iter().map(|(digits, slip)| slip.is_none().then(|| plain(digits))).collect();
        prop_assert!(found == expected, "{:?}\n{}", found.iter().map(Option::is_some).collect::<Vec<_>>(), file.text());
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn one_file_may_mix_sizes_and_layouts(
        pieces in vec((script(), any::<u64>().no_shrink(), proptest::option::weighted(0.7, select(&DRAWINGS[..]))), 1..4),
        between in select(&["\n\n", "Next one\n", "# no. 2\n\n"][..]),
    ) {
        let (mut text, mut expected) = (String::new(), Vec::new());
        for (Script { side, symbols }, seed, drawing) in pieces {
            let digits = proper(side, seed);
            let drawn = drawing.map(|drawing| draw(&digits, symbols, Boxes::usual(side), drawing));
            text += &(drawn.unwrap_or_else(|| line(&digits) + "\n") + between);
            expected.push(Ok(plain(&digits)));
        }
        prop_assert!(read_any(&text) == expected, "\n{}", text);
    }

    #[test]
    fn a_classic_line_that_is_cut_short_is_no_smaller_puzzle(
        grid in puzzle(), side in 4..9usize, place in 0..3usize,
    ) {
        // Only its largest digits could give it away, and here they are blank.
        let piece: Vec<u8> = grid.0[..side * side].iter().map(|&it| if it > side as u8 { 0 } else { it }).collect();
        let geometry = Geometry::of(&samples::rules(side, &[]));
        let answer = prove(&Puzzle::new(&geometry, &piece), &Control::default()).unwrap();
        prop_assume!(piece.iter().any(|&digit| digit > 0) && (answer.verdict != Verdict::Unique || place == 2));
        let mut lines = vec![PUZZLE.to_owned(), OTHER.to_owned()];
        lines.insert(place, line(&piece));
        let found = read_any(lines.join("\n"));
        prop_assert_eq!((found.len(), &found[place]), (3, &Err(Cause::LineLength(piece.len() as u32))));
    }
}

#[test]
fn a_classic_grid_with_labels_and_a_spare_row_is_no_larger_puzzle() {
    let rows = rows(&grid(PUZZLE), PLAIN.row, "0");
    let labelled = (1..).zip(&rows).map(|(label, row)| format!("{label} {row}\n"));
    let text: String = labelled.chain([format!("9 {}\n", rows[8])]).collect();
    assert_eq!(read_any(text), [Err(Cause::RowCount(10))]);
}

#[test]
fn a_sparse_row_of_a_large_grid_is_no_small_puzzle() {
    let mut digits = proper(16, 1);
    digits[..32].iter_mut().filter(|digit| **digit > 4).for_each(|digit| *digit = 0);
    let text = draw(&digits, Symbols::default(), Boxes::usual(16), DRAWINGS[1]);
    for title in ["", "HARD ONE\n", "[Puzzle]\n"] {
        assert_eq!(read_any(format!("{title}{text}")), [Ok(plain(&digits))], "{title}");
    }
}

#[test]
fn small_grids_of_different_sizes_may_follow_each_other() {
    for sides in [[6, 4], [4, 5]] {
        let all = sides.map(|side| (side, proper(side, 5)));
        let drawn = |(side, digits): &(usize, Vec<u8>)| {
            draw(digits, Symbols::default(), Boxes::usual(*side), DRAWINGS[0])
        };
        let found = read_any(all.each_ref().map(drawn).join("\n"));
        assert_eq!(found, all.map(|(_, digits)| Ok(plain(&digits))));
    }
}

#[test]
fn the_symbols_of_each_puzzle_are_kept() {
    let digits = proper(16, 1);
    for symbols in Symbols::ALL {
        let text = draw(&digits, symbols, Boxes::usual(16), DRAWINGS[3]);
        for text in [text.to_lowercase(), text] {
            let (batch, summary) = read_all(text.as_bytes(), Wanted::Puzzles).unwrap();
            assert_eq!(
                (puzzles_in(&batch), batch.symbols_at(0)),
                (vec![Ok(plain(&digits))], symbols)
            );
            assert_eq!(summary.words(Language::english()), "read as 16×16 grids");
        }
    }
}

#[test]
fn a_hexadecimal_puzzle_without_a_zero_follows_the_one_before() {
    let script = Script { side: 16, symbols: Symbols::Hexadecimal };
    let first = proper(16, 1);
    let second: Vec<u8> = first.iter().map(|&digit| if digit == 1 { 0 } else { digit }).collect();
    let text = [&first, &second].map(|digits| script.cells(digits, ".", "").concat()).join("\n");
    assert_eq!(read_any(text), [Ok(plain(&first)), Ok(plain(&second))]);
}

#[test]
fn a_lone_damaged_puzzle_is_told_by_its_own_size() {
    let said = |text: String| {
        let (batch, _) = read_all(text.as_bytes(), Wanted::Puzzles).unwrap();
        assert_eq!(batch.len(), 1, "{text}");
        batch.damaged[0].1.words(Language::english())
    };
    let spoilt = |side: usize, spoil: fn(&mut Vec<String>)| {
        let text = draw(&proper(side, 2), Symbols::Decimal, Boxes::usual(side), DRAWINGS[0]);
        let mut rows: Vec<String> = text.lines().map(String::from).collect();
        spoil(&mut rows);
        said(rows.join("\n"))
    };
    assert_eq!(spoilt(6, |rows| rows[0].truncate(9)), "line 1 has 5 cells instead of 6");
    assert_eq!(
        spoilt(6, |rows| rows[2].replace_range(..1, "7")),
        "line 3 has 7 in a cell but the digits end at 6"
    );
    assert_eq!(
        spoilt(16, |rows| rows.truncate(15)),
        "the grid at line 1 has 15 rows instead of 16"
    );
    assert_eq!(spoilt(25, |rows| rows[4].push_str(" 3")), "line 5 has 26 cells instead of 25");
    assert_eq!(said(line(&proper(6, 2)[1..])), "line 1 has 35 cells instead of 36");
    assert_eq!(said(line(&proper(16, 2)[1..])), "line 1 has 255 cells instead of 256");
}

#[test]
fn large_and_small_grids_may_have_labels_and_other_forms() {
    for side in [4, 6, 16, 25] {
        let digits = proper(side, 3);
        let rows = |between: &str, blank: &str| -> Vec<String> {
            let script = Script { side, symbols: Symbols::Decimal };
            digits.chunks(side).map(|row| script.cells(row, blank, between).join(between)).collect()
        };
        let each = |rows: Vec<String>, write: &dyn Fn(usize, String) -> String| {
            (1..).zip(rows).map(|(number, row)| write(number, row) + "\n").collect::<String>()
        };
        let heading: String = (1..=side).map(|column| format!(",{column}")).collect();
        let padded =
            |row: &[u8]| row.iter().map(|digit| format!("{digit:02} ")).collect::<String>();
        for text in [
            format!("{}\n1\n{}", side.isqrt(), each(rows("\t", "-1"), &|_, row| row + "\t")),
            format!("{heading}\n{}", each(rows(",", ""), &|number, row| format!("{number},{row}"))),
            each(rows(" ", "."), &|number, row| format!("Row {number}: {row}")),
            each(rows(",", ""), &|_, row| format!(",{row},")),
            each(rows("\n  - ", "0"), &|_, row| format!("- - {row}")),
            each(rows(".0, ", "0"), &|_, row| format!("    [{row}.0],")),
            each(digits.chunks(side).map(padded).collect(), &|_, row| row),
            format!(
                "{{{}\"id\": 1}}",
                each(rows(" ", "0"), &|n, row| format!("\"row{n}\": \"{row}\","))
            ),
        ] {
            assert!(read_any(&text) == [Ok(plain(&digits))], "\n{text}");
        }
        let sheet = format!("Week 1\n\n{}", each(rows(",", ""), &|_, row| format!(",,{row}")));
        assert!(
            read_any(xlsx(&sheet.repeat(2))) == [Ok(plain(&digits)), Ok(plain(&digits))],
            "\n{sheet}"
        );
    }
}

#[test]
fn the_bands_of_a_grid_show_unusual_boxes() {
    let (digits, boxes) = (proper(6, 4), Boxes { height: 3, width: 2 });
    let found = read_any(draw(&digits, Symbols::default(), boxes, DRAWINGS[3]));
    assert_eq!(found, [Ok((Rules { boxes, ..samples::rules(6, &[]) }, digits))]);
}

#[test]
fn ids_and_hashes_beside_a_puzzle_are_no_puzzles_of_another_size() {
    let hash = "9f86d081884c7d659a2feaa0c55ad015".repeat(8);
    for text in [
        format!("id,grid\n0000000000000012,{PUZZLE}\n0000000000001231,{OTHER}\n"),
        format!("[[\"0000000000000012\", \"{PUZZLE}\"], [\"{hash}\", \"{OTHER}\"]]"),
        format!(
            "{{\"marks\": [[1,2,1,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]], \"all\": [\"{PUZZLE}\", \"{OTHER}\"]}}"
        ),
        format!("{PUZZLE}\n1000\n2000\n3000\n4000\n\nsigned {hash}\n{OTHER}\n"),
    ] {
        assert_eq!(read(&text), all_read(&[grid(PUZZLE), grid(OTHER)]), "{text}");
    }
}
