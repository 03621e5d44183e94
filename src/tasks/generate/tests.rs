use super::*;
use crate::sudoku::model::{Variant, samples};
use std::collections::HashSet;

fn series(side: usize, variants: &[Variant]) -> Series {
    Series { genre: samples::genre(side, variants), kind: Kind::Varied, corner: None, seed: 5 }
}

fn boards(
    series: &Series,
    skip: u64,
    count: u64,
    threads: usize,
) -> Result<Vec<Puzzle>, TaskError> {
    let (control, mut all) = (Control::default(), Vec::new());
    let (source, wanted) = open(series, skip, count, &control)?;
    distinct::each(&source, wanted, threads, &control, |boards| {
        all.extend_from_slice(boards);
        Ok(())
    })?;
    Ok(all)
}

fn refusal(series: &Series, skip: u64, count: u64) -> GenerateError {
    match boards(series, skip, count, 1) {
        Err(TaskError::Generate(error)) => error,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_small_series_has_every_board_once_and_then_ends() {
    let cornered = Series { corner: Some(3), ..series(4, &[]) };
    for (series, capacity) in
        [(series(4, &[]), 288), (series(4, &[Variant::X]), 48), (cornered, 72)]
    {
        let all = boards(&series, 0, capacity, 2).unwrap();
        assert!(all.iter().all(Puzzle::is_solved));
        assert_eq!(all.iter().map(Puzzle::numbers).collect::<HashSet<_>>().len() as u64, capacity);
        let last = u128::from(capacity) + 1;
        assert_eq!(
            refusal(&series, 1, capacity),
            GenerateError::TooMany { series, capacity, last }
        );
    }
}

#[test]
fn a_board_is_the_same_whatever_the_threads_the_skip_or_the_count() {
    for series in [series(4, &[]), series(4, &[Variant::Jigsaw]), series(9, &[Variant::Killer])] {
        let all = boards(&series, 0, 150, 3).unwrap();
        for (skip, count) in [(0, 5), (20, 10), (24, 24), (47, 100), (149, 1)] {
            let part = boards(&series, skip, count, 1).unwrap();
            assert_eq!(part, all[skip as usize..][..count as usize]);
        }
        assert_eq!(preview(&series, 102, 101, &Control::default()).unwrap(), all[101]);
    }
}

#[test]
fn a_series_that_cannot_be_counted_gives_up_when_it_runs_dry() {
    // There are 576 Latin squares of side 4.
    let error = refusal(&series(4, &[Variant::Jigsaw]), 0, 577);
    assert!(matches!(error, GenerateError::RanDry { boards: 24..=576, .. }), "{error:?}");
}

#[test]
fn a_series_that_makes_no_sense_is_refused_in_every_language() {
    let kings = series(4, &[Variant::AntiKing]);
    let jigsaw = series(4, &[Variant::AntiKing, Variant::Jigsaw]);
    for (series, skip, expected) in [
        (kings, 0, GenerateError::Impossible(kings.genre)),
        (jigsaw, 0, GenerateError::Impossible(jigsaw.genre)),
        (series(3, &[]), 0, GenerateError::Rules(RulesError::Side(3))),
        (Series { kind: Kind::Shift, ..series(6, &[]) }, 0, GenerateError::ShiftIsClassic),
        (Series { corner: Some(7), ..series(6, &[]) }, 0, GenerateError::Corner { side: 6 }),
        (series(12, &[]), u64::MAX, GenerateError::TooFar { most: MAX_COUNT }),
    ] {
        assert_eq!(refusal(&series, skip, 1), expected);
        assert!(!expected.words(Language::of_locale("zh")).is_ascii());
    }
}
