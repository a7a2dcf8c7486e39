//! A tree is a process group.

use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::Usage;
#[cfg(target_os = "linux")]
use super::linux::{POLL, end_notice, sample};
#[cfg(not(target_os = "linux"))]
use super::ps::{POLL, end_notice, sample};
use crate::program::Exit;
use crate::runner::confine::Rights;

pub struct Tree {
    /// Also the id of the first process, which stays unreaped so that the id is not given away.
    pub(super) group: Pid,
    /// Becomes readable when the first process ends.
    end_notice: Option<OwnedFd>,
}

impl Tree {
    pub const POLL: Duration = POLL;

    pub fn spawn(rights: Rights, command: &mut Command, memory_limit: u64) -> io::Result<Self> {
        // Children inherit these. Setting them between fork and exec would need a slow fork.
        // The stack is just under the memory limit, so that endless recursion is a crash.
        set_own_limit(Resource::Stack, (memory_limit / 16 * 14).clamp(64 << 20, 224 << 20));
        // Linux pipes a core dump to its crash reporter at any limit but 1, and that takes seconds.
        set_own_limit(Resource::Core, cfg!(target_os = "linux").into());
        let group = Pid::from_child(&rights.spawn(command.process_group(0))?);
        Ok(Self { group, end_notice: end_notice(group) })
    }

    /// Waits for the first process to end, but no longer than `pause`.
    pub fn ends_within(&self, pause: Duration) -> bool {
        if let (Some(notice), Ok(pause)) = (&self.end_notice, Timespec::try_from(pause)) {
            return poll(&mut [PollFd::new(notice, PollFlags::IN)], Some(&pause)) == Ok(1);
        }
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT | WaitIdOptions::NOHANG;
        let start = Instant::now();
        while let Ok(None) = process::waitid(WaitId::Pid(self.group), options) {
            if start.elapsed() > pause {
                return false;
            }
            thread::sleep(Duration::from_micros(250));
        }
        true
    }

    /// What the tree has used, and whether all of it sleeps.
    pub fn sample(&self) -> (Usage, bool) {
        sample(self.group)
    }

    pub fn kill(&self) {
        self.signal(Signal::KILL);
    }

    pub fn signal(&self, signal: Signal) {
        // These fail only for what has ended. The leader is named too, in case it has left.
        let _ = process::kill_process_group(self.group, signal);
        let _ = process::kill_process(self.group, signal);
    }

    pub fn reap(&self) -> io::Result<(Exit, Usage)> {
        let mut status = 0;
        // SAFETY: all zeros is a valid `rusage`, and the calls only write to what they are given.
        let (used, own) = unsafe {
            let (mut used, mut own): (libc::rusage, libc::rusage) = mem::zeroed();
            while libc::wait4(self.group.as_raw_pid(), &raw mut status, 0, &raw mut used) == -1 {
                let error = io::Error::last_os_error();
                if error.kind() != io::ErrorKind::Interrupted {
                    return Err(error);
                }
            }
            libc::getrusage(libc::RUSAGE_SELF, &raw mut own);
            (used, own)
        };
        let duration =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        // A child's peak starts at its parent's, so only a higher one is its own.
        let peak = if used.ru_maxrss > own.ru_maxrss { used.ru_maxrss as u64 } else { 0 };
        let memory = if cfg!(target_os = "macos") { peak } else { peak << 10 };

        let status = ExitStatus::from_raw(status);
        let exit = match status.code() {
            Some(0) => Exit::Normal,
            Some(code) => Exit::Code(code),
            None => {
                let number = status.signal().unwrap_or_default();
                let name = signal_hook::low_level::signal_name(number);
                Exit::Signal(name.map_or_else(|| number.to_string(), String::from))
            }
        };
        Ok((exit, Usage { time: duration(used.ru_utime) + duration(used.ru_stime), memory }))
    }
}

/// As near to `wanted` as the system allows.
fn set_own_limit(resource: Resource, wanted: u64) {
    let maximum = process::getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
    let _ = process::setrlimit(resource, Rlimit { current, maximum });
}
