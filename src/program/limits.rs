//! The time, memory and output that a run may take.

use std::time::Duration;

use super::Language;

pub const MIB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time,
    Memory,
    Output,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Processor time, so that a busy machine changes nothing.
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
    /// How many bytes are kept of the end of each stream.
    pub kept: u64,
}

/// Limits that the user set. They get no allowances.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub memory_mib: Option<u64>,
    pub output_mib: Option<u64>,
    /// Whether more is wanted than the end of each stream.
    pub keeps_all_output: bool,
}

impl Limits {
    /// Before a language's allowances.
    pub const CONTEST: Self =
        Self { time: Duration::from_secs(1), memory: 128 * MIB, output: 16 * MIB, kept: 32 << 10 };

    /// With the allowances that the contest gives `language`, and room for its runtime.
    pub fn of(language: Language) -> Self {
        let Self { time, memory, .. } = Self::CONTEST;
        let Some(allowance) = language.toolchain().allowance else { return Self::CONTEST };
        Self {
            time: time * allowance.time_factor + Duration::from_secs(allowance.extra_seconds),
            memory: 2 * memory + allowance.runtime_mib * MIB,
            ..Self::CONTEST
        }
    }

    pub fn overridden(self, overrides: Overrides) -> Self {
        let output = overrides.output_mib.map_or(self.output, |mib| mib * MIB);
        Self {
            time: overrides.time.unwrap_or(self.time),
            memory: overrides.memory_mib.map_or(self.memory, |mib| mib * MIB),
            output,
            kept: if overrides.keeps_all_output { output } else { self.kept },
        }
    }
}
