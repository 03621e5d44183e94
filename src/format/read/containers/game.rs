//! Our own saved game, which is a whole file.

use crate::format::game::{self, GameError, LARGEST_FILE};
use crate::format::read::detail::{Detail, SavedGame};
use crate::format::read::entry::Entry;
use crate::format::read::givens::Givens;
use crate::format::read::input::Input;
use crate::format::read::parser::Parser;
use crate::format::read::stated::Stated;
use crate::format::read::{Container, Layout, Problem, ReadError, Size, Symbols};
use crate::sudoku::model::{Digit, Rules, RulesError, Variant};
use crate::sudoku::play::Work;

pub fn read(input: &mut Input, parser: &mut Parser) -> Result<(), ReadError> {
    let line = input.lines() + 1;
    let bytes = input.peek(LARGEST_FILE + 1)?;
    let length = bytes.len();
    let entry = game::parse(bytes).and_then(|(work, _)| entry(line, &work));
    let entry = entry.map_err(|error| input.refuse(Problem::Game(error)))?;
    input.skip(length);
    parser.add(vec![entry], Some(Container::Game));
    Ok(())
}

fn entry(line: u64, work: &Work) -> Result<Entry, GameError> {
    let rules = work.puzzle().geometry().rules();
    rules.check().map_err(GameError::Rules)?;
    let size = Size::new(rules.side()).ok_or(GameError::Rules(RulesError::Side(rules.side())))?;
    let Rules { boxes, variants, regions, extra_houses, cages } = Rules::clone(rules);
    let settled = Variant::ALL.into_iter().collect();
    let givens = Givens {
        size,
        digits: work.puzzle().numbers().into(),
        symbols: if size.is_large() { Symbols::Decimal } else { Symbols::default() },
        stated: Stated {
            boxes: Some(boxes),
            drawn_boxes: None,
            variants,
            settled,
            regions,
            extra_houses,
            cages,
        },
    };
    let progress = work.game().map(|game| {
        let mut saved = SavedGame::new(size);
        for cell in game.board().geometry().cells() {
            saved.enter(&givens, cell.index(), game.entry(cell).map_or(0, Digit::number));
            saved.mark(&givens, cell.index(), game.written_marks(cell).bits());
        }
        Detail::Game(saved)
    });
    let mut entry = Entry::readable(line, givens, Layout::Grid);
    entry.detail = progress;
    Ok(entry)
}
