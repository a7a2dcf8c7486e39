//! A tree is a job object, which counts its members' time and memory and ends them together.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{io, mem, ptr};

use windows_sys::Win32::Foundation::{FILETIME, HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetExitCodeProcess, GetSystemTimes,
    TerminateProcess, WaitForSingleObject,
};

use super::{Usage, WithTrees};
use crate::program::Exit;
use crate::runner::confine::Rights;

// The standard library does not hand out the first thread, so the whole process is resumed.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

pub struct Tree {
    job: OwnedHandle,
    first: OwnedHandle,
    /// At the last sample: the tree's processor time, and the machine's idle time.
    last_busy: AtomicU64,
    last_idle: AtomicU64,
}

impl Tree {
    /// Longer than a tick of the scheduler's clock.
    pub const POLL: Duration = Duration::from_millis(30);

    pub fn spawn(rights: Rights, command: &mut Command, _memory_limit: u64) -> io::Result<Self> {
        // SAFETY: the job has no name and default security; its handle is new and is owned here.
        let job = unsafe {
            let job = CreateJobObjectW(ptr::null(), ptr::null());
            check(!job.is_null())?;
            OwnedHandle::from_raw_handle(job)
        };
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, mem::size_of_val(&limits) as u32);
        // SAFETY: the struct is the one that the class names, with its size.
        check(
            unsafe {
                SetInformationJobObject(
                    job.as_raw_handle(),
                    class,
                    (&raw const limits).cast(),
                    size,
                )
            } != 0,
        )?;

        // Suspended, so that it is in the job before it can start anything.
        let first = OwnedHandle::from(
            rights.spawn(command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP))?,
        );
        let process = first.as_raw_handle();
        // SAFETY: both handles are open.
        unsafe {
            check(
                AssignProcessToJobObject(job.as_raw_handle(), process) != 0
                    && NtResumeProcess(process) >= 0,
            )
            .inspect_err(|_| _ = TerminateProcess(process, 1))?;
        }
        Ok(Self { job, first, last_busy: AtomicU64::new(0), last_idle: AtomicU64::new(0) })
    }

    /// Waits for the first process to end, but no longer than `pause`.
    pub fn ends_within(&self, pause: Duration) -> bool {
        // SAFETY: the handle is open.
        unsafe {
            WaitForSingleObject(self.first.as_raw_handle(), pause.as_millis() as u32)
                != WAIT_TIMEOUT
        }
    }

    /// What the tree has used, and whether it sleeps: it did not run although a core was free.
    pub fn sample(&self) -> (Usage, bool) {
        let mut idle = FILETIME::default();
        // SAFETY: the two times that are not wanted may be null.
        unsafe { GetSystemTimes(&raw mut idle, ptr::null_mut(), ptr::null_mut()) };
        let usage = self.usage();
        let moved = |last: &AtomicU64, now: u64| last.swap(now, Ordering::Relaxed) != now;
        let has_run = moved(&self.last_busy, usage.time.as_micros() as u64);
        (usage, moved(&self.last_idle, idle.dwLowDateTime.into()) && !has_run)
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    pub fn reap(&self) -> io::Result<(Exit, Usage)> {
        // Ending a job only starts to end its members.
        self.ends_within(Duration::from_secs(10));
        let mut code = 0;
        // SAFETY: the handle is open, and the call writes one integer.
        check(unsafe { GetExitCodeProcess(self.first.as_raw_handle(), &raw mut code) } != 0)?;
        let exit = match code {
            0 => Exit::Normal,
            0xC000_0005 => Exit::Signal("ACCESS_VIOLATION".into()),
            0xC000_0094 => Exit::Signal("INTEGER_DIVIDE_BY_ZERO".into()),
            // How `abort` and a failed assertion end a program.
            0xC000_0409 => Exit::Signal("FAIL_FAST".into()),
            0xC000_00FD => Exit::Signal("STACK_OVERFLOW".into()),
            code => Exit::Code(code as i32),
        };
        Ok((exit, self.usage()))
    }

    fn usage(&self) -> Usage {
        let times: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(JobObjectBasicAccountingInformation);
        let peaks: JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
            self.query(JobObjectExtendedLimitInformation);
        let time = Duration::from_nanos((times.TotalUserTime + times.TotalKernelTime) as u64 * 100);
        Usage { time, memory: peaks.PeakJobMemoryUsed as u64 }
    }

    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (mut about, size) = (T::default(), mem::size_of::<T>() as u32);
        // SAFETY: at most `size` bytes are written, to a struct of plain integers.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw mut about).cast(),
                size,
                ptr::null_mut(),
            )
        };
        about
    }
}

/// Calls `end` on Ctrl-C. Nothing suspends a program here.
pub fn on_signals(end: fn(), _with_trees: WithTrees) {
    // This fails only where a handler is set already.
    let _ = ctrlc::set_handler(end);
}

/// There is none here: a job ends by itself when baem's handle to it closes.
pub enum Guardian {}

impl Guardian {
    pub fn start() -> Option<Self> {
        None
    }

    pub fn entrust(&self, _trees: &[Arc<Tree>]) {}
}

pub fn check(succeeded: bool) -> io::Result<()> {
    if succeeded { Ok(()) } else { Err(io::Error::last_os_error()) }
}
