//! First, previous, a number to type, next and last.

use super::buttons::Button;
use super::fields;
use super::icons::Icon;
use super::layout::Stage;
use crate::gui::command::{Command, Move};
use crate::gui::theme::CONTROL_HEIGHT;
use crate::text::{Language, Worded, say};
use eframe::egui::{Context, Id, Ui, vec2};
use std::ops::RangeInclusive;

const FIELD_WIDTH: f32 = 132.0;
pub const WIDTH: f32 = FIELD_WIDTH + 4.0 * 44.0;

pub struct Pager {
    /// The index shown, where known.
    pub index: Option<u64>,
    pub count: Option<u64>,
    pub at_start: bool,
    pub at_end: bool,
}

fn focus_wish() -> Id {
    Id::unique("go to a number")
}

/// Puts the cursor in the number field of the pager that this frame draws.
pub fn focus_number(ctx: &Context) {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| data.insert_temp(focus_wish(), pass));
}

/// An arrow button, with its key in the tooltip.
pub fn arrow(
    ui: &mut Ui,
    icon: Icon,
    label: &str,
    to: Move,
    why_not: Option<&str>,
) -> Option<Move> {
    Button::icon(icon, label.into())
        .key(Command::Go(to))
        .disabled(why_not)
        .clicked(ui)
        .then_some(to)
}

impl Pager {
    pub fn at(index: u64, count: u64) -> Self {
        Self {
            index: Some(index),
            count: Some(count),
            at_start: index == 0,
            at_end: index + 1 >= count,
        }
    }

    pub fn show_on(&self, ui: &mut Ui, text: Language, stage: &Stage) -> Option<Move> {
        stage.row(ui, WIDTH, |ui| self.show(ui, text))
    }

    pub fn show(&self, ui: &mut Ui, text: Language) -> Option<Move> {
        let no_earlier = self.at_start.then_some(say!(text, "nothing-earlier"));
        let no_later = self.at_end.then_some(say!(text, "nothing-later"));
        let button = |ui: &mut Ui, icon, to, why_not| {
            arrow(ui, icon, &Command::Go(to).words(text), to, why_not)
        };
        let moves = [
            button(ui, Icon::First, Move::First, no_earlier.as_deref()),
            button(ui, Icon::Previous, Move::PREVIOUS, no_earlier.as_deref()),
            ui.allocate_ui(vec2(FIELD_WIDTH, CONTROL_HEIGHT), |ui| self.number(ui, text)).inner,
            button(ui, Icon::Next, Move::NEXT, no_later.as_deref()),
            button(ui, Icon::Last, Move::Last, no_later.as_deref()),
        ];
        moves.into_iter().flatten().next()
    }

    fn number(&self, ui: &mut Ui, text: Language) -> Option<Move> {
        let (current, most) = (self.index.map(|index| index + 1), self.count.unwrap_or(u64::MAX));
        number(ui, text, current, 1..=most).map(|number| Move::To(number - 1))
    }
}

/// The field that Ctrl+G goes to. Returns a number that was entered.
pub fn number(
    ui: &mut Ui,
    text: Language,
    current: Option<u64>,
    range: RangeInclusive<u64>,
) -> Option<u64> {
    let name = Command::GoToNumber.words(text);
    if ui.data(|data| data.get_temp(focus_wish())) == Some(ui.ctx().cumulative_pass_nr()) {
        let field = ui.make_persistent_id(&name);
        ui.memory_mut(|memory| memory.request_focus(field));
    }
    fields::entered_number(ui, text, &name, current, range)
}
