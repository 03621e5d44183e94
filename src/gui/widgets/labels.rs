//! Text in the window's few styles.

use crate::gui::theme::{BODY, FIGURE, Palette, SMALL, TITLE, regular, semibold};
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Color32, Label, Layout, Response, RichText, TextFormat, TextStyle, Ui, vec2,
};

/// How much larger than usual text is here. Beside the board it grows with the board.
pub fn scale(ui: &Ui) -> f32 {
    TextStyle::Body.resolve(ui.style()).size / BODY
}

pub fn set_scale(ui: &mut Ui, scale: f32) {
    ui.style_mut().text_styles.insert(TextStyle::Body, regular(BODY * scale));
}

pub fn title(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).font(semibold(TITLE * scale(ui))))
}

pub fn strong(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).font(semibold(BODY * scale(ui)))).truncate())
}

pub fn muted(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).color(Palette::of(ui).muted))
}

/// A phrase such as "92 solutions", with its `number` as large as there is room for.
pub fn figure(ui: &mut Ui, phrase: &str, number: Option<String>) {
    let palette = Palette::of(ui);
    let mut words = TextFormat::simple(regular(BODY), palette.muted);
    let mut job = LayoutJob::default();
    if let Some(number) = &number
        && let Some((before, after)) = phrase.split_once(number)
    {
        let rest =
            ui.painter().layout_no_wrap([before, after].concat(), regular(BODY), palette.muted);
        let size =
            FIGURE.min((ui.available_width() - rest.size().x) / (0.62 * number.len() as f32));
        // Sections line up by their feet, and a quarter of a font lies below its baseline.
        words.line_height = Some(BODY + size / 4.0);
        job.append(before, 0.0, words.clone());
        job.append(number, 0.0, TextFormat::simple(semibold(size), palette.text));
        job.append(after, 0.0, words);
    } else {
        job.append(phrase, 0.0, words);
    }
    let room = vec2(ui.available_width(), FIGURE + 8.0);
    ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(room);
        ui.label(job);
    });
}

pub fn small(ui: &mut Ui, text: impl Into<String>) -> Response {
    coloured_note(ui, Palette::of(ui).text, text)
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    coloured_note(ui, Palette::of(ui).muted, text)
}

pub fn coloured_note(ui: &mut Ui, colour: Color32, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).font(regular(SMALL * scale(ui))).color(colour))
}

/// The name above a control.
pub fn caption(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).font(semibold(SMALL)).color(Palette::of(ui).muted));
    ui.add_space(-4.0);
}

/// The name above a control that can be switched off.
pub fn ticked_caption(ui: &mut Ui, is_on: &mut bool, text: String) -> Response {
    let words = RichText::new(text).font(semibold(SMALL)).color(Palette::of(ui).muted);
    ui.add_space(4.0);
    let tick = ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().icon_width = 14.0;
        ui.checkbox(is_on, words)
    });
    ui.add_space(-4.0);
    tick.inner
}

/// A name, and its value next to it.
pub fn fact(ui: &mut Ui, name: &str, value: String) {
    let room = vec2(ui.available_width(), 20.0 * scale(ui));
    ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
        muted(ui, name);
        strong(ui, value);
    });
}
