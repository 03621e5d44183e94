//! What every command shares: common options, Ctrl+C, the progress bar and the exit code.

use super::messages::{Items, english, tell};
use super::values::whole;
use crate::format::output::{Destination, OutputError};
use crate::format::results::ResultFormat;
use crate::job::signals::INTERRUPTED;
use crate::job::{Control, all_cores, memory};
use crate::tasks::{TaskError, shutdown};
use crate::text::{Worded, say};
use indicatif::{ProgressBar, ProgressStyle};
use std::io::IsTerminal;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{LazyLock, OnceLock};
use std::time::{Duration, Instant};

/// Cancelled by Ctrl+C.
static INTERRUPT: LazyLock<Control> = LazyLock::new(Control::default);

#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// Write results to FILE instead of standard output
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Threads to use; the output never depends on it [default: every core]
    #[arg(long, global = true, value_name = "T", value_parser = whole(1, 1024))]
    pub threads: Option<u64>,
}

impl Common {
    pub fn destination(&self) -> Destination {
        match &self.output {
            Some(path) if path.as_os_str() != "-" => Destination::File(path.clone()),
            _ => Destination::StandardOutput,
        }
    }

    /// The format that the output's extension names, if any.
    pub fn named_format(&self) -> Option<ResultFormat> {
        self.output.as_deref().and_then(ResultFormat::named_by)
    }

    pub fn threads(&self) -> usize {
        self.threads.map_or_else(all_cores, |threads| threads as usize)
    }
}

/// How a command that ran to its end went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Clean,
    /// A puzzle had no solution or could not be read, or a check found faults.
    Faults,
}

/// Why a command was not done.
pub enum Failure {
    Usage(String),
    Task(TaskError),
}

impl<E: Into<TaskError>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Task(error.into())
    }
}

/// Runs a command, and turns every way that it can end into a message and an exit code.
pub fn run_command(command: impl FnOnce() -> Result<Ending, Failure>) -> ExitCode {
    static FIRST_PANIC: OnceLock<String> = OnceLock::new();
    shutdown::on_signal(INTERRUPT.clone(), || {
        // Anything but a terminal may be the very pipe that is full.
        if std::io::stderr().is_terminal() {
            tell(format!("\n{}", say!(english(), "cli-interrupted")));
        }
    });
    panic::set_hook(Box::new(|panic| {
        FIRST_PANIC.get_or_init(|| panic.to_string().replace('\n', " "));
    }));
    let code = exit_code(catching_panics(command, &FIRST_PANIC));
    shutdown::end_if_signalled();
    code
}

fn catching_panics(
    command: impl FnOnce() -> Result<Ending, Failure>,
    message: &OnceLock<String>,
) -> Result<Ending, Failure> {
    panic::catch_unwind(AssertUnwindSafe(command)).unwrap_or_else(|_| {
        Err(TaskError::Panicked(message.get().cloned().unwrap_or_default()).into())
    })
}

fn exit_code(result: Result<Ending, Failure>) -> ExitCode {
    let cause = match result {
        Ok(Ending::Clean) | Err(Failure::Task(TaskError::Output(OutputError::ClosedPipe))) => {
            return ExitCode::SUCCESS;
        }
        Ok(Ending::Faults) => return ExitCode::from(1),
        Err(Failure::Task(TaskError::Cancelled(_))) => {
            tell(say!(english(), "cli-interrupted"));
            return ExitCode::from(INTERRUPTED);
        }
        Err(Failure::Task(error)) => error.words(english()),
        Err(Failure::Usage(message)) => message,
    };
    tell(say!(english(), "cli-error", cause = cause));
    ExitCode::from(2)
}

/// Runs a command's task, which Ctrl+C cancels.
pub fn run_task<T>(
    items: Items,
    task: impl FnOnce(&Control) -> Result<T, TaskError>,
) -> Result<T, TaskError> {
    memory::require_buffers()?;
    let control = INTERRUPT.quiet();
    let result = std::thread::scope(|scope| {
        let (_running, finished) = mpsc::channel::<()>();
        if std::io::stderr().is_terminal() {
            let control = &control;
            // With no thread to spare, the task can do without its bar.
            let show = move || show_progress(control, items, &finished);
            let _ = std::thread::Builder::new().spawn_scoped(scope, show);
        }
        task(&control)
    });
    // Ctrl+C also ends the other programs of a pipeline, so the task may have seen only that.
    INTERRUPT.check()?;
    result
}

fn show_progress(control: &Control, items: Items, finished: &Receiver<()>) {
    const STEPS: u64 = 1000;
    let started = Instant::now();
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {msg}");
    let bar = ProgressBar::new(STEPS).with_style(style.expect("the template is valid"));
    while finished.recv_timeout(Duration::from_millis(200)) == Err(RecvTimeoutError::Timeout) {
        let progress = control.progress();
        let mut done = items.counted(progress.items);
        if progress.tries > progress.items {
            done = say!(english(), "cli-in-tries", done = done, tries = progress.tries);
        }
        if let Some(left) = progress.time_left(started.elapsed()) {
            done = say!(english(), "cli-time-left", done = done, time = english().duration(left));
        }
        bar.set_position((progress.fraction().unwrap_or(0.0) * STEPS as f64) as u64);
        bar.set_message(done);
    }
    bar.finish_and_clear();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::output::Output;

    #[test]
    fn a_panic_is_a_failure_that_leaves_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.txt");
        std::fs::write(&path, "old").unwrap();
        let crash = || {
            let mut output = Output::create(&Destination::File(path.clone()), None, &[])?;
            output.write(b"new")?;
            panic!("the test's own panic")
        };
        let result = catching_panics(crash, &OnceLock::new());
        assert!(matches!(result, Err(Failure::Task(TaskError::Panicked(_)))));
        assert_eq!(exit_code(result), ExitCode::from(2));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    }
}
