//! What each top-level statement of a cell needs and sets.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cells::Cell;
use super::effects::{self, Effects};
use crate::program::Language;
use crate::syntax::{Node, Tree};

/// Deeper than anything that a person writes, and safe for the stack.
const MAX_DEPTH: usize = 150;

#[derive(Default)]
pub struct Statement<'a> {
    /// Counted from 0, as are the lines.
    pub cell: usize,
    pub lines: Range<usize>,
    /// An import, a function or a class, which does nothing until it is used.
    pub is_declaration: bool,
    /// Names that it reads before it sets them.
    pub needs: BTreeSet<&'a str>,
    /// `*` stands for the names of an `import *`.
    pub sets: BTreeSet<&'a str>,
    pub effects: Effects<'a>,
    globals: BTreeSet<&'a str>,
}

pub fn parse(code: &str) -> Tree {
    Tree::parse(code, Language::Python).expect("every build has the grammar of Python")
}

pub fn of(cells: &[Cell]) -> Vec<Statement<'_>> {
    let lines = cells.iter().flat_map(|cell| cell.code.lines());
    let readers = &lines.filter_map(effects::reader_named_in).collect();
    let in_cell = |(index, cell)| in_cell(index, cell, readers);
    cells.iter().enumerate().flat_map(in_cell).collect()
}

fn in_cell<'a>(index: usize, cell: &'a Cell, readers: &BTreeSet<&str>) -> Vec<Statement<'a>> {
    let tree = parse(&cell.code);
    let root = tree.root();
    let statement = |node: Node| {
        let mut statement = Statement {
            cell: index,
            lines: node.line() - 1..node.last_line(),
            is_declaration: node.kind().ends_with("_definition") || node.kind().contains("import"),
            ..Statement::default()
        };
        statement.visit(node, Context { code: &cell.code, readers, depth: 0, is_in_loop: false });
        statement
    };
    if tree.has_error {
        // Notes in a code cell, or a slip. Python runs none of it, so it sets nothing.
        let mut broken = statement(root);
        broken.sets.clear();
        broken.effects.changes.clear();
        broken.effects.calls_alone.clear();
        return vec![broken];
    }
    root.children().into_iter().map(statement).collect()
}

#[derive(Clone, Copy)]
pub struct Context<'a, 'b> {
    code: &'a str,
    /// Other names for `input`.
    pub readers: &'b BTreeSet<&'b str>,
    depth: usize,
    pub is_in_loop: bool,
}

impl<'a> Context<'a, '_> {
    pub fn text(self, node: Node) -> &'a str {
        self.code.get(node.range()).unwrap_or_default()
    }

    fn deeper(self) -> Option<Self> {
        (self.depth < MAX_DEPTH).then_some(Self { depth: self.depth + 1, ..self })
    }
}

impl<'a> Statement<'a> {
    /// Goes through `node` in the order in which Python would.
    fn visit(&mut self, node: Node, context: Context<'a, '_>) {
        let Some(mut context) = context.deeper() else { return };
        self.effects.note(node, context);
        context.is_in_loop |= matches!(node.kind(), "for_statement" | "while_statement");
        let field = |name| node.field(name);
        let mut parts = node.children();
        match node.kind() {
            "identifier" if !self.sets.contains(context.text(node)) => {
                self.needs.insert(context.text(node));
            }
            _ if parts.is_empty() => {}
            "attribute" => parts.truncate(1),
            "keyword_argument" => parts = Vec::from_iter(field("value")),
            "global_statement" => {
                return self.globals.extend(parts.into_iter().map(|name| context.text(name)));
            }
            "import_statement" | "import_from_statement" => {
                let names = parts.into_iter().filter(|&part| Some(part) != field("module_name"));
                let names = names.map(|name| name.field("alias").unwrap_or(name));
                return self
                    .sets
                    .extend(names.flat_map(|name| context.text(name).split('.').next()));
            }
            "assignment" | "for_statement" | "for_in_clause" | "named_expression" => {
                let (target, value) = (parts.remove(0), field("right").or(field("value")));
                value.into_iter().for_each(|value| self.visit(value, context));
                self.bind(target, context);
                parts.retain(|&part| Some(part) != value);
            }
            "as_pattern_target" | "parameters" | "lambda_parameters" => {
                return parts.into_iter().for_each(|part| self.bind(part, context));
            }
            "function_definition" | "class_definition" => {
                self.bind(parts.remove(0), context);
                return self.visit_scope(parts, Context { is_in_loop: false, ..context });
            }
            "lambda" | "generator_expression" => return self.visit_scope(parts, context),
            kind if kind.ends_with("_comprehension") => return self.visit_scope(parts, context),
            _ => {}
        }
        parts.into_iter().for_each(|part| self.visit(part, context));
    }

    /// What is set inside stays inside, unless it is declared `global`.
    fn visit_scope(&mut self, parts: Vec<Node>, context: Context<'a, '_>) {
        use std::mem::{replace, take};
        let outer = (take(&mut self.needs), take(&mut self.sets), take(&mut self.globals));
        parts.into_iter().for_each(|part| self.visit(part, context));
        let needs = replace(&mut self.needs, outer.0);
        let sets = replace(&mut self.sets, outer.1);
        let globals = replace(&mut self.globals, outer.2);

        let locals = &sets - &globals;
        self.needs.extend(&(&needs - &locals) - &self.sets);
        self.sets.extend(&(&sets & &globals) - &needs);
    }

    fn bind(&mut self, target: Node, context: Context<'a, '_>) {
        let Some(context) = context.deeper() else { return };
        match target.kind() {
            "identifier" => drop(self.sets.insert(context.text(target))),
            "subscript" | "attribute" => {
                self.effects.changes.extend(leading_name(target, context));
                self.visit(target, context);
            }
            kind if kind.ends_with("_parameter") => {
                let mut parts = target.children().into_iter();
                parts.next().into_iter().for_each(|name| self.bind(name, context));
                parts.for_each(|default| self.visit(default, context));
            }
            _ => target.children().into_iter().for_each(|part| self.bind(part, context)),
        }
    }
}

/// `board` in `board[1][2].x`.
pub fn leading_name<'a>(node: Node, context: Context<'a, '_>) -> Option<&'a str> {
    context.text(node).split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()
}
