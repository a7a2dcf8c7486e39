//! The traps that a language sets in any step, which show in the source.
//!
//! ```text
//! board[r][c] == 0         board[r][c] = 0
//! side == "D"              side.equals("D")
//! ```

use super::Check;
use crate::complaints::Hint;
use crate::repair::{Ideas, Rank, Scene, Step, Why};
use crate::syntax::{Node, Splice, Variable};

pub const CHECKS: &[Check] = &[
    in_expressions,
    sets_in_test,
    in_variables,
    never_started,
    set_too_late,
    in_functions,
    in_calls,
    open_cases,
];

fn in_expressions(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let dialect = scene.tree.dialect;
    for node in scene.tree.nodes() {
        let idle = node.operation(&["=="]).filter(|_| node.is_in(&["expression_statement"]));
        ideas.sure(Why::ComparesOnly, idle.map(|test| Splice::of(test.operator, "=")));
        ideas.sure(Why::ComparesObjects, dialect.by_contents(node).unwrap_or_default());
        ideas.sure(Why::SharedRows, dialect.separate_rows(node));
        ideas.sure(Why::LetterWithSpace, dialect.skip_space(node));
        ideas.sure(Why::WindowsLineEnds, split_at_newlines(node));
        ideas.sure(Why::ReadsAll, line_reader(node).filter(|_| scene.crash.is_some()));
    }
    Some(())
}

/// `if (side = 'D')`. A test that keeps what a call gives may well mean to.
fn sets_in_test(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let tests = scene.tree.nodes().filter_map(Node::condition).flat_map(Node::subtree);
    for (node, set) in tests.filter_map(|it| Some((it, it.assignment()?))) {
        let (step, splices) =
            (scene.seen_step(node.statement()?, node), [Splice::of(set.operator, "==")]);
        let is_plain = set.operator.kind() == "=" && set.right.variables().next().is_none();
        let rank =
            if is_plain && !node.has(|it| it.call().is_some()) { Rank::Sure } else { Rank::Common };
        ideas.add(rank, Why::slip(step, node, &splices), splices);
    }
    Some(())
}

fn open_cases(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let closed = |(case, _): (Node, Node)| {
        let last = case.children().pop()?;
        Some(last.statements().pop()?.put_after("break;"))
    };
    ideas.sure(Why::FallsThrough, scene.tree.open_cases().filter_map(closed));
    Some(())
}

fn split_at_newlines(node: Node) -> Option<Splice> {
    let separator = *node.call().filter(|call| call.name.text() == "split")?.arguments.first()?;
    let is_of_windows = separator.text().trim_matches(['"', '\'', '`', '/']) == r"\r\n";
    is_of_windows.then(|| Splice::of(separator, separator.text().replace(r"\r", "")))
}

/// `input = sys.stdin.read`, which is then called for each line.
fn line_reader(node: Node) -> Option<Splice> {
    let (name, value) = node.setting()?;
    let (_, method) = value.member().filter(|(_, method)| method.text() == "read")?;
    let mut calls = node.tree.nodes().filter_map(Node::call).filter(|it| it.name.reads_as(name));
    calls.nth(1).map(|_| Splice::of(method, "readline"))
}

fn in_variables(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    for variable in scene.tree.variables() {
        hidden(scene, variable, ideas);
        unset(scene, variable, ideas);
        not_kept(scene, variable, ideas);
        set_each_round(scene, variable, ideas);
        variable.writes().skip(1).for_each(|write| _ = overwritten(scene, write, ideas));
    }
    Some(())
}

/// A variable of the game's that has the name of one further out.
fn hidden(scene: &Scene, inner: Variable, ideas: &mut Ideas) -> Option<()> {
    inner.hides()?.uses().find(|&name| scene.is_in_play(name))?;
    let is_set = |it: &Node| it.is_simple() && inner.name.is_assigned() && scene.is_in_play(*it);
    let (statement, why) =
        (inner.binder.statement().filter(is_set)?, Why::Hidden(inner.name.to_string()));
    let shared = scene.tree.dialect.share(inner);
    // One that was only given a value to start from does not need that either.
    if let [(_, value)] = Vec::from_iter(statement.subtree().flat_map(Node::settings))[..]
        && value.number().is_some()
    {
        let needs_word = inner.writes().count() > 1 && !statement.is_declaration();
        let word =
            shared.as_ref().filter(|_| needs_word).map(|it| Splice::of(statement, it.text.trim()));
        ideas.likely(why.clone(), word.or(Some(statement.removal())));
    }
    let has_crashed = scene.crash.is_some_and(|crash| crash.variables().any(|it| it == inner));
    ideas.sure_if(has_crashed && scene.hint() == Some(&Hint::NeedsGlobal), why, shared);
    Some(())
}

/// A name that a loop sets for its own ends, though its earlier value is still needed.
fn overwritten(scene: &Scene, write: Node, ideas: &mut Ideas) -> Option<()> {
    let (variable, statement, round) =
        (write.variable()?, write.statement()?, write.loop_around()?);
    let is_in_play = scene.is_in_play(write);
    let reach = if is_in_play && !statement.is_loop() { statement.parent()? } else { round };
    let is_inside = |name: &Node| reach.contains(*name) && name.id >= write.id;
    let is_fresh =
        write.parent()?.is_pattern() || statement.is_loop() || write.parent()?.setting().is_some();
    let reads_itself =
        statement.own_parts().any(|part| part != write && part.variable() == Some(variable));
    let next =
        variable.uses().find(|it| it.id > write.id && !is_inside(it)).and_then(Node::statement);
    let is_read_later =
        next.is_some_and(|next| variable.uses().any(|it| next.contains(it) && !it.is_assigned()));
    let is_role = scene.roles.names().iter().any(|(_, names)| names.contains(&write.text()));
    let is_its_step = scene.holds_any(statement, &[Step::Move, Step::Turn]) && !statement.is_loop();
    // A new name that nothing reads would be dead code.
    let is_used = variable.uses().filter(is_inside).any(|it| !it.is_assigned());
    if is_fresh
        && (is_used || statement.is_loop() || write.parent()?.is_pattern())
        && !reads_itself
        && (is_read_later || is_role)
        && !is_its_step
        && !scene.tree.dialect.is_typed()
    {
        let fresh = (2..)
            .map(|number| format!("{write}{number}"))
            .find(|it| write.resolve(it).is_none())?;
        let splices = variable.uses().filter(is_inside).map(|name| Splice::of(name, &fresh));
        let is_seen = is_read_later && !is_in_play && variable.name.loop_around().is_none();
        ideas.sure_if(is_seen, Why::Overwritten(write.to_string()), splices);
    }
    Some(())
}

/// `int at = 0` within the game's loop, for an index that is to go up over the whole game.
fn set_each_round(scene: &Scene, variable: Variable, ideas: &mut Ideas) -> Option<()> {
    let [first, step] = Vec::from_iter(variable.writes())[..] else { return None };
    let (_, value) = first.parent()?.setting()?;
    let (start, round) = (first.statement()?, first.loop_around()?);
    let is_counted = value.number().is_some() && step.parent().and_then(Node::setting).is_none();
    let is_in_round =
        start.is_simple() && scene.loops.contains(&round) && step.loop_around() == Some(round);
    (is_counted && is_in_round).then_some(())?;
    ideas.likely(Why::SetEachRound(first.to_string()), start.moved(scene.game()?, false));
    Some(())
}

/// The statement that crashed on a variable with no value.
fn crash_on_unset<'a>(scene: &Scene<'a>) -> Option<Node<'a>> {
    scene.crash.filter(|_| matches!(scene.hint(), Some(Hint::NeedsGlobal | Hint::UnknownName(_))))
}

fn is_only_counted(variable: &Variable) -> bool {
    // `way += 1`, or `way = turn(way)`.
    let is_counted = |name: Node| match name.parent().map(|it| (it.setting(), it.assignment())) {
        Some((Some((_, value)), _)) => value.has(|it| it.reads_as(name)),
        Some((None, assignment)) => assignment.is_some(),
        None => false,
    };
    variable.hides().is_none() && variable.writes().all(is_counted) && variable.name.is_assigned()
}

fn never_started(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let crash = crash_on_unset(scene)?;
    let counter = crash.own_parts().filter_map(Node::variable).find(is_only_counted)?;
    let loops = crash.ancestors().take_while(|it| !it.is_function()).filter(|it| it.is_loop());
    let start = loops.last()?.put_before(&scene.tree.join(counter.name, "=", 0));
    ideas.sure(Why::SetTooLate(counter.name.to_string()), [start]);
    Some(())
}

/// It is first set further down, or within the `if` that asks for it. Either line may have strayed.
fn set_too_late(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let crash = crash_on_unset(scene)?;
    let used = crash.own_parts().filter_map(Node::variable).filter(|it| !is_only_counted(it));
    let mut setters = used.filter_map(|it| Some((it.name, it.name.statement()?)));
    let (name, setter) = setters
        .find(|(_, it)| it.id > crash.id && it.is_simple() && it.function() == crash.function())?;
    let why = Why::SetTooLate(name.to_string());
    ideas.sure(why.clone(), [setter.removal(), crash.put_before(&setter.lifted())]);
    if crash.is_simple() {
        ideas.likely(why, crash.moved(setter, true));
    }
    Some(())
}

/// A local of C or C++ that is counted up or read, and never given a first value.
fn unset(scene: &Scene, variable: Variable, ideas: &mut Ideas) -> Option<()> {
    let is_plain = ["int", "long", "ll", "bool", "char"]
        .iter()
        .any(|kind| variable.declared().starts_with(kind));
    let is_local = variable.function().is_some() && variable.binder.is_declaration();
    let declarator = variable.name.outwards().find(|it| it.parent() == Some(variable.binder))?;
    let first_use = variable.uses().nth(1)?.parent()?;
    // A function may take it by reference, as `tie` does.
    let is_read_in = first_use.is_arguments() || first_use.has(|it| it.is(&["&", ">>"]));
    let is_set = first_use.setting().is_some_and(|(name, _)| name.variable() == Some(variable));
    let zero = match declarator.kind() {
        "array_declarator" if declarator.variables().count() == 1 => " = {0}",
        "identifier" if !is_read_in && !is_set => " = 0",
        _ => return None,
    };
    let applies = scene.tree.dialect.leaves_rubbish() && is_plain && is_local;
    ideas.sure(
        Why::Unset(variable.name.to_string()),
        applies.then(|| Splice::at(declarator.end(), zero)),
    );
    Some(())
}

/// A constructor's parameter that goes nowhere, beside one that goes to the field of its name.
fn not_kept(scene: &Scene, parameter: Variable, ideas: &mut Ideas) -> Option<()> {
    let name = parameter.name.text();
    let body = parameter.function().filter(|_| parameter.uses().count() == 1)?.field("body")?;
    let last = body.statements().pop().filter(|_| !body.contains(parameter.name))?;
    let (target, value) = last.children().first()?.setting()?;
    let (_, field) = target.member().filter(|(_, field)| field.reads_as(value))?;
    let is_read = scene.tree.nodes().filter_map(Node::member).any(|(_, it)| it.text() == name);
    let code = last.rewritten(&[Splice::of(field, name), Splice::of(value, name)]);
    ideas.sure(Why::NotKept(name.into()), is_read.then(|| last.put_after(&code)));
    Some(())
}

fn in_calls(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let settings = scene.in_play().filter_map(Node::setting);
    settings.for_each(|(kept, value)| _ = no_result(scene, kept, value, ideas));
    Some(())
}

/// `way = turn(way, side)`, where `turn` only sets its parameter.
fn no_result(scene: &Scene, kept: Node, value: Node, ideas: &mut Ideas) -> Option<()> {
    let call = value.call().filter(|_| !scene.tree.dialect.is_typed())?;
    let is_called = |it: &Node| it.function_name().is_some_and(|it| it.reads_as(call.name));
    let returns = |it: Node| it.kind() == "return_statement";
    let function = scene.tree.nodes().find(is_called).filter(|it| !it.has(returns))?;
    let at = call.arguments.iter().position(|it| it.reads_as(kept))?;
    let parameter = *function.field("parameters")?.children().get(at)?;
    let code = scene.statement("return $0", &[parameter.text()]);
    ideas.sure(Why::NoReturn(call.name.to_string()), [function.field("body")?.put_last(&code)]);
    Some(())
}

/// C and C++ let a function end without the value that it promises.
fn in_functions(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let functions = scene.tree.nodes().filter(|_| scene.tree.dialect.leaves_rubbish());
    for function in functions.filter(|it| it.may_return_nothing()) {
        let (name, body) = (function.function_name()?, function.field("body")?);
        let why = Why::NoReturn(name.to_string());
        let returns = body.subtree().filter(|it| it.kind() == "return_statement");
        let results = Vec::from_iter(returns.filter_map(|it| it.children().pop()));
        let is_named = |it: &Node| it.function_name().is_some_and(|it| it.reads_as(name));
        let calls_itself = |it: &Node| {
            it.is_in(&["expression_statement"])
                && it.call().is_some_and(|it| it.name.reads_as(name))
        };
        if results.is_empty() {
            // With its prototype.
            let kinds = scene.tree.nodes().filter(is_named).filter_map(|it| it.field("type"));
            ideas.sure(why, kinds.map(|it| Splice::of(it, "void")));
            continue;
        }
        let dropped = body.subtree().filter(calls_itself);
        if dropped.clone().next().is_some() {
            ideas.sure(why, dropped.map(|it| Splice::at(it.start(), "return ")));
            continue;
        }
        let values =
            if function.field("type")?.text() == "bool" { ["false", "true"] } else { ["0", "1"] };
        let is_new = |value: &&str| results.iter().all(|it| it.text() != *value);
        let value = values.into_iter().find(is_new).unwrap_or(values[0]);
        ideas.sure(why, [body.put_last(&format!("return {value};"))]);
    }
    Some(())
}
