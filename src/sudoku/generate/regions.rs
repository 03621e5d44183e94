//! Jigsaw regions. They start regular, and neighbours trade cells as long as both stay connected
//! and get no thinner than is pleasant.

use crate::random::Random;

/// How many trades a round offers, for each cell of the board.
const OFFERS_A_CELL: usize = 20;

/// The steps to the eight cells round a cell, clockwise from the one above.
const RING: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// Those of the eight that share an edge with the cell, as bits.
const EDGES: u8 = 0b0101_0101;
const FRAME: u8 = u8::MAX;

/// A board divided into regions. Cells are indices here.
pub struct Regions {
    side: usize,
    /// The region of each cell, inside a frame, so that every cell has eight neighbours.
    framed: Vec<u8>,
    /// Where each cell is in `framed`.
    places: Vec<usize>,
    ring: [isize; 8],
    /// The cells of each region.
    members: Vec<Vec<usize>>,
    /// For each region, how many pairs of its cells share an edge. A snake has the fewest.
    seams: Vec<u32>,
    fewest_seams: u32,
}

impl Regions {
    /// As near to square boxes as the side allows: bands of rows, each cut up column by column.
    pub fn regular(side: usize) -> Self {
        let (bands, mut labels) = (side / side.isqrt(), Vec::new());
        for band in 0..bands {
            let top = side * band / bands;
            let height = side * (band + 1) / bands - top;
            let region = |at: usize| top + (at % side * height + at / side) / side;
            labels.extend((0..height * side).map(|at| region(at) as u8));
        }
        Self::of(&labels)
    }

    pub fn of(labels: &[u8]) -> Self {
        let side = labels.len().isqrt();
        let width = side + 2;
        // The most compact shape has this many more seams than a snake (Harary and Harborth, 1976).
        let most_extra = side - (4 * side - 1).isqrt();
        let mut regions = Self {
            side,
            framed: vec![FRAME; width * width],
            places: (0..side * side).map(|at| (at / side + 1) * width + at % side + 1).collect(),
            ring: RING.map(|(down, across)| down * width as isize + across),
            members: vec![Vec::new(); side],
            seams: vec![0; side],
            fewest_seams: (side - 1 + most_extra * 2 / 3) as u32,
        };
        for (cell, &region) in labels.iter().enumerate() {
            regions.set(cell, region);
            regions.members[usize::from(region)].push(cell);
        }
        regions
    }

    /// The region of each cell. They are numbered as a reader meets them.
    pub fn labels(&self) -> Vec<u8> {
        let mut met = Vec::new();
        let mut label = |region| {
            if !met.contains(&region) {
                met.push(region);
            }
            met.iter().take_while(|&&earlier| earlier != region).count() as u8
        };
        self.places.iter().map(|&place| label(self.framed[place])).collect()
    }

    /// One round of trades. `agrees` has the last word on each pair of cells.
    pub fn reshape(&mut self, random: &mut Random, mut agrees: impl FnMut(usize, usize) -> bool) {
        for _ in 0..OFFERS_A_CELL * self.places.len() {
            let offered = random.below(self.places.len());
            let (giver, taker) = (self.region(offered), self.beside(offered, 2 * random.below(4)));
            if taker != giver && taker != FRAME && self.can_move(offered, taker) {
                self.trade(offered, taker, random.below(self.side), &mut agrees);
            }
        }
    }

    /// Whether no region is a line, which would add no rule, and little is left of the boxes.
    pub fn look_irregular(&self) -> bool {
        let side = self.side;
        let (mut rectangles, mut crossed) = (0, [0, 0]);
        for lines in self.spans() {
            let [height, width] = lines.map(|lines| lines.count_ones() as usize);
            if height.min(width) == 1 {
                return false;
            }
            rectangles += usize::from(height * width == side);
            crossed = [0, 1].map(|way| crossed[way] | lines[way] & lines[way] >> 1);
        }
        // A gap between lines that no region crosses is a wall from edge to edge.
        let walls = 2 * (side - 1) - crossed.map(u32::count_ones).iter().sum::<u32>() as usize;
        rectangles <= 1 + side / 10 && walls <= usize::from(side < 7)
    }

    /// Whether most regions are still lines or boxes.
    pub fn look_plain(&self) -> bool {
        let areas = self.spans().map(|[rows, columns]| rows.count_ones() * columns.count_ones());
        2 * areas.filter(|&area| area as usize == self.side).count() > self.side
    }

    /// The rows and the columns that each region reaches, as bits.
    fn spans(&self) -> impl Iterator<Item = [u32; 2]> {
        let side = self.side;
        let add = move |[rows, columns]: [u32; 2], cell: &usize| {
            [rows | 1 << (cell / side), columns | 1 << (cell % side)]
        };
        self.members.iter().map(move |cells| cells.iter().fold([0, 0], add))
    }

    /// Gives the offered cell to `taker`, if one of its own cells, from number `first` on, can go
    /// the other way.
    fn trade(
        &mut self,
        offered: usize,
        taker: u8,
        first: usize,
        agrees: &mut impl FnMut(usize, usize) -> bool,
    ) {
        let giver = self.region(offered);
        let thinness = |now: &Self| now.thinness(giver) + now.thinness(taker);
        let before = thinness(self);
        self.set(offered, taker);
        for member in (first..self.side).chain(0..first) {
            let returned = self.members[usize::from(taker)][member];
            if !self.can_move(returned, giver) {
                continue;
            }
            self.set(returned, giver);
            if thinness(self) <= before && agrees(offered, returned) {
                self.members[usize::from(taker)][member] = offered;
                self.members[usize::from(giver)].retain(|&cell| cell != offered);
                return self.members[usize::from(giver)].push(returned);
            }
            self.set(returned, taker);
        }
        self.set(offered, giver);
    }

    fn region(&self, cell: usize) -> u8 {
        self.framed[self.places[cell]]
    }

    fn beside(&self, cell: usize, step: usize) -> u8 {
        self.framed[self.places[cell].wrapping_add_signed(self.ring[step])]
    }

    /// Which of the eight cells round this one are in the region, as bits.
    fn ring_in(&self, cell: usize, region: u8) -> u8 {
        (0..8).map(|step| u8::from(self.beside(cell, step) == region) << step).sum()
    }

    /// Whether the cell's region stays in one piece without it, and `to` gains it without a hole.
    fn can_move(&self, cell: usize, to: u8) -> bool {
        arcs(self.ring_in(cell, to)) == 1 && arcs(self.ring_in(cell, self.region(cell))) == 1
    }

    fn set(&mut self, cell: usize, to: u8) {
        let from = std::mem::replace(&mut self.framed[self.places[cell]], to);
        if from != FRAME {
            self.seams[usize::from(from)] -= (self.ring_in(cell, from) & EDGES).count_ones();
        }
        self.seams[usize::from(to)] += (self.ring_in(cell, to) & EDGES).count_ones();
    }

    /// How many seams the region lacks.
    fn thinness(&self, region: u8) -> u32 {
        self.fewest_seams.saturating_sub(self.seams[usize::from(region)])
    }
}

/// How many separate runs of a ring's cells touch its centre along an edge.
fn arcs(ring: u8) -> u32 {
    let joined_to_next = ring & ring.rotate_right(1) & ring.rotate_right(2);
    (ring & EDGES & !joined_to_next).count_ones()
}
