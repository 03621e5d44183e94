//! One open file: its results as they arrive, and the puzzle shown.

use super::editor::Editor;
use crate::format::boards::BoardFormat;
use crate::format::pdf::PageSetup;
use crate::format::read::{Damage, ReadSummary, Source};
use crate::format::results::Outcome;
use crate::gui::command::Move;
use crate::gui::shell::Shell;
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::sudoku::Grid;
use crate::sudoku::logic::{Level, Rating, Technique, rate};
use crate::sudoku::model::Puzzle;
use crate::sudoku::solve::{Verdict, prove};
use crate::tasks::TaskError;
use crate::tasks::solve::{Options, Results, solve_into};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sample {
    Level(Level),
    EveryStatus,
}

impl Sample {
    pub fn all() -> impl Iterator<Item = Self> {
        Level::ALL.into_iter().map(Self::Level).chain([Self::EveryStatus])
    }

    fn text(self) -> &'static str {
        match self {
            Self::Level(Level::Easy) => include_str!("../../../assets/samples/easy.txt"),
            Self::Level(Level::Medium) => include_str!("../../../assets/samples/medium.txt"),
            Self::Level(Level::Hard) => include_str!("../../../assets/samples/hard.txt"),
            Self::Level(Level::Expert) => include_str!("../../../assets/samples/expert.txt"),
            Self::EveryStatus => include_str!("../../../assets/samples/every-status.txt"),
        }
    }
}

/// Where puzzles come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    File(PathBuf),
    Pasted(String),
    Sample(Sample),
    Generated(Grid),
    Typed(Grid),
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    fn source(&self) -> Source {
        match self {
            Self::File(path) => Source::Path(path.clone()),
            Self::Pasted(text) => Source::Text(text.clone()),
            Self::Sample(sample) => Source::Text(sample.text().into()),
            Self::Generated(grid) | Self::Typed(grid) => Source::Text(BoardFormat::Grid.text(grid)),
        }
    }
}

/// What is known of a puzzle with exactly one solution, whichever method solved the file.
#[derive(Clone, Copy)]
pub struct Analysis {
    pub solution: Grid,
    pub rating: (Rating, Technique),
}

/// A stored result, as grids.
pub struct Record {
    pub line: u64,
    pub puzzle: Grid,
    pub solution: Option<Grid>,
    pub status: Outcome,
    pub damage: Option<Damage>,
}

pub struct Shown {
    pub index: u64,
    pub record: Record,
    pub analysis: Option<Analysis>,
    analysing: Option<Job<Option<Analysis>>>,
}

impl Shown {
    fn new(index: u64, record: Record, shell: &Shell) -> Self {
        let puzzle = record.puzzle;
        let may_be_unique = matches!(
            record.status,
            Outcome::Verdict(Verdict::Unique | Verdict::Solved | Verdict::Timeout)
        );
        let analysing = (may_be_unique && !puzzle.is_solved()).then(|| {
            shell.workers.start(move |control| {
                let puzzle = puzzle.into();
                let Some(solution) = prove(&puzzle, control)?.unique() else { return Ok(None) };
                let rating = rate(&puzzle, &solution, control)?;
                Ok(solution.to_grid().map(|solution| Analysis { solution, rating }))
            })
        });
        Self { index, record, analysis: None, analysing }
    }

    pub fn is_being_analysed(&self) -> bool {
        self.analysing.is_some()
    }
}

pub struct OpenFile {
    pub origin: Origin,
    pub options: Options,
    /// Solves the open file once more, rather than another one.
    pub is_repeat: bool,
    pub results: Arc<Results>,
    /// Present once the whole file is solved.
    pub summary: Option<(ReadSummary, Duration)>,
    /// Paging covers only this status.
    pub filter: Option<Outcome>,
    /// The place of the puzzle shown among those that paging covers.
    pub place: u64,
    pub shown: Option<Shown>,
    /// A person's own tries, by the puzzle's index.
    pub tries: HashMap<u64, Editor>,
    /// A save, or with pages a PDF, that was asked for before the last puzzle was solved.
    pub save_when_solved: Option<(PathBuf, Option<PageSetup>)>,
    solving: Option<Job<ReadSummary>>,
    /// The filter and place that `shown` was read for.
    read_for: Option<(Option<Outcome>, u64)>,
}

impl OpenFile {
    pub fn solve(
        origin: Origin,
        options: Options,
        is_repeat: bool,
        shell: &Shell,
    ) -> Result<Self, TaskError> {
        let results = Arc::new(Results::new()?);
        let (source, asked, filled) = (origin.source(), options.clone(), results.clone());
        Ok(Self {
            solving: Some(
                shell.workers.start(move |control| solve_into(&source, &asked, &filled, control)),
            ),
            origin,
            options,
            is_repeat,
            results,
            summary: None,
            filter: None,
            place: 0,
            shown: None,
            tries: HashMap::new(),
            save_when_solved: None,
            read_for: None,
        })
    }

    /// Keeps the person's place, tries and waiting save.
    pub fn go_on_from(&mut self, earlier: Self) {
        (self.place, self.shown, self.read_for) =
            (earlier.shown.map_or(0, |shown| shown.index), None, None);
        self.tries = earlier.tries;
        self.save_when_solved = self.save_when_solved.take().or(earlier.save_when_solved);
    }

    pub fn running(&self) -> Option<Running> {
        self.solving.running(Activity::Solving)
    }

    /// How many puzzles paging covers so far.
    pub fn count(&self) -> u64 {
        self.filter.map_or(self.results.len(), |status| self.results.counts()[status])
    }

    pub fn go(&mut self, to: Move) {
        self.place = to.within(self.place, self.count());
    }

    /// Pages through one status only, or through all again if it was chosen already.
    pub fn toggle_filter(&mut self, status: Outcome) {
        self.filter = (self.filter != Some(status)).then_some(status);
        self.place = match (self.filter, &self.shown) {
            (None, Some(shown)) => shown.index,
            _ => 0,
        };
    }

    pub fn update(&mut self, shell: &Shell) -> Result<(), TaskError> {
        let solved = self.solving.finished();
        if self.solving.is_none() {
            // Solved once more, the file may have turned out shorter.
            self.go(Move::By(0));
        }
        let wanted = (self.filter, self.place);
        if self.read_for != Some(wanted) && self.place < self.count() {
            self.read_for = Some(wanted);
            self.shown = self.read().map(|(index, record)| Shown::new(index, record, shell));
        }
        if let Some(solved) = solved {
            let summary = solved.result.inspect_err(|_| self.save_when_solved = None)?;
            self.summary = Some((summary, solved.time));
        }
        if let Some(shown) = &mut self.shown
            && let Some(analysed) = shown.analysing.finished()
        {
            shown.analysis = analysed.result?;
        }
        Ok(())
    }

    fn read(&self) -> Option<(u64, Record)> {
        let index = match self.filter {
            Some(status) => self.results.nth_with(status, self.place).ok()??,
            None => self.place,
        };
        let stored = self.results.get(index).ok()?;
        let record = Record {
            line: stored.line,
            puzzle: stored.puzzle.as_ref().ok().and_then(Puzzle::to_grid).unwrap_or_default(),
            solution: stored.solution.as_ref().and_then(Puzzle::to_grid),
            status: stored.outcome,
            damage: stored.puzzle.err(),
        };
        Some((index, record))
    }

    /// The person's try at the puzzle shown, unless that is damaged.
    pub fn try_shown(&mut self) -> Option<&mut Editor> {
        let shown =
            self.shown.as_ref().filter(|shown| shown.record.status != Outcome::Unreadable)?;
        // Paging must not leave an empty try behind at every puzzle.
        // Nor may a try outlive its puzzle, if the file changed before it was solved again.
        self.tries.retain(|&index, editor| match index == shown.index {
            true => *editor.fixed() == shown.record.puzzle,
            false => editor.can_undo(),
        });
        Some(self.tries.entry(shown.index).or_insert_with(|| Editor::over(shown.record.puzzle)))
    }
}
