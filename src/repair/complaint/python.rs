//! What only Python refuses to run.
//!
//! ```text
//! print answer             print(answer)
//! ```

use super::{Answer, slip};
use crate::repair::Why;
use crate::syntax::{Node, Splice, Tree};

/// What a tab stands for in the editors that mix it with spaces.
const TAB: usize = 4;

pub fn from_version_two(tree: &Tree) -> Answer {
    let modern = |node: Node| match (node.kind(), node.text()) {
        ("print_statement", _) => {
            let (word, first) = (*node.pieces().first()?, *node.children().first()?);
            Some(vec![Splice::over(word.end()..first.start(), "("), Splice::at(node.end(), ")")])
        }
        ("identifier", "raw_input") => Some(vec![Splice::of(node, "input")]),
        ("identifier", "xrange") => Some(vec![Splice::of(node, "range")]),
        _ => None,
    };
    (Why::OldPython, tree.nodes().filter_map(modern).flatten().collect())
}

/// All of it was copied from an indented block.
pub fn without_margin(tree: &Tree) -> Option<Answer> {
    let statements = tree.root().children();
    let margin = statements.first()?.indent();
    let has_it = |it: &Node| it.indent().starts_with(margin);
    (!margin.is_empty() && statements.iter().all(has_it)).then_some(())?;
    let starts = [0].into_iter().chain(tree.text.match_indices('\n').map(|(at, _)| at + 1));
    let indented = starts.filter(|&at| tree.text[at..].starts_with(margin));
    Some((Why::Indentation, indented.map(|at| Splice::over(at..at + margin.len(), "")).collect()))
}

/// Tabs become spaces, and a line that is one space off goes to the nearest step.
pub fn even_indentation(tree: &Tree) -> Answer {
    let starts = tree.nodes().filter(|it| it.is_statement() || it.kind().ends_with("_clause"));
    let even = |node: Node| {
        let old = node.indent();
        let width = old.len() + (TAB - 1) * old.matches('\t').count();
        let width = if width % 2 == 1 { (width + 1) / TAB * TAB } else { width };
        let splice = Splice::over(node.start() - old.len()..node.start(), " ".repeat(width));
        (splice.text != old).then_some(splice)
    };
    let mut splices = Vec::from_iter(starts.filter(|it| it.starts_line()).filter_map(even));
    splices.dedup();
    (Why::Indentation, splices)
}

/// With no function to leave, it was to end the game.
pub fn stray_return(node: Node) -> Option<Answer> {
    (node.kind() == "return_statement" && node.function().is_none()).then_some(())?;
    let has_answered = node.siblings().into_iter().any(Node::prints);
    let new = if has_answered { node.tree.dialect.words().quit } else { "break" };
    node.children().is_empty().then(|| slip(node, new.into()))
}

/// A deque's method, called on a list.
pub fn as_list(node: Node) -> Option<Answer> {
    let call = node.call()?;
    let new = match (call.name.text(), &call.arguments[..]) {
        ("popleft", []) => format!("{}.pop(0)", call.receiver?),
        ("appendleft", [item]) => format!("{}.insert(0, {item})", call.receiver?),
        _ => return None,
    };
    Some(slip(node, new))
}
