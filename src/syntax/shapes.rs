//! What the five grammars have in common, under their different names.

use std::iter::successors;

use super::Node;

const OPERATIONS: [&str; 4] =
    ["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];
const ASSIGNMENTS: [&str; 4] = [
    "assignment",
    "assignment_expression",
    "augmented_assignment",
    "augmented_assignment_expression",
];
const LOOPS: [&str; 6] = [
    "while_statement",
    "do_statement",
    "for_statement",
    "for_in_statement",
    "for_range_loop",
    "enhanced_for_statement",
];
const FUNCTIONS: [&str; 9] = [
    "function_definition",
    "function_declaration",
    "function_expression",
    "method_declaration",
    "method_definition",
    "constructor_declaration",
    "arrow_function",
    "lambda",
    "lambda_expression",
];
const BLOCKS: [&str; 6] =
    ["module", "program", "block", "compound_statement", "statement_block", "constructor_body"];
const LISTS: [&str; 6] =
    ["list", "tuple", "expression_list", "array", "array_initializer", "initializer_list"];
const PATTERNS: [&str; 5] = [
    "pattern_list",
    "tuple_pattern",
    "list_pattern",
    "array_pattern",
    "structured_binding_declarator",
];
const ARGUMENTS: [&str; 2] = ["argument_list", "arguments"];
const CASES: [&str; 4] =
    ["switch_block_statement_group", "switch_case", "switch_default", "case_statement"];
const DECLARATIONS: [&str; 4] =
    ["local_variable_declaration", "lexical_declaration", "variable_declaration", "declaration"];

/// `left operator right`
#[derive(Clone, Copy)]
pub struct Binary<'a> {
    pub left: Node<'a>,
    pub operator: Node<'a>,
    pub right: Node<'a>,
}

/// `receiver.name(arguments)`
pub struct Call<'a> {
    pub receiver: Option<Node<'a>>,
    pub name: Node<'a>,
    pub arguments: Vec<Node<'a>>,
}

impl Binary<'_> {
    pub fn compares(self) -> bool {
        self.orders() || self.operator.is(&["==", "!=", "===", "!=="])
    }

    pub fn orders(self) -> bool {
        self.operator.is(&["<", "<=", ">", ">="])
    }

    pub fn joins(self) -> bool {
        self.operator.is(&["and", "or", "&&", "||"])
    }
}

impl<'a> Node<'a> {
    pub fn is_name(self) -> bool {
        self.is(&[
            "identifier",
            "shorthand_property_identifier",
            "shorthand_property_identifier_pattern",
        ])
    }

    pub fn is_loop(self) -> bool {
        self.is(&LOOPS)
    }

    /// Whether it is a loop that its header never ends.
    pub fn is_endless(self) -> bool {
        let holds = |test: Self| ["True", "true", "1"].contains(&test.text());
        let has_no_test = self.kind() == "for_statement" && self.field("right").is_none();
        self.is_loop() && self.condition().map_or(has_no_test, holds)
    }

    pub fn is_function(self) -> bool {
        !self.is_token() && self.is(&FUNCTIONS)
    }

    pub fn function_name(self) -> Option<Self> {
        let declared = successors(self.field("declarator"), |outer| outer.field("declarator"));
        let given = || Some(self.parent()?.setting()?.0);
        self.field("name").or(declared.last()).or_else(given)
    }

    pub fn is_main(self) -> bool {
        self.is_function() && self.function_name().is_some_and(|name| name.text() == "main")
    }

    /// The innermost function around it.
    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_function())
    }

    /// Whether it is a function that calls itself.
    pub fn is_recursive(self) -> bool {
        let name = self.is_function().then(|| self.function_name()).flatten();
        let mut calls = self.subtree().filter_map(Self::call);
        name.is_some_and(|name| calls.any(|call| call.name.text() == name.text()))
    }

    /// Whether it is a function that promises a value, and whose end may be reached without one.
    pub fn may_return_nothing(self) -> bool {
        let promises = self.field("type").is_some_and(|it| !["void", "auto"].contains(&it.text()));
        self.is_function()
            && promises
            && !self.is_main()
            && !self.field("body").is_some_and(Self::leaves)
    }

    /// Whether this statement or branch never gets to its end.
    fn leaves(self) -> bool {
        let Some(last) = self.statements().pop() else { return false };
        let breaks = |it: Self| it.kind() == "break_statement" && it.loop_around() == Some(last);
        match last.kind() {
            "if_statement" => ["consequence", "alternative"]
                .iter()
                .all(|branch| last.field(branch).is_some_and(Self::leaves)),
            "while_statement" | "for_statement" => last.is_endless() && !last.has(breaks),
            _ => last.is_jump(),
        }
    }

    pub fn is_if(self) -> bool {
        self.kind() == "if_statement"
    }

    pub fn is_if_without_else(self) -> bool {
        self.is_if() && self.field("alternative").is_none()
    }

    /// This statement with its label, if it has one.
    pub fn labelled(self) -> Self {
        self.parent().filter(|it| it.kind() == "labeled_statement").unwrap_or(self)
    }

    /// This statement without its label.
    pub fn unlabelled(self) -> Self {
        self.children().pop().filter(|_| self.kind() == "labeled_statement").unwrap_or(self)
    }

    /// The innermost loop around it.
    pub fn loop_around(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_loop())
    }

    pub fn is_case(self) -> bool {
        self.is(&CASES)
    }

    pub fn is_declaration(self) -> bool {
        self.is(&DECLARATIONS)
    }

    /// A statement after which the next one runs.
    pub fn is_simple(self) -> bool {
        self.kind() == "expression_statement" || self.is_declaration()
    }

    pub fn is_jump(self) -> bool {
        self.is(&["break_statement", "continue_statement", "return_statement", "goto_statement"])
    }

    /// Whether it is the body of an `if` or a loop that has no braces.
    pub fn is_lone_body(self) -> bool {
        let is_branch = self.is_branch() || self.is_in(&["else_clause"]);
        let is_repeated = self.fills(&["body"]) && self.parent().is_some_and(Self::is_loop);
        (is_branch || is_repeated) && self.is_statement()
    }

    pub fn is_branch(self) -> bool {
        self.fills(&["consequence", "alternative"])
    }

    pub fn is_block(self) -> bool {
        self.is(&BLOCKS)
    }

    pub fn is_list(self) -> bool {
        self.is(&LISTS)
    }

    pub fn is_pattern(self) -> bool {
        self.is(&PATTERNS)
    }

    pub fn is_arguments(self) -> bool {
        self.is(&ARGUMENTS)
    }

    pub fn is_statement(self) -> bool {
        let is_switch = self.kind() == "switch_expression" && self.is_in(&BLOCKS);
        let is_plain = self.kind().ends_with("_statement") && !self.is_block() && !self.is_case();
        is_plain || is_switch || self.is_loop() || self.is_declaration()
    }

    pub fn is_string(self) -> bool {
        !self.is_token()
            && self.is(&["string", "string_literal", "char_literal", "character_literal"])
    }

    /// Whether it is a statement of nothing but a string, as Python's notes are.
    pub fn is_bare_string(self) -> bool {
        self.is_simple() && self.children().first().is_some_and(|it| it.is_string())
    }

    /// The innermost statement that it is, or is in. The header of a loop counts as the loop.
    pub fn statement(self) -> Option<Self> {
        let is_in_header =
            |node: Self| node.parent().is_some_and(Self::is_loop) && !node.is_lone_body();
        self.outwards().find(|&node| node.is_statement() && !is_in_header(node))
    }

    /// All of a simple statement, and of an `if` or a loop what is not in its branches or body.
    pub fn header(self) -> Vec<Self> {
        let is_inner =
            |part: &Self| part.is_block() || part.fills(&["body", "consequence", "alternative"]);
        self.pieces().into_iter().filter(|part| !is_inner(part)).collect()
    }

    /// Every node of its header.
    pub fn own_parts(self) -> impl Iterator<Item = Self> + Clone {
        self.header().into_iter().flat_map(Self::subtree)
    }

    /// A whole number, with its sign.
    pub fn number(self) -> Option<i64> {
        let literals = ["integer", "number", "number_literal", "decimal_integer_literal"];
        let signed = ["unary_operator", "unary_expression", "preproc_arg"];
        let number = (self.is(&literals) || self.is(&signed)).then(|| self.text().trim().parse());
        // Keeping numbers small spares all later sums from overflow.
        number?.ok().map(|number: i32| number.into())
    }

    /// The letter of `'D'` or `"D"`.
    pub fn letter(self) -> Option<char> {
        match self.text().as_bytes() {
            &[_, letter, _] if self.is_string() && letter.is_ascii_alphabetic() => {
                Some(letter.into())
            }
            _ => None,
        }
    }

    /// Itself without the brackets around it.
    pub fn bare(self) -> Self {
        match self.children()[..] {
            [inner] if self.is(&["parenthesized_expression", "condition_clause"]) => inner.bare(),
            _ => self,
        }
    }

    /// Its operations: two for Python's `0 <= x < n`.
    pub fn operations(self) -> Vec<Binary<'a>> {
        if self.is(&OPERATIONS) { self.triples() } else { Vec::new() }
    }

    /// Whether it compares by order, as a test of a wall does.
    pub fn is_bound(self) -> bool {
        self.operations().iter().any(|it| it.orders())
    }

    pub fn binary(self) -> Option<Binary<'a>> {
        self.operations().pop().filter(|binary| binary.left.start() == self.start())
    }

    /// The same, if its operator is one of these.
    pub fn operation(self, operators: &[&str]) -> Option<Binary<'a>> {
        self.binary().filter(|binary| binary.operator.is(operators))
    }

    /// `x + 1` as `x` and 1, `x - 2` as `x` and -2, and anything else as itself and 0.
    pub fn as_sum(self) -> (Self, i64) {
        let sum = self.operation(&["+", "-"]).and_then(|sum| {
            let sign = if sum.operator.kind() == "-" { -1 } else { 1 };
            Some((sum.left, sum.right.number()? * sign))
        });
        sum.unwrap_or((self, 0))
    }

    pub fn assignment(self) -> Option<Binary<'a>> {
        let last = self.is(&ASSIGNMENTS).then(|| self.triples().pop())??;
        Some(Binary { left: self.field("left")?, ..last })
    }

    /// The variable and the value of an assignment with `=`, or of a declaration.
    pub fn setting(self) -> Option<(Self, Self)> {
        if self.is(&["init_declarator", "variable_declarator"]) {
            return self.field("declarator").or(self.field("name")).zip(self.field("value"));
        }
        let plain = self.assignment().filter(|assignment| assignment.operator.kind() == "=")?;
        Some((plain.left, plain.right))
    }

    /// The same, with `x, y = 0, 1` as two.
    pub fn settings(self) -> Vec<(Self, Self)> {
        match self.setting() {
            Some((names, values)) if names.is_pattern() => {
                names.children().into_iter().zip(values.children()).collect()
            }
            // In `x = y = 1` both are set to the last.
            Some((name, value)) => vec![(name, value.settings().first().map_or(value, |it| it.1))],
            None => Vec::new(),
        }
    }

    /// The name of the variable whose first value it is a part of.
    pub fn owner(self) -> Option<Self> {
        let mut settings = self.ancestors().flat_map(Self::settings);
        settings.find(|(_, value)| value.contains(self))?.0.leading_name()
    }

    /// The parts of `a and b and c` or of `a or b or c`. Anything else is its own one part.
    pub fn terms(self) -> Vec<Self> {
        let Some(both) = self.binary().filter(|it| it.joins()) else { return vec![self] };
        let goes_on =
            both.left.binary().is_some_and(|it| it.operator.kind() == both.operator.kind());
        [if goes_on { both.left.terms() } else { vec![both.left] }, vec![both.right]].concat()
    }

    fn triples(self) -> Vec<Binary<'a>> {
        let triple =
            |three: &[Self]| Binary { left: three[0], operator: three[1], right: three[2] };
        self.pieces().windows(3).step_by(2).map(triple).collect()
    }

    /// The two parts of `base[index]`.
    pub fn subscript(self) -> Option<(Self, Self)> {
        let is_subscript = self.is(&["subscript", "subscript_expression", "array_access"]);
        let [base, index] = is_subscript.then(|| self.children())?[..] else { return None };
        match index.kind() {
            "subscript_argument_list" => Some((base, *index.children().first()?)),
            "slice" => None,
            _ => Some((base, index)),
        }
    }

    /// The grid and the two indices of `grid[row][column]`.
    pub fn cell(self) -> Option<(Self, [Self; 2])> {
        let (line, column) = self.subscript()?;
        let (grid, row) = line.subscript()?;
        Some((grid, [row, column]))
    }

    pub fn has_cell(self) -> bool {
        self.has(|it| it.cell().is_some())
    }

    /// What stands side by side in it, as a row and a column do: the indices of a grid, or the
    /// items of a list, a pattern or a call's arguments.
    pub fn items(self) -> Vec<Self> {
        match self.cell() {
            Some((_, indices)) => indices.into(),
            None if self.is_list() || self.is_pattern() || self.is_arguments() => self.children(),
            None => Vec::new(),
        }
    }

    /// Its items, if they are just two.
    pub fn pair(self) -> Option<[Self; 2]> {
        self.items().try_into().ok()
    }

    /// `board` in `board[1][2].x` and in `board.pop()`.
    pub fn leading_name(self) -> Option<Self> {
        self.subtree().find(|part| part.is_name() || part.kind() == "this")
    }

    /// The two parts of `object.member`.
    pub fn member(self) -> Option<(Self, Self)> {
        let kinds = ["attribute", "field_expression", "field_access", "member_expression"];
        let [object, member] = self.is(&kinds).then(|| self.children())?[..] else { return None };
        Some((object, member))
    }

    pub fn call(self) -> Option<Call<'a>> {
        let (receiver, name) = match self.kind() {
            "method_invocation" => (self.field("object"), self.field("name")?),
            "call" | "call_expression" => {
                let function = self.field("function")?;
                function.member().map_or((None, function), |(object, name)| (Some(object), name))
            }
            _ => return None,
        };
        Some(Call { receiver, name, arguments: self.field("arguments")?.children() })
    }

    /// What an `if`, a loop or a `?:` tests.
    pub fn condition(self) -> Option<Self> {
        let in_python = || self.children().get(1).copied();
        let condition = match self.kind() {
            "conditional_expression" => self.field("condition").or_else(in_python),
            _ => self.field("condition").filter(|test| test.text() != ";"),
        };
        condition.map(Self::bare)
    }

    pub fn is_length(self) -> bool {
        self.call().is_some_and(|call| ["len", "size"].contains(&call.name.text()))
    }

    /// Whether it is a simple statement that writes to standard output.
    pub fn is_print(self) -> bool {
        self.is_simple() && self.prints()
    }

    /// Whether it names what writes to standard output.
    pub fn prints(self) -> bool {
        let names = ["print", "pprint", "printf", "println", "puts", "cout", "log", "write"];
        self.subtree().any(|node| names.contains(&node.text()))
    }
}
