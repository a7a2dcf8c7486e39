//! A game with a loop for each turn stays one, and gets a last leg that plays by the same rules.
//!
//! ```text
//! for each turn:
//!     read it                    kept
//!     while t < x: a second
//!     turn
//! while True: a second
//! ```

use super::turning::{Letter, rotation};
use super::{Cast, Forms, Round};
use crate::observe::{Value, Watched};
use crate::repair::steps::while_turns_last;
use crate::repair::{Scene, Step};
use crate::syntax::{Node, Splice};

pub struct Legs<'a> {
    /// The statements of the outer loop from the first that does not read the turn.
    rest: Vec<Node<'a>>,
    second: String,
    letter: Letter,
    /// How many of those two are more than a variable that holds a number or a letter.
    awkwardness: usize,
}

impl<'a> Legs<'a> {
    pub fn find(scene: &Scene<'a>, game: Node<'a>) -> Option<Self> {
        // A loop that reads a turn in each round lacks the loop over its seconds.
        let is_stored = |key: &String| matches!(scene.at_start(key), Some(Value::Group(..)));
        let reads_turns = !scene.roles.turns.is_empty() && !scene.roles.turns.iter().any(is_stored);
        let is_each_second = scene.roles.loops.contains(&game.id)
            && !(reads_turns && game.kind() == "for_statement");
        let statements = game.field("body").filter(|_| !is_each_second)?.statements();
        let plain = statements.iter().take_while(|it| it.is_simple()).count();
        let all = (0..=plain).filter_map(|at| Self::read_before(scene, game, &statements[at..]));
        all.min_by_key(|legs| legs.awkwardness)
    }

    /// The turn is in whatever holds each drill's first second and side when `rest` first runs.
    fn read_before(scene: &Scene<'a>, game: Node<'a>, rest: &[Node<'a>]) -> Option<Self> {
        let (place, drills) = (*rest.first()?, &scene.seen.drills);
        let held = |node: Node| {
            let step = |game: &Watched| game.trace.steps.iter().position(|it| it.place == place.id);
            drills.iter().map(|game| game.value(node, step(game)?)).collect::<Option<Vec<_>>>()
        };
        let is_ready = |it: &Node| {
            let is_set = it.variables().all(|it| it.name.id < place.id);
            // As `turns[0][0]` is, which only the first round gets right.
            let is_fixed =
                it.has(|it| it.cell().is_some_and(|(_, [turn, _])| turn.number().is_some()));
            is_set && !is_fixed && it.makes_sense_at(place) && !it.has(|it| it.binary().is_some())
        };
        let mut known =
            Vec::from_iter(game.subtree().filter(is_ready).filter_map(|it| Some((it, held(it)?))));
        known.sort_by_key(|(it, values)| (values[0].is_digits(), !it.is_name()));
        let firsts = drills.iter().map(|it| Some(it.puzzle.turns()[0].second() as i64));
        let is_second = |all: &[Value]| all.iter().map(Value::figure).eq(firsts.clone());
        // The drills open with D, D and L.
        let is_side =
            |all: &[Value]| all[0] == all[1] && all[1] != all[2] && all[0].items().next().is_none();
        let (second, seconds) = known.iter().find(|(_, all)| is_second(all))?;
        let (letter, sides) = known.iter().find(|(_, all)| is_side(all))?;
        let flaws = [!second.is_name(), !letter.is_name(), seconds[0].is_digits()];
        Some(Self {
            rest: rest.into(),
            second: scene.as_number(second.text(), &seconds[0]),
            letter: Letter { code: letter.to_string(), left: sides[2].clone() },
            awkwardness: flaws.into_iter().filter(|&it| it).count(),
        })
    }

    /// A hit ends the program at once, so the count and both tests must be written anew.
    pub fn rewritten(
        &self,
        cast: &mut Cast<'a, '_>,
        forms: &Forms,
        whole: &Round<'a>,
    ) -> Option<Vec<Splice>> {
        let (scene, tree, words) = (cast.scene, cast.scene.tree, cast.scene.words);
        [Step::Count, Step::Wall, Step::Body].iter().all(|&it| cast.replaces(it)).then_some(())?;
        let exit = exit(cast);
        let second = match cast.replaces(Step::Move) && cast.replaces(Step::Eat) {
            true => forms.second(cast, &exit)?,
            false => {
                let inner = *self.rest.iter().find(|it| scene.loops.contains(it))?;
                let splices = Round::new(scene, inner).rewritten(cast, forms, &exit, None)?;
                let all = inner.field("body")?.statements();
                let range =
                    all.first()?.whole_removal().range.start..all.last()?.whole_removal().range.end;
                all[0].at_margin(tree.rewritten(range, &splices).trim_start())
            }
        };
        let turn = match cast.replaces(Step::Turn) {
            true => rotation(cast, forms.heading.as_ref()?, &self.letter),
            false => whole.own_turn(scene, self.rest[0])?,
        };
        let leg = tree.compound("while", &tree.join(&cast.clock, "<", &self.second), &second);
        let (first, others) = self.rest.split_first()?;
        let mut splices = vec![first.replace_whole(&format!("{leg}\n{turn}"))];
        splices.extend(while_turns_last(scene, cast.game));
        // A string that stands alone holds the learner's notes.
        let later = cast.later().into_iter().filter(|it| !it.is_bare_string());
        splices.extend(others.iter().copied().chain(later).map(Node::whole_removal));
        splices.push(cast.statement().put_after(&tree.compound("while", words.truth, &second)));
        Some(splices)
    }
}

fn exit(cast: &Cast) -> String {
    let (words, home) = (cast.scene.words, cast.game.function());
    let leave = cast.scene.tree.sentence(match home {
        Some(function) if function.is_main() => words.leave_main,
        Some(_) => "return",
        None => words.quit,
    });
    match cast.returns() {
        true => cast.answer(),
        false if cast.told().iter().any(|it| it.function() != home) => leave,
        false => format!("{}\n{leave}", cast.answer()),
    }
}
