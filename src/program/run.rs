//! What one run of a program did.

use std::time::Duration;

use super::Limit;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Exit {
    #[default]
    Normal,
    Code(i32),
    Signal(String),
    Over(Limit),
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub exit: Exit,
    /// The end of standard output.
    pub output: String,
    /// Standard error, with its middle left out if it is long.
    pub errors: String,
    /// How many bytes it wrote to the two streams together.
    pub printed: u64,
    pub time: Duration,
    /// Whether it shared a runtime with other runs.
    pub is_warm: bool,
}

/// A file that a program reached for, and that baem did not supply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutsideFile {
    pub path: String,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(all(feature = "cli", target_os = "linux")), allow(dead_code))]
pub enum Reach {
    /// It was refused a write or a deletion.
    Write,
    /// It opened test data of its author's.
    Read,
    /// It looked for test data that is not there.
    Missing,
    /// The system could not tell, but the source or a crash points to it.
    Suspected,
}

/// What a program does with an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Behaviour {
    Prints(i64),
    PrintsNoNumber,
    Crashes,
}

impl Run {
    /// The lines that are a whole number and nothing else.
    pub fn bare_numbers(&self) -> impl DoubleEndedIterator<Item = i64> {
        self.output.lines().filter_map(|line| line.trim().parse().ok())
    }

    /// The last whole number printed, but for lists that come after a bare one. The digits of `9.0`
    /// and of `[1m` are none.
    pub fn number(&self) -> Option<i64> {
        let is_list =
            |line: &&str| line.contains(',') && line.trim_end().ends_with([']', ')', '}']);
        let mut lines =
            self.output.lines().rev().filter(|it| it.contains(|it: char| it.is_ascii_digit()));
        if let Some(Ok(bare)) = lines.find(|line| !is_list(line)).map(|line| line.trim().parse()) {
            return Some(bare);
        }
        let text = anstream::adapter::strip_str(&self.output).to_string();
        let words = text.rsplit(|letter: char| !letter.is_ascii_digit() && !".-".contains(letter));
        // Dots and dashes around a number are punctuation, but for a single minus.
        let mut words = words.map(|word| word.trim_end_matches(['.', '-']));
        let last = words.find(|word| !word.is_empty())?;
        last.parse().or_else(|_| last.trim_start_matches(['.', '-']).parse()).ok()
    }

    /// Keeps only the ends of long streams, and the same `number`. Says whether any was long.
    pub fn abridge(&mut self) -> bool {
        const KEPT_BYTES: usize = 500;
        let end = |text: &str| {
            let text = text.trim_ascii_end();
            let from = text.len().saturating_sub(KEPT_BYTES);
            match (from..text.len()).find(|&at| text.is_char_boundary(at)) {
                Some(at @ 1..) => format!("…{}", &text[at..]),
                _ => text.to_owned(),
            }
        };
        if self.output.len().max(self.errors.len()) <= 2 * KEPT_BYTES {
            return false;
        }
        let number = self.number();
        (self.output, self.errors) = (end(&self.output), end(&self.errors));
        if self.number() != number {
            self.output = number.map_or("…".into(), |number| format!("…{number}…"));
        }
        true
    }

    /// `None` for a run that was cut off.
    pub fn behaviour(&self) -> Option<Behaviour> {
        match self.exit {
            Exit::Normal => {
                Some(self.number().map_or(Behaviour::PrintsNoNumber, Behaviour::Prints))
            }
            Exit::Code(_) | Exit::Signal(_) => Some(Behaviour::Crashes),
            Exit::Over(_) => None,
        }
    }
}

#[test]
fn the_last_integer_is_the_answer() {
    let outputs = [
        ("9 \r\n\n", Some(9)),
        ("#1 9", Some(9)),
        ("t=3\n답: 9초.\n-----", Some(9)),
        ("3\n9\nsnake: [(1, 2)]\n[]\n", Some(9)),
        ("-1", Some(-1)),
        ("---9", Some(9)),
        ("\x1b[1m9\x1b[0m", Some(9)),
        ("9.0", None),
        ("done", None),
    ];
    for (output, number) in outputs {
        assert_eq!(Run { output: output.into(), ..Run::default() }.number(), number, "{output}");
    }
}

#[test]
fn an_abridged_run_is_short_and_has_the_same_number() {
    let board = "뱀.".repeat(999);
    for output in [format!("{board}\n9\n"), format!("9\n{board}"), board.clone()] {
        let mut run = Run { output, errors: board.clone(), ..Run::default() };
        let number = run.number();
        assert!(run.abridge() && run.output.len() + run.errors.len() < 1100);
        assert_eq!(run.number(), number);
    }
}
