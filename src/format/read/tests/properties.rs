//! What holds for any file, tried on seeded random ones.

use super::*;

#[test]
fn every_style_reads_back() {
    for (seed, style) in STYLES.iter().enumerate() {
        let mut random = Random::new(seed as u64);
        let mut grids = random_puzzles(&mut random, 150);
        grids.extend((0..5).map(|_| random_board(&mut random)));
        let text = style.write(&grids);
        for (found, grid) in read(&text).iter().zip(&grids) {
            assert_eq!(*found, Ok(*grid), "\n{}", style.write(&[*grid]));
        }
        assert_eq!((read(&text).len(), summary(&text).shifted), (grids.len(), None));
    }
}

/// Takes a cell out, puts one in, or writes a letter over one.
fn spoil_cells(cells: &mut Vec<String>, random: &mut Random) {
    let place = random.below(cells.len());
    match random.below(3) {
        0 => drop(cells.remove(place)),
        1 => cells.insert(place, "7".into()),
        _ => cells[place] = ["q", "O", "é", "@"][random.below(4)].into(),
    }
}

fn spoilt_row(style: &Style, digits: &[u8], random: &mut Random) -> String {
    let symbol = |&digit: &u8| if digit == 0 { style.blank.into() } else { digit.to_string() };
    let mut cells = digits.iter().map(symbol).collect();
    spoil_cells(&mut cells, random);
    let around: Vec<&str> = style.row.split('#').collect();
    [around[0], &cells.join(around[1]), around[9]].concat()
}

#[track_caller]
fn assert_only_damaged(text: &str, grids: &[Grid], damaged: usize) {
    let found: Vec<_> = read(text).into_iter().map(Result::ok).collect();
    let expected = (0..grids.len()).map(|index| (index != damaged).then_some(grids[index]));
    assert_eq!(found, expected.collect::<Vec<_>>(), "\n{text}");
}

#[test]
fn damaging_one_grid_never_changes_another() {
    let mut random = Random::new(5);
    for round in 0..2400 {
        let style = STYLES[round % STYLES.len()];
        let grids = random_puzzles(&mut random, 3);
        let (damaged, row) = (random.below(3), random.below(9));
        let mut rows = style.rows(&grids[damaged]);
        let has_clue = |row: usize| grids[damaged].0[9 * row..][..9] != [0; 9];
        rows[row] = match random.below(5) {
            0 => None,
            2 if style.between_rows.is_empty() => Some("to be filled in".into()),
            // A spare row of blanks may rightly be read as spacing.
            1 if (0..9).all(has_clue) => {
                rows[row].as_ref().map(|row| format!("{row}\n{}{row}", style.between_rows))
            }
            _ => Some(spoilt_row(&style, &grids[damaged].0[9 * row..][..9], &mut random)),
        };
        let (before, after) = (style.write(&grids[..damaged]), style.write(&grids[damaged + 1..]));
        assert_only_damaged(&[before, style.write_rows(&rows), after].concat(), &grids, damaged);
    }
}

#[test]
fn a_damaged_row_keeps_its_place_in_a_file_without_gaps() {
    let mut random = Random::new(9);
    for round in 0..600 {
        let style = Style { after: "", ..[PLAIN, PACKED, SHEET][round % 3] };
        let grids = random_puzzles(&mut random, if round < 12 { 250 } else { 4 });
        let (damaged, row) =
            (random.below(grids.len()), if round < 12 { 0 } else { random.below(9) });
        let mut rows: Vec<_> = grids.iter().flat_map(|grid| style.rows(grid)).collect();
        rows[9 * damaged + row] =
            Some(spoilt_row(&style, &grids[damaged].0[9 * row..][..9], &mut random));
        assert_only_damaged(&style.write_rows(&rows), &grids, damaged);
    }
}

#[test]
fn damaging_one_line_never_changes_another() {
    let mut random = Random::new(6);
    for round in 0..1000 {
        let grids = random_puzzles(&mut random, 3);
        let (board, damaged) = (random_board(&mut random), random.below(3));
        let mut text = String::from(["", "id,puzzle,solution\n"][round % 2]);
        for (index, grid) in grids.iter().enumerate() {
            let mut cells: Vec<String> = grid.to_string().chars().map(String::from).collect();
            if index == damaged {
                spoil_cells(&mut cells, &mut random);
            }
            text += &match round % 3 {
                0 => format!("{}\n", cells.concat()),
                1 => format!("{index},{},{board}\n", cells.concat().replace('.', "0")),
                _ => format!("{}\n", cells.join(" ")),
            };
        }
        assert_only_damaged(&text, &grids, damaged);
    }
}

/// Changes, drops, repeats or adds a few bytes.
fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
    const TELLING: &[u8] = b"0123456789.-_*x ,;|\t\n\n\r#\"[]+:/?a\xa0\xe2\xff\0";
    let place = random.below(bytes.len() + 1);
    let reach = [1, 3, 40, 200][random.below(4)];
    let end = bytes.len().min(place + 1 + random.below(reach));
    let byte = TELLING[random.below(TELLING.len())];
    match random.below(5) {
        0 => drop(bytes.drain(place..end)),
        1 => bytes.insert(place, byte),
        2 => drop(bytes.splice(place..place, bytes[place..end].to_vec())),
        3 => bytes[place..end].fill(byte),
        _ => bytes[place..end].iter_mut().take(1).for_each(|old| *old = random.bits() as u8),
    }
}

/// Reads in batches of `most`, and checks that the general path alone gives the same.
fn assert_paths_agree(bytes: &[u8], most: usize, wanted: Wanted) {
    let (Ok(mut both), Ok(mut general)) = (reader(bytes, wanted), reader(bytes, wanted)) else {
        return;
    };
    while general.parse_line().unwrap() {}
    let (mut batch, mut consumed) = (Batch::default(), 0);
    let expected = &mut general.parser.findings.entries;
    while both.fill(&mut batch, most).unwrap() {
        consumed += batch.bytes;
        let next = expected.drain(..most.min(expected.len())).map(|entry| (entry.grid, entry.line));
        let found: Vec<_> = results(&batch).into_iter().zip(batch.lines.clone()).collect();
        assert_eq!(found, next.collect::<Vec<_>>(), "\n{}", String::from_utf8_lossy(bytes));
    }
    assert_eq!((expected.len(), consumed + batch.bytes), (0, bytes.len() as u64));
    assert_eq!(both.summary(), general.summary());
}

#[test]
fn the_fast_path_gives_what_the_general_path_gives() {
    let mut random = Random::new(7);
    for round in 0..1500 {
        // Now and then a file longer than the buffer.
        let grids = random_puzzles(&mut random, if round % 500 < 8 { 900 } else { 5 });
        let text = match round % 2 {
            0 => PLAIN.write(&grids),
            _ => grids.iter().map(|grid| format!("{grid}\n")).collect(),
        };
        let text = text.replace(['0', '.'], ["0", "."][round / 2 % 2]);
        let mut bytes = text.replace('\n', ["\n", "\r\n"][round / 4 % 2]).into_bytes();
        (0..random.below(3)).for_each(|_| mutate(&mut bytes, &mut random));
        assert_paths_agree(&bytes, 1 + random.below(7), Wanted::Puzzles);
    }
}

fn fuzz(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let mut random = Random::new(seed);
        let mut text = String::new();
        for _ in 0..=random.below(4) {
            let (puzzle, board) = (random_puzzle(&mut random), random_board(&mut random));
            text += &match random.below(8) {
                0 => format!("{puzzle}\n{board}\n"),
                1 => format!("id,puzzle,solution\n1,{puzzle},{board}\n2,,\n"),
                2 => format!("[{}]\n", rows(&puzzle, "[#,#,#,#,#,#,#,#,#]", "").join(",")),
                3 => rows(&puzzle, BARRED.row, "1479").join("\n"),
                _ => STYLES[random.below(STYLES.len())].write(&[puzzle, board]),
            };
        }
        let mut bytes = match random.below(10) {
            0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.into_bytes(),
        };
        (0..random.below(12)).for_each(|_| mutate(&mut bytes, &mut random));
        let wanted = [Wanted::Puzzles, Wanted::Solutions][random.below(2)];
        let outcome = std::panic::catch_unwind(|| assert_paths_agree(&bytes, 3, wanted));
        assert!(outcome.is_ok(), "seed {seed}");
    }
}

#[test]
fn mangled_files_cause_no_panic() {
    fuzz(0..1000);
}

#[test]
#[ignore = "takes minutes"]
fn long_fuzz_run() {
    fuzz(0..100_000);
}
