//! The catalogues against each other, and against every use of `say!` in the source.

use super::{Language, Worded, say};
use crate::sudoku::logic::Technique;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat;
use std::path::Path;
use std::time::Duration;

type Arguments = BTreeSet<String>;

/// Families of messages whose ids are computed. Each has a test of its own.
const COMPUTED: [&str; 2] = ["technique-", "about-technique-"];

fn messages_of(language: Language) -> BTreeMap<String, Arguments> {
    let catalogue = fluent_syntax::parser::parse(language.source())
        .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in catalogue.body {
        if let Entry::Message(message) = entry {
            let mut arguments = Arguments::new();
            collect_pattern(&message.value.unwrap(), &mut arguments);
            let earlier = messages.insert(message.id.name.to_owned(), arguments);
            assert_eq!(earlier, None, "{language:?} has {} twice", message.id.name);
        }
    }
    messages
}

fn collect_pattern(pattern: &Pattern<&str>, arguments: &mut Arguments) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(value) } => {
                collect_value(value, arguments);
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                collect_value(selector, arguments);
                variants.iter().for_each(|variant| collect_pattern(&variant.value, arguments));
            }
        }
    }
}

fn collect_value(value: &InlineExpression<&str>, arguments: &mut Arguments) {
    match value {
        InlineExpression::VariableReference { id } => drop(arguments.insert(id.name.into())),
        InlineExpression::StringLiteral { .. } => {}
        other => panic!("these tests cannot follow {other:?}"),
    }
}

fn collect_uses_under(path: &Path, uses: &mut Vec<(String, Arguments)>) {
    if path.is_dir() {
        for entry in path.read_dir().unwrap() {
            collect_uses_under(&entry.unwrap().path(), uses);
        }
    } else if path.extension().is_some_and(|ending| ending == "rs") {
        collect_uses(std::fs::read_to_string(path).unwrap().parse().unwrap(), uses);
    }
}

fn collect_uses(code: TokenStream, uses: &mut Vec<(String, Arguments)>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., name, bang] = &tokens[..place]
            && format!("{name}{bang}") == "say!"
        {
            let inside: Vec<String> = group.stream().into_iter().map(|t| t.to_string()).collect();
            let id = inside.iter().find(|token| token.starts_with('"')).unwrap();
            let named = inside.windows(3).filter(|three| three[0] == "," && three[2] == "=");
            uses.push((id.replace('"', ""), named.map(|three| three[1].clone()).collect()));
        }
        collect_uses(group.stream(), uses);
    }
}

#[test]
fn every_catalogue_has_the_messages_and_arguments_that_the_code_uses() {
    let mut uses = Vec::new();
    collect_uses_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut uses);
    let mut faults = Vec::new();
    for language in Language::all() {
        let messages = messages_of(language);
        for (id, given) in &uses {
            match messages.get(id) {
                None => faults.push(format!("{language:?} lacks {id}")),
                Some(used) if used != given => {
                    faults.push(format!("{language:?}: {id} uses {used:?}, but gets {given:?}"));
                }
                Some(_) => {}
            }
        }
        let is_used = |id: &String| {
            COMPUTED.iter().any(|family| id.starts_with(family))
                || uses.iter().any(|(used, _)| used == id)
        };
        let unused = messages.keys().filter(|id| !is_used(id));
        faults.extend(unused.map(|id| format!("{language:?}: nothing says {id}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_catalogue_has_the_same_messages() {
    let ids = |language| messages_of(language).into_keys().collect::<BTreeSet<_>>();
    let english = ids(Language::english());
    assert!(Language::all().count() > 1);
    for language in Language::all() {
        let different: Vec<_> = ids(language).symmetric_difference(&english).cloned().collect();
        assert!(different.is_empty(), "{language:?}: {different:?}");
    }
}

#[test]
fn every_technique_is_named_and_described() {
    for (language, &technique) in Language::all().flat_map(|it| repeat(it).zip(Technique::ALL)) {
        // A missing message is said as its id.
        for said in [technique.words(language), language.about_technique(technique)] {
            assert!(!said.contains("technique-"), "{language:?} lacks {said}");
        }
    }
}

#[test]
fn the_language_follows_the_locale() {
    let languages = ["zh-CN", "zh_Hans", "zh", "en-GB", "zhx", ""].map(Language::of_locale);
    assert_eq!(format!("{languages:?}"), "[zh, zh, zh, en, en, en]");
}

#[test]
fn a_language_is_stored_as_a_word() {
    for language in Language::all() {
        assert_eq!(ron::from_str(&ron::to_string(&language).unwrap()), Ok(language));
    }
    assert_eq!(ron::to_string(&Language::of_locale("zh")).unwrap(), "Chinese");
    assert_eq!(ron::from_str("Welsh"), Ok(Language::english()));
}

#[test]
fn numbers_stay_exact_and_text_stays_text() {
    let english = Language::english();
    let said = say!(english, "solution-of", number = 1_000u32, total = u64::MAX);
    assert_eq!(said, "Solution 1,000 of 18,446,744,073,709,551,615");
    assert_eq!(english.sentence("{ $clause } 1234".into()), "{ $clause } 1234.");
}

#[test]
fn times_are_short() {
    let times = [12, 3_000, 3_400, 60_000, 7_500_000].map(Duration::from_millis);
    let english = times.map(|time| Language::english().duration(time));
    assert_eq!(english, ["12 ms", "3 s", "3.4 s", "1 min", "2 h 5 min"]);
    assert_eq!(Language::of_locale("zh").duration(times[4]), "2 小时 5 分");
}
