//! Lets a board leave the window as a picture. Every board calls [`offer`], and the app collects
//! what was asked for when the frame is drawn.

use super::icons::{self, Icon};
use crate::draw::Scene;
use crate::format::picture::png::Pixels;
use crate::format::print::Medium;
use crate::gui::command::Command;
use crate::gui::keys;
use crate::gui::theme::{Palette, RADIUS};
use crate::text::{Language, Worded, say};
use eframe::egui::{
    self, ColorImage, Context, Id, Popup, Rect, RectAlign, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    Copy,
    Save(Medium),
}

/// A board as it stood when it was asked for.
#[derive(Clone)]
pub struct Snapshot {
    pub scene: Scene,
    /// Whether its rows and columns are numbered.
    pub has_coordinates: bool,
    /// A line to go under it.
    pub note: Option<String>,
}

/// What this frame knows.
#[derive(Clone)]
struct Errand {
    text: Language,
    wish: Option<Wish>,
    snapshot: Option<Snapshot>,
}

fn id() -> Id {
    Id::unique("picture of the board")
}

/// Call before the boards are drawn, with what a key has asked for.
pub fn prepare(ctx: &Context, text: Language, wish: Option<Wish>) {
    ctx.data_mut(|data| data.insert_temp(id(), Errand { text, wish, snapshot: None }));
}

/// What was asked for, and the board, if one was on screen.
pub fn collect(ctx: &Context) -> Option<(Wish, Option<Snapshot>)> {
    let Errand { wish, snapshot, .. } = ctx.data(|data| data.get_temp(id()))?;
    Some((wish?, snapshot))
}

/// Puts the picture button at the board's corner, and hands the board over if it is wanted.
pub fn offer(ui: &Ui, board: Rect, snapshot: impl FnOnce() -> Snapshot) {
    let Some(errand) = ui.data(|data| data.get_temp::<Errand>(id())) else { return };
    let place = Rect::from_min_size(board.right_top() + vec2(-1.0, -24.0), Vec2::splat(24.0));
    let wish = menu(ui, place, errand.text).or(errand.wish);
    if wish.is_some() {
        let errand = Errand { wish, snapshot: Some(snapshot()), ..errand };
        ui.data_mut(|data| data.insert_temp(id(), errand));
    }
}

/// Tab passes it by, since its commands have keys and the board should keep the focus.
fn menu(ui: &Ui, place: Rect, text: Language) -> Option<Wish> {
    let (palette, label) = (Palette::of(ui), say!(text, "picture"));
    let button = ui.interact(place, id(), Sense::CLICK);
    button.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &label));
    if button.hovered() {
        ui.painter().rect_filled(place, RADIUS, palette.control);
    }
    let ink = if button.hovered() { palette.text } else { palette.muted };
    icons::paint(ui.painter(), Icon::Picture, place.center(), ink);

    let key = |command| keys::name(ui.ctx(), command);
    let save_as = |medium: Medium| say!(text, "save-picture-as", format = medium.name());
    let items = [
        (Wish::Copy, Command::CopyPicture.words(text), key(Command::CopyPicture)),
        (Wish::Save(Medium::Png), save_as(Medium::Png), key(Command::SavePicture)),
        (Wish::Save(Medium::Svg), save_as(Medium::Svg), None),
    ];
    let mut chosen = None;
    Popup::menu(&button).align(RectAlign::BOTTOM_END).gap(4.0).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding.x = 8.0;
        for (wish, words, key) in items {
            let mut item = egui::Button::new(words);
            if let Some(key) = key {
                item = item.shortcut_text(key);
            }
            if ui.add(item).clicked() {
                chosen = Some(wish);
            }
        }
    });
    button.on_hover_text(say!(text, "picture-tip"));
    chosen
}

pub fn image(pixels: &Pixels) -> ColorImage {
    ColorImage::from_rgba_premultiplied(pixels.size().map(|length| length as usize), pixels.rgba())
}
