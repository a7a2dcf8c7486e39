//! Sees which files a program reaches for, in any language and even if it swallows the error.
//!
//! A seccomp filter holds each system call that names a file until its path has been read. It
//! only looks: Landlock does the refusing.

use std::ffi::{CStr, OsStr, c_long};
use std::fs::{self, File};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::{io, mem, thread};

use rustix::event::{PollFd, PollFlags, poll};

use super::Listener;
use crate::program::{OutsideFile, Reach, Source};

#[derive(Clone, Copy)]
enum Act {
    /// Its flags follow the path.
    Open,
    Create,
    Change,
}

/// Each call, and which of its arguments is the path. A later one follows its folder's descriptor.
const CALLS: &[(c_long, usize, Act)] = &[
    (libc::SYS_openat, 1, Act::Open),
    (libc::SYS_mkdirat, 1, Act::Create),
    (libc::SYS_unlinkat, 1, Act::Change),
    (libc::SYS_renameat2, 1, Act::Change),
    (libc::SYS_truncate, 0, Act::Change),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 0, Act::Open),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_mkdir, 0, Act::Create),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_creat, 0, Act::Change),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_unlink, 0, Act::Change),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_rmdir, 0, Act::Change),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_rename, 0, Act::Change),
];
const LONGEST_PATH: usize = 4096;
/// No game within the contest's limits is larger.
const LARGEST_GAME_BYTES: u64 = 4096;

pub struct Tap(Sender<OwnedFd>);

/// Starts the thread that looks. It ends with the last process that it was attached to.
pub fn listen(room: &Path, listener: Listener) -> io::Result<Tap> {
    let (room, (tap, attached)) = (room.canonicalize()?, mpsc::channel());
    thread::Builder::new().spawn(move || {
        let Ok(calls) = attached.recv() else { return };
        while let Some(call) = next_call(&calls) {
            // Before the call goes on, so that all is told when the program ends.
            let _ = listener.send(outside_file(&call, &room));
            let flags = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32;
            let reply = libc::seccomp_notif_resp { id: call.id, val: 0, error: 0, flags };
            // SAFETY: the request reads one struct of this type.
            unsafe { libc::ioctl(calls.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &reply) };
        }
    })?;
    Ok(Tap(tap))
}

impl Tap {
    /// Where the kernel will not, as inside another such filter, nothing is seen.
    pub fn attach_to_this_thread(self) {
        use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_LD, BPF_RET, BPF_W};
        let step = |code: u32, k, jf| libc::sock_filter { code: code as u16, jt: 0, jf, k };
        let mut steps = vec![step(BPF_LD | BPF_W | BPF_ABS, 0, 0)];
        for &(number, ..) in CALLS {
            steps.push(step(BPF_JMP | BPF_JEQ, number as u32, 1));
            steps.push(step(BPF_RET, libc::SECCOMP_RET_USER_NOTIF, 0));
        }
        steps.push(step(BPF_RET, libc::SECCOMP_RET_ALLOW, 0));
        let filter = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
        let (mode, flags) = (libc::SECCOMP_SET_MODE_FILTER, libc::SECCOMP_FILTER_FLAG_NEW_LISTENER);
        // SAFETY: the filter outlives the call, and the descriptor that comes back is new.
        unsafe {
            if let calls @ 0.. = libc::syscall(libc::SYS_seccomp, mode, flags, &filter) {
                let _ = self.0.send(OwnedFd::from_raw_fd(calls as i32));
            }
        }
    }
}

fn next_call(calls: &OwnedFd) -> Option<libc::seccomp_notif> {
    loop {
        let mut waiting = [PollFd::new(calls, PollFlags::IN)];
        if poll(&mut waiting, None).is_ok() {
            waiting[0].revents().contains(PollFlags::IN).then_some(())?;
            // SAFETY: all zeros is a valid struct, and the request writes one of this type.
            unsafe {
                let mut call: libc::seccomp_notif = mem::zeroed();
                if libc::ioctl(calls.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &mut call) == 0 {
                    return Some(call);
                }
            }
        }
    }
}

fn outside_file(call: &libc::seccomp_notif, room: &Path) -> Option<OutsideFile> {
    let &(_, at, act) = CALLS.iter().find(|known| known.0 == c_long::from(call.data.nr))?;
    let (process, arguments) = (PathBuf::from(format!("/proc/{}", call.pid)), call.data.args);
    let mut bytes = [0; LONGEST_PATH];
    File::open(process.join("mem")).ok()?.read_at(&mut bytes, arguments[at]).ok()?;
    let named = Path::new(OsStr::from_bytes(CStr::from_bytes_until_nul(&bytes).ok()?.to_bytes()));
    if ["/dev", "/proc", "/sys"].iter().any(|system| named.starts_with(system)) {
        return None;
    }
    let base = match arguments[0] as i32 {
        folder @ 0.. if at > 0 => format!("fd/{folder}"),
        _ => "cwd".into(),
    };
    let path = process.join(base).join(named);
    let (found, folder) = (path.metadata().ok(), path.parent()?.canonicalize().ok());
    let is_in_room = folder.as_ref().map_or(named.is_relative(), |it| it.starts_with(room));
    let is_write = match act {
        Act::Open => arguments[at + 1] as i32 & (libc::O_ACCMODE | libc::O_CREAT) != 0,
        Act::Create if found.is_some() => return None,
        Act::Create | Act::Change => true,
    };
    let is_data = Source::is_data_file(&named.to_string_lossy());
    let holds_a_game = |about: &fs::Metadata| {
        (1..LARGEST_GAME_BYTES).contains(&about.len())
            && fs::read(&path).is_ok_and(|bytes| crate::read(&bytes).is_ok())
    };
    let reach = match found {
        _ if is_write && !is_in_room => Reach::Write,
        // What is in the room is the program's own, or was supplied.
        Some(_) if is_in_room => return None,
        Some(about) if about.is_file() && (is_data || holds_a_game(&about)) => Reach::Read,
        None if is_data && !(is_write && folder.is_some()) => Reach::Missing,
        _ => return None,
    };
    let path = named.strip_prefix(room).unwrap_or(named).to_string_lossy().into();
    Some(OutsideFile { path, reach })
}
