//! What can be told of a program as a whole: its constants, its imports, and what it calls.

use foldhash::HashSet;

use super::{Node, Splice, Tree};

impl Tree {
    /// The number in `#define SIZE 100` or `const int SIZE = 100`, for the name `SIZE`.
    pub fn definition<'a>(&'a self, name: Node<'a>) -> Option<Node<'a>> {
        let defines = |it: &Node| {
            it.kind() == "preproc_def"
                && it.field("name").is_some_and(|it| it.text() == name.text())
        };
        let set_once = || {
            let [set] = Vec::from_iter(name.variable()?.uses().filter(|it| it.is_assigned()))[..]
            else {
                return None;
            };
            Some(set.parent()?.setting()?.1)
                .filter(|_| name.text().len() > 1 && name.text() == name.text().to_uppercase())
        };
        let value = self.nodes().find(defines).and_then(|it| it.field("value")).or_else(set_once);
        value.filter(|it| it.number().is_some())
    }

    pub fn constant(&self, name: Node) -> Option<i64> {
        let defined = || self.definition(self.node(name.id))?.number();
        name.is_name().then(|| defined().or_else(|| self.enumerator(name.text())))?
    }

    /// In `enum { EMPTY, APPLE = 5, BODY }` each is one more than the last, unless it says otherwise.
    fn enumerator(&self, name: &str) -> Option<i64> {
        let is_it = |it: &Node| it.field("name").is_some_and(|it| it.text() == name);
        let own = self.nodes().filter(|it| it.kind() == "enumerator").find(is_it)?;
        let mut so_far = own.parent()?.children().into_iter().take_while(|it| it.id <= own.id);
        so_far.try_fold(-1, |last, it| it.field("value").map_or(Some(last + 1), Node::number))
    }

    /// Puts `line` behind the imports that the program opens with.
    pub fn import(&self, line: &str) -> Splice {
        let is_import = |it: &Node| {
            it.is_bare_string()
                || ["import", "include", "package"].iter().any(|word| it.kind().contains(word))
        };
        let last = self.root().children().into_iter().take_while(is_import).last();
        match last.map(|it| it.line_end().unwrap_or(it.end())) {
            Some(end) => Splice::at(end, format!("\n{line}")),
            None => Splice::at(0, format!("{line}\n")),
        }
    }

    /// The same, unless the program has that line, another for the same name, or all of the library.
    pub fn import_if_missing(&self, line: &str) -> Option<Splice> {
        let name = line.rsplit(' ').next()?;
        let mut imports = self.nodes().filter(|it| it.kind().contains("import"));
        let is_there = imports.any(|it| it.has(|it| it.text() == name));
        (!is_there && !self.has_line(line) && !self.has_line("#include <bits/stdc++.h>"))
            .then(|| self.import(line))
    }

    pub fn has_line(&self, line: &str) -> bool {
        self.root().children().iter().any(|statement| statement.text().trim() == line)
    }

    /// The two steps of each of the four directions, from a list of pairs or from two lists. A
    /// dictionary with the keys 0 to 3 counts as a list.
    pub fn direction_table<'a>(&'a self) -> Option<Vec<[Node<'a>; 2]>> {
        let are_steps =
            |all: &[Node]| all.iter().all(|it| it.number().is_some_and(|it| it.abs() <= 1));
        let items = |all: Node<'a>| match all.kind() {
            "dictionary" => all.children().into_iter().zip(0..).map(value_at).collect(),
            _ => all.is_list().then(|| all.children()),
        };
        let lists = self.nodes().filter_map(items);
        // `row, column, way, time = 0, 0, 1, 0` is none.
        let is_kept_whole = |items: &Vec<Node>| items[0].owner() == items[3].owner();
        let lists = Vec::from_iter(lists.filter(|items| items.len() == 4).filter(is_kept_whole));
        let pairs = |items: &Vec<Node<'a>>| {
            items.iter().map(|it| it.pair().filter(|it| are_steps(it))).collect()
        };
        let mut columns = lists.iter().filter(|items| are_steps(items));
        let side_by_side =
            || Some(columns.next()?.iter().zip(columns.next()?).map(|(&a, &b)| [a, b]).collect());
        lists.iter().find_map(pairs).or_else(side_by_side)
    }

    /// The variable of that table, or its two.
    pub fn direction_names(&self) -> Vec<Node<'_>> {
        let entries = self.direction_table().into_iter().flat_map(|table| table[0]);
        entries.filter_map(Node::owner).collect()
    }

    /// `parts`, and the functions that they may call.
    pub fn with_called<'a>(&'a self, mut parts: Vec<Node<'a>>) -> Vec<Node<'a>> {
        let mut looked = 0;
        while let Some(&part) = parts.get(looked) {
            let called =
                Vec::from_iter(part.subtree().filter_map(|it| Some(it.call()?.name.text())));
            let is_called =
                |it: Node| it.function_name().is_some_and(|it| called.contains(&it.text()));
            let new = self.nodes().filter(|&it| it.is_function() && is_called(it));
            parts.extend(Vec::from_iter(new.filter(|function| !parts.contains(function))));
            looked += 1;
        }
        parts
    }

    /// Each `case` that does something and has no way out, with the next one that does something.
    pub fn open_cases(&self) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
        let is_busy = |node: &Node| node.is_case() && node.has(Node::is_simple);
        let open = self.nodes().filter(move |it| is_busy(it) && !it.has(Node::is_jump));
        open.filter_map(move |case| {
            let mut later = case.parent()?.children().into_iter().filter(|it| it.id > case.id);
            Some((case, later.find(is_busy)?))
        })
    }

    /// The functions whose names stand nowhere else. A library may still call one, as it does `equals`.
    pub fn unmentioned_functions(&self) -> impl DoubleEndedIterator<Item = Node<'_>> {
        self.nodes().filter(|it| it.is_function()).filter(|function| {
            let name = function
                .function_name()
                .filter(|it| it.text() != "main" || !self.dialect.is_typed());
            // A method of Java's may share its name with a class.
            let is_of_class = |it: Node| {
                let is_made =
                    it.kind() == "type_identifier" || it.is_in(&["constructor_declaration"]);
                it.is_in(&["class_declaration"])
                    || is_made && function.kind() == "method_declaration"
            };
            // Or with a library's, which takes other arguments.
            let is_of_overload = |it: Node| {
                let call = it.parent().and_then(Node::call).filter(|call| call.name == it);
                let own = function.field("parameters").filter(|_| self.dialect.is_typed());
                call.zip(own).is_some_and(|(call, own)| call.arguments.len() < own.children().len())
            };
            name.is_some_and(|name| {
                let mut others = self.nodes().filter(|&it| !function.contains(it));
                others.all(|it| it.text() != name.text() || is_of_class(it) || is_of_overload(it))
            })
        })
    }

    /// Those of them that stand at the top level, or that have a loop, since Java has only methods.
    pub fn uncalled_functions(&self) -> impl DoubleEndedIterator<Item = Node<'_>> {
        self.unmentioned_functions().filter(|it| {
            it.parent() == Some(self.root()) || self.dialect.is_typed() && it.has(Node::is_loop)
        })
    }

    /// The first name that the program imports or calls, that is neither its own nor known to touch
    /// nothing outside it.
    pub fn unknown_name(&self) -> Option<Node<'_>> {
        let harmless = HashSet::from_iter(self.dialect.harmless_names().split_whitespace());
        let defines = |it: &Node| {
            it.is_function()
                || it.kind().contains("class_")
                || it.is(&["struct_specifier", "preproc_function_def"])
        };
        let own = HashSet::from_iter(
            self.nodes().filter(defines).filter_map(Node::function_name).map(Node::text),
        );
        let is_word = |it: &Node| it.kind().ends_with("identifier") && it.pieces().is_empty();
        // An import may give any name to what it brings, and a variable may stand for a function.
        let is_imported = |it: Node| it.ancestors().any(|it| it.kind().contains("import"));
        let is_called = |name: Node| {
            let mut around = name.ancestors().take(3);
            around.any(|it| {
                it.call().is_some_and(|call| call.name.contains(name))
                    || it.kind().contains("_creation_")
                        && it.field("type").is_some_and(|it| it.contains(name))
            })
        };
        let is_free =
            |it: Node| !self.dialect.is_typed() && it.is_plain_name() && it.variable().is_none();
        let is_own = |it: Node| {
            own.contains(it.text())
                || it.resolve(it.text()).is_some()
                    && !it.fills(&["attribute", "field", "property", "name"])
        };
        let is_typed_by = |it: Node| it.kind() == "type_identifier" && it.text().contains("stream");
        let used = self.nodes().filter(is_word).filter(|&it| {
            is_imported(it) || (is_called(it) || is_free(it) || is_typed_by(it)) && !is_own(it)
        });
        let is_hidden_in_macro = |it: &Node| it.kind() == "preproc_arg" && it.text().contains('(');
        used.chain(self.nodes().filter(is_hidden_in_macro)).find(|it| !harmless.contains(it.text()))
    }
}

fn value_at((entry, key): (Node, i64)) -> Option<Node> {
    entry.field("value").filter(|_| entry.field("key").and_then(Node::number) == Some(key))
}
