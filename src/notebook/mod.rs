//! Takes the solution out of a Jupyter notebook.
//!
//! A notebook may hold other problems, earlier attempts and scratch work, so running it from top
//! to bottom would fail a right solution. Instead, each cell is joined to the cells above it whose
//! names it uses. If those read an input, know the turn letters and print, they are an attempt, and
//! the last attempt is the solution.

mod cells;
mod effects;
mod slice;
mod statements;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::Path;

use cells::Cell;
use slice::Slice;
use statements::Statement;

/// The search for attempts is not linear, so a notebook and all of its slices together are bounded.
pub const MAX_STATEMENTS: usize = 5000;
pub const MAX_FOLLOWED: usize = 10 * MAX_STATEMENTS;

#[derive(Debug, PartialEq, Eq)]
pub struct Solution {
    /// A Python program.
    pub source: String,
    pub cells: Vec<Taken>,
    /// How many attempts the notebook holds. This is the last.
    pub attempts: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Taken {
    /// Counted from 1, text cells included.
    pub number: usize,
    /// The line of the source at which the cell starts.
    pub first_line: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    NotANotebook,
    NotPython,
    TooLong,
    NoSolution,
    /// The last attempt uses a name that is set only further down, or in another program.
    Tangled {
        cell: usize,
        name: String,
    },
}

pub fn is_notebook(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ipynb"))
}

pub fn read(bytes: &[u8]) -> Result<Solution, Error> {
    let cells = cells::read(bytes)?;
    let statements = statements::of(&cells);
    if statements.len() > MAX_STATEMENTS {
        return Err(Error::TooLong);
    }

    let with_code: BTreeSet<_> = statements.iter().map(|statement| statement.cell).collect();
    if let [only] = Vec::from_iter(with_code.iter().copied())[..] {
        return Ok(join([(only, cells[only].code.clone())], 1));
    }

    let mut attempts: Vec<Slice> = Vec::new();
    let mut followed = 0;
    for end in with_code {
        let slice = Slice::ending_at(end, &statements);
        followed += slice.steps().count();
        if followed > MAX_FOLLOWED {
            return Err(Error::TooLong);
        }
        let is_same_game =
            |earlier: &Slice| slice.game().is_some() && slice.game() == earlier.game();
        // A cell that only looks at a finished game is scratch work.
        let is_scratch = attempts.iter().any(|earlier| {
            (slice.runs(earlier.end) && earlier.answers())
                || (is_same_game(earlier) && earlier.prints_a_count() && !slice.prints_a_count())
        });
        if !is_scratch && is_attempt(&slice, &cells, &statements) {
            attempts.retain(|earlier| !slice.runs(earlier.end) && !is_same_game(earlier));
            attempts.push(slice);
        }
    }

    let last = attempts.last().ok_or(Error::NoSolution)?;
    if let Some((cell, name)) = last.out_of_reach {
        return Err(Error::Tangled { cell: cell + 1, name: name.into() });
    }
    let parts = last.cells().into_iter().map(|cell| (cell, last.code_of(cell, &cells[cell].code)));
    Ok(join(parts, attempts.len()))
}

fn is_attempt(slice: &Slice, cells: &[Cell], statements: &[Statement]) -> bool {
    let has_letter = |letters: &[char]| slice.any(|step| step.effects.letters.contains(letters));
    if slice.reads() == 0 || !slice.any(|step| step.effects.prints) || !has_letter(&['L', 'D']) {
        return false;
    }
    // Other problems have these letters too: up, down, left and right, most often.
    let has_the_shape = slice.reads_a_whole_case() && !has_letter(&['U', 'R']);
    has_the_shape || own_cells(slice, cells, statements).any(|cell| cells[cell].names_the_problem)
}

/// The cells that run, and the text and declarations from the heading above them on.
fn own_cells(
    slice: &Slice,
    cells: &[Cell],
    statements: &[Statement],
) -> impl Iterator<Item = usize> {
    let is_inert = |&cell: &usize| {
        let from_cell = &statements[statements.partition_point(|step| step.cell < cell)..];
        from_cell.iter().take_while(|step| step.cell == cell).all(|step| step.is_declaration)
    };
    let first = slice.first_cell_run();
    let above: Vec<_> = (0..first).rev().take_while(is_inert).collect();
    let title = above.iter().find(|&&cell| cells[cell].has_heading).or(above.last());
    (*title.unwrap_or(&first)..=slice.end).filter(move |cell| is_inert(cell) || slice.runs(*cell))
}

fn join(parts: impl IntoIterator<Item = (usize, String)>, attempts: usize) -> Solution {
    let mut solution = Solution { source: String::new(), cells: Vec::new(), attempts };
    for (cell, code) in parts {
        let first_line = solution.source.lines().count() + 1;
        solution.cells.push(Taken { number: cell + 1, first_line });
        solution.source += &code;
    }
    solution
}
