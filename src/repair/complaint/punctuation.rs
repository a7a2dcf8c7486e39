//! A mark that is missing, stray or another language's. The grammar tells which edits could help.
//!
//! ```text
//! else if x < 0 || y < 0    elif x < 0 or y < 0:
//! ```

use super::Answer;
use crate::repair::Why;
use crate::syntax::{Node, Splice, Tree};

const MARKS: [&str; 7] = [":", ";", ")", "]", ",", "(", "["];
/// What is written, and what Python asks for.
const IN_PYTHON: [(&str, &str); 7] = [
    ("else if", "elif"),
    ("||", "or"),
    ("&&", "and"),
    ("++", " += 1"),
    ("--", " -= 1"),
    ("!", "not "),
    ("=", "=="),
];
const MOST_TOKENS: usize = 80;

/// The edits near `line` that leave the least unparsed, the likeliest first.
pub fn answers(tree: &Tree, line: usize) -> Vec<Answer> {
    // A compiler may complain only of what follows.
    let tokens = tree.nodes().filter(|it| it.subtree().len() == 1 && !it.range().is_empty());
    let above = tokens.clone().map(Node::line).rfind(|&it| it < line).unwrap_or(line);
    let near = tokens.clone().filter(|it| (above..=line).contains(&it.line()));
    let near = Vec::from_iter(near.rev().take(MOST_TOKENS));

    // Python's `cells[]` lacks its index, and a mark would only make it parse.
    let lacks_index =
        |it: &Node| it.is_name() && it.line() == line && tree.text[it.end()..].starts_with("[]");
    if !tree.dialect.has_braces() && near.iter().any(lacks_index) {
        return Vec::new();
    }

    let put = |mark, at| (Why::NeedsWord(mark), Splice::at(at, mark));
    let mut edits =
        Vec::from_iter(near.iter().filter(|_| !tree.dialect.has_braces()).filter_map(in_python));
    // Most are missing at the end of a line.
    let (last, inner): (Vec<&Node>, _) = near.iter().partition(|it| it.line_end().is_some());
    // Between braces, a colon would make a label of any stray word.
    let wants_colon = |it: &Node| it.is(&["case", "default", "public", "private", "?", "for"]);
    let has_colons = !tree.dialect.has_braces() || near.iter().any(wants_colon);
    let marks = MARKS.into_iter().filter(|&mark| has_colons || mark != ":");
    for places in [last, inner] {
        edits.extend(marks.clone().flat_map(|mark| places.iter().map(|it| put(mark, it.end()))));
    }
    // A slip of the keyboard leaves a letter or two, and more than that is the learner's work.
    let is_short = |it: &Node| it.kind().ends_with("identifier") && it.text().chars().count() <= 2;
    let is_stray = |it: &Node| it.kind() == "}" || is_short(it);
    let strays = near.iter().filter(|it| MARKS.contains(&it.kind()) || is_stray(it));
    edits.extend(strays.map(|it| (Why::StrayWord(it.to_string()), Splice::of(*it, ""))));

    let is_empty_pair =
        |two: &&[Node]| ["[]", "()"].contains(&&tree.text[two[1].start()..two[0].end()]);
    for two in near.windows(2).filter(is_empty_pair) {
        let pair = two[1].start()..two[0].end();
        edits.push((Why::StrayWord(tree.text[pair.clone()].into()), Splice::over(pair, "")));
    }

    let left_by = |splices: &[&Splice]| {
        let edited = Splice::apply(&tree.text, &Vec::from_iter(splices.iter().copied().cloned()));
        Tree::parse(&edited, tree.language).map_or(usize::MAX, |it| it.unparsed())
    };
    // A brace may be missing as well, and would hide what the others gain.
    let brace = unclosed_block(tree, Vec::from_iter(tokens))
        .filter(|(_, it)| left_by(&[it]) < tree.unparsed());
    let closing = Vec::from_iter(brace.iter().map(|(_, splice)| splice));
    let left = Vec::from_iter(edits.iter().map(|(_, it)| left_by(&[&[it], &closing[..]].concat())));
    let least = left.iter().copied().min().filter(|&least| least < left_by(&closing));
    let best = edits.into_iter().zip(left).filter(|&(_, left)| Some(left) == least);
    let all = brace.into_iter().chain(best.map(|(edit, _)| edit));
    all.map(|(why, splice)| (why, vec![splice])).collect()
}

fn in_python(token: &Node) -> Option<(Why, Splice)> {
    let rest = &token.tree.text[token.start()..];
    let &(old, new) = IN_PYTHON.iter().find(|(old, _)| rest.starts_with(old))?;
    let why = Why::Slip { step: None, old: old.into(), new: new.trim().into() };
    Some((why, Splice::over(token.start()..token.start() + old.len(), new)))
}

/// A block ends where the lines go back to the indentation of its first.
fn unclosed_block(tree: &Tree, tokens: Vec<Node>) -> Option<(Why, Splice)> {
    let closing = |(at, brace): (usize, &Node)| {
        let is_code =
            |it: &&Node| !it.text().starts_with('#') && !it.is(&["case", "default", "public"]);
        let is_back = |it: &&Node| it.starts_line() && it.indent().len() <= brace.indent().len();
        let next = tokens[at + 1..].iter().filter(is_code).find(is_back);
        let is_closed = next.is_some_and(|it| it.kind() == "}" && it.indent() == brace.indent());
        let end = tree.text[..next.map_or(tree.text.len(), |it| it.start())].trim_end().len();
        (!is_closed).then(|| Splice::at(end, format!("\n{}}}", brace.indent())))
    };
    let opens = |(_, it): &(usize, &Node)| it.kind() == "{" && it.line_end().is_some();
    let splice = tokens.iter().enumerate().filter(opens).find_map(closing)?;
    tree.dialect.has_braces().then_some((Why::NeedsWord("}"), splice))
}
