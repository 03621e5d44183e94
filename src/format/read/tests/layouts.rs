//! Files as people write them.

use super::*;

#[track_caller]
fn assert_reads(text: impl AsRef<[u8]>, expected: &[&str]) {
    let expected: Vec<_> = expected.iter().map(|text| Ok(grid(text))).collect();
    assert_eq!(read(&text), expected, "\n{}", String::from_utf8_lossy(text.as_ref()));
}

fn lines(pattern: &str, blank: &str) -> Vec<String> {
    rows(&grid(PUZZLE), pattern, blank)
}

fn numbered(rows: Vec<String>, label: impl Fn(usize) -> String) -> String {
    rows.iter().enumerate().map(|(index, row)| format!("{}{row}\n", label(index))).collect()
}

#[test]
fn a_line_may_have_anything_around_its_puzzle() {
    let zeros = PUZZLE.replace('.', "0");
    for line in [
        format!("7 {PUZZLE} 4"),
        format!("{PUZZLE}#hard, 27 clues"),
        format!("9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08 {zeros}  7.2"),
        format!("20310405103000123;\"{zeros}\";x"),
        format!("https://example.org/play?board={zeros}&level=3"),
        format!("https://example.org/?{zeros}"),
        format!("p12-{PUZZLE}"),
        format!("Try {zeros}."),
        format!("12 {} 7.2", lines(PLAIN.row, "0").join(" ")),
        format!("{{\"board\": [{}]}}", lines("[#, #, #, #, #, #, #, #, #]", "\"\"").join(", ")),
        format!("<game created=\"1700000000000\" data=\"{zeros}\"/>"),
        format!("{{\"id\": 12, \"puzzle\": \"{}\"}}", PUZZLE.replace('.', "-")),
        lines("#########", "0").join(" "),
        lines("#########", ".").join("/"),
        lines("#,#,#,#,#,#,#,#,#", "").join(","),
        lines("# # # # # # # # #", "0").join(" "),
        format!("board = [{}]", lines("[#, #, #, #, #, #, #, #, #]", "None").join(", ")),
    ] {
        assert_reads(&line, &[PUZZLE]);
        assert_eq!(summary(&line).layout, Layout::Line);
    }
}

#[test]
fn a_line_may_hold_several_puzzles() {
    let nested = |text| format!("[{}]", rows(&grid(text), "[#,#,#,#,#,#,#,#,#]", "0").join(","));
    assert_reads(format!("[{},{}]", nested(PUZZLE), nested(OTHER)), &[PUZZLE, OTHER]);
    assert_reads(format!("[\"{PUZZLE}\", \"{OTHER}\"]"), &[PUZZLE, OTHER]);
}

#[test]
fn a_solution_column_is_not_a_second_puzzle() {
    let board = example(board());
    for text in [
        format!("{PUZZLE},{board}\n"),
        format!("a;b\n{board};{PUZZLE}\n"),
        format!("\"Solutions\",\"Note, if any\",\"Quizzes\"\n{board},\"a, b\",{PUZZLE}\n,,\n"),
        format!("id,puzzle,solution\n(no.),,\n1,{PUZZLE},{board}\nTotal,,1\n"),
        format!("puzzle,grid,solution\n1,{PUZZLE},{board}\n"),
        format!("puzzle\tsaved\tsolution\n{PUZZLE}\t{OTHER}\t{board}\npuzzle\tsaved\tsolution\n"),
    ] {
        assert_reads(&text, &[PUZZLE]);
        assert_eq!(read_all(text.as_bytes(), Wanted::Solutions).unwrap().0.grids(), [board]);
    }
}

#[test]
fn a_line_that_says_no_solution_keeps_its_place_among_boards_only() {
    let board = example(board());
    for words in ["No solution.", "无解"] {
        let text = format!("{board}\n{words}\n{board}\n");
        let (boards, _) = read_all(text.as_bytes(), Wanted::Solutions).unwrap();
        let missing = Damage { line: 2, cause: Cause::Missing, size: Size::CLASSIC };
        assert_eq!(results(&boards), [Ok(board), Err(missing), Ok(board)]);
        assert_reads(format!("{PUZZLE}\n{words}\n{OTHER}\n"), &[PUZZLE, OTHER]);
    }
}

#[test]
fn our_own_results_keep_their_places() {
    let board = example(board());
    let missing = |line| Err(Damage { line, cause: Cause::Missing, size: Size::CLASSIC });
    let solved = format!(
        "index,line,puzzle,solution,status\n1,1,,,unreadable\n2,2,{PUZZLE},{board},unique\n\
         3,3,{OTHER},,none\n1234,12345,,,unreadable\n"
    );
    assert_eq!(read(&solved), [missing(2), Ok(grid(PUZZLE)), Ok(grid(OTHER)), missing(5)]);
    let (boards, about) = read_all(solved.as_bytes(), Wanted::Solutions).unwrap();
    assert_eq!(results(&boards), [missing(2), Ok(board), missing(4), missing(5)]);
    assert_eq!((about.layout, about.skipped_lines), (Layout::Table, 1));

    let made = format!("puzzle,solution,clues,rating,level\n{PUZZLE},{board},28,1.5,easy\n");
    assert_reads(made, &[PUZZLE]);
    let rated = format!("index,puzzle,rating,level,technique\n1,{PUZZLE},2.3,easy,x-wing\n2,,,,\n");
    assert_eq!(read(rated), [Ok(grid(PUZZLE)), missing(3)]);

    let note = "# puzzle 1 (line 1): no solution\n";
    assert_eq!(read(format!("{note}{board}\n{note}")), [missing(1), Ok(board), missing(3)]);
    let grids = format!("{note}\n{}{note}", PLAIN.write(&[board]));
    assert_eq!(read(&grids), [missing(1), Ok(board), missing(13)]);
    assert_eq!(summary(&grids).layout, Layout::Grid);
}

#[test]
fn titles_may_hold_digits() {
    for title in [
        "49151",
        "1000000",
        "3\n1",
        "9 9",
        "2031-04-05",
        "2031-4-15",
        "1.",
        "No. 0000012",
        "Seed 403918275",
        "Use each of 1 2 3 4 5 6 7 8 9 once",
        "1 2 3 4 5 6 7 8 9",
        "A B C D E F G H I",
        "第1题",
        "Sudoku, easy",
        &format!("# {OTHER}"),
        &"-".repeat(81),
    ] {
        for style in [PLAIN, PACKED, STYLES[13]] {
            for gap in ["\n", "\n\n"] {
                let one = style.write(&[grid(PUZZLE)]);
                assert_reads(format!("{title}{gap}{one}{title}{gap}{one}"), &[PUZZLE; 2]);
            }
        }
    }
    let counted = format!("1000000\n{PUZZLE}\n# a note\n\n{OTHER}\nTook 0.25 s\n");
    assert_reads(&counted, &[PUZZLE, OTHER]);
    assert_eq!(
        summary(&counted).words(Language::english()),
        "read as one puzzle a line, 3 other lines skipped"
    );
}

#[test]
fn rows_may_have_labels_margins_and_comments() {
    let (spaced, sheet) = (|| lines(PLAIN.row, "."), || lines(SHEET.row, ""));
    let list = lines("[#, #, #, #, #, #, #, #, #]", "0").join(",\n");
    for text in [
        numbered(spaced(), |row| format!("Row {}: ", row + 1)),
        numbered(spaced(), |row| format!("{}) ", row + 1)),
        format!("    1 2 3 4 5 6 7 8 9\n{}", numbered(spaced(), |row| format!("{} | ", row + 1))),
        numbered(spaced(), |row| format!("{} ", char::from(b'A' + row as u8))),
        format!(",0,1,2,3,4,5,6,7,8\n{}", numbered(sheet(), |row| format!("{row},"))),
        format!(",A,B,C,D,E,F,G,H,I\n{}", numbered(sheet(), |row| format!("r{row},"))),
        format!(",,,,,,,,,\n{},,,,,,,,,\n", numbered(sheet(), |_| ",".into())),
        lines("#,#,#,,#,#,#,,#,#,#", "").join("\n"),
        lines("#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0", "0").join("\n"),
        lines(" [#. #. #. #. #. #. #. #. #.]", "0").join("\n"),
        lines("0# 0# 0# 0# 0# 0# 0# 0# 0#", "0").join("\n"),
        lines("######### // a row", ".").join("\n"),
        lines("<#,#,#,#,#,#,#,#,#>", "0").join("\n"),
        lines(&"#.000e+00 ".repeat(9), "-1").join("\n"),
        lines(&"\x1b[1;32m#\x1b[0m ".repeat(9), ".").join("\n"),
        format!("int board[9][9] = {{{}}};", list.replace('[', "{").replace(']', "}")),
        lines("|#|#|#|#|#|#|#|#|#|", " ").join("\n").replacen('\n', "\n|-|-|-|-|-|-|-|-|-|\n", 1),
        format!("show(3, grid)\n2,\nEasy, board 1\n{}", lines("\"#########\",", "0").join("\n")),
        format!("puzzle = [{list}]\nprint(solve(puzzle))\n"),
        format!("[\n{}\n]", lines("[\n#,\n#,\n#,\n#,\n#,\n#,\n#,\n#,\n#\n]", "0").join(",\n")),
    ] {
        assert_reads(text, &[PUZZLE]);
    }
}

#[test]
fn the_single_digits_among_pencil_marks_are_the_givens() {
    for marks in ["27", "123456789"] {
        let text = lines("| #  #  # | #  #  # | #  #  # |", marks).join("\n");
        assert_reads(&text, &[PUZZLE]);
        assert_eq!(summary(&text).layout, Layout::PencilMarks);
    }
}

#[test]
fn empty_rows_of_a_spreadsheet_may_set_grids_apart() {
    let grids = example(puzzles(300));
    for count in [2, 9, 10, 300] {
        for after in ["", ",,,,,,,,\n", ",,,,,,,,\n,,,,,,,,\n"] {
            let text = Style { after, ..SHEET }.write(&grids[..count]);
            assert_eq!(read(&text), all_read(&grids[..count]), "{count} {after}");
            assert_eq!(read(text.strip_suffix(after).unwrap()), all_read(&grids[..count]));
        }
    }
}

#[test]
fn a_stray_empty_line_does_not_spoil_a_proper_puzzle() {
    let mut puzzle = example(board());
    (0..81).step_by(10).for_each(|cell| puzzle.0[cell] = 0);
    for place in 1..9 {
        let mut rows = rows(&puzzle, SHEET.row, "");
        rows.insert(place, " ".into());
        assert_eq!(read(rows.join("\n")), [Ok(puzzle)]);
    }
}

#[test]
fn an_empty_grid_is_a_puzzle() {
    for style in [PLAIN, PACKED, SHEET, STYLES[3], STYLES[5]] {
        assert_eq!(read(style.write(&[Grid::EMPTY])), [Ok(Grid::EMPTY)], "{style:?}");
    }
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let plain = format!("Sudoku été\n{}", PLAIN.write(&[grid(PUZZLE), grid(OTHER)]));
    let widen = |c: char| match c {
        '0'..='9' => char::from_u32(u32::from(c) + 0xfee0).unwrap(),
        ' ' => '\u{3000}',
        _ => c,
    };
    let wide: String = format!("数独 {plain}").chars().map(widen).collect();
    for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
        let (plain, wide) = (plain.replace('\n', ending), wide.replace('\n', ending));
        let marked = format!("\u{feff}{wide}");
        for bytes in [
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            plain.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            plain.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding_rs::GBK.encode(&wide).0.into_owned(),
            encoding_rs::WINDOWS_1252.encode(&plain.replace(' ', "\u{a0}")).0.into_owned(),
        ] {
            assert_reads(bytes, &[PUZZLE, OTHER]);
        }
    }
}
