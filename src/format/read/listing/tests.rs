use super::{ListingDamage::*, *};
use crate::random::seeded;
use proptest::prelude::*;

type Columns = Result<Vec<u8>, ListingDamage>;

const BOARDS: &str =
    "0 X 0 0 \n0 0 0 X \nX 0 0 0 \n0 0 X 0 \n\n0 0 X 0 \nX 0 0 0 \n0 0 0 X \n0 X 0 0 \n\n";

fn read(text: &str, size: usize) -> Result<(Vec<Columns>, Option<u64>), ReadError> {
    let mut reader = ListingReader::open(&Source::text(text.into()), size, &Control::default())?;
    let mut found = Vec::new();
    while let Some(listed) = reader.next_listed()? {
        found.push(listed.queens.map(|queens| queens.iter().map(|queen| queen.column).collect()));
    }
    Ok((found, reader.claim().map(|claim| claim.total)))
}

fn both() -> Vec<Columns> {
    vec![Ok(vec![1, 3, 0, 2]), Ok(vec![2, 0, 3, 1])]
}

#[test]
fn every_usual_layout_gives_the_same_solutions() {
    let drawn = |queen, blank| BOARDS.replace('X', queen).replace('0', blank);
    for text in [
        BOARDS.into(),
        BOARDS.replace("\n\n", "\n"),
        BOARDS.replace('\n', "\r\r\n"),
        BOARDS.replace(' ', ","),
        BOARDS.replace(' ', "|").replace('\n', "\n+-+-+-+-+\n"),
        format!("All solutions for N = 4\n1.\n{}", BOARDS.replacen("\n\n", "\n\nNo. 2:\n", 1)),
        drawn("Q", ".").replace(' ', ""),
        drawn("1", "0").replace(' ', ""),
        drawn("Q", "*"),
        drawn("Q", "X"),
        drawn("♛", "□"),
        drawn("*", "-"),
        drawn("■", "□").replace(' ', ""),
        "['.Q..', '...Q', 'Q...', '..Q.']\n['..Q.', 'Q...', '...Q', '.Q..']".into(),
        "[['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]".into(),
        "[[1, 3, 0, 2], [2, 0, 3, 1]]".into(),
        "[[0, 1], [1, 3], [2, 0], [3, 2]]\n[[0, 2], [1, 0], [2, 3], [3, 1]]".into(),
        "2 4 1 3\n3 1 4 2".into(),
        "[1, 3, 0, 2]\n[2, 0, 3, 1]\n".into(),
        "2.0,4.0,1.0,3.0\n[3. 1. 4. 2.]\n".into(),
        "2413\n3142\n".into(),
        "Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2\n".into(),
        "第1种解：２ ４ １ ３\n第2种解：３ １ ４ ２\n".into(),
        "1. 2 4 1 3\n2. 3 1 4 2\n".into(),
        "index,a,b,c,d\n1,2,4,1,3\n2,3,1,4,2\n".into(),
        "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)\n".into(),
    ] {
        assert_eq!(read(&text, 4).unwrap(), (both(), None), "{text}");
    }
}

#[test]
fn the_total_is_found_however_it_is_worded() {
    for ending in [
        "sum=7",
        "Sum = 7\nTotal time: 12",
        "Total: 7\nTotal steps: 60\n17 steps in total",
        "Total: 7\n17 recursive steps in total",
        "7 solutions",
        "7 solutions time: 3 ms",
        "7",
        "count = 7",
        "There are 7 ways",
        "7 solutions found for N = 4",
        "N = 4, 7 solutions",
        "Found 7 solutions in 0.02 seconds",
        "Total solutions: 7, time: 15 ms",
        "Total 7 solutions for 4 queens",
        "The 4-queens problem has 7 solutions on a 4x4 board.",
        "共7种解",
        "4皇后共有7种解法，用时3毫秒",
    ] {
        assert_eq!(read(&format!("{BOARDS}{ending}"), 4).unwrap(), (both(), Some(7)), "{ending}");
    }
    assert_eq!(read(&format!("sum=7\n{BOARDS}"), 4).unwrap().1, Some(7));
    for opening in ["Total solutions: 7", "Found 7 solutions:", "Number of solutions: 7"] {
        assert_eq!(read(&format!("{opening}\n{BOARDS}"), 4).unwrap().1, Some(7));
    }
    for title in ["Solutions of task 3", "Enter the number of queens: 4"] {
        assert_eq!(read(&format!("{title}\n{BOARDS}"), 4).unwrap().1, None, "{title}");
    }
    assert_eq!(read("sum=2,279,184", 15).unwrap(), (vec![], Some(2_279_184)));
    assert_eq!(read("X \n\nsum=1", 1).unwrap(), (vec![Ok(vec![0])], Some(1)));
}

#[test]
fn damage_stays_within_its_solution() {
    for (text, damage) in [
        (BOARDS.replacen("0 0 0 X \n", "", 1), RowCount { found: 3, size: 4 }),
        (BOARDS[27..].into(), RowCount { found: 1, size: 4 }),
        (BOARDS.replacen("0 0 0 X", "0 0 X", 1), RowLength { line: 2, found: 3, size: 4 }),
        (BOARDS.replacen("0 0 0 X", "0 ? 0 X", 1), Stray { line: 2 }),
        ("2 4 1\n3 1 4 2".into(), NumberCount { found: 3, size: 4 }),
        ("2 NaN 1 3\n3 1 4 2".into(), NotANumber),
        ("2 5 1 3\n3 1 4 2".into(), OffBoard { number: 5, first: 1, last: 4 }),
    ] {
        assert_eq!(read(&text, 4).unwrap().0, [Err(damage), Ok(vec![2, 0, 3, 1])], "{text}");
    }
    let mixed = read("2 4 1 3\n2 0 3 1", 4).unwrap().0;
    assert_eq!(mixed[1], Err(OffBoard { number: 0, first: 1, last: 4 }));
    for unknown in ["An essay\n", "a2 b4 c1 d3\na3 b1 c4 d2\nsum=2"] {
        let refusal = read(unknown, 4);
        assert!(matches!(refusal, Err(ReadError::Refused { problem: Problem::NoListing(4), .. })));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_leaves_every_queen_on_the_board(text in "[XQ0-5 .,:=\n-]{0,120}", size in 1..7usize) {
        let found = read(&text, size).map(|(found, _)| found).unwrap_or_default();
        prop_assert!(found.into_iter().flatten().flatten().all(|it| usize::from(it) < size));
    }
}
