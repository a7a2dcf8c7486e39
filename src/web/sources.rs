//! What was opened or pasted, as code for the editor.

use std::path::Path;

use serde_json::{Value, json};

use crate::input::decode;
use crate::notebook;
use crate::program::Language;
use crate::wording::Lang;

/// `name` is empty for what was pasted.
pub fn open(name: &str, bytes: &[u8], lang: Lang) -> Value {
    let text = decode(bytes);
    let is_pasted_notebook = text.trim_start().starts_with('{') && text.contains("\"nbformat\"");
    if notebook::is_notebook(Path::new(name)) || is_pasted_notebook {
        let name = if name.is_empty() { "notebook.ipynb" } else { name };
        return match notebook::read(bytes) {
            Ok(solution) => json!({
                "name": name,
                "language": "python",
                "text": solution.source,
                "note": lang.cells_taken(name, &solution),
            }),
            Err(error) => {
                json!({ "refusal": lang.cannot_read(name, &lang.notebook_error(&error)) })
            }
        };
    }
    if text.contains('\0') {
        return json!({ "refusal": lang.not_text() });
    }
    let language = Language::of(Path::new(name)).or_else(|| guess(&text));
    json!({
        "name": name,
        "language": language.and_then(editor_name),
        "mayBeC": !["namespace", "::"].iter().any(|it| text.contains(it)),
        "text": text,
        "needsCommand": language.is_some_and(|language| editor_name(language).is_none()),
    })
}

/// What the page calls a language that it can run.
pub fn editor_name(language: Language) -> Option<&'static str> {
    match language {
        Language::Python => Some("python"),
        Language::JavaScript => Some("javascript"),
        Language::Cpp => Some("cpp"),
        Language::C => Some("c"),
        Language::Java | Language::Rust => None,
    }
}

/// By how lines begin, since a comment may mention anything.
pub fn guess(text: &str) -> Option<Language> {
    let lines = lines_of_code(text);
    let count = |starts: &[&str]| {
        lines.iter().filter(|line| starts.iter().any(|start| line.starts_with(start))).count()
    };
    let python = count(&["def ", "elif ", "from ", "import sys", "print(", "while True", "else:"]);
    let javascript = count(&["const ", "let ", "var ", "function ", "console.", "require("]);
    if count(&["import java.", "public static void main", "public class "]) > 0 {
        Some(Language::Java)
    } else if count(&["#include <", "#include<", "#include \""]) > 0 && python == 0 {
        Some(if is_surely_c(&lines) { Language::C } else { Language::Cpp })
    } else if count(&["fn main("]) > 0 {
        Some(Language::Rust)
    } else if javascript > python {
        Some(Language::JavaScript)
    } else {
        (python > 0).then_some(Language::Python)
    }
}

/// Most C is C++ too. What is not has these habits.
fn is_surely_c(lines: &[&str]) -> bool {
    let has = |parts: &[&str]| lines.iter().any(|line| parts.iter().any(|it| line.contains(it)));
    let is_cpp_header = |line: &&str| line.starts_with("#include") && !line.contains(".h");
    has(&["stdbool.h", "= malloc(", "= calloc(", "=malloc(", "void main("])
        && !has(&["using namespace", "::", "bits/"])
        && !lines.iter().any(is_cpp_header)
}

/// The lines that do not begin inside a long string or comment, where people keep other programs.
fn lines_of_code(text: &str) -> Vec<&str> {
    const BLOCKS: [(&str, &str); 4] =
        [("\"\"\"", "\"\"\""), ("'''", "'''"), ("/*", "*/"), ("`", "`")];
    const OPEN_NOTHING: [&str; 3] = ["#", "//", "```"];

    let mut lines = Vec::new();
    let mut closer = None;
    for line in text.lines().map(str::trim_start) {
        if closer.is_none() {
            lines.push(line);
        }
        let mut rest = line;
        while let Some(first) = rest.chars().next() {
            if let Some(end) = closer {
                let Some((_, after)) = rest.split_once(end) else { break };
                (rest, closer) = (after, None);
            } else if OPEN_NOTHING.iter().any(|start| rest.starts_with(start)) {
                break;
            } else if let Some((start, end)) = BLOCKS.iter().find(|pair| rest.starts_with(pair.0)) {
                (rest, closer) = (&rest[start.len()..], Some(*end));
            } else {
                rest = &rest[first.len_utf8()..];
            }
        }
    }
    lines
}
