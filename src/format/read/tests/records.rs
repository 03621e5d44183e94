//! Tables, JSON, XML and HTML: a record is one result, and its solution never is.

use super::*;

/// Each puzzle in `line` form, or the cause of its damage.
#[track_caller]
pub fn found(text: impl AsRef<[u8]>) -> Vec<Result<String, Cause>> {
    let plain = |result: Result<Grid, Damage>| {
        result.map(|grid| grid.to_string()).map_err(|damage| damage.cause)
    };
    read(text).into_iter().map(plain).collect()
}

pub fn both() -> [Result<String, Cause>; 2] {
    [Ok(PUZZLE.into()), Ok(OTHER.into())]
}

pub fn nested(text: &str, blank: &str) -> String {
    format!("[{}]", rows(&grid(text), "[#,#,#,#,#,#,#,#,#]", blank).join(","))
}

fn lines_of(text: &str) -> Vec<u64> {
    read_all(text.as_bytes(), Wanted::Puzzles).unwrap().0.lines
}

#[test]
fn a_puzzle_written_another_way_than_its_solution_is_still_the_puzzle() {
    let board = example(board());
    let joined = |row, blank, between| rows(&grid(PUZZLE), row, blank).join(between);
    for puzzle in [
        joined(SHEET.row, "0", ","),
        joined(SHEET.row, "", ","),
        joined(SHEET.row, "1479", ","),
        joined(PLAIN.row, ".", " "),
        nested(PUZZLE, "0"),
        PUZZLE.replace('.', "+"),
    ] {
        for text in [
            format!("{puzzle};{board}\n"),
            format!("answer;quiz\n{board};\"{puzzle}\"\n"),
            format!("{{\"solution\": \"{board}\", \"cells\": \"{puzzle}\"}}"),
            format!("<game>\n<solved>{board}</solved>\n<start>{puzzle}</start>\n</game>"),
        ] {
            assert_eq!(found(&text), [Ok(PUZZLE.into())], "{text}");
            assert_eq!(read_all(text.as_bytes(), Wanted::Solutions).unwrap().0.grids(), [board]);
        }
    }
}

#[test]
fn a_lost_puzzle_keeps_its_place_and_names_the_cause() {
    let board = example(board());
    for (lost, cause) in [
        ("", Cause::Missing),
        ("NaN", Cause::Missing),
        ("7.01E+80", Cause::Exponent),
        ("lost", Cause::Stray('l')),
        (&PUZZLE[..12], Cause::LineLength(12)),
    ] {
        let each = |write: &dyn Fn(&str) -> String| [PUZZLE, lost, OTHER].map(write).concat();
        for text in [
            each(&|puzzle| format!("{puzzle},{board}\n")),
            format!("#;grid;level\n{}", each(&|puzzle| format!("#7;{puzzle};hard\n"))),
            format!("name\tpuzzle\tlevel\n{}", each(&|puzzle| format!("Ann\t{puzzle}\thard\n"))),
            each(&|puzzle| format!("{{\"start\": \"{puzzle}\", \"solution\": \"{board}\"}}\n")),
            format!("[\"{PUZZLE}\", \"{lost}\", \"{OTHER}\"]"),
            format!("<all>{}</all>", each(&|puzzle| format!("<game data='{puzzle}'/>"))),
            format!(
                "<table><tr><th>No.<th>Puzzle{}</table>",
                each(&|p| format!("<tr><td>1<td>{p}"))
            ),
        ] {
            assert_eq!(found(&text), [Ok(PUZZLE.into()), Err(cause), Ok(OTHER.into())], "{text}");
        }
    }
}

#[test]
fn two_puzzle_columns_are_two_puzzles_and_a_saved_state_is_none() {
    assert_eq!(found(format!("Week 3\n\nQuiz 1;Quiz 2\n{PUZZLE};{OTHER}\n")), both());
    assert_eq!(found(format!("puzzle,puzzle 2\n{PUZZLE},\n,{OTHER}\n")), both());
    assert_eq!(found(format!("{{\"now\": \"{OTHER}\", \"puzzle\": \"{PUZZLE}\"}}")), both()[..1]);
}

#[test]
fn a_field_of_grids_that_is_left_unread_is_named() {
    let board = example(board());
    let warning = |text: String, wanted| {
        let words = read_all(text.as_bytes(), wanted).unwrap().1.words(Language::english());
        words.split_once("warning: ").map(|(_, warning)| warning.to_owned())
    };
    assert_eq!(
        warning(format!("attempt,solution\n{board},{board}\n"), Wanted::Solutions).unwrap(),
        r#"the field "solution" was read, and the grids in "attempt" were not"#
    );
    let progress = format!(r#"{{"puzzle": "{PUZZLE}", "so\u001bfar": "{OTHER}"}}"#);
    assert!(warning(progress, Wanted::Puzzles).unwrap().contains("so\u{fffd}far"));
    for wanted in [Wanted::Puzzles, Wanted::Solutions] {
        assert_eq!(warning(format!("puzzle,solution\n{PUZZLE},{board}\n"), wanted), None);
    }
}

#[test]
fn the_fields_of_each_record_are_kept_on_request() {
    let ids = |text: String| {
        let (source, mut batch) = (Source::text(text).keeping(Kept::Values), Batch::default());
        let mut reader = Reader::open(&source, &Control::default()).unwrap();
        reader.fill(&mut batch, usize::MAX).unwrap();
        let id = |(index, values): &(usize, Vec<String>)| {
            Some(format!("{index} {:?}", (reader.columns().first()?, values.first()?)))
        };
        batch.values.iter().filter_map(id).collect::<Vec<_>>()
    };
    let expected = [r#"0 ("id", "a,1")"#, r#"1 ("id", "b")"#, r#"2 ("id", "c")"#];
    let table = format!("id,puzzle\n\"a,1\",{PUZZLE}\nb,{OTHER}\nc,\n");
    assert_eq!(read_all(table.as_bytes(), Wanted::Puzzles).unwrap().0.values, []);
    assert_eq!(ids(table), expected);
    let json = format!(
        r#"{{"set": 7, "all": [{{"id": "a,1", "puzzle": "{PUZZLE}"}},
            {{"id": "b", "puzzle": "{OTHER}"}}, {{"id": "c", "puzzle": null}}]}}"#
    );
    assert_eq!(ids(json), expected);
    assert_eq!(ids(format!("{PUZZLE}\n{OTHER}\n")), [""; 0]);
}

#[test]
fn a_row_with_a_name_for_its_id_keeps_its_place_but_a_title_among_numbers_has_none() {
    let [first, last] = both();
    for (field, cause) in [("", Cause::Missing), (&PUZZLE[..14], Cause::LineLength(14))] {
        let table = format!("set,puzzle\nred,{PUZZLE}\ngreen,{field}\nblue,{OTHER}\n");
        assert_eq!(found(table), [first.clone(), Err(cause), last.clone()]);
    }
    assert_eq!(found(format!("id,puzzle\n1,{PUZZLE}\nHarder,\n2,{OTHER}\nTotal,2\n")), both());
}

#[test]
fn a_quoted_field_may_span_lines_but_a_stray_quote_takes_in_no_rows() {
    let nine = rows(&grid(OTHER), PACKED.row, ".").join("\n");
    let text = format!("note,puzzle\n\"two\nlines, \"\"quoted\"\"\",{PUZZLE}\nnone,\"{nine}\"\n");
    assert_eq!((found(&text), lines_of(&text)), (both().into(), vec![3, 4]));
    assert_eq!(found(format!("puzzle,note\n{PUZZLE},\"open\n{OTHER},shut\"\n")), both());
}

#[test]
fn lines_and_layouts_are_those_of_the_cells() {
    let pretty = nested(PUZZLE, "0").replace("],", "],\n");
    let text = format!("[\n{{\"id\": 1,\n\"grid\":\n{pretty}}},\n{{\"grid\":\n\"{OTHER}\"}}]");
    assert_eq!((lines_of(&text), summary(&text).layout), (vec![4, 14], Layout::Grid));
    let text = format!("<a>\r\n<game id='1'\r\n data='{PUZZLE}'/>\r\n<p>\r\n{OTHER}</p></a>");
    assert_eq!((lines_of(&text), summary(&text).layout), (vec![3, 5], Layout::Line));
    assert_eq!(summary(&text).words(Language::english()), "read as XML");
}

#[test]
fn rows_may_be_fields_or_elements() {
    let nine = || (1..).zip(rows(&grid(PUZZLE), PACKED.row, "0"));
    let each = |write: fn((u32, String)) -> String| nine().map(write).collect::<String>();
    for grid in [
        format!("<g id='1'>{}</g>", each(|(n, row)| format!("<row n='{n}'>{row}</row>"))),
        format!("<g>{}</g>", each(|(n, row)| format!("<row cells='{row}' n='{n}'/>"))),
        format!("<g>{}</g>", each(|(n, row)| format!("<r{n}>{row}</r{n}>"))),
        format!("{{{}\"id\": 4}}", each(|(n, row)| format!("\"row{n}\": \"{row}\", "))),
        format!("{{\"puzzle\": {}}}", nested(PUZZLE, "[2,6]")),
        format!("{{\"puzzle\": \"{}\"}}", PUZZLE.replace('.', " ")),
        format!("<html><pre>\n{}</pre>", each(|(_, row)| format!("<b>{row}</b>\n"))),
        format!(
            "<table>{}",
            rows(&grid(PUZZLE), &format!("<tr>{}", "<td><input value='#'>".repeat(9)), "").concat()
        ),
    ] {
        assert_eq!(found(&grid), both()[..1], "{grid}");
    }
}

#[test]
fn a_minified_file_may_be_longer_than_a_line() {
    let (grids, board) = (example(puzzles(100)).repeat(150), example(board()));
    let each = |write: &dyn Fn(&Grid) -> String| grids.iter().map(write).collect::<Vec<_>>();
    let lists = each(&|grid| nested(&grid.to_string(), "0")).join(",");
    let boards = each(&|_| format!("\"{board}\"")).join(",");
    let games = each(&|grid| format!("<game data=\"{grid}\"/>")).concat();
    for text in [
        format!("{{\"count\":15000,\"puzzles\":[{lists}],\"solutions\":[{boards}]}}"),
        format!("<?xml version=\"1.0\"?><all><folder name=\"a\">{games}</folder></all>"),
    ] {
        assert!(text.len() > input::LONGEST_LINE);
        assert!(read(&text) == all_read(&grids), "{}", &text[..40]);
    }
}

#[test]
fn what_does_not_parse_falls_to_the_text_rules() {
    let record = |puzzle: &str| format!("{{\"puzzle\":\"{puzzle}\"}}");
    let (first, second) = (record(PUZZLE), record(OTHER));
    assert_eq!(found(format!("[{},{second}]", first.replace(':', "="))), both());
    assert_eq!(found(format!("[{first},\n{second},\n]")), both());
    assert_eq!(found(format!("<a>\n<b>{PUZZLE}</c>\n<b>{OTHER}</b>\n")), both());
    for (end, cause) in [("{\"puz", Cause::CutOff), (&second[..60], Cause::LineLength(49))] {
        for text in [format!("[{first},{end}"), format!("{first}\n{end}")] {
            assert_eq!(found(&text), [Ok(PUZZLE.into()), Err(cause)], "{text}");
        }
    }
}

#[test]
fn a_digit_at_a_time_is_one_unreadable_result() {
    let givens = (0..81).zip(grid(PUZZLE).0).filter(|&(_, digit)| digit > 0);
    let each = |write: fn(u8, u8, u8) -> String| {
        givens.clone().map(|(cell, digit)| write(cell / 9, cell % 9, digit)).collect::<Vec<_>>()
    };
    for text in [
        each(|row, column, digit| format!("{row} {column} {digit}\n")).concat(),
        format!("[{}]", each(|row, column, digit| format!("[{row},{column},{digit}]")).join(",")),
        format!(
            "<b>{}</b>",
            each(|r, c, digit| format!("<c r='{r}' c='{c}'>{digit}</c>")).concat()
        ),
    ] {
        assert_eq!(found(&text), [Err(Cause::UnknownLayout)], "{text}");
    }
}
