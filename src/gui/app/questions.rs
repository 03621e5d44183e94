//! The small windows that cover the panels until they are answered.

use super::{App, preference};
use crate::gui::dialogs::Purpose;
use crate::gui::keys::{self, KEYS};
use crate::gui::printing::{self, Printable};
use crate::gui::settings::Theme;
use crate::gui::shell::Effect;
use crate::gui::theme::{BODY, Palette, semibold};
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::{choices, fields, labels, layout};
use crate::gui::zoom::Zoom;
use crate::job::Control;
use crate::text::{Language, Worded, say};
use eframe::egui::{Align2, Context, Frame, Grid, Id, Key, Modal, Response, RichText, Ui};
use std::path::{Path, PathBuf};

pub enum Question {
    Keys,
    Settings,
    Cancel(Control),
    Close,
    Print(Printable),
    /// In place of a file dialog. `replaces` is the existing file that was warned about.
    Path {
        purpose: Purpose,
        path: String,
        replaces: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Reply {
    Yes,
    No,
    /// Yes, but only after saving.
    Save,
}

impl App {
    pub(super) fn show_question(&mut self, ctx: &Context) {
        if !matches!(self.question, Some(Question::Print(_))) {
            self.printing.put_away();
        }
        let Some(mut question) = self.question.take() else { return };
        let id = Id::unique(("question", std::mem::discriminant(&question)));
        let modal = Modal::new(id).frame(Frame::window(&ctx.global_style()).inner_margin(24));
        let shown = modal.show(ctx, |ui| {
            ui.set_width(if matches!(question, Question::Keys) { 680.0 } else { 380.0 });
            self.ask(ui, &mut question)
        });
        match shown.inner {
            Some(Reply::Yes) => self.act_on(ctx, question),
            Some(Reply::Save) => self.save_and_close(),
            None if !shown.should_close() => self.question = Some(question),
            _ => {}
        }
    }

    fn ask(&mut self, ui: &mut Ui, question: &mut Question) -> Option<Reply> {
        let text = self.shell.text;
        match question {
            Question::Cancel(_) if !self.is_busy() => Some(Reply::No),
            Question::Cancel(_) => {
                labels::title(ui, say!(text, "stop-the-job"));
                labels::muted(ui, say!(text, "about-stopping"));
                replies(ui, Button::new(say!(text, "stop")), &say!(text, "keep-going"))
            }
            Question::Close => self.close_form(ui),
            Question::Keys => key_list(ui, text),
            Question::Settings => self.settings_form(ui),
            Question::Print(printable) => self.print_form(ui, printable),
            Question::Path { purpose, path, replaces } => {
                path_form(ui, text, *purpose, path, replaces)
            }
        }
    }

    fn act_on(&mut self, ctx: &Context, question: Question) {
        match question {
            Question::Keys | Question::Settings => {}
            Question::Cancel(control) => control.cancel(),
            Question::Close => self.close_now(ctx),
            Question::Print(Printable { purpose, .. }) => {
                let name = format!("puzzles.{}", self.printing.accepted.medium.extension());
                self.shell.request(Effect::Ask(purpose, name))
            }
            Question::Path { purpose, path, .. } => self.use_file(purpose, typed_path(&path)),
        }
    }

    fn close_form(&self, ui: &mut Ui) -> Option<Reply> {
        let (text, losses) = (self.shell.text, self.at_stake());
        labels::title(ui, say!(text, "close-gridsmith"));
        for loss in losses {
            labels::muted(ui, loss);
        }
        let keep_open = say!(text, "keep-open");
        if self.panel_to_save().is_none() {
            return replies(ui, Button::new(say!(text, "close")), &keep_open);
        }
        ui.add_space(8.0);
        ui.columns_const(|[first, second, third]| {
            let no = Button::new(keep_open).wide().show(first);
            focus_if_nothing_is(&no);
            let discard = Button::new(say!(text, "do-not-save")).wide().clicked(second);
            let save = Button::new(say!(text, "save-first")).accent().wide().clicked(third);
            let pressed = [(no.clicked(), Reply::No), (discard, Reply::Yes), (save, Reply::Save)];
            pressed.into_iter().find_map(|(is_pressed, reply)| is_pressed.then_some(reply))
        })
    }

    fn settings_form(&mut self, ui: &mut Ui) -> Option<Reply> {
        let why_not_zoomed = self.why_not_zoomed(ui.ctx());
        let (text, settings) = (self.shell.text, &mut self.settings);
        labels::title(ui, say!(text, "settings"));
        labels::caption(ui, say!(text, "theme"));
        let themes = [Theme::System, Theme::Light, Theme::Dark];
        choices::segments(ui, &mut settings.theme, &themes, |theme| theme.words(text));
        ui.ctx().set_theme(preference(settings.theme));

        labels::caption(ui, say!(text, "language"));
        let languages: Vec<_> = [None].into_iter().chain(Language::all().map(Some)).collect();
        choices::segments(ui, &mut settings.language, &languages, |language| {
            language.map_or(Theme::System.words(text), |language| say!(language, "language-name"))
        });
        layout::pair(ui, |left, right| {
            choices::list(left, &say!(text, "zoom"), &mut settings.zoom, Zoom::all(), |zoom| {
                say!(text, "percent", percent = zoom.0)
            });
            let threads = [None].into_iter().chain((1..=self.cores).map(Some));
            choices::list(
                right,
                &say!(text, "threads"),
                &mut settings.threads,
                threads,
                |threads| {
                    threads.map_or(say!(text, "every-core", cores = self.cores), |n| n.to_string())
                },
            );
        });
        if let Some(reason) = why_not_zoomed {
            labels::coloured_note(ui, Palette::of(ui).caution, reason);
        }
        labels::note(ui, say!(text, "about", version = env!("CARGO_PKG_VERSION")));
        done(ui, text)
    }

    fn print_form(&mut self, ui: &mut Ui, printable: &Printable) -> Option<Reply> {
        let (form, settings) = (&mut self.printing, &mut self.settings);
        match printing::view::show(ui, form, printable, settings, &self.shell)? {
            printing::view::Reply::Export(setup) => {
                form.accepted = setup;
                Some(Reply::Yes)
            }
            printing::view::Reply::Cancel => Some(Reply::No),
        }
    }
}

/// The harmless reply has the focus, so a stray Enter loses nothing.
fn replies(ui: &mut Ui, yes: Button, no: &str) -> Option<Reply> {
    ui.add_space(8.0);
    layout::pair(ui, |left, right| {
        let no = Button::new(no).wide().show(left);
        focus_if_nothing_is(&no);
        let yes = yes.accent().wide().clicked(right);
        yes.then_some(Reply::Yes).or(no.clicked().then_some(Reply::No))
    })
}

fn done(ui: &mut Ui, text: Language) -> Option<Reply> {
    ui.add_space(8.0);
    Button::new(say!(text, "done")).accent().wide().clicked(ui).then_some(Reply::Yes)
}

fn focus_if_nothing_is(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

fn key_list(ui: &mut Ui, text: Language) -> Option<Reply> {
    labels::title(ui, say!(text, "keys"));
    let (first, second) = KEYS.split_at(KEYS.len().div_ceil(2));
    layout::pair(ui, |left, right| {
        for (ui, half) in [(left, first), (right, second)] {
            Grid::new(half[0].1).min_row_height(18.0).spacing([12.0, 2.0]).show(ui, |ui| {
                for &(command, _) in half {
                    let key = keys::name(ui.ctx(), command).unwrap_or_default();
                    ui.label(RichText::new(key).font(semibold(BODY)));
                    labels::muted(ui, command.words(text));
                    ui.end_row();
                }
            });
        }
    });
    labels::note(ui, say!(text, "about-keys"));
    done(ui, text)
}

fn path_form(
    ui: &mut Ui,
    text: Language,
    purpose: Purpose,
    path: &mut String,
    replaces: &mut Option<PathBuf>,
) -> Option<Reply> {
    labels::title(ui, purpose.words(text));
    labels::muted(ui, say!(text, "no-dialog-service"));
    let field = fields::line(ui, path, &say!(text, "path"), Align2::LEFT_CENTER);
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    focus_if_nothing_is(&field);

    let chosen = typed_path(path);
    let warned = replaces.as_ref() == Some(&chosen);
    if warned {
        labels::coloured_note(ui, Palette::of(ui).danger, say!(text, "file-exists"));
    }
    let label = match (purpose.opens(), warned) {
        (true, _) => say!(text, "open-path"),
        (false, false) => say!(text, "save-path"),
        (false, true) => say!(text, "replace"),
    };
    let why_not = path.trim().is_empty().then_some(say!(text, "type-a-path"));
    let reply = replies(ui, Button::new(label).disabled(why_not.as_ref()), &say!(text, "cancel"));
    // Enter never replaces a file: that takes the button.
    let reply = reply.or((entered && !warned && why_not.is_none()).then_some(Reply::Yes));
    if reply == Some(Reply::Yes) && !purpose.opens() && !warned && chosen.exists() {
        *replaces = Some(chosen);
        return None;
    }
    reply
}

/// Understands `~/`, as a shell would.
fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim());
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
