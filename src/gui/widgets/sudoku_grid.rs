//! The Sudoku board: digits, candidates, highlights and typing.

use super::squares::{Place, Squares};
use crate::gui::theme::{Palette, regular, semibold};
use crate::sudoku::Grid;
use crate::sudoku::grid::{CELLS, column_of, row_of};
use crate::sudoku::model::{self, Candidate, Clash, Digit, Puzzle};
use eframe::egui::{
    Align2, Color32, Event, Id, Key, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};

/// Where a digit came from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ink {
    #[default]
    Given,
    Solved,
    Guessed,
}

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub digit: u8,
    pub ink: Ink,
    /// Clashes with another cell, or is known to be wrong.
    pub faulty: bool,
    /// Bit d - 1 for digit d; shown in an empty cell.
    pub candidates: u16,
    pub tint: Option<Color32>,
}

/// What a step of reasoning does with a candidate.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Pattern,
    Removed,
    Placed,
}

pub struct SudokuGrid<'a> {
    pub cells: [Cell; CELLS],
    pub marks: Vec<(Candidate, Mark)>,
    pub links: &'a [(Candidate, Candidate)],
    pub editable: bool,
}

fn place(cell: usize) -> Place {
    (row_of(cell), column_of(cell))
}

pub fn id() -> Id {
    Id::unique("sudoku grid")
}

impl SudokuGrid<'_> {
    /// `shown` holds the givens and any digits added to them.
    pub fn new(givens: &Grid, shown: &Grid) -> Self {
        let cells = std::array::from_fn(|cell| Cell {
            digit: shown.0[cell],
            ink: if givens.0[cell] == 0 { Ink::Solved } else { Ink::Given },
            ..Cell::default()
        });
        let mut grid = Self { cells, marks: Vec::new(), links: &[], editable: false };
        for Clash { cells: [a, b], .. } in Puzzle::from(*shown).clashes() {
            grid.cells[a.index()].faulty = true;
            grid.cells[b.index()].faulty = true;
        }
        grid
    }

    /// Returns what was typed, as cells and digits (0 erases).
    pub fn show(&self, ui: &mut Ui, room: Rect) -> Vec<(usize, u8)> {
        let squares = Squares::fit(ui, room, 9);
        let sense = if self.editable { Sense::click() } else { Sense::hover() };
        let response = ui.interact(squares.rect, id(), sense);
        let cursor = self.editable.then(|| cursor(ui, &squares, &response)).flatten();
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, self.spoken()));

        let palette = Palette::of(ui);
        ui.painter().rect_filled(squares.rect, 0, palette.card);
        for (index, cell) in self.cells.iter().enumerate() {
            let tint = if cell.faulty { Some(palette.danger) } else { cell.tint };
            if let Some(tint) = tint {
                ui.painter().rect_filled(squares.square(place(index)), 0, palette.tint(tint));
            }
        }
        paint_lines(ui, &squares);
        self.paint_links(ui, &squares);
        for (index, cell) in self.cells.iter().enumerate() {
            paint_digit(ui, squares.square(place(index)), cell);
            self.paint_candidates(ui, &squares, index);
        }
        squares.paint_coordinates(ui);

        let Some((row, column)) = cursor else { return Vec::new() };
        squares.paint_cursor(ui, (row, column));
        typed_digits(ui).into_iter().map(|digit| (row * 9 + column, digit)).collect()
    }

    /// The rows, for a screen reader.
    fn spoken(&self) -> String {
        let row = |row: &[Cell]| {
            row.iter().map(|cell| cell.digit.to_string()).collect::<Vec<_>>().join(" ")
        };
        self.cells.chunks(9).map(row).collect::<Vec<_>>().join("; ")
    }

    fn paint_candidates(&self, ui: &Ui, squares: &Squares, cell: usize) {
        let (palette, painter) = (Palette::of(ui), ui.painter());
        let radius = squares.side * 0.145;
        for digit in (1..=9).filter(|digit| self.cells[cell].candidates >> (digit - 1) & 1 != 0) {
            let candidate =
                Candidate { cell: model::Cell::new(cell), digit: Digit::from_index(digit - 1) };
            let centre = candidate_centre(squares, candidate);
            let mark =
                self.marks.iter().rfind(|(marked, _)| *marked == candidate).map(|&(_, mark)| mark);
            let size = squares.side * 0.24;
            let (font, ink) = match mark {
                None => (regular(size), palette.muted),
                Some(mark) => {
                    paint_mark(ui, centre, radius, mark);
                    let ink =
                        if mark == Mark::Removed { palette.danger } else { palette.on_accent };
                    (semibold(size), ink)
                }
            };
            painter.text(centre, Align2::CENTER_CENTER, digit, font, ink);
        }
    }

    fn paint_links(&self, ui: &Ui, squares: &Squares) {
        let stroke = Stroke::new(1.5, Palette::of(ui).accent.gamma_multiply(0.7));
        for &(from, to) in self.links.iter().filter(|(from, to)| from.cell != to.cell) {
            let (from, to) = (candidate_centre(squares, from), candidate_centre(squares, to));
            let along = (to - from).normalized();
            let tip = to - along * squares.side * 0.15;
            ui.painter().line_segment([from, tip], stroke);
            let barbs = [-1.0, 1.0].map(|side| tip - along * 7.0 + along.rot90() * 3.5 * side);
            ui.painter().line(vec![barbs[0], tip, barbs[1]], stroke);
        }
    }
}

fn cursor(ui: &Ui, squares: &Squares, board: &Response) -> Option<Place> {
    if let Some(pointer) = board.interact_pointer_pos() {
        squares.put_cursor(ui, board, squares.under(pointer));
        board.request_focus();
    }
    squares.cursor(ui, board)
}

fn typed_digits(ui: &Ui) -> Vec<u8> {
    let digit = |event: &Event| match event {
        Event::Text(text) if text == "." || text == " " => Some(0),
        Event::Text(text) => text.parse().ok().filter(|&digit| digit <= 9),
        Event::Key { key: Key::Backspace | Key::Delete, pressed: true, .. } => Some(0),
        _ => None,
    };
    ui.input(|input| input.events.iter().filter_map(digit).collect())
}

fn candidate_centre(squares: &Squares, Candidate { cell, digit }: Candidate) -> Pos2 {
    let digit = digit.number();
    let offset = vec2(f32::from((digit - 1) % 3) - 1.0, f32::from((digit - 1) / 3) - 1.0);
    squares.square(place(cell.index())).center() + offset * squares.side * 0.3
}

fn paint_lines(ui: &Ui, squares: &Squares) {
    let (palette, painter, rect) = (Palette::of(ui), ui.painter(), squares.rect);
    let (thin, thick) = (Stroke::new(1.0, palette.border), Stroke::new(2.0, palette.muted));
    for (lines, stroke) in [(&[1, 2, 4, 5, 7, 8][..], thin), (&[3, 6], thick)] {
        for &line in lines {
            let corner = squares.square((line, line)).min;
            painter.hline(rect.x_range(), corner.y, stroke);
            painter.vline(corner.x, rect.y_range(), stroke);
        }
    }
    painter.rect_stroke(rect, 3, thick, StrokeKind::Middle);
}

pub fn paint_mark(ui: &Ui, centre: Pos2, radius: f32, mark: Mark) {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    match mark {
        Mark::Pattern => painter.circle_filled(centre, radius, palette.accent),
        Mark::Placed => painter.rect_filled(
            Rect::from_center_size(centre, vec2(2.0, 2.0) * radius),
            2,
            palette.good,
        ),
        Mark::Removed => {
            let (stroke, reach) = (Stroke::new(1.2, palette.danger), vec2(0.7, -0.7) * radius);
            painter.circle(centre, radius - 0.6, palette.tint(palette.danger), stroke);
            painter.line_segment([centre - reach, centre + reach], stroke)
        }
    };
}

/// A fault is boxed and a guess is ringed, so that neither depends on colour alone.
pub fn paint_digit(ui: &Ui, square: Rect, cell: &Cell) {
    if cell.digit == 0 {
        return;
    }
    let (palette, painter, side) = (Palette::of(ui), ui.painter(), square.width());
    let (font, mut ink) = match cell.ink {
        Ink::Given => (semibold(side * 0.54), palette.text),
        Ink::Solved => (regular(side * 0.54), palette.accent),
        Ink::Guessed => (regular(side * 0.54), palette.caution),
    };
    if cell.faulty {
        ink = palette.danger;
        painter.rect_stroke(square.shrink(side * 0.1), 4, (1.5, ink), StrokeKind::Inside);
    } else if cell.ink == Ink::Guessed {
        painter.circle_stroke(square.center(), side * 0.38, (1.5, ink));
    }
    painter.text(square.center(), Align2::CENTER_CENTER, cell.digit, font, ink);
}
