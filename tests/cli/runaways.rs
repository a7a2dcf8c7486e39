//! Programs that do not end well.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::{Desk, PYTHON, lacks};

fn verdict(name: &str, source: &str, flags: &[&str]) -> String {
    Desk::new().judge(name, source, flags)["verdict"].as_str().unwrap().into()
}

/// A desk whose `pids` leads to shared memory, where a confined program can leave a note.
fn with_pids() -> (Desk, tempfile::NamedTempFile) {
    let (desk, pids) = (Desk::new(), tempfile::NamedTempFile::new_in("/dev/shm").unwrap());
    std::os::unix::fs::symlink(pids.path(), desk.path("pids")).unwrap();
    (desk, pids)
}

/// Python that starts a child in a session of its own, and notes both ids in `pids`.
fn leaves_a_child(desk: &Desk) -> String {
    format!(
        "import os, signal, subprocess\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\n\
         child = subprocess.Popen(['sleep', '100'], start_new_session=True)\n\
         print(os.getpid(), child.pid, file=open({:?}, 'a'), flush=True)\n",
        desk.path("pids")
    )
}

/// A process's state, as the letter that `ps` shows.
fn state(id: &str) -> Option<char> {
    std::fs::read_to_string(format!("/proc/{id}/stat")).ok()?.rsplit_once(") ")?.1.chars().next()
}

fn assert_all_gone(desk: &Desk) {
    let ids = desk.read("pids");
    let is_gone = |id| matches!(state(id), None | Some('Z'));
    assert!(!ids.is_empty() && ids.split_whitespace().all(is_gone), "{ids}");
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn each_limit_has_its_verdict() {
    if lacks("python3") || lacks("g++") {
        return;
    }
    let brief = ["--time-limit", "0.3"];
    assert_eq!(verdict("a.py", "while True: pass", &brief), "time-limit");
    assert_eq!(verdict("a.py", "import time\nwhile True: time.sleep(0.01)", &brief), "time-limit");
    assert_eq!(verdict("a.py", "while True: print('x' * 9999)", &[]), "output-limit");
    assert_eq!(verdict("a.py", "a = []\nwhile True: a.append(b'x' * 999999)", &[]), "memory-limit");
    assert_eq!(
        verdict("a.py", &format!("a = b'x' * (60 << 20)\n{PYTHON}"), &["--memory-limit", "40"]),
        "memory-limit"
    );
    assert_eq!(verdict("a.py", r"import os; os.write(1, b'\xff\xc0\0')", &[]), "wrong-answer");

    let recursion =
        "int f(int n) { volatile char a[999]; a[0] = n; return n ? f(n - 1) + a[0] : 0; }\n";
    assert_eq!(
        verdict("a.cpp", &format!("{recursion}int main() {{ f(50000); }}"), &["--cases", "1"]),
        "wrong-answer"
    );
    assert_eq!(
        verdict("a.cpp", &format!("{recursion}int main() {{ f(-1); }}"), &["--cases", "1"]),
        "runtime-error"
    );
}

#[test]
fn children_are_ended_and_hold_nothing_up() {
    if lacks("python3") {
        return;
    }
    let (desk, _pids) = with_pids();
    assert_eq!(
        desk.judge("a.py", leaves_a_child(&desk) + PYTHON, &["--cases", "6"])["verdict"],
        "accepted"
    );
    assert_all_gone(&desk);
}

/// Starts baem, after `setup` in a shell, on a program that spins, and waits until it does.
fn spinning(desk: &Desk, setup: &str, prologue: &str) -> Child {
    desk.write("a.py", format!("{prologue}while True: pass"))
        .write("pids", "")
        .write("tmp/kept", "");
    let line = format!("{setup} exec \"$0\" judge a.py --time-limit 60 --jobs 1");
    let mut shell = Command::new("sh");
    shell.args(["-c", &line, env!("CARGO_BIN_EXE_baem")]).current_dir(desk.path(""));
    // A warm run would be cut off and replaced while the test looks at it.
    shell.env("TMPDIR", desk.path("tmp")).env("BAEM_FRESH", "1");
    let baem = shell.stderr(Stdio::null()).spawn().unwrap();
    eventually(|| desk.read("pids").ends_with('\n'));
    baem
}

fn notes_its_id(desk: &Desk) -> String {
    format!("import os\nprint(os.getpid(), file=open({:?}, 'w'), flush=True)\n", desk.path("pids"))
}

fn send(signal: &str, baem: &Child) {
    let line = format!("kill -{signal} {}", baem.id());
    assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60));
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_signal_to_end_leaves_nothing_behind() {
    if lacks("python3") {
        return;
    }
    for signal in ["INT", "QUIT", "TERM", "HUP"] {
        let (desk, _pids) = with_pids();
        let mut baem = spinning(&desk, "", &leaves_a_child(&desk));
        // Tests that run in the background are deaf to some signals, and so is what they start.
        let is_heard = !is_ignored_here(signal);
        send(if is_heard { signal } else { "TERM" }, &baem);
        assert_eq!(baem.wait().unwrap().code(), Some(130));
        assert_all_gone(&desk);
        assert_eq!(desk.list("tmp"), ["kept"]);
    }
}

fn is_ignored_here(signal: &str) -> bool {
    let line = format!("ulimit -c 0; kill -{signal} $$");
    Command::new("sh").args(["-c", &line]).status().unwrap().success()
}

#[test]
fn a_program_is_suspended_with_baem_outlasts_a_hangup_and_ends_when_baem_is_killed() {
    if lacks("python3") {
        return;
    }
    let (desk, _pids) = with_pids();
    let mut baem = spinning(&desk, "trap '' HUP;", &notes_its_id(&desk));
    let program = || state(desk.read("pids").trim());
    send("HUP", &baem);
    send("TSTP", &baem);
    eventually(|| program() == Some('T') && state(&baem.id().to_string()) == Some('T'));
    send("CONT", &baem);
    eventually(|| program() == Some('R'));
    send("KILL", &baem);
    assert_eq!(baem.wait().unwrap().code(), None);
    eventually(|| matches!(program(), None | Some('Z')));
}

#[test]
fn a_crash_leaves_no_core_dump_to_wait_for() {
    if lacks("python3") {
        return;
    }
    let check = "import resource\nsoft, hard = resource.getrlimit(resource.RLIMIT_CORE)\n\
                 assert soft == 1 or hard == 0\n";
    assert_eq!(verdict("a.py", &format!("{check}{PYTHON}"), &["--cases", "1"]), "accepted");
}

#[test]
fn waiting_for_a_core_costs_no_time() {
    if lacks("python3") {
        return;
    }
    // Each needs 0.2 s of a core, and has to share that core with eleven others.
    let slow = "import os, time\nos.sched_setaffinity(0, [min(os.sched_getaffinity(0))])\nwhile time.process_time() < 0.2: pass\n";
    let flags = ["--time-limit", "0.6", "--cases", "12", "--jobs", "12"];
    assert_eq!(verdict("a.py", &format!("{slow}{PYTHON}"), &flags), "accepted");
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn a_program_that_takes_long_to_lose_is_not_made_to_lose_every_game() {
    if lacks("python3") {
        return;
    }
    let log = tempfile::NamedTempFile::new_in("/dev/shm").unwrap();
    let slow = format!(
        "if way:\n    import time\n    end = time.process_time() + 0.7\n    \
         while time.process_time() < end: pass\n    second += 1\n    \
         print(file=open({:?}, 'a'))\nprint(second)",
        log.path()
    );
    let source = PYTHON.replace("print(second)", &slow);
    assert_eq!(verdict("a.py", &source, &["--reveal", "verdict"]), "wrong-answer");
    let slow_runs = std::fs::read(log.path()).unwrap().len();
    assert!((1..40).contains(&slow_runs), "{slow_runs}");
}
