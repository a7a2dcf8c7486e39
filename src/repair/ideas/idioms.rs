//! The traps that each language sets.

use super::*;
use crate::program::Language;

impl<'a> Ideas<'a> {
    pub(super) fn in_idioms(&mut self) {
        for node in self.nodes() {
            self.modulo(node);
            match self.syntax.language {
                Language::Python => {
                    self.shared_rows(node);
                    self.brackets(node);
                    self.conversion(node);
                    self.missing_global(node);
                }
                Language::JavaScript => {
                    self.filled_rows(node);
                    self.array_search(node);
                    self.conversion(node);
                }
                Language::Java => {
                    self.equals(node);
                    self.array_search(node);
                    self.missing_equals(node);
                }
                Language::C | Language::Cpp | Language::Rust => {
                    self.scanning(node);
                    self.missing_value(node);
                }
            }
        }
    }

    /// `(d - 1) % 4`, which is -1 everywhere but in Python, and `d + 1` with no `% 4` at all.
    fn modulo(&mut self, node: Node) -> Option<()> {
        let Binary { left, operator, right } = node.binary().or(node.assignment())?;
        if operator.kind() == "%" && !self.syntax.is_python() {
            let (sum, ways) = (left.bare(), right.number()?);
            if let Some(less) = sum.binary().filter(|less| less.operator.kind() == "-") {
                let forwards = ways.checked_sub(less.right.number()?)?;
                let splices = [Splice::of(less.operator, "+"), Splice::of(less.right, forwards)];
                self.add(Change::Modulo, SURE, splices);
            }
            let rank = if sum.text().contains('-') { LIKELY } else { RARE };
            self.replace(Change::Modulo, rank, left, format!("({})", self.join(sum, "+", ways)));
        }
        let step = match operator.kind() {
            "+=" | "-=" => Some((&operator.text()[..1], right)),
            "=" => right.binary().map(|sum| (sum.operator.text(), sum.right)),
            _ => None,
        };
        let (sign, _) = step.filter(|(_, step)| left.is_name() && step.number() == Some(1))?;
        let sum = self.join(left, "+", if sign == "-" { 3 } else { 1 });
        let turned = format!("{left} = {}", self.join(format!("({sum})"), "%", 4));
        self.replace(Change::Modulo, FAIR, node, turned);
        Some(())
    }

    /// `[[0] * n] * n`
    fn shared_rows(&mut self, node: Node) -> Option<()> {
        let product = node.binary().filter(|product| product.operator.kind() == "*")?;
        let [row] = product.left.children()[..] else { return None };
        if product.left.kind() == "list" && row.subtree().iter().any(|part| part.is_list()) {
            let rows = format!("[{row} for _ in range({})]", product.right.bare());
            self.replace(Change::SeparateRows, SURE, node, rows);
        }
        Some(())
    }

    /// `Array(n).fill(Array(n).fill(0))`
    fn filled_rows(&mut self, node: Node) -> Option<()> {
        let call = node.call().filter(|call| call.name.text() == "fill")?;
        let row = call.arguments.first().filter(|row| row.call().is_some() || row.is_list())?;
        self.replace(
            Change::SeparateRows,
            SURE,
            node,
            format!("{}.fill().map(() => {row})", call.receiver?),
        );
        Some(())
    }

    /// A tuple among lists, a list among tuples, and a pair given as two arguments.
    fn brackets(&mut self, node: Node) -> Option<()> {
        let inside = node.text().get(1..node.text().len().checked_sub(1)?)?;
        let is_pair = node.children().len() == 2;
        let adds = |call: Call| ["append", "appendleft", "add"].contains(&call.name.text());
        match node.kind() {
            "tuple" if is_pair => {
                self.replace(Change::Brackets, LIKELY, node, format!("[{inside}]"))
            }
            "list" if is_pair => {
                self.replace(Change::Brackets, LIKELY, node, format!("({inside})"))
            }
            "argument_list" if is_pair && node.parent()?.call().is_some_and(adds) => {
                self.replace(Change::Brackets, SURE, node, format!("({node})"));
                self.replace(Change::Brackets, SURE, node, format!("([{inside}])"));
            }
            _ => {}
        }
        let call = node.call()?;
        match (call.name.text(), &call.arguments[..]) {
            ("list", [_]) => self.replace(Change::Brackets, COMMON, call.name, "tuple"),
            ("tuple", [_]) => self.replace(Change::Brackets, COMMON, call.name, "list"),
            ("deque" | "set", [cell]) if cell.is_list() => {
                self.replace(Change::Brackets, LIKELY, *cell, format!("[{cell}]"));
            }
            _ => {}
        }
        Some(())
    }

    /// Text where a number is needed, a number where text is, and a letter with its line's end.
    fn conversion(&mut self, node: Node) -> Option<()> {
        let parent = node.parent()?;
        let [number, text, trim] = self.pick(["int", "str", "strip"], ["Number", "String", "trim"]);
        if node.kind() == "float" {
            self.replace(Change::Conversion, COMMON, node, format!("int({node})"));
        }
        let is_variable = self.syntax.variables.of(node).is_some_and(|known| !known.is_container)
            && !self.syntax.variables.is_bound_here(node);
        let is_whole = parent.subscript().is_none_or(|(base, _)| base != node);
        if !(is_variable || node.subscript().is_some() && is_whole && !node.fills(&["left"])) {
            return None;
        }
        let other =
            parent.binary().map(|test| if test.left == node { test.right } else { test.left });
        let is_item = parent.is_list() || parent.is_arguments() || parent.subscript().is_some();
        let rank = if self.syntax.is_in_play(node) { FAIR } else { COMMON };
        if other.is_some_and(|other| other.letter().is_some()) {
            self.replace(Change::Conversion, FAIR, node, format!("{node}.{trim}()"));
        } else if other.is_some() || is_item {
            self.replace(Change::Conversion, rank, node, format!("{number}({node})"));
            self.replace(Change::Conversion, REMOTE, node, format!("{text}({node})"));
        }
        Some(())
    }

    /// A function that sets a variable of the module's, and so makes one of its own.
    fn missing_global(&mut self, node: Node<'a>) -> Option<()> {
        let syntax = self.syntax;
        let body = node.field("body").filter(|_| node.kind() == "function_definition")?;
        let set = body.subtree().into_iter().filter_map(Node::assignment).map(|set| set.left);
        let names = set.flat_map(|set| if set.is_pattern() { set.children() } else { vec![set] });
        let names = names.map(Node::text).filter(|name| syntax.variables.has(name, 0));
        let names = distinct(names, |name| *name);
        let top = syntax.slots.iter().find(|slot| slot.holder == body)?;
        for listed in names.iter().map(ToString::to_string).chain([names.join(", ")]) {
            self.add(Change::Statement, FAIR, [top.fill(&format!("global {listed}"))]);
        }
        Some(())
    }

    /// `side == "D"`, and `==` between boxed numbers.
    fn equals(&mut self, node: Node) -> Option<()> {
        let Binary { left, operator, right } = node.binary()?;
        let not = [("==", ""), ("!=", "!")].iter().find(|(old, _)| *old == operator.kind())?.1;
        let rank = match right.kind() {
            "string_literal" => SURE,
            "method_invocation" if left.call().is_some() => FAIR,
            _ => return None,
        };
        self.replace(Change::Equality, rank, node, format!("{not}{left}.equals({right})"));
        Some(())
    }

    /// A search for a new array, which is equal to no other.
    fn array_search(&mut self, node: Node) -> Option<()> {
        let Call { receiver, name, arguments } = node.call()?;
        let (body, &[cell]) = (receiver?, &arguments[..]) else { return None };
        let declared = self.syntax.variables.of(cell).map_or("", |known| &known.declared);
        let search = match name.text() {
            "includes" => format!("{body}.map(String).includes(String({cell}))"),
            "contains" if cell.kind() == "array_creation_expression" || declared.ends_with(']') => {
                let imported = self.syntax.text.contains("java.util.*");
                let arrays = if imported { "Arrays" } else { "java.util.Arrays" };
                format!(
                    "{body}.stream().map({arrays}::toString).anyMatch({arrays}.toString({cell})::equals)"
                )
            }
            _ => return None,
        };
        self.replace(Change::Equality, SURE, node, search);
        Some(())
    }

    /// A class of cells, which `contains` cannot compare.
    fn missing_equals(&mut self, node: Node) -> Option<()> {
        let body = node.field("body").filter(|_| node.kind() == "class_declaration")?;
        let (class, [row, column]) = (node.field("name")?, cells::fields(body).try_into().ok()?);
        let last = body.children().pop()?;
        let same = |field| format!("{field} == (({class}) other).{field}");
        let methods = [
            format!(
                "public boolean equals(Object other) {{ return {} && {}; }}",
                same(row),
                same(column)
            ),
            format!("public int hashCode() {{ return {row} * 128 + {column}; }}"),
        ];
        let lines = methods.map(|method| format!("\n{}{method}", self.syntax.indent(last)));
        self.add_together(Change::Equality, FAIR, lines.map(|l| Splice::at(last.end(), l)).into());
        Some(())
    }

    /// `scanf` without its `&`, or with a `%c` that reads the space before the letter.
    fn scanning(&mut self, node: Node) -> Option<()> {
        let call = node.call().filter(|call| call.name.text().starts_with("scanf"))?;
        let (format, targets) = call.arguments.split_first()?;
        if format.text().contains("%c") && !format.text().contains(" %c") {
            self.replace(Change::Reading, SURE, *format, format.text().replace("%c", " %c"));
        }
        let bare = targets.iter().filter(|target| target.is_name() || target.subscript().is_some());
        let splices: Vec<_> = bare.map(|target| Splice::at(target.start(), "&")).collect();
        self.add_together(Change::Reading, LIKELY, splices.clone());
        splices.into_iter().for_each(|splice| self.add(Change::Reading, LIKELY, [splice]));
        Some(())
    }

    /// A variable that starts as rubbish, and a last call whose result is not returned.
    fn missing_value(&mut self, node: Node) -> Option<()> {
        let function = node.ancestors().find(|outer| outer.is_function())?;
        if node.is_in(&["declaration"]) && node.is(&["identifier", "array_declarator"]) {
            let zero = if node.is_name() { " = 0" } else { " = {0}" };
            self.add(Change::FirstValue, FAIR + 5, [Splice::at(node.end(), zero)]);
        }
        let name = function.field("declarator")?.field("declarator")?;
        if node.is_in(&["expression_statement"]) && node.call()?.name.text() == name.text() {
            self.add(Change::Statement, SURE, [Splice::at(node.start(), "return ")]);
        }
        Some(())
    }
}
