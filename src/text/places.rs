//! The names of houses, by what a person sees on the board.

use super::{Language, say};
use crate::sudoku::model::{Cell, Geometry, House, HouseKind, Variant};

/// `r4c7`, which is the same in every language.
pub fn short_name(geometry: &Geometry, cell: Cell) -> String {
    format!("r{}c{}", geometry.row_of(cell) + 1, geometry.column_of(cell) + 1)
}

impl Language {
    /// `row 4`, `the rising diagonal`, `the region at r1c5`.
    pub fn house(self, geometry: &Geometry, house: House) -> String {
        let (kind, label) = kind_and_label(geometry, house);
        say!(self, "house", kind = kind, label = label)
    }

    /// Houses of one kind share their noun: `rows 1 and 2`.
    pub fn houses(self, geometry: &Geometry, houses: &[House]) -> String {
        let (kinds, labels): (Vec<_>, Vec<_>) =
            houses.iter().map(|&house| kind_and_label(geometry, house)).unzip();
        match kinds[..] {
            [kind, _, ..] if kinds.iter().all(|&other| other == kind) => {
                say!(self, "houses", kind = kind, labels = self.all_of(labels))
            }
            _ => self.all_of(houses.iter().map(|&house| self.house(geometry, house)).collect()),
        }
    }

    /// `row, column, region and diagonal`: all that must hold every digit.
    pub fn kinds_of_house(self, geometry: &Geometry) -> String {
        let mut nouns = Vec::new();
        let is_extra = |&house: &House| geometry.kind(house) == HouseKind::Extra;
        let usual = geometry.houses().filter(|house| !is_extra(house));
        for house in usual.chain(geometry.houses().filter(is_extra)) {
            let noun = say!(self, "kind-of-house", kind = kind_and_label(geometry, house).0);
            if !nouns.contains(&noun) {
                nouns.push(noun);
            }
        }
        self.all_of(nouns)
    }
}

/// The key by which a message chooses its noun, and the number or cell that tells the house from
/// the others of its kind. A shape that has no place in a grid goes by its first cell.
fn kind_and_label(geometry: &Geometry, house: House) -> (&'static str, String) {
    let (rules, number) = (geometry.rules(), geometry.number(house));
    let numbered = |kind, number: usize| (kind, (number + 1).to_string());
    let by_cell = |kind| (kind, short_name(geometry, geometry.cells_in(house)[0]));
    match geometry.kind(house) {
        HouseKind::Row => numbered("row", number),
        HouseKind::Column => numbered("column", number),
        HouseKind::Box if rules.regions.is_some() => by_cell("region"),
        HouseKind::Box if rules.boxes.height == 1 => numbered("row", number),
        HouseKind::Box if rules.boxes.width == 1 => numbered("column", number),
        HouseKind::Box => numbered("box", number),
        HouseKind::Extra => {
            let extras = rules.extras();
            let variant = extras[number].0;
            let among_its_like = extras[..number].iter().filter(|it| it.0 == variant).count();
            match variant {
                Some(Variant::X) => by_cell(["falling", "rising"][among_its_like]),
                Some(Variant::Windoku) => numbered("window", among_its_like),
                Some(Variant::Disjoint) => by_cell("group"),
                _ => by_cell("extra"),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::model::HouseKind::{Box, Extra};
    use crate::sudoku::model::{Rules, samples};

    #[test]
    fn houses_are_named_as_they_look() {
        let named = |rules: &Rules, kind, numbers: &[usize]| {
            let geometry = Geometry::of(rules);
            let houses: Vec<House> = numbers.iter().map(|&at| geometry.house(kind, at)).collect();
            ["en", "zh"].map(|locale| Language::of_locale(locale).houses(&geometry, &houses))
        };
        let mut all = samples::rules(4, &[Variant::X, Variant::Windoku, Variant::Disjoint]);
        all.extra_houses.push([15, 3, 12, 6].map(Cell::new).into());
        let diagonals = ["the falling diagonal and the rising diagonal", "主对角线、副对角线"];
        assert_eq!(named(&all, Extra, &[0, 1]), diagonals);
        assert_eq!(named(&all, Extra, &[2]), ["window 1", "第 1 个窗口"]);
        assert_eq!(named(&all, Extra, &[5]), ["the disjoint group of r2c1", "含 r2c1 的同位组"]);
        assert_eq!(named(&all, Extra, &[7]), ["the extra region at r1c4", "含 r1c4 的额外区域"]);
        let regions = ["the regions at r1c1 and r1c5", "含 r1c1、r1c5 的各区域"];
        assert_eq!(named(&samples::jigsaw(), Box, &[0, 1]), regions);
        assert_eq!(named(&samples::rules(7, &[]), Box, &[2]), ["row 3", "第 3 行"]);
    }
}
