//! The frame of every panel: a control column with a fixed foot, and a stage for the board.

use super::{choices, labels};
use crate::gui::theme::{BODY, CONTROL_HEIGHT, Palette, TITLE, regular, semibold};
use crate::text::{Language, say};
use eframe::egui::{
    Align, Color32, Frame, Label, Layout, Margin, Panel, Rect, RichText, ScrollArea, Ui, UiBuilder,
    Vec2, pos2, vec2,
};

const COLUMN_WIDTH: f32 = 300.0;
const HEADING_HEIGHT: f32 = 56.0;
const NARROWEST_ASIDE: f32 = 280.0;

/// The control column. `foot` stays in view at the bottom while `body` scrolls.
pub fn column<Model>(
    ui: &mut Ui,
    model: &mut Model,
    body: impl FnOnce(&mut Ui, &mut Model),
    foot: impl FnOnce(&mut Ui, &mut Model),
) {
    let card = Frame::new().fill(Palette::of(ui).card);
    Panel::left("controls").exact_size(COLUMN_WIDTH).resizable(false).frame(card).show(ui, |ui| {
        // The body is drawn first, for the order of the Tab key, so it uses the foot's last height.
        let id = ui.make_persistent_id("foot height");
        let height = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
        let (above, below) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - height);
        within(ui, above, Layout::default(), |ui| {
            ScrollArea::vertical()
                .auto_shrink(false)
                .content_margin(Margin::symmetric(16, 12))
                .show(ui, |ui| body(ui, model));
        });
        let drawn = within(ui, below.with_max_y(below.top() + 600.0), Layout::default(), |ui| {
            Frame::new().inner_margin(16).show(ui, |ui| foot(ui, model)).response.rect.height()
        });
        ui.painter().hline(below.x_range(), below.top(), (1.0, Palette::of(ui).border));
        if (drawn - height).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(id, drawn));
            ui.ctx().request_discard("the foot of the column changed its height");
        }
    });
}

/// Draws in `rect` without moving the parent's cursor.
pub fn within<R>(ui: &mut Ui, rect: Rect, layout: Layout, add: impl FnOnce(&mut Ui) -> R) -> R {
    add(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)))
}

/// Two controls of equal width.
pub fn pair<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui, &mut Ui) -> R) -> R {
    split(ui, (ui.available_width() - ui.spacing().item_spacing.x) / 2.0, add)
}

/// Two controls side by side, the second `width` wide.
pub fn split<R>(ui: &mut Ui, width: f32, add: impl FnOnce(&mut Ui, &mut Ui) -> R) -> R {
    let (room, gap) = (ui.available_rect_before_wrap(), ui.spacing().item_spacing.x);
    let [mut left, mut right] =
        [room.with_max_x(room.right() - width - gap), room.with_min_x(room.right() - width)]
            .map(|half| ui.new_child(UiBuilder::new().max_rect(half).layout(Layout::default())));
    let result = add(&mut left, &mut right);
    ui.advance_cursor_after_rect(left.min_rect().union(right.min_rect()));
    result
}

/// Labels and links that run on from one another.
pub fn paragraph<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let wrapped = Layout::left_to_right(Align::Min).with_main_wrap(true);
    let shown = ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), wrapped, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
        add(ui)
    });
    shown.inner
}

/// A rule between groups of controls.
pub fn divider(ui: &mut Ui) {
    ui.add(eframe::egui::Separator::default().spacing(9.0));
}

/// Rare options, folded away. It opens by itself if one `is_in_use`, so that none acts unseen.
pub fn more_unless(ui: &mut Ui, text: Language, is_in_use: bool, add: impl FnOnce(&mut Ui)) {
    let id = ui.make_persistent_id("more");
    let (was_open, was_in_use): (bool, bool) =
        ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut is_open = was_open || (is_in_use && !was_in_use);
    choices::fold(ui, &mut is_open, &say!(text, "more"));
    ui.data_mut(|data| data.insert_temp(id, (is_open, is_in_use)));
    if is_open {
        add(ui);
    }
}

/// Whether the window is wide enough for [`Stage::aside`]. Otherwise its contents belong in the
/// column.
pub fn has_aside(ui: &Ui) -> bool {
    let window = ui.ctx().content_rect();
    window.width() - COLUMN_WIDTH - window.height() >= NARROWEST_ASIDE
}

/// The places of a heading, a square board and a row of buttons, centred in what is left.
pub struct Stage {
    heading: Rect,
    pub board: Rect,
    pub foot: Rect,
    aside: Option<Rect>,
    /// How much larger than usual its text is, so that a projector shows it.
    pub scale: f32,
}

impl Stage {
    pub fn new(ui: &Ui) -> Self {
        Self::inside(ui.available_rect_before_wrap().shrink(16.0))
    }

    /// A stage that keeps room beside the board, if the window [`has_aside`].
    pub fn with_aside(ui: &Ui) -> Self {
        let whole = Self::new(ui);
        if !has_aside(ui) {
            return whole;
        }
        let width = NARROWEST_ASIDE * whole.scale;
        let room = ui.available_rect_before_wrap().shrink(16.0);
        let stage = Self::inside(room.with_max_x(room.right() - width - 24.0));
        let corner = stage.board.right_top() + vec2(24.0, 16.0);
        let aside = Rect::from_min_size(corner, vec2(width, stage.board.height() - 16.0));
        Self { aside: Some(aside), ..stage }
    }

    fn inside(room: Rect) -> Self {
        let scale = (room.size().min_elem() / 620.0).clamp(1.0, 2.0);
        let heading_height = HEADING_HEIGHT * scale;
        let around = heading_height + 16.0 + CONTROL_HEIGHT;
        let side = room.width().min(room.height() - around).max(90.0);
        let all = Rect::from_center_size(room.center(), vec2(room.width(), side + around));
        let corner = pos2(all.center().x - side / 2.0, all.top() + heading_height);
        Self {
            heading: all.with_max_y(corner.y),
            board: Rect::from_min_size(corner, Vec2::splat(side)),
            foot: all.with_min_y(all.bottom() - CONTROL_HEIGHT),
            aside: None,
            scale,
        }
    }

    /// Draws beside the board, if there is room. Plain labels there grow with the board.
    pub fn aside(&self, ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
        let Some(aside) = self.aside else { return };
        within(ui, aside, Layout::default(), |ui| {
            labels::set_scale(ui, self.scale);
            add(ui);
        });
    }

    pub fn heading(&self, ui: &mut Ui, title: &str, detail: &str) {
        self.coloured_heading(ui, title, detail, Palette::of(ui).muted);
    }

    pub fn coloured_heading(&self, ui: &mut Ui, title: &str, detail: &str, colour: Color32) {
        let title = RichText::new(title).font(semibold(TITLE * self.scale));
        let detail = RichText::new(detail).font(regular(BODY * self.scale)).color(colour);
        within(ui, self.heading, Layout::top_down(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(title).truncate());
            ui.add(Label::new(detail).truncate());
        });
    }

    /// A row of controls `width` wide, centred under the board.
    pub fn row<R>(&self, ui: &mut Ui, width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
        let row = Rect::from_center_size(self.foot.center(), vec2(width, CONTROL_HEIGHT));
        within(ui, row, Layout::left_to_right(Align::Center), add)
    }
}

/// A short message in the middle of the stage, with room for buttons under it.
pub fn invitation(ui: &mut Ui, title: &str, detail: &str, add: impl FnOnce(&mut Ui)) {
    let room = Rect::from_center_size(ui.available_rect_before_wrap().center(), vec2(380.0, 220.0));
    within(ui, room, Layout::top_down(Align::Center), |ui| {
        labels::title(ui, title);
        labels::muted(ui, detail);
        ui.add_space(8.0);
        add(ui);
    });
}

/// A scrolling card in place of the board, for reports.
pub fn sheet(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    sheet_in(ui, ui.available_rect_before_wrap().shrink(16.0), add);
}

/// A [`sheet`] that grows with the window, and its text with it, so that a projector shows it.
pub fn wide_sheet(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let room = ui.available_rect_before_wrap().shrink(16.0);
    let scale = (room.width() / 900.0).min(room.height() / 620.0).clamp(1.0, 2.0);
    card(ui, room, 1_000.0 * scale, |ui| {
        labels::set_scale(ui, scale);
        add(ui);
    });
}

pub fn sheet_in(ui: &mut Ui, room: Rect, add: impl FnOnce(&mut Ui)) {
    card(ui, room, 720.0, add);
}

pub fn sheet_frame(ui: &Ui) -> Frame {
    let palette = Palette::of(ui);
    Frame::new().fill(palette.card).stroke((1.0, palette.border)).corner_radius(12)
}

fn card(ui: &mut Ui, room: Rect, widest: f32, add: impl FnOnce(&mut Ui)) {
    let margin = ((room.width() - widest) / 2.0).max(0.0);
    within(ui, room.shrink2(vec2(margin, 0.0)), Layout::default(), |ui| {
        sheet_frame(ui).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink([false, true]).content_margin(24).show(ui, add);
        });
    });
}
