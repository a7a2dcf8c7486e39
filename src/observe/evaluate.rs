//! What an expression of the source held, worked out from the variables that were watched.

use super::{Value, Watched};
use crate::syntax::Node;

const CONVERSIONS: [&str; 3] = ["int", "parseInt", "Number"];

impl Watched {
    /// What a name, a member, an item, a sum or a conversion such as `int(x)` holds just before `step`.
    pub fn value(&self, node: Node, step: usize) -> Option<Value> {
        let (node, number) = (node.bare(), |part| self.value(part, step)?.number());
        if let Some(constant) = node.number().or_else(|| node.tree.constant(node)) {
            Some(Value::Number(constant))
        } else if let Some(sum) = node.operation(&["+", "-"]) {
            let add = if sum.operator.kind() == "+" { i64::checked_add } else { i64::checked_sub };
            add(number(sum.left)?, number(sum.right)?).map(Value::Number)
        } else if let Some(call) = node.call() {
            let text =
                call.arguments.first().filter(|_| CONVERSIONS.contains(&call.name.text()))?;
            self.value(*text, step)?.figure().map(Value::Number)
        } else {
            self.recorded(node, step).or_else(|| {
                let (list, index) = node.subscript()?;
                self.value(list, step)?.item(number(index)?).cloned()
            })
        }
    }

    /// A trace has the small parts of a variable, such as `head.x`, under their own names.
    fn recorded(&self, node: Node, step: usize) -> Option<Value> {
        let name = node.leading_name().filter(|name| name.start() == node.start())?;
        let key = name.variable()?.key() + &node.text()[name.text().len()..];
        self.trace.value(&key, step).cloned()
    }
}
