//! What keeps a game from being played at all.
//!
//! ```text
//! def solve(): …           def solve(): …
//!                          print(solve())
//! ```

use super::Check;
use crate::complaints::Hint;
use crate::repair::complaint::answers;
use crate::repair::{Ideas, Scene, Why};
use crate::rule::Rule;
use crate::syntax::paste::{self, Debris};
use crate::syntax::{Node, Splice, fill};

pub const CHECKS: &[Check] =
    &[crash, commented_out, typed_input, never_called, second_solution, test_count];

fn crash(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let all = scene.complaints.iter().flat_map(|complaint| answers(scene.tree, complaint));
    all.for_each(|(why, splices)| ideas.sure(why, splices));
    Some(())
}

/// A script that is all comment runs, and so nothing complains of it.
fn commented_out(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    ideas.sure(Why::Pasted(Debris::CommentedOut), paste::commented_out(scene.tree)?);
    Some(())
}

/// A reader of a sample that is typed into the source.
fn typed_input(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let reads_text = |it: &Node| {
        let callee = it.field("type").or(it.call().map(|call| call.name));
        callee.is_some_and(|it| ["StringReader", "StringIO"].contains(&it.text()))
    };
    let reader = scene.tree.nodes().find(reads_text)?;
    let statement = reader.statement()?;
    let splice = match statement.is_declaration() {
        true => Splice::of(reader, "new java.io.InputStreamReader(System.in)"),
        false => statement.removal(),
    };
    ideas.sure(Why::TypedInput, [splice]);
    Some(())
}

fn never_called(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let is_idle = scene.crash.is_none() && scene.games.iter().all(|game| game.seconds.len() == 1);
    let function = scene.tree.uncalled_functions().rfind(|it| is_idle && it.has(Node::is_loop))?;
    let name = function.function_name()?;
    // The call may stand behind its `return`, at its indentation.
    let is_own_call = |it: Node| it.call().is_some_and(|call| call.name.reads_as(name));
    if let [.., end, call] = function.field("body")?.statements()[..]
        && end.is_jump()
        && call.has(is_own_call)
    {
        ideas.sure(Why::Level, call.moved(function, true));
        return Some(());
    }
    let parameters = function.find(|it| it.fills(&["parameters"]))?;
    let names =
        parameters.children().into_iter().filter_map(|it| it.subtree().rfind(|it| it.is_name()));
    let call = format!("{name}({})", Vec::from_iter(names.map(Node::text)).join(", "));
    let answers = function.has(|it| it.kind() == "return_statement" && !it.children().is_empty());
    let code = if answers && !function.prints() { fill(scene.words.print, &[&call]) } else { call };

    // At the end of a script, or in `main` as soon as the input is read.
    let last = match scene.tree.nodes().find(|it| it.is_main()) {
        Some(main) if scene.tree.dialect.is_typed() => {
            let all = main.field("body")?.statements();
            let reads = all.iter().rfind(|it| !it.is_jump() && !it.prints());
            *all.iter().rfind(|it| it.is_loop()).or(reads)?
        }
        _ => scene.tree.root().children().pop()?,
    };
    ideas.sure(Why::NeverCalled(name.to_string()), [last.put_after(&scene.tree.sentence(code))]);
    Some(())
}

/// A script that prints its answer, and then reads the input or plays the game again.
fn second_solution(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (trace, top) = (&scene.drill.trace, scene.tree.root().children());
    let mut prints = trace.prints.iter().filter(|print| !print.is_error);
    let answer = scene.drill.answer().to_string();
    let first_of_two = prints.clone().next().filter(|_| prints.clone().count() == 2);
    let early_answer = first_of_two.filter(|print| print.text.trim() == answer);
    let reads_again = scene.hint() == Some(&Hint::ReadsTooMuch);
    let print = early_answer.or(prints.next_back().filter(|_| reads_again))?;
    let printer = trace.stack(scene.tree, print.step).last()?;
    let (first, second) = top.split_at(top.iter().position(|it| it.contains(printer))? + 1);
    second.iter().find(|statement| statement.has(Node::is_loop))?;
    let end = |nodes: &[Node]| nodes.last()?.line_end();
    ideas.sure(Why::SecondSolution, [Splice::over(end(first)?..end(second)?, "")]);
    let start = first.iter().find(|statement| !statement.kind().contains("import"))?.start();
    ideas.likely(Why::SecondSolution, [Splice::over(start..second[0].start(), "")]);
    Some(())
}

/// A loop over test cases around everything, whose count this puzzle's input does not have.
fn test_count(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    (scene.roles.apples.is_none() || scene.rule == Rule::StraightToWall).then_some(())?;
    let holds_all = |round: &Node| {
        let loops = round.subtree().filter(|it| it.is_loop()).count();
        loops > 2 || round.prints() && !round.has(Node::is_jump)
    };
    let is_at_top = |it: &Node| it.is_loop() && it.function().is_none_or(Node::is_main);
    let cases = scene.tree.nodes().filter(is_at_top).find(holds_all)?;
    let counters = Vec::from_iter(cases.own_parts().filter_map(Node::variable));
    let counts = |node: &Node| node.variables().any(|used| counters.contains(&used));

    // The case's number was printed before the answer.
    let plain = |print: Node| {
        let own_call = print.subtree().rfind(|it| it.call().is_some() && !it.prints());
        let last_name = print.subtree().rfind(|it| it.variable().is_some() && !counts(it));
        Some(Splice::of(
            print,
            scene.statement(scene.words.print, &[own_call.or(last_name)?.text()]),
        ))
    };
    let body = cases.field("body")?;
    let prints =
        Vec::from_iter(body.subtree().filter(|it| it.is_print()).filter(counts).filter_map(plain));
    // From just below the header, so that comments and empty lines stay.
    let inside = body.statements();
    let (first, last) = (*inside.first()?, *inside.last()?);
    let header_end = scene.tree.text[cases.start()..first.start()].find('\n');
    let start = header_end.map_or(first.start(), |at| cases.start() + at);
    let kept = scene.tree.rewritten(start..last.line_end().unwrap_or(last.end()), &prints);
    let kept = first.at_margin(kept.trim_start().trim_start_matches('{').trim_start());
    let readings = cases.siblings().into_iter().filter(|it| it.id < cases.id).filter(counts);
    ideas.likely(Why::TestCount, readings.map(Node::removal).chain([cases.replace(&kept)]));
    Some(())
}
