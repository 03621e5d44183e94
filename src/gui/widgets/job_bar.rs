//! A running job, in the status strip and at the foot of the column.

use super::buttons::Button;
use super::{labels, notice};
use crate::gui::dialogs::file_name;
use crate::gui::shell::Shell;
use crate::gui::theme::{Palette, SMALL, regular};
use crate::gui::worker::{Activity, Running};
use crate::job::Progress;
use crate::text::numbers::grouped;
use crate::text::{Language, Worded, say};
use eframe::egui::{Color32, Label, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use std::path::Path;

/// The button that starts a job, or Cancel in its place while `running`.
pub fn start_or_cancel(
    ui: &mut Ui,
    shell: &Shell,
    running: Option<Running>,
    start: Button,
) -> bool {
    !cancel(ui, shell, running) && start.wide().clicked(ui)
}

/// Cancel, for a job that has become noticeable. Returns whether it is there.
pub fn cancel(ui: &mut Ui, shell: &Shell, running: Option<Running>) -> bool {
    let Some(running) = running.filter(Running::is_noticeable) else { return false };
    if Button::new(say!(shell.text, "cancel")).wide().clicked(ui) {
        running.control.cancel();
    }
    true
}

pub fn waiting_save(ui: &mut Ui, text: Language, path: Option<&Path>) {
    if let Some(path) = path {
        notice::card(ui, Palette::of(ui).accent, |ui| {
            labels::small(ui, say!(text, "will-be-saved", name = shortened(&file_name(path))));
        });
    }
}

/// Short enough that the card keeps to two lines.
fn shortened(name: &str) -> String {
    match name.char_indices().nth(20) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.into(),
    }
}

pub fn bar(ui: &Ui, track: Rect, fraction: f32, colour: Color32) {
    let radius = track.height() / 2.0;
    ui.painter().rect_filled(track, radius, Palette::of(ui).border);
    let filled = track.with_max_x(track.left() + (track.width() * fraction).max(1.0));
    ui.painter().rect_filled(filled, radius, colour);
}

/// One line of the status strip: a bar, then the count, the rate and the time left.
pub fn progress(ui: &mut Ui, text: Language, running: &Running) {
    let Running { activity, mut progress, elapsed, .. } = *running;
    let mut facts = vec![activity.words(text)];
    if activity == Activity::Filling {
        // It may end at any moment, so its total is only where it gives up.
        facts.push(say!(
            text,
            "search-of-at-most",
            number = progress.items + 1,
            most = progress.total
        ));
        progress = Progress::default();
    }
    if let Some(fraction) = progress.fraction() {
        let (track, response) = ui.allocate_exact_size(vec2(160.0, 6.0), Sense::hover());
        response.widget_info(|| WidgetInfo {
            value: Some((fraction * 100.0).floor()),
            ..WidgetInfo::labeled(Role::ProgressIndicator, true, activity.words(text))
        });
        bar(ui, track, fraction as f32, Palette::of(ui).accent);
        facts.push(say!(text, "percent", percent = (fraction * 100.0) as u64));
    }
    if progress.resumed > 0 && progress.total > 0 {
        facts.push(say!(
            text,
            "resumed-at",
            percent = (progress.resumed as f64 * 100.0 / progress.total as f64) as u64
        ));
    }
    if progress.items > 0 {
        facts.push(grouped(progress.items));
    }
    if progress.items > 0 && activity != Activity::Counting {
        facts.push(say!(
            text,
            "per-second",
            rate = (progress.items as f64 / elapsed.as_secs_f64()).ceil() as u64
        ));
    }
    if progress.tries > progress.items {
        facts.push(say!(text, "tries-so-far", tries = progress.tries));
    }
    facts.push(match progress.time_left(elapsed) {
        Some(left) => say!(text, "time-left", time = text.duration(left)),
        None => text.duration(elapsed),
    });
    ui.add(Label::new(RichText::new(facts.join("  ·  ")).font(regular(SMALL))).truncate());
}
