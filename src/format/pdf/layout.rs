//! Where the grids go on a page. Lengths are in points, from the bottom left corner.

use crate::sudoku::model::{Genre, Variant};
use serde::{Deserialize, Serialize};
use std::iter::once;

/// The most pages in one file, answers included.
pub const MAX_PAGES: u64 = 1_000;
/// The choices of puzzles on a page.
pub const PER_PAGE: [u8; 4] = [1, 2, 4, 6];
const ANSWERS_PER_PAGE: u8 = 12;

/// 17 mm, which every office printer can reach.
pub const MARGIN: f32 = 48.0;
/// Kept for the page's title, and above each grid for its caption.
const TITLE: f32 = 30.0;
const CAPTION: f32 = 22.0;
const GAP: f32 = 12.0;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// Width and height.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// How puzzles are put on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageSetup {
    /// One of [`PER_PAGE`]. Fewer are printed where so many would be too small to use.
    pub per_page: u8,
    pub paper: Paper,
}

impl Default for PageSetup {
    fn default() -> Self {
        Self { per_page: 4, paper: Paper::default() }
    }
}

/// The two parts of a file.
#[derive(Clone, Copy)]
pub enum Part {
    Puzzles,
    Answers,
}

impl Part {
    /// A puzzle's cell is written in, and an answer's only read. A cage's sum needs more room.
    fn smallest_cell(self, genre: Genre) -> f32 {
        match (self, genre.variants.contains(Variant::Killer)) {
            (Self::Puzzles, false) => 19.0,
            (Self::Puzzles, true) => 25.0,
            (Self::Answers, false) => 11.0,
            (Self::Answers, true) => 20.0,
        }
    }
}

impl PageSetup {
    /// The fullest page that leaves the first of these boards, as many as it takes, large enough.
    pub(super) fn layout(self, part: Part, boards: impl Iterator<Item = Genre> + Clone) -> Layout {
        let most = match part {
            Part::Puzzles => self.per_page,
            Part::Answers => ANSWERS_PER_PAGE,
        };
        let is_legible = |layout: &Layout| {
            let fits = |genre: Genre| {
                layout.slot(0).side >= part.smallest_cell(genre) * genre.side() as f32
            };
            boards.clone().take(layout.capacity()).all(fits)
        };
        let counts = [most].into_iter().chain(PER_PAGE.into_iter().rev().filter(|&it| it < most));
        let mut layouts = counts.map(|count| Layout::new(self.paper, count));
        layouts.find(is_legible).unwrap_or(Layout::new(self.paper, 1))
    }

    /// How many puzzles of a genre are really printed on a page.
    pub fn fitting(self, genre: Genre) -> u8 {
        self.layout(Part::Puzzles, once(genre)).capacity() as u8
    }

    /// The most puzzles of a genre that fit in [`MAX_PAGES`], with their answers.
    pub fn most_puzzles(self, genre: Genre) -> u64 {
        let per_page = [Part::Puzzles, Part::Answers]
            .map(|part| self.layout(part, once(genre)).capacity() as u64);
        let pages = |puzzles: u64| per_page.iter().map(|&each| puzzles.div_ceil(each)).sum::<u64>();
        (1..).take_while(|&puzzles| pages(puzzles) <= MAX_PAGES).count() as u64
    }
}

/// The square that one grid fills.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub left: f32,
    pub bottom: f32,
    pub side: f32,
}

/// Equal grids in rows and columns.
pub struct Layout {
    paper: Paper,
    columns: usize,
    rows: usize,
}

impl Layout {
    pub fn new(paper: Paper, per_page: u8) -> Self {
        let (columns, rows) = match per_page {
            ..=1 => (1, 1),
            2..=3 => (1, 2),
            4..=5 => (2, 2),
            6..=11 => (2, 3),
            _ => (3, 4),
        };
        Self { paper, columns, rows }
    }

    pub fn capacity(&self) -> usize {
        self.columns * self.rows
    }

    /// The slot numbered `place`, in reading order.
    pub fn slot(&self, place: usize) -> Slot {
        let (width, height) = self.paper.size();
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        let across = (width - 2.0 * MARGIN + 2.0 * GAP) / columns;
        let down = (height - 2.0 * MARGIN - TITLE + GAP) / rows;
        let side = (across - 2.0 * GAP).min(down - CAPTION - GAP);
        let (column, row) = ((place % self.columns) as f32, (place / self.columns) as f32);
        let spare = down - CAPTION - GAP - side;
        Slot {
            left: MARGIN - GAP + column * across + (across - side) / 2.0,
            bottom: height - MARGIN - TITLE - row * down - spare / 4.0 - CAPTION - side,
            side,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::model::{Variants, samples};

    #[test]
    fn grids_and_captions_stay_apart_and_inside_the_margins() {
        for paper in [Paper::A4, Paper::Letter] {
            for per_page in PER_PAGE.into_iter().chain([ANSWERS_PER_PAGE]) {
                let (layout, (width, height)) = (Layout::new(paper, per_page), paper.size());
                assert_eq!(layout.capacity(), usize::from(per_page));
                let slots: Vec<Slot> = (0..layout.capacity()).map(|n| layout.slot(n)).collect();
                for (place, &Slot { left, bottom, side }) in slots.iter().enumerate() {
                    let (right, top) = (left + side, bottom + side + CAPTION);
                    let nearest_edge = left.min(bottom).min(width - right).min(height - top);
                    assert!(nearest_edge > MARGIN - 0.1 && side > 130.0, "{paper:?} {per_page}");
                    assert!(slots[..place].iter().all(|s| s.left + side < left || s.bottom > top));
                }
            }
        }
    }

    #[test]
    fn the_page_limit_counts_the_answers() {
        let most = PER_PAGE
            .map(|per_page| PageSetup { per_page, paper: Paper::A4 }.most_puzzles(Genre::CLASSIC));
        assert_eq!(most, [923, 1_714, 3_000, 3_996]);
        assert_eq!(PageSetup::default().most_puzzles(samples::rules(25, &[]).genre()), 666);
    }

    #[test]
    fn large_boards_and_killers_get_the_room_that_they_need() {
        let plain = |side| samples::rules(side, &[]).genre();
        let killer = Genre { variants: Variants::NONE.with(Variant::Killer), ..Genre::CLASSIC };
        for paper in [Paper::A4, Paper::Letter] {
            let count = |part, boards: &[Genre]| {
                PageSetup { per_page: 6, paper }.layout(part, boards.iter().copied()).capacity()
            };
            let genres = [plain(6), plain(9), killer, plain(12), plain(16), plain(25)];
            assert_eq!(genres.map(|genre| count(Part::Puzzles, &[genre])), [6, 6, 4, 4, 2, 1]);
            assert_eq!(genres.map(|genre| count(Part::Answers, &[genre])), [12, 12, 6, 12, 6, 2]);
            assert_eq!(count(Part::Puzzles, &[plain(9), plain(9), plain(25)]), 2);
        }
    }
}
