//! A puzzle as an f-puzzles object, the one format that holds every rule that we have.

use crate::sudoku::logic::{Level, Rating};
use crate::sudoku::model::{Boxes, Cell, PuzzleRef, Variant};
use serde::Serialize;
use std::ops::Not;

pub const LINK_START: &str = "https://www.f-puzzles.com/?load=";

/// How a file holds many objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JsonFormat {
    Lines,
    Array,
}

impl JsonFormat {
    /// Adds an object to a file's text. `is_first` says that nothing comes before it in the file.
    pub fn append(self, object: &impl Serialize, is_first: bool, out: &mut Vec<u8>) {
        if self == Self::Array {
            out.extend_from_slice(if is_first { b"[\n" } else { b",\n" });
        }
        serde_json::to_writer(&mut *out, object).expect("a vector takes any bytes");
        if self == Self::Lines {
            out.push(b'\n');
        }
    }

    /// What ends the file.
    pub fn ending(self, is_empty: bool) -> &'static [u8] {
        match self {
            Self::Lines => b"",
            Self::Array if is_empty => b"[]\n",
            Self::Array => b"\n]\n",
        }
    }
}

/// The keys from `status` on are ours. Other programs pass over them.
#[derive(Serialize)]
pub struct Object<'a> {
    size: usize,
    grid: Vec<Vec<Square>>,
    #[serde(rename = "diagonal+", skip_serializing_if = "Not::not")]
    rising_diagonal: bool,
    #[serde(rename = "diagonal-", skip_serializing_if = "Not::not")]
    falling_diagonal: bool,
    #[serde(skip_serializing_if = "Not::not")]
    antiknight: bool,
    #[serde(skip_serializing_if = "Not::not")]
    antiking: bool,
    #[serde(skip_serializing_if = "Not::not")]
    disjointgroups: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    extraregion: Vec<Group>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    killercage: Vec<Group>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a [u8]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<String>,
}

#[derive(Serialize)]
struct Square {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u8>,
    #[serde(skip_serializing_if = "Not::not")]
    given: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<usize>,
}

/// A cage or an extra house.
#[derive(Serialize)]
struct Group {
    cells: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
}

impl Group {
    fn new(cells: &[Cell], sum: Option<u16>, side: usize) -> Self {
        let name =
            |cell: &Cell| format!("R{}C{}", cell.index() / side + 1, cell.index() % side + 1);
        Self { cells: cells.iter().map(name).collect(), value: sum.map(|sum| sum.to_string()) }
    }
}

impl<'a> Object<'a> {
    /// The format has no word for windows or for the shape of a box, so they go as cells.
    pub fn of(PuzzleRef { rules, numbers }: PuzzleRef) -> Self {
        let (size, has) = (rules.side(), |variant| rules.variants.contains(variant));
        let has_own_regions = rules.regions.is_some() || rules.boxes != Boxes::usual(size);
        let square = |index: usize| Square {
            value: (numbers[index] != 0).then_some(numbers[index]),
            given: numbers[index] != 0,
            region: has_own_regions.then(|| rules.region_of(Cell::new(index))),
        };
        let row = |row: usize| (row * size..(row + 1) * size).map(square).collect();
        let mut extras = rules.extras();
        extras.retain(|(variant, _)| matches!(variant, None | Some(Variant::Windoku)));
        Self {
            size,
            grid: (0..size).map(row).collect(),
            rising_diagonal: has(Variant::X),
            falling_diagonal: has(Variant::X),
            antiknight: has(Variant::AntiKnight),
            antiking: has(Variant::AntiKing),
            disjointgroups: has(Variant::Disjoint),
            extraregion: extras.iter().map(|(_, cells)| Group::new(cells, None, size)).collect(),
            killercage: rules.cages.iter().map(|it| Group::new(&it.cells, it.sum, size)).collect(),
            solution: None,
            status: None,
            rating: None,
            level: None,
        }
    }

    pub fn with_solution(self, solution: impl Into<Option<&'a [u8]>>) -> Self {
        Self { solution: solution.into(), ..self }
    }

    pub fn with_status(self, status: &'a str) -> Self {
        Self { status: Some(status), ..self }
    }

    /// With its level too.
    pub fn with_rating(self, rating: Rating) -> Self {
        Self { rating: Some(rating.value()), ..self.with_level(rating.level()) }
    }

    pub fn with_level(self, level: impl Into<Option<Level>>) -> Self {
        Self { level: level.into().map(|level| level.to_string()), ..self }
    }

    /// One line, without its end.
    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }

    /// It has no comma or quote, so it can be a field of CSV as it is.
    pub fn link(&self) -> String {
        format!("{LINK_START}{}", lz_str::compress_to_base64(&self.text()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::model::{Geometry, Puzzle, Rules, samples};
    use serde_json::{Value, json};

    fn parsed(object: &Object) -> Value {
        serde_json::from_str(&object.text()).unwrap()
    }

    #[test]
    fn every_rule_has_its_key() {
        let cages = vec![samples::cage(&[0, 4], Some(3)), samples::cage(&[15], None)];
        let rules = Rules { cages, ..samples::rules(4, &Variant::ALL) };
        let puzzle = Puzzle::new(&Geometry::of(&rules), &[&[0, 3][..], &[0; 14]].concat());
        let object = Object::of((&puzzle).into()).with_status("none").with_rating(Rating(23));
        let blanks = json!([{}, {}, {}, {}]);
        let expected = json!({
            "size": 4,
            "grid": [[{}, {"value": 3, "given": true}, {}, {}], blanks, blanks, blanks],
            "diagonal+": true, "diagonal-": true,
            "antiknight": true, "antiking": true, "disjointgroups": true,
            "extraregion": [{"cells": ["R2C2", "R2C3", "R3C2", "R3C3"]}],
            "killercage": [{"cells": ["R1C1", "R2C1"], "value": "3"}, {"cells": ["R4C4"]}],
            "status": "none", "rating": 2.3, "level": "medium",
        });
        assert_eq!(parsed(&object), expected);
    }

    #[test]
    fn regions_are_written_unless_they_are_the_usual_boxes() {
        let second_row = |rules: Rules| {
            let object = parsed(&Object::of((&Puzzle::empty(&Geometry::of(&rules))).into()));
            (0..6).filter_map(|at| object["grid"][1][at]["region"].as_u64()).collect::<Vec<_>>()
        };
        let usual = samples::rules(6, &[]);
        let tall = Rules { boxes: Boxes { height: 3, width: 2 }, ..usual.clone() };
        assert!(second_row(usual).is_empty());
        assert_eq!(second_row(tall), [0, 0, 1, 1, 2, 2]);
        assert_eq!(second_row(samples::jigsaw()), [0, 2, 0, 1, 1, 1]);
    }

    #[test]
    fn an_array_is_whole_however_many_it_holds() {
        for count in 0..3 {
            let mut out = Vec::new();
            (0..count).for_each(|number| JsonFormat::Array.append(&number, number == 0, &mut out));
            out.extend_from_slice(JsonFormat::Array.ending(count == 0));
            let numbers: Vec<u8> = serde_json::from_slice(&out).unwrap();
            assert!(numbers.into_iter().eq(0..count));
        }
    }
}
