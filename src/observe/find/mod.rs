//! Finds the roles by what the variables do in the drills. Names are never looked at, and the
//! source only where the values cannot tell.

mod body;
mod clock;
mod head;
mod heading;
mod input;
mod statements;

use super::roles::Roles;
use super::trace::{Trace, spelling};
use super::watched::Watched;
use crate::syntax::{Node, Tree};

/// So many of the games are drills.
const DRILLS: usize = 3;

/// Each role is sought with the help of those before it. `games` are the drills, and then any others.
pub fn roles(tree: &Tree, games: &mut [Watched]) -> Roles {
    let mut refuted = Vec::new();
    let mut roles = head_and_clock(tree, games, &refuted);
    while let Some(next) = roles.next.as_ref().filter(|_| head::is_refuted(games)) {
        refuted.extend(next.variables.clone());
        roles = head_and_clock(tree, games, &refuted);
    }
    roles.heading = heading::find(tree, games, &roles);
    roles.bodies = body::find(tree, games, &roles);
    roles.apples = input::stored_apples(games).map(|stored| input::as_met(stored, games, &roles));
    roles.turns = input::turns(games, &roles);
    games.iter_mut().for_each(|game| game.fill(&roles));
    roles.statements = statements::all(tree, games, &roles);
    roles
}

/// Also cuts the games into seconds by them. The head is in none of the `refuted` variables.
fn head_and_clock(tree: &Tree, games: &mut [Watched], refuted: &[String]) -> Roles {
    let mut roles = Roles::default();
    let cut =
        |games: &mut [Watched], roles: &Roles| games.iter_mut().for_each(|game| game.cut(roles));
    if head::find(tree, games, false, refuted, &mut roles).is_none() {
        head::find(tree, games, true, refuted, &mut roles);
    }
    roles.statements.moves = statements::moves(tree, games, &roles);
    cut(games, &roles);
    roles.clock = clock::find(tree, games, &roles);
    clock::add_loops(tree, games, &mut roles);
    roles.statements.moves = statements::moves(tree, games, &roles);
    cut(games, &roles);

    if head::starts_downwards(tree, games, &roles) {
        let heads = roles.head.iter_mut().chain(&mut roles.next).chain(&mut roles.followers);
        heads.for_each(|head| head.axes.column_first ^= true);
        cut(games, &roles);
    }
    roles
}

/// The loops that `step` is in, the innermost first. A function that calls itself counts as one.
fn loops_around<'a>(tree: &'a Tree, trace: &Trace, step: usize) -> Vec<Node<'a>> {
    let within_function = |statement: Node<'a>| {
        let function = statement.outwards().find(|node| node.is_function());
        statement
            .outwards()
            .filter(move |&node| function.is_none_or(|function| function.contains(node)))
    };
    let around = trace.stack(tree, step).flat_map(within_function);
    around.filter(|node| node.is_loop() || node.is_recursive()).collect()
}

/// The variables that hold a number at the end of the first drill.
fn numbers(games: &[Watched]) -> impl Iterator<Item = &String> + Clone {
    let trace = &games[0].trace;
    trace.variables.iter().filter(|variable| trace.number(variable, usize::MAX).is_some())
}

/// Whether `code` names the variable, or the one that it is a part of.
fn mentions<'a>(mut code: impl Iterator<Item = Node<'a>>, variable: &str) -> bool {
    let name = spelling(variable);
    let whole = name
        .rsplit_once(['.', '['])
        .map(|(whole, _)| whole)
        .filter(|it| !["self", "this"].contains(it));
    code.any(|part| {
        let is_whole =
            whole == Some(part.text()) && part.parent().is_none_or(|it| it.member().is_none());
        !part.is_token() && (part.text() == name || is_whole)
    })
}

/// Pairs of variables that may be the two coordinates of something, the likeliest first: those that
/// stand side by side in the source or in one object, and if `is_lax`, any that appear in a row.
fn couples<'a>(tree: &Tree, variables: &[&'a String], is_lax: bool) -> Vec<[String; 2]> {
    let (cells, others): (Vec<Node>, Vec<Node>) = tree.nodes().partition(|it| it.cell().is_some());
    let mut couples: Vec<[String; 2]> = Vec::new();
    let mut add = |one: &String, other: &String| {
        let scopes = [one, other].map(|variable| variable.split(':').next().unwrap_or_default());
        let is_known = |known: &[String; 2]| known.contains(one) && known.contains(other);
        if one != other
            && (scopes[0] == scopes[1] || scopes.contains(&""))
            && !couples.iter().any(is_known)
        {
            couples.push([one.clone(), other.clone()]);
        }
    };
    let is_step = |term: Node| term.number().is_some() || term.subscript().is_some();
    let named = |item: Node| {
        let item = item.assignment().map_or(item, |step| step.left);
        let item = item.binary().filter(|sum| is_step(sum.right)).map_or(item, |sum| sum.left);
        let item = item
            .subscript()
            .filter(|(_, index)| index.number().is_none())
            .map_or(item, |(list, _)| list);
        Vec::from_iter(variables.iter().filter(|variable| spelling(variable) == item.text()))
    };
    // Among more than two, a cell's column also stands beside a heading, or beside another's row.
    let indices = Vec::from_iter(cells.iter().flat_map(|it| it.items()).map(Node::text));
    let straddles =
        |two: &&[Node]| two.iter().any(|it| it.is_name() && indices.contains(&it.text()));
    // The game's own lines come after those that read the input.
    for node in cells.into_iter().rev().chain(others.into_iter().rev()) {
        let items = node.items();
        for two in items.windows(2).filter(|two| items.len() == 2 || !straddles(two)) {
            for one in named(two[0]) {
                named(two[1]).into_iter().for_each(|other| add(one, other));
            }
        }
    }
    let whole = |part: &'a String| Some(part.rsplit_once(['.', '['])?.0);
    let are_parts = |two: &[&'a String]| whole(two[0]).is_some() && whole(two[0]) == whole(two[1]);
    variables.windows(2).filter(|two| is_lax || are_parts(two)).for_each(|two| add(two[0], two[1]));
    couples
}
