//! Plays a search forwards and backwards, for either puzzle.
//!
//! The search itself runs on a thread and blocks once it is a little ahead. Going back replays
//! from the nearest saved frame, so the earlier picture is restored exactly.

use super::command::Move;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, TryRecvError};

/// Steps a second.
pub const SPEEDS: [u32; 12] = [1, 2, 5, 10, 20, 50, 100, 300, 1_000, 10_000, 100_000, 300_000];
const USUAL_SPEED: usize = 2;
const MOST_STEPS_A_FRAME: usize = 16_384;
const STEPS_A_REEL: usize = 4_096;
/// With the reel's length, this bounds both memory and how far back one can step.
const REELS_KEPT: usize = 64;

/// The picture that a search's steps build up.
pub trait Scene: Clone {
    type Step: Copy + Send + 'static;
    fn apply(&mut self, step: Self::Step) -> Landmark;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landmark {
    None,
    DeadEnd,
    Solution,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame<S> {
    pub scene: S,
    pub steps: u64,
    pub dead_ends: u64,
    pub solutions: u64,
}

impl<S: Scene> Frame<S> {
    fn apply(&mut self, step: S::Step) -> Landmark {
        let landmark = self.scene.apply(step);
        self.steps += 1;
        self.dead_ends += u64::from(landmark == Landmark::DeadEnd);
        self.solutions += u64::from(landmark == Landmark::Solution);
        landmark
    }
}

/// A saved frame and the steps that follow it.
struct Reel<S: Scene> {
    start: Frame<S>,
    steps: Vec<S::Step>,
}

pub struct Player<S: Scene> {
    pub frame: Frame<S>,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    playing: bool,
    /// The step to reach, which may lie ahead of what the search has sent.
    target: u64,
    /// The fraction of a step that playing has earned but not yet taken.
    earned: f64,
    reels: VecDeque<Reel<S>>,
    search: Receiver<S::Step>,
    /// The number of steps in all, once the search has ended.
    length: Option<u64>,
}

type Watcher<'a, Step> = &'a mut dyn FnMut(Step) -> ControlFlow<()>;

impl<S: Scene> Player<S> {
    /// Starts paused. The search is told to break when the player is dropped.
    pub fn new(scene: S, search: impl FnOnce(Watcher<S::Step>) + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(MOST_STEPS_A_FRAME);
        std::thread::spawn(move || {
            search(&mut |step| match sender.send(step) {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            });
        });
        let frame = Frame { scene, steps: 0, dead_ends: 0, solutions: 0 };
        Self {
            reels: VecDeque::from([Reel { start: frame.clone(), steps: Vec::new() }]),
            frame,
            speed: USUAL_SPEED,
            playing: false,
            target: 0,
            earned: 0.0,
            search: receiver,
            length: None,
        }
    }

    pub fn is_moving(&self) -> bool {
        self.playing || self.target > self.frame.steps
    }

    pub fn has_ended(&self) -> bool {
        self.length == Some(self.frame.steps)
    }

    /// The earliest step that is still remembered.
    pub fn earliest(&self) -> u64 {
        self.reels[0].start.steps
    }

    pub fn play_or_pause(&mut self) {
        self.playing = !self.is_moving() && !self.has_ended();
        self.target = self.frame.steps;
        self.earned = 1.0;
    }

    /// `Move::Last` runs to the next solution.
    pub fn go(&mut self, to: Move) {
        let from = if self.target == u64::MAX { self.frame.steps } else { self.target };
        self.playing = false;
        self.target = match to {
            Move::Last => u64::MAX,
            _ => to.within(from, u64::MAX).max(self.earliest()),
        };
        if self.target < self.frame.steps {
            self.rewind();
        }
    }

    /// Moves on by what `seconds` of playing earn, or towards a step that was asked for.
    pub fn update(&mut self, seconds: f64) {
        if self.playing {
            self.earned += seconds * f64::from(SPEEDS[self.speed]);
            self.target = self.frame.steps + self.earned as u64;
            self.earned = self.earned.fract();
        }
        let stops_at_solutions = self.playing || self.target == u64::MAX;
        for _ in (self.frame.steps..self.target).take(MOST_STEPS_A_FRAME) {
            let Some(step) = self.next_step() else { break };
            if self.frame.apply(step) == Landmark::Solution && stops_at_solutions {
                self.pause();
                break;
            }
        }
        if self.has_ended() {
            self.pause();
        }
    }

    fn pause(&mut self) {
        (self.playing, self.target) = (false, self.frame.steps);
    }

    /// The reel, and the place in it, of the step that follows `steps` others.
    fn locate(&self, steps: u64) -> (usize, usize) {
        let remembered = (steps - self.earliest()) as usize;
        (remembered / STEPS_A_REEL, remembered % STEPS_A_REEL)
    }

    fn rewind(&mut self) {
        let (reel, place) = self.locate(self.target);
        let Reel { start, steps } = &self.reels[reel];
        self.frame = start.clone();
        for &step in &steps[..place] {
            self.frame.apply(step);
        }
    }

    fn next_step(&mut self) -> Option<S::Step> {
        let (reel, place) = self.locate(self.frame.steps);
        if let Some(&step) = self.reels.get(reel).and_then(|reel| reel.steps.get(place)) {
            return Some(step);
        }
        let received = self.search.try_recv();
        if matches!(received, Err(TryRecvError::Disconnected)) {
            self.length = Some(self.frame.steps);
        }
        let step = received.ok()?;
        if reel == self.reels.len() {
            self.reels.push_back(Reel { start: self.frame.clone(), steps: Vec::new() });
        }
        self.reels[reel].steps.push(step);
        if self.reels.len() > REELS_KEPT {
            self.reels.pop_front();
        }
        Some(step)
    }
}

#[cfg(test)]
impl<S: Scene> Player<S> {
    /// Makes a move and waits for the search to supply its steps.
    pub fn settle(&mut self, to: Move) {
        self.go(to);
        while self.is_moving() {
            self.update(0.0);
            std::thread::yield_now();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Depends on every step and on their order. Each 100,000th step is a solution.
    #[derive(Clone, Debug, PartialEq)]
    struct Digest(u64);

    impl Scene for Digest {
        type Step = u64;
        fn apply(&mut self, step: u64) -> Landmark {
            self.0 = crate::random::mix(self.0 ^ step);
            if step.is_multiple_of(100_000) { Landmark::Solution } else { Landmark::None }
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
    fn memory_is_bounded() {
        let mut player = player(u64::MAX);
        player.settle(Move::To(300_000));
        assert_eq!(player.reels.len(), REELS_KEPT);
        player.settle(Move::First);
        assert!(player.frame.steps > 0 && player.frame.steps == player.earliest());
    }

    #[test]
    fn it_stops_at_a_solution_and_at_the_end() {
        let mut player = player(100_010);
        player.settle(Move::Last);
        assert_eq!((player.frame.steps, player.has_ended()), (100_000, false));
        player.settle(Move::Last);
        assert_eq!((player.frame.steps, player.has_ended()), (100_010, true));
    }
}
