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
pub mod scaffold;
mod start;
mod tail;
mod traps;
mod turn;
mod turn_list;
mod wall;

use super::Step;
use super::ideas::Ideas;
use super::scene::Scene;

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    let steps: [(Option<Step>, fn(&Scene, &mut Ideas)); 16] = [
        (None, scaffold::propose),
        (None, traps::propose),
        (Some(Step::Start), start::propose),
        (Some(Step::Start), room::propose),
        (Some(Step::ReadApples), apples::propose),
        (Some(Step::ReadTurns), turn_list::propose),
        (Some(Step::Move), moving::propose),
        (Some(Step::Wall), wall::propose),
        (Some(Step::Body), body::propose),
        (Some(Step::Eat), eat::propose),
        (Some(Step::Tail), tail::propose),
        (Some(Step::Tail), queue::propose),
        (Some(Step::Turn), turn::propose),
        (Some(Step::LastLeg), last_leg::propose),
        (Some(Step::Count), count::propose),
        (Some(Step::Print), print::propose),
    ];
    for (step, propose) in steps {
        ideas.step = step;
        propose(scene, ideas);
    }
}
