//! Plays a search forwards and backwards, for either puzzle, and keeps its tree.

mod arrangement;
pub mod listing;
mod recording;
#[cfg(test)]
mod tests;
pub mod tree;

use super::command::Move;
pub use arrangement::Placed;
use recording::{MOST_STEPS_A_FRAME, Recording, Watcher};
use tree::{Growth, Tree};

/// Steps a second.
pub const SPEEDS: [u32; 12] = [1, 2, 5, 10, 20, 50, 100, 300, 1_000, 10_000, 100_000, 300_000];
const USUAL_SPEED: usize = 2;

/// The picture that a search's steps build up.
pub trait Scene: Clone {
    type Step: Clone + Send + 'static;
    fn apply(&mut self, step: &Self::Step) -> Growth;
}

/// All that is shown after some number of steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame<S> {
    pub scene: S,
    pub tree: Tree,
    pub steps: u64,
}

impl<S: Scene> Frame<S> {
    fn apply(&mut self, step: &S::Step) -> Growth {
        let growth = self.scene.apply(step);
        self.steps += 1;
        self.tree.grow(growth, self.steps);
        growth
    }
}

/// Where a moving player will stop, unless the search ends first.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Step(u64),
    DeadEnd,
    Solution,
    /// The next solution, at the speed chosen.
    Play,
}

pub struct Player<S: Scene> {
    pub frame: Frame<S>,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    pub recording: Recording<S>,
    goal: Option<Goal>,
    /// The fraction of a step that playing has earned but not yet taken.
    earned: f64,
}

impl<S: Scene> Player<S> {
    /// Starts paused. `search` must take the same steps each time that it is called.
    pub fn new(scene: S, search: impl Fn(Watcher<S::Step>) + Send + Sync + 'static) -> Self {
        let frame = Frame { scene, tree: Tree::default(), steps: 0 };
        let recording = Recording::new(frame.clone(), search);
        Self { frame, speed: USUAL_SPEED, recording, goal: None, earned: 0.0 }
    }

    pub fn is_moving(&self) -> bool {
        self.goal.is_some()
    }

    pub fn has_ended(&self) -> bool {
        self.recording.length() == Some(self.frame.steps)
    }

    /// The step shown, or the one that it is on its way to.
    pub fn place(&self) -> u64 {
        match self.goal {
            Some(Goal::Step(step)) => step,
            _ => self.frame.steps,
        }
    }

    pub fn play_or_pause(&mut self) {
        self.goal = (!self.is_moving() && !self.has_ended()).then_some(Goal::Play);
        self.earned = 1.0;
    }

    pub fn run_to_dead_end(&mut self) {
        self.goal = Some(Goal::DeadEnd);
    }

    /// `Move::Last` runs to the next solution.
    pub fn go(&mut self, to: Move) {
        if to == Move::Last {
            self.goal = Some(Goal::Solution);
            return;
        }
        let step = to.within(self.place(), u64::MAX);
        self.frame = self.recording.frame_nearest(step);
        self.goal = (step > self.frame.steps).then_some(Goal::Step(step));
    }

    /// Moves on by what `seconds` of playing earn, or towards the goal.
    pub fn update(&mut self, seconds: f64) {
        self.recording.read_ahead_of(self.frame.steps);
        let Some(goal) = self.goal else { return };
        let mut allowance = MOST_STEPS_A_FRAME;
        if goal == Goal::Play {
            self.earned += seconds * f64::from(SPEEDS[self.speed]);
            allowance = allowance.min(self.earned as usize);
            self.earned = self.earned.fract();
        }
        for _ in 0..allowance {
            let Some(step) = self.recording.step_after(self.frame.steps) else { break };
            let growth = self.frame.apply(step);
            let has_arrived = match goal {
                Goal::Step(step) => self.frame.steps == step,
                Goal::DeadEnd => growth == Growth::DeadEnd,
                Goal::Solution | Goal::Play => growth == Growth::Solution,
            };
            if has_arrived {
                self.goal = None;
                break;
            }
        }
        if self.has_ended() {
            self.goal = None;
        }
    }
}

#[cfg(test)]
impl<S: Scene> Player<S> {
    /// Makes a move and waits for the search to supply its steps.
    pub fn settle(&mut self, to: Move) {
        self.go(to);
        self.wait();
    }

    pub fn wait(&mut self) {
        while self.is_moving() {
            self.update(0.0);
            std::thread::yield_now();
        }
    }
}
