//! The game ids of Solo, from Simon Tatham's collection: `PARAMS:GRID[,REGIONS][,CAGES,SUMS]`.

use super::{groups, ruled, unescaped};
use crate::format::read::cells::Candidate;
use crate::format::read::givens::Givens;
use crate::format::read::stated::Stated;
use crate::format::read::{Cause, Size};
use crate::sudoku::model::{Boxes, Cage, Cell, RulesError, Variant, Variants};

struct Parameters {
    /// A jigsaw's are one cell wide.
    boxes: Boxes,
    variants: Variants,
    /// Whether they are more than a number, which may as well be a label or an hour.
    are_telling: bool,
}

/// An id may stand in a link, or among other words.
pub fn find(text: &str) -> Option<Candidate> {
    let text = unescaped(text);
    text.match_indices([':', '#']).find_map(|(at, mark)| {
        let start = text[..at].trim_end_matches(|c: char| c.is_ascii_alphanumeric()).len();
        let parameters = parameters(&text[start..at])?;
        let rest = &text[at + 1..];
        let is_part =
            |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == ',';
        let (id, after) = rest.split_at(rest.find(|c| !is_part(c)).unwrap_or(rest.len()));
        if mark == "#" {
            let is_seed = parameters.are_telling && id.len() > 9 && id.parse::<u64>().is_ok();
            return is_seed.then(|| Candidate::damaged(Cause::Seed, Size::CLASSIC));
        }
        // Plain cells after a label have dots or zeros, and no letters between their digits.
        let grid = id.split(',').next()?;
        let is_coded = grid.contains(|c: char| c.is_ascii_lowercase() || c == '_')
            && id.contains(|c: char| c.is_ascii_digit())
            && !after.starts_with("..");
        let Some(size) = Size::new(parameters.boxes.side()) else {
            let cause = Cause::Rules(RulesError::Side(parameters.boxes.side()));
            let is_id = parameters.are_telling && is_coded && grid.contains('_') && !is_line(grid);
            return is_id.then(|| Candidate::damaged(cause, Size::CLASSIC));
        };
        let givens = puzzle(id, size, &parameters);
        let is_long = id.len() > 5 && id.matches(|c: char| c.is_ascii_digit()).count() > 2;
        let is_id = givens.is_ok() || (parameters.are_telling && is_long && !is_line(grid));
        // A killer's only numbers are its sums, which come last.
        let is_cut_killer =
            parameters.variants.contains(Variant::Killer) && grid.starts_with(['z', 'p']);
        ((is_coded && is_id) || is_cut_killer).then(|| Candidate::of(givens, size))
    })
}

/// Whether it is a one-line puzzle with `_` or `x` for blanks.
fn is_line(grid: &str) -> bool {
    grid.len().isqrt().pow(2) == grid.len() && (grid.contains("__") || grid.contains("xx"))
}

/// As in `3x3xkdu`. The symmetry and the difficulty do not alter the rules.
fn parameters(text: &str) -> Option<Parameters> {
    let (height, mut rest) = leading_number(text)?;
    let (mut boxes, mut variants) = (Boxes { height, width: height }, Variants::NONE);
    let second = rest.strip_prefix('x').and_then(leading_number);
    if let Some((width, after)) = second {
        (boxes.width, rest) = (width, after);
    }
    while let Some(letter) = rest.chars().next() {
        rest = &rest[1..];
        match letter {
            'j' if second.is_some() => boxes = Boxes { height: boxes.side(), width: 1 },
            'j' => boxes.width = 1,
            'x' => variants = variants.with(Variant::X),
            'k' => variants = variants.with(Variant::Killer),
            'a' => {}
            'r' | 'm' => rest = leading_number(rest.trim_start_matches('d'))?.1,
            'd' => rest = rest.strip_prefix(['t', 'b', 'i', 'a', 'e', 'u'])?,
            _ => return None,
        }
    }
    let are_telling = second.is_some() || boxes.width != height || !variants.is_empty();
    Some(Parameters { boxes, variants, are_telling })
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u16>().ok()?.into(), rest))
}

fn puzzle(id: &str, size: Size, parameters: &Parameters) -> Result<Givens, Cause> {
    let mut parts = id.split(',');
    let mut next = || parts.next().ok_or(Cause::Garbled);
    let givens = numbers(next()?, size, size <= Size::CLASSIC)?;
    if let Some(&number) = givens.iter().find(|&&number| usize::from(number) > size.side()) {
        return Err(Cause::TooLarge(number));
    }
    let mut stated = Stated::settling([Variant::X, Variant::Jigsaw, Variant::Killer]);
    stated.variants = parameters.variants.without(Variant::Killer);
    if parameters.boxes.width == 1 {
        let mut regions = vec![0; size.cells()];
        for (number, region) in areas(next()?, size)?.iter().enumerate() {
            region.iter().for_each(|cell| regions[cell.index()] = number.min(255) as u8);
        }
        stated.regions = Some(regions);
    } else {
        stated.boxes = Some(parameters.boxes);
    }
    if parameters.variants.contains(Variant::Killer) {
        let (areas, sums) = (areas(next()?, size)?, numbers(next()?, size, false)?);
        stated.cages =
            areas.into_iter().map(|cells| cage(cells, &sums)).collect::<Result<_, _>>()?;
    }
    // Walls that are left over belong to a rule that the parameters have lost.
    if parts.next().is_some_and(|part| part.len() >= size.side() && part.contains('_')) {
        return Err(Cause::Garbled);
    }
    ruled(size, givens.into_iter().map(|number| number as u8).collect(), stated)
}

/// Its sum stands in any one of its cells.
fn cage(cells: Vec<Cell>, sums: &[u16]) -> Result<Cage, Cause> {
    let mut written = cells.iter().map(|cell| sums[cell.index()]).filter(|&sum| sum != 0);
    match (written.next(), written.next()) {
        (sum @ Some(_), None) => Ok(Cage { cells, sum }),
        _ => Err(Cause::Garbled),
    }
}

/// A number for each cell, with `a` for one blank, `b` for two, and `_` between two numbers.
fn numbers(mut text: &str, size: Size, are_single_figures: bool) -> Result<Vec<u16>, Cause> {
    let mut numbers = Vec::new();
    while let Some(&symbol) = text.as_bytes().first() {
        let mut rest = &text[1..];
        match symbol {
            b'_' => {}
            b'a'..=b'z' => numbers.resize(numbers.len() + usize::from(symbol - b'a') + 1, 0),
            b'0' => return Err(Cause::Garbled),
            _ if are_single_figures => numbers.push((symbol - b'0').into()),
            _ => {
                let (number, after) = leading_number(text).ok_or(Cause::Garbled)?;
                numbers.push(number as u16);
                rest = after;
            }
        }
        text = rest;
    }
    let count = numbers.len();
    (count == size.cells()).then_some(numbers).ok_or(Cause::LineLength(count as u32))
}

/// The areas that walls enclose. The inner edges run between the cells of each row, and then of
/// each column. `_` is a wall, `a` is an open edge and a wall, `b` is two and a wall, and so on.
fn areas(text: &str, size: Size) -> Result<Vec<Vec<Cell>>, Cause> {
    let side = size.side();
    let edge_count = 2 * side * (side - 1);
    let walls = |in_a_z: usize| {
        let mut walls = Vec::new();
        for symbol in text.bytes() {
            match symbol {
                b'z' => walls.resize(walls.len() + in_a_z, false),
                b'a'..=b'y' => walls.extend((b'a'..=symbol).map(|_| false).chain([true])),
                b'_' => walls.push(true),
                _ => return None,
            }
        }
        // One imaginary wall ends the list.
        (walls.pop() == Some(true) && walls.len() == edge_count).then_some(walls)
    };
    // Solo writes a `z` for 25 open edges with no wall, and some versions read it as 26.
    let walls = walls(25).or_else(|| walls(26)).ok_or(Cause::Garbled)?;
    let mut labels: Vec<usize> = (0..size.cells()).collect();
    for edge in (0..edge_count).filter(|&edge| !walls[edge]) {
        let (line, place) = (edge / (side - 1), edge % (side - 1));
        let (cell, step) =
            if line < side { (line * side + place, 1) } else { (place * side + line - side, side) };
        let (kept, lost) = (labels[cell], labels[cell + step]);
        labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
    }
    Ok(groups(&labels))
}
