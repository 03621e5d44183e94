use super::*;
use crate::draw::Pen;
use crate::format::fonts::Typesetter;
use crate::format::picture::{Anchor, Mark, Picture, Text};
use crate::sudoku::logic::Level::{self, Easy, Hard, Medium as Middling};
use crate::sudoku::model::{Geometry, Puzzle, Rules, Variant, samples};
use crate::text::Language;
use clap::ValueEnum;

fn empty(rules: &Rules, level: Option<Level>) -> Entry {
    let board = Some(Puzzle::empty(&Geometry::of(rules)));
    Entry { puzzle: board.clone(), solution: board, level }
}

fn pages(entries: &[Entry], setup: &PageSetup) -> Vec<Picture> {
    let typesetter = &mut Typesetter::default();
    let title = Title::fit(setup, typesetter).unwrap();
    let book = Book::new(entries, setup, &title);
    (0..book.pages()).map(|index| book.picture(index, typesetter)).collect()
}

fn under(rules: &[Rules]) -> Vec<Picture> {
    let entries: Vec<_> = rules.iter().map(|rules| empty(rules, Some(Easy))).collect();
    pages(&entries, &PageSetup::default())
}

fn texts(page: &Picture) -> impl Iterator<Item = &Text> {
    page.marks.iter().filter_map(|mark| if let Mark::Text(text) = mark { Some(text) } else { None })
}

fn words(page: &Picture) -> Vec<&str> {
    texts(page).map(|text| text.line.text.as_str()).collect()
}

/// Each page of puzzles, as its heading and the first letter of each puzzle's note.
fn outline(levels: &[Option<Level>], sections: Sections) -> Vec<String> {
    let entries: Vec<_> = levels.iter().map(|&it| empty(&samples::rules(4, &[]), it)).collect();
    let setup = PageSetup { sections, answers: Answers::None, ..PageSetup::default() };
    let describe = |page: &Picture| {
        let words = words(page);
        let heading = words.iter().find(|it| ["Easy", "Medium", "Hard"].contains(it));
        let captions = words.windows(2).filter(|pair| pair[0].starts_with("Puzzle "));
        let notes: String = captions.map(|pair| &pair[1][..1]).collect();
        format!("{}:{notes}", heading.unwrap_or(&""))
    };
    pages(&entries, &setup).iter().map(describe).collect()
}

#[test]
fn each_level_starts_a_page_under_its_heading() {
    let [easy, medium, hard] = [Easy, Middling, Hard].map(Some);
    let grouped = [None, easy, easy, None, easy, hard, medium];
    assert_eq!(outline(&grouped, Sections::Auto), ["Easy:sees", "Easy:e", "Hard:h", "Medium:m"]);
    assert_eq!(outline(&grouped, Sections::None), [":sees", ":ehm"]);

    let mixed = [hard, None, easy, hard];
    assert_eq!(outline(&mixed, Sections::Auto), [":hseh"]);
    assert_eq!(outline(&mixed, Sections::Level), ["Easy:e", "Hard:hh", ":s"]);
}

#[test]
fn a_large_board_among_small_ones_gets_a_page_to_itself() {
    let pages = under(&[9, 6, 25, 4, 9, 9, 9, 16, 16].map(|side| samples::rules(side, &[])));
    let counts = |name| {
        let on_page = |page| words(page).iter().filter(|it| it.starts_with(name)).count();
        pages.iter().map(on_page).filter(|&count| count > 0).collect::<Vec<_>>()
    };
    assert_eq!(counts("Puzzle "), [2, 1, 4, 2]);
    assert_eq!(counts("Answer "), [2, 2, 5]);
}

#[test]
fn cages_are_dashed_with_their_sums_and_no_other_line_is() {
    let cages = vec![samples::cage(&[0, 1, 2], Some(23))];
    for page in under(&[Rules { cages, ..samples::rules(9, &[]) }]) {
        assert!(words(&page).contains(&"23"));
        let is_dashed =
            |mark: &&Mark| matches!(mark, Mark::Stroke(it) if matches!(it.pen, Pen::Dashed(_)));
        assert_eq!(page.marks.iter().filter(is_dashed).count(), 4);
    }
}

#[test]
fn each_rule_is_explained_and_an_answer_names_those_that_cannot_be_drawn() {
    let with = |variants| under(&[samples::rules(9, variants)]);
    let knight = with(&[Variant::X, Variant::AntiKnight]);
    assert!(words(&knight[0]).contains(&"Anti-knight. Cells a knight's move apart differ."));
    assert!(words(&knight[0]).contains(&"X. Both diagonals hold every digit once."));
    assert!(words(&knight[1]).contains(&"Anti-knight"));
    let mut killer = samples::rules(9, &[]);
    killer.cages = vec![samples::cage(&[0, 1], Some(3))];
    assert!(words(&under(&[killer])[0]).iter().any(|it| it.starts_with("Killer. ")));
    let both = with(&[Variant::AntiKnight, Variant::AntiKing]);
    assert!(words(&both[1]).contains(&"Anti-knight, Anti-king"));
}

#[test]
fn no_text_leaves_the_margins_or_covers_another_on_any_paper_in_any_language() {
    let unseen = [Variant::Disjoint, Variant::AntiKnight, Variant::AntiKing];
    let mut entries = vec![empty(&samples::rules(9, &unseen), None); 6];
    entries.extend(vec![empty(&samples::rules(9, &unseen[..1]), Some(Middling)); 6]);
    for (&paper, language) in
        Paper::value_variants().iter().flat_map(|paper| Language::all().map(move |it| (paper, it)))
    {
        let title = "A very long title that needs two lines, ".repeat(2);
        let (first_number, has_name_line, usual) =
            (LARGEST_FIRST_NUMBER, true, PageSetup::default());
        let setup =
            PageSetup { title, first_number, has_name_line, per_page: 6, paper, language, ..usual };
        for page in pages(&entries, &setup) {
            let span = |text: &Text| {
                let is_flush_right = text.anchor == Anchor::Right;
                let left = text.at.x - if is_flush_right { text.width() } else { 0.0 };
                (left, left + text.width(), text.at.y - 0.8 * text.size, text.at.y)
            };
            let (spans, margin): (Vec<_>, _) =
                (texts(&page).map(span).collect(), paper.frame().margin);
            for (place, &(left, right, top, bottom)) in spans.iter().enumerate() {
                let said = words(&page)[place];
                assert!(
                    left > margin - 0.1 && right < page.width - margin + 0.1,
                    "{paper:?} {said}"
                );
                let is_clear = |it: &(f32, f32, f32, f32)| {
                    it.1 < left || it.0 > right || it.3 < top || it.2 > bottom
                };
                assert!(spans[..place].iter().all(is_clear), "{paper:?} {said}");
            }
        }
    }
}

#[test]
fn a_title_shrinks_then_breaks_and_then_is_refused() {
    let fit = |title: &str| {
        let setup = PageSetup { title: title.into(), ..PageSetup::default() };
        let lines = |title: Title| title.lines.iter().map(|it| it.text.clone()).collect::<Vec<_>>();
        Title::fit(&setup, &mut Typesetter::default()).map(lines)
    };
    assert_eq!(fit(" Class\t3\r\n").unwrap(), ["Class 3"]);
    assert_eq!(fit("  ").unwrap(), ["Sudoku"]);
    assert_eq!(fit(&"word ".repeat(20)).unwrap(), ["word ".repeat(10).trim_end(); 2]);
    assert_eq!(fit(&"数独".repeat(30)).unwrap(), ["数独".repeat(15).as_str(); 2]);
    assert_eq!(fit(&"W".repeat(80)), Err(TitleError::TooLong { characters: 80 }));
    assert_eq!(fit(&"i ".repeat(50_000)), Err(TitleError::TooLong { characters: 99_999 }));
    assert_eq!(fit("a\u{1b}[2J"), Err(TitleError::ControlCode('\u{1b}')));
}
