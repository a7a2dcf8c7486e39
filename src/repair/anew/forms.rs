//! The right form of each step up to the turn.

use super::head::Head;
use super::heading::Heading;
use super::snake::Snake;
use super::{Cast, STEPS};
use crate::repair::Step::{self, *};

pub struct Forms {
    pub heading: Option<Heading>,
    head: Head,
    pub snake: Snake,
}

impl Forms {
    /// None if a step that is kept lacks a variable that the others need.
    pub fn new(cast: &mut Cast) -> Option<Self> {
        cast.find_clock()?;
        let (heading, snake) = (Heading::find(cast), Snake::find(cast)?);
        let head = match cast.replaces(Move) {
            true => Head::moved(cast, heading.as_ref()?.strides.as_ref()?, &snake)?,
            false => Head::kept(cast)?,
        };
        Some(Self { heading, head, snake })
    }

    /// `exit` ends the game. Where both tests are written anew, they are one.
    pub fn of(&self, cast: &Cast, step: Step, exit: &str) -> Option<String> {
        let (tree, words, next) = (cast.scene.tree, cast.scene.words, &self.head.next);
        Some(match step {
            Count => cast.scene.statement(words.increment, &[&cast.clock]),
            Move => self.head.movement.clone(),
            Wall => {
                let (size, far) = (cast.size()?, if next.origin == 0 { ">=" } else { ">" });
                let sides =
                    |it: &String| [tree.join(it, "<", next.origin), tree.join(it, far, &size)];
                let mut tests = Vec::from_iter(next.coordinates.iter().flat_map(sides));
                if cast.replaces(Body) {
                    tests.push(self.snake.bite(cast.scene, next)?);
                }
                tree.compound("if", &tests.join(&format!(" {} ", words.or)), exit)
            }
            Body if cast.replaces(Wall) => String::new(),
            Body => tree.compound("if", &self.snake.bite(cast.scene, next)?, exit),
            _ => [self.snake.meal(cast, next)?, self.head.storing.clone()].concat().join("\n"),
        })
    }

    /// All of them.
    pub fn second(&self, cast: &Cast, exit: &str) -> Option<String> {
        let steps = STEPS.into_iter().filter(|step| ![Body, Turn].contains(step));
        Some(steps.map(|step| self.of(cast, step, exit)).collect::<Option<Vec<_>>>()?.join("\n"))
    }
}
