//! Draws the form: the choices, and beside them the page.

use super::preview::{Page, Preview};
use super::{PrintForm, Printable};
use crate::format::picture::png::Pixels;
use crate::format::print::{Answers, Medium, PER_PAGE, PageSetup, Paper, Sections};
use crate::gui::settings::Settings;
use crate::gui::shell::Shell;
use crate::gui::theme::{CONTROL_HEIGHT, Palette, RADIUS};
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::pager::{self, Pager};
use crate::gui::widgets::{choices, fields, labels, layout, picture};
use crate::text::{Language, Worded, say};
use clap::ValueEnum;
use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    Align, Align2, Color32, Id, Layout, Rect, Role, ScrollArea, Sense, StrokeKind, TextureHandle,
    Ui, Vec2, WidgetInfo, pos2, vec2,
};
use std::sync::Arc;

const COLUMN_WIDTH: f32 = 300.0;

pub enum Reply {
    Export(PageSetup),
    Cancel,
}

pub fn show(
    ui: &mut Ui,
    form: &mut PrintForm,
    printable: &Printable,
    settings: &mut Settings,
    shell: &Shell,
) -> Option<Reply> {
    let (text, window) = (shell.text, ui.ctx().content_rect().size());
    let height = (window.y - 72.0).min(840.0);
    let width =
        (COLUMN_WIDTH + 24.0 + (0.76 * height).max(pager::WIDTH + 32.0)).min(window.x - 72.0);
    let (_, whole) = ui.allocate_space(vec2(width, height));
    let column = whole.with_max_x(whole.left() + COLUMN_WIDTH);
    let (body, foot) = column.split_top_bottom_at_y(column.bottom() - CONTROL_HEIGHT);
    let stage = whole.with_min_x(column.right() + 24.0);

    layout::within(ui, body.with_max_y(body.bottom() - 8.0), Layout::default(), |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| options(ui, form, settings, text));
    });
    let setup = form.setup(printable, settings, text);
    let (desk, paging) = stage.split_top_bottom_at_y(stage.bottom() - CONTROL_HEIGHT - 12.0);
    if let Ok(setup) = &setup {
        let room = (desk.shrink(12.0).size() * ui.pixels_per_point()).floor();
        form.preview.follow(printable.subject.as_ref(), setup, room.into(), shell);
    }
    let fault = form.preview.title_fault.as_ref().or(form.preview.fault.as_ref());
    let setup = setup.and_then(|setup| fault.map_or(Ok(setup), |fault| Err(fault.words(text))));
    let setup = setup.map_err(|reason| text.sentence(reason));
    page(ui, desk, &form.preview, text);
    match &setup {
        Ok(setup) => remark(ui, desk, fewer_fit(setup, printable, text), Palette::of(ui).muted),
        Err(reason) => remark(ui, desk, Some(reason.clone()), Palette::of(ui).danger),
    }
    turn_pages(ui, paging, &mut form.preview, text);
    layout::within(ui, foot, Layout::default(), |ui| replies(ui, setup, text))
}

fn options(ui: &mut Ui, form: &mut PrintForm, settings: &mut Settings, text: Language) {
    let chosen = &mut settings.printing;
    labels::title(ui, say!(text, "dialog-title-print"));
    choices::segments(ui, &mut chosen.medium, &Medium::ALL, Medium::name);
    let caption = say!(text, "title-choice");
    labels::caption(ui, &caption);
    fields::line(ui, &mut form.title, &caption, Align2::LEFT_CENTER);

    labels::caption(ui, say!(text, "print-answers"));
    let mut answers = chosen.answers();
    choices::segments(ui, &mut answers, Answers::value_variants(), |it| it.words(text));
    chosen.set_answers(answers);
    if chosen.medium == Medium::Pdf {
        layout::pair(ui, |left, right| {
            labels::caption(left, say!(text, "puzzles-per-page"));
            choices::segments(left, &mut settings.puzzles_per_page, &PER_PAGE, |count| count);
            let papers = Paper::value_variants().iter().copied();
            choices::list(right, &say!(text, "paper"), &mut settings.paper, papers, |it| {
                it.words(text)
            });
        });
    }
    choices::switch(ui, &mut chosen.has_name_line, &say!(text, "name-line-choice"));

    let is_in_use = form.first_number.value() != Some(1)
        || chosen.sections != Sections::default()
        || chosen.language.is_some_and(|language| language != text);
    layout::more_unless(ui, text, is_in_use, |ui| {
        ui.add_space(-8.0);
        layout::pair(ui, |left, right| {
            fields::number(left, text, &say!(text, "first-number-choice"), &mut form.first_number);
            let (caption, mut language) = (say!(text, "language"), chosen.language.unwrap_or(text));
            choices::list(right, &caption, &mut language, Language::all(), |it| {
                say!(it, "language-name")
            });
            chosen.language = Some(language).filter(|&language| language != text);
        });
        let (caption, all) = (say!(text, "sections-choice"), Sections::value_variants());
        choices::list(ui, &caption, &mut chosen.sections, all.iter().copied(), |it| it.words(text));
    });
}

fn fewer_fit(setup: &PageSetup, printable: &Printable, text: Language) -> Option<String> {
    let (count, genre) = (setup.fitting(printable.genre), printable.genre.words(text));
    let has_puzzle_pages = setup.medium == Medium::Pdf && setup.answers != Answers::Only;
    (has_puzzle_pages && count < setup.per_page)
        .then(|| say!(text, "fewer-fit", genre = genre, count = count))
}

fn page(ui: &mut Ui, desk: Rect, preview: &Preview, text: Language) {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(desk, RADIUS, palette.control);
    let Some(Page { pixels, index, count }) = &preview.page else {
        let middle = Rect::from_center_size(desk.center(), vec2(desk.width(), 24.0));
        let words = say!(text, "no-page-yet");
        layout::within(ui, middle, Layout::top_down(Align::Center), |ui| labels::muted(ui, words));
        return;
    };
    let scale = ui.pixels_per_point();
    let size = Vec2::from(pixels.size().map(|length| length as f32)) / scale;
    // One texel a pixel, or thin lines would blur.
    let paper = Rect::from_min_size((desk.center() - size / 2.0).round_to_pixels(scale), size);
    let (painter, all) = (ui.painter_at(desk), Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)));
    painter.image(texture(ui, pixels).id(), paper, all, Color32::WHITE);
    painter.rect_stroke(paper, 0, (1.0, palette.border), StrokeKind::Outside);
    let label = say!(text, "page-of", number = index + 1, total = *count);
    let response = ui.interact(paper, Id::unique("preview"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &label));
}

/// Sends a page to the graphics card only when it is new.
fn texture(ui: &Ui, pixels: &Arc<Pixels>) -> TextureHandle {
    let id = Id::unique("printed page");
    let kept: Option<(Arc<Pixels>, TextureHandle)> = ui.data(|data| data.get_temp(id));
    if let Some((_, texture)) = kept.filter(|(source, _)| Arc::ptr_eq(source, pixels)) {
        return texture;
    }
    let texture = ui.ctx().load_texture("page", picture::image(pixels), Default::default());
    ui.data_mut(|data| data.insert_temp(id, (pixels.clone(), texture.clone())));
    texture
}

/// Lies over the foot of the page, so that it moves no control.
fn remark(ui: &mut Ui, desk: Rect, words: Option<String>, colour: Color32) {
    let Some(words) = words else { return };
    layout::within(ui, desk.shrink(8.0), Layout::bottom_up(Align::Center), |ui| {
        let card = eframe::egui::Frame::popup(ui.style()).stroke((1.0, colour));
        card.show(ui, |ui| labels::coloured_note(ui, colour, words));
    });
}

fn turn_pages(ui: &mut Ui, room: Rect, preview: &mut Preview, text: Language) {
    const TOTAL_WIDTH: f32 = 52.0;
    let Some(Page { index, count, .. }) = preview.page else { return };
    let size = vec2(pager::WIDTH + TOTAL_WIDTH, CONTROL_HEIGHT);
    let row = Align2::CENTER_BOTTOM.align_size_within_rect(size, room);
    layout::within(ui, row, Layout::left_to_right(Align::Center), |ui| {
        if let Some(to) = Pager::at(index, count).show(ui, text) {
            preview.index = to.within(preview.index.min(count - 1), count);
        }
        labels::note(ui, say!(text, "of-pages", total = count));
    });
}

fn replies(ui: &mut Ui, setup: Result<PageSetup, String>, text: Language) -> Option<Reply> {
    layout::pair(ui, |left, right| {
        if Button::new(say!(text, "cancel")).wide().clicked(left) {
            return Some(Reply::Cancel);
        }
        let export = Button::new(say!(text, "export")).disabled(setup.as_ref().err());
        let is_clicked = export.accent().wide().clicked(right);
        setup.ok().filter(|_| is_clicked).map(Reply::Export)
    })
}
