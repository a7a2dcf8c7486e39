//! Takes out the variables, fields and parameters that were read, and are now only written.

use super::{Edit, edit};
use crate::syntax::{Node, Splice, Tree, Use, Variable};

/// Calls that only make a value. Another may read the input, or take something off a list.
const MAKERS: [&str; 6] = ["deque", "set", "list", "dict", "range", "len"];

pub fn unread(before: &Tree, after: &Tree) -> Option<Edit> {
    let was_read = |now: &Variable| {
        let namesakes = Vec::from_iter(before.variables().filter(|it| it.key() == now.key()));
        !namesakes.is_empty() && namesakes.into_iter().all(is_read)
    };
    let unread = Vec::from_iter(after.variables().filter(|it| !is_read(*it) && was_read(it)));
    let removals = |&variable: &Variable| {
        let splices = all_removals(variable, &unread).into_iter();
        Vec::from_iter(splices.map(|it| (variable.name.to_string(), it)))
    };
    edit(unread.iter().flat_map(removals).collect())
}

/// Where it is named, apart from where it is declared. A field is also named behind a dot.
fn mentions(variable: Variable<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_field = variable.binder.kind() == "field_declaration";
    let is_it = move |it: &Node| it.member().is_some_and(|(_, it)| it.reads_as(variable.name));
    let members = variable.name.tree.nodes().filter(move |it| is_field && is_it(it));
    variable.uses().filter(move |&it| it != variable.name).chain(members)
}

fn is_read(variable: Variable) -> bool {
    !mentions(variable).all(is_written)
}

/// Whether this name, or an item of it, is given a value, or is added to.
fn is_written(name: Node) -> bool {
    let mut wholes = name.outwards().take_while(|it| it.start() == name.start());
    name.is_in(&["global_statement"]) || wholes.any(|it| it.is_assigned() || it.adds())
}

/// Its declaration goes only with all else that names it.
fn all_removals(variable: Variable, unread: &[Variable]) -> Vec<Splice> {
    let later = Vec::from_iter(mentions(variable).map(|it| removal(it, unread)));
    let declaration = parameter_removal(variable, unread).or(removal(variable.name, unread));
    let declaration = declaration.filter(|_| later.iter().all(Option::is_some));
    later.into_iter().chain([declaration]).flatten().flatten().collect()
}

fn is_harmless(code: Node) -> bool {
    let only_makes = |it: Node| it.call().is_none_or(|it| MAKERS.contains(&it.name.text()));
    code.subtree().all(|it| it.does(Use::Look) || it.adds() || only_makes(it))
}

/// Of the statement in which `name` is written, or of its share in one that sets several.
fn removal(name: Node, unread: &[Variable]) -> Option<Vec<Splice>> {
    let is_plain = |it: &Node| it.is_simple() || it.is(&["field_declaration", "global_statement"]);
    let statement = name.ancestors().find(is_plain).filter(|&it| is_harmless(it))?;
    let is_unread = |it: Node| it.variable().is_some_and(|it| unread.contains(&it));
    let is_set = |it: &Node| it.variable().is_some_and(|own| own.name == *it || is_written(*it));
    let owns_field = |it: &Node| *it != name && name.contains(*it);
    // A comprehension has variables of its own.
    let is_outer = |it: &Node| it.variable().is_some_and(|it| it.scope.contains(statement));
    let mut set = statement.subtree().filter(|it| is_set(it) && is_outer(it) && !owns_field(it));
    if set.all(is_unread) {
        // A loop that only filled it goes too.
        let is_all = |it: &Node| it.is_loop() && statement.siblings().len() == 1;
        let filler = statement.ancestors().find(|it| it.is_statement()).filter(is_all);
        return Some(vec![filler.unwrap_or(statement).removal()]);
    }
    let goes = |it: Node| it.leading_name().is_some_and(is_unread);
    if let Some((names, values)) = name.parent()?.parent()?.setting()
        && names.is_pattern()
    {
        let [names, values] = [names.children(), values.items()];
        let kept = Vec::from_iter(names.iter().map(|&it| !goes(it)));
        let both = || [thinned(&names, &kept), thinned(&values, &kept)].concat();
        return (names.len() == values.len()).then(both);
    }
    let is_declarator = |it: &Node| it.fills(&["declarator"]) || it.is_in(&["global_statement"]);
    let declared = Vec::from_iter(statement.children().into_iter().filter(is_declarator));
    let kept = Vec::from_iter(declared.iter().map(|&it| !goes(it)));
    kept.contains(&false).then(|| thinned(&declared, &kept))
}

/// Of a parameter, and of what each call gives for it.
fn parameter_removal(variable: Variable, unread: &[Variable]) -> Option<Vec<Splice>> {
    let function = variable.function().filter(|it| !it.is_main())?;
    let list = variable.name.ancestors().find(|it| it.fills(&["parameters"]))?;
    let parameters = list.children();
    let is_needed = |it: &Node| !unread.iter().any(|unread| it.contains(unread.name));
    let kept = Vec::from_iter(parameters.iter().map(is_needed));

    let name = function.function_name()?;
    let is_call = |it: &Node| {
        let callee = it.call().map(|it| it.name).or(it.field("type"));
        callee.is_some_and(|it| it.reads_as(name))
    };
    let calls = name.tree.nodes().filter(is_call).filter_map(|it| it.field("arguments"));
    let calls = Vec::from_iter(calls.map(Node::children));
    let can_go = |(&argument, &is_kept): (&Node, &bool)| is_kept || is_harmless(argument);
    let fits = |all: &Vec<Node>| all.len() == kept.len() && all.iter().zip(&kept).all(can_go);
    // What nothing here calls gets its arguments from a library.
    (!calls.is_empty() && calls.iter().all(fits)).then_some(())?;
    Some(calls.iter().chain([&parameters]).flat_map(|items| thinned(items, &kept)).collect())
}

/// Takes those `items` of a list out that are not `kept`, each with a comma.
fn thinned(items: &[Node], kept: &[bool]) -> Vec<Splice> {
    let range = |at: usize| match kept[..at].contains(&true) {
        true => items[at - 1].end()..items[at].end(),
        false => items[at].start()..items.get(at + 1).map_or(items[at].end(), |it| it.start()),
    };
    (0..items.len()).filter(|&at| !kept[at]).map(|at| Splice::over(range(at), "")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Language::{self, Cpp, Java, Python};

    /// `text`, once the code between its two `@` has gone, and with it what only that read.
    fn cleared(language: Language, text: &str) -> String {
        let parts = Vec::from_iter(text.split('@'));
        let before = Tree::parse(&parts.concat(), language).unwrap();
        let mut after = Tree::parse(&[parts[0], parts[2]].concat(), language).unwrap();
        while let Some(edit) = unread(&before, &after) {
            after = Tree::parse(&Splice::apply(&after.text, &edit.splices), language).unwrap();
        }
        after.text
    }

    #[test]
    fn one_of_several_goes_with_its_value() {
        assert_eq!(cleared(Python, "a, b, c = 1, 2, 3\n@f(a, c)\n@f(b)\n"), "b = 2\nf(b)\n");
        assert_eq!(cleared(Cpp, "int a = 1, b, c[2];\n@int d = a + c[0];@"), "int b;\n");
    }

    #[test]
    fn what_reads_the_input_stays() {
        assert_eq!(cleared(Python, "a = input()\n@f(a)\n@"), "a = input()\n");
        assert_eq!(cleared(Python, "a = [0 for _ in range(9)]\n@f(a)\n@f()\n"), "f()\n");
    }

    #[test]
    fn a_global_goes_from_the_line_that_shares_it() {
        let text = "a = 0\nb = 0\ndef f():\n    global a, b\n    a += 1\n@    g(a)\n@    g(b)\n";
        assert_eq!(cleared(Python, text), "b = 0\ndef f():\n    global b\n    g(b)\n");
    }

    #[test]
    fn a_parameter_goes_with_what_was_given_for_it() {
        let text = "way = 0\ndef f(a, b):\n@    g(a)\n@    g(b)\nf(way, 2)\n";
        assert_eq!(cleared(Python, text), "def f(b):\n    g(b)\nf(2)\n");
        let reading = "def f(a):\n@    g(a)\n@    g()\nf(input())\n";
        assert_eq!(cleared(Python, reading), "def f(a):\n    g()\nf(input())\n");
    }

    #[test]
    fn a_field_goes_with_the_parameter_that_set_it() {
        let text = "class A {\nint x, y;\nA(int x, int y) {\nthis.x = x;\nthis.y = y;\n}\n\
            void f(A a) {\na.x = 3;\n@g(a.x);\n@f(new A(1, a.y));\n}\n}";
        let tidy = "class A {\nint y;\nA(int y) {\nthis.y = y;\n}\n\
            void f(A a) {\nf(new A(a.y));\n}\n}";
        assert_eq!(cleared(Java, text), tidy);
    }
}
