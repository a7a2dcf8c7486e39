//! Many copies of a C or C++ program as one source, whose argument says which of them to run.
//!
//! Starting the compiler, reading the headers and instantiating their templates is then paid for
//! once. A copy in C++ gets a namespace; one in C has its global names changed by macros.

use crate::program::{Language, Source};
use crate::syntax::{Node, Splice, Tree};

const PREFIX: &str = "baem_copy_";
/// How often a bundle is compiled again without the copies that the compiler complained of.
const MOST_RETRIES: usize = 3;

/// A crash ends the process quietly: some systems would stop to write a report.
const DRIVER: &str = r#"
#line 1 "driver"
#include <stdlib.h>
#ifdef __wasm__
#define signal(number, handler) 0
#else
#include <signal.h>
#endif
static void baem_crash(int number) { _Exit(128 + number); }
int main(int count, char **arguments) {
    signal(SIGSEGV, baem_crash), signal(SIGILL, baem_crash);
    signal(SIGABRT, baem_crash), signal(SIGFPE, baem_crash);
    switch (atoi(arguments[1])) {
"#;

struct Member {
    number: usize,
    text: String,
}

/// What `compile` made, and the numbers of the copies that are in it. The inner error of `compile`
/// is all that the compiler said.
pub fn build<Made, Error>(
    copies: &[Source],
    compile: impl Fn(&str) -> Result<Result<Made, String>, Error>,
) -> Result<Option<(Made, Vec<usize>)>, Error> {
    let mut members = Vec::from_iter(copies.iter().enumerate().filter_map(member));
    for _ in 0..=MOST_RETRIES {
        let complaints = match compile(&text(&members))? {
            Ok(made) => return Ok(Some((made, members.iter().map(|it| it.number).collect()))),
            Err(complaints) => complaints,
        };
        let (blamed, count) = (blamed(&complaints), members.len());
        members.retain(|member| !blamed.contains(&member.number));
        if members.len() == count || members.is_empty() {
            break;
        }
    }
    Ok(None)
}

/// None for a copy with no `main`.
fn member((number, copy): (usize, &Source)) -> Option<Member> {
    let (tree, is_c) = (Tree::parse(&copy.text, copy.language)?, copy.language == Language::C);
    let is_main = |function: &Node| {
        function.is_function() && function.function_name().is_some_and(|it| it.text() == "main")
    };
    let main = tree.nodes().find(is_main)?;
    let is_void = main.field("type").is_some_and(|kind| kind.text() == "void");
    let count = main.field("declarator")?.field("parameters")?.children().len();
    let arguments = vec!["0"; if count > 1 { count } else { 0 }].join(", ");
    let call = format!("main({arguments}){}", if is_void { ", 0" } else { "" });

    // The headers go outside the namespace. Only the real `main` may end without a `return`.
    let is_header = |node: &Node| {
        node.kind() == "preproc_include"
            || node.kind() == "preproc_call" && node.text().contains("pragma")
    };
    let mut splices = Vec::from_iter(tree.nodes().filter(is_header).map(|it| Splice::of(it, "\n")));
    splices.push(Splice::at(main.end() - 1, if is_void { "" } else { "return 0;" }));
    let is_plain_include = |node: &Node| {
        node.kind() == "preproc_include" && node.parent().is_some_and(|it| it.contains(main))
    };
    let includes =
        String::from_iter(tree.nodes().filter(is_plain_include).map(|it| format!("{it}\n")));

    let own = format!("{PREFIX}{number}");
    let renamed =
        Vec::from_iter(tree.nodes().filter(|&it| is_c && is_global_name(it)).map(Node::text));
    let defined =
        tree.nodes().filter(|it| it.kind().starts_with("preproc_") && it.kind().ends_with("_def"));
    let macros =
        renamed.iter().copied().chain(defined.filter_map(|it| Some(it.field("name")?.text())));
    let mut text = format!("#line 1 \"{own}\"\n{includes}");
    text.extend(renamed.iter().map(|name| format!("#define {name} {own}_{name}\n")));
    let (body, entry) = match (Splice::apply(&copy.text, &splices), is_c) {
        (body, true) => (body, call),
        (body, false) => (format!("namespace {own} {{\n{body}\n}}"), format!("{own}::{call}")),
    };
    text += &format!("{body}\nsigned {own}_run(void) {{ return {entry}; }}\n");
    text.extend(macros.map(|name| format!("#undef {name}\n")));
    Some(Member { number, text })
}

/// Whether it names a function, variable, type or constant that is defined outside any function.
fn is_global_name(name: Node) -> bool {
    let Some(parent) = name.parent().filter(|_| name.is(&["identifier", "type_identifier"])) else {
        return false;
    };
    let is_inside = name.ancestors().any(|it| it.is(&["compound_statement", "parameter_list"]));
    // A prototype may be the library's.
    let is_prototype = parent.kind() == "function_declarator" && parent.is_in(&["declaration"]);
    let is_named =
        name.fills(&["name"]) && (parent.kind() == "enumerator" || parent.field("body").is_some());
    !is_inside && !is_prototype && (name.fills(&["declarator"]) || is_named)
}

fn text(members: &[Member]) -> String {
    let case =
        |Member { number, .. }: &Member| format!("case {number}: return {PREFIX}{number}_run();\n");
    let mut text: String = members.iter().map(|member| member.text.as_str()).collect();
    text += DRIVER;
    text.extend(members.iter().map(case));
    text + "}\nreturn 1;\n}\n"
}

/// The numbers of the copies that a compiler or a linker complains of.
fn blamed(complaints: &str) -> Vec<usize> {
    let signs = ["error", "required from", "requested here", "in function"];
    let lines = complaints.lines().filter(|line| signs.iter().any(|sign| line.contains(sign)));
    let number = |line: &str| {
        let (_, after) = line.split_once(PREFIX)?;
        after.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    };
    lines.filter_map(number).collect()
}
