//! Where no small edits mend a game, whole steps give way to their right forms, in the learner's own
//! variables. Every choice of steps is offered, and the search takes the least that holds.
//!
//! ```text
//! while True:                      while True:
//!     t += 1                           t += 1                   kept
//!     r, c = r + dr[d], c + dc[d]      r, c = r + dr[d], …      kept
//!     if hits(r, c): break             if hits(r, c): break     kept
//!     (twenty lines for the tail)      if board[r][c] == 0: …   anew
//! ```

mod apples;
mod cast;
mod forms;
mod head;
mod heading;
mod legs;
mod parts;
mod round;
mod snake;
mod turning;

use super::{Edit, Rank, Scene, Step, Why};
use crate::syntax::{Node, Splice};
use cast::Cast;
use forms::Forms;
use legs::Legs;
use round::Round;

/// Those of one second, in their order. `Eat` stands for the tail and the growth too.
const STEPS: [Step; 6] = [Step::Count, Step::Move, Step::Wall, Step::Body, Step::Eat, Step::Turn];

/// Those that replace the fewest steps come first.
pub fn edits(scene: &Scene) -> Vec<Edit> {
    let Some(game) = game(scene) else { return Vec::new() };
    // One step may have been forgotten, but with more to write it is not yet the learner's game.
    let written = parts::all_steps(scene, game);
    let needed = [Step::Move, Step::Wall, Step::Eat, Step::Turn];
    if needed.iter().filter(|step| !written.contains(step)).count() > 1 {
        return Vec::new();
    }
    let whole = [Round::new(scene, game)];
    let inner = inner_rounds(scene, game);
    let legs = Legs::find(scene, game);

    let chosen = |bits: usize| {
        Vec::from_iter((0..STEPS.len()).filter(|at| bits >> at & 1 == 1).map(|at| STEPS[at]))
    };
    let mut choices = Vec::from_iter((1..1 << STEPS.len()).map(chosen));
    choices.sort_by_key(Vec::len);
    let mut edits = Vec::new();
    for steps in &choices {
        let stays_inside = !inner.is_empty() && inner.iter().all(|round| round.has_all(steps));
        edits.extend(stays_inside.then(|| edit(scene, &inner, None, steps)).flatten());
        edits.extend(edit(scene, &whole, legs.as_ref(), steps));
    }
    // As the last resort, a loop for each turn becomes one loop.
    edits.extend(legs.and_then(|_| edit(scene, &whole, None, &STEPS)));
    edits
}

/// What plays the seconds for `game`, and is mended within before it is given up: a function, or
/// the loops of the legs.
fn inner_rounds<'a>(scene: &Scene<'a>, game: Node<'a>) -> Vec<Round<'a>> {
    let helper = scene.statements(Step::Move).first().and_then(|it| it.function());
    let rounds = match helper.filter(|it| !it.holds_any(&scene.loops)) {
        Some(helper) => vec![helper],
        None if scene.loops.contains(&game) => Vec::new(),
        None => scene.loops.clone(),
    };
    rounds.into_iter().map(|it| Round::new(scene, it)).collect()
}

/// The outermost loop, or else the function that calls itself.
fn game<'a>(scene: &Scene<'a>) -> Option<Node<'a>> {
    let outermost = scene.game()?.unlabelled();
    let recursion = scene.loops.first().copied().filter(|it| it.is_function());
    Some(outermost).filter(|it| it.is_loop()).or(recursion)
}

/// Ends a program as its game begins. Where no head is found there are no seconds, and only this
/// shows what its variables start from.
pub fn halt(scene: &Scene) -> Option<Edit> {
    let game = scene.game().filter(|_| scene.roles.next.is_none() && scene.crash.is_none())?;
    let splices = vec![game.put_before(&scene.tree.sentence(scene.words.quit))];
    Some(Edit { why: Why::Debugging, splices, rank: Rank::Sure })
}

fn edit<'a>(
    scene: &Scene<'a>,
    rounds: &[Round<'a>],
    legs: Option<&Legs<'a>>,
    steps: &[Step],
) -> Option<Edit> {
    let mut cast = Cast::new(scene, rounds[0].game, steps);
    let forms = Forms::new(&mut cast)?;
    let mut splices = match legs {
        Some(legs) => legs.rewritten(&mut cast, &forms, &rounds[0])?,
        None => {
            let each = rounds.iter().map(|round| in_place(&mut cast, &forms, round));
            each.collect::<Option<Vec<_>>>()?.concat()
        }
    };
    let (has_last_leg, has_new_queue) = (legs.is_some(), forms.snake.has_new_queue());
    let why = Why::Anew { steps: steps.into(), has_last_leg, has_new_queue };
    splices.extend(cast.setting_up());
    splices.extend(cast.sharing(&splices));
    Some(Edit { why, splices, rank: Rank::Sure })
}

/// A game of which each round is a second.
fn in_place<'a>(cast: &mut Cast<'a, '_>, forms: &Forms, round: &Round<'a>) -> Option<Vec<Splice>> {
    let (scene, game) = (cast.scene, cast.game);
    // An old turn would go by the old count, and there would be two clocks.
    let has_new_clock = cast.replaces(Step::Count) && !cast.has(&cast.clock);
    (!has_new_clock || cast.replaces(Step::Turn)).then_some(())?;
    let own_exit = round.way_out().filter(|_| !cast.replaces(Step::Count));
    let exit = own_exit.clone().unwrap_or(scene.tree.sentence("break"));
    let turn = match cast.replaces(Step::Turn) {
        true => Some(turning::when_due(cast, forms.heading.as_ref()?)?),
        false => None,
    };
    let mut splices =
        round.rewritten(cast, forms, &exit, turn.or_else(|| round.saved_turn(cast)))?;
    // What does not hold the whole game keeps its header and its way out.
    if game.is_function() || scene.game() != Some(cast.statement()) {
        return own_exit.and(Some(splices));
    }
    if cast.replaces(Step::Wall) && cast.replaces(Step::Body) && !game.is_endless() {
        splices.push(game.as_while(scene.words.truth));
    }
    if own_exit.is_none()
        && [Step::Count, Step::Wall, Step::Body].iter().any(|&it| cast.replaces(it))
    {
        splices.extend(ending(cast));
    }
    Some(splices)
}

/// After the loop, the clock is the answer.
fn ending(cast: &Cast) -> Vec<Splice> {
    let told = cast.told();
    if told.is_empty() {
        let tells = |it: &Node| it.is_print() || it.kind() == "return_statement" && cast.returns();
        return vec![match cast.later().into_iter().rfind(tells) {
            Some(old) => old.replace(&cast.answer()),
            None => cast.statement().put_after(&cast.answer()),
        }];
    }
    let is_sum = |it: &Node| it.as_sum().1 != 0 || it.kind() == "update_expression";
    let sums = told.into_iter().filter_map(Node::parent).filter(is_sum);
    sums.filter(|_| cast.replaces(Step::Count)).map(|sum| Splice::of(sum, &cast.clock)).collect()
}
