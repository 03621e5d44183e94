//! The steps of a search, in bounded memory.
//!
//! The search runs on a thread, and blocks once it is some way ahead of what is shown. Its latest
//! steps are kept on reels, each with the frame that it starts from, so going back restores a
//! frame exactly. For a step that is on no reel any more, the search is run again.

use super::tree::Growth;
use super::{Frame, Scene};
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

pub const MOST_STEPS_A_FRAME: usize = 16_384;
pub const STEPS_A_REEL: usize = 4_096;
pub const REELS_KEPT: usize = 64;
/// So far ahead, the timeline shows the whole of a small search from the start.
const STEPS_AHEAD: u64 = 100_000;
/// More would merge into one bar on the timeline.
const MOST_SOLUTIONS_NOTED: usize = 1_024;

pub type Watcher<'a, Step> = &'a mut dyn FnMut(Step) -> ControlFlow<()>;
type Search<Step> = Arc<dyn Fn(Watcher<Step>) + Send + Sync>;

/// A saved frame and the steps that follow it.
struct Reel<S: Scene> {
    start: Frame<S>,
    steps: Vec<S::Step>,
}

pub struct Recording<S: Scene> {
    search: Search<S::Step>,
    first: Frame<S>,
    steps: Receiver<S::Step>,
    reels: VecDeque<Reel<S>>,
    /// The frame after the last step on the reels.
    last: Frame<S>,
    /// The most steps that any run has sent.
    pub furthest: u64,
    has_ended: bool,
    /// The steps at which the first solutions are found.
    pub solutions: Vec<u64>,
}

/// The search is told to break when the receiver is dropped.
fn start<Step: Send + 'static>(search: Search<Step>) -> Receiver<Step> {
    let (sender, receiver) = mpsc::sync_channel(MOST_STEPS_A_FRAME);
    std::thread::spawn(move || {
        search(&mut |step| match sender.send(step) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        });
    });
    receiver
}

impl<S: Scene> Recording<S> {
    pub fn new(first: Frame<S>, search: impl Fn(Watcher<S::Step>) + Send + Sync + 'static) -> Self {
        let search: Search<S::Step> = Arc::new(search);
        Self {
            steps: start(search.clone()),
            search,
            reels: VecDeque::new(),
            last: first.clone(),
            first,
            furthest: 0,
            has_ended: false,
            solutions: Vec::new(),
        }
    }

    /// The number of steps in all, once the search has ended.
    pub fn length(&self) -> Option<u64> {
        self.has_ended.then_some(self.furthest)
    }

    pub fn wants_to_read_ahead_of(&self, steps: u64) -> bool {
        self.last.steps < steps + STEPS_AHEAD && self.length() != Some(self.last.steps)
    }

    /// Takes what the search has sent so far, without waiting for more.
    pub fn read_ahead_of(&mut self, steps: u64) {
        for _ in (self.last.steps..steps + STEPS_AHEAD).take(MOST_STEPS_A_FRAME) {
            match self.steps.try_recv() {
                Ok(step) => self.record(step),
                Err(error) => {
                    self.has_ended |= error == TryRecvError::Disconnected;
                    return;
                }
            }
        }
    }

    fn record(&mut self, step: S::Step) {
        if self.last.steps.is_multiple_of(STEPS_A_REEL as u64) {
            if self.reels.len() == REELS_KEPT {
                self.reels.pop_front();
            }
            self.reels.push_back(Reel { start: self.last.clone(), steps: Vec::new() });
        }
        let is_solution = self.last.apply(&step) == Growth::Solution;
        self.reels.back_mut().expect("step 0 starts a reel").steps.push(step);
        if self.last.steps > self.furthest {
            self.furthest = self.last.steps;
            if is_solution && self.solutions.len() < MOST_SOLUTIONS_NOTED {
                self.solutions.push(self.furthest);
            }
        }
    }

    /// The earliest step that is still on a reel.
    pub fn earliest(&self) -> u64 {
        self.reels.front().map_or(0, |reel| reel.start.steps)
    }

    /// The reel, and the place in it, of the step that follows `steps` others.
    fn locate(&self, steps: u64) -> Option<(&Reel<S>, usize)> {
        let kept = steps.checked_sub(self.earliest())? as usize;
        Some((self.reels.get(kept / STEPS_A_REEL)?, kept % STEPS_A_REEL))
    }

    pub fn step_after(&self, steps: u64) -> Option<&S::Step> {
        self.locate(steps).and_then(|(reel, place)| reel.steps.get(place))
    }

    /// The frame after so many steps, or else the latest before it that is known.
    pub fn frame_nearest(&mut self, steps: u64) -> Frame<S> {
        if steps < self.earliest() {
            self.steps = start(self.search.clone());
            self.reels.clear();
            self.last = self.first.clone();
        }
        let Some((reel, place)) = self.locate(steps.min(self.last.steps)) else {
            return self.last.clone();
        };
        let mut frame = reel.start.clone();
        for step in &reel.steps[..place] {
            frame.apply(step);
        }
        frame
    }
}
