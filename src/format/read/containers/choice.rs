//! Chooses among the fields of a record that hold grids.

use super::lost::lost;
use super::node::{Node, Value};
use super::records::Records;
use crate::format::read::entry::Entry;
use crate::format::read::givens::Givens;
use crate::format::read::names::{Role, are_alike, mentions_progress};
use crate::format::read::{Choice, Size};

/// A field, and what it holds.
pub struct Field<'a> {
    pub node: &'a Node<'a>,
    pub role: Role,
    pub entries: Vec<Entry>,
}

impl Records {
    pub(super) fn choose(&mut self, fields: Vec<Field>, nodes: &[Node]) -> Vec<Entry> {
        let holds =
            |role| fields.iter().any(|field| field.role == role && !field.entries.is_empty());
        let has_other = holds(Role::Puzzle) || holds(Role::Grid) || holds(Role::Other);
        if holds(self.wanted_role()) {
            return self.by_name(fields, nodes);
        }
        if let Some(field) = fields.iter().find(|field| self.is_lost(field, &fields)) {
            return vec![lost(field.node, nodes, self.context.size)];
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
        let givens = first.entries[0].grid.clone().ok();
        let (first, mut all) = (first.node, Vec::new());
        for Field { node, role: own, entries } in fields {
            let is_sibling = own == role && are_alike(&node.name, &name);
            // `--keep-columns` writes a table's puzzle once more, on the same row.
            let is_later = own == role && !all.is_empty() && !std::ptr::eq(node, first);
            let may_repeat = node.name == name || node.name == "puzzle" || !is_sibling;
            if is_later && may_repeat && repeats(&entries, givens.as_ref()) {
                take_rules(&mut all[0], entries);
                continue;
            }
            if is_sibling && entries.is_empty() && (node.name == name || node.text().len() > 9) {
                all.push(lost(node, nodes, self.context.size));
            } else if is_sibling || (own != Role::Solution && has_field(node, role)) {
                all.extend(entries);
            } else if own != Role::Solution
                && (is_collection || are_others(&entries, givens.as_ref()))
            {
                all.extend(
                    entries.into_iter().filter(|entry| self.context.wanted.fits(entry.has_blanks)),
                );
            } else if self.choice.is_none()
                && entries.iter().any(|entry| self.could_take(entry))
                && !(role == Role::Puzzle && repeats(&entries, givens.as_ref()))
            {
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
        entry.grid.is_ok() && self.context.wanted.fits(entry.has_blanks)
    }

    fn is_wanted(&self, field: &Field) -> bool {
        field.entries.iter().any(|entry| self.context.wanted.fits(entry.has_blanks))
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
        let may_be_puzzle =
            |it: &&Field| it.role != Role::Solution && !mentions_progress(&it.node.name);
        let has_wanted = fields.iter().filter(may_be_puzzle).any(|other| self.is_wanted(other));
        let has_solution =
            fields.iter().any(|other| other.role == Role::Solution && !other.entries.is_empty());
        let is_cells = node.quoted().bytes().filter(|&byte| Size::CLASSIC.is_cell(byte)).count()
            > 9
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
fn are_others(entries: &[Entry], givens: Option<&Givens>) -> bool {
    let keeps_givens = |grid: &Givens| givens.is_none_or(|givens| givens.is_kept_in(grid));
    entries.len() > 1 && !entries.iter().any(|entry| entry.grid.as_ref().is_ok_and(keeps_givens))
}

/// Whether these are `givens` again, or nothing where those were damaged.
fn repeats(entries: &[Entry], givens: Option<&Givens>) -> bool {
    match (entries, givens) {
        ([Entry { grid: Ok(again), .. }], Some(givens)) => again.digits == givens.digits,
        (entries, givens) => entries.is_empty() && givens.is_none(),
    }
}

/// The repeat of a variant is a link, which has rules that its plain givens lack.
fn take_rules(first: &mut Entry, mut repeat: Vec<Entry>) {
    if let (Ok(givens), Some(Entry { grid: Ok(again), .. })) = (&mut first.grid, repeat.pop())
        && !again.stated.is_plain()
    {
        givens.stated = again.stated;
    }
}

/// Whether a field within `node` has this role.
pub fn has_field(node: &Node, role: Role) -> bool {
    let is_or_has = |member: &Node| Role::of(&member.name) == role || has_field(member, role);
    node.members().iter().any(is_or_has)
}
