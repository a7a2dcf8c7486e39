//! Where no mistake accounts for a failure, the step that was seen to go wrong first still has a name.

use crate::complaints::{self, Hint};
use crate::mistakes::Mistake::{self, *};
use crate::observe::{Observation, Sight, Value, spelling};
use crate::syntax::Node;

/// With its line, if one is to blame.
pub fn of(seen: &Observation) -> Option<(Mistake, Option<usize>)> {
    let Some(found) = seen.divergence() else { return of_crash(seen) };
    let was_due = seen.game.puzzle.turns().iter().any(|turn| turn.second() + 1 == found.second);
    // A head that is held back from its fatal move goes astray too, and no turn is to blame.
    let is_fatal = found.second == seen.game.answer() as u64;
    let mistake = match found.sight {
        Sight::Body { .. } => BodyNotKeptUp,
        _ if is_fatal && !was_due => return None,
        Sight::Turn { .. } if was_due => TurnLeadsAstray,
        Sight::Turn { .. } | Sight::Head { went_straight: true, .. } if found.second > 1 => {
            TurnGoesWrong
        }
        _ => return None,
    };
    Some((mistake, found.line))
}

fn of_crash(seen: &Observation) -> Option<(Mistake, Option<usize>)> {
    let (crash, has_begun) = (seen.game.crashed_at(&seen.tree)?, seen.game.seconds.len() > 1);
    let reads = |it: Node| ["input", "readline"].contains(&it.text());
    let mistake = match complaints::hint(&seen.game.trace.run) {
        Some(Hint::TextAsNumber) => InputMisread,
        Some(Hint::UnknownName(_)) if !has_begun => ValueNeverSet,
        Some(Hint::NeedsGlobal) => ValueNeverSet,
        _ if has_begun && crashes_on_empty_body(seen) => BodyNotKeptUp,
        None | Some(Hint::ReadsTooMuch | Hint::WrongNumberOfValues)
            if !has_begun && crash.own_parts().any(reads) =>
        {
            InputMisread
        }
        _ => return None,
    };
    Some((mistake, Some(crash.line())))
}

/// A snake always has a cell, so the list that it crashed on has lost one too many.
pub fn crashes_on_empty_body(seen: &Observation) -> bool {
    // One that is emptied at once is known only by the start cell that it held.
    let held_start = |key: &String| {
        let held = seen.game.trace.value(key, seen.game.end_of(0, false));
        let cells = Vec::from_iter(held.into_iter().flat_map(Value::items).map(Value::pair));
        matches!(cells[..], [Some([0, 0] | [1, 1])]) && !seen.roles.turns.contains(key)
    };
    let is_body = |name: &str| {
        seen.roles.bodies.iter().any(|it| it.reading.name() == name)
            || seen.game.trace.variables.iter().any(|key| spelling(key) == name && held_start(key))
    };
    let is_empty =
        |value: &Value| matches!(value, Value::Group(..)) && value.items().next().is_none();
    seen.crash()
        .is_some_and(|it| it.values.iter().any(|(name, held)| is_body(name) && is_empty(held)))
}
