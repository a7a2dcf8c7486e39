//! Makes clang, with its whole library compiled ahead, take a program as the contest's g++ does.
//!
//! There a name such as `map` is the library's only if a header brings it. So where none does, a
//! macro renames it: a global `map` then clashes with nothing, and `map<int, int>` is unknown.

use std::collections::BTreeSet;

use crate::program::{Language, Source};
use crate::syntax::{Node, Splice, Tree};

/// Lines of `HEADER…: NAME…`, from `web/gcc-names.py`. The first has every header that it tried.
const GCC_NAMES: &str = include_str!("gcc-names.txt");
const PREFIX: &str = "baem_own_";

#[derive(Default)]
pub struct Likeness {
    pub uses_cpp_library: bool,
    pub is_cpp20: bool,
    /// Whether it could tell that `long` has four bytes here, and not eight.
    pub needs_wide_long: bool,
    pub has_void_main: bool,
    /// This linker would not mind.
    pub lacks_main: bool,
    headers: Vec<String>,
    renamed: BTreeSet<String>,
    calls_system: bool,
    clears_arrays: bool,
}

impl Likeness {
    pub fn of(source: &Source) -> Self {
        let Some(tree) = Tree::parse(&source.text, source.language) else { return Self::default() };
        let includes = tree.nodes().filter(|it| it.kind() == "preproc_include");
        let header = |it: Node| Some(it.field("path")?.text().trim_matches(['<', '>', '"']).into());
        let headers: Vec<String> = includes.filter_map(header).collect();
        let is_of_c = |it: &String| {
            let is_wrapped = it.starts_with('c') && !["chrono", "complex"].contains(&&**it);
            is_wrapped || it.ends_with(".h") && !it.contains('/')
        };
        let is_cpp = source.language == Language::Cpp;
        let mut likeness = Self {
            uses_cpp_library: is_cpp && !headers.iter().all(is_of_c),
            needs_wide_long: needs_wide_long(&tree),
            calls_system: tree
                .root()
                .has(|it| it.call().is_some_and(|it| it.name.text() == "system")),
            clears_arrays: is_cpp && tree.root().has(|it| cleared_apart(it).is_some()),
            lacks_main: !tree.root().has(|it| it.text() == "main"),
            has_void_main: !is_cpp && tree.root().has(is_void_main),
            headers,
            ..Self::default()
        };
        // A macro would rename `turns.count(t)` too.
        let members = tree.nodes().filter(|it| it.kind() == "field_identifier");
        let (used, own): (Vec<Node>, Vec<Node>) =
            members.partition(|it| it.is_in(&["field_expression"]));
        let is_librarys = |name: &str| {
            used.iter().any(|it| it.text() == name) && own.iter().all(|it| it.text() != name)
        };
        let names = tree.nodes().filter(|it| is_cpp && it.is(&["identifier", "type_identifier"]));
        let names = BTreeSet::from_iter(names.map(Node::text));
        let is_hidden = |&name: &&str| likeness.brings(name) == Some(false) && !is_librarys(name);
        likeness.renamed = names.into_iter().filter(is_hidden).map(String::from).collect();
        likeness
    }

    pub fn includes(&self, header: &str) -> bool {
        self.headers.iter().any(|it| it == header)
    }

    /// Whether under g++ one of the program's headers brings `name`. None if that is not known.
    pub fn brings(&self, name: &str) -> Option<bool> {
        let (homes, _) = table().find(|(_, names)| has(names, name))?;
        let is_brought = self.headers.iter().any(|header| has(homes, header));
        let mut standard = self.headers.iter().filter(|it| is_tried(it) || !it.ends_with(".h"));
        (is_brought || standard.all(|it| is_tried(it))).then_some(is_brought)
    }

    /// What is compiled in place of `copy`, which is the program or an edit of it.
    pub fn text(&self, copy: &Source, name: &str) -> String {
        let mut text = String::from("#line 1 \"baem\"\n");
        // They come first, so that no macro reaches into them.
        let headers = self.headers.iter().filter(|it| is_tried(it) && !self.renamed.is_empty());
        text.extend(headers.map(|header| format!("#include <{header}>\n")));
        // This is for `system("pause")`. There is no shell here.
        text += if self.calls_system { "#include <stdlib.h>\n#define system(...) 0\n" } else { "" };
        text.extend(self.renamed.iter().map(|name| format!("#define {name} {PREFIX}{name}\n")));
        let tree = self.clears_arrays.then(|| Tree::parse(&copy.text, copy.language)).flatten();
        let splices =
            Vec::from_iter(tree.iter().flat_map(Tree::nodes).filter_map(cleared_apart).flatten());
        format!("{text}#line 1 \"{name}\"\n{}", Splice::apply(&copy.text, &splices))
    }

    pub fn in_own_names(words: &str) -> String {
        words.replace(PREFIX, "")
    }
}

fn table() -> impl Iterator<Item = (&'static str, &'static str)> {
    GCC_NAMES.lines().filter_map(|line| line.split_once(':'))
}

fn is_tried(header: &str) -> bool {
    table().next().is_some_and(|(tried, _)| has(tried, header))
}

fn has(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

/// `int board[n][n] = {0}` is for g++ alone. This clears the array in a statement of its own.
fn cleared_apart(node: Node) -> Option<[Splice; 2]> {
    let array = node.field("declarator").filter(|it| it.kind() == "array_declarator")?;
    let varies = array.subtree().any(|it| it.fills(&["size"]) && it.number().is_none());
    let list = node.field("value").filter(|it| varies && it.kind() == "initializer_list")?;
    let is_blank =
        |it: Node| it.is_token() || it.is(&["initializer_list", "false"]) || it.text() == "0";
    let statement = node.parent().filter(|it| it.is_in(&["compound_statement"]))?;
    let is_plain = statement.field("type")?.kind() == "primitive_type"
        && statement.children()[0].fills(&["type"]);
    let (name, lines) =
        (array.find(Node::is_name)?, "\n".repeat(list.last_line() - array.last_line()));
    (is_plain && list.subtree().all(is_blank)).then(|| {
        let clearing = format!(" __builtin_memset({name}, 0, sizeof {name});");
        [Splice::over(array.end()..list.end(), lines), Splice::at(statement.end(), clearing)]
    })
}

/// The puzzle's own numbers fit in four bytes, so it takes a large one of the program's.
fn needs_wide_long(tree: &Tree) -> bool {
    const LARGEST_HARMLESS: i64 = 46_340;
    let longs = |it: Node| it.pieces().iter().filter(|piece| piece.text() == "long").count();
    let is_long =
        |it: Node| it.kind() == "sized_type_specifier" && longs(it) == 1 || it.text() == "size_t";
    let is_large = |it: Node| {
        let is_shift = it.operation(&["<<"]).is_some_and(|it| it.right.number() >= Some(16));
        is_shift
            || it.kind() == "number_literal"
                && it.number().is_none_or(|it| it.abs() > LARGEST_HARMLESS)
    };
    tree.root().has(is_long) && tree.root().has(is_large)
}

fn is_void_main(node: Node) -> bool {
    let is = |part: Option<Node>, text| part.is_some_and(|it| it.text() == text);
    node.is_function() && is(node.field("type"), "void") && is(node.function_name(), "main")
}
