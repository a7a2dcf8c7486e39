//! After the last turn the snake goes straight on, by the same rules, until it hits something.
//!
//! ```text
//! for each turn:           for each turn:
//!     while t < x: step        while t < x: step
//!                          while True: step
//! ```

use crate::mistakes::Mistake;
use crate::observe::{Watched, spelling};
use crate::repair::Why;
use crate::repair::ideas::{Ideas, Rank};
use crate::repair::scene::Scene;
use crate::syntax::{Node, Splice, fill};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    let gives_up = |game: &Watched| {
        let last_turn = game.puzzle.turns().last().map_or(0, |turn| turn.second() as usize);
        scene.wrong_move(game).is_none()
            && (last_turn..game.answer()).contains(&(game.seconds.len() - 1))
            && game.seconds.len() <= last_turn + 2
    };
    let is_named =
        |it: &Mistake| matches!(it, Mistake::StopsAfterLastTurn | Mistake::InventedTimeLimit);
    let rank = Rank::sure_if(scene.games().any(gives_up) || scene.mistakes.iter().any(is_named));
    let loops = Vec::from_iter(scene.nodes(&scene.roles.loops).filter(|it| it.is_loop()));
    let per_turn =
        loops.iter().find_map(|&inner| Some((inner, inner.ancestors().find(|it| it.is_loop())?)));
    for &round in loops.iter().filter(|&&it| per_turn.is_none_or(|(inner, _)| inner != it)) {
        if let Some(endless) = endless(scene, round) {
            ideas.add(
                rank,
                Why::GoesOn,
                [round.replace(&endless)].map(|whole| trimmed(scene, whole)),
            );
        }
    }
    let Some((inner, outer)) = per_turn else { return };
    match loops.iter().find(|it| it.id > outer.id && !outer.contains(**it)) {
        Some(&last) => mend_copy(scene, inner, outer, last, ideas),
        None => add_copy(scene, inner, outer, rank, ideas),
    };
}

/// Only the part of a replacement that differs, so that other edits can be made inside the loop.
fn trimmed(scene: &Scene, Splice { range, text }: Splice) -> Splice {
    let old = scene.tree.text[range.clone()].replace('\r', "");
    let header = |code: &str| code.find('\n').unwrap_or(code.len());
    match old[header(&old)..] == text[header(&text)..] {
        true => Splice::over(range.start..range.start + header(&old), &text[..header(&text)]),
        false => Splice { range, text },
    }
}

/// `round` with no bound of seconds or turns, at the margin.
fn endless(scene: &Scene, round: Node) -> Option<String> {
    let is_flag = |term: &Node| {
        term.subtree().all(|it| it.binary().is_none_or(|it| !it.orders()))
            && !scene.mentions(*term, &scene.roles.turns)
            && !scene.mentions(*term, scene.roles.clock.as_slice())
    };
    let is_play =
        |term: &Node| scene.roles.followers.iter().any(|it| scene.mentions(*term, &it.variables));
    let body = round.field("body")?;
    let header = match (round.condition(), round.field("left")) {
        (Some(test), _) => {
            let kept = Vec::from_iter(
                test.terms().into_iter().filter(|it| is_flag(it) || is_play(it)).map(Node::text),
            );
            let test_now = if kept.is_empty() {
                scene.words.truth.into()
            } else {
                kept.join(&format!(" {} ", scene.words.and))
            };
            let counter = round.own_parts().filter(|it| it.is_assigned()).find_map(Node::variable);
            match counter.is_some_and(|it| it.uses().all(|name| !body.contains(name)))
                && counter.is_some_and(|it| round.contains(it.name))
            {
                true => Splice::over(round.start()..body.start(), format!("while ({test_now}) ")),
                false => Splice::of(test, test_now),
            }
        }
        // A `for` of Python's, whose variable may be the clock.
        (None, Some(counter)) if !scene.tree.dialect.has_braces() => {
            let items = round.field("right")?;
            let first = items
                .call()?
                .arguments
                .first()
                .filter(|_| items.call().is_some_and(|it| it.arguments.len() > 1))
                .map_or("0".into(), Node::to_string);
            if counter.variable()?.uses().any(|it| body.contains(it)) {
                let start = scene.tree.join(counter, "=", scene.plus(&first, -1));
                let tick = fill(scene.words.increment, &[counter.text()]);
                let inner = body.statements().first()?.at_margin(body.text());
                return Some(format!(
                    "{start}\n{}",
                    scene.tree.compound("while", scene.words.truth, &format!("{tick}\n{inner}"))
                ));
            }
            Splice::over(round.start()..items.end(), format!("while {}", scene.words.truth))
        }
        _ => return None,
    };
    Some(round.at_margin(&round.rewritten(&[header])))
}

/// The test by which `outer` learns that the snake has died, and the branch that it then takes.
fn death<'a>(inner: Node<'a>, outer: Node<'a>) -> Option<(Node<'a>, Option<Node<'a>>)> {
    let flags =
        Vec::from_iter(inner.subtree().filter(|it| it.is_assigned()).filter_map(Node::variable));
    let tests_flag = |test: &Node| {
        test.subtree().filter_map(Node::variable).all(|it| flags.contains(&it))
            && test.subtree().any(|it| it.variable().is_some())
    };
    let tests = outer.subtree().filter(|it| {
        it.kind() == "if_statement" && !inner.contains(*it) && it.subtree().any(Node::is_jump)
    });
    tests
        .filter_map(|it| Some((it.condition().filter(tests_flag)?, it.field("consequence"))))
        .next()
}

fn negated(scene: &Scene, test: Node) -> String {
    match (test.binary(), &test.pieces()[..]) {
        (Some(it), _) if it.operator.is(&["==", "!="]) => test.rewritten(&[Splice::of(
            it.operator,
            if it.operator.kind() == "==" { "!=" } else { "==" },
        )]),
        (None, [not, rest]) if not.text() == scene.words.not.trim() => rest.to_string(),
        (None, _) => format!("{}{test}", scene.words.not),
        _ => format!("{}({test})", scene.words.not),
    }
}

fn add_copy(scene: &Scene, inner: Node, outer: Node, rank: Rank, ideas: &mut Ideas) -> Option<()> {
    let copy = endless(scene, inner)?;
    let after = Vec::from_iter(outer.siblings().into_iter().filter(|it| it.id > outer.id));
    let leaves_only_loop = inner.subtree().any(|it| it.kind() == "break_statement")
        || inner.condition().is_some_and(|it| it.terms().len() > 1);
    if !leaves_only_loop {
        // It ends the program, so what stood behind the loops would never run.
        let dead = after.iter().take_while(|it| it.is_simple() && it.prints() || it.is_jump());
        ideas.add(rank, Why::LastLeg, dead.map(|it| it.removal()).chain([outer.put_after(&copy)]));
        return Some(());
    }
    let Some((test, branch)) = death(inner, outer) else {
        ideas.add(rank, Why::LastLeg, [outer.put_after(&copy)]);
        return Some(());
    };
    let prints = branch
        .into_iter()
        .flat_map(Node::statements)
        .filter(|it| it.prints())
        .map(|it| format!("\n{}", it.lifted()));
    let code = copy + &String::from_iter(prints);
    ideas.add(
        rank,
        Why::LastLeg,
        [outer.put_after(&scene.tree.compound("if", &negated(scene, test), &code))],
    );
    let rest = Vec::from_iter(after.iter().filter(|it| it.prints()).map(|it| it.removal()));
    ideas.likely(
        Why::LastLeg,
        rest.into_iter().chain([outer.put_after(&scene.tree.compound(
            "if",
            &negated(scene, test),
            &code,
        ))]),
    );
    Some(())
}

/// A last leg that runs though the snake has died, or that plays by other rules.
fn mend_copy(scene: &Scene, inner: Node, outer: Node, last: Node, ideas: &mut Ideas) -> Option<()> {
    if let Some((test, _)) = death(inner, outer).filter(|_| last.parent() == outer.parent()) {
        let (alive, old) = (negated(scene, test), last.condition()?);
        let code = if old.text() == scene.words.truth {
            alive
        } else {
            format!("{alive} {} {old}", scene.words.and)
        };
        ideas.likely(Why::HitEndsNothing, [Splice::of(old, code)]);
    }
    let is_clock =
        |it: Node| scene.roles.clock.as_deref().is_some_and(|clock| spelling(clock) == it.text());
    if inner.own_parts().all(|it| !(it.is_assigned() && is_clock(it))) {
        let (old, new) = (last.field("body")?, inner.field("body")?);
        let anchor = if scene.tree.dialect.has_braces() {
            [last, inner]
        } else {
            [*old.children().first()?, *new.children().first()?]
        };
        let code =
            anchor[1].at_margin(new.text()).replace('\n', &format!("\n{}", anchor[0].indent()));
        ideas.likely(Why::LastLegDiffers, [Splice::of(old, code)]);
    }
    Some(())
}
