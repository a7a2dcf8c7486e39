//! Where a statement can be put, and how one is taken out, in the learner's own layout.

use std::ops::Range;

use super::{Node, Syntax};
use crate::repair::patch::Splice;

/// A place for a statement.
#[derive(Clone)]
pub struct Slot<'a> {
    /// The block that it is in, or the statement that gets a block or an `else` for it.
    pub holder: Node<'a>,
    pub previous: Option<Node<'a>>,
    pub next: Option<Node<'a>>,
    /// Whether it is an `else` that is not there yet.
    pub is_else: bool,
    range: Range<usize>,
    before: String,
    after: String,
    /// None if the statement will share a line.
    indent: Option<String>,
}

impl Slot<'_> {
    pub fn offset(&self) -> usize {
        self.range.start
    }

    pub fn has_own_line(&self) -> bool {
        self.indent.is_some()
    }

    /// The lines of `statement` after its first must be indented as if it stood at the margin.
    pub fn fill(&self, statement: &str) -> Splice {
        let indent = self.indent.as_deref().unwrap_or_default();
        let statement = statement.replace('\n', &format!("\n{indent}"));
        Splice::over(self.range.clone(), format!("{}{statement}{}", self.before, self.after))
    }
}

impl<'a> Syntax<'a> {
    pub(super) fn find_slots(&self) -> Vec<Slot<'a>> {
        let mut slots = Vec::new();
        for &node in &self.nodes {
            if node.is_block() && !(node.parent().is_none() && self.is_typed()) {
                let statements = node.children();
                let at = |index: usize| statements.get(index).copied();
                slots.extend((0..=statements.len()).filter_map(|index| {
                    self.between(node, index.checked_sub(1).and_then(at), at(index))
                }));
            } else if is_lone_body(node) {
                slots.extend(self.beside_lone(node));
            }
            if node.kind() == "if_statement" && node.field("alternative").is_none() {
                slots.push(self.in_new_else(node));
            }
        }
        let leaves = ["break_statement", "continue_statement", "return_statement"];
        slots.retain(|slot| !slot.previous.is_some_and(|previous| previous.is(&leaves)));
        slots
    }

    fn between(
        &self,
        holder: Node<'a>,
        previous: Option<Node<'a>>,
        next: Option<Node<'a>>,
    ) -> Option<Slot<'a>> {
        let gap = if self.is_python() { "; " } else { " " };
        let anchor = previous.or(next)?;
        let indent = self.indent(anchor);
        let is_tall = !self.is_python() || self.starts_line(*holder.children().first()?);
        let (offset, before, after, indent) = match previous {
            Some(previous) => match self.line_end(previous).filter(|_| is_tall) {
                Some(end) => (end, format!("\n{indent}"), String::new(), Some(indent)),
                None => (previous.end(), gap.into(), String::new(), None),
            },
            None if self.starts_line(anchor) => {
                (anchor.start(), String::new(), format!("\n{indent}"), Some(indent))
            }
            None => (anchor.start(), String::new(), gap.into(), None),
        };
        let (range, indent) = (offset..offset, indent.map(str::to_owned));
        let slot = Slot { holder, previous, next, is_else: false, range, before, after, indent };
        Some(match anchor.kind() {
            "pass_statement" if previous.is_none() => {
                Slot { range: anchor.range(), after: String::new(), ..slot }
            }
            _ => slot,
        })
    }

    /// Before and after the body of an `if` or a loop that has no braces.
    fn beside_lone(&self, body: Node<'a>) -> [Slot<'a>; 2] {
        let slot = |previous, next, before, after| {
            let range = body.range();
            Slot {
                holder: body,
                previous,
                next,
                is_else: false,
                range,
                before,
                after,
                indent: None,
            }
        };
        [
            slot(None, Some(body), "{ ".into(), format!(" {body} }}")),
            slot(Some(body), None, format!("{{ {body} "), " }".into()),
        ]
    }

    fn in_new_else(&self, holder: Node<'a>) -> Slot<'a> {
        let (outer, body) = (self.indent(holder), holder.field("consequence").unwrap_or(holder));
        let end = self.line_end(holder);
        let (before, indent) = match (self.is_python(), self.starts_line(body), end) {
            (true, true, _) => {
                let inner = self.indent(body);
                (format!("\n{outer}else:\n{inner}"), Some(inner.to_owned()))
            }
            (true, false, _) => (format!("\n{outer}else: "), None),
            (false, _, Some(_)) => (format!("\n{outer}else "), None),
            (false, _, None) => (" else ".into(), None),
        };
        let (end, after) = (end.unwrap_or(holder.end()), String::new());
        let range = end..end;
        Slot { holder, previous: None, next: None, is_else: true, range, before, after, indent }
    }

    /// Takes a statement out, with its lines if it has them to itself.
    pub fn removal(&self, statement: Node) -> Splice {
        let is_alone = statement.parent().is_some_and(|block| block.children().len() == 1);
        if self.is_python() && is_alone {
            return Splice::of(statement, "pass");
        } else if is_lone_body(statement) {
            return Splice::of(statement, "{}");
        }
        let (start, after) = (self.line_start(statement), &self.text[statement.end()..]);
        let range = match self.line_end(statement) {
            Some(end) if self.starts_line(statement) => {
                let above = self.text[..start].strip_suffix('\n').unwrap_or_default();
                above.strip_suffix('\r').unwrap_or(above).len()..end
            }
            Some(_) => self.text[..statement.start()].trim_end().len()..statement.end(),
            None => statement.start()..self.text.len() - after.trim_start_matches([' ', ';']).len(),
        };
        Splice::over(range, "")
    }

    /// All that `removal` takes out, as if it stood at the margin.
    pub fn lifted(&self, statement: Node) -> String {
        let end = self.removal(statement).range.end.max(statement.end());
        let text = self.text[statement.start()..end].trim_end().replace('\r', "");
        text.replace(&format!("\n{}", self.indent(statement)), "\n")
    }

    fn line_start(&self, node: Node) -> usize {
        self.text[..node.start()].rfind('\n').map_or(0, |end| end + 1)
    }

    pub fn starts_line(&self, node: Node) -> bool {
        self.text[self.line_start(node)..node.start()].trim().is_empty()
    }

    /// The white space that its first line starts with.
    pub fn indent(&self, node: Node) -> &'a str {
        let before = &self.text[self.line_start(node)..node.start()];
        &before[..before.len() - before.trim_start().len()]
    }

    /// Where its last line ends, if no more than a comment follows it there.
    fn line_end(&self, node: Node) -> Option<usize> {
        let end = node.start() + node.text().trim_end().len();
        let rest = self.text[end..].lines().next().unwrap_or_default();
        let more = rest.trim_start_matches([' ', '\t', ';']);
        let is_last = more.is_empty() || more.starts_with('#') || more.starts_with("//");
        is_last.then_some(end + rest.len())
    }
}

fn is_lone_body(node: Node) -> bool {
    node.is(&["expression_statement", "break_statement", "continue_statement", "return_statement"])
        && (node.fills(&["body", "consequence", "alternative"]) || node.is_in(&["else_clause"]))
}
