//! Cuts a trace into seconds.
//!
//! A program's clock may tick anywhere in its loop, but between two ticks it passes the top of the
//! loop, and there its snake is whole:
//!
//! ```text
//! top … tick … top … tick … top … tick …
//!  0            1            2              the second that is over
//! ```

use std::ops::Range;

use foldhash::HashSet;

use super::trace::{Place, Trace};

pub const MOST_SECONDS: usize = 100;

/// A variable that counts up by ones.
pub struct Clock {
    variable: String,
    /// The line that sets it going, and to what. It may have other uses before that.
    start: (Option<usize>, i64),
    /// A tick at the very top opens a second in `while (t++ < x)`, and closes one in `for`.
    tick_opens: bool,
    tops: HashSet<Place>,
}

/// For each second from 0 that was played to its end, the first step after it.
pub type Ends = Vec<usize>;

impl Clock {
    /// Whatever counts to `least` or more in the first of `traces`.
    pub fn candidates(traces: &[&Trace], least: usize) -> Vec<Self> {
        let mut clocks = Vec::new();
        for variable in &traces[0].variables {
            let mut seen = HashSet::default();
            let starts = traces[0].history(variable).iter().filter_map(|change| {
                let count = change.value.number().filter(|count| (-1..=1).contains(count))?;
                Some((traces[0].line(change.step), count))
            });
            for start in starts.filter(|&start| seen.insert(start)) {
                for tick_opens in [false, true] {
                    let (variable, tops) = (variable.clone(), HashSet::default());
                    let mut clock = Self { variable, start, tick_opens, tops };
                    if clock.windows(traces[0]).len() >= least {
                        clock.tops = traces.iter().flat_map(|trace| clock.tops_in(trace)).collect();
                        clocks.push(clock);
                    }
                }
            }
        }
        clocks
    }

    pub fn ends(&self, trace: &Trace) -> Ends {
        let is_top = |&step: &usize| trace.steps[step].is_some_and(|at| self.tops.contains(&at));
        let top_of = |mut window: Range<usize>| match self.tick_opens {
            true => window.rfind(is_top),
            false => window.find(is_top),
        };
        let start = (0..trace.steps.len()).find(is_top);
        let ends = self.windows(trace).into_iter().map(top_of);
        [start].into_iter().chain(ends).take(MOST_SECONDS).map_while(|end| end).collect()
    }

    fn tops_in(&self, trace: &Trace) -> Vec<Place> {
        let mut windows = self.windows(trace);
        windows.pop();
        let least = |window: Range<usize>| trace.steps[window].iter().flatten().min().copied();
        windows.into_iter().take(MOST_SECONDS).filter_map(least).collect()
    }

    /// The steps from each tick to the next, and from the last to the end of the trace.
    fn windows(&self, trace: &Trace) -> Vec<Range<usize>> {
        let (line, mut count) = self.start;
        let changes = trace.history(&self.variable).iter();
        let running = changes.skip_while(|change| {
            (trace.line(change.step), change.value.number()) != (line, Some(self.start.1))
        });
        let mut edges = Vec::new();
        for change in running {
            if change.value.number() == Some(count + 1) {
                count += 1;
                edges.push(change.step + usize::from(self.tick_opens));
            }
        }
        edges.push(trace.steps.len());
        edges.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }
}
