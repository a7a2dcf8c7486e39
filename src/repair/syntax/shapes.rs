//! What the five grammars have in common, under their different names.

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

/// `grid[row][column]`
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub grid: Node<'a>,
    pub row: Node<'a>,
    pub column: Node<'a>,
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
        self.kind() == "identifier"
    }

    pub fn is_loop(self) -> bool {
        self.is(&LOOPS)
    }

    pub fn is_function(self) -> bool {
        !self.is_token() && self.is(&FUNCTIONS)
    }

    pub fn function_name(self) -> Option<Self> {
        self.field("name").or_else(|| self.field("declarator")?.field("declarator"))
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
        let endings = ["_statement", "declaration", "_definition", "_clause", "_loop", "_def"];
        endings.iter().any(|ending| self.kind().ends_with(ending))
            && !self.is(&["for_in_clause", "condition_clause", "parameter_declaration"])
    }

    pub fn is_string(self) -> bool {
        !self.is_token()
            && self.is(&["string", "string_literal", "char_literal", "character_literal"])
    }

    /// The innermost statement around it.
    pub fn statement(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_statement())
    }

    /// A whole number, with its sign.
    pub fn number(self) -> Option<i64> {
        let literals = ["integer", "number", "number_literal", "decimal_integer_literal"];
        let signed = ["unary_operator", "unary_expression", "preproc_arg"];
        (self.is(&literals) || self.is(&signed)).then(|| self.text().trim().parse().ok())?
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

    pub fn binary(self) -> Option<Binary<'a>> {
        self.operations().pop().filter(|binary| binary.left.start() == self.start())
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

    pub fn cell(self) -> Option<Cell<'a>> {
        let (line, column) = self.subscript()?;
        let (grid, row) = line.subscript()?;
        Some(Cell { grid, row, column })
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
            _ => self.field("condition"),
        };
        condition.map(Self::bare)
    }

    /// Whether it names what writes to standard output.
    pub fn prints(self) -> bool {
        let names = "print pprint printf println puts putchar cout log write";
        self.subtree().iter().any(|node| names.split(' ').any(|name| name == node.text()))
    }
}
