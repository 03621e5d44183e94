//! Play: digits, marks, Check and hints.

use super::desk::PaperId;
use super::hint::Hint;
use super::mode::Mode;
use super::model::Solver;
use crate::gui::shell::Shell;
use crate::gui::stroke::Stroke;
use crate::sudoku::model::{Candidate, Cell, Digit, Geometry};
use crate::sudoku::play::{Game, Mistake, Work};

/// The board shows 12, so a 1 and a 2 that are typed within this time are 12.
const SECONDS_TO_JOIN: f64 = 1.0;

pub struct Playing {
    pub game: PaperId,
    /// Whether a digit is written as a pencil mark.
    pub is_marking: bool,
    /// What Check found, for as long as any of it stands.
    pub checked: Option<Vec<Mistake>>,
    pub hint: Option<Hint>,
    /// The peer that ruled out the mark just typed.
    pub ruled_out_by: Option<Candidate>,
}

impl Playing {
    pub fn new(game: PaperId) -> Self {
        Self { game, is_marking: false, checked: None, hint: None, ruled_out_by: None }
    }
}

impl Solver {
    pub(super) fn playing(&self) -> Option<(&Playing, &Game)> {
        let Mode::Play(Some(playing)) = &self.mode else { return None };
        Some((playing, self.work()?.game()?))
    }

    fn with_playing(&mut self, change: impl FnOnce(&mut Playing)) {
        if let Mode::Play(Some(playing)) = &mut self.mode {
            change(playing);
        }
    }

    fn play(&mut self, change: impl FnOnce(&mut Game)) {
        self.alter(|history| {
            history.change(|work| {
                if let Work::Game(game) = work {
                    change(game);
                }
            });
        });
    }

    pub(super) fn play_stroke(&mut self, stroke: Stroke, geometry: &Geometry) {
        let is_marking = self.playing().is_some_and(|(playing, _)| playing.is_marking);
        self.with_playing(|playing| playing.ruled_out_by = None);
        let cell = self.hand.cursor(geometry);
        let (number, is_mark) = match stroke {
            Stroke::Point(_) | Stroke::Drag(_) | Stroke::Arrow { .. } => {
                let held = self.work().and_then(|work| work.board().get(cell));
                self.hand.digit = held.or(self.hand.digit);
                return;
            }
            Stroke::Figure(figure, _) if is_marking => (figure, true),
            Stroke::Figure(figure, time) => {
                (self.hand.join(figure, time, SECONDS_TO_JOIN, geometry.side()) as u8, false)
            }
            Stroke::Digit(digit) => (digit.number(), is_marking),
            Stroke::Mark(digit) => (digit.number(), true),
            Stroke::Blank | Stroke::Erase | Stroke::Backspace => (0, false),
        };
        if !matches!(stroke, Stroke::Figure(..)) {
            self.hand.end_number();
        }
        if usize::from(number) > geometry.side() {
            return;
        }
        self.hand.digit = Digit::new(number);
        match self.hand.digit {
            None => self.play(|game| game.erase(cell)),
            Some(digit) if is_mark => self.toggle_mark(cell, digit),
            digit => self.play(|game| game.enter(cell, digit)),
        }
    }

    fn toggle_mark(&mut self, cell: Cell, digit: Digit) {
        let mark = Candidate { cell, digit };
        self.play(|game| game.toggle_mark(mark));
        let open = self.playing().filter(|(_, game)| game.board().get(cell).is_none());
        let peer = open.and_then(|(_, game)| game.peer_holding(mark));
        self.with_playing(|playing| {
            playing.ruled_out_by = peer.map(|cell| Candidate { cell, digit })
        });
    }

    pub(super) fn set_marking(&mut self, is_marking: bool) {
        self.with_playing(|playing| playing.is_marking = is_marking);
    }

    /// Once every blank has marks, it clears them instead.
    pub(super) fn fill_marks(&mut self) {
        self.play(|game| if game.lacks_marks() { game.fill_marks() } else { game.clear_marks() });
    }

    fn mistakes(&self) -> Option<Vec<Mistake>> {
        Some(self.work()?.game()?.mistakes(self.solution()?))
    }

    pub(super) fn check_game(&mut self) {
        let mistakes = self.mistakes();
        self.put_hint_away();
        self.with_playing(|playing| playing.checked = mistakes);
    }

    /// After a change, a hint is stale, and Check's findings shrink to those that still stand.
    pub(super) fn follow_game(&mut self) {
        let standing = self.mistakes().unwrap_or_default();
        self.with_playing(|playing| {
            (playing.hint, playing.ruled_out_by) = (None, None);
            playing.checked.iter_mut().for_each(|found| found.retain(|it| standing.contains(it)));
            playing.checked.take_if(|found| found.is_empty());
        });
    }

    /// The next level of the hint. After the last, the hint is applied.
    pub(super) fn hint(&mut self, shell: &Shell) {
        let Mode::Play(Some(playing)) = &mut self.mode else { return };
        let hint = match playing.hint.take() {
            Some(hint) if hint.is_whole() => {
                self.play(|game| hint.apply_to(game));
                self.hand.wants_keys = true;
                None
            }
            Some(hint) => Some(hint.deeper()),
            None => {
                let game = self.work().and_then(Work::game).filter(|it| !it.board().is_solved());
                game.zip(self.solution()).map(|(game, solution)| Hint::find(game, solution, shell))
            }
        };
        self.with_playing(|playing| (playing.hint, playing.checked) = (hint, None));
    }

    pub(super) fn put_hint_away(&mut self) {
        self.with_playing(|playing| playing.hint = None);
    }
}
