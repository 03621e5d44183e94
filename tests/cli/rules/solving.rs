//! `solve`, and reading back what it writes.

use super::*;

#[test]
fn every_side_is_recognised_in_one_file_whatever_the_threads() {
    let pairs: Vec<_> = (4..=25).map(|side| shifted(side, USUAL_SYMBOLS)).collect();
    let [puzzles, solutions] = [0, 1].map(|which| {
        pairs.iter().map(|pair| format!("{}\n", pair[which])).collect::<String>().repeat(3)
    });
    for threads in [1, 5] {
        assert_eq!(output(&format!("solve - --threads {threads}"), &puzzles), solutions);
    }
    for format in ["grid", "line"] {
        let written = output(&format!("solve - --format {format}"), &puzzles);
        assert_eq!(output("solve - --format line", written), solutions, "{format}");
    }
}

#[test]
fn results_use_the_symbols_of_the_input() {
    for symbols in [USUAL_SYMBOLS, "ABCDEFGHIJKLMNOP", "0123456789ABCDEF"] {
        let [puzzle, solution] = shifted(16, symbols);
        assert_eq!(output("solve -", &puzzle), format!("{solution}\n"));
        let csv = output("solve - --format csv", &puzzle);
        assert!(csv.ends_with(&format!("\n1,1,{puzzle},{solution},unique\n")), "{csv}");

        let as_grid = |line: &str| -> String {
            let cells: Vec<_> = line.chars().map(String::from).collect();
            cells.chunks(16).map(|row| row.join(" ") + "\n").collect()
        };
        assert_eq!(output("solve -", as_grid(&puzzle)), as_grid(&solution));
    }
    let grid = output("solve - --format grid", &shifted(12, USUAL_SYMBOLS)[0]);
    assert!(grid.starts_with("1 2 3 4 5 6 7 8 9 10 11 12\n5 6 7 "), "{grid}");
    assert_eq!(output("solve -", grid.replacen("12", "0", 5)), grid);
}

#[test]
fn a_rule_comes_from_the_option_or_a_comment_and_goes_into_the_results() {
    for [rule, puzzle, solution] in VARIANTS {
        let expected = format!("# rules: {rule}\n{solution}\n");
        assert_eq!(output(&format!("solve - --rules {rule}"), puzzle), expected);
        assert_eq!(output("solve -", format!("# rules: {rule}\n{puzzle}\n")), expected);
    }
    let expected = format!("# rules: box 3x2\n{}\n", TALL[1]);
    assert_eq!(output("solve - --box 3x2", TALL[0]), expected);
    assert_eq!(output("solve -", &expected), expected);
}

#[test]
fn a_comment_is_written_only_where_the_rules_change() {
    let ([_, x, x_solved], [plain, plain_solved]) = (VARIANTS[0], shifted(6, USUAL_SYMBOLS));
    let file = |x: &str, plain: &str| {
        let many = format!("{x}\n").repeat(1_100);
        format!("# rules: x\n{many}# rules: classic\n{plain}\n# rules: x\n{x}\n")
    };
    assert_eq!(output("solve -", file(x, &plain)), file(x_solved, &plain_solved));
    let grids = output("solve - --format grid", file(x, &plain));
    assert_eq!(output("solve - --format line", grids), file(x_solved, &plain_solved));
}

#[test]
fn json_holds_every_rule_and_reads_back() {
    let plain = VARIANTS.map(|[rule, puzzle, _]| format!("# rules: {rule}\n{puzzle}\n")).concat();
    let large = &shifted(16, USUAL_SYMBOLS)[0];
    let file =
        format!("{plain}# rules: box 3x2\n{}\n# rules: classic\n{large}\n{}", TALL[0], shaped());
    let lines = output("solve - --format jsonl", &file);
    let array = output("solve - --format json", &file);
    let objects: Vec<Value> = lines.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!(serde_json::from_str::<Vec<Value>>(&array).unwrap(), objects);
    assert!(objects.len() == 9 && objects.iter().all(|object| object["status"] == "unique"));

    let mut expected = killer();
    expected["solution"] = KILLER_SOLUTION.bytes().map(|digit| digit - b'0').collect();
    expected["status"] = "unique".into();
    assert_eq!(objects[8], expected);
    let solutions = output("solve - --format line", &file);
    for written in [&lines, &array] {
        assert_eq!(output("solve - --format jsonl", written), lines);
        assert_eq!(output("solve - --format line", written), solutions);
    }
    assert_eq!(output("solve - --format jsonl", output("solve - --format csv", &file)), lines);
}

#[test]
fn a_puzzle_with_no_solution_or_no_grid_keeps_its_place_in_json() {
    let file = format!("{:.<81}\n{:.<80}\n{}\n", "77", "1", shifted(9, USUAL_SYMBOLS)[0]);
    let written = piped("solve - --format json", file);
    let objects: Vec<Value> = serde_json::from_str(&written.out).unwrap();
    assert_eq!((written.code, objects[0].get("solution")), (Some(1), None));
    let reason = "line 2 has 80 cells instead of 81";
    assert_eq!(objects[1], json!({"status": "unreadable", "reason": reason}));

    let again = piped("solve - --format csv", written.out).out;
    let statuses: Vec<_> = again.lines().filter_map(|row| row.rsplit(',').next()).collect();
    assert_eq!(statuses, ["status", "clash", "unreadable", "unique"]);
}

#[test]
fn regions_and_cages_are_never_lost_in_silence() {
    let objects = output("solve - --format jsonl", shaped());
    assert_eq!(output("solve -", shaped()), objects);
    let table = output("solve - --format csv", shaped());
    assert!(table.lines().all(|row| row.split(',').count() == 5));
    assert_eq!(output("solve -", table), objects);

    let bare = piped("solve - --format line", shaped());
    assert_eq!(bare.out, format!("{}\n{KILLER_SOLUTION}\n", JIGSAW[1]));
    assert!(bare.err.contains("the solutions alone, with no regions or cages"), "{}", bare.err);
}

#[test]
fn the_name_of_the_output_chooses_json() {
    let folder = Folder::new();
    folder.write("in", TALL[0]);
    for format in ["json", "jsonl"] {
        assert_eq!(folder.run(&format!("solve in --box 3x2 -o out.{format}")).code, Some(0));
        let expected = folder.run(&format!("solve in --box 3x2 --format {format}")).out;
        assert_eq!(folder.read(&format!("out.{format}")), expected);
    }
}

#[test]
fn every_method_solves_under_every_rule() {
    let plain = VARIANTS.map(|[rule, puzzle, _]| format!("# rules: {rule}\n{puzzle}\n")).concat();
    let file = format!("{plain}# rules: classic\n{}", shaped());
    let expected = output("solve - --format line", &file);
    for method in ["cells", "backtrack", "propagate", "cover"] {
        let command = format!("solve - --format line --method {method} --time-limit 600");
        assert_eq!(output(&command, &file), expected, "{method}");
    }
}

#[test]
fn a_time_limit_that_is_given_binds_the_fast_method() {
    let nearly_empty = format!("{:.<625}", "1P");
    let run =
        piped("solve - --rules x,windoku,disjoint,anti-knight --time-limit 0.000001", nearly_empty);
    assert_eq!(run.code, Some(1));
    assert!(run.out.ends_with("# puzzle 1 (line 1): timeout: the method gave up\n"), "{run:?}");
}

#[test]
fn a_clash_names_its_rule_in_the_symbols_of_the_input() {
    let run = piped("solve - --rules anti-knight", format!("{:.<256}", "...G.................G1"));
    let clash = "clash: G is at row 1, column 4 and at row 2, column 6, a knight's move apart";
    assert!(run.code == Some(1) && run.out.contains(clash), "{run:?}");
}

#[test]
fn a_plain_file_whose_puzzles_all_have_several_solutions_gets_a_hint() {
    let ([_, puzzle, _], [unique, _]) = (VARIANTS[0], shifted(6, USUAL_SYMBOLS));
    for command in ["solve", "rate", "explain"] {
        let hints = |options: &str, file: &str| {
            piped(&format!("{command} - {options}"), file).err.contains("--rules")
        };
        assert!(hints("", &format!("{puzzle}\n{puzzle}\n")), "{command}");
        assert!(!hints("", &format!("{puzzle}\n{unique}\n")), "{command}");
        assert!(!hints("--rules x", &format!("{:.<36}", "123")), "{command}");
    }
}

#[test]
fn options_that_make_no_sense_are_refused_with_the_reason() {
    for (options, reason) in [
        ("--size 3", "from 4 to 25"),
        ("--size -9", "from 4 to 25"),
        ("--box 6", "such as 2x3"),
        ("--box 0x9", "such as 2x3"),
        ("--box 6x6", "product is from 4 to 25"),
        ("--box 4294967298x4294967298", "product is from 4 to 25"),
        ("--size 6 --box 2x3", "cannot be used with"),
        ("--rules x,thermo", "one or more of x, windoku"),
        ("--size 6 --rules windoku", "windoku needs square boxes"),
        ("--rules jigsaw,disjoint", "disjoint groups need boxes"),
        ("--size 25 --rules killer", "at most 16"),
    ] {
        for command in ["solve", "check", "rate", "explain"] {
            let run = piped(&format!("{command} - {options}"), TALL[0]);
            assert!(run.code == Some(2) && run.err.contains(reason), "{options}: {run:?}");
        }
    }
}
