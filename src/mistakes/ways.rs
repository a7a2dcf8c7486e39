//! People make one mistake in slightly different ways, and a name is given only to a program that
//! a model predicts exactly. So these are all the ways known, the commonest first.

use super::choices::*;
use super::{Mistake, Way};
use crate::program::Behaviour;
use crate::puzzle::{Cell, Heading, Side};

const SIDES: [Side; 2] = [Side::Left, Side::Right];

const LAST_WORDS: [LastWords; 6] = [
    LastWords::Clock(0),
    LastWords::Clock(1),
    LastWords::Fixed(Behaviour::PrintsNoNumber),
    LastWords::Fixed(Behaviour::Crashes),
    LastWords::Fixed(Behaviour::Prints(0)),
    LastWords::Fixed(Behaviour::Prints(-1)),
];

impl Mistake {
    /// None for a mistake that is told without a model of the game.
    pub fn ways(self) -> Vec<Way> {
        self.choices().into_iter().map(|choice| Way { mistake: self, choice }).collect()
    }

    fn choices(self) -> Vec<Choice> {
        let (left, right) = (Some(Side::Left), Some(Side::Right));
        match self {
            Self::WallTooNear => wall_sets()
                // A top wall that is too near ends every game at once, as countless slips do.
                .filter(|&[.., top]| !top)
                .map(|walls| Choice::Placing(Placing::NearWalls(walls)))
                .collect(),
            Self::BoardTooSmall => [(true, true), (true, false), (false, true)]
                .map(|(row, column)| Choice::Placing(Placing::Lacks { row, column }))
                .into(),
            Self::StartsOnWrongCell => [(2, 2), (1, 2), (2, 1)]
                .map(|(row, column)| Choice::Placing(Placing::StartsOn(Cell::new(row, column))))
                .into(),
            Self::WallTooFar => far_walls(&[Beyond::Nothing, Beyond::CrashIfHigh, Beyond::Crash]),
            Self::CellReadBeforeWall => far_walls(&[Beyond::Crash]),
            Self::AnswerOffByOne => {
                use Occasion::*;
                let occasions = [Always, AtWall, AtBody, OnLastLeg, BeforeLastLeg];
                pairs(occasions, [-1, 1])
                    .map(|(occasion, by)| Choice::Miscount(Some((by, occasion))))
                    .collect()
            }

            Self::AnswerOffByTwo => {
                [-2, 2].map(|by| Choice::Miscount(Some((by, Occasion::Always)))).into()
            }

            Self::NeverTurns => vec![Choice::MostTurns(Some(0))],
            Self::OnlyFirstTurn => vec![Choice::MostTurns(Some(1))],
            Self::LeftRightSwapped => vec![Choice::Letters(Letters(right, left))],
            Self::TurnsAlwaysOneWay => [(left, left), (right, right), (left, None), (None, right)]
                .map(|(for_l, for_d)| Choice::Letters(Letters(for_l, for_d)))
                .into(),
            // A clock that starts at 1 and a turn before the move take a second each.
            Self::TurnTooEarly => pairs([1, 2], [Missed::IsMade, Missed::IsSkipped, Missed::Jams])
                .filter(|&way| way != (2, Missed::IsMade))
                .map(|(by, first)| Choice::Timing(Timing::Early(by, first)))
                .collect(),
            Self::TurnTooLate => vec![Choice::Timing(Timing::Late)],
            Self::TurnAlsoMoves => pairs([false, true], [0, 1])
                .map(|(is_before_turn, fatal_cost)| {
                    Choice::FreeStep(Some(FreeStep { is_before_turn, fatal_cost }))
                })
                .collect(),
            Self::TurnTimeAsInterval => vec![Choice::Intervals(true)],
            Self::TurnsSortedAsText => [Overdue::Jams, Overdue::IsMadeAtOnce]
                .map(|late| Choice::TextOrder(Some(late)))
                .into(),
            Self::TurnSkippedWhenEating => {
                [Missed::IsSkipped, Missed::Jams].map(Choice::TurnAtMeal).into()
            }
            Self::DirectionGoesNegative => sinking_compasses(),
            // D is taken for down and L for left, or each turn starts from one heading.
            Self::TurnSetsHeading => {
                use Heading::*;
                [(Left, Down), (Up, Down), (Left, Right)]
                    .map(|(l, d)| Choice::Compass(Compass::Fixed(l, d)))
                    .into()
            }
            Self::OneTurnGoesWrong => slipping_compasses(),
            Self::AnyTurnCrashes => vec![Choice::Compass(Compass::Crashes)],

            Self::StopsAfterLastTurn => {
                giving_up([0, 1]).map(|how| Choice::AfterLastTurn(Some(how))).collect()
            }
            Self::InventedTimeLimit => time_limits().collect(),
            // A table that is indexed by the second crashes just like a bound of the same size.
            Self::ArrayTooSmall => time_limits().filter(Choice::may_be_a_table).collect(),

            Self::RowColumnSwapped => vec![Choice::Transposes(true)],
            Self::ApplesCountedFromZero => shifts(),
            Self::RowsShareOneList => [(true, false), (true, true), (false, true)]
                .map(|(apples, body)| Choice::SharedRows(Some(SharedRows { apples, body })))
                .into(),
            Self::AppleEndsGame => vec![Choice::AppleKills(true)],
            Self::AppleNotRemoved => vec![Choice::AppleStays(true)],
            Self::ApplesIgnoredAfterLastTurn => vec![Choice::LastLegFasts(true)],

            Self::NoBodyCollision => vec![Choice::Ghost(true)],
            Self::StartCellNotBody => {
                [StartCell::Unmarked, StartCell::NeverBody].map(Choice::StartCell).into()
            }
            Self::EatenCellNotBody => {
                [MealCell::Unmarked, MealCell::StillApple, MealCell::Forgotten]
                    .map(Choice::MealCell)
                    .into()
            }
            Self::TailMovesFirst => vec![Choice::TailMovesFirst(true)],
            Self::TailNeverCleared => vec![Choice::Tail(Tail::NeverCleared)],
            Self::TailFollowsHeadHeading => [Beyond::Nothing, Beyond::Anything]
                .map(|beyond| Choice::Tail(Tail::FollowsHead(beyond)))
                .into(),
            Self::TailFoundByNeighbours => pairs(orders(), [Beyond::Nothing, Beyond::Anything])
                .map(|(order, if_none)| Choice::Tail(Tail::ByNeighbours(order, if_none)))
                .collect(),

            _ => Vec::new(),
        }
    }
}

fn pairs<A: Copy, B: Copy, const N: usize>(
    firsts: impl IntoIterator<Item = A>,
    seconds: [B; N],
) -> impl Iterator<Item = (A, B)> {
    firsts.into_iter().flat_map(move |first| seconds.map(|second| (first, second)))
}

/// The sets of walls, that of the right and the bottom first.
fn wall_sets() -> impl Iterator<Item = Walls> {
    // Three walls that are off look like the fourth with a clock that is off.
    let others = (1..16_u8).filter(|&set| set != 0b11 && set.count_ones() != 3);
    [0b11].into_iter().chain(others).map(|set| [0, 1, 2, 3].map(|side| set >> side & 1 == 1))
}

fn far_walls(outcomes: &[Beyond]) -> Vec<Choice> {
    let ways =
        |&beyond| wall_sets().map(move |walls| Choice::Placing(Placing::FarWalls(walls, beyond)));
    outcomes.iter().flat_map(ways).collect()
}

fn sinking_compasses() -> Vec<Choice> {
    // Python's lists take an index down to −4.
    let floors = [(0, Beyond::Crash), (0, Beyond::Anything), (-4, Beyond::Crash)];
    let ways = pairs(pairs(0..4, SIDES), floors);
    ways.map(|((start, falling), (lowest, below))| {
        Choice::Compass(Compass::Sinks { start, falling, lowest, below })
    })
    .collect()
}

fn slipping_compasses() -> Vec<Choice> {
    let ways = pairs(pairs(Heading::CLOCKWISE, SIDES), Heading::CLOCKWISE);
    // A first right turn that goes left or nowhere is turning only one way, whatever its cause.
    let is_one_way =
        |from, side, to| (from, side) == (Heading::Right, Side::Right) && to != Heading::Left;
    let wrong =
        ways.filter(|&((from, side), to)| to != from.turned(side) && !is_one_way(from, side, to));
    wrong.map(|((from, side), to)| Choice::Compass(Compass::Slips { from, side, to })).collect()
}

fn giving_up<const N: usize>(slacks: [i64; N]) -> impl Iterator<Item = GivingUp> {
    pairs(LAST_WORDS, slacks).map(|(last_words, slack)| GivingUp { slack, last_words })
}

fn time_limits() -> impl Iterator<Item = Choice> {
    let seconds = [
        Seconds::Cells,
        Seconds::Fixed(100),
        Seconds::Fixed(1000),
        Seconds::Fixed(10_000),
        Seconds::Size,
    ];
    let bounds = pairs(seconds, [Scope::Game, Scope::LastLeg, Scope::LastLegIfAhead]);
    let bounds = bounds.filter(|&bound| bound != (Seconds::Size, Scope::Game));
    bounds.flat_map(|(seconds, scope)| {
        giving_up([0, 1, -1])
            .map(move |how| Choice::TimeLimit(Some((Bound { seconds, scope }, how))))
    })
}

impl Choice {
    pub fn may_be_a_table(&self) -> bool {
        matches!(self, Self::TimeLimit(Some((bound, how))) if bound.scope == Scope::Game && how.last_words == LastWords::Fixed(Behaviour::Crashes))
    }
}

fn shifts() -> Vec<Choice> {
    let up = pairs(
        [(1, 1), (1, 0), (0, 1)],
        [Misplaced::IsHarmless, Misplaced::Crashes, Misplaced::CrashesPastLastRow],
    );
    let down =
        pairs([(-1, -1), (-1, 0), (0, -1)], [Misplaced::IsHarmless, Misplaced::WipesStartCell]);
    up.chain(down)
        .map(|(by, misplaced)| Choice::AppleShift(Some(Shift { by, misplaced })))
        .collect()
}

/// Every order of the four headings.
fn orders() -> impl Iterator<Item = [Heading; 4]> {
    let all = (0..256).map(|code| [6, 4, 2, 0].map(|shift| Heading::CLOCKWISE[code >> shift & 3]));
    all.filter(|order| Heading::CLOCKWISE.iter().all(|heading| order.contains(heading)))
}
