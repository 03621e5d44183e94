//! The puzzles of one order, while they are made and afterwards.

use crate::gui::shell::Shell;
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::sudoku::logic::{Rating, Technique, rate};
use crate::sudoku::model::Genre;
use crate::sudoku::setter::{Made, Order, Symmetry};
use crate::tasks::TaskError;
use crate::tasks::puzzles::{Stock, make_into};
use crate::text::{Language, Worded, say};
use std::sync::{Arc, OnceLock};

/// So many puzzles take a moment at most, unless they are of a kind that may be rare.
const MOST_MADE_UNASKED: u64 = 200;
/// The same under other rules, which can take a hundred times as long.
const MOST_OTHERS_UNASKED: u64 = 24;

pub fn is_quick(order: &Order, count: u64) -> bool {
    let most = if order.genre == Genre::CLASSIC { MOST_MADE_UNASKED } else { MOST_OTHERS_UNASKED };
    !may_be_rare(order) && count <= most
}

fn may_be_rare(order: &Order) -> bool {
    order.clues.is_some() || order.is_finer_than_levels()
}

pub struct Making {
    /// Otherwise they are only a preview, made unasked.
    pub is_asked_for: bool,
    pub has_typed_seed: bool,
    /// Set by the save that writes them, whatever is on screen by then.
    pub saved: Arc<OnceLock<()>>,
    pub order: Order,
    pub count: u64,
    /// The count as it was at first, which is what several levels shared.
    ordered: u64,
    pub stock: Arc<Stock>,
    /// The puzzle shown and its index.
    pub shown: Option<(u64, Made)>,
    pub rating: Option<(Rating, Technique)>,
    /// Why there are none, where the rules or the level allow none.
    pub refusal: Option<TaskError>,
    job: Option<Job<()>>,
    rating_job: Option<Job<(Rating, Technique)>>,
}

impl Making {
    pub fn start(order: Order, count: u64, shell: &Shell) -> Result<Self, TaskError> {
        let stock = Arc::new(Stock::new(order.genre)?);
        let (wanted, filled, threads) = (order.clone(), stock.clone(), shell.threads);
        let job = shell
            .workers
            .start(move |control| make_into(&wanted, count, threads, &filled, control));
        Ok(Self {
            is_asked_for: false,
            has_typed_seed: false,
            saved: Arc::default(),
            order,
            count,
            ordered: count,
            stock,
            shown: None,
            rating: None,
            refusal: None,
            job: Some(job),
            rating_job: None,
        })
    }

    pub fn made(&self) -> u64 {
        self.stock.len().min(self.count)
    }

    pub fn answers(&self, wanted: Option<&(Order, u64)>) -> bool {
        wanted.is_some_and(|(order, count)| *order == self.order && *count == self.count)
    }

    /// The same order always gives the same puzzles, so the shorter run begins the longer, unless
    /// its levels take their turns at other places.
    pub fn includes(&self, other: &Self) -> bool {
        let turns_alike = self.order.levels.len() < 2 || self.ordered == other.ordered;
        self.order == other.order && turns_alike && self.made() >= other.made()
    }

    /// How many each level has, if stopping short has left them uneven.
    pub fn uneven_levels(&self, language: Language) -> Option<String> {
        let mut left = self.made();
        if left == self.ordered || self.order.levels.len() < 2 {
            return None;
        }
        let share = |(order, share): (Order, u64)| {
            let count = share.min(left);
            left -= count;
            Some(say!(
                language,
                "level-share",
                level = order.level()?.words(language),
                count = count
            ))
        };
        Some(
            language
                .all_of(self.order.shares(self.ordered).into_iter().filter_map(share).collect()),
        )
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.is_asked_for && self.made() > 0
    }

    pub fn is_saved(&self) -> bool {
        self.saved.get().is_some()
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_worth_keeping() && !self.is_saved()
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn is_stopped(&self) -> bool {
        self.job.is_none() && !self.is_complete()
    }

    pub fn is_complete(&self) -> bool {
        self.made() == self.count
    }

    pub fn running(&self) -> Option<Running> {
        self.job.running(Activity::Making)
    }

    /// Keeps puzzle `index` and its rating at hand, and collects finished jobs.
    pub fn update(&mut self, index: u64, shell: &Shell) -> Result<(), TaskError> {
        if index < self.made() && self.shown.as_ref().is_none_or(|(shown, _)| *shown != index) {
            self.shown = self.stock.get(index).ok().map(|puzzle| (index, puzzle));
            self.rating = None;
            self.rating_job = self.shown.as_ref().map(|(_, made)| {
                let Made { puzzle, solution } = made.clone();
                shell.workers.start(move |control| Ok(rate(&puzzle, &solution, control)?))
            });
        }
        if let Some(rated) = self.rating_job.finished() {
            self.rating = Some(rated.result?);
        }
        match self.job.finished().map_or(Ok(()), |finished| finished.result) {
            Err(error @ (TaskError::Generate(_) | TaskError::Puzzles(_))) if self.made() == 0 => {
                self.refusal = Some(error);
                Ok(())
            }
            other => other,
        }
    }
}

impl Worded for Making {
    fn words(&self, language: Language) -> String {
        let Order { genre, ref levels, ratings, technique, symmetry, clues, seed, .. } = self.order;
        let facts = [
            Some(say!(language, "made-puzzles", count = self.made())),
            self.uneven_levels(language).or(language.levels(levels)),
            ratings.map(|(lowest, highest)| {
                say!(language, "made-rated", range = language.rating_range(lowest, highest))
            }),
            technique.map(|technique| technique.words(language)),
            (symmetry != Symmetry::None).then(|| symmetry.words(language)),
            clues.map(|(fewest, most)| say!(language, "made-clues", fewest = fewest, most = most)),
            Some(say!(language, "made-seed", seed = seed)),
            Some(match self.is_saved() {
                true => say!(language, "made-saved"),
                false => say!(language, "made-not-saved"),
            }),
        ];
        language.after_genre(genre, facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    }
}
