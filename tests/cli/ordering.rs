//! `puzzles` by several levels, by rating and by technique.

use crate::making::column;
use crate::support::Folder;

#[test]
fn several_levels_give_what_each_gives_alone_easiest_first() {
    let folder = Folder::new();
    let made = |options| folder.run(&format!("puzzles {options} --seed 4 --format line")).out;
    let alone = ["3 --level easy", "2 --level hard", "2 --level expert"].map(made).concat();
    assert_eq!(made("7 --level expert,easy,Hard"), alone);
    assert_eq!(made("7 --level hard --level easy,expert,easy --threads 3"), alone);
}

#[test]
fn rate_agrees_with_the_order_at_any_thread_count() {
    let folder = Folder::new();
    for (options, heading, allowed) in [
        ("--technique x-WING", "technique", "X-wing"),
        ("--technique two-string-kite --level hard", "technique", "two-string kite"),
        ("--technique law-of-leftovers --rules jigsaw", "technique", "law of leftovers"),
        ("--rating 2.6~3", "rating", "2.6, 2.8, 3.0"),
        ("--rating 2.3 --size 12", "rating", "2.3"),
    ] {
        let made = |threads| folder.run(&format!("puzzles 4 {options} --seed 1 {threads}")).out;
        folder.write("made", made("--threads 1"));
        assert_eq!(folder.read("made"), made("--threads 5"), "{options}");
        let table = folder.run("rate made").out;
        let said = column(&table, heading);
        assert_eq!(said.len(), 4, "{options}");
        assert!(said.iter().all(|it| allowed.split(", ").any(|one| one == *it)), "{table}");
    }
}

#[test]
fn a_range_holds_within_each_of_several_levels() {
    let made = Folder::new().run("puzzles 4 --level medium,hard --rating 2.3-2.5 --format csv");
    assert_eq!(column(&made.out, "rating"), ["2.3", "2.3", "2.5", "2.5"]);
}

#[test]
fn an_order_that_cannot_be_met_is_refused_with_its_cause() {
    let folder = Folder::new();
    for (options, cause) in [
        ("--rating 4-3", "the rating range 4.0-3.0 is empty"),
        ("--rating 3.5", "no step is rated 3.5 under these rules (9×9)"),
        ("--rating 9.6-12", "no step is rated 9.6 to 12.0"),
        ("--rating 1.3-2 --level easy", "no step is rated 1.3 to 1.4"),
        ("--rating 3.25", "expected a range such as 3.0-4.5"),
        ("--rating 3-4 --level hard,easy", "“Easy” is rated 1.0 to 1.4"),
        ("--technique x-wing --level hard,expert", "never the hardest step at the level “Expert”"),
        ("--technique x-wing --rating 4-5", "“X-wing” is rated 3.2, so it is never"),
        ("--technique bug --rules anti-knight", "cages and chess moves may forbid"),
        ("--technique unique-loop --rules killer", "cages and chess moves may forbid"),
        ("--technique rule-of-45", "no step is “Rule of 45” under these rules (9×9)"),
        ("--technique jellyfish --size 6", "no step is “Jellyfish” under these rules (6×6)"),
        ("--technique pointing --size 7", "no step is “Pointing”"),
        ("--technique wing", "X-wing, hidden pair"),
    ] {
        let refused = folder.run(&format!("puzzles 1 {options} -o made"));
        assert_eq!(refused.code, Some(2), "{options}");
        assert!(refused.err.replace('\n', " ").contains(cause), "{options}: {}", refused.err);
        assert!(!folder.path("made").exists());
    }
}

#[test]
fn giving_up_on_one_level_keeps_the_others_and_names_it() {
    let short = Folder::new().run("puzzles 4 --size 4 --level easy,hard --tries 99 --format line");
    assert_eq!((short.code, short.out.lines().count()), (Some(1), 2));
    assert!(short.err.contains("seldom or never hard"), "{}", short.err);
    let rare = Folder::new().run("puzzles 1 --technique hidden-quad --tries 10 --seed 1");
    assert_eq!(rare.code, Some(2));
    assert!(rare.err.contains("such puzzles are rare"), "{}", rare.err);
}

#[test]
fn a_level_that_gets_no_puzzle_is_warned_of_and_a_technique_may_be_plural() {
    let folder = Folder::new();
    assert!(folder.run("puzzles 1 --level easy,medium").err.contains("more levels than puzzles"));
    assert!(!folder.run("puzzles 2 --level easy,medium").err.contains("warning"));
    assert_eq!(folder.run("puzzles 1 --technique naked-pairs --seed 1").code, Some(0));
}
