//! A program's variables: which one a name stands for, and which can be used at a place.

use super::{Id, Node, Tree};

const DECLARATORS: [&str; 7] = [
    "array_declarator",
    "pointer_declarator",
    "reference_declarator",
    "init_declarator",
    "variable_declarator",
    "object_pattern",
    "assignment_pattern",
];

pub(super) struct Binding {
    name: Id,
    binder: Id,
    scope: Id,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Variable<'a> {
    /// Its name, where it is declared or first given a value.
    pub name: Node<'a>,
    /// That declaration, parameter list, assignment or loop.
    pub binder: Node<'a>,
    pub scope: Node<'a>,
}

impl<'a> Variable<'a> {
    /// The function that it is local to.
    pub fn function(self) -> Option<Node<'a>> {
        self.scope.outwards().find(|node| node.is_function())
    }

    /// What a trace calls it: `function:name`, or `:name` outside any.
    pub fn key(self) -> String {
        let function = self.function().and_then(Node::function_name).filter(|name| name.is_word());
        format!("{}:{}", function.map_or("", Node::text), self.name)
    }

    /// Its type as written, where it has one, with `[]` for each dimension behind its name.
    pub fn declared(self) -> String {
        let kind = self.binder.field("type").filter(|_| self.name.tree.dialect.is_typed());
        let arrays = self.name.ancestors().take_while(|node| node.kind() == "array_declarator");
        let behind = self.name.parent().and_then(|declarator| declarator.field("dimensions"));
        [kind.map_or("", Node::text), &"[]".repeat(arrays.count()), behind.map_or("", Node::text)]
            .concat()
    }

    /// Every place that names it, in the order of the text.
    pub fn uses(self) -> impl Iterator<Item = Node<'a>> + Clone {
        let is_alike = move |node: &Node| node.is_name() && node.text() == self.name.text();
        self.scope.subtree().filter(is_alike).filter(move |name| name.variable() == Some(self))
    }

    /// Those of its uses that give it a value.
    pub fn writes(self) -> impl Iterator<Item = Node<'a>> + Clone {
        self.uses().filter(|name| name.is_assigned())
    }

    /// The variable of the same name further out.
    pub fn hides(self) -> Option<Self> {
        let is_outer = |other: &Self| other.scope != self.scope && other.scope.contains(self.scope);
        self.name.tree.variables().filter(is_outer).rfind(|it| it.name.text() == self.name.text())
    }
}

impl Tree {
    pub fn variables(&self) -> impl DoubleEndedIterator<Item = Variable<'_>> + Clone {
        self.bindings.get_or_init(|| self.bind()).iter().map(|binding| Variable {
            name: self.node(binding.name),
            binder: self.node(binding.binder),
            scope: self.node(binding.scope),
        })
    }

    fn bind(&self) -> Vec<Binding> {
        let mut bindings: Vec<Binding> = Vec::new();
        let names = self.nodes().filter(|node| node.is_name() || node.kind() == "field_identifier");
        for name in names {
            let Some(binder) = binder(name) else { continue };
            let scope = self.dialect.scope(name, binder).id;
            let is_same = |known: &Binding| {
                known.scope == scope && self.node(known.name).text() == name.text()
            };
            if !bindings.iter().any(is_same) {
                bindings.push(Binding { name: name.id, binder: binder.id, scope });
            }
        }
        bindings
    }
}

impl<'a> Node<'a> {
    fn is_word(self) -> bool {
        self.kind().ends_with("identifier") && self.pieces().is_empty()
    }

    /// Whether it is a name that could be a variable's: no member, function or keyword argument.
    pub fn is_plain_name(self) -> bool {
        let named = ["keyword_argument", "method_invocation", "method_declaration"];
        let is_label = self.is_in(&named) && self.fills(&["name"]);
        self.is_name()
            && !is_label
            && !self.fills(&["attribute", "field", "function"])
            && !self.is_in(&["dotted_name", "aliased_import", "qualified_identifier"])
    }

    /// The variable that this name stands for.
    pub fn variable(self) -> Option<Variable<'a>> {
        self.is_plain_name().then(|| self.resolve(self.text()))?
    }

    /// The variables that it names, once for each time.
    pub fn variables(self) -> impl DoubleEndedIterator<Item = Variable<'a>> + Clone {
        self.subtree().filter_map(Self::variable)
    }

    /// The variable that `name` would stand for here.
    pub fn resolve(self, name: &str) -> Option<Variable<'a>> {
        let named = self.tree.variables().filter(|variable| variable.name.text() == name);
        named.filter(|&variable| self.sees(variable)).max_by_key(|variable| variable.scope.id)
    }

    /// The variables that can be used here.
    pub fn in_sight(self) -> impl Iterator<Item = Variable<'a>> + Clone {
        let seen = self.tree.variables().filter(move |&variable| self.sees(variable));
        seen.filter(move |&variable| self.resolve(variable.name.text()) == Some(variable))
    }

    fn sees(self, variable: Variable) -> bool {
        variable.scope.contains(self)
            && (variable.name.id <= self.id || self.tree.dialect.is_hoisted(variable, self))
    }

    /// Whether its names would mean the same variables at `place`.
    pub fn makes_sense_at(self, place: Node) -> bool {
        let mut used = self.variables();
        used.all(|used| self.contains(used.name) || place.resolve(used.name.text()) == Some(used))
    }

    /// Whether it is a name, an item or a member that is given a value here.
    pub fn is_assigned(self) -> bool {
        let target = self.outwards().find(|node| !node.parent().is_some_and(Self::is_pattern));
        let Some((target, parent)) = target.and_then(|target| Some((target, target.parent()?)))
        else {
            return false;
        };
        parent.kind() == "update_expression"
            || parent.setting().is_some_and(|(left, _)| left == target)
            || target.fills(&["left"]) && (parent.assignment().is_some() || parent.is_loop())
    }
}

/// The declaration, or Python's assignment or loop, that gives `name` its meaning.
fn binder(name: Node) -> Option<Node> {
    let mut node = name;
    loop {
        let parent = node.parent()?;
        // `vector<int> row(n);` reads as a function, which nobody declares inside another.
        let is_built = parent.kind() == "function_declarator"
            && parent.parent().is_some_and(|declaration| {
                let kind = declaration.field("type").map_or("", Node::text);
                declaration.is_declaration()
                    && (kind.contains("vector<") || name.function().is_some())
            });
        if node.fills(&["value", "size", "right", "body", "type"]) {
            return None;
        } else if parent.is_pattern() || parent.is(&DECLARATORS) || is_built {
            node = parent;
        } else {
            return name.tree.dialect.binds(parent, node).then_some(parent);
        }
    }
}
