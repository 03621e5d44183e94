//! Every game and draft. They belong to no document, so opening, pasting or solving again never
//! loses a digit: a game is found again by its givens.

use crate::format::game::Place;
use crate::format::read::SavedGame;
use crate::sudoku::model::Puzzle;
use crate::sudoku::play::{Draft, Game, History, Work};
use crate::text::{Language, Worded, say};
use std::ops::{Index, IndexMut};
use std::time::SystemTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PaperId(u64);

/// One game or draft, with its past.
pub struct Paper {
    pub history: History<Work>,
    pub place: Option<Place>,
    /// As it was when a person last saved it to a file of their own.
    pub exported: Option<Work>,
    pub changed: SystemTime,
    /// It can be brought back until the window closes.
    pub is_discarded: bool,
    /// It is from an earlier run.
    is_restored: bool,
    /// The progress in the open file that it goes on from.
    source: Option<SavedGame>,
}

impl Paper {
    fn new(work: Work) -> Self {
        Self {
            history: History::new(work),
            place: None,
            exported: None,
            changed: SystemTime::now(),
            is_discarded: false,
            is_restored: false,
            source: None,
        }
    }

    pub fn work(&self) -> &Work {
        self.history.now()
    }

    fn is_in_progress(&self) -> bool {
        !self.was_only_looked_at() && self.work().is_in_progress()
    }

    fn was_only_looked_at(&self) -> bool {
        !(self.is_restored || self.history.can_undo() || self.history.can_redo())
    }
}

impl Worded for Paper {
    fn words(&self, language: Language) -> String {
        let (work, clues) = (self.work(), self.work().puzzle().clues());
        let added = work.board().clues() - clues;
        let words = match (work, &self.place) {
            (Work::Game(_), Some((file, number))) => {
                say!(language, "game-of-a-file", number = *number, file = file, added = added)
            }
            (Work::Game(_), None) => {
                say!(language, "game-in-progress", clues = clues, added = added)
            }
            (Work::Draft(draft), _) if !draft.rules().cages.is_empty() => {
                say!(language, "killer-in-progress", cages = draft.rules().cages.len())
            }
            (Work::Draft(_), _) => say!(language, "draft-in-progress", clues = clues),
        };
        language.after_genre(work.puzzle().geometry().rules().genre(), words)
    }
}

#[derive(Default)]
pub struct Desk {
    /// The one that was taken up last is last.
    papers: Vec<(PaperId, Paper)>,
    issued: u64,
}

impl Desk {
    /// The latest game of this puzzle, or a new one. A file's `progress` never replaces a game that
    /// has gone another way: both are kept.
    pub fn game(&mut self, givens: &Puzzle, progress: Option<&SavedGame>) -> PaperId {
        let start = progress.map_or_else(|| Game::new(givens), |progress| progress.on(givens));
        let found = self.latest(|paper| {
            let game = paper.work().game().filter(|game| have_same_clues(game.givens(), givens));
            game.is_some_and(|game| {
                progress.is_none() || paper.source.as_ref() == progress || game.looks_like(&start)
            })
        });
        let id = found.unwrap_or_else(|| self.add(Paper::new(Work::Game(start))));
        if progress.is_some() {
            self[id].source = progress.cloned();
        }
        if self[id].work().puzzle() != givens {
            self[id].history.rewrite(|work| {
                if let Work::Game(game) = work {
                    game.put_under(givens.geometry());
                }
            });
        }
        self.take_up(id)
    }

    /// The draft that is just this puzzle, or a new one.
    pub fn draft(&mut self, puzzle: &Puzzle) -> PaperId {
        let work = Work::Draft(Draft::new(puzzle));
        let id = self
            .latest(|paper| *paper.work() == work)
            .unwrap_or_else(|| self.add(Paper::new(work)));
        self.take_up(id)
    }

    pub fn restore(&mut self, work: Work, place: Option<Place>, changed: SystemTime) -> PaperId {
        self.add(Paper { place, changed, is_restored: true, ..Paper::new(work) })
    }

    /// Makes it the latest.
    pub fn take_up(&mut self, id: PaperId) -> PaperId {
        self.papers.sort_by_key(|&(other, _)| other == id);
        self[id].is_discarded = false;
        id
    }

    /// A file that is opened anew shows what it holds, and not what has become of that since.
    pub fn forget_files(&mut self) {
        self.papers.iter_mut().for_each(|(_, paper)| paper.source = None);
    }

    /// Those in progress, the latest first, and among them those that were discarded.
    pub fn listed(&self) -> impl Iterator<Item = (PaperId, &Paper)> {
        let all = self.papers.iter().rev().map(|(id, paper)| (*id, paper));
        all.filter(|(_, paper)| paper.is_in_progress())
    }

    /// Those to go on with, the latest first.
    pub fn kept(&self) -> impl Iterator<Item = (PaperId, &Paper)> {
        self.listed().filter(|(_, paper)| !paper.is_discarded)
    }

    pub fn mark_exported(&mut self, id: PaperId, work: Work) {
        // One that was only looked at may have made way for another since.
        if let Some((_, paper)) = self.papers.iter_mut().find(|(other, _)| *other == id) {
            paper.exported = Some(work);
        }
    }

    fn latest(&self, is_wanted: impl Fn(&Paper) -> bool) -> Option<PaperId> {
        let found = self.papers.iter().rfind(|(_, paper)| !paper.is_discarded && is_wanted(paper));
        found.map(|&(id, _)| id)
    }

    fn add(&mut self, paper: Paper) -> PaperId {
        // Paging through a million puzzles must not leave a million empty games behind.
        self.papers.retain(|(_, paper)| !paper.was_only_looked_at());
        self.issued += 1;
        self.papers.push((PaperId(self.issued), paper));
        PaperId(self.issued)
    }

    fn place_of(&self, id: PaperId) -> usize {
        let place = self.papers.iter().rposition(|&(other, _)| other == id);
        place.expect("a paper is removed only when a mode takes up another")
    }
}

/// A game goes on when its file is read again with other variants or boxes.
fn have_same_clues(one: &Puzzle, other: &Puzzle) -> bool {
    let [one, other] = [one, other].map(|puzzle| {
        let rules = puzzle.geometry().rules();
        (puzzle.numbers(), &rules.regions, &rules.cages, &rules.extra_houses)
    });
    one == other
}

impl Index<PaperId> for Desk {
    type Output = Paper;

    fn index(&self, id: PaperId) -> &Paper {
        &self.papers[self.place_of(id)].1
    }
}

impl IndexMut<PaperId> for Desk {
    fn index_mut(&mut self, id: PaperId) -> &mut Paper {
        let place = self.place_of(id);
        &mut self.papers[place].1
    }
}
