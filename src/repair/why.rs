//! What was wrong, for each edit of a fix. `wording` has a sentence for each.

use crate::mistakes::Mistake;
use crate::syntax::paste::Debris;
use crate::syntax::{Node, Splice};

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
    SwitchedOff,
    OldPython,
    Indentation,
    NeedsWord(&'static str),
    StrayWord(String),
    NeverCalled(String),
    OpensFile,
    TypedInput,
    NotPrinted,
    ExitCode,
    SecondSolution,
    TestCount,
    LineForEach,
    Debugging,
    Unused(String),
    WrittenOver,
    LeftOver,
    // Of any step.
    Hidden(String),
    Overwritten(String),
    Unset(String),
    NotKept(String),
    SetTooLate(String),
    SetEachRound(String),
    NoReturn(String),
    FallsThrough,
    ComparesOnly,
    ComparesObjects,
    CellForm,
    FlatCell,
    SharedCell,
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
    ReadsAll,
    LetterAsNumber,
    TextAsNumber,
    TurnAsText,
    TurnsSorted,
    LetterWithSpace,
    Count,
    Table,
    OneTableTwice,
    HeadNotStored,
    WallMisplaced {
        is_too_near: bool,
    },
    WallMissing,
    WallAtWrongBound,
    WallOfOldHead,
    CellBeforeWall,
    HitEndsNothing,
    BodyNotTested,
    TailBeforeTest,
    HeadBeforeTest,
    MarkedEarly,
    OtherMarks,
    AppleKills,
    AppleMark,
    AppleSoughtBehind,
    AppleStays,
    HeadNotBody {
        is_meal: bool,
    },
    TailNotCleared,
    TailStays,
    TailClearedOnMeal,
    WrongEnd,
    HeadingStoredAmiss,
    /// With a game that shows it, on one line.
    NeedsQueue(String),
    NoTurnLeft,
    NextTurn,
    MovesOnEarly,
    FixedCountOfTurns,
    SidesSwapped,
    OneWay,
    TurnMistimed,
    TurnSkipped,
    GoesNegative,
    NotWrapped,
    TurnDropped,
    Interval,
    /// The loop ended with the turns, or else at a second.
    GoesOn {
        is_of_turns: bool,
    },
    LastLeg,
    LastLegDiffers,
    LastLegTooShort,
    MadeUpTurn,
    NotSquare,
    RoomFromOne,
    RoomForBoard,
    RoomForSeconds,
    RoomForItems,
    RoomForCalls,
    /// These steps of a second, in their right forms.
    Anew {
        steps: Vec<Step>,
        has_last_leg: bool,
        has_new_queue: bool,
    },
    // What roles cannot see, in a step if that is known.
    Slip {
        step: Option<Step>,
        old: String,
        new: String,
    },
    OneAxisOnly,
    OneBranchOnly,
    ElseTooDeep,
    Level,
    Order(Option<Step>),
    WrongBlock(Option<Step>),
    Needless(Option<Step>),
    NeverTicks,
    ExtraTick,
    OuterLoop,
}

impl Why {
    /// Quotes `code` before and after `splices`.
    pub fn slip(step: Option<Step>, code: Node, splices: &[Splice]) -> Self {
        Self::Slip { step, old: code.to_string(), new: code.rewritten(splices) }
    }

    /// Whether it is about getting to the game, with the input read.
    pub fn leads_to_game(&self) -> bool {
        use Mistake::*;
        let early =
            [ReadsATestCount, InputMisread, SecondSolution, NeedsOwnMachine, RowsShareOneList];
        match self {
            Self::Pasted(_) | Self::NeedsImport(_) | Self::OldPython | Self::NeverCalled(_) => true,
            Self::WindowsLineEnds | Self::LetterWithSpace | Self::TurnsSorted | Self::Debugging => {
                true
            }
            Self::Unset(_)
            | Self::NotKept(_)
            | Self::TypedInput
            | Self::FlatCell
            | Self::ExitCode => true,
            // A new turn reads a text as well.
            Self::TurnAsText => false,
            _ => self.mistake().is_some_and(|it| early.contains(&it)),
        }
    }

    /// Whether its edit is right by itself, whatever the other steps do.
    pub fn is_plain(&self) -> bool {
        let is_of_cells =
            matches!(self, Self::StartCell | Self::ApplesShifted | Self::ApplesSwapped);
        let is_of_walls = matches!(self, Self::WallMisplaced { .. } | Self::WallAtWrongBound);
        let answers_crash = matches!(self, Self::Slip { step: None, .. });
        is_of_cells
            || is_of_walls
            || answers_crash
            || *self == Self::OneTableTwice
            || self.makes_room()
    }

    /// Whether the code that it writes is baem's own, which other edits may only make room for.
    pub fn is_new_code(&self) -> bool {
        matches!(self, Self::Anew { .. } | Self::NeverTicks | Self::SetTooLate(_))
    }

    /// Whether it mends a fault of the learner's even beside such code, which may mark later than
    /// theirs did, count from 1, or lie across their board.
    pub fn stands_alone(&self) -> bool {
        let may_serve_it =
            matches!(self, Self::StartCell | Self::ApplesSwapped) || self.makes_room();
        self.is_new_code() || self.leads_to_game() || self.is_plain() && !may_serve_it
    }

    /// Whether it writes anew the step in which `mistake` is made.
    pub fn rewrites(&self, mistake: Mistake) -> bool {
        let Self::Anew { steps, has_last_leg, .. } = self else { return false };
        match Step::of(mistake) {
            Step::LastLeg => *has_last_leg || steps.contains(&Step::Wall),
            Step::Grow | Step::Tail => steps.contains(&Step::Eat),
            _ if mistake == Mistake::StartCellNotBody => steps.contains(&Step::Eat),
            _ if matches!(mistake, Mistake::NameNotDefined | Mistake::ValueNeverSet) => true,
            Step::Print => steps.contains(&Step::Count),
            step => steps.contains(&step),
        }
    }

    pub fn writes_whole_steps(&self) -> bool {
        matches!(
            self,
            Self::Anew { .. } | Self::LastLeg | Self::LastLegDiffers | Self::NeedsQueue(_)
        )
    }

    /// Whether it mends nothing, and only clears up after the other edits.
    pub fn only_tidies(&self) -> bool {
        matches!(self, Self::Unused(_) | Self::WrittenOver | Self::LeftOver | Self::OuterLoop)
    }

    /// That of a blind edit, if it is known.
    pub fn step(&self) -> Option<Step> {
        match self {
            Self::Slip { step, .. }
            | Self::Order(step)
            | Self::WrongBlock(step)
            | Self::Needless(step) => *step,
            _ => None,
        }
    }

    pub fn makes_room(&self) -> bool {
        self.mistake() == Some(Mistake::ArrayTooSmall) || *self == Self::RoomFromOne
    }

    /// The mistake of the catalogue that it can only be.
    pub fn mistake(&self) -> Option<Mistake> {
        Some(match self {
            Self::TestCount => Mistake::ReadsATestCount,
            Self::LineForEach
            | Self::ReadsAll
            | Self::LetterAsNumber
            | Self::ReadsEarly
            | Self::TextAsNumber
            | Self::TurnAsText => Mistake::InputMisread,
            Self::SecondSolution => Mistake::SecondSolution,
            Self::Unset(_) | Self::SetTooLate(_) | Self::NotKept(_) | Self::NoReturn(_) => {
                Mistake::ValueNeverSet
            }
            Self::OpensFile | Self::MissingModule(_) => Mistake::NeedsOwnMachine,
            Self::TypedInput => Mistake::IgnoresInput,
            Self::ExitCode => Mistake::ExitCodeNotZero,
            Self::FallsThrough => Mistake::CaseFallsThrough,
            Self::WallMissing | Self::WallAtWrongBound | Self::WallOfOldHead => {
                Mistake::WallTestWrong
            }
            Self::TurnMistimed | Self::TurnDropped | Self::TurnsSorted | Self::MovesOnEarly => {
                Mistake::TurnGoesWrong
            }
            Self::HeadNotBody { is_meal: false }
            | Self::StartsLong
            | Self::SharedCell
            | Self::MarkedEarly
            | Self::AppleSoughtBehind => Mistake::BodyNotKeptUp,
            Self::TurnSkipped => Mistake::TurnSkippedWhenEating,
            Self::HeadNotStored => Mistake::HeadNotStored,
            Self::WallMisplaced { is_too_near: true } => Mistake::WallTooNear,
            Self::WallMisplaced { is_too_near: false } => Mistake::WallTooFar,
            Self::HeadNotBody { is_meal: true } => Mistake::EatenCellNotBody,
            Self::Hidden(_) => Mistake::VariableHidden,
            Self::StartHeading => Mistake::StartsWrongWay,
            Self::StartPlace => Mistake::StartsOnWrongCell,
            Self::StartCell | Self::FlatCell => Mistake::StartCellNotBody,
            Self::ApplesSwapped => Mistake::RowColumnSwapped,
            Self::ApplesShifted => Mistake::ApplesCountedFromZero,
            Self::SharedRows => Mistake::RowsShareOneList,
            Self::Count => Mistake::AnswerOffByOne,
            Self::Table => Mistake::DirectionTableWrong,
            Self::OneTableTwice => Mistake::MoveGoesWrong,
            Self::CellBeforeWall => Mistake::CellReadBeforeWall,
            Self::HitEndsNothing => Mistake::GoesOnAfterHit,
            Self::BodyNotTested => Mistake::NoBodyCollision,
            Self::TailBeforeTest => Mistake::TailMovesFirst,
            Self::TailClearedOnMeal => Mistake::TailClearedOnMeal,
            Self::AppleKills => Mistake::AppleEndsGame,
            Self::AppleMark => Mistake::ApplesNeverFound,
            Self::AppleStays => Mistake::AppleNotRemoved,
            Self::TailNotCleared | Self::TailStays => Mistake::TailNeverCleared,
            Self::WrongEnd | Self::HeadingStoredAmiss | Self::NeedsQueue(_) => {
                Mistake::WrongCellLeaves
            }
            Self::NoTurnLeft => Mistake::TurnReadPastTheLast,
            Self::NextTurn | Self::FixedCountOfTurns => Mistake::OnlyFirstTurn,
            Self::SidesSwapped => Mistake::LeftRightSwapped,
            Self::OneWay => Mistake::TurnsAlwaysOneWay,
            Self::GoesNegative => Mistake::DirectionGoesNegative,
            Self::NotWrapped => Mistake::DirectionNotWrapped,
            Self::Interval => Mistake::TurnTimeAsInterval,
            Self::LastLeg | Self::GoesOn { is_of_turns: true } => Mistake::StopsAfterLastTurn,
            Self::LastLegDiffers => Mistake::LastLegDiffers,
            Self::LastLegTooShort | Self::MadeUpTurn | Self::GoesOn { is_of_turns: false } => {
                Mistake::InventedTimeLimit
            }
            Self::RoomForBoard | Self::RoomForSeconds | Self::RoomForItems => {
                Mistake::ArrayTooSmall
            }
            Self::NotSquare | Self::RoomFromOne => Mistake::BoardTooSmall,
            Self::RoomForCalls => Mistake::RecursionTooDeep,
            Self::Anew { steps, .. } => match steps[..] {
                [Step::Body, Step::Eat] => Mistake::BodyNotKeptUp,
                [step] => step.gone_wrong()?,
                _ => return None,
            },
            _ => self.step()?.gone_wrong()?,
        })
    }
}

impl Step {
    /// The name for whatever is wrong in it.
    fn gone_wrong(self) -> Option<Mistake> {
        match self {
            Self::Move => Some(Mistake::MoveGoesWrong),
            Self::Wall => Some(Mistake::WallTestWrong),
            Self::Eat | Self::Grow | Self::Tail => Some(Mistake::BodyNotKeptUp),
            Self::Turn => Some(Mistake::TurnGoesWrong),
            _ => None,
        }
    }

    /// Where a mistake is made.
    pub fn of(mistake: Mistake) -> Self {
        use Mistake::*;
        match mistake {
            WallTooNear | WallTooFar | WallTestWrong | CellReadBeforeWall | NeverEnds => Self::Wall,
            StartsWrongWay | DirectionTableWrong | VariableHidden | HeadNotStored
            | MoveGoesWrong | CaseFallsThrough => Self::Move,
            ApplesCountedFromZero | RowColumnSwapped | RowsShareOneList => Self::ReadApples,
            TurnsSortedAsText => Self::ReadTurns,
            ReadsATestCount | InputMisread | NameNotDefined | NeedsOwnMachine | ValueNeverSet
            | StartCellNotBody | StartsOnWrongCell | ArrayTooSmall | BoardTooSmall
            | RecursionTooDeep => Self::Start,
            NoBodyCollision | TailMovesFirst | AppleEndsGame => Self::Body,
            AppleNotRemoved | ApplesNeverFound => Self::Eat,
            EatenCellNotBody | GrowsOnWrongCell => Self::Grow,
            TailNeverCleared
            | TailClearedOnMeal
            | WrongCellLeaves
            | BodyNotKeptUp
            | TailFollowsHeadHeading
            | TailFoundByNeighbours => Self::Tail,
            GoesOnAfterHit
            | StopsAfterLastTurn
            | InventedTimeLimit
            | LastLegDiffers
            | ApplesIgnoredAfterLastTurn => Self::LastLeg,
            AnswerOffByOne | AnswerOffByTwo => Self::Count,
            PrintsNothing | IgnoresInput | SecondSolution | ExitCodeNotZero => Self::Print,
            _ => Self::Turn,
        }
    }
}
