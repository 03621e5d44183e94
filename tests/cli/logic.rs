//! `puzzles`, `rate` and `explain`.

use crate::support::{Folder, shared};
use std::collections::HashSet;
use std::fs;

const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

/// Each symmetry, and where it takes the cell in a row and a column.
type Image = fn(usize, usize) -> usize;
const SYMMETRIES: [(&str, Image); 4] = [
    ("none", |row, column| row * 9 + column),
    ("half-turn", |row, column| (8 - row) * 9 + 8 - column),
    ("mirror", |row, column| row * 9 + 8 - column),
    ("diagonal", |row, column| column * 9 + row),
];

fn output(folder: &Folder, arguments: &str) -> String {
    let run = folder.run(arguments);
    assert_eq!(run.code, Some(0), "{arguments}: {}", run.err);
    run.out
}

/// The fields of each row after the header.
fn rows(csv: &str) -> Vec<Vec<&str>> {
    csv.lines().skip(1).map(|row| row.split(',').collect()).collect()
}

fn clues(puzzle: &str) -> usize {
    puzzle.bytes().filter(|&cell| cell != b'.').count()
}

/// Up to two solutions, by plain backtracking that shares nothing with the program.
fn solutions(puzzle: &str) -> Vec<String> {
    fn units(cell: usize) -> [usize; 3] {
        [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
    }
    fn search(cells: &mut [u8], used: [u16; 27], found: &mut Vec<String>) {
        let taken = |cell| units(cell).iter().fold(0, |taken, &unit| taken | used[unit]);
        let blanks = (0..81).filter(|&cell| cells[cell] == b'.');
        let Some(cell) = blanks.max_by_key(|&cell| taken(cell).count_ones()) else {
            return found.push(String::from_utf8(cells.to_vec()).unwrap());
        };
        for digit in (1..=9).filter(|digit| taken(cell) >> digit & 1 == 0) {
            if found.len() < 2 {
                let mut used = used;
                units(cell).iter().for_each(|&unit| used[unit] |= 1 << digit);
                cells[cell] = b'0' + digit;
                search(cells, used, found);
            }
        }
        cells[cell] = b'.';
    }
    let (mut used, mut found) = ([0; 27], Vec::new());
    for (cell, digit) in puzzle.bytes().enumerate().filter(|&(_, digit)| digit != b'.') {
        for unit in units(cell) {
            assert_eq!(used[unit] >> (digit - b'0') & 1, 0, "{puzzle} has a clash");
            used[unit] |= 1 << (digit - b'0');
        }
    }
    search(&mut puzzle.as_bytes().to_vec(), used, &mut found);
    found
}

fn check_every_level_and_symmetry(count: usize) {
    let folder = Folder::new();
    for level in LEVELS {
        for (symmetry, image) in SYMMETRIES {
            let order = format!("puzzles {count} --level {level} --symmetry {symmetry} --seed 5");
            output(&folder, &format!("{order} --format line -o made.txt"));
            let rated = output(&folder, "rate made.txt");
            let puzzles: HashSet<&str> = rows(&rated).iter().map(|row| row[1]).collect();
            assert_eq!(puzzles.len(), count, "{order}");
            assert!(rows(&rated).iter().all(|row| row[3] == level), "{order}");
            for puzzle in puzzles {
                let blank = |cell: usize| puzzle.as_bytes()[cell] == b'.';
                assert!((0..81).all(|cell| blank(cell) == blank(image(cell / 9, cell % 9))));
                assert_eq!(solutions(puzzle).len(), 1, "{puzzle}");
            }
        }
    }
}

#[test]
fn puzzles_are_unique_distinct_and_as_ordered() {
    check_every_level_and_symmetry(12);
}

#[test]
#[ignore = "slow"]
fn a_thousand_puzzles_of_each_kind_are_as_ordered() {
    check_every_level_and_symmetry(1_000);
}

#[test]
fn with_no_option_every_clue_is_needed() {
    for puzzle in output(&Folder::new(), "puzzles 8 --seed 1 --format line").lines() {
        for (cell, _) in puzzle.match_indices(|cell| cell != '.') {
            let fewer = format!("{}.{}", &puzzle[..cell], &puzzle[cell + 1..]);
            assert_eq!(solutions(&fewer).len(), 2, "{puzzle} without cell {cell}");
        }
    }
}

#[test]
fn csv_has_solutions_clues_and_the_ratings_of_rate() {
    let folder = Folder::new();
    output(&folder, "puzzles 40 --clues 26-29 --seed 8 -o made.CSV");
    let (made, rated) = (folder.read("made.CSV"), output(&folder, "rate made.CSV"));
    assert!(made.starts_with("puzzle,solution,clues,rating,level\n"));
    assert!(rated.starts_with("index,puzzle,rating,level,technique\n1,"));
    assert_eq!(rows(&rated).len(), 40);
    for (made, rated) in rows(&made).iter().zip(rows(&rated)) {
        assert_eq!(solutions(made[0]), [made[1]]);
        assert_eq!(made[2], clues(made[0]).to_string());
        assert_eq!([made[0], made[3], made[4]], rated[1..4]);
    }
    let counts: HashSet<usize> = rows(&made).iter().map(|row| clues(row[0])).collect();
    assert_eq!(counts, (26..=29).collect());
}

#[test]
fn impossible_requests_are_refused() {
    let folder = Folder::new();
    for (options, cause) in [
        ("1 --clues 10-16", "fewer than 17 clues"),
        ("1 --clues 81", "at most 80 clues"),
        ("1 --clues 30-25", "30-25 is empty"),
        ("1 --clues many", "such as 24-30"),
        ("1 --per-page 3", "1, 2, 4 or 6"),
        ("1 --paper letter --format line", "are for a PDF"),
        ("3001", "at most 1,000 pages"),
        ("1 --clues 17 --tries 300", "gave up after 300 fruitless tries"),
    ] {
        let run = folder.run(&format!("puzzles {options} -o out.pdf"));
        assert!(run.code == Some(2) && run.err.contains(cause), "{options}: {run:?}");
        assert!(!folder.path("out.pdf").exists());
    }
}

#[test]
fn giving_up_keeps_what_was_found() {
    let (folder, order) = (Folder::new(), "puzzles 500 --clues 17-22 --seed 4 --tries 90");
    let [one, many] = [1, 4].map(|n| folder.run(&format!("{order} --format line --threads {n}")));
    assert!(one.code == Some(1) && one.err.contains("gave up after 90"), "{one:?}");
    assert!((1..500).contains(&one.out.lines().count()));
    assert!(one.out.lines().all(|puzzle| clues(puzzle) <= 22));
    assert_eq!(one.out, many.out);
}

#[test]
fn only_a_puzzle_with_one_solution_is_rated_or_explained() {
    let folder = Folder::new();
    folder.write("mixed.txt", include_str!("../../assets/samples/every-status.txt"));
    let (rated, explained) = (folder.run("rate mixed.txt"), folder.run("explain mixed.txt"));
    assert_eq!((rated.code, explained.code), (Some(1), Some(1)));
    let verdicts: Vec<String> = rows(&rated.out).iter().map(|row| row[2..].join(",")).collect();
    let causes = ["several solutions", "no solution", "two givens clash", "unreadable"];
    assert!(verdicts[0].contains(",medium,"));
    assert_eq!(verdicts[1..], causes.map(|cause| format!(",,not rated: {cause}")));
    assert!(rated.err.contains("1 medium, 4 not rated") && rated.err.contains("puzzle 2 (line 4)"));
    assert!(explained.out.contains("\n# puzzle 3 (line 6): not explained: no solution\n"));
}

#[test]
fn the_samples_have_their_levels() {
    let folder = Folder::new();
    for level in LEVELS {
        let path = format!("{}/assets/samples/{level}.txt", env!("CARGO_MANIFEST_DIR"));
        folder.write("sample.txt", fs::read(path).unwrap());
        let rated = output(&folder, "rate sample.txt");
        assert_eq!(rows(&rated).iter().map(|row| row[3]).collect::<Vec<_>>(), [level; 20]);
    }
}

/// Explains the puzzles, checks what each sentence concludes, and returns the ratings.
fn explain_soundly(puzzles: &str) -> Vec<f64> {
    let folder = Folder::new();
    folder.write("puzzles.txt", puzzles);
    let (explained, mut ratings) = (output(&folder, "explain puzzles.txt"), Vec::new());
    for path in explained.split("\n\n") {
        let lines: Vec<&str> = path.lines().collect();
        let [heading, puzzle, steps @ .., solution] = lines.as_slice() else { panic!("{path}") };
        let grid = |line: &str| line.parse::<gridsmith::sudoku::Grid>().unwrap();
        assert!(grid(solution).solves(&grid(puzzle)));
        let mut placed = 0;
        for clause in steps.iter().flat_map(|step| step.rsplit_once(", so ").unwrap().1.split("; "))
        {
            let removal = clause.split_once(" cannot be ");
            let (cells, digits) = removal.or(clause.split_once(" is ")).unwrap();
            placed += usize::from(removal.is_none());
            for name in cells.split(' ').map(str::as_bytes).filter(|word| word[0] == b'r') {
                let cell = usize::from((name[1] - b'1') * 9 + name[3] - b'1');
                assert_eq!(digits.contains(&solution[cell..=cell]), removal.is_none(), "{path}");
            }
        }
        assert_eq!(clues(puzzle) + placed, 81);
        ratings.push(heading.split_once("rated ").unwrap().1[..3].parse().unwrap());
    }
    assert_eq!(ratings.len(), puzzles.lines().count());
    ratings
}

#[test]
fn every_sentence_of_explain_is_true() {
    let ratings = explain_soundly(include_str!("../../assets/samples/expert.txt"));
    assert!(ratings.iter().all(|&rating| rating >= 5.0));
}

#[test]
fn proofs_add_numbered_lines_that_end_in_the_result_of_their_step() {
    let folder = Folder::new();
    folder.write("expert.txt", include_str!("../../assets/samples/expert.txt"));
    let proven = output(&folder, "explain expert.txt --proof");
    let is_statement = |line: &&str| line.trim_start().starts_with('(');
    let lines: Vec<&str> = proven.lines().collect();
    let others: Vec<&str> = lines.iter().copied().filter(|line| !is_statement(line)).collect();
    assert_eq!(others.join("\n") + "\n", output(&folder, "explain expert.txt"));

    let mut chains = 0;
    for lines in lines.chunk_by(|_, next| is_statement(next)) {
        let [step, statements @ ..] = lines else { unreachable!() };
        let Some(last) = statements.last() else {
            assert!(!step.contains(": if "), "{step}");
            continue;
        };
        let result = step.rsplit_once(", so ").unwrap().1.replace("cannot be", "is not");
        let expected = format!("({}) {result}: ", statements.len());
        assert!(last.trim_start().replace("are not", "is not").starts_with(&expected), "{lines:?}");
        chains += usize::from(statements[0].contains("(1) suppose that "));
    }
    assert!(chains > 20, "{chains}");
}

#[test]
#[ignore = "needs the public sets"]
fn shared_hard_puzzles_are_explained_soundly() {
    let puzzles = fs::read_to_string(shared("data/top1465.txt")).unwrap();
    assert_eq!(explain_soundly(&puzzles).len(), 1_465);
}

#[test]
#[ignore = "needs the public sets"]
fn shared_hardest_puzzles_get_a_full_path_by_trial_and_error() {
    let puzzles = fs::read_to_string(shared("data/hardest.txt")).unwrap();
    assert_eq!(explain_soundly(&puzzles[..10 * 82]), [9.5; 10]);
}

#[test]
#[ignore = "needs the public sets"]
fn shared_ratings_agree_with_sudoku_explainer() {
    let table = fs::read_to_string(shared("data/rated.tsv")).unwrap();
    let pairs = table.lines().skip(1).map(|line| line.split_once('\t').unwrap());
    let (puzzles, published): (Vec<&str>, Vec<f64>) =
        pairs.map(|(puzzle, rating)| (puzzle, rating.parse::<f64>().unwrap())).unzip();
    let mut random = fastrand::Rng::with_seed(6);
    let copies: Vec<String> = puzzles.iter().map(|puzzle| permuted(puzzle, &mut random)).collect();
    let (ours, of_copies) =
        (explain_soundly(&puzzles.join("\n")), explain_soundly(&copies.join("\n")));

    for (name, a, b, least) in [
        ("published, ours", &published, &ours, 0.95),
        ("published, copies", &published, &of_copies, 0.95),
        ("ours, copies", &ours, &of_copies, 0.98),
    ] {
        let share = |class: fn(f64) -> f64| {
            a.iter().zip(b).filter(|&(&a, &b)| class(a) == class(b)).count() as f64 / a.len() as f64
        };
        let same_level = share(|rating| [1.5, 2.5, 5.0].partition_point(|&at| at <= rating) as f64);
        let (same_rating, rank) = (share(|rating| rating), rank_correlation(a, b));
        println!("{name}: level {same_level:.4}, rating {same_rating:.4}, correlation {rank:.4}");
        assert!(same_level >= least && rank >= 0.95, "{name}");
    }
}

/// The same puzzle with its bands, stacks, rows, columns and digits in another order.
fn permuted(puzzle: &str, random: &mut fastrand::Rng) -> String {
    let mut shuffled = |count: usize| {
        let mut order: Vec<usize> = (0..count).collect();
        random.shuffle(&mut order);
        order
    };
    let [rows, columns] = [(); 2].map(|()| {
        let lines = shuffled(3).into_iter().map(|band| (band, shuffled(3)));
        lines
            .flat_map(|(band, lines)| lines.into_iter().map(move |l| band * 3 + l))
            .collect::<Vec<_>>()
    });
    let digits = shuffled(9);
    let relabelled = |cell: usize| match puzzle.as_bytes()[rows[cell / 9] * 9 + columns[cell % 9]] {
        b'.' => '.',
        digit => char::from(b'1' + digits[usize::from(digit - b'1')] as u8),
    };
    (0..81).map(relabelled).collect()
}

/// Spearman's coefficient, with tied values sharing their mean rank.
fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let centred_ranks = |values: &[f64]| -> Vec<f64> {
        let rank = |value: &f64| values.iter().map(|v| f64::from(value.total_cmp(v) as i8)).sum();
        values.iter().map(rank).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}
