//! Colours by role, fonts and spacing.

use crate::draw::Colour;
use crate::format::fonts::{BOLD, REGULAR};
use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin,
    Shadow, Stroke, Style, TextStyle, Ui, vec2,
};
use std::sync::Arc;

pub const CONTROL_HEIGHT: f32 = 32.0;
pub const RADIUS: u8 = 7;
pub const SMALL: f32 = 12.0;
pub const BODY: f32 = 14.0;
pub const TITLE: f32 = 20.0;
pub const FIGURE: f32 = 32.0;

pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    pub control: Color32,
    pub border: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub good: Color32,
    pub caution: Color32,
    pub danger: Color32,
    pub spares: [Color32; Colour::SPARES],
    pub light_square: Color32,
    pub dark_square: Color32,
    pub attacked_square: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const LIGHT: Palette = Palette {
    page: rgb(0xF5F6F8),
    card: rgb(0xFFFFFF),
    control: rgb(0xEEF0F4),
    border: rgb(0xD9DDE5),
    text: rgb(0x1B1F27),
    muted: rgb(0x5B6472),
    accent: rgb(0x2F5FD0),
    on_accent: rgb(0xFFFFFF),
    good: rgb(0x17784A),
    caution: rgb(0xA85F00),
    danger: rgb(0xC62F3E),
    spares: [rgb(0x8A35C9), rgb(0x007C91), rgb(0xBE2A8C), rgb(0x6B7300), rgb(0x6B3A26)],
    light_square: rgb(0xFCFDFF),
    dark_square: rgb(0xC5D1E8),
    attacked_square: rgb(0xE6E6E8),
};

const DARK: Palette = Palette {
    page: rgb(0x14161B),
    card: rgb(0x1E2128),
    control: rgb(0x2A2E38),
    border: rgb(0x363C48),
    text: rgb(0xE8EAEF),
    muted: rgb(0x9AA3B2),
    accent: rgb(0x7FA6FF),
    on_accent: rgb(0x10131A),
    good: rgb(0x5FCB94),
    caution: rgb(0xF0B35A),
    danger: rgb(0xFF8089),
    spares: [rgb(0xC792FF), rgb(0x4FD3E6), rgb(0xF78AD8), rgb(0xC5D152), rgb(0xC9A08A)],
    light_square: rgb(0x434C61),
    dark_square: rgb(0x2A3040),
    attacked_square: rgb(0x323336),
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }

    /// A wash of `colour` on a card, for backgrounds.
    pub fn tint(&self, colour: Color32) -> Color32 {
        self.card.lerp_to_gamma(colour, 0.14)
    }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn semibold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("semibold".into()))
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.style_mut_of(egui::Theme::Light, |style| apply(&LIGHT, style));
    ctx.style_mut_of(egui::Theme::Dark, |style| apply(&DARK, style));
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (family, files) in [(FontFamily::Proportional, REGULAR), (semibold(BODY).family, BOLD)] {
        for (place, file) in files.into_iter().enumerate() {
            let name = format!("{family} {place}");
            fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(file)));
            fonts.families.entry(family.clone()).or_default().push(name);
        }
    }
    fonts.families.insert(FontFamily::Monospace, fonts.families[&FontFamily::Proportional].clone());
    fonts
}

fn apply(palette: &Palette, style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Small, regular(SMALL)),
        (TextStyle::Body, regular(BODY)),
        (TextStyle::Button, regular(BODY)),
        (TextStyle::Heading, semibold(TITLE)),
    ]);
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(12.0, 4.0);
    spacing.interact_size = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT);
    spacing.menu_margin = Margin::same(8);
    spacing.tooltip_width = 320.0;
    spacing.combo_height = 440.0;
    spacing.extra_text_line_spacing = 2.0;
    spacing.scroll = egui::style::ScrollStyle::thin();
    spacing.scroll.floating_allocated_width = 0.0;
    // Always in view, so that a small window shows that there is more below.
    spacing.scroll.floating_width = 4.0;
    spacing.scroll.foreground_color = true;
    spacing.scroll.dormant_handle_opacity = 0.25;
    spacing.scroll.active_handle_opacity = 0.35;

    let visuals = &mut style.visuals;
    let border = Stroke::new(1.0, palette.border);
    let shadow =
        Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(40) };
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.card;
    visuals.window_stroke = border;
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(8);
    (visuals.window_shadow, visuals.popup_shadow) = (shadow, shadow);
    visuals.extreme_bg_color = palette.card;
    visuals.weak_text_color = Some(palette.muted);
    visuals.hyperlink_color = palette.accent;
    visuals.selection.bg_fill = palette.card.lerp_to_gamma(palette.accent, 0.25);
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    visuals.text_cursor.stroke.color = palette.accent;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    let hovered = palette.control.lerp_to_gamma(palette.text, 0.07);
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, palette.card, palette.border),
        (&mut widgets.inactive, palette.control, palette.border),
        (&mut widgets.hovered, hovered, palette.border),
        (&mut widgets.open, hovered, palette.border),
        (&mut widgets.active, hovered, palette.accent),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        widget.bg_stroke = Stroke::new(1.0, outline);
        widget.fg_stroke = Stroke::new(1.5, palette.text);
        widget.corner_radius = CornerRadius::same(RADIUS);
        widget.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;
    use std::collections::BTreeSet;

    /// If this fails after a message was changed, run `scripts/make_fonts.py`.
    #[test]
    fn the_bundled_fonts_have_every_character_of_every_catalogue() {
        let characters = Language::all().flat_map(|language| language.source().chars());
        let characters: BTreeSet<char> = characters.filter(|c| !c.is_control()).collect();
        assert!(characters.contains(&'后'));

        let ctx = Context::default();
        install(&ctx);
        let check = ctx.run_ui(egui::RawInput::default(), |ui| {
            for font in [regular(BODY), semibold(BODY)] {
                let is_missing =
                    |&&character: &&char| !ui.fonts_mut(|fonts| fonts.has_glyph(&font, character));
                assert_eq!(characters.iter().filter(is_missing).collect::<String>(), "");
            }
        });
        check.drop_without_applying_deltas();
    }
}
