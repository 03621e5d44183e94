use super::compare::MethodScore;
use super::*;
use crate::format::fpuzzles::Object;
use crate::format::read::{Cause, Damage};
use crate::sudoku::Grid;
use crate::sudoku::logic::{self, Level};
use crate::sudoku::methods::Method;
use crate::sudoku::model::{Cell, Digit, Geometry, Puzzle, Rules, samples};
use crate::sudoku::solve::{oracle::assorted_puzzles, prove};
use std::sync::Arc;

const OPTIONS: Options = Options { approach: Approach::PROOF, threads: 2 };

/// One puzzle a line, with every hundredth a cell short.
fn file_of(puzzles: &[Grid]) -> Source {
    let line = |(index, puzzle): (usize, &Grid)| {
        format!("{}\n", &puzzle.to_string()[usize::from(index % 100 == 99)..])
    };
    Source::text(puzzles.iter().enumerate().map(line).collect())
}

fn stored(source: &Source) -> Arc<Results> {
    let results = Arc::new(Results::new().unwrap());
    solve_into(source, &OPTIONS, &results, &Control::default()).unwrap();
    results
}

fn only(results: &Arc<Results>, filter: Filter) -> Selection {
    Selection { results: results.clone(), filter: Some(filter) }
}

fn saved(selection: &Selection, format: ResultFormat) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    save(selection, format, &Destination::File(path.clone()), &[], &Control::default()).unwrap();
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn a_selection_is_saved_as_its_rows_of_the_whole() {
    for source in [file_of(&assorted_puzzles(3, 4_500, 30)), mixed().1] {
        let results = stored(&source);
        let whole = saved(&Selection::all(results.clone()), ResultFormat::Csv);
        for (outcome, count) in results.counts().met() {
            let part = only(&results, Filter::Status(outcome));
            let is_kept = |row: &&str| row.ends_with(",status") || row.ends_with(outcome.status());
            let rows = saved(&part, ResultFormat::Csv);
            assert!(rows.lines().eq(whole.lines().filter(is_kept)), "{outcome:?}");
            let objects: Vec<serde_json::Value> =
                serde_json::from_str(&saved(&part, ResultFormat::Json)).unwrap();
            assert_eq!(objects.len() as u64, count);
            assert!(!saved(&part, ResultFormat::Grid).starts_with('\n'));
        }
    }
}

#[test]
fn levels_are_those_of_the_ratings_whatever_solved_the_file_and_after_a_cancel() {
    let samples = [
        include_str!("../../../assets/samples/every-status.txt"),
        include_str!("../../../assets/samples/hard.txt"),
        include_str!("../../../assets/samples/medium.txt"),
    ];
    let (source, control) = (Source::text(samples.concat().repeat(2)), Control::default());
    let proved = stored(&source);
    let level = |index| {
        let record = proved.get(index).unwrap();
        let (puzzle, solution) = record.unique()?;
        Some(logic::rate(puzzle, solution, &control).unwrap().0.level())
    };
    let levels: Vec<_> = (0..proved.len()).map(level).collect();

    let unproved = Arc::new(Results::new().unwrap());
    let approach = Approach { prove_unique: false, ..Approach::PROOF };
    solve_into(&source, &Options { approach, ..OPTIONS }, &unproved, &control).unwrap();
    let cancelled = control.child();
    cancelled.cancel();
    assert!(matches!(find_levels(&unproved, 2, &cancelled), Err(TaskError::Cancelled(_))));
    // What a cancel after the first puzzle leaves.
    unproved.levels.append(&[Level::Medium as u8]).unwrap();

    let saved_levels = |results: &Arc<Results>| {
        let text = saved(&Selection::all(results.clone()), ResultFormat::Json);
        let objects: Vec<serde_json::Value> = serde_json::from_str(&text).unwrap();
        Vec::from_iter(objects.iter().map(|object| object["level"].as_str().map(String::from)))
    };
    let names: Vec<_> = levels.iter().map(|level| level.map(|it| it.to_string())).collect();
    assert_eq!(saved_levels(&unproved)[..], [&names[..1], &vec![None; names.len() - 1]].concat());

    for results in [&proved, &unproved] {
        find_levels(results, 2, &control).unwrap();
        assert_eq!(results.rated(), results.len());
        assert_eq!(saved_levels(results), names);
        for level in Level::ALL {
            let part = only(results, Filter::Level(level));
            let found = (0..part.len()).map(|place| part.index_at(place).unwrap().unwrap());
            assert!(found.eq((0..results.len()).filter(|&it| levels[it as usize] == Some(level))));
        }
    }
    assert_eq!(Filter::Level(Level::Hard).count_in(&proved), 40);
}

#[test]
fn stored_results_read_back_by_number_and_by_status() {
    let puzzles = assorted_puzzles(1, 9_000, 30);
    let results = stored(&file_of(&puzzles));
    assert_eq!(results.len(), 9_000);
    let mut seen = Counts::default();
    for (index, puzzle) in (0..).zip(&puzzles) {
        let record = results.get(index).unwrap();
        assert_eq!((record.index, record.line), (index, index + 1));
        if index % 100 == 99 {
            assert_eq!(record.puzzle.map_err(|damage| damage.line), Err(index + 1));
            assert_eq!((record.outcome, record.solution), (Outcome::Unreadable, None));
        } else {
            let answer = prove(&(*puzzle).into(), &Control::default()).unwrap();
            assert_eq!(record.puzzle, Ok((*puzzle).into()));
            let clashes = Puzzle::from(*puzzle).clashes().next().is_some();
            assert_eq!(
                record.outcome,
                if clashes { Outcome::Clash } else { answer.verdict.into() }
            );
            assert_eq!(record.solution, answer.solution);
        }
        if index % 11 == 0 {
            let found =
                only(&results, Filter::Status(record.outcome)).index_at(seen[record.outcome]);
            assert_eq!(found.unwrap(), Some(index));
        }
        seen += Counts::of(&[record.outcome]);
    }
    assert_eq!((results.counts(), seen.met().count()), (seen, 5));
    for outcome in Outcome::ALL {
        assert_eq!(only(&results, Filter::Status(outcome)).index_at(seen[outcome]).unwrap(), None);
    }
    assert!(results.get(9_000).is_err());
}

#[test]
fn saving_gives_the_bytes_of_solving_to_a_file() {
    assert_saved_as_solved(&file_of(&assorted_puzzles(2, 2_100, 30)));
}

fn assert_saved_as_solved(source: &Source) {
    let (folder, control) = (tempfile::tempdir().unwrap(), Control::default());
    let paths = ["saved", "solved"].map(|name| folder.path().join(name));
    let [saved, solved] = paths.clone().map(Destination::File);
    let results = stored(source);
    for &format in <ResultFormat as clap::ValueEnum>::value_variants() {
        let bytes = save(&Selection::all(results.clone()), format, &saved, &[], &control).unwrap();
        let report = solve_file(source, &OPTIONS, Some(format), &solved, &control).unwrap();
        let [saved, solved] = paths.each_ref().map(|path| std::fs::read(path).unwrap());
        assert!(saved == solved && saved.len() as u64 == bytes);
        assert_eq!((report.counts, report.faults.len()), (results.counts(), FAULTS_NAMED));
    }
}

/// A puzzle of each kind with its solution, and a file that repeats them and a damaged one.
fn mixed() -> (Vec<(Puzzle, Puzzle)>, Source) {
    let killer = Rules { cages: vec![samples::cage(&[0, 1], Some(3))], ..samples::rules(4, &[]) };
    let mut geometries = samples::geometries();
    geometries.extend([Geometry::of(&killer), Geometry::classic().clone()]);
    let pair = |geometry| {
        let solution = samples::solution(geometry, 1);
        let mut puzzle = solution.clone();
        puzzle.set(Cell::new(2), None);
        (puzzle, solution)
    };
    let pairs: Vec<_> = geometries.iter().map(pair).collect();
    let line = |(puzzle, _): &(Puzzle, Puzzle)| Object::of(puzzle.into()).text() + "\n";
    let unreadable = r#"{"status":"unreadable","reason":"any"}"#;
    let round = pairs.iter().map(line).collect::<String>() + unreadable + "\n";
    (pairs, Source::text(round.repeat(ROUNDS)))
}

const ROUNDS: usize = 40;

#[test]
fn stored_results_keep_every_size_and_rule() {
    let (pairs, source) = mixed();
    let results = stored(&source);
    assert_eq!(results.len() as usize, ROUNDS * (pairs.len() + 1));
    for index in 0..results.len() {
        let record = results.get(index).unwrap();
        let expected = pairs.get(index as usize % (pairs.len() + 1));
        assert_eq!(record.unique(), expected.map(|(puzzle, solution)| (puzzle, solution)));
        assert_eq!(record.puzzle.is_err(), expected.is_none());
    }
    assert_eq!(results.default_format(None), ResultFormat::Jsonl);
    assert_saved_as_solved(&source);
}

#[test]
fn methods_are_compared_under_every_rule() {
    let comparison = compare(&stored(&mixed().1), &OPTIONS, &Control::default()).unwrap();
    assert!(comparison.puzzles > 40);
    assert_eq!(comparison.rows[0].solved, comparison.puzzles);
    assert!(comparison.rows.iter().all(|row| row.solved > 0));
}

#[test]
fn every_method_is_compared_on_the_same_sample() {
    let mut puzzles: Vec<Grid> = crate::sudoku::boards(3).take(99).collect();
    puzzles.iter_mut().for_each(|puzzle| puzzle.0[..5].fill(0));
    let comparison = compare(&stored(&file_of(&puzzles)), &OPTIONS, &Control::default());
    let Comparison { puzzles, time_limit, rows } = comparison.unwrap();
    assert_eq!((puzzles, time_limit), (50, Duration::from_millis(150)));
    assert_eq!(rows.iter().map(|row| row.method).collect::<Vec<_>>(), Method::ALL);
    for MethodScore { method, solved, steps, .. } in rows {
        assert_eq!(solved, 50);
        assert_eq!(steps.is_some_and(|steps| steps >= 6 * 50), method.has_steps());
    }
}

#[test]
fn a_method_that_runs_out_of_time_is_marked() {
    let approach = Approach { time_limit: Duration::ZERO, ..OPTIONS.approach };
    let options = Options { approach, ..OPTIONS };
    let hard = include_str!("../../../assets/samples/expert.txt").lines().find(|it| it.len() == 81);
    let puzzle: Grid = hard.unwrap().parse().unwrap();
    let comparison = compare(&stored(&file_of(&[puzzle])), &options, &Control::default());
    let rows = comparison.unwrap().rows;
    assert!(rows.iter().all(|row| row.solved + row.timeouts == 1));
    assert!(rows.iter().any(|row| row.timeouts == 1));
}

#[test]
fn a_damaged_puzzle_never_reaches_the_solver() {
    let board = crate::sudoku::boards(1).next().unwrap();
    let damage = Damage { line: 1, cause: Cause::Missing, size: Default::default() };
    let mut results = ResultBatch::default();
    for grid in [Grid::EMPTY, board, Grid::EMPTY, Grid::EMPTY] {
        results.batch.puzzles.push(Rules::classic(), &grid.0);
    }
    results.batch.damaged = vec![(0, damage), (2, damage), (3, damage)];
    // An empty grid would be searched, and a search would notice this.
    let control = Control::default();
    control.cancel();
    solve_batch(&mut Solver::default(), &mut results, &Approach::PROOF, &control).unwrap();
    let statuses: Vec<_> = results.outcomes.iter().map(|outcome| outcome.status()).collect();
    assert_eq!(statuses, ["unreadable", "unique", "unreadable", "unreadable"]);
    assert_eq!(results.batch.grids(), [Grid::EMPTY, board, Grid::EMPTY, Grid::EMPTY]);
}

#[test]
fn a_comparison_stops_inside_its_first_method() {
    let (results, control) = (stored(&file_of(&[Grid::EMPTY])), Control::default());
    control.cancel();
    assert!(matches!(compare(&results, &OPTIONS, &control), Err(TaskError::Cancelled(_))));
    assert_eq!(control.progress().done, 0);
}

#[test]
fn stored_results_keep_the_text_of_the_unreadable_and_the_progress_of_games() {
    let puzzles = assorted_puzzles(1, 9_000, 30);
    let results = stored(&file_of(&puzzles));
    for (index, puzzle) in (0..).zip(&puzzles).filter(|(index, _)| index % 50 == 49) {
        let text = results.excerpt(index).unwrap().map(|excerpt| excerpt.text);
        assert_eq!(text, (index % 100 == 99).then(|| puzzle.to_string()[1..].into()));
    }

    let results = stored(&Source::text(format!("{0:.<81}\n{0:.<81}\nI015\n", "1")));
    assert_eq!(results.saved_game(0).unwrap(), None);
    let game = results.saved_game(1).unwrap().unwrap();
    assert_eq!(game.entry(Cell::new(1)), Digit::new(5));
}
