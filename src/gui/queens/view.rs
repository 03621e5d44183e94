//! Draws the Queens panel.

use super::count::Standing;
use super::growth::Growth;
use super::model::{Choices, Queens, Total};
use super::scene::Search;
use super::tool::Tool;
use super::{check_view, growth_view, size_view, watch_view};
use crate::draw::{Chessboard, Piece};
use crate::format::queens::{self, QueensFormat};
use crate::gui::checking;
use crate::gui::command::Command;
use crate::gui::shell::{Effect, Shell};
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::notice::{self, Tone};
use crate::gui::widgets::pager::{self, Pager};
use crate::gui::widgets::{chessboard, choices, fields, job_bar, labels};
use crate::queens::Square;
use crate::text::numbers::{grouped, size};
use crate::text::{Language, Worded, say};
use eframe::egui::{Label, Ui};

pub fn show(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    if let Some(tool) = &model.tool {
        return match tool {
            Tool::Growth(_) => growth_view::show(ui, model, shell),
            Tool::Check => check_view::show(ui, model, shell),
        };
    }
    if model.player.is_some() {
        return watch_view::show(ui, model, shell);
    }
    layout::column(
        ui,
        &mut (&mut *model, &mut *shell),
        |ui, (model, shell)| {
            size_view::show(ui, &mut model.choices.size, shell.text);
            total(ui, model, shell);
            layout::divider(ui);
            solution_and_pins(ui, model, shell);
            save_options(ui, model, shell);
        },
        |ui, (model, shell)| foot(ui, model, shell),
    );
    board(ui, model, shell);
}

pub fn key_hints(model: &Queens, text: Language, key: impl Fn(Command) -> String) -> String {
    let (copy, save) = (key(Command::Copy), key(Command::Save));
    match model.player {
        _ if model.is_checking() => checking::views::key_hints(&model.checking, text, key),
        _ if model.tool.is_some() => say!(text, "hints-table", copy = copy, save = save),
        Some(_) => say!(text, "hints-queens-watch", copy = copy, save = save),
        None => say!(text, "hints-queens", copy = copy, save = save),
    }
}

/// Says that an interrupted count can go on. Returns whether it was told to.
pub fn stopped_count_notice(ui: &mut Ui, model: &mut Queens, shell: &Shell) -> bool {
    let text = shell.text;
    let Some(count) = model.interrupted.as_ref().filter(|count| count.running().is_none()) else {
        return false;
    };
    let Some(Standing::Stopped { percent }) = count.standing else { return false };
    let title = say!(text, "count-stopped", percent = percent);
    let mut goes_on = false;
    let dismissed = notice::floating(ui, text, Tone::Caution, &title, |ui| {
        labels::small(ui, say!(text, "count-can-go-on", size = count.problem.size));
        goes_on = ui.link(say!(text, "go-back-and-count")).clicked();
    });
    if goes_on {
        model.go_on_counting(shell);
    } else if dismissed {
        model.interrupted = None;
    }
    goes_on
}

fn total(ui: &mut Ui, model: &mut Queens, shell: &Shell) {
    let (text, total) = (shell.text, model.total());
    let is_counting = model.count.running().or(model.browser.counting()).is_some();
    let phrase = match total.number() {
        Some(count) => say!(text, "total-solutions", count = count),
        None if is_counting => say!(text, "counting-solutions"),
        None => say!(text, "total-unknown"),
    };
    labels::figure(ui, &phrase, total.number().map(grouped));
    if matches!(total, Total::Published(_)) {
        ui.add_space(-8.0);
        labels::note(ui, say!(text, "solutions-published"));
    }
    count_button(ui, model, shell);
    ui.add_enabled_ui(model.pins.is_empty(), |ui| {
        choices::switch(ui, &mut model.choices.unique, &say!(text, "distinct-under-symmetry"))
            .on_hover_text(say!(text, "distinct-tip"))
            .on_disabled_hover_text(say!(text, "no-pins-with-distinct"));
    });
}

fn count_button(ui: &mut Ui, model: &mut Queens, shell: &Shell) {
    let (text, running) = (shell.text, model.count.running());
    let label = match model.count.standing {
        _ if running.is_some() => say!(text, "stop-counting"),
        _ if !model.can_count() => return,
        Some(Standing::Stopped { percent }) => say!(text, "go-on-counting", percent = percent),
        _ => say!(text, "count"),
    };
    if Button::new(label).wide().tip(say!(text, "count-tip")).clicked(ui) {
        match running {
            Some(running) => running.control.cancel(),
            None => model.count.start(shell),
        }
    }
}

fn solution_and_pins(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    let text = shell.text;
    let shown = model.browser.shown.as_ref();
    let columns = shown.map(|shown| queens::text(&shown.placement, QueensFormat::Columns));
    let columns = columns.as_deref().map(str::trim_end);
    labels::caption(ui, say!(text, "columns"));
    // Single spaces are too narrow to tell 1 2 from 12.
    ui.add(Label::new(columns.unwrap_or("–").replace(' ', "  ")).selectable(true));
    layout::pair(ui, |left, right| {
        let why_not = columns.is_none().then_some(say!(text, "no-solution"));
        if Button::new(say!(text, "copy-columns")).wide().disabled(why_not).clicked(left) {
            shell.request(Effect::Copy(columns.unwrap_or_default().into()));
        }
        let why_not = model.pins.is_empty().then_some(say!(text, "how-to-pin"));
        if Button::new(say!(text, "clear-pins")).wide().disabled(why_not).clicked(right) {
            model.pins.clear();
        }
    });
    layout::split(ui, 88.0, |left, right| {
        if Button::new(say!(text, "watch-the-search")).wide().clicked(left) {
            model.player = Some(Search::player(model.choices.size));
        }
        Button::new(say!(text, "tools")).wide().menu(right, |ui| tools(ui, model, shell));
    });
}

fn tools(ui: &mut Ui, model: &mut Queens, shell: &Shell) {
    if ui.button(say!(shell.text, "how-it-grows")).clicked() {
        model.tool = Some(Tool::Growth(Growth::new(shell)));
    }
    if ui.button(say!(shell.text, "check-files")).clicked() {
        model.tool = Some(Tool::Check);
    }
}

fn save_options(ui: &mut Ui, model: &mut Queens, shell: &Shell) {
    let text = shell.text;
    let Choices { only_first, format, .. } = &mut model.choices;
    layout::more_unless(ui, text, *only_first || *format != QueensFormat::Board, |ui| {
        layout::pair(ui, |left, right| {
            choices::list(left, &say!(text, "what-to-save"), only_first, [false, true], |first| {
                if first { say!(text, "only-the-first") } else { say!(text, "all-solutions") }
            });
            if *only_first {
                fields::number(right, text, &say!(text, "how-many"), &mut model.first);
            }
        });
        labels::caption(ui, say!(text, "format"));
        let formats = [QueensFormat::Board, QueensFormat::Columns];
        choices::segments(ui, format, &formats, |format| format.words(text));
    });
}

fn foot(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    let text = shell.text;
    labels::fact(
        ui,
        &say!(text, "file-size"),
        model.file_size().map_or(say!(text, "unknown"), size),
    );
    let save =
        Button::new(say!(text, "save-solutions")).accent().disabled(model.why_not_save(shell));
    if job_bar::start_or_cancel(ui, shell, model.saving.running(), save) {
        model.ask_to_save(shell);
    }
}

fn board(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    let (text, stage) = (shell.text, Stage::new(ui));
    let title = heading(ui, &stage, model, shell);
    let board = Chessboard::new(model.browser.problem.size, pieces(model));
    if model.choices.unique {
        chessboard::show(ui, stage.board, &board, &title);
    } else if let Some(square) = chessboard::pick(ui, stage.board, &board, &title) {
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
        if Button::new(say!(text, "random")).width(88.0).clicked(ui) {
            model.browser.go_anywhere(shell);
        }
    });
}

fn heading(ui: &mut Ui, stage: &Stage, model: &Queens, shell: &Shell) -> String {
    let (text, palette, browser) = (shell.text, Palette::of(ui), &model.browser);
    let searching = browser.searching();
    let title = match (&browser.shown, model.position(), model.total().number()) {
        _ if browser.unsolvable => say!(text, "no-solution"),
        (None, ..) if searching.is_some() => say!(text, "searching"),
        (None, ..) => say!(text, "search-cancelled"),
        (_, Some(index), Some(total)) => {
            say!(text, "solution-of", number = index + 1, total = total)
        }
        (_, Some(index), None) => say!(text, "solution-number", number = index + 1),
        (Some(shown), None, _) => match shown.after {
            Some(0) => say!(text, "last-solution"),
            Some(after) => say!(text, "solution-from-the-end", number = after + 1),
            None => say!(text, "a-solution"),
        },
    };
    let (detail, colour) = if model.pins.iter().any(|&pin| model.is_attacked_by_a_pin(pin)) {
        (say!(text, "pins-attack"), palette.danger)
    } else if browser.unsolvable && model.pins.is_empty() {
        (say!(text, "no-way-to-place", size = browser.problem.size), palette.muted)
    } else if browser.unsolvable {
        (say!(text, "pins-have-no-completion"), palette.danger)
    } else if searching.is_some_and(|running| running.is_noticeable()) {
        (say!(text, "esc-stops-the-search"), palette.muted)
    } else if matches!(model.total(), Total::Published(_)) {
        (say!(text, "total-is-published"), palette.muted)
    } else if model.choices.unique {
        (say!(text, "no-pins-with-distinct"), palette.muted)
    } else if model.pins.is_empty() {
        (say!(text, "how-to-pin"), palette.muted)
    } else {
        (say!(text, "how-to-unpin"), palette.muted)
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
