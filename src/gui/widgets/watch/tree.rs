//! The search tree: the path runs down the right, and what was tried before hangs to its left.

use super::marks::Mark;
use super::rows::Rows;
use super::{card, entry, key};
use crate::gui::command::Move;
use crate::gui::player::tree::{Choice, Counts, Node, Tree};
use crate::gui::player::{Placed, Player, Scene};
use crate::gui::theme::{Palette, SMALL, regular};
use crate::gui::widgets::{labels, layout};
use crate::text::{Language, say};
use eframe::egui::{
    Align2, CursorIcon, Layout, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2,
};

const NODE: f32 = 18.0;
const COLUMN: f32 = 22.0;
/// The room for the names beside the path.
const NAMES: f32 = 62.0;

/// Fills the room that `ui` has. A click on a node goes to its step.
pub fn show<S: Scene>(ui: &mut Ui, text: Language, player: &mut Player<S>) {
    let (tree, room) = (&player.frame.tree, card(ui, ui.max_rect()));
    let top = layout::within(ui, room, Layout::default(), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        labels::strong(ui, say!(text, "search-tree"))
            .on_hover_text(say!(text, "about-search-tree"));
        counters(ui, text, tree.counts());
        ui.min_rect().bottom() + 4.0
    });
    let drawing = Drawing::new(ui, tree, room.with_min_y(top));
    drawing.paint_edges(ui);
    drawing.paint_nodes(ui, text, tree.depth());
    if let Some(step) = drawing.clicked_step(ui, text) {
        player.go(Move::To(step));
        ui.ctx().request_repaint();
    }
}

/// The counts are the key to the marks too.
fn counters(ui: &mut Ui, text: Language, counts: Counts) {
    key(ui, |ui| {
        for (mark, count) in [
            (Mark::OnPath, say!(text, "tree-choices", count = counts.choices)),
            (Mark::DeadEnd, say!(text, "tree-dead-ends", count = counts.dead_ends)),
            (Mark::Solution, say!(text, "total-solutions", count = counts.solutions)),
            (Mark::Folded { has_solution: false }, say!(text, "tree-folded")),
        ] {
            entry(ui, &count, |ui, square| mark.paint(ui, square.shrink(2.0), Choice::Start));
        }
        if counts.deductions > 0 {
            entry(ui, &say!(text, "tree-deductions", count = counts.deductions), |ui, square| {
                let (font, ink) = (regular(square.height()), Palette::of(ui).muted);
                ui.painter().text(square.center(), Align2::CENTER_CENTER, "+", font, ink);
            });
        }
    });
}

struct Drawing {
    nodes: Vec<Placed>,
    rows: Rows,
    room: Rect,
    /// Where the path runs.
    path_x: f32,
    column_width: f32,
    scale: f32,
}

impl Drawing {
    fn new(ui: &Ui, tree: &Tree, room: Rect) -> Self {
        let scale = labels::scale(ui);
        let width = room.width() - NAMES * scale;
        let columns = ((width / (COLUMN * scale)) as usize).max(2);
        let column_width = width / columns as f32;
        let nodes = tree.arrange(columns);
        let deepest = nodes.iter().map(|placed| placed.node.depth).max().unwrap_or(0);
        Self {
            nodes,
            rows: Rows::new(
                tree.height + 1,
                deepest + 1,
                tree.depth(),
                room.height(),
                NODE * scale,
            ),
            room,
            path_x: room.left() + width - column_width / 2.0,
            column_width,
            scale,
        }
    }

    /// The room that a node has to itself.
    fn cell(&self, placed: &Placed) -> Rect {
        let (x, depth) = (self.path_x - placed.column * self.column_width, placed.node.depth);
        let [top, bottom] = [depth, depth + 1].map(|depth| self.room.top() + self.rows.top(depth));
        Rect::from_x_y_ranges(
            x - self.column_width / 2.0..=x + self.column_width / 2.0,
            top..=bottom,
        )
    }

    fn paint_edges(&self, ui: &Ui) {
        let palette = Palette::of(ui);
        let faint = Stroke::new(self.scale.floor(), palette.card.lerp_to_gamma(palette.muted, 0.5));
        // Backwards, so that the path is painted last.
        for placed in self.nodes[1..].iter().rev() {
            let (from, cell) = (self.cell(&self.nodes[placed.parent]).center(), self.cell(placed));
            let corners = [from, pos2(from.x, cell.top()), cell.center_top(), cell.center()];
            let path = Stroke::new(2.5 * self.scale, palette.accent);
            for ends in corners.windows(2) {
                let stroke = if placed.is_on_path() { path } else { faint };
                ui.painter().line_segment([ends[0], ends[1]], stroke);
            }
        }
    }

    fn paint_nodes(&self, ui: &Ui, text: Language, current: usize) {
        let (palette, painter, width) = (Palette::of(ui), ui.painter(), NODE * self.scale);
        for placed in &self.nodes {
            let (Placed { node, .. }, mark, cell) = (placed, Mark::of(placed), self.cell(placed));
            if !self.rows.is_full(node.depth) {
                let radius = (cell.height() * 0.4).clamp(1.0, width / 5.0);
                painter.circle_filled(cell.center(), radius, mark.colour(palette));
                continue;
            }
            mark.paint(ui, Rect::from_center_size(cell.center(), Vec2::splat(width)), node.choice);
            if !placed.is_on_path() {
                continue;
            }
            let is_current = node.depth == current;
            if is_current {
                painter.circle_stroke(cell.center(), 0.64 * width, (1.5, mark.colour(palette)));
            }
            let (start, font) =
                (cell.center() + vec2(0.85 * width, 0.0), regular(0.92 * SMALL * self.scale));
            let ink = if is_current { palette.text } else { palette.muted };
            painter.text(start, Align2::LEFT_CENTER, short_name(text, node), font, ink);
        }
    }

    fn clicked_step(&self, ui: &Ui, text: Language) -> Option<u64> {
        let mut clicked = None;
        for (index, placed) in self.nodes.iter().enumerate() {
            // Hundreds of stops would ruin the Tab key, so nodes take no focus.
            let response = ui.interact(
                self.cell(placed),
                ui.make_persistent_id(("node", index)),
                Sense::CLICK,
            );
            response.widget_info(|| {
                WidgetInfo::labeled(Role::TreeItem, true, name(text, &placed.node))
            });
            if response.clicked() {
                clicked = Some(placed.node.step);
            }
            response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| {
                ui.label(name(text, &placed.node));
                if !placed.is_on_path() {
                    let Counts { choices, dead_ends, solutions, .. } = placed.node.counts();
                    let counts = [
                        say!(text, "tree-choices", count = choices),
                        say!(text, "tree-dead-ends", count = dead_ends),
                        say!(text, "total-solutions", count = solutions),
                    ];
                    labels::note(ui, counts.join(" · "));
                }
            });
        }
        clicked
    }
}

/// `Row 3`, or `r1c4 +12` for a guess that forced twelve digits.
fn short_name(text: Language, node: &Node) -> String {
    let name = match node.choice {
        Choice::Start => say!(text, "node-start"),
        Choice::Queen(square) => say!(text, "node-row", row = square.row + 1),
        Choice::Digit { row, column, .. } => format!("r{}c{}", row + 1, column + 1),
        Choice::Round(number) => say!(text, "node-round", number = number),
        Choice::Several => say!(text, "node-several"),
    };
    match node.own.deductions {
        0 => name,
        deductions => format!("{name} +{deductions}"),
    }
}

fn name(text: Language, node: &Node) -> String {
    let choice = match node.choice {
        Choice::Queen(at) => say!(text, "node-queen", row = at.row + 1, column = at.column + 1),
        Choice::Digit { row, column, digit } => {
            say!(text, "node-digit", digit = digit, row = row + 1, column = column + 1)
        }
        _ => short_name(text, &Node { own: Counts::default(), ..*node }),
    };
    say!(text, "node-at-step", choice = choice, step = node.step)
}
