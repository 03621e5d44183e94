use super::*;
use crate::random::Random;
use crate::sudoku::model::{Cell, Digit, samples};
use crate::text::{Language, Worded};

const GAME_1: &str = include_str!("../../../tests/fixtures/game-v1.ron");
const DRAFT_1: &str = include_str!("../../../tests/fixtures/draft-v1.ron");

#[test]
fn a_game_of_version_1_opens_whole() {
    let (work, from) = parse(GAME_1.as_bytes()).unwrap();
    let rules = Rules {
        regions: Some(vec![0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]),
        extra_houses: vec![[0, 3, 12, 15].map(Cell::new).into()],
        cages: vec![samples::cage(&[0, 1], Some(3)), samples::cage(&[11, 15], None)],
        ..samples::rules(4, &[Variant::AntiKing])
    };
    let mut givens = Puzzle::empty(&Geometry::of(&rules));
    givens.set(Cell::new(0), Digit::new(1));
    let mut game = Game::new(&givens);
    game.enter(Cell::new(1), Digit::new(2));
    game.write_marks(Cell::new(1), Digits::from_bits(0b0110));
    game.write_marks(Cell::new(2), Digits::from_bits(0b1110));
    assert_eq!((&work, &from), (&Work::Game(game), &Some(("week 1.txt".into(), 3))));
    assert_eq!(text(&work, from.as_ref()), GAME_1);
}

#[test]
fn an_unfinished_draft_of_version_1_opens_whole() {
    let (work, _) = parse(DRAFT_1.as_bytes()).unwrap();
    let draft = work.draft().unwrap();
    assert_eq!(draft.pattern(), [0, 6, 15].map(Cell::new));
    assert_eq!((draft.region_size(0), draft.rules().cages[0].sum), (5, Some(1)));
    assert_eq!(text(&work, None), DRAFT_1);
}

#[test]
fn a_game_of_any_size_comes_back_as_it_was() {
    let largest = Geometry::of(&samples::rules(25, &[]));
    let mut random = Random::new(1);
    for geometry in samples::geometries().into_iter().chain([largest]) {
        let mut digit = || Digit::new(random.below(geometry.side() + 1) as u8);
        let mut givens = Puzzle::empty(&geometry);
        geometry.cells().step_by(3).for_each(|cell| givens.set(cell, digit()));
        let mut game = Game::new(&givens);
        for cell in geometry.cells() {
            game.enter(cell, digit());
            game.write_marks(cell, [digit(), digit(), digit()].into_iter().flatten().collect());
        }
        let work = Work::Game(game);
        let as_notepad_saves = format!("\u{feff}{}", text(&work, None).replace('\n', "\r\n"));
        assert_eq!(parse(as_notepad_saves.as_bytes()), Ok((work, None)));
    }
}

#[test]
fn damage_is_named_with_its_place() {
    for (old, new, cause) in [
        ("version: 1,", "version: 2, clock: 5,", "version 2"),
        ("(2, 2)", "(2, 99)", "not 198"),
        ("(2, 2),", "(2, 2)", "line 5"),
        ("anti-king", "arrow", "`rules` has \"arrow\""),
        ("\"1 . . .\",", "", "`givens` has 3 rows instead of 4"),
        (". 2 . .", ". 2 .", "row 1 of `entries` has 3 cells instead of 4"),
        (". 2 . .", ". 23 . .", "`entries` has \"23\""),
        (". 2 . .", "4 2 . .", "`entries` has \"4\""),
        ("234", "235", "`marks` has \"235\""),
        ("r3c4 r4c4", "r3c4 r5c4", "`cages` has \"r5c4\""),
        ("1 2 2 2", "1 1 2 2", "has a size of 5"),
        ("marks:", "mark:", "mark"),
    ] {
        let error = parse(GAME_1.replace(old, new).as_bytes()).unwrap_err();
        let words = error.words(Language::english());
        assert!(words.contains(cause), "{words}");
    }
}

#[test]
fn no_file_that_is_cut_short_opens_and_no_changed_byte_panics() {
    for fixture in [GAME_1, DRAFT_1].map(str::as_bytes) {
        for end in 0..fixture.len() - 1 {
            assert!(parse(&fixture[..end]).is_err());
            for &byte in b"09. " {
                let _ = parse(&[&fixture[..end], &[byte], &fixture[end + 1..]].concat());
            }
        }
    }
}
