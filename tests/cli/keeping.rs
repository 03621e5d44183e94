//! `--keep-columns`.

use crate::selecting::made;
use crate::support::{Folder, Run, run};

fn ran(command: &str, input: &str) -> Run {
    run(&mut Folder::new().command(command), input)
}

/// Checks that each line of the command's plain CSV follows one of `own`.
#[track_caller]
fn assert_kept(input: &str, own: &[String]) {
    for (command, as_csv) in [("solve", "--format csv"), ("rate", ""), ("count", "")] {
        let ours = ran(&format!("{command} - {as_csv}"), input).out;
        assert_eq!(ours.lines().count(), own.len(), "{command}");
        let row = |(own, ours): (&String, &str)| format!("{own}{ours}\n");
        let expected: String = own.iter().zip(ours.lines()).map(row).collect();
        assert_eq!(ran(&format!("{command} - --keep-columns"), input).out, expected, "{command}");
    }
}

#[test]
fn formulas_quotes_commas_and_line_breaks_come_through_as_text() {
    let puzzle = &made("1")[0];
    let notes = [
        ("=1+1", "'=1+1"),
        ("\"say \"\"so\"\", twice\"", "\"say \"\"so\"\", twice\""),
        ("\"one\ntwo\r\nthree\"", "\"one\ntwo\r\nthree\""),
        ("\"@A1,\n\"\"x\"\"\"", "\"'@A1,\n\"\"x\"\"\""),
        ("-2.5", "-2.5"),
        ("007", "007"),
    ];
    // The reader knows the first name, and not the second.
    for name in ["puzzle", "cells"] {
        let rows = notes.iter().map(|(note, _)| format!("{note},{puzzle},\n"));
        let input = format!("=note,{name},x\n") + &rows.collect::<String>();
        let rows = notes.iter().map(|(_, note)| format!("{note},{puzzle},,"));
        let own: Vec<String> = [format!("'=note,{name},x,")].into_iter().chain(rows).collect();
        assert_kept(&input, &own);
    }
}

#[test]
fn every_row_keeps_its_own_values_across_batches_and_damage() {
    let puzzle = &made("1 --level easy --clues 60")[0];
    let cells = |id: usize| if id % 500 == 3 { &puzzle[..80] } else { puzzle };
    let rows: String = (0..2_100).map(|id| format!("n{id}\t{}\r\n", cells(id))).collect();
    let own = (0..2_100).map(|id| format!("n{id},{},", cells(id)));
    let own: Vec<String> = ["id,quiz,".into()].into_iter().chain(own).collect();
    assert_kept(&format!("\u{feff}id\tquiz\r\n{rows}"), &own);
}

#[test]
fn columns_without_a_heading_are_numbered_and_records_go_by_name() {
    let it = &made("1")[0];
    for (input, own) in [
        (format!("{it}\n{it}\n"), ["".into(), "".into(), "".into()]),
        (
            format!("a7 {it}\nb8 {it}\n"),
            ["column 1,column 2,".into(), format!("a7,{it},"), format!("b8,{it},")],
        ),
        (
            format!("{{\"id\":1,\"puzzle\":\"{it}\"}}\n{{\"puzzle\":\"{it}\",\"by\":\"me\"}}\n"),
            ["id,puzzle,by,".into(), format!("1,{it},,"), format!(",{it},me,")],
        ),
    ] {
        assert_kept(&input, &own);
    }
}

#[test]
fn a_column_that_comes_too_late_or_another_format_is_told_of() {
    let puzzle = &made("1 --level easy --clues 60")[0];
    let record = |more| format!("{{\"puzzle\": \"{puzzle}\"{more}}}\n");
    let late = ran("solve - --keep-columns", &(record("").repeat(1_030) + &record(", \"by\": 1")));
    assert!(late.err.contains("the field \"by\" at line 1031 was left out"), "{}", late.err);
    for other in ["--format grid", "-o out.json"] {
        let refused = ran(&format!("solve {puzzle} --keep-columns {other}"), "");
        assert!(refused.code == Some(2) && refused.err.contains("writes CSV"), "{}", refused.err);
    }
}

#[test]
fn a_puzzle_without_a_record_to_itself_is_told_of() {
    let [a, b] = &made("2")[..] else { panic!() };
    let whole = format!("{{\"id\": 1, \"puzzle\": \"{a}\"}}\n");
    let shared = format!("{{\"id\": 2, \"puzzles\": [\"{a}\", \"{b}\"]}}\n");
    for (input, warning) in [
        (whole.clone() + &shared, "for 2 puzzles, the first at line 2"),
        (shared.repeat(2), "for 4 puzzles, the first at line 1"),
        (format!("{whole}{{\"id\": 2 \"puzzle\": \"{b}\"}}\n"), "for the puzzle at line 2"),
        (format!("x1 {a}\nx2 {b}\nx3 {a} {b}\n"), "for 2 puzzles, the first at line 3"),
    ] {
        for command in ["solve", "rate", "count"] {
            let said = ran(&format!("{command} - --keep-columns"), &input).err;
            assert!(said.contains(&format!("no columns were kept {warning}")), "{input}{said}");
        }
    }
    let said = ran("select - --format csv", &(whole.clone() + &shared)).err;
    assert!(said.contains("no columns were kept for 2 puzzles"), "{said}");
}

#[test]
fn nothing_is_said_of_columns_where_none_is_lost() {
    let it = &made("1 --level easy --clues 60")[0];
    let record = |more| format!("{{\"puzzle\": \"{it}\"{more}}}\n");
    for (command, input) in [
        ("solve - --keep-columns", format!("{it}\n").repeat(1_030)),
        ("select -", record("").repeat(1_030) + &record(", \"by\": 1")),
        ("select -", format!("x1 {it}\n")),
        ("select - --format csv", ran("select - --format grid", it).out),
    ] {
        let run = ran(command, &input);
        assert!(run.code == Some(0) && !run.err.contains("warning"), "{command}: {}", run.err);
    }
}

#[test]
fn names_in_an_unnamed_encoding_are_told_of() {
    let (folder, it) = (Folder::new(), &made("1")[0]);
    let start = format!("puzzle,town\n{it},Lyon\n{it},Z");
    folder.write("a.csv", [start.as_bytes(), b"\xfcrich\n"].concat());
    for command in ["count a.csv --keep-columns", "select a.csv --format csv"] {
        let guessed = folder.run(command).err;
        assert!(guessed.contains("line 3 is not UTF-8") && guessed.contains("--encoding"));
        let named = folder.run(&format!("{command} --encoding latin1"));
        assert!(named.out.contains("Zürich") && !named.err.contains("warning"), "{}", named.err);
    }
    assert!(!folder.run("select a.csv -o b.csv").err.contains("warning"));
}

#[test]
fn a_widened_table_reads_back_with_each_puzzle_once() {
    let [a, b] = &made("2 --level easy,hard")[..] else { panic!() };
    for name in ["puzzle", "Puzzle", "quiz", "grid"] {
        let table = format!("id,{name}\n1,{a}\n2,{}\n3,{b}\n", &a[..80]);
        let rated = ran("rate - --keep-columns", &table).out;
        let (again, rows) =
            (ran("select - --level hard", &rated), rated.lines().collect::<Vec<_>>());
        assert_eq!(again.out, format!("{}\n{}\n", rows[0], rows[3]), "{name}");
        assert!(again.err.contains("3 puzzles") && !again.err.contains("warning"), "{}", again.err);
    }
    assert_eq!(ran("solve -", &format!("puzzle,puzzle\n{a},{b}\n")).out.lines().count(), 2);
}

#[test]
fn a_table_with_its_own_columns_reads_back_under_its_rules() {
    // It has one solution as an X puzzle, and five as a classic one.
    const IT: &str = "12..........2..3";
    for (input, rules) in [
        (format!("id,puzzle\n1,{IT}\n"), "--rules x"),
        (format!("id,puzzle\n# rules: x\n1,{IT}\n# rules: classic\n2,{IT}\n"), ""),
        (format!("id,puzzle,rules\n1,{IT},x\n2,{IT},\n"), ""),
        (format!("a1 {IT}\nb2 {IT}\n"), "--size 4 --rules x"),
        (format!(r#"{{"rules": "x", "puzzles": [{{"id": 1, "puzzle": "{IT}"}}]}}"#), ""),
    ] {
        let solved =
            |table: &str, rules| ran(&format!("solve - --format jsonl {rules}"), table).out;
        let expected = solved(&input, rules);
        assert!(expected.contains("\"unique\""), "{input}");
        for command in [
            "solve - --keep-columns",
            "rate - --keep-columns",
            "count - --keep-columns",
            "select - --format csv",
        ] {
            let table = ran(&format!("{command} {rules}"), &input).out;
            assert_eq!(solved(&table, ""), expected, "{command}:\n{table}");
        }
    }
    for maker in ["puzzles 2 --size 4 --rules x --format csv", "count ................ --rules x"] {
        let table = ran(maker, "").out;
        assert_eq!(ran("select - --format csv", &table).out, table);
    }
}

#[test]
fn every_line_end_a_lone_puzzle_and_a_nested_field_keep_their_columns() {
    let it = &made("1")[0];
    for end in ["\n", "\r\n", "\r"] {
        let own = ["id,puzzle,".into(), format!("1,{it},"), format!("2,{it},")];
        assert_kept(&format!("id,puzzle{end}1,{it}{end}2,{it}{end}"), &own);
    }
    let own = ["column 1,column 2,".into(), format!("{it},,"), format!("{it},odd,")];
    assert_kept(&format!("{it}\n{it} odd\n"), &own);
    let own = ["by,puzzle,".into(), format!(r#""{{""a"":[1,""x""],""b"":null}}",{it},"#)];
    assert_kept(&format!(r#"{{"by": {{"a": [1, "x"], "b": null}}, "puzzle": "{it}"}}"#), &own);
}
