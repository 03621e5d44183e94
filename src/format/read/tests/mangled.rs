//! Files with random bytes changed: no panic, the two paths agree, and the rest is still read.

use super::accounting::{FORMS, Script, case};
use super::strategies::*;
use super::*;
use super::{programs, sizes};
use crate::format::read::givens::Givens;
use crate::random::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// Reads in batches of `most`, and checks that the general path alone gives the same. Returns the
/// readable classic grids.
fn read_both_ways(bytes: &[u8], most: usize, wanted: Wanted) -> Result<Vec<Grid>, ReadError> {
    let (mut both, mut general) = (reader(bytes, wanted)?, reader(bytes, wanted)?);
    while !general.has_ended {
        general.step().unwrap();
    }
    let (mut batch, mut consumed, mut grids) = (Batch::default(), 0, Vec::new());
    let expected = &mut general.parser.findings.entries;
    while both.fill(&mut batch, most).unwrap() {
        consumed += batch.bytes;
        for (_, detail) in &batch.details {
            if let Detail::Excerpt(Excerpt { text, fault }) = detail {
                assert!(
                    text.get(fault.clone()).is_some()
                        && !text.contains(|c: char| c.is_control() && c != '\n')
                );
            }
        }
        let own = |it: Givens| (it.stated.into_rules(it.size, &Asked::default()), it.digits);
        let next = expected
            .drain(..most.min(expected.len()))
            .map(|entry| (entry.grid.map(own), entry.line));
        let found: Vec<_> = puzzles_in(&batch).into_iter().zip(batch.lines.clone()).collect();
        assert_eq!(found, next.collect::<Vec<_>>(), "\n{}", String::from_utf8_lossy(bytes));
        grids.extend(batch.iter().flatten().filter_map(|puzzle| puzzle.to_grid()));
    }
    assert_eq!((expected.len(), consumed + batch.bytes), (0, bytes.len() as u64));
    assert_eq!(ReadSummary { complete: 0, has_rules: false, ..both.summary() }, general.summary());
    Ok(grids)
}

/// While some puzzles are whole, the only fair cause to refuse a file is a flood of control codes.
#[track_caller]
fn assert_fair(refusal: ReadError, bytes: &[u8]) {
    let codes = bytes.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    let is_not_text = matches!(refusal, ReadError::Refused { problem: Problem::NotText, .. });
    assert!(is_not_text && codes.count() > 10, "{refusal:?}\n{}", String::from_utf8_lossy(bytes));
}

fn mangled(mut bytes: Vec<u8>, mutations: &[Mutation]) -> Vec<u8> {
    mutations.iter().for_each(|mutation| mutation.apply(&mut bytes));
    bytes
}

/// Grids, and their text in one of the layouts of the fast path.
fn plain_file(count: usize) -> impl Strategy<Value = (Vec<Grid>, String)> {
    let (blank, ending) = (select(&["0", "."][..]), select(&["\n", "\r\n"][..]));
    (puzzles(count), any::<bool>(), blank, ending).prop_map(|(grids, one_line, blank, ending)| {
        let lines = || grids.iter().map(|grid| format!("{grid}\n")).collect();
        let text: String = if one_line { lines() } else { PLAIN.write(&grids) };
        (grids, text.replace(['0', '.'], blank).replace('\n', ending))
    })
}

fn assert_most_is_read(grids: &[Grid], text: String, mutations: &[Mutation], most: usize) {
    /// The longest mutation reaches into this many one-line puzzles.
    const REACH: usize = 4;
    let bytes = mangled(text.into_bytes(), mutations);
    match read_both_ways(&bytes, most, Wanted::Puzzles) {
        Ok(found) => {
            let lost = grids.iter().filter(|grid| !found.contains(grid)).count();
            assert!(lost <= REACH * mutations.len(), "{lost} puzzles are lost");
        }
        Err(refusal) => assert_fair(refusal, &bytes),
    }
}

/// A few puzzles and boards, each in a layout of its own.
fn assorted_text() -> impl Strategy<Value = String> {
    let piece = (0..14, style(), puzzle(), board(), select(programs::examples()), sizes::file())
        .prop_map(|(layout, style, puzzle, board, example, sized)| match layout {
            0 => format!("{puzzle}\n{board}\n"),
            1 => format!("id,puzzle,solution\n1,{puzzle},{board}\n2,,\n"),
            2 => format!("[{}]\n", rows(&puzzle, "[#,#,#,#,#,#,#,#,#]", "").join(",")),
            3 => rows(&puzzle, BARRED.row, "1479").join("\n"),
            4 => format!(":0:1:+{puzzle}:512 999::\n3x3:a3b6_9a4_5z\nI012\nE80009\n"),
            5 => format!("{puzzle}\n[State]\n.12......\n[PencilMarks]\n,12,\n- - 1\n  - 2\n"),
            6 => format!("# rules: x, box 3x2\n{puzzle}\n{puzzle}\n"),
            7 | 8 => example + "\n",
            9 => sized.text(),
            _ => style.write(&[puzzle, board]),
        });
    vec(piece, 1..=4).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_paths_agree_on_a_file_longer_than_the_buffer(
        (grids, text) in plain_file(900), mutations in vec(mutation(), 0..3), most in 1..8usize,
    ) {
        assert_most_is_read(&grids, text, &mutations, most);
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn the_fast_path_gives_what_the_general_path_gives(
        (grids, text) in plain_file(10), mutations in vec(mutation(), 0..3), most in 1..8usize,
    ) {
        assert_most_is_read(&grids, text, &mutations, most);
    }

    #[test]
    fn a_mangled_container_causes_no_panic_and_the_paths_agree(
        form in select(&FORMS[..]),
        cases in vec(case(), 1..6),
        mutations in vec(mutation(), 0..6),
        wanted in select(&[Wanted::Puzzles, Wanted::Solutions][..]),
    ) {
        // It may have nothing left to read.
        let _ = read_both_ways(&mangled(form.write(&cases, &Script::CLASSIC), &mutations), 2, wanted);
    }

    #[test]
    fn a_mangled_file_causes_no_panic_and_cannot_spoil_a_puzzle_before_it(
        text in assorted_text(),
        is_utf_16 in proptest::bool::weighted(0.1),
        mutations in vec(mutation(), 0..12),
        wanted in select(&[Wanted::Puzzles, Wanted::Solutions][..]),
    ) {
        let encoded = |text: &str| match is_utf_16 {
            true => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            false => text.as_bytes().to_vec(),
        };
        let tail = mangled(encoded(&text), &mutations);
        // Alone, it may have nothing left to read.
        let _ = read_both_ways(&tail, 3, wanted);

        let whole = [encoded(&format!("\u{feff}{PUZZLE}\n\n")), tail].concat();
        match read_both_ways(&whole, 3, wanted) {
            // What is left of a heading may label a solution, which then stands for the puzzle.
            Ok(_) if wanted == Wanted::Solutions && text.contains("solution") => {}
            Ok(found) => prop_assert_eq!(found.first(), Some(&grid(PUZZLE))),
            Err(refusal) => assert_fair(refusal, &whole),
        }
    }
}
