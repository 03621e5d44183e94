//! The library, used as another crate would use it.

use gridsmith::puzzle::*;
use gridsmith::sudoku::Grid;
use std::collections::HashSet;
use std::process::Command;

const SOLVED: [u8; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
const REGIONS: [u8; 16] = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3];

fn command_line(arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridsmith-cli"));
    String::from_utf8(command.args(arguments.split(' ')).output().unwrap().stdout).unwrap()
}

fn rules(side: usize, variants: &[Variant]) -> Rules {
    variants.iter().fold(Rules::of_side(side).unwrap(), |rules, &it| rules.with(it).unwrap())
}

fn small() -> Puzzle {
    Puzzle::empty(rules(4, &[])).unwrap()
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T, Error>, kind: ErrorKind, words: &str) {
    let error = result.unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}");
}

/// A program written for 0.1.0. Its own names clash with none that the globs bring.
mod first_release {
    use gridsmith::queens::*;
    use gridsmith::sudoku::*;
    use own::*;

    mod own {
        pub struct Puzzle;
        pub struct Error;
        pub struct Rules;
        pub struct Level;
        pub fn minlex(_: (Puzzle, Error, Rules, Level)) {}
    }

    #[test]
    fn all_that_it_made_public_still_compiles() {
        minlex((Puzzle, Error, Rules, Level));
        let _: (fn(usize) -> u128, usize) = (count, MAX_SIZE);
        let _: fn(&[Grid]) -> Vec<Solutions> = solve_all;
        let _: fn([u8; 81]) -> Option<Grid> = Grid::from_digits;
        let _: fn(&Grid) -> &[u8; 81] = Grid::digits;
        let placements: Box<dyn Iterator<Item = Vec<u8>> + Send> = Box::new(solutions(6));
        assert_eq!(placements.count() as u128, count(6));

        fn has_traits<T: Copy + Ord + std::hash::Hash + Default + Send + Sync>(grid: T) -> T {
            grid
        }
        let board: Grid = has_traits(boards(1).next().unwrap());
        let answer: Solutions = solve(&board);
        match answer {
            Solutions::Unique(only) => assert!(only.solves(&Grid::EMPTY)),
            Solutions::None | Solutions::Multiple(_) => panic!("{answer:?}"),
        }
        assert_eq!(board.to_string().parse(), Ok(board));
        assert_eq!("1".parse::<Grid>(), Err(ParseGridError::Length(1)));
        let _: Box<dyn std::error::Error + Send + Sync> = ParseGridError::Character(1, 'x').into();
    }
}

#[test]
fn the_types_cross_threads() {
    fn is_shared<T: Clone + std::fmt::Debug + Send + Sync + 'static>() {}
    fn is_sent<T: Send + 'static>(_: T) {}
    is_shared::<(Puzzle, Rules, Cage, Verdict, Rating, Step, Order, Source, Entry, Error)>();
    is_sent((small().solutions(), Source::text(small().to_string()).read()));
    let error: Box<dyn std::error::Error + Send + Sync> = Rules::of_side(3).unwrap_err().into();
    assert_eq!(error.to_string(), "a board's side must be from 4 to 25, not 3");
}

#[test]
fn rules_digits_and_shapes_that_make_no_sense_are_errors() {
    use ErrorKind::Invalid;
    for side in [0, 3, 26, usize::MAX] {
        assert_fails(Rules::of_side(side), Invalid, "side");
        assert_fails(Rules::of_boxes(side, side / 2), Invalid, "side");
    }
    assert_fails(rules(6, &[]).with(Variant::Windoku), Invalid, "square boxes");
    assert_fails(Puzzle::empty(rules(9, &[Variant::Killer])), Invalid, "with_cages");
    assert_fails(Puzzle::new(Rules::CLASSIC, &SOLVED), Invalid, "81 cells, not 16");
    assert_fails(small().with_digits(&SOLVED.map(|it| it + 1)), Invalid, "cell 3 holds 5");
    assert_fails(small().with_regions(&[0; 16]), Invalid, "size of 16");
    for regions in [&REGIONS[1..], &REGIONS.map(|region| region + 200), &[]] {
        assert_fails(small().with_regions(regions), Invalid, "in no region");
    }
    for cells in [vec![], vec![16], vec![65_536], vec![usize::MAX]] {
        assert_fails(small().with_cages([Cage::new(cells, None)]), Invalid, "off the board");
    }
    assert_fails(small().with_cages([Cage::new([1, 1], 3)]), Invalid, "row 1, column 2");
    assert_fails(small().with_cages([Cage::new([0, 1], 8)]), Invalid, "add up to 8");
    assert_fails("z-wing".parse::<Technique>(), Invalid, "X-wing");
    assert_fails(small().canonical(), ErrorKind::NotClassic, "4×4");
}

#[test]
fn a_puzzle_shows_what_it_was_built_from() {
    let cages = [Cage::new([1, 0], 3), Cage::new([5, 15], None)];
    let plain = Puzzle::new(rules(4, &[Variant::X]), &SOLVED).unwrap();
    let shaped = plain.with_regions(&REGIONS).unwrap().with_cages(cages.clone()).unwrap();
    assert_eq!(shaped.rules(), rules(4, &[Variant::Killer, Variant::X, Variant::Jigsaw]));
    assert_eq!(shaped.rules().to_string(), "4×4, X, Jigsaw, Killer");
    assert_eq!((shaped.digits(), shaped.regions()), (&SOLVED[..], Some(&REGIONS[..])));
    assert_eq!((shaped.cages(), shaped.extra_houses()), (cages.to_vec(), vec![]));
    assert_eq!((plain.rules().boxes(), shaped.rules().boxes()), (Some((2, 2)), None));
    assert_eq!(Puzzle::from(Grid::EMPTY).to_grid(), Some(Grid::EMPTY));
    assert_eq!(Puzzle::empty(rules(9, &[Variant::X])).unwrap().to_grid(), None);

    let board = small().with_digits(&SOLVED).unwrap();
    assert!(board.solves(&small()) && plain.solves(&small()));
    assert!(!board.solves(&plain) && !board.solves(&Grid::EMPTY.into()));
}

#[test]
fn every_puzzle_parses_back_from_what_it_displays() {
    let tall = [(3, 2), (4, 3), (9, 1)].map(|(high, wide)| Rules::of_boxes(high, wide).unwrap());
    let plain = (4..=25).map(|side| rules(side, &[]));
    let varied = [6, 9, 16].map(|side| rules(side, &[Variant::X, Variant::AntiKing]));
    let mut puzzles = vec![small().with_regions(&REGIONS).unwrap()];
    for rules in plain.chain(tall).chain(varied) {
        let (empty, side) = (Puzzle::empty(rules).unwrap(), rules.side() as u8);
        for last in [1, side - 1, side] {
            let digits = [&empty.digits()[1..], &[last]].concat();
            puzzles.push(empty.with_digits(&digits).unwrap());
        }
        puzzles.extend(empty.with_cages([Cage::new([0, 1], 5)]));
        puzzles.push(empty);
    }
    let changed = puzzles.iter().filter(|it| it.to_string().parse().as_ref() != Ok(*it));
    assert_eq!(Vec::from_iter(changed), Vec::<&Puzzle>::new());
}

#[test]
fn solving_counting_and_listing_agree() {
    let clash = small().with_digits(&[1; 16]).unwrap();
    let solved = small().with_digits(&SOLVED).unwrap();
    let diagonal = Puzzle::empty(rules(4, &[Variant::X])).unwrap();
    for (puzzle, count) in [(clash, 0), (solved, 1), (diagonal, 48), (small(), 288)] {
        let all: Vec<_> = puzzle.solutions().collect();
        assert!(all.iter().all(|solution| solution.solves(&puzzle)));
        assert_eq!((all.len(), HashSet::<_>::from_iter(&all).len()), (count, count));
        for limit in [0, 1, 2, 48, u64::MAX] {
            assert_eq!(puzzle.count(limit), limit.min(count as u64));
        }
        let expected = match &all[..] {
            [] => Verdict::None,
            [only] => Verdict::Unique(only.clone()),
            [first, ..] => Verdict::Multiple(first.clone()),
        };
        assert_eq!(puzzle.solve(), expected);
    }
}

#[test]
fn every_puzzle_of_a_file_is_accounted_for() {
    let folder = tempfile::tempdir().unwrap();
    let (path, line) = (folder.path().join("in.txt"), format!("{:.<81}\n", "12"));
    assert_fails(Source::file(&path).read(), ErrorKind::Input, "in.txt");
    let text = [line.repeat(150), line[1..].into(), line.repeat(49)].concat();
    std::fs::write(&path, Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes))).unwrap();
    let source = Source::file(&path).rules(rules(9, &[Variant::X]));
    assert_fails(source.clone().encoding("runes"), ErrorKind::Invalid, "runes");

    let mut entries = source.encoding("utf-16be").unwrap().read().unwrap();
    for line in 1..=200 {
        match entries.next().unwrap() {
            Ok(entry) => assert!(entry.line == line && entry.puzzle.rules().has(Variant::X)),
            Err(error) => assert_eq!((line, error.line()), (151, Some(151))),
        }
    }
    assert_eq!((entries.next(), entries.summary()), (None, "read as one puzzle a line".into()));
}

#[test]
fn a_failure_comes_after_the_puzzles_before_it_and_is_the_last_item() {
    let line = format!("{:.<81}\n", "12");
    let text = format!("{line}{line}# rules: windoku\n{line}{line}");
    let source = Source::text(text).rules(rules(9, &[Variant::X]));
    let kinds = source.read().unwrap().map(|entry| entry.err().map(|error| error.kind()));
    assert_eq!(Vec::from_iter(kinds), [None, None, Some(ErrorKind::Input)]);

    assert_fails(line.repeat(2).parse::<Puzzle>(), ErrorKind::Input, "exactly one");
    assert_fails(line[1..].parse::<Puzzle>(), ErrorKind::Damaged, "80 cells");
    for text in ["", "no puzzle", "\0\u{feff}"] {
        assert_fails(text.parse::<Puzzle>(), ErrorKind::Input, "cannot read");
    }
}

#[test]
fn an_order_makes_what_the_command_line_makes() {
    let order = || Order::new(5);
    let shaped = Rules::of_boxes(3, 2).unwrap().with(Variant::Jigsaw).unwrap();
    for (order, options) in [
        (order().level(Level::Medium).clues(28..=32), "--level medium --clues 28-32"),
        (
            order().rating(2.3..=2.6).symmetry(Symmetry::Mirror),
            "--rating 2.3-2.6 --symmetry mirror",
        ),
        (order().technique("pointing".parse().unwrap()), "--technique pointing"),
        (order().rules(shaped.with(Variant::Killer).unwrap()), "--box 3x2 --rules jigsaw,killer"),
    ] {
        let written = Source::text(command_line(&format!("puzzles 2 --seed 5 {options}")));
        let written = written.read().unwrap().map(|entry| entry.unwrap().puzzle.to_string());
        let made = order.make(2).unwrap();
        assert_eq!(Vec::from_iter(made.iter().map(Puzzle::to_string)), Vec::from_iter(written));
    }
    assert_eq!(order().make(0), Ok(vec![]));
}

#[test]
fn an_order_that_cannot_be_met_is_an_error() {
    let order = || Order::new(1);
    for (order, words) in [
        (order().clues(0..=16), "17"),
        (order().level(Level::Easy).rating(3.0..=f64::INFINITY), "1.4"),
        (order().rating(f64::NAN..=3.0), "NaN-3"),
        (order().rating(4.5..=3.0), "4.5-3"),
        (order().rules(rules(4, &[Variant::AntiKing])), "no board"),
        (order().rules(rules(4, &[Variant::Killer])).level(Level::Expert), "tries"),
    ] {
        assert_fails(order.make(1), ErrorKind::NotMade, words);
    }
}

#[test]
fn ratings_steps_and_forms_are_those_of_the_command_line() {
    let puzzle = Order::new(2).level(Level::Hard).make(1).unwrap().remove(0);
    let (rating, steps) = (puzzle.rate().unwrap(), puzzle.explain().unwrap());
    let row = format!("1,{puzzle},{rating},{},{}\n", rating.level(), rating.technique());
    assert!(command_line(&format!("rate {puzzle}")).ends_with(&row), "{row}");
    assert_eq!((rating.level(), Ok(rating.value())), (Level::Hard, rating.to_string().parse()));
    let form = command_line(&format!("canonical {puzzle}"));
    assert_eq!(puzzle.canonical().unwrap().to_string(), form.trim_end());

    let Verdict::Unique(solution) = puzzle.solve() else { panic!("{puzzle}") };
    let (explained, mut digits) =
        (command_line(&format!("explain {puzzle}")), puzzle.digits().to_vec());
    for (step, line) in steps.iter().zip(explained.lines().skip(2)) {
        assert!(line.ends_with(&format!("({}): {step}", step.rating())), "{line}");
        assert_eq!(step.placed().is_some(), step.removed().is_empty());
        assert!(step.removed().iter().all(|&(cell, digit)| solution.digits()[cell] != digit));
        step.placed().into_iter().for_each(|(cell, digit)| digits[cell] = digit);
    }
    assert_eq!(digits, solution.digits());

    assert_eq!((solution.explain(), solution.rate().unwrap().level()), (Ok(vec![]), Level::Easy));
    assert_fails(small().rate(), ErrorKind::SeveralSolutions, "several");
    assert_fails(small().with_digits(&[1; 16]).unwrap().explain(), ErrorKind::NoSolution, "no");
}
