//! A file for each step of the game. Each looks at what was seen of its step, and proposes the
//! step's right form.

mod apples;
mod body;
mod count;
mod eat;
mod last_leg;
mod moving;
mod print;
mod queue;
mod room;
mod scaffold;
mod start;
mod tail;
mod time_limit;
mod traps;
mod turn;
mod turn_list;
mod wall;

pub use last_leg::while_turns_last;
pub use time_limit::made_up_turn;

use super::Step;
use super::ideas::Ideas;
use super::scene::Scene;

/// Looks for one kind of fault, and gives up with None where it lacks what it needs to see.
type Check = fn(&Scene, &mut Ideas) -> Option<()>;

const STEPS: [(Option<Step>, &[Check]); 17] = [
    (None, scaffold::CHECKS),
    (None, traps::CHECKS),
    (Some(Step::Start), start::CHECKS),
    (Some(Step::Start), room::CHECKS),
    (Some(Step::ReadApples), apples::CHECKS),
    (Some(Step::ReadTurns), turn_list::CHECKS),
    (Some(Step::Move), moving::CHECKS),
    (Some(Step::Wall), wall::CHECKS),
    (Some(Step::Body), body::CHECKS),
    (Some(Step::Eat), eat::CHECKS),
    (Some(Step::Tail), tail::CHECKS),
    (Some(Step::Tail), queue::CHECKS),
    (Some(Step::Turn), turn::CHECKS),
    (Some(Step::LastLeg), time_limit::CHECKS),
    (Some(Step::LastLeg), last_leg::CHECKS),
    (Some(Step::Count), count::CHECKS),
    (Some(Step::Print), print::CHECKS),
];

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    for (step, checks) in STEPS {
        ideas.step = step;
        checks.iter().for_each(|check| _ = check(scene, ideas));
    }
}
