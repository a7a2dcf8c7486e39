//! What a program prints.
//!
//! It goes to files, not pipes: nothing can block, a child left behind cannot hold the run open,
//! and however much is printed, only its ends are ever read.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::time::Duration;

use crate::input::decode_unmarked;
use crate::program::{Exit, Limit, MIB, Run};

/// What runtimes say when an allocation is refused before the limit is reached.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "Array buffer allocation failed",
];

/// Only for a program's run: a compiler that complains may quote any of those words.
pub fn noting_exhaustion(run: Run) -> Run {
    let has_run_out = matches!(run.exit, Exit::Code(_) | Exit::Signal(_))
        && OUT_OF_MEMORY.iter().any(|phrase| run.errors.contains(phrase));
    if has_run_out { Run { exit: Exit::Over(Limit::Memory), ..run } } else { run }
}

pub struct Streams {
    pub output: Capture,
    pub errors: Capture,
}

impl Streams {
    pub fn exceed(&self, limit: u64) -> bool {
        self.output.len().max(self.errors.len()) > limit
    }

    pub fn collect(&self, exit: Exit, time: Duration, kept: u64) -> io::Result<Run> {
        let (output, errors) = (self.output.tail(kept)?, self.errors.both_ends(kept)?);
        let printed = self.output.len() + self.errors.len();
        Ok(Run { exit, output, errors, printed, time, is_warm: false })
    }
}

/// The part of a file that one run wrote.
pub struct Capture {
    file: File,
    start: u64,
}

impl Capture {
    pub fn new(file: File) -> Self {
        Self { file, start: 0 }
    }

    /// Makes ready for another run, which appends. Emptying a file is slow, so it is done seldom.
    pub fn forget(&mut self) -> io::Result<()> {
        self.start = self.file.metadata()?.len();
        if self.start > MIB {
            self.file.set_len(0)?;
            self.start = 0;
        }
        Ok(())
    }

    fn len(&self) -> u64 {
        self.file.metadata().map_or(0, |about| about.len().saturating_sub(self.start))
    }

    fn read(&self, from: u64, to: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity((to - from) as usize);
        if from < to {
            (&self.file).seek(SeekFrom::Start(self.start + from))?;
            (&self.file).take(to - from).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    pub fn whole(&self) -> io::Result<String> {
        Ok(decode_unmarked(&self.read(0, self.len())?).into_owned())
    }

    /// The last text, however much white space follows it.
    pub fn tail(&self, kept: u64) -> io::Result<String> {
        let mut end = self.len();
        loop {
            let start = end.saturating_sub(kept);
            let bytes = self.read(start, end)?;
            let filled = bytes.trim_ascii_end().len() as u64;
            if start == 0 {
                return Ok(decode_unmarked(&bytes).into_owned());
            } else if filled > kept / 2 {
                return Ok(format!("…{}", String::from_utf8_lossy(&bytes)));
            }
            end = start + filled;
        }
    }

    /// A compiler's first error is at the start, and a crash's last words are at the end.
    fn both_ends(&self, kept: u64) -> io::Result<String> {
        let len = self.len();
        if len <= 2 * kept {
            return self.whole();
        }
        let (head, tail) = (self.read(0, kept)?, self.read(len - kept, len)?);
        // Whole lines, so that no letter is cut in two.
        let is_line_end = |&byte: &u8| byte == b'\n';
        let head = &head[..head.iter().rposition(is_line_end).unwrap_or(head.len())];
        let tail =
            &tail[tail[..tail.len() / 2].iter().position(is_line_end).map_or(0, |at| at + 1)..];
        Ok(format!("{}\n…\n{}", decode_unmarked(head), decode_unmarked(tail)))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    fn holding(text: &str) -> Capture {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(text.as_bytes()).unwrap();
        Capture::new(file)
    }

    #[test]
    fn long_errors_keep_whole_lines_from_both_ends() {
        let kept =
            holding(&format!("first\n{}last\n", "뱀뱀\n".repeat(99_999))).both_ends(1000).unwrap();
        let mut lines: Vec<_> = kept.lines().collect();
        lines.dedup();
        assert_eq!(lines, ["first", "뱀뱀", "…", "뱀뱀", "last"]);
    }

    #[test]
    fn a_run_does_not_see_what_the_one_before_printed() {
        let mut capture = holding("1\n");
        capture.forget().unwrap();
        capture.file.write_all(b"2\n").unwrap();
        assert_eq!((capture.tail(1000).unwrap().as_str(), capture.len()), ("2\n", 2));
    }
}
