//! The two choices that make a kind of Sudoku: its size and its rules.

use super::{choices, labels, layout};
use crate::format::read::Asked;
use crate::sudoku::model::{Boxes, Genre, LARGEST_SIDE, SMALLEST_SIDE, Variant, Variants};
use crate::text::{Language, Worded, say};
use eframe::egui::{Checkbox, PopupCloseBehavior, Ui};

/// For puzzles to make. A change of size may leave rules that make no sense.
pub fn to_make(ui: &mut Ui, text: Language, genre: &mut Genre) {
    choose(ui, text, genre, None);
}

/// For a puzzle that is typed in, whose boxes may have any shape.
pub fn to_type(ui: &mut Ui, text: Language, genre: &mut Genre) {
    choose(ui, text, genre, Some(genre.side()));
}

fn choose(ui: &mut Ui, text: Language, genre: &mut Genre, in_full: Option<usize>) {
    let before = *genre;
    layout::pair(ui, |left, right| {
        size(left, text, &mut genre.boxes, in_full);
        let why_not = |variant| why_not_add(variant, before, text);
        rules(right, text, &mut genre.variants, say!(text, "classic-rules"), why_not);
    });
}

/// For a file that holds only givens. `side` is that of the puzzle shown.
pub fn to_read(ui: &mut Ui, text: Language, asked: &mut Asked, side: Option<usize>) {
    let mut boxes = asked.boxes.or(asked.side.map(Boxes::usual));
    let genre =
        boxes.or(side.map(Boxes::usual)).map(|boxes| Genre { boxes, variants: asked.variants });
    let automatic = say!(text, "automatic-format");
    layout::pair(ui, |left, right| {
        let sizes = [None].into_iter().chain(sizes(asked.side.or(side)).map(Some));
        choices::list(left, &say!(text, "board-size-choice"), &mut boxes, sizes, |boxes| {
            boxes.map_or(automatic.clone(), |boxes| boxes.words(text))
        });
        let why_not =
            |variant| no_shapes(variant, text).or_else(|| why_not_add(variant, genre?, text));
        rules(right, text, &mut asked.variants, automatic.clone(), why_not);
    });
    asked.side = boxes.map(Boxes::side);
    asked.boxes = boxes.filter(|&boxes| boxes != Boxes::usual(boxes.side()));
}

fn size(ui: &mut Ui, text: Language, boxes: &mut Boxes, in_full: Option<usize>) {
    let caption = say!(text, "board-size-choice");
    choices::list(ui, &caption, boxes, sizes(in_full), |boxes| boxes.words(text));
}

/// Every side with its usual boxes, and the side `in_full` with its other boxes too.
fn sizes(in_full: Option<usize>) -> impl Iterator<Item = Boxes> {
    (SMALLEST_SIDE..=LARGEST_SIDE).flat_map(move |side| {
        let usual = Boxes::usual(side);
        let shapes = (2..side).map(move |height| Boxes { height, width: side / height });
        let others =
            shapes.filter(move |it| Some(side) == in_full && it.side() == side && *it != usual);
        [usual].into_iter().chain(others)
    })
}

/// Any number of variants. One that cannot be changed says why.
fn rules(
    ui: &mut Ui,
    text: Language,
    variants: &mut Variants,
    none: String,
    why_not: impl Fn(Variant) -> Option<String>,
) {
    let (caption, shown) = (say!(text, "rules-choice"), text.variants(variants.iter()));
    labels::caption(ui, &caption);
    let closing = PopupCloseBehavior::CloseOnClickOutside;
    choices::drop_down(ui, &caption, shown.unwrap_or(none), closing, |ui| {
        for variant in Variant::ALL {
            let (mut is_on, why_not) = (variants.contains(variant), why_not(variant));
            ui.add_enabled(why_not.is_none(), Checkbox::new(&mut is_on, variant.words(text)))
                .on_hover_text(text.about_variant(variant))
                .on_disabled_hover_text(why_not.unwrap_or_default());
            *variants = if is_on { variants.with(variant) } else { variants.without(variant) };
        }
    });
}

fn no_shapes(variant: Variant, text: Language) -> Option<String> {
    matches!(variant, Variant::Jigsaw | Variant::Killer)
        .then(|| say!(text, "shapes-come-from-files"))
}

fn why_not_add(variant: Variant, genre: Genre, text: Language) -> Option<String> {
    let error = Genre { variants: genre.variants.with(variant), ..genre }.check().err()?;
    // Whatever was wrong already is not this variant's fault.
    (genre.check() != Err(error)).then(|| text.sentence(error.words(text)))
}
