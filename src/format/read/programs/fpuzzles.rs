//! The JSON object of f-puzzles, which SudokuPad and other solvers share.

use super::{groups, ruled};
use crate::format::read::cells::Candidate;
use crate::format::read::containers::{Node, Value};
use crate::format::read::declared::Declared;
use crate::format::read::detail::SavedGame;
use crate::format::read::givens::Givens;
use crate::format::read::stated::Stated;
use crate::format::read::{Asked, Cause, RuleName, Size, Wanted};
use crate::sudoku::model::{Boxes, Cage, Cell, RulesError, Variant, diagonals};

const FLAGS: [(&str, Variant); 3] = [
    ("antiknight", Variant::AntiKnight),
    ("antiking", Variant::AntiKing),
    ("disjointgroups", Variant::Disjoint),
];

/// The falling one, and the rising one.
const DIAGONALS: [&str; 2] = ["diagonal-", "diagonal+"];

/// The other lists and flags that are read, or that bear on no solution.
const KNOWN: [&str; 7] = [
    "grid",
    "killercage",
    "extraregion",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

/// A drawing may stand for any rule, but mostly shows one that has a key of its own.
const DRAWINGS: [&str; 6] = ["line", "circle", "rectangle", "text", "cage", "negative"];

const MISPLACED: Cause = Cause::Rules(RulesError::Misplaced);

/// The puzzle or the solution in a record. `None` if it is a record of another kind.
pub fn read(fields: &[Node], wanted: Wanted) -> Option<Candidate> {
    let first_cell = field(fields, "grid").and_then(first_in_list).and_then(first_in_list);
    if !first_cell.is_some_and(|cell| matches!(cell.value, Value::Record(_))) {
        // This keeps the place of an unreadable puzzle among our own results.
        let is_place = text(fields, "status") == "unreadable" && field(fields, "reason").is_some();
        return is_place.then(|| Candidate::damaged(Cause::Missing, Size::CLASSIC));
    }
    let side = whole(field(fields, "size")?.text()).parse().ok()?;
    let Some(size) = Size::new(side) else {
        return Some(Candidate::damaged(Cause::Rules(RulesError::Side(side)), Size::CLASSIC));
    };
    Some(puzzle(fields, size, wanted).unwrap_or_else(|cause| Candidate::damaged(cause, size)))
}

fn puzzle(fields: &[Node], size: Size, wanted: Wanted) -> Result<Candidate, Cause> {
    let rows = list(fields, "grid");
    let cells: Vec<&[Node]> = rows.iter().flat_map(Node::members).map(Node::members).collect();
    if let Some(name) = lacking_rule(fields, &cells, size) {
        return Err(Cause::Lacking(RuleName::new(name)));
    }
    if let Some(row) = rows.iter().find(|row| row.members().len() != size.side()) {
        return Err(Cause::RowLength(row.members().len() as u32));
    }
    if rows.len() != size.side() {
        return Err(Cause::RowCount(rows.len() as u32));
    }
    let values = cells.iter().map(|cell| digit(text(cell, "value"), size));
    let values: Vec<u8> = values.collect::<Result<_, _>>()?;
    let given = |(cell, &value): (&&[Node], &u8)| if is_set(cell, "given") { value } else { 0 };
    let digits = cells.iter().zip(&values).map(given).collect();
    let mut givens = ruled(size, digits, stated(fields, &cells, size)?)?;
    if let Some(declared) = Declared::of(text(fields, "rules")) {
        declared.apply(&mut givens, wanted)?;
    }
    givens.stated.settled = Variant::ALL.into_iter().collect();
    // Other programs have cells with a `value` too, and their own ways to mark a given.
    let is_empty = |digits: &[u8]| digits.iter().all(|&digit| digit == 0);
    let has_shapes = givens.stated.has(Variant::Killer) || givens.stated.has(Variant::Jigsaw);
    if is_empty(&givens.digits) && !is_empty(&values) && !has_shapes {
        return Err(Cause::UnknownLayout);
    }
    if wanted == Wanted::Solutions {
        let digits = solution(fields, values, size)?;
        return Ok(Candidate::of(Ok(Givens { digits, ..givens }), size));
    }
    let game = game(&cells, &values, &givens);
    Ok(Candidate { game, ..Candidate::of(Ok(givens), size) })
}

/// Without a list of its own, it is the board as it stands.
fn solution(fields: &[Node], values: Vec<u8>, size: Size) -> Result<Vec<u8>, Cause> {
    match list(fields, "solution") {
        [] if field(fields, "status").is_some() && values.contains(&0) => Err(Cause::Missing),
        [] => Ok(values),
        all if all.len() == size.cells() => all.iter().map(|it| digit(it.text(), size)).collect(),
        all => Err(Cause::LineLength(all.len() as u32)),
    }
}

/// A rule is a flag that is set, or a list that has members. Numbers and text only describe.
fn lacking_rule<'a>(fields: &'a [Node], cells: &[&[Node]], size: Size) -> Option<&'a str> {
    const CANDIDATES: &str = "givenPencilMarks";
    let is_known = |name: &&str| {
        KNOWN.contains(name) || DIAGONALS.contains(name) || FLAGS.iter().any(|(it, _)| it == name)
    };
    let rules = fields.iter().filter(|field| field.text() == "true" || !field.members().is_empty());
    let names = rules.map(|field| &*field.name).filter(|name| !is_known(name));
    let limits_digits = |cell: &&[Node]| (1..size.side()).contains(&list(cell, CANDIDATES).len());
    let in_cells = || cells.iter().any(limits_digits).then_some(CANDIDATES);
    names.min_by_key(|name| DRAWINGS.contains(name)).or_else(in_cells)
}

fn stated(fields: &[Node], cells: &[&[Node]], size: Size) -> Result<Stated, Cause> {
    let mut stated = Stated::default();
    let flags = FLAGS.into_iter().filter(|(name, _)| is_set(fields, name));
    stated.variants = flags.map(|(_, variant)| variant).collect();
    let regions = regions(cells, size)?;
    stated.boxes = boxes(&regions, size);
    stated.regions = stated.boxes.is_none().then_some(regions);

    for house in list(fields, "extraregion") {
        stated.extra_houses.push(cells_of(house, size)?);
    }
    let drawn = DIAGONALS.into_iter().zip(diagonals(size.side()));
    stated.extra_houses.extend(drawn.filter(|(name, _)| is_set(fields, name)).map(|(_, it)| it));
    stated.extra_houses.retain(|house| !house.is_empty());
    for variant in [Variant::X, Variant::Windoku, Variant::Disjoint] {
        name_houses(&mut stated, variant, size);
    }

    for cage in list(fields, "killercage") {
        let cells = cells_of(cage, size)?;
        let Some(first) = cells.iter().min().map(|cell| cell.index()) else { continue };
        let (row, column) = ((first / size.side()) as u8 + 1, (first % size.side()) as u8 + 1);
        let unreadable = Cause::Rules(RulesError::UnreadableSum { row, column });
        let sum = number(text(cage.members(), "value")).or(Err(unreadable))?;
        stated.cages.push(Cage { cells, sum: (sum > 0).then_some(sum) });
    }
    Ok(stated)
}

/// Puts a variant in the place of the extra houses that make it up, if all of them are there.
fn name_houses(stated: &mut Stated, variant: Variant, size: Size) {
    if stated.extra_houses.is_empty() {
        return;
    }
    let bare = Stated { boxes: stated.boxes, regions: stated.regions.clone(), ..Stated::default() };
    let asked = Asked { variants: [variant].into_iter().collect(), ..Asked::default() };
    let rules = bare.into_rules(size, &asked);
    if rules.genre().check().is_err() {
        return;
    }
    let houses: Vec<Vec<Cell>> = rules.extras().into_iter().map(|(_, house)| house).collect();
    stated.extra_houses.iter_mut().for_each(|house| house.sort());
    if houses.iter().all(|house| stated.extra_houses.contains(house)) {
        stated.extra_houses.retain(|house| !houses.contains(house));
        stated.variants = stated.variants.with(variant);
    }
}

/// A cell without a `region` is in its usual box, and one with a null is in none.
fn regions(cells: &[&[Node]], size: Size) -> Result<Vec<u8>, Cause> {
    let (side, usual) = (size.side(), Boxes::usual(size.side()));
    let is_latin_square = cells.iter().all(|it| field(it, "region").is_some_and(Node::is_empty));
    let region = |(index, cell): (usize, &&[Node])| match field(cell, "region") {
        _ if is_latin_square => Ok((index / side) as u8),
        None => Ok(usual.at(index / side, index % side) as u8),
        Some(region) => whole(region.text()).parse().map_err(|_| MISPLACED),
    };
    cells.iter().enumerate().map(region).collect()
}

/// The boxes that these regions are, if they are any.
fn boxes(regions: &[u8], size: Size) -> Option<Boxes> {
    let side = size.side();
    let width = regions[..side].iter().take_while(|&&region| region == regions[0]).count();
    let boxes = Some(Boxes { height: side / width, width }).filter(|it| it.side() == side)?;
    let own: Vec<usize> =
        (0..size.cells()).map(|cell| boxes.at(cell / side, cell % side)).collect();
    (groups(&own) == groups(regions)).then_some(boxes)
}

/// Its cells are written as `R1C1`.
fn cells_of(shape: &Node, size: Size) -> Result<Vec<Cell>, Cause> {
    let place =
        |number: &str| number.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < size.side());
    let cell = |name: &Node| {
        let (row, column) = name.text().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some(Cell::new(place(row)? * size.side() + place(column)?))
    };
    let names = field(shape.members(), "cells").filter(|names| names.text().is_empty());
    names.and_then(|names| names.members().iter().map(cell).collect()).ok_or(MISPLACED)
}

/// What the player has entered and marked, if anything.
fn game(cells: &[&[Node]], values: &[u8], givens: &Givens) -> Option<SavedGame> {
    let mut game = SavedGame::new(givens.size);
    for (index, (cell, &value)) in cells.iter().zip(values).enumerate() {
        let marks = list(cell, "centerPencilMarks").iter().chain(list(cell, "cornerPencilMarks"));
        let digits = marks.filter_map(|mark| digit(mark.text(), givens.size).ok());
        game.enter(givens, index, value);
        game.mark(givens, index, digits.fold(0, |set, digit| set | 1 << digit >> 1));
    }
    (game != SavedGame::new(givens.size)).then_some(game)
}

/// A program that has only one kind of number may write `9.0`.
fn whole(text: &str) -> &str {
    text.trim().strip_suffix(".0").unwrap_or(text.trim())
}

/// Empty text is 0.
fn number(text: &str) -> Result<u16, Cause> {
    let text = whole(text);
    match text.chars().find(|c| !c.is_ascii_digit()) {
        Some(stray) => Err(Cause::Stray(stray)),
        None if text.is_empty() => Ok(0),
        None => text.parse().map_err(|_| Cause::Garbled),
    }
}

fn digit(text: &str, size: Size) -> Result<u8, Cause> {
    let number = if text == "." { 0 } else { number(text)? };
    (usize::from(number) <= size.side()).then_some(number as u8).ok_or(Cause::TooLarge(number))
}

fn field<'a>(fields: &'a [Node], name: &str) -> Option<&'a Node<'a>> {
    fields.iter().find(|field| field.name == name)
}

fn text<'a>(fields: &'a [Node], name: &str) -> &'a str {
    field(fields, name).map_or("", Node::text)
}

fn list<'a>(fields: &'a [Node], name: &str) -> &'a [Node<'a>] {
    field(fields, name).map_or(&[], Node::members)
}

fn first_in_list<'a>(node: &'a Node) -> Option<&'a Node<'a>> {
    node.members().first().filter(|_| matches!(node.value, Value::List(_)))
}

fn is_set(fields: &[Node], name: &str) -> bool {
    matches!(text(fields, name), "true" | "1")
}
