//! The system's requests to end the program.

/// The exit code of a program that was asked to end.
pub const INTERRUPTED: u8 = 130;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// Ctrl+C.
    Interrupt,
    #[cfg(unix)]
    Terminate,
    #[cfg(unix)]
    Hangup,
}

impl Signal {
    /// Ends the program in the way that whoever started it expects.
    pub fn end_program(self) -> ! {
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT};
            use signal_hook::low_level::emulate_default_handler as die_of;
            let _ = match self {
                // A shell stops a loop only if its child dies of the signal. It still shows 130.
                Self::Interrupt if is_run_from_a_terminal() => die_of(SIGINT),
                Self::Hangup => die_of(SIGHUP),
                Self::Interrupt | Self::Terminate => Ok(()),
            };
        }
        std::process::exit(INTERRUPTED.into())
    }
}

/// Calls `respond` on a thread of its own at each signal, in place of dying on the spot.
///
/// From now on a write past the limit on file size (`ulimit -f`) also fails like any other, where
/// it would have killed the program.
#[cfg(unix)]
pub fn listen(respond: impl Fn(Signal) + Send + 'static) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    let mut heeded = vec![SIGINT, SIGTERM, SIGXFSZ];
    if hangup_would_kill() {
        heeded.push(SIGHUP);
    }
    // The thread itself takes the signals over, so that none is swallowed if it cannot start.
    let (listening, started) = std::sync::mpsc::channel();
    std::thread::Builder::new().spawn(move || -> std::io::Result<()> {
        let mut signals = signal_hook::iterator::Signals::new(heeded)?;
        let _ = listening.send(());
        for number in signals.forever() {
            match number {
                SIGINT => respond(Signal::Interrupt),
                SIGTERM => respond(Signal::Terminate),
                SIGHUP => respond(Signal::Hangup),
                _ => {}
            }
        }
        Ok(())
    })?;
    started.recv().map_err(std::io::Error::other)
}

#[cfg(not(unix))]
pub fn listen(respond: impl Fn(Signal) + Send + 'static) -> std::io::Result<()> {
    ctrlc::set_handler(move || respond(Signal::Interrupt)).map_err(std::io::Error::other)
}

/// `nohup` protects a long count by having hangups ignored, and listening for them would undo
/// that. Only Linux tells safe code what is ignored, so elsewhere they are left alone.
#[cfg(unix)]
fn hangup_would_kill() -> bool {
    const HANGUP_BIT: u128 = 1 << (signal_hook::consts::SIGHUP - 1);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|bits| u128::from_str_radix(bits.trim(), 16).ok());
    ignored.is_some_and(|bits| bits & HANGUP_BIT == 0)
}

#[cfg(unix)]
fn is_run_from_a_terminal() -> bool {
    use std::io::{IsTerminal, stderr, stdin, stdout};
    stdin().is_terminal() || stdout().is_terminal() || stderr().is_terminal()
}
