//! Makes a copy count the turns of its loops, and fail when it has made too many.
//!
//! A good share of all edits make the game endless. A clock would end those late, at a different
//! point on every machine, and in a browser only by restarting the runtime.

use super::patch::Splice;
use crate::program::Language;
use crate::puzzle::Puzzle;
use crate::repair::syntax::{Node, Syntax};

/// How many steps a run may take. Setting up a board takes many cheap steps of `for` loops, so
/// those are counted apart from the steps of `while` loops, which are the ones that run away.
#[derive(Clone, Copy, Default)]
pub struct Fuel {
    open: u64,
    counted: u64,
}

impl Fuel {
    /// Enough to go through every apple and turn, and the whole board, in each second.
    pub fn for_game(puzzle: &Puzzle, seconds: u64) -> Self {
        let items = (puzzle.apples().len() + puzzle.turns().len()) as u64;
        let cells = puzzle.size().saturating_pow(2).min(2_000);
        Self { open: 500 + seconds * (10 + items), counted: 50_000 + seconds * (items + cells) }
    }

    pub fn max(self, other: Self) -> Self {
        Self { open: self.open.max(other.open), counted: self.counted.max(other.counted) }
    }

    /// The splices that put the counters into a program.
    pub fn meter(self, syntax: &Syntax) -> Vec<Splice> {
        let counts = syntax.nodes.iter().filter(|node| node.is_loop() || node.is_function());
        let steps = counts.filter_map(|&node| step(syntax, node));
        steps.chain([self.counters(syntax)]).collect()
    }

    fn counters(self, syntax: &Syntax) -> Splice {
        // Elsewhere than in Python a step is cheap, and `while` is often used for counting.
        let Self { open, counted } = match syntax.language {
            Language::Python => self,
            _ => Self { open: self.open * 20, counted: self.counted * 10 },
        };
        let end = syntax.text.len();
        match syntax.language {
            Language::Python => {
                let futures = syntax.nodes.iter().rfind(|n| n.kind() == "future_import_statement");
                let counters = format!(
                    "\n_baem_open = iter(range({open})).__next__\n\
                     _baem_counted = iter(range({counted})).__next__\n"
                );
                Splice::at(futures.map_or(0, |import| import.end()), counters)
            }
            Language::JavaScript => {
                let counter = |name, most| {
                    format!(
                        "\nfunction {name}() {{ \
                         if (({name}.used = ({name}.used | 0) + 1) > {most}) throw 0; }}"
                    )
                };
                Splice::at(end, counter("_baem_open", open) + &counter("_baem_counted", counted))
            }
            Language::Java => {
                let counter = |name, most| {
                    format!(
                        "static long {name} = {most}L; \
                         static boolean _baem_{name}() {{ \
                         if (--{name} < 0) throw new Error(); return true; }}"
                    )
                };
                let counters = counter("open", open) + &counter("counted", counted);
                Splice::at(end, format!("\nclass BaemFuel {{ {counters} }}"))
            }
            Language::C | Language::Cpp | Language::Rust => Splice::at(
                0,
                format!("static long long _baem_open = {open}, _baem_counted = {counted};\n"),
            ),
        }
    }
}

/// Counts a step at the start of the body of a loop or a function, or in the test of a loop
/// that has no braces.
fn step(syntax: &Syntax, node: Node) -> Option<Splice> {
    let body = node.field("body")?;
    let is_endless_for = node.kind() == "for_statement"
        && !syntax.is_python()
        && node.field("condition").is_none_or(|test| test.text() == ";");
    let is_open = node.is(&["while_statement", "do_statement"]) || is_endless_for;
    let counter = if is_open { "_baem_open" } else { "_baem_counted" };
    // Endless recursion ends by itself, but in Python only after a long time.
    if node.is_function() && !(syntax.is_python() && body.is_block()) {
        return None;
    }
    let (step, then) = match syntax.language {
        Language::Python => {
            let colon = node.pieces().into_iter().rfind(|piece| piece.kind() == ":")?;
            let first = *body.children().first()?;
            let step = match syntax.starts_line(first) {
                true => format!("\n{}{counter}()", syntax.indent(first)),
                false => format!(" {counter}();"),
            };
            return Some(Splice::at(colon.end(), step));
        }
        Language::JavaScript => (format!("{counter}()"), ","),
        Language::Java => (format!("BaemFuel.{counter}()"), " &&"),
        Language::C | Language::Cpp | Language::Rust => {
            (format!("(--{counter} < 0 ? __builtin_trap() : (void)0)"), ",")
        }
    };
    Some(match body.is_block() {
        true => Splice::at(body.start() + 1, format!("{step};")),
        false => Splice::at(node.condition()?.start(), format!("{step}{then} ")),
    })
}
