//! Answers what a compiler or a crash said.
//!
//! ```text
//! int time = 0;            int my_time = 0;
//! ```

mod entry;
mod names;
mod punctuation;
mod python;
mod reading;

use super::Why;
use crate::complaints::{Complaint, Hint};
use crate::syntax::{Node, Splice, Tree, fill, paste};

const MOST_ANSWERS: usize = 3;

pub type Answer = (Why, Vec<Splice>);

/// The edits that may answer what a compiler or a crash said, the likeliest first.
pub fn answers(tree: &Tree, complaint: &Complaint) -> Vec<Answer> {
    let on_line = tree.nodes().filter(|it| Some(it.line()) == complaint.line);
    if let Some(sure) = answer(tree, complaint) {
        return vec![sure];
    }
    let mut answers = Vec::from_iter(entry::renamed_class(tree, complaint));
    if let Some(Hint::UnknownName(name)) = &complaint.hint
        && let Some(unknown) = on_line.clone().find(|it| it.is_name() && it.text() == name)
    {
        answers.extend(names::of_other_axis(unknown));
        answers.extend(names::meant(unknown));
        answers.extend(names::of_library(unknown));
    }
    if answers.is_empty() {
        answers.extend(on_line.flat_map(|it| names::misused(it, &complaint.message)));
    }
    if let Some(line) = complaint.line.filter(|_| tree.has_error) {
        answers.extend(punctuation::answers(tree, line));
    }
    answers.truncate(MOST_ANSWERS);
    answers
}

fn answer(tree: &Tree, complaint: &Complaint) -> Option<Answer> {
    if let Some((debris, splices)) = paste::debris(&tree.text, tree.language) {
        return Some((Why::Pasted(debris), splices));
    }
    if let Some(answer) = entry::second_program(tree, complaint.line) {
        return Some(answer);
    }
    let named =
        |name: &str| Vec::from_iter(tree.nodes().filter(|it| it.is_name() && it.text() == name));
    let mut on_line = tree.nodes().skip(1).filter(|node| Some(node.line()) == complaint.line);
    let answer = match complaint.hint.clone() {
        Some(Hint::NameTaken(name)) => {
            let is_own =
                |it: &Node| it.variable().is_some() || it.fills(&["declarator", "function"]);
            let uses = named(&name).into_iter().filter(is_own);
            (Why::NameTaken(name), uses.map(|it| Splice::of(it, format!("my_{it}"))).collect())
        }
        Some(Hint::NeedsImport(name, line)) => (Why::NeedsImport(name), vec![tree.import(&line)]),
        Some(Hint::NeedsHeader(name, header)) => {
            let lines = [format!("#include <{header}>"), "using namespace std;".into()];
            let missing = lines.iter().find(|line| !tree.has_line(line))?;
            (Why::NeedsImport(name), vec![tree.import(missing)])
        }
        Some(Hint::MissingModule(name)) => {
            let import = on_line.next()?;
            let alias = import.subtree().rfind(|part| part.is_name());
            let uses = alias.map_or(Vec::new(), |alias| named(alias.text()));
            let without = |name: Node| match name.parent()? {
                mark if mark.kind() == "marker_annotation" => Some(word_removal(mark)),
                call if call.call().is_some_and(|it| it.name == name) => without_assertion(call),
                member => without_numpy(member.parent()?),
            };
            let uses = uses.into_iter().filter_map(without);
            (Why::MissingModule(name), uses.chain([import.removal()]).collect())
        }
        Some(Hint::VisualStudioOnly(name)) if name == "freopen_s" => {
            (Why::OpensFile, vec![on_line.next()?.statement()?.removal()])
        }
        Some(Hint::VisualStudioOnly(name)) => {
            let calls = named(&name).into_iter().flat_map(standard_call).collect();
            (Why::VisualStudioOnly(name), calls)
        }
        Some(Hint::MissingFile) => (Why::OpensFile, vec![on_line.next()?.statement()?.removal()]),
        Some(Hint::NoMain) => entry::no_main(tree)?,
        Some(Hint::NeedsStatic) => entry::needs_static(on_line)?,
        Some(Hint::Python2) => python::from_version_two(tree),
        Some(Hint::Indentation) => {
            python::without_margin(tree).unwrap_or_else(|| python::even_indentation(tree))
        }
        Some(Hint::NeedsThrows) => {
            let parameters = on_line.next()?.function()?.field("parameters")?;
            (Why::NeedsWord("throws"), vec![Splice::at(parameters.end(), " throws Exception")])
        }
        Some(Hint::PairAsTwoArguments) => {
            let pair = on_line.find(|it| it.is_arguments() && it.pair().is_some())?;
            slip(pair, format!("({pair})"))
        }
        Some(Hint::ListAsDeque) => on_line.find_map(python::as_list)?,
        Some(Hint::UnknownName(name)) => {
            let overrides = tree.nodes().filter(|it| it.kind() == "marker_annotation");
            let clause = on_line.find(|&it| is_supertype(it, &name))?;
            (Why::MissingModule(name), overrides.chain([clause]).map(word_removal).collect())
        }
        Some(Hint::LetterAsNumber) => reading::letter_as_text(on_line.next()?.statement()?)?,
        Some(Hint::WrongNumberOfValues) => reading::line_for_each(on_line.next()?.statement()?)?,
        _ => {
            let answers = [class_name, idle_import, entry::void_main, python::stray_return];
            on_line.flat_map(|node| answers.map(|answer| answer(node))).flatten().next()?
        }
    };
    (!answer.1.is_empty()).then_some(answer)
}

fn slip(old: Node, new: String) -> Answer {
    let splices = vec![Splice::of(old, new)];
    (Why::slip(None, old, &splices), splices)
}

/// With the space behind it.
fn word_removal(word: Node) -> Splice {
    let text = &word.tree.text;
    Splice::over(word.start()..text.len() - text[word.end()..].trim_start().len(), "")
}

/// `implements Solution`, of a project that runs many solutions.
fn is_supertype(clause: Node, name: &str) -> bool {
    clause.is(&["superclass", "super_interfaces"]) && clause.has(|it| it.text() == name)
}

/// One that an editor has added by itself, from a part of Java that is closed to programs.
fn idle_import(import: Node) -> Option<Answer> {
    let path = import.children().pop().filter(|_| import.kind() == "import_declaration")?;
    Some((Why::MissingModule(path.to_string()), vec![import.removal()]))
}

/// `public class 3190`, after a file whose name no class can have.
fn class_name(keyword: Node) -> Option<Answer> {
    let mut rest = keyword.tree.nodes().skip(keyword.id + 1);
    let brace = (keyword.text() == "class").then(|| rest.find(|it| it.kind() == "{"))??;
    let name = keyword.tree.text[keyword.end()..brace.start()].trim();
    let is_odd = |letter: char| !letter.is_alphanumeric() && !"_$<>, ".contains(letter);
    (name.starts_with(char::is_numeric) || name.contains(is_odd)).then_some(())?;
    let why = Why::Slip { step: None, old: name.into(), new: "Main".into() };
    Some((why, vec![Splice::over(keyword.end()..brace.start(), " Main ")]))
}

/// An assertion of a test library, as a print of the value that it checks.
fn without_assertion(node: Node) -> Option<Splice> {
    let answer = node.call()?.arguments.into_iter().find(|it| it.number().is_none())?;
    Some(Splice::of(node, fill(node.tree.dialect.words().print, &[answer.text()])))
}

/// `np.array(rows)` as `rows`, and `np.zeros((n, n))` as lists.
fn without_numpy(node: Node) -> Option<Splice> {
    let call = node.call()?;
    let is_same =
        |(name, _): (Node, Node)| call.arguments.first().is_some_and(|it| it.reads_as(name));
    let code = match (call.name.text(), call.arguments.first()?.pair()) {
        ("array", _) if node.parent()?.setting().is_some_and(is_same) => {
            return Some(node.statement()?.removal());
        }
        ("array", _) => call.arguments[0].to_string(),
        ("zeros", Some([rows, columns])) => format!("[[0] * ({columns}) for _ in range({rows})]"),
        _ => return None,
    };
    Some(Splice::of(node, code))
}

/// `scanf` for `scanf_s`, which is also told the size of each text that it reads.
fn standard_call(name: Node) -> Vec<Splice> {
    let arguments = name.parent().and_then(Node::call).map_or(Vec::new(), |call| call.arguments);
    let is_size = |it: Node| it.number().is_some() || it.has(|part| part.kind() == "sizeof");
    let sizes = arguments.windows(2).filter(|two| name.text() == "scanf_s" && is_size(two[1]));
    let sizes = sizes.map(|two| Splice::over(two[0].end()..two[1].end(), ""));
    sizes.chain([Splice::of(name, name.text().trim_end_matches("_s"))]).collect()
}
