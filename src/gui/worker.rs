//! Runs a task on a thread, so that no frame waits for it.

use crate::job::{Control, Progress};
use crate::tasks::TaskError;
use crate::text::{Language, Worded, say};
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

/// Asks the window for another frame.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// What a job is doing, for the status strip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Searching,
    Counting,
    Measuring,
    Saving,
    Making,
    Filling,
    Solving,
    Rating,
    Explaining,
    Comparing,
    Checking,
}

/// Starts jobs, and knows whether any thread is still at work.
pub struct Workers {
    wake: Wake,
    /// The parent of every job's control.
    all: Control,
    /// Every thread holds a clone.
    alive: Arc<()>,
}

impl Workers {
    pub fn new(wake: Wake) -> Self {
        Self { wake, all: Control::default(), alive: Arc::default() }
    }

    pub fn start<T: Send + 'static>(
        &self,
        task: impl FnOnce(&Control) -> Result<T, TaskError> + Send + 'static,
    ) -> Job<T> {
        let (sender, receiver) = mpsc::channel();
        let (started, elapsed) = (Instant::now(), Duration::ZERO);
        let job = Job { control: self.all.quiet(), started, elapsed, receiver };
        let (control, wake, alive) = (job.control.clone(), self.wake.clone(), self.alive.clone());
        std::thread::spawn(move || {
            let started = Instant::now();
            let result = catch_unwind(AssertUnwindSafe(|| task(&control)))
                .unwrap_or_else(|panic| Err(TaskError::Panicked(panic_message(&*panic))));
            if sender.send(Finished { result, time: started.elapsed() }).is_ok() {
                wake();
            }
            drop(alive);
        });
        job
    }

    /// Cancelling this cancels every job.
    pub fn control(&self) -> Control {
        self.all.clone()
    }

    pub fn are_idle(&self) -> bool {
        Arc::strong_count(&self.alive) == 1
    }

    /// Cancels every job, and gives each a moment to remove its temporary file or save its
    /// checkpoint.
    pub fn wind_down(&self) {
        self.all.cancel();
        let deadline = Instant::now() + Duration::from_secs(3);
        while !self.are_idle() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

pub fn panic_message(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("panic").to_owned()
}

/// A task on its thread. Dropping it cancels the task, so a stale result is never shown.
pub struct Job<T> {
    control: Control,
    started: Instant,
    /// As of the last look for its result. By the live clock, a job could become noticeable
    /// halfway through a frame, whose parts would then disagree.
    elapsed: Duration,
    receiver: mpsc::Receiver<Finished<T>>,
}

pub struct Finished<T> {
    pub result: Result<T, TaskError>,
    pub time: Duration,
}

/// A look at an unfinished job of any type, and the means to cancel it.
#[derive(Clone)]
pub struct Running {
    pub activity: Activity,
    pub progress: Progress,
    pub elapsed: Duration,
    pub control: Control,
}

impl Running {
    /// Quick jobs end before they are shown, so that nothing flickers.
    pub fn is_noticeable(&self) -> bool {
        self.elapsed >= Duration::from_millis(200)
    }

    pub fn is_worth_asking_about(&self) -> bool {
        self.elapsed >= Duration::from_secs(5)
    }
}

/// The place for one job at a time.
pub trait Slot<T> {
    /// The job's result, once: the slot is empty afterwards.
    fn finished(&mut self) -> Option<Finished<T>>;
    fn running(&self, activity: Activity) -> Option<Running>;
}

impl<T> Slot<T> for Option<Job<T>> {
    fn finished(&mut self) -> Option<Finished<T>> {
        let job = self.as_mut()?;
        job.elapsed = job.started.elapsed();
        let finished = job.receiver.try_recv().ok()?;
        *self = None;
        Some(finished)
    }

    fn running(&self, activity: Activity) -> Option<Running> {
        self.as_ref().map(|job| Running {
            activity,
            progress: job.control.progress(),
            elapsed: job.elapsed,
            control: job.control.clone(),
        })
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

impl Worded for Activity {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Searching => say!(language, "activity-searching"),
            Self::Counting => say!(language, "activity-counting"),
            Self::Measuring => say!(language, "activity-measuring"),
            Self::Saving => say!(language, "activity-saving"),
            Self::Making => say!(language, "activity-making"),
            Self::Filling => say!(language, "activity-filling"),
            Self::Solving => say!(language, "activity-solving"),
            Self::Rating => say!(language, "activity-rating"),
            Self::Explaining => say!(language, "activity-explaining"),
            Self::Comparing => say!(language, "activity-comparing"),
            Self::Checking => say!(language, "activity-checking"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_a_failure() {
        let job = Workers::new(Arc::new(|| ())).start::<()>(|_| panic!("on purpose"));
        let result = job.receiver.recv().unwrap().result;
        assert!(matches!(result, Err(TaskError::Panicked(message)) if message == "on purpose"));
    }

    #[test]
    fn a_job_ages_only_between_frames() {
        let (_keep_waiting, waiting) = mpsc::channel::<()>();
        let mut job = Some(Workers::new(Arc::new(|| ())).start(move |_| Ok(waiting.recv())));
        let age = |job: &Option<Job<_>>| job.running(Activity::Saving).unwrap().elapsed;
        let before = age(&job);
        std::thread::sleep(Duration::from_millis(2));
        assert_eq!(age(&job), before);
        assert!(job.finished().is_none() && age(&job) > before);
    }

    #[test]
    fn dropping_a_job_cancels_it() {
        let job = Some(Workers::new(Arc::new(|| ())).start(|_| Ok(())));
        let control = job.running(Activity::Saving).unwrap().control;
        assert!(!control.is_cancelled());
        drop(job);
        assert!(control.is_cancelled());
    }
}
