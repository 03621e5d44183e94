//! Ending either program on a signal, with checkpoints saved and no unfinished file left behind.

use crate::format::output::discard_drafts;
use crate::job::{Control, signals, signals::Signal};
use std::sync::OnceLock;
use std::time::Duration;

/// How long tasks have to stop by themselves. One that waits for its input or on a full pipe never
/// sees the cancel.
const GRACE: Duration = Duration::from_millis(400);

static RECEIVED: OnceLock<Signal> = OnceLock::new();

/// At Ctrl+C, SIGTERM or SIGHUP, cancels `tasks` and every control made from it, waits a moment,
/// calls `last_act` and ends the program. A limit on file size becomes an error of the write.
/// Call it once, before any task starts.
pub fn on_signal(tasks: Control, last_act: impl Fn() + Send + 'static) {
    // Without a listener a signal still ends the program, only less tidily.
    let _ = signals::listen(move |signal| {
        RECEIVED.get_or_init(|| signal);
        tasks.cancel();
        drop(discard_drafts());
        std::thread::sleep(GRACE);
        last_act();
        end_if_signalled();
    });
}

/// Ends the program now if a signal has asked for that, for a caller whose tasks have all stopped.
pub fn end_if_signalled() {
    if let Some(signal) = RECEIVED.get() {
        let _no_more_drafts = discard_drafts();
        signal.end_program();
    }
}
