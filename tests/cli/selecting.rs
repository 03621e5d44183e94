//! `select`.

use crate::support::{Folder, run};

/// One-line puzzles, made with these options.
pub fn made(options: &str) -> Vec<String> {
    let made = Folder::new().run(&format!("puzzles {options} --format line"));
    made.out.lines().filter(|line| !line.starts_with('#')).map(String::from).collect()
}

/// Transposed, with two bands and two rows swapped, and every digit relabelled.
fn disguised(puzzle: &str) -> String {
    let rows = [3, 5, 4, 0, 1, 2, 6, 7, 8];
    let cell = |index: usize| match puzzle.as_bytes()[index % 9 * 9 + rows[index / 9]] {
        digit @ b'1'..=b'9' => char::from(b'1' + (digit - b'0') % 9),
        blank => char::from(blank),
    };
    (0..81).map(cell).collect()
}

fn selected(options: &str, input: &str) -> String {
    let ran = run(&mut Folder::new().command(&format!("select - {options}")), input);
    assert_eq!(ran.code, Some(0), "{options}: {}", ran.err);
    ran.out
}

#[test]
fn filters_agree_with_rate() {
    let folder = Folder::new();
    folder.run("puzzles 24 --level easy,medium,hard,expert --format line -o all");
    folder.run("rate all -o rated.csv");
    let rated = folder.read("rated.csv");
    let (heading, rows) = rated.split_once('\n').unwrap();
    type Test = fn(&[&str]) -> bool;
    let tests: [(&str, Test); 5] = [
        ("--level Hard,easy", |row| ["easy", "hard"].contains(&row[3])),
        ("--rating 2.0~4.2", |row| (2.0..=4.2).contains(&row[2].parse::<f64>().unwrap())),
        ("--technique Skyscraper", |row| row[4] == "skyscraper"),
        ("--clues 22-24", |row| (22..=24).contains(&row[1].matches(char::is_numeric).count())),
        ("--status unique --level expert", |row| row[3] == "expert"),
    ];
    for (options, passes) in tests {
        let rows = rows.lines().filter(|row| passes(&row.split(',').collect::<Vec<_>>()));
        let expected: String = rows.map(|row| format!("{row}\n")).collect();
        assert!((1..24).contains(&expected.lines().count()), "{options}");
        assert_eq!(selected(options, &rated), format!("{heading}\n{expected}"), "{options}");
    }
}

#[test]
fn disguises_are_dropped_on_any_threads() {
    let puzzles = made("1100 --level easy");
    let lines = |puzzles: &[String]| puzzles.join("\n") + "\n";
    let copies: Vec<String> = puzzles.iter().step_by(7).map(|it| disguised(it)).collect();
    let all = lines(&puzzles) + &lines(&copies);
    for threads in [1, 3] {
        assert_eq!(selected(&format!("--distinct --threads {threads}"), &all), lines(&puzzles));
    }
    let folder = Folder::new();
    folder.write("test", lines(&puzzles[..9]) + &lines(&puzzles[1..2]));
    folder.write("train", lines(&copies));
    let clean = lines(&[&puzzles[1..7], &puzzles[8..9]].concat());
    assert_eq!(
        folder.run("select test --except train").out,
        clean.clone() + &lines(&puzzles[1..2])
    );
    let both = folder.run("select test --except train --distinct");
    assert_eq!(both.out, clean);
    assert!(both.err.contains("7 selected, 1 repeated, 2 in the other file"), "{}", both.err);
}

#[test]
fn other_rules_are_compared_as_written() {
    let puzzle = &made("1 --rules x")[0];
    let other = disguised(puzzle);
    let once = format!("{puzzle}\n# rules: x\n{puzzle}\n{other}\n");
    let ran = run(&mut Folder::new().command("select - --distinct"), format!("{once}{puzzle}\n"));
    assert_eq!(ran.out, once);
    assert!(ran.err.contains("3 not classic 9×9"), "{}", ran.err);
}

#[test]
fn rows_are_copied_as_they_are() {
    let [a, b] = &made("2")[..] else { panic!() };
    let spaced = |puzzle: &str| puzzle.chars().map(String::from).collect::<Vec<_>>().join(",");
    let cells: Vec<String> = (1..=81).map(|cell| format!("c{cell}")).collect();
    let cells = cells.join(",") + "\n";
    type Row<'a> = &'a dyn Fn(&str) -> String;
    let forms: [(&str, Row); 9] = [
        ("", &|it| format!("{}\r\n", it.replace('.', "0"))),
        ("puzzle\n", &|it| format!("{it}\r")),
        ("# A licence\n", &|it| format!("00f3  {it}  2.5\n")),
        ("id,puzzle,note\r\n", &|it| format!("7,{it},\"=1+1, \"\"so\"\"\nthey say\"\r\n")),
        ("note;puzzle\n", &|it| format!("\"one\ntwo\";{it}\n")),
        ("nr,remark,cells\n", &|it| format!("1,\"one\ntwo\",{it}\n")),
        ("cells\tremark\n", &|it| format!("{it}\t\"one\ntwo\"\n")),
        ("", &|it| format!("{{\"id\": 5, \"puzzle\": \"{it}\"}}\n")),
        (&cells, &|it| spaced(&it.replace('.', "0")) + "\n"),
    ];
    for (heading, row) in forms {
        let input = [heading, &row(a), &row(&disguised(a)), &row(b)].concat();
        assert_eq!(selected("--distinct", &input), [heading, &row(a), &row(b)].concat());
        assert_eq!(selected("--clues 80", &input), heading);
    }
    let joined = format!("id,puzzle\n1,{a}\nid,puzzle\n2,{b}");
    assert_eq!(selected("", &joined), format!("id,puzzle\n1,{a}\n2,{b}\n"));
}

#[test]
fn a_copied_row_stays_under_its_own_comment() {
    let [a, b, c] = &made("3")[..] else { panic!() };
    let input = format!("# one\n{a}\n# two\n{a}\n# three\n{a}\n{b}\n{c}\n# four\n{b}\n");
    assert_eq!(selected("--distinct", &input), format!("# one\n{a}\n# three\n{b}\n{c}\n"));
}

#[test]
fn what_has_no_rows_is_written_anew_and_reads_back() {
    let folder = Folder::new();
    let [a, b] = &made("2")[..] else { panic!() };
    assert_eq!(selected("--distinct", &format!("{a} {a} {b}\n")), format!("{a}\n{b}\n"));
    let list = format!("[{{\"id\": \"=7\", \"puzzle\": \"{a}\"}},\n{{\"puzzle\": \"{b}\"}}]");
    assert_eq!(selected("--format csv", &list), format!("id,puzzle\n'=7,{a}\n,{b}\n"));
    assert!(selected("--level easy,medium,hard,expert", &list).contains("\"level\":"));
    assert_eq!(selected("--clues 80", &list), "[]\n");
    for rules in ["--size 9", "--size 6 --rules x", "--size 12", "--size 6 --rules killer"] {
        folder.run(&format!("puzzles 3 --level easy {rules} -o made"));
        assert_eq!(folder.run("select made").out, folder.read("made"), "{rules}");
        let solved = |name| folder.run(&format!("solve {name} --format jsonl")).out;
        for format in ["grid", "line", "csv", "jsonl", "json"] {
            folder.run(&format!("select made --format {format} -o again"));
            assert_eq!(solved("again"), solved("made"), "{rules} as {format}");
        }
    }
}

#[test]
fn fields_that_are_left_out_unasked_are_told_of() {
    let (folder, it) = (Folder::new(), &made("1")[0]);
    let record = format!("{{\"id\": 7, \"puzzle\": \"{it}\"}}");
    folder.write("a.json", format!("[{record},\n{record}]"));
    folder.write("a.csv", format!("id,puzzle\n7,{it}\n"));
    folder.write("two.csv", format!("day,puzzle 1,puzzle 2\n7,{it},{it}\n"));
    for (options, is_told) in [
        ("a.json", true),
        ("a.csv -o b.json", true),
        ("two.csv -o b.csv", true),
        ("a.json -o b.csv", false),
        ("a.json --format line", false),
        ("a.csv", false),
    ] {
        let said = folder.run(&format!("select {options}")).err;
        assert_eq!(said.contains("warning"), is_told, "{options}: {said}");
    }
}

#[test]
fn an_output_named_csv_gets_commas() {
    let (folder, puzzle) = (Folder::new(), &made("1")[0]);
    folder.write("a.tsv", format!("id\tpuzzle\n7\t{puzzle}\n"));
    folder.run("select a.tsv -o b.csv");
    assert_eq!(folder.read("b.csv"), format!("id,puzzle\n7,{puzzle}\n"));
}

#[test]
fn an_unreadable_puzzle_is_reported_unless_it_is_asked_for() {
    let (folder, puzzle) = (Folder::new(), &made("1")[0]);
    let (cut, clash) = (&puzzle[..80], format!("{:.<81}", "11"));
    folder.write("all", format!("{puzzle}\n{cut}\n{clash}\n"));
    let ran = folder.run("select all");
    assert_eq!((ran.code, ran.out), (Some(1), format!("{puzzle}\n{clash}\n")));
    assert!(ran.err.contains("puzzle 2 (line 2): unreadable"), "{}", ran.err);
    let asked = folder.run("select all --status unreadable,clash");
    assert_eq!((asked.code, asked.out), (Some(0), format!("{cut}\n{clash}\n")));
    let against = folder.run(&format!("select {puzzle} --except all"));
    assert!(against.code == Some(1) && against.err.contains("the first at line 2"), "{against:?}");
}

#[test]
fn bad_requests_are_refused_and_change_no_file() {
    let folder = Folder::new();
    let text = made("1")[0].clone() + "\n";
    folder.write("a", &text);
    folder.write("b", &text);
    for (options, cause) in [
        ("a --status solved", "expected unique"),
        ("a --clues 30-20", "lower number"),
        ("a --rating 5-2", "lower number"),
        ("- --except -", "both be standard input"),
        ("a --except missing", "missing"),
        ("a --except b -o b", "b"),
        ("a -o out.pdf", "print"),
    ] {
        let ran = folder.run(&format!("select {options}"));
        assert!(ran.code == Some(2) && ran.err.contains(cause), "{options}: {ran:?}");
    }
    assert_eq!(folder.read("b"), text);
    assert!(!folder.path("out.pdf").exists());
}
