//! Files in many layouts, as `solve` sees them.

use crate::support::{Folder, run, shared};
use std::fs;

pub const PUZZLE: &str =
    "1.3.5.7.9.5.7.9.2.7.9.2.4.6.3.5.7.9.5.7.9.2.4.9.2.4.6.3.5.7.9.2.7.9.2.4.9.2.4.6.8";

/// One column of the CSV that `solve` writes.
fn column(csv: &str, index: usize) -> Vec<&str> {
    csv.lines().skip(1).map(|row| row.split(',').nth(index).unwrap()).collect()
}

#[test]
fn a_damaged_puzzle_is_named_and_the_rest_is_solved() {
    let folder = Folder::new();
    let name = "第 1 课.txt";
    folder.write(name, format!("Week 1\n{PUZZLE}\n{}\n{PUZZLE} # again\n", &PUZZLE[1..]));
    let solved = run(folder.command("solve --first --format csv").arg(name), "");
    assert_eq!(solved.code, Some(1));
    assert_eq!(column(&solved.out, 4), ["solved", "unreadable", "solved"]);
    assert!(solved.err.contains("line 3 has 80 cells instead of 81"), "{}", solved.err);
    assert!(solved.err.contains("read as one puzzle a line, 1 other line skipped"));
}

#[test]
fn a_damaged_puzzle_is_a_result_even_alone() {
    let solved = run(&mut Folder::new().command("solve -"), "1 2 3 0 0 0 0 0 0\n".repeat(8));
    assert_eq!(solved.code, Some(1));
    assert!(solved.out.starts_with("# puzzle 1 (line 1): "), "{}", solved.out);
}

#[test]
fn a_file_that_is_refused_says_what_to_do() {
    let folder = Folder::new();
    let files: [(&[u8], &str); 3] = [
        (b"", "it is empty; give a file"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as CSV"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "it is a picture"),
    ];
    for (contents, advice) in files {
        folder.write("in", contents);
        let refused = folder.run("solve in -o out");
        assert_eq!(refused.code, Some(2));
        assert!(refused.err.contains("cannot read in: ") && refused.err.contains(advice));
        assert!(!folder.path("out").exists());
    }
}

#[test]
fn every_format_written_reads_back() {
    let folder = Folder::new();
    let read = |name: &str| folder.run(&format!("solve {name} --first --format csv")).out;
    let boards = folder.run("generate 300 --seed 4 --format line").out;
    for format in ["grid", "line"] {
        folder.run(&format!("generate 300 --seed 4 --format {format} -o boards"));
        assert!(column(&read("boards"), 2).into_iter().eq(boards.lines()), "{format}");
    }

    let puzzles = folder.run("puzzles 4 --level easy --seed 4 --format line").out;
    for format in ["grid", "line", "csv"] {
        folder.run(&format!("puzzles 4 --level easy --seed 4 --format {format} -o made"));
        assert!(column(&read("made"), 2).into_iter().eq(puzzles.lines()), "{format}");
    }

    folder.write("mixed", format!("{}\n{puzzles}11{}\n", &PUZZLE[1..], &PUZZLE[2..]));
    let first = read("mixed");
    for (command, same_as) in [
        ("solve mixed --format csv", 2),
        ("rate mixed", 2),
        ("solve mixed --format grid", 3),
        ("solve mixed --format line", 3),
    ] {
        folder.run(&format!("{command} -o written"));
        assert_eq!(column(&read("written"), 2), column(&first, same_as), "{command}");
    }
}

#[test]
fn a_puzzle_may_stand_in_the_place_of_a_file_that_does_not_exist() {
    let folder = Folder::new();
    let solve = || folder.run(&format!("solve {PUZZLE} --first --format csv")).out;
    assert_eq!(column(&solve(), 2), [PUZZLE]);
    let other = PUZZLE.replacen('1', ".", 1);
    folder.write(PUZZLE, &other);
    assert_eq!(column(&solve(), 2), [other]);
    assert!(folder.run(&format!("rate {}", &PUZZLE[1..])).err.contains("80 cells instead of 81"));
    for name in ["puzzles-2031.txt", &format!("{}.txt", &PUZZLE[1..])] {
        assert!(folder.run(&format!("solve {name}")).err.contains("cannot read"), "{name}");
    }
}

#[test]
fn what_is_written_under_any_rules_reads_back() {
    let folder = Folder::new();
    let objects = |name: &str| folder.run(&format!("solve {name} --first --format jsonl")).out;
    let plain = format!(
        "2x2:1_2l2_3\n3x2:1_2zh\n# rules: anti-king\n{:.<81}\n# rules: classic\n{:.<144}\n",
        1, "ABC"
    );
    let killer = "2x2k:p,abbba____________,3a7a7a3a4a6a6a4a\n";
    folder.write("in", format!("{plain}{killer}"));
    let expected = objects("in");
    assert_eq!(expected.matches("\"solved\"").count(), 5, "{expected}");
    for format in ["csv", "jsonl", "json"] {
        folder.run(&format!("solve in --first --format {format} -o written"));
        assert_eq!(objects("written"), expected, "{format}");
    }
}

#[test]
fn a_file_that_contradicts_the_options_is_refused() {
    let folder = Folder::new();
    let refused = folder.run(&format!("solve {PUZZLE} --size 6 -o out"));
    assert!(
        refused.code == Some(2) && refused.err.contains("it is 9×9, not 6×6"),
        "{}",
        refused.err
    );
    assert!(!folder.path("out").exists());
}

#[test]
fn every_reading_command_takes_an_encoding() {
    let folder = Folder::new();
    let dots = |symbol| if symbol == b'.' { 0xb7 } else { symbol };
    folder.write("in", format!("{:.<81}", "123").bytes().map(dots).collect::<Vec<_>>());
    for command in ["solve in", "rate in", "explain in", "check in", "-s in"] {
        let said = |options: &str| {
            let run = folder.run(&format!("{command} {options}"));
            run.out + &run.err
        };
        assert!(said("").contains("name it with --encoding"), "{command}");
        let named = said("--encoding latin1");
        assert!(
            named.contains("read as one puzzle a line") && !named.contains("encoding"),
            "{named}"
        );
    }
    let unknown = folder.run("solve in --encoding morse");
    assert!(unknown.code == Some(2) && unknown.err.contains("such as UTF-8"));
}

#[test]
fn an_extension_that_does_not_fit_gets_a_warning() {
    let folder = Folder::new();
    for (command, warning) in [
        (
            format!("solve {PUZZLE} -o a.PDF"),
            Some("written as plain text; `print FILE -o NAME.pdf`"),
        ),
        ("generate 1 -o a.xlsx".into(), Some("`-o NAME.csv`")),
        ("queens 4 -o a.json".into(), Some("`select` and `puzzles` write JSON")),
        (format!("solve {PUZZLE} -o a.json"), None),
        ("puzzles 1 --format pdf -o a.png".into(), Some("written as a PDF")),
        ("puzzles 1 -o a.pdf".into(), None),
        ("generate 1 -o a.txt".into(), None),
    ] {
        let run = folder.run(&command);
        assert_eq!((run.code, run.err.contains("warning")), (Some(0), warning.is_some()));
        assert!(run.err.contains(warning.unwrap_or("")), "{}", run.err);
    }
}

#[test]
#[ignore = "needs the public sets"]
fn shared_files_yield_exactly_their_puzzles() {
    let solve = |path| run(Folder::new().command("solve --first --format csv").arg(path), "");
    let files = |name: &str| {
        let listing = fs::read_dir(shared("puzzle-files").join(name)).unwrap();
        listing.map(|entry| entry.unwrap().path())
    };
    let mut compared = 0;
    for path in ["real", "awkward", "misread"].into_iter().flat_map(files) {
        let Ok(expected) = fs::read_to_string(path.with_added_extension("expected")) else {
            continue;
        };
        let mut expected: Vec<_> = expected.lines().collect();
        let solved = solve(path.clone());
        if path.ends_with("course-last-puzzle-short.txt") {
            expected.push("");
            assert!(solved.err.contains("line 71 has 8 rows"), "{}", solved.err);
        }
        let found = column(&solved.out, 2);
        for (expected, found) in expected.iter_mut().zip(&found) {
            let may_be_unreadable = *expected == "unreadable" || expected.starts_with('?');
            *expected = if may_be_unreadable && found.is_empty() {
                ""
            } else {
                expected.trim_start_matches('?')
            };
        }
        assert_eq!(found, expected, "{}", path.display());
        compared += 1;
    }
    assert!(compared >= 70, "{compared}");

    let ragged = solve(shared("puzzle-files/awkward/ragged-rows.csv"));
    assert_eq!(column(&ragged.out, 4), ["unreadable"]);
    assert!(ragged.err.contains("line 2 has 8 cells"), "{}", ragged.err);

    for path in files("other-sizes") {
        let name = path.file_name().unwrap().to_string_lossy().into_owned();
        let side: usize = name.split('x').next().unwrap().parse().unwrap();
        let solved = solve(path);
        assert_eq!(solved.code, Some(0), "{name}: {}", solved.err);
        assert!(column(&solved.out, 3).iter().all(|board| board.len() == side * side), "{name}");
    }
}

/// The solution of each result of `--format jsonl`, or why there is none.
fn solutions(jsonl: &str) -> Vec<Result<Vec<u64>, String>> {
    let solution = |line| {
        let object: serde_json::Value = serde_json::from_str(line).unwrap();
        match object["status"].as_str() {
            Some("unique") => Ok(serde_json::from_value(object["solution"].clone()).unwrap()),
            _ => Err(object["reason"].to_string()),
        }
    };
    jsonl.lines().map(solution).collect()
}

#[test]
#[ignore = "needs the public sets"]
fn shared_variants_have_their_published_solutions() {
    let paths = fs::read_dir(shared("variants")).unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<_> =
        paths.filter(|path| path.extension() == Some("solutions".as_ref())).collect();
    assert!(paths.len() >= 16);
    for path in paths {
        // Plain givens have their rule in their file's name.
        let name = path.file_stem().unwrap().to_str().unwrap().trim_start_matches("andoku-");
        let is_rule = ["x", "windoku", "disjoint", "anti-knight"].contains(&name);
        let rules = if is_rule { format!("--rules {name}") } else { String::new() };
        let folder = Folder::new();
        let mut command = folder.command(format!("solve --format csv {rules}").trim());
        let solved = run(command.arg(path.with_extension("txt")), "");
        assert!(column(&solved.out, 4).iter().all(|&status| status == "unique"), "{name}");
        let published = fs::read_to_string(&path).unwrap();
        assert!(column(&solved.out, 3).into_iter().eq(published.lines()), "{name}");
    }
}

#[test]
#[ignore = "needs the public sets"]
fn shared_links_are_solved_or_refused_by_a_rule_of_theirs() {
    const OURS: [&str; 6] =
        ["antiking", "antiknight", "diagonal+", "diagonal-", "disjointgroups", "killercage"];
    let table = fs::read_to_string(shared("variants/fpuzzles-links.tsv")).unwrap();
    let (mut solved, mut refused) = (0, 0);
    for row in table.lines().skip(1) {
        let [packed, published, _, keys] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let link = format!("https://www.f-puzzles.com/?load={packed}");
        let result = run(Folder::new().command("solve --format jsonl").arg(link), "");
        let mut lacking = keys.split(',').filter(|key| !key.is_empty() && !OURS.contains(key));
        match solutions(&result.out).remove(0) {
            Ok(digits) => {
                assert_eq!(digits.iter().map(u64::to_string).collect::<String>(), published);
                assert_eq!(lacking.next(), None);
                solved += 1;
            }
            Err(reason) => {
                assert!(
                    lacking.any(|key| reason.ends_with(&format!("lacks: {key}\""))),
                    "{reason}"
                );
                refused += 1;
            }
        }
    }
    assert_eq!((solved, refused), (7, 33));
}
