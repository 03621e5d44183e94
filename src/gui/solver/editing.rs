//! Edit: what each pen makes of a stroke, and the changes that the program offers.

use super::desk::PaperId;
use super::findings::{Findings, Offer};
use super::mode::Mode;
use super::model::Solver;
use crate::gui::shell::Shell;
use crate::gui::stroke::Stroke;
use crate::gui::worker::{Job, Slot};
use crate::random::fresh_seed;
use crate::sudoku::model::{Cell, Digit, Genre, Geometry, Puzzle, Rules, Variant, Variants};
use crate::sudoku::play::{Draft, Game, Work};
use crate::sudoku::review::Repair;
use crate::tasks::puzzles::fill_pattern;
use crate::text::{Language, Worded, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pen {
    Clues,
    Cages,
    Regions,
    Pattern,
}

impl Pen {
    pub const ALL: [Self; 4] = [Self::Clues, Self::Cages, Self::Regions, Self::Pattern];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

pub struct Editing {
    pub draft: PaperId,
    /// The game that was left in order to mend its puzzle.
    pub game: Option<Game>,
    pub pen: Pen,
    pub findings: Findings,
    /// The search for a pattern's digits, and the draft that it is for.
    pub filling: Option<Job<Puzzle>>,
    filled: Option<Draft>,
}

impl Editing {
    pub fn new(draft: PaperId) -> Self {
        Self {
            draft,
            game: None,
            pen: Pen::Clues,
            findings: Findings::default(),
            filling: None,
            filled: None,
        }
    }
}

impl Solver {
    pub(super) fn editing(&self) -> Option<(&Editing, &Draft)> {
        let Mode::Edit(editing) = &self.mode else { return None };
        Some((editing, self.work()?.draft()?))
    }

    fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.alter(|history| {
            history.change(|work| {
                if let Work::Draft(draft) = work {
                    change(draft);
                }
            });
        });
    }

    pub(super) fn take_pen(&mut self, pen: Pen) {
        if let Mode::Edit(editing) = &mut self.mode {
            editing.pen = pen;
            editing.findings.put_solutions_away();
            self.hand.end_number();
            self.hand.wants_keys = true;
        }
    }

    pub(super) fn edit_stroke(&mut self, stroke: Stroke, geometry: &Geometry) {
        let Some((&Editing { pen, .. }, draft)) = self.editing() else { return };
        let cell = self.hand.cursor(geometry);
        let is_in_pattern = draft.is_in_pattern(cell);
        match (pen, stroke) {
            (Pen::Pattern, Stroke::Point(_)) => self.choose_for_pattern(cell, !is_in_pattern),
            (_, Stroke::Point(_) | Stroke::Drag(_) | Stroke::Arrow { .. }) => {}
            (Pen::Cages, Stroke::Figure(figure, time)) => {
                // After a sum that fits, a figure that could not continue it begins another.
                let cage = draft.cage_at(cell).filter(|cage| cage.cells.len() > 1);
                let fitting = cage.map(|cage| (cage.sum, cage.possible_sums(geometry.side())));
                let most = match fitting {
                    Some((Some(sum), sums)) if sums.contains(&sum.into()) => *sums.end(),
                    _ => geometry.house_total(),
                };
                let sum = self.hand.join(figure, time, f64::INFINITY, most);
                self.edit(|draft| draft.set_sum(cell, (sum > 0).then_some(sum as u16)));
            }
            (Pen::Cages, Stroke::Erase | Stroke::Backspace) => {
                self.hand.end_number();
                self.edit(|draft| draft.remove_cage(cell));
            }
            (Pen::Cages, _) => {}
            (_, Stroke::Figure(figure, _)) => {
                self.write_and_move_on(pen, Digit::new(figure), geometry)
            }
            (_, Stroke::Digit(digit)) => self.write_and_move_on(pen, Some(digit), geometry),
            // A capital letter. Shift and a figure is some other sign.
            (_, Stroke::Mark(digit)) if digit.number() > 9 => {
                self.write_and_move_on(pen, Some(digit), geometry);
            }
            (_, Stroke::Mark(_)) => {}
            (_, Stroke::Blank) => self.write_and_move_on(pen, None, geometry),
            (_, Stroke::Erase) => self.write_with(pen, cell, None),
            // As in a line of text, it takes back what was just typed.
            (_, Stroke::Backspace) => {
                if !is_in_pattern {
                    self.hand.move_on(geometry, -1);
                }
                self.write_with(pen, self.hand.cursor(geometry), None);
            }
        }
    }

    fn write_and_move_on(&mut self, pen: Pen, digit: Option<Digit>, geometry: &Geometry) {
        if digit.is_none_or(|digit| digit.index() < geometry.side()) {
            self.write_with(pen, self.hand.cursor(geometry), digit);
            self.hand.move_on(geometry, 1);
        }
    }

    fn write_with(&mut self, pen: Pen, cell: Cell, digit: Option<Digit>) {
        match (pen, digit) {
            (Pen::Clues, _) => self.edit(|draft| draft.set(cell, digit)),
            (Pen::Regions, Some(digit)) => {
                self.edit(|draft| draft.paint_region(cell, digit.index()))
            }
            (Pen::Pattern, _) => self.choose_for_pattern(cell, digit.is_some()),
            (Pen::Regions | Pen::Cages, _) => {}
        }
    }

    fn choose_for_pattern(&mut self, cell: Cell, is_in: bool) {
        let symmetry = self.choices.symmetry;
        self.edit(|draft| {
            draft.put_in_pattern(cell, is_in);
            draft.put_in_pattern(symmetry.image(draft.rules().side(), cell), is_in);
        });
    }

    /// A drag carries a cell's cage, region or place in the pattern on to its neighbour.
    pub(super) fn spread(&mut self, from: Cell, to: Cell) {
        let Some((editing, draft)) = self.editing() else { return };
        match editing.pen {
            Pen::Clues => {}
            Pen::Cages => self.edit(|draft| draft.spread_cage(from, to)),
            Pen::Regions => {
                self.edit(|draft| draft.paint_region(to, draft.rules().region_of(from)))
            }
            Pen::Pattern => self.choose_for_pattern(to, draft.is_in_pattern(from)),
        }
    }

    /// A killer that has no cage yet is one by its pen alone.
    pub(super) fn draft_genre(&self) -> Option<Genre> {
        let (editing, draft) = self.editing()?;
        let mut genre = draft.rules().genre();
        if editing.pen == Pen::Cages {
            genre.variants = genre.variants.with(Variant::Killer);
        }
        Some(genre)
    }

    /// The digits stay under other rules. For another side they are put by, and a new draft begins.
    pub(super) fn change_genre(&mut self, Genre { boxes, variants }: Genre) {
        let Some(before) = self.draft_genre() else { return };
        let suits = |&it: &_| Genre { boxes, variants: Variants::NONE.with(it) }.check().is_ok();
        let genre = Genre { boxes, variants: variants.iter().filter(suits).collect() };
        let is_new = genre.side() != before.side();
        if is_new {
            let mut blank = Draft::new(&Puzzle::empty(&Geometry::of(&Rules::of(genre))));
            blank.set_genre(genre);
            self.mode = Mode::editing(self.desk.draft(blank.puzzle()));
            self.hand.rewind();
        } else {
            self.edit(|draft| draft.set_genre(genre));
        }
        let gains = |it| genre.variants.contains(it) && (is_new || !before.variants.contains(it));
        let Mode::Edit(editing) = &mut self.mode else { return };
        editing.pen = match editing.pen {
            _ if gains(Variant::Killer) => Pen::Cages,
            _ if gains(Variant::Jigsaw) => Pen::Regions,
            Pen::Cages if !genre.variants.contains(Variant::Killer) => Pen::Clues,
            pen => pen,
        };
    }

    pub(super) fn take_offer(&mut self) {
        let Some(offer) = self.editing().and_then(|(it, _)| it.findings.offer()) else { return };
        self.hand.wants_keys = true;
        self.edit(|draft| match offer {
            Offer::Clue(clue) => draft.set(clue.cell, Some(clue.digit)),
            Offer::Removal(cells) => cells.into_iter().for_each(|cell| draft.set(cell, None)),
            Offer::Repair(Repair::Clue { cell, better }) => draft.set(cell, better),
            Offer::Repair(Repair::Sum { cell, better }) => draft.set_sum(cell, better),
        });
    }

    pub(super) fn fill_pattern(&mut self, shell: &Shell) {
        let draft = self.work().and_then(Work::draft).filter(|it| it.check().is_ok()).cloned();
        let (Mode::Edit(editing), Some(draft)) = (&mut self.mode, draft) else { return };
        let (geometry, cells) = (draft.puzzle().geometry().clone(), draft.pattern());
        let job = shell
            .workers
            .start(move |control| fill_pattern(&geometry, &cells, fresh_seed(), control));
        (editing.filling, editing.filled) = (Some(job), Some(draft));
        self.saving.outcome = None;
    }

    /// Keeps the findings up with the draft, and collects a filled pattern.
    pub(super) fn update_editing(&mut self, shell: &Shell) {
        let Mode::Edit(editing) = &mut self.mode else { return };
        let Some(draft) = self.desk[editing.draft].work().draft() else { return };
        if editing.filled.as_ref() != Some(draft) {
            editing.filling = None;
        }
        let filled = editing.filling.finished();
        let followed = editing.findings.follow(draft.puzzle(), self.choices.symmetry, shell);
        self.report(followed);
        if let Some(puzzle) = filled.and_then(|filled| self.saving.accept(filled)) {
            self.edit(|draft| *draft = Draft::new(&puzzle));
        }
    }
}

impl Worded for Pen {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Clues => say!(language, "pen-clues"),
            Self::Cages => say!(language, "pen-cages"),
            Self::Regions => say!(language, "pen-regions"),
            Self::Pattern => say!(language, "pen-pattern"),
        }
    }
}
