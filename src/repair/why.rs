//! What was wrong, for each edit of a fix. `wording` has a sentence for each.

use crate::mistakes::Mistake;
use crate::syntax::paste::Debris;

/// The steps of a program, in the order in which it takes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    ReadApples,
    ReadTurns,
    Count,
    Move,
    Wall,
    Body,
    Eat,
    Grow,
    Tail,
    Turn,
    LastLeg,
    Print,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    // Around the game.
    Pasted(Debris),
    NameTaken(String),
    NeedsImport(String),
    MissingModule(String),
    VisualStudioOnly(String),
    NeedsWord(&'static str),
    NeverCalled(String),
    NotPrinted,
    SecondSolution,
    TestCount,
    Debugging,
    Unused(String),
    // Of any step.
    Hidden(String),
    Overwritten(String),
    Unset(String),
    ComparesOnly,
    ComparesObjects,
    CellForm,
    // Of one step.
    StartHeading,
    StartPlace,
    StartCell,
    StartsLong,
    ApplesSwapped,
    ApplesShifted,
    SharedRows,
    WindowsLineEnds,
    ReadsEarly,
    TurnAsText,
    LetterWithSpace,
    Count,
    Table,
    HeadNotStored,
    WallMisplaced,
    WallMissing,
    CellBeforeWall,
    HitEndsNothing,
    BodyNotTested,
    TailBeforeTest,
    HeadBeforeTest,
    AppleKills,
    AppleMark,
    AppleStays,
    HeadNotBody,
    TailNotCleared,
    TailStays,
    WrongEnd,
    HeadingStoredEarly,
    /// With a game that shows it, on one line.
    NeedsQueue(String),
    NoTurnLeft,
    NextTurn,
    StaysDue,
    SidesSwapped,
    Rotation,
    TurnMistimed,
    GoesNegative,
    TurnDropped,
    Interval,
    GoesOn,
    LastLeg,
    LastLegDiffers,
    LastLegTooShort,
    RoomForBoard,
    RoomForSeconds,
    RoomForItems,
    // What roles cannot see, in a step if that is known.
    Slip {
        step: Option<Step>,
        old: String,
        new: String,
    },
    Order(Option<Step>),
    Needless(Option<Step>),
    Missing(Option<Step>),
}

impl Step {
    /// Where a mistake is made.
    pub fn of(mistake: Mistake) -> Self {
        use Mistake::*;
        match mistake {
            WallTooNear | WallTooFar | CellReadBeforeWall | NeverEnds => Self::Wall,
            StartsWrongWay | DirectionTableWrong | VariableHidden => Self::Move,
            ApplesCountedFromZero | RowColumnSwapped | RowsShareOneList => Self::ReadApples,
            TurnsSortedAsText => Self::ReadTurns,
            StartCellNotBody | StartsOnWrongCell | ArrayTooSmall | BoardTooSmall
            | RecursionTooDeep => Self::Start,
            NoBodyCollision | TailMovesFirst | AppleEndsGame => Self::Body,
            AppleNotRemoved | ApplesNeverFound => Self::Eat,
            EatenCellNotBody => Self::Grow,
            TailNeverCleared | TailFollowsHeadHeading | TailFoundByNeighbours => Self::Tail,
            GoesOnAfterHit
            | StopsAfterLastTurn
            | InventedTimeLimit
            | ApplesIgnoredAfterLastTurn => Self::LastLeg,
            AnswerOffByOne | AnswerOffByTwo => Self::Count,
            PrintsNothing | IgnoresInput | ExitCodeNotZero => Self::Print,
            _ => Self::Turn,
        }
    }
}
