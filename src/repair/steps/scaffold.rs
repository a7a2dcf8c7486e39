//! What keeps a game from being played at all.
//!
//! ```text
//! int time = 0;            int my_time = 0;
//! def solve(): …           def solve(): …
//!                          print(solve())
//! ```

use crate::complaints::{Complaint, Hint};
use crate::repair::Why;
use crate::repair::ideas::Ideas;
use crate::repair::patch::Edit;
use crate::repair::scene::Scene;
use crate::syntax::{Node, Splice, Tree, fill, paste};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    let answers = scene.complaint.iter().flat_map(|complaint| answers(scene.tree, complaint));
    answers.enumerate().for_each(|(place, edit)| match place {
        0 => ideas.sure(edit.why, edit.splices),
        _ => ideas.likely(edit.why, edit.splices),
    });
    never_called(scene, ideas);
    second_solution(scene, ideas);
    test_count(scene, ideas);
}

/// Edits that may answer what a compiler or a crash said, the likeliest first.
pub fn answers(tree: &Tree, complaint: &Complaint) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut add = |why, splices: Vec<Splice>| {
        edits.extend((!splices.is_empty()).then_some(Edit { why, splices, is_blind: false }));
    };
    if let Some((debris, splices)) = paste::debris(&tree.text, tree.language) {
        add(Why::Pasted(debris), splices);
    }
    let named =
        |name: &str| Vec::from_iter(tree.nodes().filter(|it| it.is_name() && it.text() == name));
    let on_line = Vec::from_iter(tree.nodes().filter(|it| Some(it.line()) == complaint.line));
    match &complaint.hint {
        Some(Hint::NameTaken(name)) => {
            let is_own =
                |it: &Node| it.variable().is_some() || it.fills(&["declarator", "function"]);
            let uses = named(name).into_iter().filter(is_own);
            add(
                Why::NameTaken(name.clone()),
                uses.map(|it| Splice::of(it, format!("my_{name}"))).collect(),
            );
        }
        Some(Hint::NeedsImport(name, line)) => {
            add(Why::NeedsImport(name.clone()), vec![tree.import(line)])
        }
        Some(Hint::NeedsHeader(name, header)) => {
            let include = format!("#include <{header}>");
            let lines = [include.as_str(), "using namespace std;"];
            let missing =
                lines.into_iter().filter(|line| tree.nodes().all(|it| it.text().trim() != *line));
            missing.for_each(|line| add(Why::NeedsImport(name.clone()), vec![tree.import(line)]));
        }
        Some(Hint::MissingModule(name)) => {
            let import = on_line
                .iter()
                .find(|it| it.parent().is_some_and(|all| all.is_block() || all.id == 0));
            let alias = import.and_then(|it| it.subtree().rfind(|part| part.is_name()));
            let uses = alias.into_iter().flat_map(|alias| {
                named(alias.text()).into_iter().filter(move |it| it.id > alias.id)
            });
            let plain = uses.filter_map(|it| without_numpy(it.parent()?.parent()?));
            add(
                Why::MissingModule(name.clone()),
                import.map(|it| it.removal()).into_iter().chain(plain).collect(),
            );
        }
        Some(Hint::VisualStudioOnly(name)) => {
            add(
                Why::VisualStudioOnly(name.clone()),
                named(name).into_iter().flat_map(standard_call).collect(),
            );
        }
        Some(Hint::NeedsThrows) => {
            let bodies = tree.nodes().filter(|it| {
                it.kind() == "method_declaration"
                    && it.children().iter().all(|it| it.kind() != "throws")
            });
            let method = bodies
                .filter(|it| on_line.iter().any(|part| it.contains(*part)))
                .find_map(|it| it.field("parameters"));
            add(
                Why::NeedsWord("throws"),
                Vec::from_iter(
                    method.map(|it| Splice::at(it.end(), " throws java.io.IOException")),
                ),
            );
        }
        Some(Hint::NeedsStatic) => {
            let members =
                tree.nodes().filter(|it| it.is(&["field_declaration", "method_declaration"]));
            let is_used = |member: &Node| {
                let name =
                    member.field("name").or_else(|| member.field("declarator")?.field("name"));
                on_line.iter().any(|it| Some(it.text()) == name.map(Node::text))
                    && member.subtree().all(|it| it.kind() != "static")
            };
            add(
                Why::NeedsWord("static"),
                members
                    .filter(is_used)
                    .filter_map(|it| Some(Splice::at(it.field("type")?.start(), "static ")))
                    .collect(),
            );
        }
        Some(Hint::UnknownName(name)) => {
            let (uses, mut meant) = (
                named(name),
                Vec::from_iter(on_line.first().into_iter().flat_map(|it| it.in_sight())),
            );
            let likeness = |other: &str| {
                similar::TextDiff::from_chars(&name.to_lowercase(), &other.to_lowercase()).ratio()
            };
            meant.retain(|it| likeness(it.name.text()) > 0.5);
            meant.sort_by(|a, b| likeness(b.name.text()).total_cmp(&likeness(a.name.text())));
            for meant in meant.iter().take(2) {
                let why = Why::Slip { step: None, old: name.clone(), new: meant.name.to_string() };
                add(
                    why,
                    uses.iter()
                        .filter(|it| it.variable().is_none())
                        .map(|&it| Splice::of(it, meant.name))
                        .collect(),
                );
            }
        }
        _ => {}
    }
    // The parser supplies a token whose absence is all that is wrong.
    for missing in tree.nodes().filter(|it| it.is_token() && it.range().is_empty()).take(2) {
        add(Why::NeedsWord(missing.kind()), vec![Splice::at(missing.start(), missing.kind())]);
    }
    edits
}

/// `np.array(rows)` as `rows`, and `np.zeros((n, n))` as lists.
fn without_numpy(node: Node) -> Option<Splice> {
    let call = node.call()?;
    match (call.name.text(), &call.arguments.first()?.children()[..]) {
        ("array", _) => Some(Splice::of(node, call.arguments[0])),
        ("zeros", [rows, columns]) => {
            Some(Splice::of(node, format!("[[0] * ({columns}) for _ in range({rows})]")))
        }
        _ => None,
    }
}

/// `scanf` for `scanf_s`, which is also told the size of each text that it reads.
fn standard_call(name: Node) -> Vec<Splice> {
    let arguments = name.parent().and_then(Node::call).map_or(Vec::new(), |call| call.arguments);
    let is_size = |two: &&[Node]| {
        name.text() == "scanf_s" && (two[1].number().is_some() || two[1].text().contains("sizeof"))
    };
    let sizes = arguments
        .windows(2)
        .filter(is_size)
        .map(|two| Splice::over(two[0].end()..two[1].end(), ""));
    sizes.chain([Splice::of(name, name.text().trim_end_matches("_s"))]).collect()
}

fn never_called(scene: &Scene, ideas: &mut Ideas) {
    let (tree, Some(last)) = (scene.tree, scene.tree.root().children().pop()) else { return };
    let is_silent = scene.games().all(|game| game.trace.run.number().is_none());
    for function in
        tree.uncalled_functions().filter(|it| is_silent && it.subtree().any(Node::is_loop))
    {
        let Some(name) = function.function_name() else { continue };
        let call = format!("{name}{}", function.field("parameters").map_or("()", Node::text));
        let code = if function.prints() { call } else { fill(scene.words.print, &[&call]) };
        ideas.sure(Why::NeverCalled(name.to_string()), [last.put_after(&tree.sentence(code))]);
    }
}

/// A script that prints its answer, and then reads the input again.
fn second_solution(scene: &Scene, ideas: &mut Ideas) {
    let (game, top) = (&scene.seen.drills[0], scene.tree.root().children());
    let Some(print) = game
        .trace
        .prints
        .iter()
        .rfind(|it| !it.is_error)
        .filter(|_| game.crashed_at(scene.tree).is_some())
    else {
        return;
    };
    let printer = game.trace.stack(scene.tree, print.step).last();
    let Some(at) = top.iter().position(|it| printer.is_some_and(|printer| it.contains(printer)))
    else {
        return;
    };
    if let [next, .., last] = top[at + 1..]
        && top[at + 1..].iter().any(|it| it.subtree().any(Node::is_loop))
    {
        let end = |node: Node| node.line_end().unwrap_or(node.end());
        ideas.sure(Why::SecondSolution, [Splice::over(end(top[at])..end(last), "")]);
        let first = top.iter().find(|it| !it.kind().contains("import")).unwrap_or(&next);
        ideas.likely(Why::SecondSolution, [Splice::over(first.start()..next.start(), "")]);
    }
}

/// A loop over test cases around everything, whose count this puzzle's input does not have.
fn test_count(scene: &Scene, ideas: &mut Ideas) {
    let holds_reading = |node: &Node| {
        node.is_loop()
            && node.subtree().filter(|it| it.is_loop()).count() > 2
            && scene.crash().is_none_or(|it| it.function() != node.function() || node.contains(it))
    };
    let Some(cases) =
        scene.tree.nodes().find(|it| holds_reading(it) && !it.ancestors().any(Node::is_loop))
    else {
        return;
    };
    let Some(body) = cases.field("body").filter(|_| scene.roles.apples.is_none()) else { return };
    let (header, statements) =
        (Vec::from_iter(cases.own_parts().filter_map(Node::variable)), body.statements());
    let Some((first, last)) = statements.first().zip(statements.last()) else { return };

    // The case's number was printed before the answer.
    let numbered = body.subtree().filter(|it| it.is_simple() && it.prints());
    let numbered = numbered
        .filter(|it| it.subtree().filter_map(Node::variable).any(|used| header.contains(&used)));
    let plain = numbered.filter_map(|print| {
        let is_answer = |it: &Node| {
            it.variable().is_some_and(|used| !header.contains(&used) && !it.fills(&["object"]))
        };
        let call = print
            .subtree()
            .rfind(|it| it.call().is_some_and(|call| call.receiver.is_none()) && !it.prints());
        let answer = call.or(print.subtree().rfind(is_answer))?;
        Some(Splice::of(print, scene.tree.sentence(fill(scene.words.print, &[answer.text()]))))
    });
    let plain = Vec::from_iter(plain);
    let inner = body.rewritten(&plain);
    let inner = &inner[first.start() - body.start()..inner.len() - (body.end() - last.end())];
    let is_count = |it: &Node| {
        it.id < cases.id
            && it.is_simple()
            && it.subtree().filter_map(Node::variable).any(|used| {
                header.contains(&used)
                    && used
                        .uses()
                        .all(|name| it.contains(name) || cases.own_parts().any(|part| part == name))
            })
    };
    let readings = cases.siblings().into_iter().filter(is_count).map(Node::removal);
    ideas.likely(Why::TestCount, readings.chain([cases.replace(&first.at_margin(inner))]));
}
