//! Finds the size of rows that were held back, by reading them for each size that they may have.

use super::Text;
use super::survey::Survey;
use crate::format::read::Size;
use crate::format::read::context::Context;
use crate::format::read::findings::Findings;
use crate::format::read::givens::Givens;

/// `None` if they are to be read like the puzzle before them.
pub fn another_size(survey: &Survey, context: &Context) -> Option<Size> {
    let mut others = survey.sizes().filter(|&size| size != context.size).peekable();
    let likeliest = survey.rows.size().filter(|&size| size != context.size);
    if (others.peek().is_none() && likeliest.is_none())
        || !grids(survey, context.size, context).is_empty()
    {
        return None;
    }
    let is_proven = |&size: &Size| {
        grids(survey, size, context).iter().any(|givens| context.believes(givens, false))
    };
    let is_presumed =
        |size: &Size| !size.is_small() || (!context.is_settled && survey.rows.add_up(*size));
    others.find(is_proven).or(likeliest.filter(is_presumed))
}

/// The readable grids that the lines have at this size.
fn grids(survey: &Survey, size: Size, context: &Context) -> Vec<Givens> {
    let (mut text, mut findings) = (Text::default(), Findings::new(context.clone()));
    text.sort_all(&survey.lines, Some(size), &mut findings);
    text.finish(&mut findings);
    let grids = findings.entries.into_iter().filter(|entry| !entry.layout.is_one_line());
    grids.filter_map(|entry| entry.grid.ok()).collect()
}
