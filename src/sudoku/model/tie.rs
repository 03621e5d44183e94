//! Which rule makes two cells differ, so that a fault can name it.

use super::{Cell, Rules, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
    DisjointGroup,
    ExtraHouse,
    Cage,
    KnightsMove,
    KingsMove,
}

impl Rules {
    /// The plainest rule that ties two peers. This is slow.
    pub fn tie(&self, cells: [Cell; 2]) -> Tie {
        let [one, other] = cells.map(Cell::index);
        let side = self.side();
        let (down, across) =
            ((one / side).abs_diff(other / side), (one % side).abs_diff(other % side));
        let holds_both = |group: &[Cell]| cells.iter().all(|cell| group.contains(cell));
        if down == 0 {
            Tie::Row
        } else if across == 0 {
            Tie::Column
        } else if self.region_of(cells[0]) == self.region_of(cells[1]) {
            if self.regions.is_some() { Tie::Region } else { Tie::Box }
        } else if let Some((variant, _)) = self.extras().iter().find(|it| holds_both(&it.1)) {
            match variant {
                Some(Variant::X) => Tie::Diagonal,
                Some(Variant::Windoku) => Tie::Window,
                Some(Variant::Disjoint) => Tie::DisjointGroup,
                _ => Tie::ExtraHouse,
            }
        } else if self.cages.iter().any(|cage| holds_both(&cage.cells)) {
            Tie::Cage
        } else if down == across {
            Tie::KingsMove
        } else {
            Tie::KnightsMove
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::model::samples;

    #[test]
    fn each_pair_of_peers_is_tied_by_its_own_rule() {
        let rules = Rules {
            cages: vec![samples::cage(&[1, 68], None)],
            extra_houses: vec![[2, 3, 4, 5, 6, 7, 8, 9, 76].map(Cell::new).into()],
            ..samples::rules(9, &Variant::ALL)
        };
        for (cells, tie) in [
            ([0, 8], Tie::Row),
            ([0, 72], Tie::Column),
            ([0, 10], Tie::Box),
            ([0, 80], Tie::Diagonal),
            ([12, 28], Tie::Window),
            ([1, 31], Tie::DisjointGroup),
            ([2, 76], Tie::ExtraHouse),
            ([1, 68], Tie::Cage),
            ([2, 13], Tie::KnightsMove),
            ([2, 12], Tie::KingsMove),
        ] {
            assert_eq!(rules.tie(cells.map(Cell::new)), tie);
        }
        assert_eq!(samples::jigsaw().tie([3, 6].map(Cell::new)), Tie::Region);
    }
}
