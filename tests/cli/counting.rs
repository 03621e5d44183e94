//! `count`, and `solve --all`.

use crate::support::{Folder, Run, run, shared};
use std::collections::BTreeSet;

const EVERY_STATUS: &str = include_str!("../../assets/samples/every-status.txt");
/// It has 17,204 solutions, according to tdoku and the `sudoku` crate.
const SIXTEEN_CLUES: &str =
    ".......................2.3......3.2...1.4......5....6..3......4.7..8...962...7...";

fn ran(command: &str, input: &str) -> Run {
    run(&mut Folder::new().command(command), input)
}

fn empty(side: usize) -> String {
    ".".repeat(side * side) + "\n"
}

fn counts(csv: &str) -> Vec<&str> {
    csv.lines().skip(1).map(|row| row.rsplit(',').next().unwrap()).collect()
}

/// The lines after each heading.
fn lists(text: &str) -> Vec<Vec<&str>> {
    let lists = text.split("# puzzle ").skip(1).zip(1..).map(|(list, number)| {
        let (heading, lines) = list.split_once('\n').unwrap();
        assert_eq!(heading, number.to_string());
        lines.lines().collect()
    });
    lists.collect()
}

#[test]
fn empty_boards_have_their_published_counts() {
    for (side, count) in [(4, "288"), (6, "28200960"), (9, "1000000000+")] {
        let (board, ran) = (empty(side), ran(&format!("count - --size {side}"), &empty(side)));
        let expected = format!("index,line,puzzle,solutions\n1,1,{},{count}\n", board.trim());
        assert_eq!((ran.code, ran.out), (Some(0), expected));
        assert_eq!(ran.err.contains("reached the limit"), side == 9, "{}", ran.err);
    }
    assert_eq!(counts(&ran("count - --size 4 --rules x", &empty(4)).out), ["48"]);
}

#[test]
fn every_puzzle_keeps_its_row_and_its_heading() {
    let (counted, listed) = (ran("count -", EVERY_STATUS), ran("solve - --all", EVERY_STATUS));
    let lists = lists(&listed.out);
    assert!(lists[0].len() == 1 && lists[1].len() > 1);
    assert_eq!(counts(&counted.out), ["1", &lists[1].len().to_string(), "0", "0", ""]);
    assert!(counted.out.ends_with("\n5,10,,\n"), "{}", counted.out);
    for (list, why) in lists[2..].iter().zip(["# no solution", "# clash: ", "# unreadable: "]) {
        assert!(list.len() == 1 && list[0].starts_with(why), "{list:?}");
    }
    for ran in [&counted, &listed] {
        assert_eq!(ran.code, Some(1));
        assert!(ran.err.contains("puzzle 5 (line 10): unreadable"), "{}", ran.err);
    }
}

#[test]
fn a_count_stops_at_its_limit() {
    for (limit, count) in [("1", "1+"), ("5", "5+"), ("17,204", "17204+"), ("17205", "17204")] {
        assert_eq!(
            counts(&ran(&format!("count {SIXTEEN_CLUES} --limit {limit}"), "").out),
            [count]
        );
    }
}

#[test]
fn a_list_stops_at_its_limit_and_says_so_only_if_there_is_more() {
    let usual = ran("solve - --all", SIXTEEN_CLUES);
    let list = &lists(&usual.out)[0];
    assert_eq!(list[1_000..], ["# stopped at the limit of 1000; there are more solutions"]);
    assert!(usual.err.contains("limit of 1,000 for 1 puzzle"), "{}", usual.err);
    assert_eq!(usual.code, Some(0));

    let whole = ran("solve - --all --limit 17204", SIXTEEN_CLUES);
    let all = &lists(&whole.out)[0];
    assert_eq!((BTreeSet::from_iter(all).len(), all.len()), (17_204, 17_204));
    assert_eq!(all[..1_000], list[..1_000]);
    assert!(!whole.err.contains("limit"), "{}", whole.err);
    let keeps = |(given, digit): (u8, u8)| given == b'.' || given == digit;
    assert!(all.iter().all(|line| SIXTEEN_CLUES.bytes().zip(line.bytes()).all(keeps)));
    assert_eq!(ran("check -", &whole.out).code, Some(0));
}

#[test]
fn grids_are_listed_under_their_rules_and_read_back() {
    let listed = ran("solve - --all --size 4 --rules x --format grid", &empty(4)).out;
    assert!(listed.starts_with("# rules: x\n# puzzle 1\n"), "{listed}");
    assert_eq!(ran("check -", &listed).out, "48 boards, 48 valid and distinct, no faults\n");
}

#[test]
fn counts_and_lists_agree_on_any_number_of_threads() {
    let puzzles = Folder::new().run("puzzles 150 --size 6 --format line").out;
    let without_a_clue = |line: &str| line.replacen(|it| it != '.', ".", 1) + "\n";
    let drafts = String::from_iter(puzzles.lines().map(without_a_clue));
    let [counted, listed] = ["count -", "solve - --all --limit 100000"].map(|command| {
        let alone = ran(&format!("{command} --size 6 --threads 1"), &drafts).out;
        assert_eq!(ran(&format!("{command} --size 6 --threads 3"), &drafts).out, alone);
        alone
    });
    let lengths = Vec::from_iter(lists(&listed).iter().map(|list| list.len().to_string()));
    assert_eq!(counts(&counted), lengths);
    assert!(lengths.len() == 150 && BTreeSet::from_iter(&lengths).len() > 10);
}

#[test]
fn what_cannot_be_done_is_refused_before_anything_is_written() {
    let folder = Folder::new();
    for (arguments, output, why) in [
        ("count --limit 0", "out.csv", "from 1 to"),
        ("count", "out.json", "named .json"),
        ("count", "out.xlsx", "named .xlsx"),
        ("solve --all", "out.csv", "not csv"),
        ("solve --all --format jsonl", "out.txt", "not jsonl"),
        ("solve --all --first", "out.txt", "--first"),
        ("solve --all --keep-columns", "out.txt", "--keep-columns"),
        ("solve --limit 5", "out.txt", "--all"),
    ] {
        let ran = folder.run(&format!("{arguments} {SIXTEEN_CLUES} -o {output}"));
        assert_eq!(ran.code, Some(2), "{arguments}");
        assert!(ran.err.contains(why) && !folder.path(output).exists(), "{}", ran.err);
    }
}

#[test]
#[ignore = "needs the public sets"]
fn shared_counts_are_as_known() {
    let table = std::fs::read_to_string(shared("data/solution-counts.tsv")).unwrap();
    let known = Vec::from_iter(table.lines().skip(1).filter_map(|row| row.split('\t').nth(1)));
    let counted = ran("count -", &table);
    assert_eq!((counted.code, known.len()), (Some(0), 20));
    assert_eq!(counts(&counted.out), known);
}
