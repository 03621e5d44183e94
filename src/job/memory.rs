//! Asks whether memory is there before a task takes it.
//!
//! Asking afterwards is too late: a failed allocation aborts the program, and a container kills it.

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

pub const MB: u64 = 1_000_000;

/// Left over for the many small allocations that nobody asks about.
const MARGIN: u64 = 2 * MB;

/// The address space that a thread takes without using it: its stack, and a heap of its own.
const THREAD_RESERVE: u64 = 100 * MB;

/// A task needs this many more bytes than it has, and cannot get them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory {
    pub needed: u64,
}

/// The memory that was free when it was measured.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    free: u64,
}

impl Memory {
    /// What the system has free, or less where a container or a Slurm job sets a limit.
    pub fn measure() -> Self {
        // A system that does not say is not held to have none.
        Self { free: free_bytes().unwrap_or(u64::MAX) }
    }

    pub fn require(self, needed: u64) -> Result<(), OutOfMemory> {
        if needed <= self.free && can_allocate(needed) {
            Ok(())
        } else {
            Err(OutOfMemory { needed })
        }
    }

    /// As many of `threads` as there is room for, if they need `shared` bytes together and `each`
    /// on their own.
    pub fn threads_that_fit(
        self,
        threads: usize,
        shared: u64,
        each: u64,
    ) -> Result<usize, OutOfMemory> {
        self.require(shared + each)?;
        let reserve = if address_space_limit().is_some() { THREAD_RESERVE } else { 0 };
        let fit = |&threads: &u64| {
            self.require(shared + threads * each + (threads - 1) * reserve).is_ok()
        };
        Ok((2..=threads as u64).rev().find(fit).unwrap_or(1) as usize)
    }
}

/// Refuses a limit on the process that leaves no room even for a task's buffers.
pub fn require_buffers() -> Result<(), OutOfMemory> {
    const BUFFERS: u64 = 4 * MB;
    if can_allocate(BUFFERS) { Ok(()) } else { Err(OutOfMemory { needed: BUFFERS }) }
}

/// As many of `threads` as leave room for their work under `ulimit -v`.
pub fn threads_within_limit(threads: usize) -> usize {
    let most = address_space_limit().map_or(u64::MAX, |limit| limit / THREAD_RESERVE);
    most.min(threads as u64).max(1) as usize
}

fn free_bytes() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let on_machine = Some(system.available_memory()).filter(|&free| free > 0);
    on_machine.into_iter().chain(left_in_control_group(&mut system)).min()
}

/// The tightest limit on this process's group or on any around it, less what the group holds.
fn left_in_control_group(system: &mut System) -> Option<u64> {
    let own = sysinfo::get_current_pid().ok()?;
    let nothing = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, nothing);
    let group = system.process(own)?.cgroup_limits()?;
    // Its `free_memory` counts cached files as used, though they give way.
    Some(group.total_memory.saturating_sub(group.rss))
}

/// Tries it, which finds any limit on the process. The pages are never touched, so it costs nothing.
fn can_allocate(bytes: u64) -> bool {
    let Ok(bytes) = usize::try_from(bytes.saturating_add(MARGIN)) else { return false };
    let mut trial = Vec::<u8>::new();
    let is_granted = trial.try_reserve_exact(bytes).is_ok();
    // The compiler may otherwise drop an unused allocation, and assume that it succeeded.
    std::hint::black_box(&trial);
    is_granted
}

#[cfg(unix)]
fn address_space_limit() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data].into_iter().filter_map(|limit| getrlimit(limit).current).min()
}

#[cfg(not(unix))]
fn address_space_limit() -> Option<u64> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn little_memory_means_fewer_threads_and_then_a_refusal() {
        let threads = |free| Memory { free: free * MB }.threads_that_fit(8, 60 * MB, 30 * MB);
        assert_eq!([1_000, 200, 90].map(threads), [Ok(8), Ok(4), Ok(1)]);
        assert_eq!(threads(89), Err(OutOfMemory { needed: 90 * MB }));
    }

    #[test]
    fn the_machine_has_some_memory_but_not_any_amount() {
        let memory = Memory::measure();
        assert!((MB..u64::MAX).contains(&memory.free), "{memory:?}");
        assert_eq!(memory.require(MB), Ok(()));
        assert!(!can_allocate(1 << 60));
    }
}
