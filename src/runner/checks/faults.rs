//! Reads what a run of a checked build reported. Only a known kind of fault, at a line of the
//! learner's, is a remark: a sanitizer that fails to start names neither.

use crate::native::line_in;
use crate::program::checks::Remark;
use crate::program::checks::RemarkKind::{Crash, Memory};
use crate::program::{Exit, Run};

const ADDRESS_REPORT: &str = "ERROR: AddressSanitizer: ";

/// Reports that need no more words than their name.
const BAD_ACCESSES: [&str; 7] = [
    "-buffer-overflow",
    "-buffer-underflow",
    "-use-after-",
    "-param-overlap",
    "negative-size-param",
    "SEGV",
    "BUS",
];

/// With fewer, the stack was filled by large arrays, which an optimized build may not have.
const FRAMES_OF_A_RECURSION: usize = 50;

pub fn read(run: &Run, copy: &str) -> Option<Remark> {
    // Every check ends the program, so a run that ended well only printed such words.
    if run.exit == Exit::Normal {
        return None;
    }
    undefined(&run.errors, copy).or_else(|| address(&run.errors, copy))
}

/// Whether the run failed in a way that the sanitizer's own trouble would explain.
pub fn may_be_the_sanitizers(run: &Run) -> bool {
    matches!(run.exit, Exit::Signal(_))
        || ["Sanitizer", "ASan", "libasan", "libubsan"].iter().any(|it| run.errors.contains(it))
}

fn undefined(errors: &str, copy: &str) -> Option<Remark> {
    let (place, words) = errors.lines().find_map(|line| line.split_once(": runtime error: "))?;
    Some(Remark { line: line_in(place, copy)?, kind: Memory, words: words.into() })
}

fn address(errors: &str, copy: &str) -> Option<Remark> {
    let (before, report) = errors.rsplit_once(ADDRESS_REPORT)?;
    // The first stack is the fault's. Later ones say where the memory came from.
    let is_frame = |line: &&str| line.trim_start().starts_with('#');
    let stack = report.lines().skip_while(|line| !is_frame(line)).take_while(is_frame);
    let lines: Vec<usize> = stack.filter_map(|frame| line_in(frame, copy)).collect();

    let name = report.split([' ', ':']).next()?;
    let (kind, words) = match name {
        "ABRT" | "ILL" => match library_assertion(before, copy) {
            Some(words) => (Memory, words),
            None => (Crash, last_words(before, copy)?),
        },
        "stack-overflow" if lines.len() >= FRAMES_OF_A_RECURSION => (Crash, name.into()),
        "attempting" => (Memory, report.split(" on ").next()?.into()),
        _ if BAD_ACCESSES.iter().any(|it| name.contains(it)) => (Memory, bad_access(name, report)),
        _ => return None,
    };
    Some(Remark { line: *lines.first()?, kind, words })
}

/// As in `heap-buffer-overflow (READ of size 4)`. Addresses differ from run to run.
fn bad_access(kind: &str, report: &str) -> String {
    let is_access = |line: &&str| line.starts_with("READ of") || line.starts_with("WRITE of");
    match report.lines().find(is_access).and_then(|line| line.split(" at ").next()) {
        Some(access) => format!("{kind} ({access})"),
        None if kind == "SEGV" => "SEGV on unknown address".into(),
        None => kind.into(),
    }
}

/// As in `std::queue::front: Assertion '!this->empty()' failed.`, without the types.
fn library_assertion(errors: &str, copy: &str) -> Option<String> {
    let line = errors.lines().rfind(|it| it.contains("ssertion ") && it.contains(" failed"))?;
    if line.contains(copy) {
        return None;
    }
    let Some((signature, assertion)) = line.rsplit_once(": Assertion ") else {
        // libc++ ends with a sentence that names the function.
        return Some(line.rsplit_once(" failed: ")?.1.into());
    };
    let name = without_template_arguments(signature.split_once(": ")?.1.split('(').next()?);
    Some(format!("{}: Assertion {assertion}", name.rsplit(' ').next()?))
}

/// The exception that nothing caught, or the learner's own `assert`.
fn last_words(errors: &str, copy: &str) -> Option<String> {
    errors.lines().rev().find_map(|line| {
        let assertion = line.find("Assertion ").filter(|_| line.contains(copy));
        let start = assertion.or(line.find("terminate called")).or(line.find("terminating "))?;
        Some(line[start..].into())
    })
}

fn without_template_arguments(text: &str) -> String {
    let mut depth = 0;
    let is_outside = |&letter: &char| {
        depth += i32::from(letter == '<') - i32::from(letter == '>');
        depth == 0 && letter != '>'
    };
    text.chars().filter(is_outside).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn failed(errors: &str) -> Run {
        Run { exit: Exit::Code(1), errors: errors.into(), ..Run::default() }
    }

    #[test]
    fn a_sanitizers_own_trouble_is_no_remark() {
        let troubles = [
            "==7==Shadow memory range interleaves with an existing memory mapping. ASan cannot",
            "==7==ERROR: AddressSanitizer failed to allocate 0xdfff0001000 bytes at address 2008",
            "==7==LeakSanitizer has encountered a fatal error.\n==7==HINT: not under ptrace",
            "AddressSanitizer:DEADLYSIGNAL\nAddressSanitizer:DEADLYSIGNAL\n",
            "==7==ERROR: AddressSanitizer: SEGV on unknown address\n    #0 0x7f in _dl_init dl.c:5",
            "==7==ERROR: AddressSanitizer: out of memory\n    #0 0x55 in main /tmp/Main.c:3",
            "checked: error while loading shared libraries: libasan.so.8: cannot open",
        ];
        for errors in troubles {
            assert_eq!(read(&failed(errors), "Main.c"), None, "{errors}");
            assert!(may_be_the_sanitizers(&failed(errors)), "{errors}");
        }
    }

    #[test]
    fn the_learners_own_assertion_on_a_mac_is_no_fault_of_memory() {
        let words = "Assertion failed: (n < 0), function main, file Main.c, line 4.";
        let errors = format!("{words}\n==7=={ADDRESS_REPORT}ABRT on\n    #0 0x55 in main Main.c:4");
        let remark = read(&failed(&errors), "Main.c").unwrap();
        assert_eq!((remark.line, remark.kind, &*remark.words), (4, Crash, words));
    }

    #[test]
    fn the_line_is_the_faults_and_not_the_allocations() {
        let errors = "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60\n\
            READ of size 4 at 0x60 thread T0\n    #0 0x55 in get /usr/include/x.h:9\n    \
            #1 0x55 in main /tmp/a/Main.c:12:7\n\nallocated by:\n    #0 0x55 in main Main.c:4\n";
        let remark = read(&failed(errors), "Main.c").unwrap();
        assert_eq!((remark.line, &*remark.words), (12, "heap-buffer-overflow (READ of size 4)"));
        assert_eq!(read(&failed(&errors.replace("Main.c:12:7", "(a+0x1)")), "Main.c"), None);
    }
}
