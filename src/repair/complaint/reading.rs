//! N, K and L each have a line of their own, and a turn is a number and a letter.
//!
//! ```text
//! n, k = map(int, input().split())    n = int(input())
//!                                     k = int(input())
//! ```

use super::Answer;
use crate::repair::Why;
use crate::syntax::{Node, Splice};

/// `statement` found its line at an end.
pub fn line_for_each(statement: Node) -> Option<Answer> {
    let calls = |node: Node, names: &[&str]| {
        node.call().is_some_and(|call| names.contains(&call.name.text()))
    };
    let splice = match statement.find(|it| calls(it, &["input", "readline"])) {
        Some(line) if statement.loop_around().is_none() => {
            let names = statement.find(Node::is_pattern)?.children();
            let each =
                names.iter().map(|name| statement.tree.join(name, "=", format!("int({line})")));
            statement.replace(&Vec::from_iter(each).join("\n"))
        }
        _ => {
            let tokens = statement.find(|it| calls(it, &["nextToken"]))?.call()?.receiver?;
            let mut settings = tokens.variable()?.writes().filter_map(|it| it.parent()?.setting());
            let (_, line) =
                settings.find(|(_, line)| line.has(|it| calls(it, &["readLine", "nextLine"])))?;
            let code = statement.tree.sentence(statement.tree.join(tokens, "=", line));
            // A loop over the apples or the turns reads a line in each round.
            let round = statement.loop_around().and_then(|it| it.field("body"));
            round
                .and_then(|it| it.statements().first().copied())
                .unwrap_or(statement)
                .put_before(&code)
        }
    };
    Some((Why::LineForEach, vec![splice]))
}

/// `x, side = map(int, input().split())`
pub fn letter_as_text(statement: Node) -> Option<Answer> {
    let [second, _] = statement.find(Node::is_pattern)?.pair()?;
    let numbers = statement.find(|it| it.call().is_some_and(|call| call.name.text() == "map"))?;
    let [_, texts] = numbers.call()?.arguments[..] else { return None };
    let (tree, number) = (statement.tree, format!("int({second})"));
    let is_converted = tree.root().has(|it| it.text() == number);
    let conversion = (!is_converted).then(|| statement.put_after(&tree.join(second, "=", &number)));
    Some((
        Why::LetterAsNumber,
        conversion.into_iter().chain([Splice::of(numbers, texts)]).collect(),
    ))
}
