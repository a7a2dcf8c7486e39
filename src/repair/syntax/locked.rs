//! The lines that reach outside the program, which no edit may change, move or repeat.

use std::collections::BTreeSet;

use super::Node;

/// Modules, classes and functions that name files, start processes or call the system.
const OUTSIDE: &str = "\
    open os subprocess shutil pathlib tempfile glob socket urllib requests http ctypes signal \
    multiprocessing webbrowser importlib __import__ eval exec \
    fopen fopen_s freopen freopen_s creat unlink rmdir mkdir chdir chmod rename truncate system \
    popen _popen fork vfork kill syscall posix_spawn dlopen execl execlp execv execve execvp \
    asm __asm__ ifstream ofstream fstream filesystem WinExec ShellExecute CreateProcess DeleteFile \
    File Files Paths FileReader FileWriter FileInputStream FileOutputStream RandomAccessFile \
    Runtime ProcessBuilder ProcessHandle Socket URL \
    require fs child_process fetch";

/// Counted from 1. A lock spreads to the names that a locked import or function defines, and to
/// the tests and loops that decide whether a locked line runs.
pub fn lines(nodes: &[Node]) -> BTreeSet<usize> {
    let mut names: BTreeSet<&str> = OUTSIDE.split(' ').collect();
    loop {
        let reaches_out = |node: &&Node| {
            let is_word = node.kind().ends_with("identifier") || node.is_token();
            is_word && names.contains(node.text()) || names_a_file(**node)
        };
        let found: Vec<Node> = nodes.iter().filter(reaches_out).copied().collect();
        let known = names.len();
        names.extend(found.iter().flat_map(|&node| defined_by(node)));
        if names.len() == known {
            return found.into_iter().flat_map(lines_around).collect();
        }
    }
}

fn names_a_file(node: Node) -> bool {
    // C's `remove` has the name of a list's method, and of a harmless algorithm.
    let removes = |call: super::shapes::Call| {
        call.receiver.is_none() && call.name.text().ends_with("remove") && call.arguments.len() == 1
    };
    let text = node.text().trim_matches(['"', '\'']);
    let has_extension = text.rsplit_once('.').is_some_and(|(stem, extension)| {
        let is_short_word = (1..=4).contains(&extension.len())
            && extension.bytes().all(|byte| byte.is_ascii_alphabetic());
        !stem.is_empty() && is_short_word
    });
    let is_path = !text.contains('\n') && (has_extension || text.starts_with('/'));
    node.is_string() && is_path && !node.is_in(&["preproc_include"])
        || node.call().is_some_and(removes)
}

/// The names under which what `node` does can be done elsewhere.
fn defined_by(node: Node<'_>) -> Vec<&str> {
    let mut names = Vec::new();
    for outer in node.ancestors() {
        let is_alias = |(_, value): &(Node, Node)| {
            let mut calls = value.subtree().into_iter().filter_map(Node::call);
            value.contains(node) && calls.all(|call| call.name.text() == "require")
        };
        let is_function = |(_, value): &(Node, Node)| value.is_function();
        let defined = match outer.kind() {
            "import_from_statement" | "aliased_import" => Some(outer),
            _ if outer.is_function() => outer.function_name(),
            _ => outer.setting().filter(|set| is_alias(set) || is_function(set)).map(|set| set.0),
        };
        let words = defined.into_iter().flat_map(Node::subtree);
        names.extend(words.filter(|word| word.kind().contains("identifier")).map(Node::text));
    }
    names
}

fn lines_around(node: Node) -> Vec<usize> {
    let all_of = |part: Node| part.line()..=part.line() + part.text().matches('\n').count();
    let mut lines = vec![node.line()];
    let is_simple = |statement: &Node| !statement.subtree().iter().any(|part| part.is_block());
    lines.extend(node.statement().filter(is_simple).into_iter().flat_map(all_of));
    for outer in node.ancestors() {
        lines.extend(outer.is_loop().then(|| outer.line()));
        lines.extend(outer.condition().into_iter().flat_map(all_of));
    }
    lines
}
