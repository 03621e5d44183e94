//! Draws the Queens panel.

use super::model::{Queens, Total};
use super::scene::Search;
use super::watch_view;
use crate::format::numbers::{grouped, size};
use crate::format::queens::{self, QueensFormat};
use crate::gui::shell::{Effect, Shell};
use crate::gui::text::Language;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::chessboard::{Chessboard, Piece};
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::pager::{self, Pager};
use crate::gui::widgets::{choices, fields, job_bar, labels};
use crate::queens::{MAX_SIZE, Square};
use eframe::egui::{Label, Ui};

pub fn show(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    if model.player.is_some() {
        return watch_view::show(ui, model, shell.text);
    }
    layout::column(
        ui,
        &mut (&mut *model, &mut *shell),
        |ui, (model, shell)| {
            size_slider(ui, &mut model.choices.size, shell.text);
            total(ui, model, shell);
            layout::divider(ui);
            solution_and_pins(ui, model, shell);
            layout::divider(ui);
            save_options(ui, model, shell);
        },
        |ui, (model, shell)| foot(ui, model, shell),
    );
    board(ui, model, shell);
}

pub fn size_slider(ui: &mut Ui, size: &mut usize, text: Language) {
    labels::fact(ui, text.board_size(), format!("{size} × {size}"));
    ui.add_space(-8.0);
    choices::slider(ui, size, 1..=MAX_SIZE, text.board_size());
}

fn total(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    let (text, total) = (shell.text, model.total());
    let counting = model.counting().or(model.browser.counting());
    let unknown = if counting.is_some() { "…" } else { "?" };
    ui.add_space(-4.0);
    labels::figure(ui, total.number().map_or(unknown.into(), grouped));
    ui.add_space(-8.0);
    let note = match total {
        Total::Counted(1) => text.one_solution_counted(),
        Total::Counted(_) => text.solutions_counted(),
        Total::Published(_) => text.solutions_published(),
        Total::Unknown if counting.is_some() => text.counting_solutions(),
        Total::Unknown => text.total_unknown(),
    };
    labels::note(ui, note);
    if let Some(running) = model.counting() {
        if Button::new(text.stop_counting()).wide().tip(text.count_tip()).clicked(ui) {
            running.control.cancel();
        }
    } else if model.can_count()
        && Button::new(text.count()).wide().tip(text.count_tip()).clicked(ui)
    {
        model.count(shell);
    }
    ui.add_enabled_ui(model.pins.is_empty(), |ui| {
        choices::switch(ui, &mut model.choices.unique, text.distinct_under_symmetry())
            .on_hover_text(text.distinct_tip())
            .on_disabled_hover_text(text.no_pins_with_distinct());
    });
}

fn solution_and_pins(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    let text = shell.text;
    let shown = model.browser.shown.as_ref();
    let columns = shown.map(|shown| queens::text(&shown.placement, QueensFormat::Columns));
    let columns = columns.as_deref().map(str::trim_end);
    labels::caption(ui, text.columns());
    // Single spaces are too narrow to tell 1 2 from 12.
    ui.add(Label::new(columns.unwrap_or("–").replace(' ', "  ")).selectable(true));
    layout::pair(ui, |left, right| {
        let why_not = columns.is_none().then_some(text.no_solution());
        if Button::new(text.copy_columns()).wide().disabled(why_not).clicked(left) {
            shell.request(Effect::Copy(columns.unwrap_or_default().into()));
        }
        let why_not = model.pins.is_empty().then_some(text.how_to_pin());
        if Button::new(text.clear_pins()).wide().disabled(why_not).clicked(right) {
            model.pins.clear();
        }
    });
    if Button::new(text.watch_the_search()).wide().clicked(ui) {
        model.player = Some(Search::player(model.choices.size));
    }
}

fn save_options(ui: &mut Ui, model: &mut Queens, shell: &Shell) {
    let text = shell.text;
    labels::caption(ui, text.what_to_save());
    choices::segments(ui, &mut model.choices.only_first, &[false, true], |only_first| {
        if only_first { text.only_the_first() } else { text.all_solutions() }
    });
    if model.choices.only_first {
        fields::number(ui, text, text.how_many(), &mut model.first);
    }
    labels::caption(ui, text.format());
    let formats = [QueensFormat::Board, QueensFormat::Columns];
    choices::segments(ui, &mut model.choices.format, &formats, |format| text.queens_format(format));
}

fn foot(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    let text = shell.text;
    job_bar::outcome(ui, shell, &mut model.saving.outcome);
    labels::fact(ui, text.file_size(), model.file_size().map_or(text.unknown().into(), size));
    let save = Button::new(text.save_solutions()).accent().disabled(model.why_not_save(shell));
    if job_bar::start_or_cancel(ui, shell, model.saving.running(), save) {
        model.ask_to_save(shell);
    }
}

fn board(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    let (text, stage) = (shell.text, Stage::new(ui));
    let title = heading(ui, &stage, model, shell);
    let board = Chessboard {
        size: model.browser.problem.size,
        pieces: &pieces(model),
        attackers: &[],
        clickable: !model.choices.unique,
        description: &title,
    };
    if let Some(square) = board.show(ui, stage.board) {
        model.toggle_pin(square);
    }
    if model.browser.unsolvable {
        return;
    }

    let (index, count) =
        (model.position(), model.total().number().and_then(|total| total.try_into().ok()));
    let is_last = model.browser.shown.as_ref().is_some_and(|shown| shown.after == Some(0));
    let at_end = is_last || index.is_some_and(|index| Some(index + 1) == count);
    stage.row(ui, pager::WIDTH + 96.0, |ui| {
        if let Some(to) =
            (Pager { index, count, at_start: index == Some(0), at_end }).show(ui, text)
        {
            model.browser.go(to, shell);
        }
        if Button::new(text.random()).width(88.0).clicked(ui) {
            model.browser.go_anywhere(shell);
        }
    });
}

fn heading(ui: &mut Ui, stage: &Stage, model: &Queens, shell: &Shell) -> String {
    let (text, palette, browser) = (shell.text, Palette::of(ui), &model.browser);
    let searching = browser.searching();
    let title = match (&browser.shown, model.position(), model.total().number()) {
        _ if browser.unsolvable => text.no_solution().into(),
        (None, ..) if searching.is_some() => text.searching().into(),
        (None, ..) => text.search_cancelled().into(),
        (_, Some(index), Some(total)) => text.solution_of(grouped(index + 1), grouped(total)),
        (_, Some(index), None) => text.solution_number(grouped(index + 1)),
        (Some(shown), None, _) => match shown.after {
            Some(0) => text.last_solution().into(),
            Some(after) => text.solution_from_the_end(grouped(after + 1)),
            None => text.a_solution().into(),
        },
    };
    let (detail, colour) = if model.pins.iter().any(|&pin| model.is_attacked_by_a_pin(pin)) {
        (text.pins_attack().into(), palette.danger)
    } else if browser.unsolvable && model.pins.is_empty() {
        (text.no_way_to_place(browser.problem.size), palette.muted)
    } else if browser.unsolvable {
        (text.pins_have_no_completion().into(), palette.danger)
    } else if searching.is_some_and(|running| running.is_noticeable()) {
        (text.esc_stops_the_search().into(), palette.muted)
    } else if matches!(model.total(), Total::Published(_)) {
        (text.total_is_published().into(), palette.muted)
    } else if model.choices.unique {
        (text.no_pins_with_distinct().into(), palette.muted)
    } else if model.pins.is_empty() {
        (text.how_to_pin().into(), palette.muted)
    } else {
        (text.how_to_unpin().into(), palette.muted)
    };
    stage.coloured_heading(ui, &title, &detail, colour);
    title
}

fn pieces(model: &Queens) -> Vec<(Square, Piece)> {
    let pins = &model.browser.problem.pins;
    let placement = model.browser.shown.iter().flat_map(|shown| (0..).zip(&shown.placement));
    let queens = placement
        .map(|(row, &column)| Square { row, column })
        .filter(|queen| !pins.contains(queen));
    let pinned = |&pin: &Square| {
        (pin, if model.is_attacked_by_a_pin(pin) { Piece::Attacked } else { Piece::Pinned })
    };
    queens.map(|queen| (queen, Piece::Queen)).chain(pins.iter().map(pinned)).collect()
}
