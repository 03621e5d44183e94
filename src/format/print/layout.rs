//! Where the grids go. Lengths are in points, from the top left corner.

use super::setup::{MAX_PAGES, Medium, PER_PAGE, PageSetup, Paper, Part};
use crate::draw::Point;
use crate::sudoku::model::{Genre, Variant};
use std::iter::once;

const ANSWERS_PER_PAGE: u8 = 12;

/// Kept for the title, for the name and date, and above each grid for its caption.
const TITLE: f32 = 30.0;
const NAME_LINE: f32 = 36.0;
const CAPTION: f32 = 22.0;

/// A picture's grid is this wide, unless its cells would then be too small to write in.
pub const PICTURE_GRID: f32 = 360.0;
const PICTURE_MARGIN: f32 = 18.0;

/// The edges of a page or a picture.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub width: f32,
    pub height: f32,
    pub margin: f32,
}

impl Frame {
    pub fn inner_width(self) -> f32 {
        self.width - 2.0 * self.margin
    }
}

impl Paper {
    /// Every office printer reaches these margins, and a bound book keeps them in view.
    pub(super) fn frame(self) -> Frame {
        let (width, height, margin) = match self {
            Self::A4 => (595.28, 841.89, 48.0),
            Self::A5 => (419.53, 595.28, 30.0),
            Self::Letter => (612.0, 792.0, 48.0),
            Self::Legal => (612.0, 1008.0, 48.0),
            Self::SixByNine => (432.0, 648.0, 36.0),
        };
        Frame { width, height, margin }
    }
}

impl Part {
    /// A puzzle's cell is written in, and an answer's only read. A cage's sum needs more room.
    fn smallest_grid(self, genre: Genre) -> f32 {
        let cell = match (self, genre.variants.contains(Variant::Killer)) {
            (Self::Puzzles, false) => 19.0,
            (Self::Puzzles, true) => 25.0,
            (Self::Answers, false) => 11.0,
            (Self::Answers, true) => 20.0,
        };
        cell * genre.side() as f32
    }
}

impl PageSetup {
    /// The fullest page that leaves the first of these boards, as many as it takes, large enough.
    pub(super) fn layout(&self, part: Part, boards: impl Iterator<Item = Genre> + Clone) -> Layout {
        let name_line = if self.asks_for_name(part) { NAME_LINE } else { 0.0 };
        if self.medium != Medium::Pdf {
            let title = if self.title.trim().is_empty() { 0.0 } else { TITLE };
            let genre = boards.clone().next().unwrap_or_default();
            return Layout::picture(title + name_line, genre);
        }
        let page = |count| Layout::page(self.paper, TITLE + name_line, count);
        let most = match part {
            Part::Puzzles => self.per_page,
            Part::Answers => ANSWERS_PER_PAGE,
        };
        let is_legible = |layout: &Layout| {
            let fits = |genre| layout.slot(0).side >= part.smallest_grid(genre);
            boards.clone().take(layout.capacity()).all(fits)
        };
        let counts = once(most).chain(PER_PAGE.into_iter().rev().filter(|&it| it < most));
        counts.map(page).find(is_legible).unwrap_or(page(1))
    }

    /// How many puzzles of a genre are really printed on a page.
    pub fn fitting(&self, genre: Genre) -> u8 {
        self.layout(Part::Puzzles, once(genre)).capacity() as u8
    }

    /// The most puzzles of a genre that fit in [`MAX_PAGES`].
    pub fn most_puzzles(&self, genre: Genre) -> u64 {
        let capacity = |&part| self.layout(part, once(genre)).capacity() as u64;
        let per_page: Vec<u64> = self.parts().iter().map(capacity).collect();
        let pages = |puzzles: u64| per_page.iter().map(|&each| puzzles.div_ceil(each)).sum::<u64>();
        (1..).take_while(|&puzzles| pages(puzzles) <= MAX_PAGES).count() as u64
    }
}

/// The square that one grid fills.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub corner: Point,
    pub side: f32,
}

/// Equal grids in rows and columns.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub frame: Frame,
    /// What the title and the name line take, under the margin.
    pub head: f32,
    columns: usize,
    rows: usize,
}

impl Layout {
    fn page(paper: Paper, head: f32, per_page: u8) -> Self {
        let (columns, rows) = match per_page {
            ..=1 => (1, 1),
            2..=3 => (1, 2),
            4..=5 => (2, 2),
            6..=11 => (2, 3),
            _ => (3, 4),
        };
        Self { frame: paper.frame(), head, columns, rows }
    }

    fn picture(head: f32, genre: Genre) -> Self {
        let width = PICTURE_GRID.max(Part::Puzzles.smallest_grid(genre)) + 2.0 * PICTURE_MARGIN;
        let frame = Frame { width, height: width + head + CAPTION, margin: PICTURE_MARGIN };
        Self { frame, head, columns: 1, rows: 1 }
    }

    pub fn capacity(&self) -> usize {
        self.columns * self.rows
    }

    /// The slot numbered `place`, in reading order.
    pub fn slot(&self, place: usize) -> Slot {
        let Frame { height, margin, .. } = self.frame;
        // Small paper cannot spare as much between its grids.
        let gap = if margin < 40.0 { 6.0 } else { 12.0 };
        let across = (self.frame.inner_width() + 2.0 * gap) / self.columns as f32;
        let down = (height - 2.0 * margin - self.head + gap) / self.rows as f32;
        let side = (across - 2.0 * gap).min(down - CAPTION - gap);
        let (column, row) = ((place % self.columns) as f32, (place / self.columns) as f32);
        let spare = down - CAPTION - gap - side;
        let left = margin - gap + column * across + (across - side) / 2.0;
        let top = margin + self.head + row * down + spare / 3.0 + CAPTION;
        Slot { corner: Point::new(left, top), side }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::print::Answers;
    use crate::sudoku::model::{Variants, samples};
    use clap::ValueEnum;

    #[test]
    fn grids_and_captions_stay_apart_and_inside_the_margins() {
        let counts = PER_PAGE.into_iter().chain([ANSWERS_PER_PAGE]);
        let pages = counts.flat_map(|count| [(count, TITLE), (count, TITLE + NAME_LINE)]);
        for (per_page, head) in pages {
            for &paper in Paper::value_variants() {
                let layout = Layout::page(paper, head, per_page);
                let Frame { width, height, margin } = layout.frame;
                assert_eq!(layout.capacity(), usize::from(per_page));
                let slots: Vec<Slot> = (0..layout.capacity()).map(|n| layout.slot(n)).collect();
                for (place, &Slot { corner: Point { x, y }, side }) in slots.iter().enumerate() {
                    let gaps = [x, y - CAPTION - head, width - x - side, height - y - side];
                    assert!(gaps.iter().all(|&gap| gap > margin - 0.1), "{paper:?} {per_page}");
                    let is_clear =
                        |it: &Slot| it.corner.x + side < x || it.corner.y + side < y - CAPTION;
                    assert!(side > 85.0 && slots[..place].iter().all(is_clear));
                }
            }
        }
    }

    #[test]
    fn the_page_limit_counts_the_answers_that_are_printed() {
        let most = |setup: PageSetup| setup.most_puzzles(Genre::CLASSIC);
        let usual = PageSetup::default;
        let by_page = PER_PAGE.map(|per_page| most(PageSetup { per_page, ..usual() }));
        assert_eq!(by_page, [923, 1_714, 3_000, 3_996]);
        assert_eq!(most(PageSetup { answers: Answers::None, ..usual() }), 4_000);
        assert_eq!(most(PageSetup { answers: Answers::Only, ..usual() }), 12_000);
        assert_eq!(most(PageSetup { medium: Medium::Svg, ..usual() }), 500);
        assert_eq!(usual().most_puzzles(samples::rules(25, &[]).genre()), 666);
    }

    #[test]
    fn large_boards_and_killers_get_the_room_that_they_need() {
        let plain = |side| samples::rules(side, &[]).genre();
        let killer = Genre { variants: Variants::NONE.with(Variant::Killer), ..Genre::CLASSIC };
        let genres = [plain(6), plain(9), killer, plain(12), plain(16), plain(25)];
        for (paper, puzzles, answers) in [
            (Paper::A4, [6, 6, 4, 4, 2, 1], [12, 12, 6, 12, 6, 2]),
            (Paper::Letter, [6, 6, 4, 4, 2, 1], [12, 12, 6, 12, 6, 2]),
            (Paper::Legal, [6, 6, 6, 6, 2, 1], [12, 12, 6, 12, 6, 2]),
            (Paper::A5, [6, 4, 2, 1, 1, 1], [12, 12, 2, 6, 2, 1]),
            (Paper::SixByNine, [6, 4, 2, 2, 1, 1], [12, 12, 2, 6, 2, 1]),
        ] {
            let setup = PageSetup { per_page: 6, paper, ..PageSetup::default() };
            let counts = |part| genres.map(|genre| setup.layout(part, once(genre)).capacity());
            assert_eq!([Part::Puzzles, Part::Answers].map(counts), [puzzles, answers], "{paper:?}");
        }
    }
}
