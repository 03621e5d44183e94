//! Three boxes in a line, and the ways to deal their digits to the three lines that they share.

use super::split::{ANYWHERE, CLASSES, SPLITS, Split, TRIPLES, digits_in};

/// The class of each box's split.
pub type Way = [u16; 3];

pub struct Chute {
    /// At most 15,680.
    pub ways: Vec<Way>,
    /// How many ways each stands for, which differ in the order of the lines that have no given.
    pub weight: u64,
    /// The words in a set of ways.
    pub words: usize,
    /// For each box and class, the set of ways that a split of that class can cross there.
    crossing: Vec<u64>,
}

impl Chute {
    /// `given` has the number at each of the nine places along each of the three lines.
    pub fn new(given: impl Fn(usize, usize) -> u8) -> Self {
        let (mut allowed, mut blank_lines) = ([ANYWHERE; 3], vec![0, 1, 2]);
        for (line, place) in (0..3).flat_map(|line| (0..9).map(move |place| (line, place))) {
            let Some(digit) = given(line, place).checked_sub(1) else { continue };
            let (here, in_any_line) = (1 << digit << (9 * line), (1 | 1 << 9 | 1 << 18) << digit);
            for (index, allowed) in allowed.iter_mut().enumerate() {
                *allowed &= !if index == place / 3 { in_any_line ^ here } else { here };
            }
            blank_lines.retain(|&other| other != line);
        }
        let ways = ways(allowed, &blank_lines);
        let weight = (1..=blank_lines.len() as u64).product();
        Self { words: ways.len().div_ceil(64), ways, weight, crossing: Vec::new() }
    }

    /// Prepares [`crossed_by`](Self::crossed_by), for the classes that each box may be asked about.
    pub fn prepare(&mut self, asked: [Vec<u16>; 3]) {
        let (splits, words) = (&*SPLITS, self.words);
        self.crossing = vec![0; 3 * CLASSES * words];
        for (index, crossing) in self.crossing.chunks_mut(CLASSES * words).enumerate() {
            for (word, ways) in self.ways.chunks(64).enumerate() {
                let mut with_triple = [0; TRIPLES];
                for (bit, way) in ways.iter().enumerate() {
                    for triple in splits.triples_of(way[index]) {
                        with_triple[triple] |= 1 << bit;
                    }
                }
                let (all, clashing) =
                    (u64::MAX >> (64 - ways.len()), splits.clashing(&with_triple));
                for &class in &asked[index] {
                    let [a, b, c] = splits.triples_of(class);
                    let clashes = clashing[a] | clashing[b] | clashing[c];
                    crossing[usize::from(class) * words + word] = all & !clashes;
                }
            }
        }
    }

    /// The ways whose split of this box makes a full box with a split of this class.
    #[inline(always)]
    pub fn crossed_by(&self, index: usize, class: u16) -> &[u64] {
        &self.crossing[(index * CLASSES + usize::from(class)) * self.words..][..self.words]
    }

    /// The classes that some way has in this box.
    pub fn classes_in(&self, index: usize) -> Vec<u16> {
        let mut is_new = [true; CLASSES];
        let classes = self.ways.iter().map(|way| way[index]);
        classes.filter(|&class| std::mem::take(&mut is_new[usize::from(class)])).collect()
    }
}

/// The splits of two boxes that put no digit twice in a line leave just one for the third.
fn ways(allowed: [Split; 3], blank_lines: &[usize]) -> Vec<Way> {
    let splits = &*SPLITS;
    let mut order = [0, 1, 2];
    order.sort_by_key(|&index| allowed[index].count_ones());
    let [mut firsts, seconds] = [order[0], order[1]].map(|index| splits.within(allowed[index]));
    firsts.retain(|&split| blank_lines.is_sorted_by_key(|&line| digits_in(split, line)));
    let (mut ways, mut way) = (Vec::new(), Way::default());
    for first in firsts {
        let needed = ANYWHERE & !first & !allowed[order[2]];
        way[order[0]] = splits.class_of(first);
        for &second in seconds.iter().filter(|&&second| second & (first | needed) == needed) {
            way[order[1]] = splits.class_of(second);
            way[order[2]] = splits.class_of(ANYWHERE ^ first ^ second);
            ways.push(way);
        }
    }
    ways
}
