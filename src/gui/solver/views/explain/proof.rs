//! The walk through a step's proof: its cases, and as many statements as there is room for.

use crate::draw::branch_colour;
use crate::gui::theme::{BODY, Palette, RADIUS, SMALL, regular, semibold};
use crate::gui::widgets::{choices, focus_ring, labels, scene};
use crate::sudoku::logic::Proof;
use crate::text::Language;
use crate::text::steps::Teller;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, CursorIcon, Galley, Response, Role, Sense, TextFormat, Ui, WidgetInfo, vec2,
};
use std::ops::Range;
use std::sync::Arc;

/// The width of a statement's number, and of the bar that shows its branch.
const GUTTER: f32 = 34.0;
const NAMES_IN_A_ROW: usize = 4;
/// Cases whose names would take more than two rows go by their numbers.
const NUMBERS_IN_A_ROW: usize = 9;

/// A proof's statements, at one of them.
pub struct Walk<'a> {
    pub text: Language,
    pub teller: Teller<'a>,
    pub proof: &'a Proof,
    pub current: usize,
}

impl Walk<'_> {
    /// Leaves `spare` points free below. Returns the statement that was clicked.
    pub fn show(&self, ui: &mut Ui, spare: f32) -> Option<usize> {
        let mut chosen = self.cases(ui);
        let in_view = self.in_view(ui, ui.available_height() - spare - ui.spacing().item_spacing.y);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for index in in_view {
                if self.row(ui, index).clicked() {
                    chosen = Some(index);
                }
            }
        });
        chosen
    }

    /// A button for each case of a forcing chain. It leads to the case's end, which shows it whole.
    fn cases(&self, ui: &mut Ui) -> Option<usize> {
        let branches = self.proof.branches();
        if branches.len() < 2 {
            return None;
        }
        let shown = branches.iter().position(|branch| branch.contains(&self.current));
        let cases: Vec<Option<usize>> = (0..branches.len()).map(Some).collect();
        let has_names = cases.len() <= 2 * NAMES_IN_A_ROW;
        let rows = cases.len().div_ceil(if has_names { NAMES_IN_A_ROW } else { NUMBERS_IN_A_ROW });
        let label = |case: usize| match has_names {
            true => {
                self.teller.case(self.proof.statements[branches[case].start].claim.candidates[0])
            }
            false => (case + 1).to_string(),
        };
        let mut chosen = shown;
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for row in cases.chunks(cases.len().div_ceil(rows)) {
                choices::segments(ui, &mut chosen, row, |case| label(case.unwrap_or(0)));
            }
        });
        chosen.filter(|_| chosen != shown).map(|case| branches[case].end - 1)
    }

    /// The statements that fit in this height. After the current one, the next matters most, then
    /// the rest of its branch, and then the others.
    fn in_view(&self, ui: &Ui, mut room: f32) -> Range<usize> {
        let (current, count) = (self.current, self.proof.statements.len());
        let branch = self.proof.branches().into_iter().find(|it| it.contains(&current));
        let start = branch.map_or(0, |branch| branch.start);
        let by_need = (current..count.min(current + 2))
            .chain((start..current).rev())
            .chain(current + 2..count)
            .chain((0..start).rev());
        let mut shown = current..current + 1;
        for index in by_need {
            room -= height(ui, &self.words(ui, index));
            if room < 0.0 {
                break;
            }
            shown = shown.start.min(index)..shown.end.max(index + 1);
        }
        shown
    }

    /// The claim and its rule, which is spelled out for the current statement.
    fn words(&self, ui: &Ui, index: usize) -> Arc<Galley> {
        let (palette, scale) = (Palette::of(ui), labels::scale(ui));
        let format =
            |font, ink| TextFormat { valign: Align::Center, ..TextFormat::simple(font, ink) };
        let (statement, is_current) = (&self.proof.statements[index], index == self.current);
        let font = if is_current { semibold(BODY * scale) } else { regular(BODY * scale) };
        let mut job =
            LayoutJob::single_section(self.teller.assertion(statement), format(font, palette.text));
        if let Some(citation) = self.teller.citation(self.proof, statement) {
            job.append(
                &format!("  {citation}"),
                0.0,
                format(regular(SMALL * scale), palette.muted),
            );
        }
        if is_current {
            let why = self.text.sentence(self.teller.justification(self.proof, statement));
            job.append(&format!("\n{why}"), 0.0, format(regular(BODY * scale), palette.text));
        }
        job.wrap.max_width = ui.available_width() - GUTTER * scale - 4.0;
        ui.painter().layout_job(job)
    }

    fn row(&self, ui: &mut Ui, index: usize) -> Response {
        let (palette, scale) = (Palette::of(ui), labels::scale(ui));
        let (words, is_current) = (self.words(ui, index), index == self.current);
        let size = vec2(ui.available_width(), height(ui, &words));
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(
                Role::Button,
                true,
                is_current,
                format!("({}) {}", index + 1, words.text()),
            )
        });

        let painter = ui.painter();
        if is_current {
            painter.rect_filled(rect, RADIUS, palette.tint(palette.accent));
        } else if response.hovered() {
            painter.rect_filled(rect, RADIUS, palette.control);
        }
        let corner = rect.left_center() + vec2(GUTTER * scale, -words.size().y / 2.0);
        let number = corner + vec2(-12.0, 0.6 * BODY) * scale;
        painter.text(
            number,
            Align2::RIGHT_CENTER,
            index + 1,
            regular(SMALL * scale),
            palette.muted,
        );
        let mut branches = self.proof.branches().into_iter().enumerate();
        if let Some((case, branch)) = branches.find(|(_, branch)| branch.contains(&index)) {
            let top = rect.top() + if index == branch.start { 4.0 } else { 0.0 };
            let ink = scene::themed(palette, branch_colour(case));
            painter.vline(corner.x - 7.0 * scale, top..=rect.bottom(), (2.0, ink));
        }
        painter.galley(corner, words, palette.text);
        focus_ring(ui, &response);
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}

fn height(ui: &Ui, words: &Galley) -> f32 {
    words.size().y + if words.rows.len() > 1 { 8.0 } else { 4.0 } * labels::scale(ui)
}
