//! Working on the Sudoku board as a person does.

use super::*;
use crate::gui::stroke::Stroke;
use crate::sudoku::model::{Cell, Digit};
use crate::sudoku::play::{Draft, Game};
use eframe::egui::{PointerButton, Pos2, vec2};
use egui_kittest::kittest::NodeT;

impl Window {
    /// The digits on the board, as a screen reader gets them.
    pub fn digits(&self) -> Vec<u8> {
        let board = self.harness.get_by_role(Role::Image).accesskit_node().label().unwrap();
        board.split_whitespace().map(|number| number.parse::<u8>().unwrap()).collect()
    }

    pub fn game(&mut self) -> Game {
        self.app().solver.work().unwrap().game().unwrap().clone()
    }

    pub fn draft(&mut self) -> Draft {
        self.app().solver.work().unwrap().draft().unwrap().clone()
    }

    /// Writes into a cell, without drawing a frame. `None` erases.
    pub fn put(&mut self, cell: Cell, digit: Option<Digit>) {
        self.app().solver.stroke(Stroke::Point(cell));
        self.app().solver.stroke(digit.map_or(Stroke::Erase, Stroke::Digit));
    }

    /// All within one frame, as a quick typist's keys may be.
    pub fn type_keys(&mut self, keys: &str) {
        self.harness.input_mut().events.extend(keys.chars().map(|key| Event::Text(key.into())));
        self.harness.run_steps(2);
    }

    /// Shift and a key, which types `sign` on this keyboard.
    pub fn shift(&mut self, key: Key, sign: &str) {
        let modifiers = Modifiers::SHIFT;
        let pressed = |pressed| Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers,
        };
        self.harness.input_mut().events.extend([
            pressed(true),
            Event::Text(sign.into()),
            pressed(false),
        ]);
        self.harness.run_steps(2);
    }

    /// Presses the mouse on the first of these cells, and lets go on the last.
    pub fn drag(&mut self, cells: &[usize]) {
        let (board, side) =
            (self.harness.get_by_role(Role::Image).rect(), self.digits().len().isqrt());
        let centre = |cell: usize| {
            board.lerp_inside(
                (vec2((cell % side) as f32, (cell / side) as f32) + vec2(0.5, 0.5)) / side as f32,
            )
        };
        let button = |pos: Pos2, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.harness.event(Event::PointerMoved(centre(cells[0])));
        self.harness.event(button(centre(cells[0]), true));
        cells[1..].iter().for_each(|&cell| self.harness.event(Event::PointerMoved(centre(cell))));
        self.send(button(centre(cells[cells.len() - 1]), false));
    }
}
