//! Finds the statements that print debugging output, so that copies can do without them.
//!
//! A program that prints its board every second cannot finish a long game, and is slow on all.

use super::Change;
use super::patch::{Edit, Splice};
use super::trials::Trials;
use crate::program::Run;
use crate::repair::syntax::Node;

const MOST_PRINTS: usize = 16;

/// The removal of each print that was seen to add output, and to make no difference to the last
/// number. `runs` are the program's own, on `games`.
pub fn removals(trials: &mut Trials, games: &[usize], runs: &[Run]) -> Vec<Edit> {
    if runs.iter().all(|run| run.output.split_whitespace().nth(1).is_none()) {
        return Vec::new();
    }
    let syntax = trials.syntax;
    // A function that draws the board is slow even with its print gone, so its calls go too.
    let printers = syntax.nodes.iter().filter(|node| node.is_function() && node.prints());
    let printers: Vec<&str> =
        printers.filter_map(|node| Some(node.function_name()?.text())).collect();
    let calls_printer = |node: &Node| {
        let call = node.children().first().and_then(|first| first.call());
        call.is_some_and(|call| printers.contains(&call.name.text()))
    };
    let is_print = |node: &&Node| {
        node.kind() == "expression_statement" && (node.prints() || calls_printer(node))
    };
    let prints = syntax.nodes.iter().filter(is_print).filter(|&&print| syntax.is_free(print));
    let removal = |&print: &Node| {
        // A block of Python must keep a statement.
        let block = print.parent().map(Node::children).unwrap_or_default();
        let is_all_prints = syntax.is_python() && block.iter().all(|other| is_print(&other));
        let splice = match is_all_prints && block.first() == Some(&print) {
            true => Splice::of(print, "pass"),
            false => syntax.removal(print),
        };
        vec![Edit { change: Change::Debugging, splices: vec![splice] }]
    };
    let copies: Vec<Vec<Edit>> = prints.take(MOST_PRINTS).map(removal).collect();

    let only_adds_output = |quiet: &Vec<Run>| {
        let pairs = || runs.iter().zip(quiet);
        quiet.len() == runs.len()
            && pairs().all(|(loud, quiet)| loud.behaviour() == quiet.behaviour())
            && pairs().any(|(loud, quiet)| loud.output != quiet.output)
    };
    let quiet_runs = trials.runs(&copies, games, |_| false);
    let idle = copies.into_iter().zip(quiet_runs).filter(|(_, quiet)| only_adds_output(quiet));
    let splices: Vec<Splice> =
        idle.flat_map(|(edits, _)| edits).flat_map(|edit| edit.splices).collect();
    if splices.is_empty() {
        return Vec::new();
    }
    // As one edit, since to find the fewest that must go takes many runs of the slowest kind.
    let removals = vec![Edit { change: Change::Debugging, splices }];

    // Two prints of the answer may each stand in for the other.
    let together = trials.runs(std::slice::from_ref(&removals), games, |_| false);
    if together.iter().all(only_adds_output) { removals } else { Vec::new() }
}
