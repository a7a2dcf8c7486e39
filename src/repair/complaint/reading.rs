//! N, K and L each have a line of their own.
//!
//! ```text
//! n, k = map(int, input().split())    n = int(input())
//!                                     k = int(input())
//! ```

use super::Answer;
use crate::repair::Why;
use crate::syntax::Node;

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
