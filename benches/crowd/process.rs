//! What a server and all its children cost, read from `/proc`.

use std::fs::read_to_string;
use std::time::Duration;

fn family(pid: u32) -> Vec<u32> {
    let parent = |pid: u32| stat(pid).get(1).copied();
    let all: Vec<_> = std::fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
        .map(|pid| (pid, parent(pid)))
        .collect();
    let mut family = vec![pid];
    let mut next = 0;
    while let Some(&elder) = family.get(next) {
        family.extend(all.iter().filter(|(_, parent)| *parent == Some(elder.into())).map(|(pid, _)| pid));
        next += 1;
    }
    family
}

/// The fields after the name, with 0 for those that aren't numbers.
fn stat(pid: u32) -> Vec<u64> {
    let text = read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    text.rsplit(") ").next().unwrap_or_default().split(' ').map(|field| field.parse().unwrap_or(0)).collect()
}

/// User and system time, in hundredths of a second, of living and reaped processes alike.
pub fn cpu(pid: u32) -> Duration {
    Duration::from_millis(
        10 * family(pid).into_iter().map(|pid| stat(pid).iter().skip(11).take(4).sum::<u64>()).sum::<u64>(),
    )
}

/// The machine's time at work so far, and the time that it waited for its host instead, in hundredths of a second.
pub fn worked_and_stolen() -> (f64, f64) {
    let text = read_to_string("/proc/stat").unwrap();
    let times: Vec<f64> = text.split_whitespace().skip(1).take(8).map(|time| time.parse().unwrap()).collect();
    let [user, nice, system, _idle, _disk, interrupts, soft_interrupts, stolen] = times[..] else { unreachable!() };
    (user + nice + system + interrupts + soft_interrupts, stolen)
}

fn kib(file: String, field: &str) -> f64 {
    let text = read_to_string(file).unwrap_or_default();
    text.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok()).unwrap_or(0.0)
}

/// The proportional set size, in which a page that processes share is counted once.
pub fn memory_kib(pid: u32) -> f64 {
    family(pid).into_iter().map(|pid| kib(format!("/proc/{pid}/smaps_rollup"), "Pss:")).sum()
}

pub fn peak_kib(pid: u32) -> f64 {
    kib(format!("/proc/{pid}/status"), "VmHWM:")
}
