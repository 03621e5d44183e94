//! Rules that plain givens get from a comment, a field or a person.

use super::programs::examples;
use super::*;
use crate::sudoku::model::{Boxes, RulesError, Variant, Variants, samples};

const SMALL: &str = "12..................................";

fn rules_in(text: impl AsRef<[u8]>) -> Vec<Result<Rules, Cause>> {
    read_any(text).into_iter().map(|found| found.map(|(rules, _)| rules)).collect()
}

fn asking(variants: &[Variant]) -> Asked {
    Asked { variants: Variants::from_iter(variants.iter().copied()), ..Asked::default() }
}

/// The last puzzle's rules, or the words of the refusal.
fn when_asked(text: &str, asked: Asked) -> Result<Rules, String> {
    let (source, mut batch) = (Source::text(text.into()).with_asked(asked), Batch::default());
    let read = Reader::open(&source, &Control::default()).and_then(|mut it| it.fill(&mut batch, 9));
    read.map_err(|error| error.words(Language::english()))?;
    Ok(puzzles_in(&batch).pop().unwrap().unwrap().0)
}

#[test]
fn a_comment_gives_its_rules_until_the_next() {
    let (lines, grid) = (format!("{PUZZLE}\n").repeat(3), PLAIN.write(&[grid(OTHER)]));
    let text = format!(
        "# rules: x, anti-knight\n{lines}{grid}#Rules: Windoku\n{grid}# rules: classic\n{lines}"
    );
    let each = [(&[Variant::X, Variant::AntiKnight][..], 4), (&[Variant::Windoku], 1), (&[], 3)];
    let expected =
        each.into_iter().flat_map(|(all, count)| vec![Ok(samples::rules(9, all)); count]);
    assert_eq!(rules_in(&text), Vec::from_iter(expected));
    assert_eq!((summary(&text).skipped_lines, summary(&text).has_rules), (0, true));
    assert!(!summary(&lines).has_rules);

    let upright =
        Rules { boxes: Boxes { height: 3, width: 2 }, ..samples::rules(6, &[Variant::X]) };
    assert_eq!(rules_in(format!("{PUZZLE}\n# rules: box 3x2, x\n{SMALL}\n"))[1], Ok(upright));
}

#[test]
fn prose_is_only_a_comment_but_a_rule_that_is_lacking_is_named() {
    let under =
        |list: &str| rules_in(format!("# rules: {list}\n{PUZZLE}\n{OTHER}\n{PUZZLE}\n")).remove(2);
    for prose in ["", "fill in every row", "x is a blank", "Normal sudoku rules apply."] {
        assert_eq!(under(prose), Ok(samples::rules(9, &[])), "{prose}");
    }
    for (list, name) in
        [("thermo", "thermo"), ("x, odd even", "odd even"), ("Little Killer", "little killer")]
    {
        assert_eq!(under(list), Err(Cause::Lacking(RuleName::new(name))));
    }
    assert_eq!(under("jigsaw"), Err(Cause::NoShapes(Variant::Jigsaw)));
    let windows = Err(Cause::Rules(RulesError::WindowsNeedSquareBoxes));
    assert_eq!(rules_in(format!("# rules: windoku\n{SMALL}")), [windows]);
}

#[test]
fn a_comment_over_plain_givens_leaves_other_formats_alone() {
    let jigsaw = &examples()[4];
    let diagonal = Rules { variants: asking(&[Variant::X]).variants, ..samples::jigsaw() };
    assert_eq!(rules_in(format!("# rules: x\n{jigsaw}\n")), [Ok(diagonal)]);
    assert_eq!(rules_in(format!("# rules: x\n{PUZZLE}\n{jigsaw}\n"))[1], Ok(samples::jigsaw()));
}

#[test]
fn a_field_gives_the_rules_of_its_record() {
    let expected =
        [&[][..], &[Variant::X, Variant::AntiKing], &[]].map(|it| Ok(samples::rules(9, it)));
    assert_eq!(
        rules_in(format!("puzzle,rules\n{PUZZLE},\n{OTHER},\"x, anti-king\"\n{PUZZLE},\n")),
        expected
    );
    let json = format!(r#"{{"rules": ["x", "anti-king"], "puzzles": ["{PUZZLE}", "{OTHER}"]}}"#);
    assert_eq!(rules_in(json), vec![expected[1].clone(); 2]);
    let caged = format!(r#"{{"puzzle": "{PUZZLE}", "cages": [[3, 0, 1], [9, 2, 3]]}}"#);
    assert_eq!(rules_in(caged), [Err(Cause::UnknownLayout)]);
}

#[test]
fn what_is_asked_for_supplies_what_a_file_does_not_say() {
    let (x, lines) = (asking(&[Variant::X]), format!("{PUZZLE}\n").repeat(3));
    for text in [&lines, &format!("puzzle,id\n{PUZZLE},1\n{OTHER},2\n{OTHER},3\n")] {
        assert_eq!(when_asked(text, x), Ok(samples::rules(9, &[Variant::X])));
    }
    let both = samples::rules(9, &[Variant::X, Variant::Windoku]);
    assert_eq!(when_asked(&format!("# rules: x, windoku\n{lines}"), x), Ok(both));
    let killer = when_asked(&examples()[2], asking(&[Variant::Killer, Variant::X])).unwrap();
    assert!(killer.variants.contains(Variant::X) && !killer.cages.is_empty());

    let boxes = Boxes { height: 3, width: 2 };
    assert_eq!(when_asked(SMALL, Asked { boxes: Some(boxes), ..x }).unwrap().boxes, boxes);
    let large = Asked { side: Some(16), ..Asked::default() };
    assert_eq!(when_asked(&".".repeat(256), large), Ok(samples::rules(16, &[])));
}

#[test]
fn a_contradiction_is_refused() {
    let upright = Asked { boxes: Some(Boxes { height: 3, width: 2 }), ..Asked::default() };
    let (x, later) = (asking(&[Variant::X]), format!("{PUZZLE}\n# rules: windoku\n{OTHER}\n"));
    for (text, asked, cause) in [
        (
            PUZZLE,
            Asked { side: Some(6), ..x },
            "line 1 is not what was asked for: it is 9×9, not 6×6",
        ),
        ("2x3:1zi", upright, "its boxes are 2×3, not 3×2"),
        ("2x3:1zi", x, "its own rules do not include x"),
        (&later, x, "line 3 is not what was asked for"),
        (PUZZLE, asking(&[Variant::Killer]), "it has no cages"),
        (SMALL, asking(&[Variant::Windoku]), "windoku needs square boxes"),
    ] {
        let refusal = when_asked(text, asked).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn every_row_of_a_table_keeps_its_regions() {
    let labels: String =
        (0..81).map(|cell| char::from(b'A' + cell / 27 * 3 + cell % 9 / 3)).collect();
    let found = rules_in(format!("puzzle,layout\n{}", format!("{PUZZLE},{labels}\n").repeat(3)));
    assert_eq!(found.iter().flatten().filter(|rules| rules.regions.is_some()).count(), 3);
}
