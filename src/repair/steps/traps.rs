//! The traps that a language sets in any step, which show in the source.
//!
//! ```text
//! board[r][c] == 0         board[r][c] = 0
//! side == "D"              side.equals("D")
//! ```

use crate::repair::Why;
use crate::repair::ideas::{Ideas, Rank};
use crate::repair::scene::Scene;
use crate::syntax::{Node, Splice, Variable};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    for node in scene.tree.nodes() {
        compares_only(node, ideas);
        if let Some(splices) = scene.tree.dialect.by_contents(node) {
            ideas.sure(Why::ComparesObjects, splices);
        }
    }
    for variable in scene.tree.variables() {
        hidden(scene, variable, ideas);
        overwritten(scene, variable, ideas);
        unset(scene, variable, ideas);
    }
}

fn compares_only(node: Node, ideas: &mut Ideas) {
    if let Some(test) = node
        .binary()
        .filter(|it| it.operator.kind() == "==" && node.is_in(&["expression_statement"]))
    {
        ideas.sure(Why::ComparesOnly, [Splice::of(test.operator, "=")]);
    }
}

/// A variable of the game's own that has the name of one further out.
fn hidden(scene: &Scene, inner: Variable, ideas: &mut Ideas) -> Option<()> {
    let (name, declaration) = (inner.name.text(), inner.binder.statement()?);
    let outer = inner.scope.parent()?.resolve(name)?;
    let is_a_role = outer.uses().any(|it| scene.is_in_play(it)) && declaration.is_simple();
    (is_a_role && scene.is_in_play(inner.name) && inner.name.is_assigned()).then_some(())?;
    let why = Why::Hidden(name.into());
    let is_constant =
        inner.name.parent()?.setting().is_some_and(|(_, value)| value.number().is_some());
    let is_alone = declaration.subtree().filter(|it| it.is_assigned()).count() == 1;
    if is_constant && is_alone {
        let is_set_again = inner.uses().filter(|it| it.is_assigned()).count() > 1;
        let shared = scene
            .tree
            .dialect
            .share(inner)
            .filter(|_| is_set_again && !declaration.is_declaration());
        ideas.likely(
            why.clone(),
            [shared.map_or(declaration.removal(), |it| Splice::of(declaration, it.text.trim()))],
        );
    }
    let is_seen = matches!(
        scene.complaint.as_ref().and_then(|it| it.hint.as_ref()),
        Some(crate::complaints::Hint::NeedsGlobal)
    );
    ideas.add(
        Rank::sure_if(
            is_seen && scene.crash().is_some_and(|it| inner.uses().any(|name| it.contains(name))),
        ),
        why,
        scene.tree.dialect.share(inner),
    );
    Some(())
}

/// A name that was in use before a loop sets it for its own ends, and that is used again later.
fn overwritten(scene: &Scene, variable: Variable, ideas: &mut Ideas) {
    let is_fresh_value = |name: &Node| {
        name.is_assigned()
            && name
                .parent()
                .is_some_and(|it| it.is_pattern() || it.is_loop() || it.setting().is_some())
    };
    let is_untyped = variable.binder.statement().is_some_and(|it| !it.is_declaration());
    for set in
        variable.uses().filter(is_fresh_value).filter(|&it| is_untyped && it != variable.name)
    {
        let Some(round) = set.ancestors().find(|it| it.is_loop()) else { continue };
        let reach = if set.parent().is_some_and(Node::is_loop) || !scene.is_in_play(set) {
            round
        } else {
            set.statement().and_then(Node::parent).unwrap_or(round)
        };
        let (inside, outside): (Vec<Node>, Vec<Node>) =
            variable.uses().partition(|it| reach.contains(*it) && it.id >= set.id);
        let reads_itself = set
            .statement()
            .is_some_and(|it| it.own_parts().any(|part| part != set && inside.contains(&part)));
        let is_read_later =
            outside.iter().find(|it| it.id > set.id).is_some_and(|it| !is_fresh_value(it));
        let is_role = scene.roles.names().iter().any(|(_, names)| names.contains(&set.text()));
        if !reads_itself
            && inside[0] == set
            && (is_read_later || is_role)
            && !scene.roles.statements.moves.contains(&set.statement().map_or(0, |it| it.id))
        {
            let fresh = (2..)
                .map(|number| format!("{set}{number}"))
                .find(|it| set.resolve(it).is_none())
                .unwrap_or_default();
            let rank = Rank::sure_if(
                is_read_later
                    && !scene.is_in_play(set)
                    && !variable.name.ancestors().any(Node::is_loop),
            );
            ideas.add(
                rank,
                Why::Overwritten(set.to_string()),
                inside.iter().map(|&it| Splice::of(it, &fresh)),
            );
        }
    }
}

/// A local of C or C++ that is counted up or read, and never given a first value.
fn unset(scene: &Scene, variable: Variable, ideas: &mut Ideas) -> Option<()> {
    let declarator = variable.name.outwards().find(|it| it.parent() == Some(variable.binder))?;
    let is_plain = ["int", "bool", "char"].iter().any(|kind| variable.declared().starts_with(kind));
    (scene.tree.dialect.leaves_rubbish()
        && is_plain
        && variable.function().is_some()
        && variable.binder.is_declaration())
    .then_some(())?;
    let first_use = variable.uses().nth(1)?;
    let is_filled = first_use.parent().is_some_and(|it| {
        it.setting().is_some() || it.text().starts_with('&') || it.text().contains(">>")
    });
    let zero = match declarator.kind() {
        "array_declarator"
            if declarator
                .subtree()
                .skip(1)
                .filter(|it| it.is_name())
                .all(|it| it == variable.name || scene.tree.constant(it).is_some()) =>
        {
            " = {0}"
        }
        "identifier" if !is_filled => " = 0",
        _ => return None,
    };
    ideas.sure(Why::Unset(variable.name.to_string()), [Splice::at(declarator.end(), zero)]);
    Some(())
}
