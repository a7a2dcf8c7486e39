//! The catalogue of mistakes, and models of programs that make them.
//!
//! A program is a handful of independent choices: how it reads, where its walls are, when it
//! turns, and so on. A mistake sets one choice wrongly, so mistakes combine.

mod board;
pub mod choices;
mod model;
mod play;
mod reading;
mod ways;

use crate::rule::Rule;
pub use model::{Model, Way};

/// Declares each mistake with its id, the rule that settles it, and its smallest game.
macro_rules! catalogue {
    ($($name:ident $id:literal $settled_by:ident $($witness:literal)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Mistake {
            $($name,)*
        }

        impl Mistake {
            /// With the look-alikes that are never named.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }

            /// On the games of earlier rules, too many unknown mistakes look the same.
            pub fn settled_by(self) -> Rule {
                match self {
                    $(Self::$name => Rule::$settled_by,)*
                }
            }

            /// The smallest input known to show it, on one line.
            pub fn witness(self) -> Option<&'static str> {
                match self {
                    $(Self::$name => None$(.or(Some($witness)))?,)*
                }
            }
        }
    };
}

catalogue! {
    PrintsNothing "prints-nothing" StraightToWall "2 0 1 3 L";
    IgnoresInput "ignores-input" StraightToWall "2 0 1 3 L";
    ExitCodeNotZero "exit-code-not-zero" StraightToWall "2 0 1 3 L";
    ReadsATestCount "reads-a-test-count" StraightToWall "2 0 1 3 L";
    SecondSolution "second-solution" StraightToWall "2 0 1 3 L";
    InputMisread "input-misread" StraightToWall "2 0 1 3 L";
    NameNotDefined "name-not-defined" StraightToWall "2 0 1 3 L";
    NeedsOwnMachine "needs-own-machine" StraightToWall "2 0 1 3 L";
    CaseFallsThrough "case-falls-through" StraightToWall "2 0 1 3 L";
    ValueNeverSet "value-never-set" StraightToWall "2 0 1 3 L";
    HeadNotStored "head-not-stored" StraightToWall "2 0 1 3 L";
    MoveGoesWrong "move-goes-wrong" StraightToWall "2 0 1 3 L";
    NeverEnds "never-ends" StraightToWall "2 0 1 3 L";
    GoesOnAfterHit "goes-on-after-hit" StraightToWall "2 0 1 3 L";
    StartsOnWrongCell "starts-on-wrong-cell" SeveralTurns "2 0 1 3 L";
    WallTooNear "wall-too-near" SeveralTurns "2 0 1 3 L";
    WallTooFar "wall-too-far" SeveralTurns "2 0 1 3 L";
    WallTestWrong "wall-test-wrong" SeveralTurns "2 0 1 3 L";
    CellReadBeforeWall "cell-read-before-wall" SeveralTurns "2 0 1 3 L";
    BoardTooSmall "board-too-small" SeveralTurns "2 0 1 3 L";
    AnswerOffByOne "answer-off-by-one" OneTurn "2 0 1 3 L";
    VariableHidden "variable-hidden" OneTurn "2 0 1 1 D";
    NeverTurns "never-turns" SeveralTurns "2 0 1 1 D";
    TurnsAlwaysOneWay "turns-always-one-way" SeveralTurns "2 0 1 1 D";
    LeftRightSwapped "left-right-swapped" SeveralTurns "2 0 1 1 L";
    StartsWrongWay "starts-wrong-way" OneTurn "2 0 1 1 L";
    DirectionTableWrong "direction-table-wrong" SeveralTurns "2 0 1 1 L";
    TurnSetsHeading "turn-sets-heading" SeveralTurns "2 0 1 1 L";
    DirectionGoesNegative "direction-goes-negative" TailFollows "2 0 1 1 L";
    DirectionNotWrapped "direction-not-wrapped" TailFollows "2 0 4 1 D 2 D 3 D 4 D";
    TurnLeadsAstray "turn-leads-astray" SeveralTurns "2 0 1 1 L";
    TurnTooEarly "turn-too-early" SeveralTurns "2 0 1 1 L";
    TurnTooLate "turn-too-late" SeveralTurns "2 0 1 1 D";
    TurnGoesWrong "turn-goes-wrong" SeveralTurns "2 0 1 1 D";
    TurnAlsoMoves "turn-also-moves" SeveralTurns "2 0 1 1 L";
    StopsAfterLastTurn "stops-after-last-turn" AfterLastTurn "2 0 1 1 L";
    TurnReadPastTheLast "turn-read-past-the-last" AfterLastTurn "2 0 1 1 L";
    OnlyFirstTurn "only-first-turn" SeveralTurns "2 0 2 1 D 2 D";
    TurnTimeAsInterval "turn-time-as-interval" SeveralTurns "2 0 2 1 D 2 D";
    TurnsSortedAsText "turns-sorted-as-text" SeveralTurns "3 0 2 2 D 10 D";
    TailNeverCleared "tail-never-cleared" TailFollows "2 0 3 1 D 2 D 3 D";
    InventedTimeLimit "invented-time-limit" TailFollows "2 0 3 1 D 2 D 3 D";
    AppleEndsGame "apple-ends-game" Eating "2 1 1 2 1 1 D";
    TurnSkippedWhenEating "turn-skipped-when-eating" Eating "2 1 1 2 1 1 D";
    RowsShareOneList "rows-share-one-list" Eating "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D";
    ApplesCountedFromZero "apples-counted-from-zero" HittingBody "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D";
    RowColumnSwapped "row-column-swapped" HittingBody "3 3 1 3 1 2 2 2 3 2 D 3 D 4 D";
    ApplesNeverFound "apples-never-found" HittingBody "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D";
    NoBodyCollision "no-body-collision" HittingBody "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D";
    EatenCellNotBody "eaten-cell-not-body" HittingBody "3 3 1 3 1 2 2 2 3 2 D 3 D 4 D";
    GrowsOnWrongCell "grows-on-wrong-cell" HittingBody "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D";
    ApplesIgnoredAfterLastTurn "apples-ignored-after-last-turn" HittingBody "3 5 1 2 2 2 3 2 3 1 2 1 3 1 D 3 D 4 D";
    LastLegDiffers "last-leg-differs" HittingBody "3 5 1 2 2 2 3 2 3 1 2 1 3 1 D 3 D 4 D";
    TailFollowsHeadHeading "tail-follows-head-heading" HittingTail "2 1 1 2 4 1 D 2 D 3 D 4 D";
    TailFoundByNeighbours "tail-found-by-neighbours" HittingBody "3 2 2 2 1 2 5 1 D 2 L 3 L 4 L 5 L";
    WrongCellLeaves "wrong-cell-leaves" HittingTail "2 1 1 2 4 1 D 2 D 3 D 4 D";
    BodyNotKeptUp "body-not-kept-up" HittingTail "2 1 1 2 4 1 D 2 D 3 D 4 D";
    TailMovesFirst "tail-moves-first" HittingTail "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D";
    TailClearedOnMeal "tail-cleared-on-meal" HittingTail "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D";
    StartCellNotBody "start-cell-not-body" StartCell "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D";
    AppleNotRemoved "apple-not-removed" EatenCellAgain "3 2 1 3 1 2 4 2 D 3 D 4 D 5 D";
    ArrayTooSmall "array-too-small" Limits "100 0 1 10000 D";
    RecursionTooDeep "recursion-too-deep" Limits "100 0 10 99 D 198 D 297 D 396 D 495 D 594 D 693 D 792 D 891 D 990 D";

    // These have no game of their own and are never named. They keep a look-alike from being named.
    AnswerOffByTwo "answer-off-by-two" OneTurn;
    OneTurnGoesWrong "one-turn-goes-wrong" SeveralTurns;
    AnyTurnCrashes "any-turn-crashes" SeveralTurns;
}

impl Mistake {
    /// Those that baem names, in about the order in which they show.
    pub fn named() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|mistake| mistake.witness().is_some())
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::named().find(|mistake| mistake.id() == id)
    }

    /// The mistake that answers cannot tell this one from. It is named only once it has been seen.
    pub fn look_alike(self) -> Option<Self> {
        match self {
            Self::GoesOnAfterHit => Some(Self::AnswerOffByOne),
            Self::StartsOnWrongCell | Self::BoardTooSmall => Some(Self::WallTooNear),
            Self::CellReadBeforeWall => Some(Self::WallTooFar),
            Self::VariableHidden => Some(Self::NeverTurns),
            Self::StartsWrongWay | Self::DirectionTableWrong => Some(Self::LeftRightSwapped),
            Self::ApplesNeverFound => Some(Self::NoBodyCollision),
            Self::TurnReadPastTheLast => Some(Self::StopsAfterLastTurn),
            Self::LastLegDiffers => Some(Self::ApplesIgnoredAfterLastTurn),
            _ => None,
        }
    }

    /// Programs that make this mistake alone, the commonest first.
    pub fn models(self) -> Vec<Model> {
        let made = |way| Model::right_ones().into_iter().filter_map(move |right| right.with(way));
        self.ways().into_iter().flat_map(made).collect()
    }
}

#[test]
fn a_model_with_no_mistake_plays_the_right_game() {
    for puzzle in crate::generate::steered(2, &[2..=4, 5..=9]).take(200) {
        for model in Model::right_ones() {
            let game = model.record(&puzzle).unwrap();
            assert!(
                (0..=game.last_second())
                    .map(|second| game.frame(second))
                    .eq(crate::frames(&puzzle))
            );
            assert!(!model.fails(&puzzle, crate::solve(&puzzle).second));
        }
    }
}
