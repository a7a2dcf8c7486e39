//! A program has one `main`, in the form that its language asks for.
//!
//! ```text
//! void main() {            int main() {
//! ```

use crate::complaints::{Complaint, Hint};
use crate::repair::Why;
use crate::syntax::{Node, Splice, Tree};

use super::Answer;

/// The second of two programs, or the first if that is far shorter. Java allows two, so the
/// complaint must be of a `line` of the second.
pub fn second_program(tree: &Tree, line: Option<usize>) -> Option<Answer> {
    let mut mains = tree.nodes().filter(|it| it.is_main() && tree.dialect.is_typed());
    let (first, second) = (mains.next()?, mains.next()?);
    let mut later = tree.root().children().into_iter().filter(|it| it.start() > first.end());
    let is_opening =
        |it: &Node| it.is(&["preproc_include", "import_declaration", "package_declaration"]);
    let start = later.find(|it| it.contains(second) || is_opening(it))?;
    (line? >= start.line()).then_some(())?;

    // One with no opening of its own needs that of the first.
    let gone = match is_opening(&start) && start.id < tree.nodes().count() / 3 {
        true => 0..start.start(),
        false => tree.text[..start.start()].trim_end().len()..tree.text.trim_end().len(),
    };
    Some((Why::SecondSolution, vec![Splice::over(gone, "")]))
}

/// The class was `Main` at the judge, and was renamed for its file.
pub fn renamed_class(tree: &Tree, complaint: &Complaint) -> Option<Answer> {
    (complaint.hint == Some(Hint::UnknownName("Main".into()))).then_some(())?;
    let name = tree.nodes().find(|it| it.is_main())?.ancestors().find_map(|it| it.field("name"))?;
    let uses = tree.nodes().filter(|it| it.text() == "Main" && it.children().is_empty());
    let why = Why::Slip { step: None, old: "Main".into(), new: name.to_string() };
    Some((why, uses.map(|it| Splice::of(it, name)).collect()))
}

/// Visual Studio lets it return nothing.
pub fn void_main(main: Node) -> Option<Answer> {
    let kind = main.field("type").filter(|it| main.is_main() && it.text() == "void")?;
    let returns = main.subtree().filter(|it| it.kind() == "return_statement");
    let zeros = returns.filter(|it| it.children().is_empty()).map(|it| Splice::of(it, "return 0;"));
    let why = Why::Slip { step: None, old: "void main".into(), new: "int main".into() };
    main.tree
        .dialect
        .leaves_rubbish()
        .then(|| (why, zeros.chain([Splice::of(kind, "int")]).collect()))
}

/// Where a project holds many solutions, the `main` of each is switched off or renamed.
pub fn no_main(tree: &Tree) -> Option<Answer> {
    let is_off = |it: &Node| it.kind() == "preproc_if" && it.has(Node::is_main);
    if let Some(switch) = tree.nodes().find(is_off) {
        let (test, end) = (switch.field("condition")?, switch.pieces().pop()?);
        let ends = [Splice::over(switch.start()..test.end(), ""), Splice::of(end, "")];
        return Some((Why::SwitchedOff, ends.into()));
    }
    // One that must be given its input is only a part of a program.
    let may_be_main = |it: &Node| {
        let parameters = it.find(|it| it.fills(&["parameters"]));
        let given = parameters.map_or(Vec::new(), Node::children);
        given.iter().all(|it| ["void", "arg"].iter().any(|word| it.text().contains(word)))
    };
    let renamed = tree.uncalled_functions().rfind(may_be_main);
    let function = tree.nodes().find(|it| it.is_main()).or(renamed)?;
    let (name, kind) = (function.function_name()?, function.field("type")?);
    let (old, new) = match function.field("parameters") {
        Some(parameters) => {
            (function.start()..parameters.end(), "public static void main(String[] args)")
        }
        None => (kind.start()..name.end(), "int main"),
    };
    let why = Why::Slip { step: None, old: tree.text[old.clone()].into(), new: new.into() };
    Some((why, vec![Splice::over(old, new)]))
}

/// Java's `main` can reach only the members that are static too.
pub fn needs_static<'a>(used: impl Iterator<Item = Node<'a>> + Clone) -> Option<Answer> {
    let class = used.clone().next()?.ancestors().filter(|it| it.kind() == "class_body").last()?;
    let is_used = |member: &Node| {
        let names =
            member.outwards().take(1).chain(member.children()).filter_map(|it| it.field("name"));
        names.into_iter().any(|name| used.clone().any(|it| it.text() == name.text()))
    };
    let with_static = |member: Node| match member.children().first()? {
        words if words.kind() != "modifiers" => Some(Splice::at(member.start(), "static ")),
        words => {
            (!words.has(|it| it.kind() == "static")).then(|| Splice::at(words.end(), " static"))
        }
    };
    let members = class.children().into_iter().filter(|it| it.kind() != "constructor_declaration");
    Some((Why::NeedsWord("static"), members.filter(is_used).filter_map(with_static).collect()))
}
