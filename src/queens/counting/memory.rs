//! Keeps the threads that join halves within the machine's memory.

use std::fs::read_to_string;
use std::path::Path;

const MB: u64 = 1_000_000;
/// Taken to be free where the system does not say.
const ASSUMED: u64 = 4_000 * MB;

/// As many of `threads` as have room to join halves of a board of `size`, and at least one.
pub fn threads_that_fit(size: usize, threads: usize) -> usize {
    within(available().unwrap_or(ASSUMED), size, threads)
}

fn within(available: u64, size: usize, threads: usize) -> usize {
    // Measured on the column sets with the most halves, then doubled for each thread.
    let (shared, each) = match size {
        ..=19 => (40 * MB, 2 * MB),
        20..=21 => (110 * MB, 8 * MB),
        22..=23 => (210 * MB, 40 * MB),
        _ => (620 * MB, 300 * MB),
    };
    (available.saturating_sub(shared) / each).clamp(1, threads.max(1) as u64) as usize
}

/// What Linux has free, or less if a control group (a container, a Slurm job) sets a limit.
fn available() -> Option<u64> {
    let system = read_to_string("/proc/meminfo").ok()?;
    let line = system.lines().find_map(|line| line.strip_prefix("MemAvailable:"))?;
    let free = line.split_whitespace().next()?.parse::<u64>().ok()? * 1024;
    let groups = read_to_string("/proc/self/cgroup").unwrap_or_default();
    Some(limits(&groups, Path::new("/sys/fs/cgroup")).fold(free, u64::min))
}

/// The memory limits of the `groups` and of all above them, in either version of control groups.
fn limits(groups: &str, root: &Path) -> impl Iterator<Item = u64> {
    let versions = [("0::/", "", "memory.max"), (":memory:/", "memory", "memory.limit_in_bytes")];
    versions.into_iter().flat_map(move |(marker, mount, file)| {
        let own = groups.lines().filter_map(move |line| Some(line.split_once(marker)?.1));
        own.flat_map(|group| Path::new(group).ancestors()).filter_map(move |group| {
            read_to_string(root.join(mount).join(group).join(file)).ok()?.trim().parse().ok()
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn little_memory_means_fewer_threads() {
        let threads = [100, 2_000, 64_000].map(|available| within(available * MB, 24, 64));
        assert_eq!(threads, [1, 4, 64]);
    }

    #[test]
    fn a_limit_on_an_enclosing_group_counts() {
        let root = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(root.path().join("job/step")).unwrap();
        std::fs::write(root.path().join("job/memory.max"), "5000\n").unwrap();
        std::fs::write(root.path().join("job/step/memory.max"), "max\n").unwrap();
        assert_eq!(limits("0::/job/step\n", root.path()).collect::<Vec<_>>(), [5000]);
    }
}
