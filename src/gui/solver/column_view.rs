//! Draws the Solver panel's control column.

use super::choices::TIME_LIMITS;
use super::model::{Replacement, Solver};
use super::open_file::{OpenFile, Origin, Sample};
use super::saving::DRAFT_NAME;
use crate::format::results::Outcome;
use crate::format::results::ResultFormat;
use crate::gui::command::Command;
use crate::gui::dialogs::Purpose;
use crate::gui::dialogs::file_name;
use crate::gui::shell::{Effect, Shell};
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::{choices, job_bar, labels, layout, notice};
use crate::sudoku::methods::Method;
use crate::sudoku::solve::Verdict;
use crate::text::numbers::grouped;
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;
use std::time::Duration;

pub fn show(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    layout::column(
        ui,
        &mut (model, shell),
        |ui, (model, shell)| {
            sources(ui, model, shell);
            layout::divider(ui);
            if model.file.is_some() {
                summary(ui, model, shell);
                layout::divider(ui);
                puzzle_tools(ui, model, shell);
                layout::divider(ui);
                method(ui, model, shell);
            } else if model.draft.is_some() {
                labels::muted(ui, say!(shell.text, "about-typing"));
                undo_and_clear(ui, model, shell.text);
            } else {
                labels::muted(ui, say!(shell.text, "about-files"));
            }
        },
        |ui, (model, shell)| foot(ui, model, shell),
    );
}

fn sources(ui: &mut Ui, model: &Solver, shell: &mut Shell) {
    let text = shell.text;
    let open = |origin| Effect::Replace(Replacement::Open(origin));
    ui.add_space(4.0);
    layout::pair(ui, |left, right| {
        if Button::new(say!(text, "open")).wide().clicked(left) {
            shell.request(Effect::Ask(Purpose::OpenPuzzles, String::new()));
        }
        Button::new(say!(text, "more-sources")).wide().menu(right, |ui| {
            if ui.button(Command::Paste.words(text)).clicked() {
                shell.request(Effect::Paste);
            }
            labels::caption(ui, say!(text, "samples"));
            ui.add_space(8.0);
            for sample in Sample::all() {
                if ui.button(text.sample(sample)).clicked() {
                    shell.request(open(Origin::Sample(sample)));
                }
            }
            if !model.choices.recent.is_empty() {
                labels::caption(ui, say!(text, "recent-files"));
                ui.add_space(8.0);
            }
            for path in &model.choices.recent {
                if ui.button(file_name(path)).on_hover_text(path.display().to_string()).clicked() {
                    shell.request(open(Origin::File(path.clone())));
                }
            }
        });
    });
    layout::pair(ui, |left, right| {
        if Button::new(say!(text, "type-a-puzzle")).wide().clicked(left) {
            shell.request(Effect::Replace(Replacement::BlankGrid));
        }
        if Button::new(say!(text, "check-a-file"))
            .wide()
            .tip(say!(text, "about-checking"))
            .clicked(right)
        {
            shell.request(Effect::Ask(Purpose::CheckBoards, String::new()));
        }
    });
}

fn summary(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (text, palette) = (shell.text, Palette::of(ui));
    let Some(file) = &mut model.file else { return };
    labels::strong(ui, text.origin(&file.origin));
    ui.add_space(-6.0);
    if let Some((read, time)) = &file.summary {
        let unbroken_time = text.duration(*time).replace(' ', "\u{a0}");
        labels::note(ui, format!("{} · {unbroken_time}", text.layout_and_skipped(read)));
        if let Some(line) = read.shifted {
            notice::card(ui, palette.caution, |ui| {
                labels::coloured_note(ui, palette.text, say!(text, "may-be-shifted", line = line));
            });
        }
    } else {
        labels::note(
            ui,
            file.results.layout().map(|layout| layout.words(text)).unwrap_or_default(),
        );
    }
    counts(ui, file, text);

    if file.summary.is_none() && file.running().is_none() {
        notice::card(ui, palette.caution, |ui| {
            labels::coloured_note(ui, palette.text, say!(text, "stopped-solving"));
            if Button::new(say!(text, "start-again")).wide().clicked(ui) {
                model.solve_again(shell);
            }
        });
    }
    if model.draft.is_some() {
        layout::pair(ui, |left, right| {
            if Button::new(say!(text, "edit-puzzle")).wide().clicked(left) {
                shell.request(Effect::Replace(Replacement::Draft));
            }
            if Button::new(say!(text, "save-puzzle"))
                .wide()
                .disabled(model.why_not_save(shell))
                .clicked(right)
            {
                shell.request(Effect::Ask(Purpose::SaveTyped, DRAFT_NAME.into()));
            }
        });
    }
}

fn counts(ui: &mut Ui, file: &mut OpenFile, text: Language) {
    let palette = Palette::of(ui);
    let counts = file.results.counts().met();
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (status, count) in counts {
            let colour = match status {
                Outcome::Verdict(Verdict::Unique | Verdict::Solved) => palette.good,
                Outcome::Verdict(Verdict::Multiple | Verdict::Timeout) => palette.caution,
                _ => palette.danger,
            };
            let chosen = file.filter == Some(status);
            let row = choices::tally(ui, colour, &status.words(text), grouped(count), chosen);
            if row
                .on_hover_text(if chosen {
                    say!(text, "show-all-again")
                } else {
                    say!(text, "show-only-these")
                })
                .clicked()
            {
                file.toggle_filter(status);
            }
        }
    });
}

fn puzzle_tools(ui: &mut Ui, model: &mut Solver, shell: &Shell) {
    let text = shell.text;
    ui.add_space(-4.0);
    choices::switch(ui, &mut model.choices.show_solution, &say!(text, "show-solution"))
        .on_hover_text(say!(text, "show-solution-tip"));
    let (no_search, no_logic) = match model.shown() {
        None => (Some(say!(text, "no-results-yet")), Some(say!(text, "no-results-yet"))),
        Some(shown) => {
            let is_sound = !matches!(shown.record.status, Outcome::Clash | Outcome::Unreadable);
            let no_logic = match shown.analysis {
                None if shown.record.puzzle.is_solved() => Some(say!(text, "already-complete")),
                None if !shown.is_being_analysed() => Some(say!(text, "needs-one-solution")),
                _ => None,
            };
            ((!is_sound).then_some(say!(text, "needs-a-sound-puzzle")), no_logic)
        }
    };
    if !model.choices.show_solution {
        layout::pair(ui, |left, right| {
            if Button::new(say!(text, "check"))
                .wide()
                .tip(say!(text, "check-tip"))
                .disabled(no_logic.as_ref())
                .clicked(left)
            {
                model.checked = model.editor().map(|editor| *editor.grid());
            }
            if Button::new(say!(text, "hint")).wide().disabled(no_logic.as_ref()).clicked(right) {
                model.hint(shell);
            }
        });
        undo_and_clear(ui, model, text);
    }
    layout::pair(ui, |left, right| {
        if Button::new(say!(text, "explain"))
            .wide()
            .tip(say!(text, "explain-tip"))
            .disabled(no_logic.as_ref())
            .clicked(left)
        {
            model.explain(shell);
        }
        if Button::new(say!(text, "watch"))
            .wide()
            .tip(say!(text, "watch-tip"))
            .disabled(no_search)
            .clicked(right)
        {
            model.watch(model.choices.method);
        }
    });
}

fn undo_and_clear(ui: &mut Ui, model: &mut Solver, text: Language) {
    let Some(editor) = model.editor() else { return };
    layout::pair(ui, |left, right| {
        let why_not = (!editor.can_undo()).then_some(say!(text, "type-digits-first"));
        if Button::new(Command::Undo.words(text)).wide().disabled(why_not.as_ref()).clicked(left) {
            editor.undo();
        }
        let why_not = editor.is_untouched().then_some(say!(text, "type-digits-first"));
        if Button::new(say!(text, "clear")).wide().disabled(why_not.as_ref()).clicked(right) {
            editor.clear();
        }
    });
}

fn method(ui: &mut Ui, model: &mut Solver, shell: &Shell) {
    let (text, chosen) = (shell.text, &mut model.choices);
    ui.add_space(-4.0);
    choices::list(ui, &say!(text, "method"), &mut chosen.method, Method::ALL, |method| {
        method.words(text)
    });
    if chosen.method.needs_time_limit() {
        choices::list(
            ui,
            &say!(text, "time-limit"),
            &mut chosen.time_limit_seconds,
            TIME_LIMITS,
            |seconds| text.duration(Duration::from_secs(seconds)),
        );
    }
    if chosen.method.can_prove_uniqueness() {
        choices::switch(ui, &mut chosen.prove_unique, &say!(text, "prove-unique"));
    }
    let why_not = model.shown().is_none().then_some(say!(text, "no-results-yet"));
    if Button::new(say!(text, "compare-methods")).wide().disabled(why_not.as_ref()).clicked(ui) {
        model.compare(shell);
    }
}

fn foot(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (text, why_not) = (shell.text, model.why_not_save(shell));
    job_bar::waiting_save(ui, text, model.waiting_save());
    let Some(file) = &model.file else {
        let save = if model.draft.is_some() {
            say!(text, "save-puzzle")
        } else {
            say!(text, "save-results")
        };
        if job_bar::start_or_cancel(
            ui,
            shell,
            model.running(),
            Button::new(save).disabled(why_not.as_ref()),
        ) {
            model.ask_to_save(shell);
        }
        return;
    };

    let formats =
        [None, Some(ResultFormat::Grid), Some(ResultFormat::Line), Some(ResultFormat::Csv)];
    choices::segments(ui, &mut model.choices.format, &formats, |format| match format {
        None => say!(text, "automatic-format"),
        Some(ResultFormat::Grid) => say!(text, "grid-format"),
        Some(ResultFormat::Line) => say!(text, "line-format"),
        Some(ResultFormat::Csv) => "CSV".into(),
    });
    layout::pair(ui, |left, right| {
        let save = Button::new(say!(text, "save-results")).accent().disabled(why_not.as_ref());
        if job_bar::start_or_cancel(left, shell, model.running(), save) {
            model.ask_to_save(shell);
        }
        if Button::new(say!(text, "export-pdf")).wide().disabled(why_not.as_ref()).clicked(right) {
            shell.request(Effect::Print(Purpose::PrintResults, file.results.len()));
        }
    });
}
