//! The table: a row for each file, which opens it.

use super::tone;
use crate::gui::checking::table::{Open, Table};
use crate::gui::theme::{CONTROL_HEIGHT, Palette, RADIUS, SMALL, semibold};
use crate::gui::widgets::notice::{self, Tone};
use crate::gui::widgets::{focus_ring, labels, layout};
use crate::tasks::check::Grade;
use crate::text::numbers::grouped;
use crate::text::{Language, Worded, say};
use eframe::egui::{
    Align, CursorIcon, Label, Layout, Rect, RichText, Role, ScrollArea, Sense, TextStyle, Ui,
    WidgetInfo, vec2,
};

/// With less room the first fault has no column. It is still a click away.
const NARROWEST_FAULT: f32 = 140.0;
const NARROWEST_NAME: f32 = 120.0;

pub fn show(ui: &mut Ui, text: Language, table: &mut Table) {
    let (done, files) = (table.grades.len(), table.plan.files);
    if table.stopped.is_some() {
        let title = say!(text, "checking-stopped", done = done, files = files);
        notice::verdict(ui, Tone::Caution, title, say!(text, "check-every-file-first"));
    } else if table.is_whole() {
        labels::title(ui, table.tally.words(text));
    } else {
        labels::title(ui, say!(text, "checked-so-far", done = done, files = files));
    }
    labels::muted(ui, table.scope(text));

    layout::sheet_frame(ui).inner_margin(8).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let name_width = width_of_names(ui, &table.plan.longest_name);
        heading(ui, text, table.task.is_of_puzzles(), name_width);
        let rows = ScrollArea::vertical().id_salt("grades").auto_shrink([false, true]);
        rows.show_rows(ui, CONTROL_HEIGHT, done, |ui, visible| {
            for file in visible {
                if ui.push_id(file, |ui| row(ui, text, &table.grades[file], name_width)).inner {
                    table.open = Some(Open { file, fault: 0 });
                }
            }
        });
    });
}

/// Names come first, since those from one course often differ only near their ends.
fn width_of_names(ui: &Ui, longest: &str) -> f32 {
    let (font, ink) = (TextStyle::Body.resolve(ui.style()), Palette::of(ui).text);
    let width = ui.painter().layout_no_wrap(longest.into(), font, ink).size().x;
    (1.1 * width).max(NARROWEST_NAME)
}

fn heading(ui: &mut Ui, text: Language, is_of_puzzles: bool, name_width: f32) {
    let (palette, (_, rect)) =
        (Palette::of(ui), ui.allocate_space(vec2(ui.available_width(), 28.0)));
    let names = [
        say!(text, "column-verdict"),
        say!(text, "column-file"),
        if is_of_puzzles { say!(text, "puzzles-to-check") } else { say!(text, "boards-to-check") },
        say!(text, "column-faults"),
        say!(text, "column-first-fault"),
    ];
    cells(
        ui,
        rect,
        name_width,
        names.map(|name| RichText::new(name).font(semibold(SMALL)).color(palette.muted)),
    );
    ui.painter().hline(rect.x_range(), rect.bottom(), (1.0, palette.border));
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, text: Language, grade: &Grade, name_width: f32) -> bool {
    let (palette, tone) = (Palette::of(ui), tone(grade.verdict()));
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CONTROL_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, grade.summary(text)));
    if response.contains_pointer() {
        ui.painter().rect_filled(rect, RADIUS, palette.control);
    }
    tone.paint(ui, rect.left_center() + vec2(16.0, 0.0));
    let report = grade.result.as_ref().ok();
    let note = grade.first_fault(text).or(grade.unusual_size());
    let texts = [
        RichText::new(grade.verdict().words(text)).color(tone.colour(palette)),
        grade.name.words(text).into(),
        report.map(|report| grouped(report.boards)).unwrap_or_default().into(),
        report.map(|report| grouped(report.faults())).unwrap_or_default().into(),
        RichText::new(note.unwrap_or_default()).color(palette.muted),
    ];
    cells(ui, rect, name_width, texts);
    focus_ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(grade.summary(text)).clicked()
}

/// The verdict, the name, two figures and the first fault.
fn cells(ui: &mut Ui, row: Rect, name_width: f32, texts: [RichText; 5]) {
    const GAP: f32 = 12.0;
    let (verdict, figure) = (80.0, 68.0);
    let spare = row.width() - 34.0 - verdict - 2.0 * figure - 5.0 * GAP;
    let name = if spare - name_width < NARROWEST_FAULT { spare } else { name_width };
    let (words, figures) =
        (Layout::left_to_right(Align::Center), Layout::right_to_left(Align::Center));
    let columns = [
        (verdict, words),
        (name, words),
        (figure, figures),
        (figure, figures),
        (spare - name, words),
    ];
    let mut left = row.left() + 34.0;
    for ((width, layout), text) in columns.into_iter().zip(texts) {
        if width > 0.0 && !text.is_empty() {
            let cell = row.with_min_x(left).with_max_x(left + width);
            layout::within(ui, cell, layout, |ui| ui.add(Label::new(text).truncate()));
        }
        left += width + GAP;
    }
}
