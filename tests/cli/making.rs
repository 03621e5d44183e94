//! `generate` and `puzzles` under other sizes and rules.

use crate::pinned::digest;
use crate::support::Folder;
use std::collections::HashSet;

/// One column of a table whose fields have no commas.
pub fn column<'a>(table: &'a str, name: &str) -> Vec<&'a str> {
    let mut rows = table.lines().map(|row| row.split(','));
    let place = rows.next().unwrap().position(|heading| heading == name).unwrap();
    rows.map(|mut row| row.nth(place).unwrap()).collect()
}

#[test]
fn puzzles_read_back_unique_and_of_their_level_in_every_format() {
    let folder = Folder::new();
    for (rules, formats) in [
        ("--size 6", "grid line csv json"),
        ("--box 4x2 --rules x,anti-king", "grid line csv jsonl"),
        ("--size 12", "grid line csv"),
        ("--rules windoku", "line jsonl"),
        ("--size 7 --rules jigsaw", "jsonl json"),
        ("--rules killer,x", "jsonl"),
    ] {
        let mut solutions = HashSet::new();
        for format in formats.split(' ') {
            let make =
                format!("puzzles 3 {rules} --level medium --seed 2 --format {format} -o made");
            assert_eq!(folder.run(&make).code, Some(0), "{make}");
            assert_eq!(column(&folder.run("rate made").out, "level"), ["medium"; 3], "{make}");
            let solved = folder.run("solve made --format csv").out;
            assert_eq!(column(&solved, "status"), ["unique"; 3], "{make}");
            solutions.insert(column(&solved, "solution").concat());
        }
        assert_eq!(solutions.len(), 1, "{rules}");
    }
}

#[test]
fn boards_pass_the_check_in_every_format() {
    let folder = Folder::new();
    for options in [
        "288 --size 4",
        "2000 --size 6 --format line --corner 6",
        "3 --size 25",
        "5 --size 16 --rules disjoint --format line",
        "5 --rules jigsaw,killer",
        "5 --format json",
    ] {
        assert_eq!(folder.run(&format!("generate {options} --seed 1 -o boards")).code, Some(0));
        let checked = folder.run("check boards");
        assert_eq!(checked.code, Some(0), "{options}: {checked:?}");
    }
}

#[test]
fn each_format_says_the_rules_that_the_digits_do_not() {
    let folder = Folder::new();
    let made =
        |options: &str| folder.run(&format!("puzzles 2 --level easy --seed 1 {options}")).out;
    assert!(made("--rules anti-king,x").starts_with("# rules: x, anti-king\n"));
    assert!(!made("--size 6").contains('#'));
    let table = made("--rules x --format csv");
    assert!(table.starts_with("puzzle,solution,clues,rating,level,rules\n"));
    assert_eq!(column(&table, "rules"), ["x"; 2]);

    for options in ["--rules killer", "--rules jigsaw", "--format jsonl"] {
        let lines = made(options);
        let objects: Vec<serde_json::Value> =
            lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(objects.len(), 2);
        assert_eq!(objects[0]["solution"].as_array().unwrap().len(), 81);
        assert!(objects[0]["level"] == "easy" && objects[0]["rating"].as_f64().unwrap() < 1.5);
        let by_name = options.replace("--format jsonl", "");
        made(&format!("{by_name} -o made.json"));
        assert_eq!(
            serde_json::from_str::<Vec<serde_json::Value>>(&folder.read("made.json")).unwrap(),
            objects
        );
    }
}

#[test]
fn threads_change_nothing_and_fewer_are_the_first_of_more() {
    let folder = Folder::new();
    for command in ["generate", "puzzles"] {
        for rules in ["--size 4", "--size 6 --rules jigsaw", "--rules killer", "--size 10"] {
            let made = |options| folder.run(&format!("{command} {options} {rules} --seed 3")).out;
            let (few, more) = (made("25 --threads 1"), made("40 --threads 4"));
            assert!(!few.is_empty() && more.starts_with(&few), "{command} {rules}");
        }
    }
}

#[test]
fn small_puzzles_run_out_before_one_repeats() {
    // Each of the 48 boards, with each of its 16 cells blank.
    let all = Folder::new().run("puzzles 999 --size 4 --rules x --clues 15 --format line --seed 1");
    assert!(all.code == Some(1) && all.err.contains("few other such puzzles"), "{}", all.err);
    let puzzles: Vec<&str> = all.out.lines().skip(1).collect();
    assert_eq!((puzzles.len(), puzzles.iter().collect::<HashSet<_>>().len()), (768, 768));
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason_and_leaves_no_file() {
    let folder = Folder::new();
    for (arguments, reason) in [
        ("generate 289 --size 4", "only 288 different boards"),
        ("generate 577 --size 4 --rules jigsaw", "were all repeats"),
        ("generate 1 --size 4 --rules anti-king", "no board satisfies"),
        ("puzzles 1 --size 6 --rules x,anti-knight", "no board satisfies"),
        ("puzzles 1 --size 4 --level hard", "seldom or never hard"),
        ("puzzles 1 --size 6 --clues 4", "fewer than 5 clues"),
        ("puzzles 1 --size 6 --clues 15 --symmetry half-turn", "come in pairs"),
        ("puzzles 1 --size 6 --clues 15 --symmetry mirror", "come in pairs"),
        ("puzzles 1 --size 6 --clues 36", "at most 35 clues"),
        ("puzzles 1 --rules jigsaw --format line", "no place for regions or cages"),
        ("puzzles 1 --rules killer --format csv", "no place for regions or cages"),
        ("generate 1 --rules killer --format grid", "no place for regions or cages"),
        ("generate 1 --size 6 --corner 7", "from 1 to 6"),
        ("generate 1 --corner 10", "from 1 to 9"),
        ("generate 1 --size 6 --kind shift", "only for classic"),
    ] {
        let run = folder.run(&format!("{arguments} --seed 1 -o made"));
        assert!(run.code == Some(2) && run.err.contains(reason), "{arguments}: {run:?}");
        assert!(!folder.path("made").exists(), "{arguments}");
    }
}

/// These also rest on the general search's guesses, and on the techniques below expert.
#[test]
fn what_a_seed_makes_stays_the_same() {
    let folder = Folder::new();
    for (arguments, pinned) in [
        ("generate 30 --size 4", "989 bytes, hash d7ae9f2a0cfc68fd"),
        ("generate 2 --size 25", "3301 bytes, hash 112e482dec436e75"),
        ("generate 3 --rules x,jigsaw", "8964 bytes, hash fa525fd8230c0f62"),
        ("puzzles 3 --size 6 --level expert", "218 bytes, hash 1c532600a26279ef"),
        (
            "puzzles 2 --size 16 --level hard --symmetry half-turn",
            "1115 bytes, hash 42da4923fa966e40",
        ),
        ("puzzles 3 --rules x --level hard", "499 bytes, hash 977bdf3b9ae5f351"),
        ("puzzles 3 --rules jigsaw --level medium", "5368 bytes, hash 4a7fce8d068cfb6a"),
        (
            "puzzles 2 --rules killer --level easy --symmetry mirror",
            "3872 bytes, hash cca92ec4215852a4",
        ),
        ("puzzles 1 --rules killer --level expert", "1671 bytes, hash 5f80e5d927d89792"),
    ] {
        let made = folder.run(&format!("{arguments} --seed 7")).out;
        assert_eq!(digest(&made).trim_end(), pinned, "{arguments}");
    }
}
