//! One file: its verdict, its faults, and the board of the fault that is chosen.

use super::exhibit;
use crate::gui::checking::table::{Open, Table};
use crate::gui::command::Move;
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::icons::Icon;
use crate::gui::widgets::notice::{self, Tone};
use crate::gui::widgets::{focus_ring, labels, layout, pager};
use crate::tasks::check::{Report, Subject};
use crate::text::{Language, Worded, say};
use eframe::egui::{
    Align2, CursorIcon, Frame, Layout, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo,
};

pub fn show(ui: &mut Ui, text: Language, table: &mut Table, open: Open) {
    if table.plan.files > 1 {
        ui.horizontal(|ui| neighbours(ui, text, table, open.file));
    }
    let grade = &table.grades[open.file];
    let Ok(report) = &grade.result else {
        let cause = text.sentence(grade.first_fault(text).unwrap_or_default());
        return notice::verdict(ui, Tone::Caution, say!(text, "not-checked"), cause);
    };
    let (tone, title) = verdict(report, table, text);
    notice::verdict(ui, tone, title, text.sentence(report.totals(text)));

    let room = ui.available_rect_before_wrap();
    let side = if report.faults() > 0 { room.height().min(0.55 * room.width()) } else { 0.0 };
    let mut chosen = open.fault;
    layout::within(ui, room.with_max_x(room.right() - side - 16.0), Layout::default(), |ui| {
        ScrollArea::vertical().id_salt(open.file).auto_shrink(false).show(ui, |ui| {
            faults(ui, text, report, &mut chosen);
            labels::note(ui, table.scope(text));
            for read in report.read.iter().chain(&report.puzzles_read).filter(|it| it.warns()) {
                labels::note(ui, text.sentence(read.words(text)));
            }
        });
    });
    if let Some(fault) = report.first_faults.get(chosen) {
        let board = Align2::RIGHT_TOP.anchor_size(room.right_top(), Vec2::splat(side));
        exhibit::show(ui, text, board, fault);
    }
    if chosen != open.fault {
        table.open = Some(Open { fault: chosen, ..open });
    }
}

fn neighbours(ui: &mut Ui, text: Language, table: &mut Table, file: usize) {
    if Button::new(say!(text, "all-files")).clicked(ui) {
        table.open = None;
    }
    let no_earlier = (file == 0).then(|| say!(text, "nothing-earlier"));
    let no_later = (file + 1 == table.grades.len()).then(|| say!(text, "nothing-later"));
    for (icon, label, to, why_not) in [
        (Icon::Previous, say!(text, "previous-file"), Move::PREVIOUS, no_earlier),
        (Icon::Next, say!(text, "next-file"), Move::NEXT, no_later),
    ] {
        if let Some(to) = pager::arrow(ui, icon, &label, to, why_not.as_deref()) {
            table.go_to_file(to);
        }
    }
    labels::strong(ui, table.grades[file].name.words(text));
}

/// Boards that were held to nothing but the rules may be anyone's.
fn verdict(report: &Report, table: &Table, text: Language) -> (Tone, String) {
    let is_in_doubt = match &table.task.subject {
        Subject::Boards { against: Some(_), .. } => !report.met_a_blank,
        Subject::Boards { corner, .. } => corner.is_none() && table.task.count.is_none(),
        Subject::Puzzles { .. } | Subject::Queens(_) => false,
    };
    match report.faults() {
        0 if is_in_doubt => (Tone::Caution, say!(text, "check-passed-without-puzzles")),
        0 => (Tone::Good, say!(text, "check-passed")),
        count => (Tone::Bad, say!(text, "check-failed", count = count)),
    }
}

fn faults(ui: &mut Ui, text: Language, report: &Report, chosen: &mut usize) {
    let (palette, id) = (Palette::of(ui), ui.make_persistent_id("chosen fault"));
    let has_moved = ui.data(|data| data.get_temp(id)) != Some(*chosen);
    ui.data_mut(|data| data.insert_temp(id, *chosen));
    for (place, fault) in report.first_faults.iter().enumerate() {
        let (words, is_chosen) = (text.sentence(fault.words(text)), place == *chosen);
        let fill = if is_chosen { palette.tint(palette.accent) } else { palette.card };
        let outline = if is_chosen { palette.accent } else { palette.border };
        let frame = Frame::new().fill(fill).stroke((1.0, outline)).corner_radius(RADIUS);
        let card = frame.inner_margin(8).show(ui, |ui| {
            ui.take_available_width();
            ui.label(&words);
        });
        let response = ui.interact(card.response.rect, id.with(place), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &words));
        focus_ring(ui, &response);
        if is_chosen && has_moved {
            response.scroll_to_me(None);
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            *chosen = place;
        }
    }
    if let Some(unnamed) = report.unnamed(text) {
        labels::muted(ui, unnamed);
    }
}
