//! In any layout, with any of the puzzles damaged, the results are exactly the puzzles.

use super::strategies::*;
use super::workbooks::xlsx;
use super::*;
use crate::random::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// A way to write a file of puzzles. In `record`, `P` is the puzzle and `S` a solution.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    before: &'static str,
    record: &'static str,
    between: &'static str,
    after: &'static str,
    /// Before a row, between its cells, after it, and between rows.
    row: [&'static str; 4],
    blank: &'static str,
}

const LINE: Form =
    Form { before: "", record: "P\n", between: "", after: "", row: [""; 4], blank: "." };
const LISTS: Form = Form { row: ["[", ",", "]", ","], blank: "0", ..LINE };
const NINE: Form = Form { row: ["", " ", "\n", ""], blank: "0", ..LINE };

pub const FORMS: [Form; 22] = [
    LINE,
    Form { record: "P,S\n", blank: "0", ..LINE },
    Form { record: "P,S\n", row: ["", " ", "", " "], ..LINE },
    Form { record: "no. 3: P\nsolution: S\n", ..LINE },
    Form { before: "id,puzzle,solution\n", record: "4,P,S\n", ..LINE },
    Form { before: "week 1\n\nanswer;sudoku\r\n", record: "\"S\";\"P\"\r\n", blank: "0", ..LINE },
    Form { before: "quiz\tsolution\n", record: "[P]\tS\n", ..LISTS },
    Form { before: "id,puzzle\n", record: "4,\"P\"\n", ..NINE },
    Form { record: "{\"solution\": \"S\", \"puzzle\": [P]}\n", blank: "null", ..LISTS },
    Form { before: "[", record: "[P]", between: ",", after: "]", ..LISTS },
    Form { before: "[", record: "[P]", between: ",", after: "]", row: ["", ",", "", ","], ..LISTS },
    Form {
        before: "[\n",
        record: "[P]",
        between: ",\n",
        after: "]",
        row: ["\"", "", "\"", ",\n"],
        ..LINE
    },
    Form {
        before: "{\"all\":[",
        record: "{\n\"grid\":\"P\",\n\"x\":\"S\"}",
        between: ",",
        after: "]}",
        ..LINE
    },
    Form { before: "<all>", record: "<game data=\"P\" answer=\"S\"/>", after: "</all>", ..LINE },
    Form { before: "<all>\n", record: "<puzzle>\nP</puzzle>\n", after: "</all>\n", ..NINE },
    Form {
        before: "<all>",
        record: "<g>P</g>",
        after: "</all>",
        row: ["<r>", "", "</r>", "\n"],
        ..LINE
    },
    Form {
        record: "<table>P</table>\n",
        row: ["<tr><td>", "</td><td>", "</td></tr>", "\n"],
        blank: "&nbsp;",
        ..LINE
    },
    Form { before: "<table><tr><th>puzzle<th>solution", record: "<tr><td>P<td>S\n", ..LINE },
    Form { record: "grid:\nP", row: ["  - [", ", ", "]\n", ""], ..NINE },
    Form { record: "P\nanswer\nS\n\n", ..NINE },
    Form { before: "workbook\nid,puzzle,solution\n", record: "=4,P,S\n", ..LINE },
    Form { before: "workbook\n\n", record: "P\n\n", row: [",,", ",", "\n", ""], ..NINE },
];

/// A puzzle, and perhaps a slip in one of its rows.
pub type Case = (Vec<u8>, Option<(usize, Slip)>);

/// How the digits of a file are written.
#[derive(Clone, Copy, Debug)]
pub struct Script {
    pub side: usize,
    pub symbols: Symbols,
}

impl Script {
    pub const CLASSIC: Self = Self { side: 9, symbols: Symbols::DigitsThenLetters };

    /// Numbers need something `between` them, and `0` is no blank where it is a digit.
    pub fn cells(&self, digits: &[u8], blank: &str, between: &str) -> Vec<String> {
        let blank = if self.symbols == Symbols::Hexadecimal && blank == "0" { "." } else { blank };
        let cell = |&digit: &u8| match digit {
            0 => blank.into(),
            _ if self.symbols == Symbols::Decimal && !between.is_empty() => digit.to_string(),
            _ => char::from(self.symbols.characters()[usize::from(digit)]).into(),
        };
        digits.iter().map(cell).collect()
    }

    /// A full board, with no regard to boxes.
    fn board(&self) -> Vec<u8> {
        let side = self.side;
        (0..side * side).map(|cell| ((cell / side + cell) % side + 1) as u8).collect()
    }
}

pub fn case() -> impl Strategy<Value = Case> {
    (puzzle().prop_map(|grid| grid.0.into()), proptest::option::weighted(0.3, (0..9usize, slip())))
}

impl Form {
    pub fn write(&self, cases: &[Case], script: &Script) -> Vec<u8> {
        let text = self.text(cases, script);
        if self.before.starts_with("workbook") { xlsx(&text) } else { text.into_bytes() }
    }

    pub fn text(&self, cases: &[Case], script: &Script) -> String {
        let [start, between_cells, end, between_rows] = self.row;
        let record = |(grid, slip): &Case| {
            let row = |(index, digits): (usize, &[u8])| {
                let mut cells = script.cells(digits, self.blank, between_cells);
                if let Some((_, slip)) = slip.as_ref().filter(|(row, _)| *row == index) {
                    slip.apply(&mut cells);
                }
                [start, &cells.join(between_cells), end].concat()
            };
            let rows: Vec<_> = grid.chunks(script.side).enumerate().map(row).collect();
            let solution = script.cells(&script.board(), "", "").concat();
            let parts: Vec<_> =
                self.record.split('P').map(|it| it.replace('S', &solution)).collect();
            parts.join(&rows.join(between_rows))
        };
        let records: Vec<_> = cases.iter().map(record).collect();
        [self.before, &records.join(self.between), self.after].concat()
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn each_result_is_its_puzzle_or_unreadable(form in select(&FORMS[..]), cases in vec(case(), 1..5)) {
        let bytes = form.write(&cases, &Script::CLASSIC);
        let found: Vec<_> = read(&bytes).into_iter().map(|it| it.ok().map(|grid| grid.0.to_vec())).collect();
        let expected: Vec<_> = cases.iter().map(|(grid, slip)| slip.is_none().then(|| grid.clone())).collect();
        prop_assert_eq!(found, expected, "\n{}", form.text(&cases, &Script::CLASSIC));
    }
}
