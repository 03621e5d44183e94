//! Other programs' ways to write variants.

use super::*;
use crate::sudoku::model::{Boxes, Cell, Digit, RulesError, Variant, samples};

const SOLO_CLASSIC: &str = "3x3:b4a7b1a9b2d6a3c8_7b5f4c8_1a6_3c2f9b7_4c6a1d5b3a6b9a8b";
/// Each row is two cages.
const SOLO_KILLER: &str = "2x2k:p,abbba____________,3a7a7a3a4a6a6a4a";
/// The regions of `samples::jigsaw`.
const LABELS: &str = "000011020111222331242333445535444555";

/// Each row is three cages, whose sums are 6, 15 and 24.
fn arrows() -> String {
    "6<<>F<>>O".repeat(8) + "6<<>F<0^`"
}

fn jsudoku() -> String {
    let number = |cell: usize| [6, 15, 24][cell % 9 / 3] * 256 + cell / 3;
    (0..81).fold("3x3:d:k:".into(), |text, cell| format!("{text}{}:", number(cell)))
}

fn jigsaw() -> String {
    format!("{:.<36} {LABELS}", "12")
}

/// A 4×4 object with these cells in its first row, and these other keys.
fn object(first_row: &str, keys: &str) -> String {
    format!(
        r#"{{"size":4,"title":"A","grid":[[{first_row}]{}]{keys}}}"#,
        ",[{},{},{},{}]".repeat(3)
    )
}

const ROW: &str = r#"{"value":1,"given":true},{},{},{}"#;

fn link(json: &str) -> String {
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(json))
}

pub fn examples() -> Vec<String> {
    let caged = object(ROW, r#","killercage":[{"cells":["R1C1","R2C1"],"value":"3"}]"#);
    vec![
        SOLO_CLASSIC.into(),
        SOLO_KILLER.into(),
        arrows(),
        jsudoku(),
        jigsaw(),
        link(&caged),
        caged,
    ]
}

#[track_caller]
fn only(text: impl AsRef<str>) -> Result<Found, Cause> {
    let mut found = read_any(text.as_ref());
    assert_eq!(found.len(), 1, "{found:?} from {}", text.as_ref());
    found.remove(0)
}

#[track_caller]
fn rules(text: impl AsRef<str>) -> Rules {
    only(text).unwrap().0
}

#[test]
fn a_solo_id_gives_its_size_and_rules() {
    let classic = (samples::rules(9, &[]), grid(PUZZLE).0.to_vec());
    assert_eq!(only(format!("https://example.org/solo.html#{SOLO_CLASSIC}")), Ok(classic.clone()));
    assert_eq!(only(SOLO_CLASSIC.replace("3x3:", "3r2du%3A")), Ok(classic));
    assert_eq!(rules(SOLO_CLASSIC.replace("3x3", "3x3xdb")), samples::rules(9, &[Variant::X]));
    assert_eq!(rules("3x2:1zi").boxes, Boxes { height: 3, width: 2 });
    assert_eq!(only(format!("4x4:16_1a10{}r", "z".repeat(9))).unwrap().1[..4], [16, 1, 0, 10]);

    let killer = rules(SOLO_KILLER);
    assert_eq!((killer.cages.len(), &killer.cages[1]), (8, &samples::cage(&[2, 3], Some(7))));
    // Walls after the second cell of each row, and of each column.
    let boxes = Some(vec![0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]);
    assert_eq!(rules("4j:1o,abbbbbbba").regions, boxes);
}

#[test]
fn a_damaged_solo_id_names_its_cause() {
    assert_eq!(only(&SOLO_CLASSIC[..SOLO_CLASSIC.len() - 1]), Err(Cause::LineLength(79)));
    assert_eq!(only("2x2:1_2_5_3l"), Err(Cause::TooLarge(5)));
    assert_eq!(only(SOLO_KILLER.replace("a_", "_")), Err(Cause::Garbled));
    assert_eq!(only(SOLO_KILLER.replace("k:p", ":1o")), Err(Cause::Garbled));
    assert_eq!(only("3x3k:zzzc,a_aa"), Err(Cause::Garbled));
    assert_eq!(only("6x6:1_2zz"), Err(Cause::Rules(RulesError::Side(36))));
    assert_eq!(only("3x3db#529619113385357"), Err(Cause::Seed));
    let impossible = RulesError::CageSum { row: 1, column: 1, cells: 2, sum: 9 };
    assert_eq!(only(SOLO_KILLER.replace(",3a", ",9a")), Err(Cause::Rules(impossible)));
}

#[test]
fn a_label_with_a_colon_makes_no_solo_id() {
    for text in [
        format!("3x3:{PUZZLE}"),
        format!("3:{}", PUZZLE.replace('.', "x")),
        format!("3x3:{}", PUZZLE.replace('.', "_")),
    ] {
        assert_eq!(read(format!("At 4:30pm\n{text}")), [Ok(grid(PUZZLE))], "{text}");
    }
}

#[test]
fn killer_strings_give_their_cages() {
    let cages = rules(arrows().replace("0^`", "O<<")).cages;
    assert_eq!((cages.len(), &cages[1]), (27, &samples::cage(&[3, 4, 5], Some(15))));
    let diagonal = Rules { cages, ..samples::rules(9, &[Variant::X]) };
    let mut wrapped = jsudoku();
    wrapped.insert(102, '\n');
    for text in [
        jsudoku(),
        wrapped,
        jsudoku().replace(":15", ": 15"),
        format!("id,puzzle\n7,{}", jsudoku()),
    ] {
        assert_eq!(rules(text), diagonal);
    }
    // Two cells join the cage above them, and the one beside them is in none.
    let open = rules(arrows()).cages;
    assert_eq!(open.iter().map(|cage| cage.cells.len()).sum::<usize>(), 80);
    assert_eq!(rules(format!("12,{},hard", arrows())).cages, open);
    assert_eq!(rules(jsudoku().replacen("1536:1536:1536", "0:1:0", 1)).cages.len(), 26);
}

#[test]
fn a_damaged_killer_names_its_cause() {
    assert_eq!(only(arrows().replacen("6<", "><", 1)), Err(Cause::Astray));
    assert_eq!(only(arrows().replacen("6<", "6^", 1)), Err(Cause::Astray));
    assert_eq!(only(arrows().replacen("<<", "<", 1)), Err(Cause::LineLength(80)));
    assert_eq!(only(arrows().replacen('F', "z", 1)), Err(Cause::Stray('z')));
    assert_eq!(only(jsudoku().replacen("1536:", "", 1)), Err(Cause::LineLength(80)));
}

#[test]
fn a_jigsaw_is_its_givens_and_then_its_regions() {
    let givens = format!("{:.<36}", "12");
    let numbers = LABELS.replace("", ",");
    for text in [
        jigsaw(),
        jigsaw().replace(' ', ""),
        jigsaw().replace(' ', "|"),
        format!("7,{givens},{}", LABELS.replace('5', "F").replace('4', "E")),
        format!("puzzle,layout\n{givens},{LABELS}"),
        format!(r#"[["{givens}", "{LABELS}"]]"#),
        format!("regions,puzzle\n{LABELS},{givens}"),
        format!(r#"{{"grid": "{givens}", "regions": [{}]}}"#, numbers.trim_matches(',')),
    ] {
        assert_eq!(rules(text), samples::jigsaw());
    }
    assert_eq!(only(&jigsaw()[1..]), Err(Cause::LineLength(35)));
    assert_eq!(only(&jigsaw()[..65]), Err(Cause::RegionLength(28)));
    let uneven = RulesError::RegionSize { row: 1, column: 1, cells: 7, side: 6 };
    assert_eq!(only(jigsaw().replace("00001", "00000")), Err(Cause::Rules(uneven)));
}

#[test]
fn an_fpuzzles_object_gives_its_rules() {
    let with = |keys: &str| rules(object(ROW, keys));
    let flags =
        r#","diagonal+":true,"diagonal-":true,"antiking":true,"antiknight":false,"arrow":[]"#;
    assert_eq!(with(flags), samples::rules(4, &[Variant::X, Variant::AntiKing]));
    assert_eq!(with(r#","diagonal+":true"#).extra_houses, [[3, 6, 9, 12].map(Cell::new)]);
    let window =
        r#","extraregion":[{"cells":["R3C3","R2C2","R2C3","R3C2"]}],"disjointgroups":true"#;
    assert_eq!(with(window), samples::rules(4, &[Variant::Windoku, Variant::Disjoint]));
    let cages =
        r#","killercage":[{"cells":["R1C1","R2C1"],"value":"3"},{"cells":["R4C4","R4C3"]}]"#;
    assert_eq!(
        with(cages).cages,
        [samples::cage(&[0, 4], Some(3)), samples::cage(&[15, 14], None)]
    );

    let swapped = rules(object(r#"{},{"region":1},{"region":0},{}"#, ""));
    assert_eq!(swapped.regions.unwrap()[..6], [0, 1, 0, 1, 0, 0]);
    let upright = |cell: usize| format!(r#"{{"region":{}}}"#, cell / 18 * 3 + cell % 6 / 2);
    let row =
        |row: usize| format!("[{}]", Vec::from_iter((6 * row..6 * row + 6).map(upright)).join(","));
    let grid = Vec::from_iter((0..6).map(row)).join(",");
    let boxes = Boxes { height: 3, width: 2 };
    assert_eq!(
        rules(format!(r#"{{"size":6,"grid":[{grid}]}}"#)),
        Rules { boxes, ..samples::rules(6, &[]) }
    );
}

#[test]
fn a_rule_that_is_lacking_is_named() {
    let lacking = |name: &str| Err(Cause::Lacking(RuleName::new(name)));
    let drawn = r#","line":[{"lines":[["R1C1"]]}]"#;
    assert_eq!(
        only(object(ROW, &format!(r#"{drawn},"thermometer":[{{}}]"#))),
        lacking("thermometer")
    );
    assert_eq!(only(link(&object(ROW, drawn))), lacking("line"));
    assert_eq!(only(object(ROW, r#","nonconsecutive":true"#)), lacking("nonconsecutive"));
    assert_eq!(only(object(ROW, r#","new\u001b[2J":true"#)), lacking("new??2J"));
    assert_eq!(
        only(object(r#"{"givenPencilMarks":[1,2]},{},{},{}"#, "")),
        lacking("givenPencilMarks")
    );
    let off_the_board = r#","killercage":[{"cells":["R1C5"]}]"#;
    assert_eq!(only(object(ROW, off_the_board)), Err(Cause::Rules(RulesError::Misplaced)));
    for label in ["-8", "<9", "?", "70000"] {
        let cage = format!(r#","killercage":[{{"cells":["R3C3","R2C3"],"value":"{label}"}}]"#);
        let named = RulesError::UnreadableSum { row: 2, column: 3 };
        assert_eq!(only(object(ROW, &cage)), Err(Cause::Rules(named)), "{label}");
    }
}

#[test]
fn a_whole_number_may_have_a_point() {
    let row = r#"{"value":1,"given":true,"region":0},{},{},{}"#;
    let plain = object(row, r#","killercage":[{"cells":["R1C1","R2C1"],"value":3}]"#);
    let pointed = |text: String, number| text.replace(number, &format!("{number}.0"));
    let floating = [":0", ":1", ":3", ":4"].into_iter().fold(plain.clone(), pointed);
    assert_eq!(floating.matches(".0").count(), 4);
    assert_eq!(only(floating), Ok(only(plain).unwrap()));
}

#[test]
fn a_right_number_of_rows_is_not_blamed() {
    let row = format!("[{}]", [r#"{"region":0}"#; 4].join(","));
    let sizeless = format!(r#"{{"size":null,"grid":[{}]}}"#, [row.as_str(); 4].join(","));
    let found = read_any(format!("{}\n{sizeless}\n", object(ROW, "")));
    assert_eq!(found[1..], [Err(Cause::UnknownLayout)]);
}

#[test]
fn a_players_progress_is_kept_and_the_solution_is_read_on_request() {
    let row = r#"{"value":1,"given":true},{"value":3},{"centerPencilMarks":[2,4]},{}"#;
    let (batch, _) = read_all(object(row, "").as_bytes(), Wanted::Puzzles).unwrap();
    let [(0, Detail::Game(game))] = &batch.details[..] else { panic!("{batch:?}") };
    assert_eq!(batch.puzzles.numbers()[..4], [1, 0, 0, 0]);
    assert_eq!(
        (game.entry(Cell::new(1)), game.marks(Cell::new(2)).bits()),
        (Digit::new(3), 0b1010)
    );

    let board = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    let results = [
        object(ROW, &format!(r#","solution":{board:?},"status":"multiple""#)),
        object(ROW, r#","status":"none""#),
        r#"{"status":"unreadable","reason":"…"}"#.into(),
    ];
    let (batch, _) = read_all(results.join("\n").as_bytes(), Wanted::Solutions).unwrap();
    let causes: Vec<_> =
        batch.damaged.iter().map(|(index, damage)| (*index, damage.cause)).collect();
    assert_eq!(batch.puzzles.numbers()[..16], board);
    assert_eq!(causes, [(1, Cause::Missing), (2, Cause::Missing)]);
}

#[test]
fn an_object_that_does_not_parse_is_one_result() {
    let whole = object(ROW, r#","solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]"#);
    for broken in [whole.replace("true", "tru"), whole[..whole.len() - 9].into()] {
        let lines = format!("{whole}\n{broken}\n{whole}\n");
        let array = format!("[{whole},{broken},{whole}]");
        for text in [lines, array.replace(',', ",\n"), array] {
            let causes: Vec<_> = read_any(&text).into_iter().map(Result::err).collect();
            assert_eq!(causes, [None, Some(Cause::Garbled), None], "{text}");
        }
    }
}

#[test]
fn a_link_may_be_escaped_bare_or_cut_and_has_a_limit() {
    let json = object(ROW, r#","author":"数独 😀 aaaaaaaaaaaaaaaa","antiking":true"#);
    let link = link(&json);
    let packed = link.split_once('=').unwrap().1;
    for text in [
        link.clone(),
        packed.into(),
        packed.replace('+', "%2B").replace('/', "%2f"),
        format!("See https://sudokupad.app/fpuzzles{packed}?a=b today"),
        format!("<html><a href=\"{link}\">Play</a>"),
    ] {
        assert_eq!(only(text), only(&json));
    }
    assert_eq!(only(&link[..link.len() - 9]), Err(Cause::Garbled));
    let long = |length| self::link(&object(ROW, &format!(r#","author":"{}""#, "a".repeat(length))));
    assert!(only(long(input::LONGEST_LINE - 200)).is_ok());
    assert_eq!(only(long(input::LONGEST_LINE)), Err(Cause::LargeLink));
}

#[test]
fn one_file_may_mix_every_format() {
    let mut all = examples();
    all.insert(3, OTHER.into());
    let expected: Vec<_> = all.iter().map(only).collect();
    assert!(expected.iter().all(Result::is_ok), "{expected:?}");
    assert_eq!(read_any(all.join("\n")), expected);
    let quoted: Vec<_> = all
        .iter()
        .map(|it| if it.starts_with('{') { it.clone() } else { format!("{it:?}") })
        .collect();
    assert_eq!(read_any(format!("[{}]", quoted.join(","))), expected);
    for text in &all[..all.len() - 1] {
        assert_eq!(Source::from_argument(text.into()), Source::text(text.clone()));
    }
}

#[test]
fn a_rule_is_obeyed_or_refused_in_whichever_way_a_record_names_it() {
    let named = |name: &str| object(ROW, &format!(r#","rules":"{name}""#));
    let keyed = |key: &str| format!(r#"{{"puzzle":"{PUZZLE}",{key}}}"#);
    assert_eq!(rules(named("x")), samples::rules(4, &[Variant::X]));
    assert_eq!(rules(named("Fill in every row.")), samples::rules(4, &[]));
    assert_eq!(rules(keyed(r#""antiking":true"#)), samples::rules(9, &[Variant::AntiKing]));
    assert_eq!(rules(keyed(r#""antiking":false,"new":true"#)), samples::rules(9, &[]));
    for text in [named("thermometer"), keyed(r#""thermometer":[{"lines":[["R1C1","R1C2"]]}]"#)] {
        let batch = read_all(text.as_bytes(), Wanted::Puzzles).unwrap().0;
        assert_eq!(batch.damaged[0].1.cause, Cause::Lacking(RuleName::new("thermometer")));
    }
}
