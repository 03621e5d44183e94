//! Finds the puzzles in records of named fields, whichever container they came from.

use super::lists;
use super::node::{Node, Value};
use super::pairs::Count;
use crate::format::read::cells::tokens::{field_cell, is_cell, tokens};
use crate::format::read::cells::{self, Candidate, games};
use crate::format::read::findings::{Entry, Findings};
use crate::format::read::names::{Role, are_alike, mentions_progress};
use crate::format::read::text::Text;
use crate::format::read::{Cause, Choice, Damage, Fields, Layout, Wanted, encoding};
use crate::job::Control;
use crate::sudoku::Grid;
use crate::sudoku::grid::CELLS;

#[derive(Default)]
pub struct Records {
    pub wanted: Wanted,
    control: Control,
    /// The name of the field that held the last record's puzzle.
    pub proven: Option<String>,
    /// Whether a table's last record began with a word, such as a name, rather than a number.
    pub has_named_rows: bool,
    /// The first time that a field was taken and another might as well have been.
    pub choice: Option<Choice>,
    pub keeps_fields: bool,
}

/// A field, and what it holds.
struct Field<'a> {
    node: &'a Node<'a>,
    role: Role,
    entries: Vec<Entry>,
}

impl Records {
    pub fn new(wanted: Wanted, control: &Control) -> Self {
        Self { wanted, control: control.clone(), ..Self::default() }
    }

    pub fn wanted_role(&self) -> Role {
        match self.wanted {
            Wanted::Puzzles => Role::Puzzle,
            Wanted::Solutions => Role::Solution,
        }
    }

    pub fn is_proven(&self, name: &str) -> bool {
        !name.is_empty() && self.proven.as_deref() == Some(name)
    }

    /// The puzzles in a value, at any depth.
    pub fn read(&mut self, node: &Node) -> Vec<Entry> {
        match &node.value {
            Value::Text(text) => self.in_text(node, &encoding::plain(text)),
            Value::List(members) => {
                lists::grids(node).unwrap_or_else(|| self.in_list(node, members))
            }
            Value::Record(fields) => match lists::named_rows(fields) {
                Some(grid) => grid,
                None if lists::is_numbered(fields) => self.in_list(node, fields),
                None => self.in_record(fields),
            },
        }
    }

    fn in_text(&self, node: &Node, text: &str) -> Vec<Entry> {
        let in_line = |candidate| Entry::in_line(node.line, text, candidate);
        if let Some(game) = games::open_sudoku(text) {
            return vec![in_line(game)];
        }
        if text.len() == CELLS && text.bytes().all(|symbol| matches!(symbol, b' ' | b'1'..=b'9')) {
            let is_spaced = tokens(text).all(|token| token.text.len() == 1) && !text.contains("  ");
            if !is_spaced && !node.is_empty() {
                return vec![in_line(Candidate::new(text.as_bytes()))];
            }
        }
        if !text.contains('\n') {
            return cells::find(text, cells::SHORTEST, self.wanted)
                .into_iter()
                .map(in_line)
                .collect();
        }
        let (mut rules, mut findings) =
            (Text::default(), Findings::new(self.wanted, &self.control));
        for (number, line) in (node.line..).zip(text.lines()) {
            rules.push(number, line, false, &mut findings);
        }
        rules.finish(&mut findings);
        // A line end that is written as an escape starts no line of the file.
        for entry in &mut findings.entries {
            entry.line = entry.line.min(node.last_line);
            if let Err(damage) = &mut entry.grid {
                damage.line = damage.line.min(node.last_line);
            }
        }
        findings.entries.into()
    }

    fn in_list(&mut self, list: &Node, members: &[Node]) -> Vec<Entry> {
        let found: Vec<_> = members.iter().map(|member| self.read(member)).collect();
        let holding = found.iter().filter(|entries| !entries.is_empty()).count();
        let empty = members.iter().filter(|member| member.is_empty()).count();
        let is_of_texts = members.iter().all(|member| member.members().is_empty())
            || holding + empty == members.len();
        // Anything else may be a row, with an id or a rating beside its puzzle.
        let is_named = holding > 0 && Role::of(&list.name) == Role::Puzzle;
        let is_of_puzzles =
            is_named || (holding > 1 && 2 * holding + empty > members.len() && is_of_texts);
        let has_solution = |entries: &Vec<Entry>| entries.iter().any(|entry| !entry.has_blanks);
        let keeps_places = is_of_puzzles && (is_named || !found.iter().any(has_solution));
        let mut all = Vec::new();
        for (member, entries) in members.iter().zip(found) {
            if entries.is_empty() && keeps_places {
                all.push(lost(member, std::slice::from_ref(member)));
            }
            all.extend(entries);
        }
        let before = Count::of(&all);
        if let [first, second] = &all[..]
            && let (Ok(puzzle), Ok(board)) = (&first.grid, &second.grid)
            && first.has_blanks
            && board.solves(puzzle)
        {
            all.retain(|entry| self.wanted.fits(entry.has_blanks));
        }
        // A full board on a puzzle's own line is its solution, unless it is a record's puzzle.
        if !members.iter().any(|member| matches!(member.value, Value::Record(_))) {
            let wanted = all.iter().filter(|entry| self.wanted.fits(entry.has_blanks));
            let lines: Vec<u64> = wanted.map(|entry| entry.line).collect();
            all.retain(|e| self.wanted.fits(e.has_blanks) || lines.binary_search(&e.line).is_err());
        }
        before.label(&mut all, members.len());
        all
    }

    /// Every record passes through here, with all its fields and their names.
    pub fn in_record(&mut self, nodes: &[Node]) -> Vec<Entry> {
        let fields: Vec<Field> = nodes.iter().map(|node| self.field(node)).collect();
        let before = Count::of(fields.iter().flat_map(|field| &field.entries));
        let is_named = fields.iter().any(|it| it.role == Role::Puzzle && !it.entries.is_empty());
        let mut entries = self.choose(fields, nodes);
        // A field that is named as the puzzle is the puzzle, however full.
        before.label(&mut entries, if is_named { 1 } else { nodes.len() });
        if self.keeps_fields && !entries.is_empty() {
            let fields: Fields =
                nodes.iter().map(|node| (node.name.to_string(), node.whole_text())).collect();
            // A puzzle belongs to the innermost record that holds it.
            for entry in entries.iter_mut().filter(|entry| entry.fields.is_none()) {
                entry.fields = Some(fields.clone());
            }
        }
        entries
    }

    fn field<'a>(&mut self, node: &'a Node<'a>) -> Field<'a> {
        // As in `{"solved": [{"puzzle": …}]}`.
        let role = match Role::of(&node.name) {
            Role::Solution if has_field(node, Role::Puzzle) => Role::Other,
            role => role,
        };
        let mut entries = Vec::new();
        // A map from puzzles to their solutions.
        if node.name.len() >= cells::SHORTEST && self.wanted == Wanted::Puzzles {
            entries = self.in_text(node, &node.name);
            entries.retain(|entry| entry.has_blanks);
        }
        Field { node, role, entries: if entries.is_empty() { self.read(node) } else { entries } }
    }

    fn choose(&mut self, fields: Vec<Field>, nodes: &[Node]) -> Vec<Entry> {
        let holds =
            |role| fields.iter().any(|field| field.role == role && !field.entries.is_empty());
        let has_other = holds(Role::Puzzle) || holds(Role::Grid) || holds(Role::Other);
        if holds(self.wanted_role()) {
            return self.by_name(fields, nodes);
        }
        if let Some(field) = fields.iter().find(|field| self.is_lost(field, &fields)) {
            return vec![lost(field.node, nodes)];
        }
        if has_other {
            return self.by_content(fields);
        }
        let mut solutions: Vec<Entry> =
            fields.into_iter().flat_map(|field| field.entries).collect();
        solutions.iter_mut().for_each(|entry| entry.label.is_solution = true);
        solutions
    }

    /// The puzzles of a record that names their field. `puzzle 2` is as good as `puzzle`.
    fn by_name(&mut self, fields: Vec<Field>, nodes: &[Node]) -> Vec<Entry> {
        let role = self.wanted_role();
        let is_first = |field: &&Field| field.role == role && !field.entries.is_empty();
        let Some(first) = fields.iter().find(is_first) else { return Vec::new() };
        let (name, is_collection) = (first.node.name.to_string(), first.entries.len() > 1);
        let givens = first.entries[0].grid.unwrap_or_default();
        let mut all = Vec::new();
        for Field { node, role: own, entries } in fields {
            let is_sibling = own == role && are_alike(&node.name, &name);
            if is_sibling && entries.is_empty() && (node.name == name || node.text().len() > 9) {
                all.push(lost(node, nodes));
            } else if is_sibling || (own != Role::Solution && has_field(node, role)) {
                all.extend(entries);
            } else if own != Role::Solution && (is_collection || are_others(&entries, &givens)) {
                all.extend(entries.into_iter().filter(|entry| self.wanted.fits(entry.has_blanks)));
            } else if self.choice.is_none() && entries.iter().any(|entry| self.could_take(entry)) {
                self.choice = Some(Choice::new(&name, &node.name));
            }
        }
        self.proven = Some(name);
        all
    }

    /// The puzzles of a record whose names do not tell: what has blanks is a puzzle.
    fn by_content(&mut self, mut fields: Vec<Field>) -> Vec<Entry> {
        fields.retain(|field| field.role != Role::Solution && !field.entries.is_empty());
        let is_state = |field: &Field| mentions_progress(&field.node.name);
        if let Some(taken) = fields.iter().find(|field| !is_state(field) && self.is_wanted(field))
            && let Some(left) = fields.iter().find(|field| is_state(field))
        {
            self.choice.get_or_insert_with(|| Choice::new(&taken.node.name, &left.node.name));
            fields.retain(|field| !is_state(field));
        }
        let is_readable = |field: &Field| field.entries.iter().any(|entry| entry.grid.is_ok());
        // Beside a grid that is named as one, other numbers are only numbers.
        if fields.iter().any(|field| field.role == Role::Grid && is_readable(field)) {
            fields.retain(|field| field.role != Role::Other || is_readable(field));
        }
        if let Some(first) = fields.iter().find(|field| self.is_wanted(field)) {
            let (name, line) = (first.node.name.to_string(), first.node.line);
            // Fields that are only numbered, each on its line, are a list.
            let is_next = |node: &Node| node.line != line && are_alike(&node.name, &name);
            fields.retain(|field| self.is_wanted(field) || is_next(field.node));
            if matches!(&fields[..], [only] if !matches!(only.node.value, Value::Record(_)) && only.entries.len() == 1)
            {
                self.proven = Some(name);
            }
        } else {
            fields.dedup_by(
                |a, b| matches!((&a.entries[..], &b.entries[..]), ([a], [b]) if a.grid == b.grid),
            );
        }
        fields.into_iter().flat_map(|field| field.entries).collect()
    }

    fn could_take(&self, entry: &Entry) -> bool {
        entry.grid.is_ok() && self.wanted.fits(entry.has_blanks)
    }

    fn is_wanted(&self, field: &Field) -> bool {
        field.entries.iter().any(|entry| self.wanted.fits(entry.has_blanks))
    }

    /// Whether this is where the record's puzzle should have been.
    fn is_lost(&self, field: &Field, fields: &[Field]) -> bool {
        let Field { node, role, entries } = field;
        let is_proven = self.is_proven(&node.name);
        let is_no_list = node.is_empty() && node.name.ends_with('s') && !is_proven;
        if !entries.is_empty() || (*role == Role::Other && !is_proven) {
            return false;
        }
        let has_any = fields.iter().any(|other| !other.entries.is_empty());
        let has_wanted =
            fields.iter().any(|other| other.role != Role::Solution && self.is_wanted(other));
        let has_solution =
            fields.iter().any(|other| other.role == Role::Solution && !other.entries.is_empty());
        let is_cells = node.quoted().bytes().filter(|&symbol| is_cell(symbol)).count() > 9
            && !matches!(node.value, Value::Record(_));
        if is_no_list && !has_any && !matches!(&node.value, Value::Text(text) if text.is_empty()) {
            return false;
        }
        if *role == self.wanted_role() {
            // `puzzle` may only number the grids, and `solved` may only say whether they are.
            let is_number = node.text().trim().parse::<u32>().is_ok() && !has_any;
            let is_mangled = is_cells || (*role == Role::Puzzle && !is_number);
            return node.is_empty() || is_proven || (is_mangled && !has_wanted);
        }
        let is_likely = has_solution || (!has_any && (node.is_empty() || is_cells));
        *role != Role::Solution && !has_wanted && (is_proven || is_likely)
    }
}

/// Whether these are several puzzles, and not the states of a game on `givens`.
fn are_others(entries: &[Entry], givens: &Grid) -> bool {
    let keeps_givens = |grid: &Grid| {
        givens.0.iter().zip(&grid.0).all(|(given, digit)| *given == 0 || given == digit)
    };
    entries.len() > 1 && !entries.iter().any(|entry| entry.grid.as_ref().is_ok_and(keeps_givens))
}

/// Whether a field within `node` has this role.
fn has_field(node: &Node, role: Role) -> bool {
    let is_or_has = |member: &Node| Role::of(&member.name) == role || has_field(member, role);
    node.members().iter().any(is_or_has)
}

/// The result for a field of `record` that should hold a puzzle, and does not.
pub fn lost(field: &Node, record: &[Node]) -> Entry {
    let text = encoding::plain(field.text());
    let is_null = text.trim().starts_with(['n', 'N']) && field_cell(&text).is_some();
    let cells = || tokens(&text).map(|token| token.text.len() as u32).sum();
    let cause = match &field.value {
        _ if field.is_empty() || is_null => Cause::Missing,
        Value::Text(_) => {
            let stray = tokens(&text).flat_map(|token| token.strays()).next();
            stray.map_or(Cause::LineLength(cells()), Cause::Stray)
        }
        Value::List(members) if field.leaves().len() > members.len() => {
            Cause::RowCount(members.len() as u32)
        }
        Value::List(members) => Cause::LineLength(members.len() as u32),
        Value::Record(_) => Cause::UnknownLayout,
    };
    // The other fields tell a person which record this is.
    let quote = |node: &Node| match &*node.name {
        "" => node.quoted(),
        name => format!("{name}: {}", node.quoted()),
    };
    let place = |node: &Node| if std::ptr::eq(node, field) { field.line } else { 0 };
    let fields: Vec<_> = record.iter().take(30).map(|node| (place(node), quote(node))).collect();
    let text = fields.iter().map(|(line, text)| (*line, text.as_str()));
    Entry::damaged(field.line, Damage { line: field.line, cause }, Layout::Line, text)
}
