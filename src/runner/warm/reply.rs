//! What a server says of a case that it has run.

use std::time::Duration;

use crate::program::{Exit, Limit, Limits};

pub struct Reply {
    pub exit: Exit,
    pub time: Duration,
    /// Whether the server must be replaced.
    pub is_spent: bool,
}

impl Reply {
    /// None if the case has to be run afresh.
    pub fn parse(line: &str, limits: Limits) -> Option<Self> {
        let [ending, microseconds, peak, state] = line.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let peak: u64 = peak.parse().ok()?;
        // The peak may be an earlier case's, and a collector runs at other moments when fresh.
        if state == "shared" && peak > limits.memory / 4 * 3 {
            return None;
        }
        let exit = match ending {
            _ if peak > limits.memory => Exit::Over(Limit::Memory),
            "late" => Exit::Over(Limit::Time),
            name if name.starts_with("SIG") => Exit::Signal(name.into()),
            code => {
                let code: i32 = code.parse().ok()?;
                // Unix keeps one byte of it.
                let code = if cfg!(unix) { code & 0xff } else { code };
                if code == 0 { Exit::Normal } else { Exit::Code(code) }
            }
        };
        let time = Duration::from_micros(microseconds.parse().ok()?);
        Some(Self { exit, time, is_spent: state == "spent" })
    }
}
