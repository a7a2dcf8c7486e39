//! Which of a program's variables are its snake.

use std::cmp::Reverse;

use super::body::{self, Body};
use super::clock::Clock;
use super::drills::{EARLY_MEAL, PLAIN_SECONDS};
use super::head;
use super::play::{Play, Traced};
use super::reading::Reading;

pub struct Anatomy {
    pub clock: Clock,
    /// Never empty. The drills could not tell these apart.
    pub heads: Vec<Reading>,
    /// The surest first. A program often keeps both a list and marks on a grid.
    pub bodies: Vec<Body>,
}

impl Anatomy {
    /// The clock is whichever counter lets a head be followed for longest.
    pub fn find(drills: &[Traced]) -> Option<Self> {
        let traces: Vec<_> = drills.iter().map(|drill| &drill.trace).collect();
        let tried = Clock::candidates(&traces, PLAIN_SECONDS).into_iter().map(|clock| {
            let plays: Vec<Play> = drills.iter().map(|drill| Play::new(drill, &clock)).collect();
            let (score, heads) = head::heads(&plays);
            (score, clock, plays, heads)
        });
        let (_, clock, plays, heads) = tried.filter(|(.., heads)| !heads.is_empty()).min_by_key(
            |(score, _, plays, heads)| {
                let seconds: usize = plays.iter().map(|play| play.walk(heads).len()).sum();
                Reverse((*score, seconds))
            },
        )?;
        let anatomy = Self { bodies: body::bodies(&plays, &heads), clock, heads };
        anatomy.knows_row_from_column(&plays).then_some(anatomy)
    }

    pub fn proven_bodies(&self) -> impl Iterator<Item = &Body> {
        self.bodies.iter().filter(|body| body.is_proven)
    }

    /// A snake that starts downwards looks like one that starts rightwards with the column written
    /// first, until it turns or eats.
    fn knows_row_from_column(&self, drills: &[Play]) -> bool {
        let (drill, meal) = EARLY_MEAL;
        let rows = |play: &Play| -> Vec<i64> {
            play.walk(&self.heads).iter().map(|made| made.to[0]).collect()
        };
        let first_turn = rows(&drills[0]).into_iter().find(|&row| row != 1);
        let eats = self.proven_bodies().any(|body| body.streak(&drills[drill]) >= meal);
        eats || first_turn.map_or(!self.heads[0].axes.column_first, |row| row == 2)
    }
}
