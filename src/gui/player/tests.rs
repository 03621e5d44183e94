use super::recording::{REELS_KEPT, STEPS_A_REEL};
use super::tree::{Choice, Counts, MOST_RECENT, MOST_SIBLINGS};
use super::*;
use crate::random::{Random, mix};

/// Depends on every step and on their order. Its tree is a root with ever more children.
#[derive(Clone, Debug, PartialEq)]
struct Digest(u64);

impl Scene for Digest {
    type Step = u64;
    fn apply(&mut self, &step: &u64) -> Growth {
        self.0 = mix(self.0 ^ step);
        match step {
            _ if step.is_multiple_of(100_000) => Growth::Solution,
            _ if step % 10 == 1 => Growth::Instead(Choice::Round(step)),
            _ if step % 10 == 7 => Growth::DeadEnd,
            _ => Growth::None,
        }
    }
}

fn player(length: u64) -> Player<Digest> {
    Player::new(Digest(0), move |watch| {
        let _ = (1..=length).try_for_each(watch);
    })
}

#[test]
fn stepping_back_restores_the_frame_across_reels() {
    let mut player = player(u64::MAX);
    for step in [0, 1, 4_095, 4_096, 4_097, 9_000] {
        player.settle(Move::To(step));
        let earlier = player.frame.clone();
        player.settle(Move::By(5_000));
        assert_ne!(player.frame, earlier);
        player.settle(Move::By(-5_000));
        assert_eq!(player.frame, earlier);
    }
}

#[test]
fn a_step_that_is_no_longer_kept_is_found_again() {
    let mut player = player(u64::MAX);
    player.settle(Move::To(777));
    let early = player.frame.clone();
    player.settle(Move::To(300_000));
    let Recording { furthest, .. } = player.recording;
    assert!(furthest - player.recording.earliest() <= (REELS_KEPT * STEPS_A_REEL) as u64);
    assert!(player.recording.earliest() > 777);
    assert!(player.frame.tree.left().count() <= MOST_RECENT + MOST_SIBLINGS);
    assert_eq!(player.frame.tree.counts().dead_ends, 30_000);

    player.settle(Move::To(777));
    assert_eq!(player.frame, early);
    player.settle(Move::Last);
    assert_eq!(player.recording.solutions[..3], [100_000, 200_000, 300_000]);
    assert!(player.recording.solutions.is_sorted_by(|a, b| a < b));
}

#[test]
fn it_stops_at_a_dead_end_at_a_solution_and_at_the_end() {
    let mut player = player(100_010);
    player.settle(Move::Last);
    assert_eq!((player.frame.steps, player.has_ended()), (100_000, false));
    for stop in [100_007, 100_010] {
        player.run_to_dead_end();
        player.wait();
        assert_eq!(player.frame.steps, stop);
    }
    assert!(player.has_ended());
    player.settle(Move::To(u64::MAX));
    player.settle(Move::PREVIOUS);
    assert_eq!(player.frame.steps, 100_009);
}

/// The trees of a random walk that goes no deeper than `height`.
fn random_trees(seed: u64, height: usize, mut visit: impl FnMut(&Tree, Counts)) {
    let (mut random, mut tree, mut counts) =
        (Random::new(seed), Tree::default(), Counts::default());
    for step in 1..=4_000 {
        let (growth, count) = match random.below(8) {
            0..3 if tree.depth() < height => {
                (Growth::Branch(Choice::Round(step)), &mut counts.choices)
            }
            3 => (Growth::DeadEnd, &mut counts.dead_ends),
            4 => (Growth::Solution, &mut counts.solutions),
            5 => (Growth::Deduction, &mut counts.deductions),
            _ => (Growth::Back, &mut 0),
        };
        *count += 1;
        tree.grow(growth, step);
        if step % 97 == 0 {
            visit(&tree, counts);
        }
    }
}

#[test]
fn folding_loses_no_count_and_fits_any_width() {
    for (seed, height, columns) in [(1, 1, 5), (2, 3, 2), (3, 8, 12), (4, 60, 7), (5, 5, 400)] {
        random_trees(seed, height, |tree, expected| {
            assert_eq!(tree.counts(), expected);
            assert!(tree.left().count() <= MOST_RECENT + MOST_SIBLINGS * height);
            let all = tree.arrange(columns);
            let mut drawn = Counts::default();
            for (index, &Placed { node, column, parent }) in all.iter().enumerate() {
                drawn += if node.is_folded { node.counts() } else { node.own };
                assert!(column <= (columns - 1) as f32);
                assert!(index == 0 || all[parent].node.depth + 1 == node.depth);
                assert!(!all[parent].node.is_folded);
                let mut same_row = all[..index].iter().filter(|it| it.node.depth == node.depth);
                assert!(same_row.all(|it| (it.column - column).abs() >= 1.0 - 1e-3));
            }
            assert_eq!(drawn, expected);
        });
    }
}

#[test]
fn a_listing_lights_its_tagged_lines_and_keeps_sums_for_killers() {
    let source = "solve:\n  use sums @sums\n  guess @guess @undo";
    let shown = |lit: &[&str], has_sums| {
        let lines = listing::lines(source, lit, has_sums).into_iter();
        lines
            .map(|line| format!("{} {} {}", line.indent, line.text, line.is_lit))
            .collect::<Vec<_>>()
    };
    assert_eq!(shown(&["undo"], false), ["0 solve: false", "2 guess true"]);
    assert_eq!(shown(&[], true), ["0 solve: false", "2 use sums false", "2 guess false"]);
}
