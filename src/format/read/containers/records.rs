//! Finds the puzzles in records of named fields, whichever container they came from.

use super::choice::{Field, has_field};
use super::lost::{lost, quoting};
use super::node::{Node, Value};
use super::pairs::Count;
use super::{list_rows, lists, rule_fields};
use crate::format::read::cells::tokens::tokens;
use crate::format::read::cells::{self, Candidate, Place};
use crate::format::read::context::Context;
use crate::format::read::entry::Entry;
use crate::format::read::findings::Findings;
use crate::format::read::names::Role;
use crate::format::read::programs::{fpuzzles, games};
use crate::format::read::text::Text;
use crate::format::read::{Choice, Wanted, encoding};

/// The keys of an f-puzzles object that draw its puzzle, and would make no column of a table.
const DRAWING: [&str; 3] = ["grid", "killercage", "extraregion"];

#[derive(Default)]
pub struct Records {
    pub context: Context,
    /// The name of the field that held the last record's puzzle.
    pub proven: Option<String>,
    /// Whether a table's last record began with a word, such as a name, rather than a number.
    pub has_named_rows: bool,
    /// Whether the last record had a field of a jigsaw's regions.
    pub has_regions: bool,
    /// The first time that a field was taken and another might as well have been.
    pub choice: Option<Choice>,
    pub keeps_fields: bool,
}

impl Records {
    pub fn new(context: Context, keeps_fields: bool) -> Self {
        Self { context, keeps_fields, ..Self::default() }
    }

    pub fn wanted_role(&self) -> Role {
        match self.context.wanted {
            Wanted::Puzzles => Role::Puzzle,
            Wanted::Solutions => Role::Solution,
        }
    }

    pub fn is_proven(&self, name: &str) -> bool {
        !name.is_empty() && self.proven.as_deref() == Some(name)
    }

    /// The puzzles in a value, at any depth.
    pub fn read(&mut self, node: &Node) -> Vec<Entry> {
        let entries = match &node.value {
            Value::Text(text) => self.in_text(node, &encoding::plain(text)),
            // A row of a table.
            Value::List(fields)
                if fields.len() < 9 && fields.iter().any(rule_fields::holds_regions) =>
            {
                self.in_record(fields)
            }
            Value::List(members) => {
                lists::grids(node, &self.context).unwrap_or_else(|| self.in_list(node, members))
            }
            Value::Record(fields) => match lists::named_rows(fields, &self.context) {
                Some(grid) => grid,
                None if list_rows::is_numbered(fields) => self.in_list(node, fields),
                None => self.in_record(fields),
            },
        };
        if let Some(last) = entries.iter().rfind(|entry| entry.grid.is_ok()) {
            self.context.settle(last.size());
        }
        entries
    }

    fn in_text(&self, node: &Node, text: &str) -> Vec<Entry> {
        let in_line = |candidate| Entry::in_line(node.line, text, candidate);
        if let Some(game) = games::open_sudoku(text) {
            return vec![in_line(game)];
        }
        let size = self.context.size;
        if text.len() == size.cells() && cells::is_spaces_and_givens(text, size) {
            let is_spaced = tokens(text).all(|token| token.text.len() == 1) && !text.contains("  ");
            if !is_spaced && !node.is_empty() {
                return vec![in_line(Candidate::new(text.as_bytes(), size))];
            }
        }
        if !text.contains('\n') {
            let is_named = Role::of(&node.name) != Role::Other;
            let place = if is_named { Place::Named } else { Place::Anywhere };
            return cells::find(text, place, &self.context).into_iter().map(in_line).collect();
        }
        let (mut rules, mut findings) = (Text::default(), Findings::new(self.context.clone()));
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
                all.push(lost(member, std::slice::from_ref(member), self.context.size));
            }
            all.extend(entries);
        }
        let before = Count::of(&all);
        if let [first, second] = &all[..]
            && let (Ok(puzzle), Ok(board)) = (&first.grid, &second.grid)
            && first.has_blanks
            && board.solves(puzzle)
        {
            all.retain(|entry| self.context.wanted.fits(entry.has_blanks));
        }
        // A full board on a puzzle's own line is its solution, unless it is a record's puzzle.
        if !members.iter().any(|member| matches!(member.value, Value::Record(_))) {
            let wanted = all.iter().filter(|entry| self.context.wanted.fits(entry.has_blanks));
            let lines: Vec<u64> = wanted.map(|entry| entry.line).collect();
            all.retain(|e| {
                self.context.wanted.fits(e.has_blanks)
                    || e.label.is_lone
                    || lines.binary_search(&e.line).is_err()
            });
        }
        before.label(&mut all, members.len());
        all
    }

    /// Every record passes through here, with all its fields and their names.
    pub fn in_record(&mut self, nodes: &[Node]) -> Vec<Entry> {
        let object = fpuzzles::read(nodes, self.context.wanted);
        let drawing: &[&str] = if object.is_some() { &DRAWING } else { &[] };
        let mut entries = match object {
            Some(Candidate { grid: Err(cause), size, .. }) => {
                vec![quoting(&nodes[0], nodes, cause, size)]
            }
            Some(candidate) => vec![Entry::in_line(nodes[0].line, "", candidate)],
            None => self.with_rules(nodes),
        };
        // A puzzle belongs to the innermost record that holds it, unless that holds others too.
        if self.keeps_fields
            && let [entry @ Entry { fields: None, .. }] = &mut entries[..]
        {
            let kept = nodes.iter().filter(|node| !drawing.contains(&&*node.name));
            entry.fields = Some(kept.map(|it| (it.name.to_string(), it.field_text())).collect());
        }
        entries
    }

    /// The puzzles of a record, under the rules that its other fields give.
    fn with_rules(&mut self, nodes: &[Node]) -> Vec<Entry> {
        let (outer, own) = (self.context.declared, rule_fields::declared(nodes));
        own.into_iter().for_each(|declared| self.context.declare(declared));
        if let Some(size) = nodes.iter().find_map(rule_fields::size_of_regions) {
            self.context.settle(size);
        }
        let mut entries = self.among_fields(nodes);
        self.context.declared = outer;
        self.has_regions = nodes.iter().any(rule_fields::holds_regions);
        for entry in &mut entries {
            entry.amend(|givens| {
                rule_fields::add_shapes(givens, nodes)?;
                own.map_or(Ok(()), |declared| declared.apply(givens, self.context.wanted))
            });
        }
        entries
    }

    fn among_fields(&mut self, nodes: &[Node]) -> Vec<Entry> {
        let others = nodes.iter().filter(|node| !rule_fields::holds_regions(node));
        let fields: Vec<Field> = others.map(|node| self.field(node)).collect();
        let before = Count::of(fields.iter().flat_map(|field| &field.entries));
        let is_named = fields.iter().any(|it| it.role == Role::Puzzle && !it.entries.is_empty());
        let mut entries = self.choose(fields, nodes);
        // A field that is named as the puzzle is the puzzle, however full.
        before.label(&mut entries, if is_named { 1 } else { nodes.len() });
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
        if node.name.len() >= self.context.size.shortest_line()
            && self.context.wanted == Wanted::Puzzles
        {
            entries = self.in_text(node, &node.name);
            entries.retain(|entry| entry.has_blanks);
        }
        Field { node, role, entries: if entries.is_empty() { self.read(node) } else { entries } }
    }
}
