//! The checklist: the puzzle's rules in an order in which each needs only those before it.

use foldhash::HashSet;

use crate::game::Recording;
use crate::puzzle::{Cell, End, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    StraightToWall,
    OneTurn,
    AfterLastTurn,
    SeveralTurns,
    TailFollows,
    Eating,
    HittingBody,
    HittingTail,
    StartCell,
    EatenCellAgain,
    Limits,
}

impl serde::Serialize for Rule {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

/// Up to these, no table of a learner's is too small.
const MODEST_SIZE: u64 = 20;
const MODEST_COUNT: usize = 40;
const MODEST_SECOND: u64 = 95;

impl Rule {
    pub const ALL: [Self; 11] = [
        Self::StraightToWall,
        Self::OneTurn,
        Self::AfterLastTurn,
        Self::SeveralTurns,
        Self::TailFollows,
        Self::Eating,
        Self::HittingBody,
        Self::HittingTail,
        Self::StartCell,
        Self::EatenCellAgain,
        Self::Limits,
    ];

    pub fn id(self) -> &'static str {
        self.entry().0
    }

    /// The smallest game in which the rule can be seen at work, on one line.
    pub fn witness(self) -> &'static str {
        self.entry().1
    }

    fn entry(self) -> (&'static str, &'static str) {
        match self {
            Self::StraightToWall => ("straight-to-wall", "2 0 1 3 L"),
            Self::OneTurn => ("one-turn", "2 0 2 1 D 4 L"),
            Self::AfterLastTurn => ("after-last-turn", "2 0 1 1 D"),
            Self::SeveralTurns => ("several-turns", "2 0 2 1 D 2 D"),
            Self::TailFollows => ("tail-follows", "2 0 3 1 D 2 D 3 D"),
            Self::Eating => ("eating", "2 1 1 2 1 1 D"),
            Self::HittingBody => ("hitting-body", "3 4 1 2 1 3 2 3 2 2 3 2 D 3 D 4 D"),
            Self::HittingTail => ("hitting-tail", "3 3 1 3 1 2 2 3 3 2 D 3 D 4 D"),
            Self::StartCell => ("start-cell", "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D"),
            Self::EatenCellAgain => ("eaten-cell-again", "2 1 1 2 4 1 D 2 D 3 D 4 D"),
            Self::Limits => ("limits", "100 0 1 10000 D"),
        }
    }

    /// The last rule that a program must know to play `puzzle`.
    pub fn of(puzzle: &Puzzle) -> Self {
        let outcome = crate::solve(puzzle);
        let last_turn = puzzle.turns().last().map_or(0, |turn| turn.second());
        if puzzle.size() > MODEST_SIZE
            || puzzle.apples().len().max(puzzle.turns().len()) > MODEST_COUNT
            || last_turn.max(outcome.second) > MODEST_SECOND
        {
            return Self::Limits;
        }

        let game = Recording::new(puzzle);
        let (last, alive) = game.moments.split_last().expect("a game has a second");
        let mut visited = HashSet::default();
        let revisits: Vec<Cell> =
            alive.iter().map(|moment| moment.head).filter(|&head| !visited.insert(head)).collect();
        let has_apples = !puzzle.apples().is_empty();
        let is_bite = outcome.end == End::Body;
        let turns = alive.iter().filter(|moment| moment.turn.is_some()).count();

        let needs = [
            (Self::EatenCellAgain, revisits.iter().any(|cell| puzzle.apples().contains(cell))),
            (
                Self::StartCell,
                is_bite && outcome.hit == Cell::START && outcome.length == outcome.second,
            ),
            (Self::HittingTail, is_bite && outcome.hit == last.tail),
            (Self::HittingBody, is_bite || has_apples && !revisits.is_empty()),
            (Self::Eating, has_apples),
            (Self::TailFollows, !revisits.is_empty()),
            (Self::SeveralTurns, turns > 1),
            (Self::AfterLastTurn, last_turn < outcome.second),
            // A turn in the fatal second is never made, unless it is made too early.
            (Self::OneTurn, puzzle.turns().iter().any(|turn| turn.second() <= outcome.second)),
        ];
        let needed = needs.into_iter().find_map(|(rule, is_needed)| is_needed.then_some(rule));
        needed.unwrap_or(Self::StraightToWall)
    }
}
