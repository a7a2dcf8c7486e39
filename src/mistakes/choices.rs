//! The independent choices that a program makes. The default of each is the right one.

use crate::program::Behaviour;
use crate::puzzle::{Cell, Heading, Side};

/// Declares `Choices` with a field for each choice, and `Choice`, which sets one of them.
macro_rules! choices {
    ($($(#[$doc:meta])* $variant:ident($field:ident: $type:ty),)*) => {
        #[derive(Clone, Copy, Debug, Default)]
        pub struct Choices {
            pub storage: Storage,
            $($(#[$doc])* pub $field: $type,)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Choice {
            $($variant($type),)*
        }

        impl Choices {
            pub fn set(&mut self, choice: Choice) {
                match choice {
                    $(Choice::$variant(value) => self.$field = value,)*
                }
            }
        }
    };
}

choices! {
    // Reading.
    AppleShift(apple_shift: Option<Shift>),
    Transposes(transposes: bool),
    SharedRows(shared_rows: Option<SharedRows>),
    /// It sorts the turns' seconds as text.
    TextOrder(text_order: Option<Overdue>),
    /// It counts X from the previous turn.
    Intervals(intervals: bool),

    // Where the board is. Walls that are off both ways look just like a snake that starts
    // elsewhere or a clock that is off, so a model has one of these at most.
    Placing(placing: Placing),

    // Turning.
    MostTurns(most_turns: Option<usize>),
    Letters(letters: Letters),
    Timing(timing: Timing),
    Compass(compass: Compass),
    FreeStep(free_step: Option<FreeStep>),
    TurnAtMeal(turn_at_meal: Missed),

    // Eating.
    AppleKills(apple_kills: bool),
    AppleStays(apple_stays: bool),
    LastLegFasts(last_leg_fasts: bool),

    // The body.
    StartCell(start_cell: StartCell),
    MealCell(meal_cell: MealCell),
    Ghost(is_ghost: bool),
    TailMovesFirst(tail_moves_first: bool),
    Tail(tail: Tail),

    // Ending, and the output.
    AfterLastTurn(after_last_turn: Option<GivingUp>),
    TimeLimit(time_limit: Option<(Bound, GivingUp)>),
    Miscount(miscount: Option<(i64, Occasion)>),
}

/// How the board is kept. Each way is right, but they differ once something else is wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Storage {
    /// Apples and body share a grid, so that each wipes the other.
    pub is_one_grid: bool,
    /// The tail's cell is cleared after the head's is marked.
    pub clears_last: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shift {
    /// Rows and columns.
    pub by: (i64, i64),
    pub misplaced: Misplaced,
}

/// What comes of an apple that lands past the last row or column, or on the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Misplaced {
    IsHarmless,
    Crashes,
    /// As in JavaScript, where a row grows but a missing row cannot.
    CrashesPastLastRow,
    WipesStartCell,
}

/// What comes of an index that the program never meant to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Beyond {
    Nothing,
    Crash,
    /// As in Python, whose index −1 is the last item.
    CrashIfHigh,
    /// As in C.
    Anything,
}

/// The grids whose rows are all one list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SharedRows {
    pub apples: bool,
    pub body: bool,
}

/// What comes of a turn whose second has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overdue {
    Jams,
    IsMadeAtOnce,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Placing {
    #[default]
    Right,
    NearWalls(Walls),
    /// The head may go one cell past these, and what comes of that.
    FarWalls(Walls, Beyond),
    StartsOn(Cell),
    /// Its array has no place for the last row, or for the last column.
    Lacks {
        row: bool,
        column: bool,
    },
}

impl Placing {
    /// Whether touching `cell`, which is on the board, is a crash.
    pub fn lacks(self, cell: Cell, size: u64) -> bool {
        let Self::Lacks { row, column } = self else { return false };
        row && cell.row == size || column && cell.column == size
    }
}

/// For each heading in clockwise order, the wall that it leads to.
pub type Walls = [bool; 4];

/// What the program does for L, and for D.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letters(pub Option<Side>, pub Option<Side>);

impl Default for Letters {
    fn default() -> Self {
        Self(Some(Side::Left), Some(Side::Right))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Timing {
    #[default]
    OnTime,
    /// By so many seconds, with what comes of a turn at second 1.
    Early(u8, Missed),
    Late,
}

/// What comes of a turn at an awkward moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Missed {
    #[default]
    IsMade,
    IsSkipped,
    /// In a queue, it stays in front and blocks all later ones.
    Jams,
}

/// How the next heading is worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Compass {
    #[default]
    Sound,
    /// An index into a table begins at `start`, and `falling` turns lower it with no wrap.
    Sinks {
        start: i8,
        falling: Side,
        lowest: i8,
        below: Beyond,
    },
    /// One of the eight cases is wrong.
    Slips {
        from: Heading,
        side: Side,
        to: Heading,
    },
    /// L always gives the first heading, and D the second.
    Fixed(Heading, Heading),
    Crashes,
}

/// A step that comes with a turn and takes no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FreeStep {
    pub is_before_turn: bool,
    /// The seconds that it counts if it ends the game.
    pub fatal_cost: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum StartCell {
    #[default]
    Marked,
    Unmarked,
    /// Not even when the head comes back to it.
    NeverBody,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MealCell {
    #[default]
    Marked,
    Unmarked,
    /// It still says "apple" until the tail wipes it.
    StillApple,
    /// It does not even join the queue.
    Forgotten,
}

/// How the cell to clear is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tail {
    #[default]
    Queued,
    NeverCleared,
    /// The first body cell beside it, looking in this order, with what comes of finding none.
    ByNeighbours([Heading; 4], Beyond),
    /// With what comes of it leaving the board.
    FollowsHead(Beyond),
}

/// The last second that a loop plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bound {
    pub seconds: Seconds,
    pub scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    Game,
    /// Only the run after the last turn.
    LastLeg,
    /// The same, but tested with `==`, so that a bound which has passed is never met.
    LastLegIfAhead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seconds {
    Size,
    Cells,
    Fixed(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GivingUp {
    /// The seconds that it plays past its bound, as `<` or `<=` has it.
    pub slack: i64,
    pub last_words: LastWords,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LastWords {
    /// The last second played, plus this.
    Clock(i64),
    Fixed(Behaviour),
}

/// Programs often print in more than one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Occasion {
    Always,
    AtWall,
    AtBody,
    OnLastLeg,
    BeforeLastLeg,
}
