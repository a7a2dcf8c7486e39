//! A program's variables: where each can be used, and which could stand for which.

use foldhash::HashSet;

use super::Node;
use crate::program::Language;

const DECLARATORS: [&str; 5] = [
    "array_declarator",
    "pointer_declarator",
    "reference_declarator",
    "init_declarator",
    "variable_declarator",
];
const DECLARATIONS: [&str; 13] = [
    "declaration",
    "parameter_declaration",
    "for_range_loop",
    "local_variable_declaration",
    "field_declaration",
    "formal_parameter",
    "enhanced_for_statement",
    "lexical_declaration",
    "variable_declaration",
    "formal_parameters",
    "for_in_statement",
    "parameters",
    "lambda_parameters",
];
const COMPREHENSIONS: [&str; 4] =
    ["list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"];

#[derive(Clone)]
pub struct Variable<'a> {
    /// Its name, where it is first given a value or declared.
    pub name: Node<'a>,
    scope: Node<'a>,
    /// Its declared type, where it has one.
    pub declared: String,
    /// Whether it is indexed, or has its methods called.
    pub is_container: bool,
}

impl Variable<'_> {
    pub fn is_number(&self) -> bool {
        !self.is_container && ["", "int", "long", "long long", "ll"].contains(&&*self.declared)
    }

    /// Whether it can be written where `other` is.
    pub fn could_be(&self, other: &Self) -> bool {
        self.declared == other.declared
            && self.is_container == other.is_container
            && self.name.text() != "_"
    }
}

pub struct Variables<'a> {
    all: Vec<Variable<'a>>,
    /// Names that stand side by side somewhere, as `row` and `column` do.
    neighbours: HashSet<(&'a str, &'a str)>,
    language: Language,
}

impl<'a> Variables<'a> {
    pub fn new(nodes: &[Node<'a>], language: Language) -> Self {
        let holder = |node: &Node<'a>| {
            let base = node.subscript().or(node.member()).map(|(base, _)| base);
            base.or_else(|| node.call()?.receiver).map(Node::text)
        };
        let containers: HashSet<&str> = nodes.iter().filter_map(holder).collect();
        let called: HashSet<&str> = (nodes.iter().filter_map(|node| node.call()))
            .filter_map(|call| call.receiver.is_none().then_some(call.name.text()))
            .collect();

        let mut all: Vec<Variable> = Vec::new();
        for &name in nodes.iter().filter(|node| node.is_name() && !called.contains(node.text())) {
            let Some(binder) = binder(name, language) else { continue };
            let Some(scope) = scope(binder, language) else { continue };
            if !all.iter().any(|known| known.name.text() == name.text() && known.scope == scope) {
                let brackets = name.ancestors().take_while(|node| node.is(&DECLARATORS[..2]));
                let declared = binder.field("type").filter(|_| language != Language::Python);
                let declared =
                    declared.map_or("", Node::text).to_owned() + &"[]".repeat(brackets.count());
                let is_container = containers.contains(name.text());
                all.push(Variable { name, scope, declared, is_container });
            }
        }
        Self { all, neighbours: nodes.iter().flat_map(|&node| pairs(node)).collect(), language }
    }

    /// Those that can be used at `offset`, the innermost last.
    pub fn at(&self, offset: usize) -> impl Iterator<Item = &Variable<'a>> {
        self.all.iter().filter(move |variable| {
            let Variable { name, scope, .. } = variable;
            let is_hoisted = match self.language {
                Language::C | Language::Cpp => false,
                Language::Java => scope.kind() == "class_body",
                _ => scope.parent().is_none() || scope.is(&COMPREHENSIONS),
            };
            let is_inside =
                scope.parent().is_none() || (scope.start()..=scope.end()).contains(&offset);
            is_inside && (is_hoisted || name.start() <= offset)
        })
    }

    /// The variable that a name stands for.
    pub fn of(&self, name: Node) -> Option<&Variable<'a>> {
        let is_named = |variable: &&Variable| variable.name.text() == name.text();
        is_plain(name).then(|| self.at(name.start()).filter(is_named).last())?
    }

    /// Whether `node` means the same variables at `offset` as where it stands.
    pub fn reach(&self, node: Node, offset: usize) -> bool {
        let mut used = node.subtree().into_iter().filter_map(|name| self.of(name));
        used.all(|used| node.contains(used.name) || self.has(used.name.text(), offset))
    }

    pub fn has(&self, name: &str, offset: usize) -> bool {
        self.at(offset).any(|variable| variable.name.text() == name)
    }

    /// Whether one is easily written for the other.
    pub fn are_twins(&self, one: &str, other: &str) -> bool {
        let differences = one.chars().zip(other.chars()).filter(|(a, b)| a != b).count();
        let look_alike = one.len() == other.len() && one.len() > 1 && differences == 1;
        one != other && (look_alike || self.neighbours.contains(&(one.min(other), one.max(other))))
    }

    pub fn is_bound_here(&self, name: Node) -> bool {
        binder(name, self.language).is_some()
    }
}

/// Whether it is a name that could be a variable's: no member, function or keyword argument.
pub fn is_plain(name: Node) -> bool {
    let named = ["keyword_argument", "method_invocation", "method_declaration"];
    let is_label = || name.is_in(&named) && name.fills(&["name"]);
    name.is_name()
        && !name.fills(&["attribute", "field", "function"])
        && !is_label()
        && !name.is_in(&["dotted_name", "aliased_import", "global_statement"])
}

/// The declaration, or Python's assignment or loop, that gives `name` its meaning.
fn binder(name: Node, language: Language) -> Option<Node> {
    let mut node = name;
    loop {
        let parent = node.parent()?;
        if node.fills(&["value", "size", "right", "body"]) {
            return None;
        } else if parent.is_pattern() || parent.is(&DECLARATORS) {
            node = parent;
        } else {
            let assigns = ["assignment", "for_statement", "for_in_clause"];
            let is_assigned =
                language == Language::Python && parent.is(&assigns) && node.fills(&["left"]);
            return (is_assigned || parent.is(&DECLARATIONS)).then_some(parent);
        }
    }
}

fn scope(binder: Node, language: Language) -> Option<Node> {
    let is_scope = |node: &Node| match language {
        Language::Python => node.is(&COMPREHENSIONS),
        _ => node.is_block() || node.is_loop() || node.kind() == "class_body",
    };
    let mut around = std::iter::once(binder).chain(binder.ancestors());
    around.find(|node| node.is_function() || node.parent().is_none() || is_scope(node))
}

/// The names that stand side by side in `node`, each pair in alphabetical order.
fn pairs(node: Node<'_>) -> Vec<(&str, &str)> {
    let items = match node.cell() {
        Some(cell) => vec![cell.row, cell.column],
        None if node.is_list() || node.is_pattern() || node.is_arguments() => node.children(),
        None if node.is(&DECLARATIONS) => {
            node.children().into_iter().filter(|child| child.is(&DECLARATORS)).collect()
        }
        None => return Vec::new(),
    };
    let names: Vec<&str> = (items.into_iter())
        .filter_map(|item| item.subtree().into_iter().find(|node| node.is_name()).map(Node::text))
        .collect();
    names.windows(2).map(|two| (two[0].min(two[1]), two[0].max(two[1]))).collect()
}
