//! Follows the window's size, and zooms as far as it allows.

use super::App;
use crate::gui::zoom::Zoom;
use crate::text::say;
use eframe::egui::Context;

/// In points at the usual zoom.
fn window_size(ctx: &Context) -> [f32; 2] {
    (ctx.content_rect().size() * ctx.zoom_factor()).round().into()
}

impl App {
    pub(super) fn follow_window(&mut self, ctx: &Context) {
        ctx.set_zoom_factor(self.zoom_in_use(ctx).factor());
        let is_stretched = ctx.input(|input| {
            input.viewport().maximized == Some(true) || input.viewport().fullscreen == Some(true)
        });
        if !is_stretched {
            self.settings.window_size = window_size(ctx);
        }
    }

    pub(super) fn zoom_in_use(&self, ctx: &Context) -> Zoom {
        self.settings.zoom.within(window_size(ctx))
    }

    pub(super) fn zoom_to(&mut self, ctx: &Context, zoom: Zoom) {
        self.settings.zoom = zoom;
        let remark = self.why_not_zoomed(ctx);
        self.remark(ctx, remark.unwrap_or(say!(self.shell.text, "zoomed", percent = zoom.0)));
    }

    pub(super) fn why_not_zoomed(&self, ctx: &Context) -> Option<String> {
        let (wanted, used) = (self.settings.zoom, self.zoom_in_use(ctx));
        (used != wanted)
            .then(|| say!(self.shell.text, "no-room-to-zoom", wanted = wanted.0, used = used.0))
    }
}
