//! Mistakes that the variables show directly. Each is measured against the program's own path, so
//! it holds whatever else is wrong, and needs no model of the answers.

mod apples;
mod body;
mod endings;
mod refutations;
mod scaffold;
mod tables;
mod turns;

use foldhash::HashSet;

use super::Overrun;
use crate::mistakes::Mistake;
use crate::observe::{Observation, Point, Watched, spelling};
use crate::puzzle::Heading;
use crate::syntax::{Id, Node};
pub use refutations::{rules_out, strays_from};

pub struct Sighting {
    pub mistake: Mistake,
    pub line: Option<usize>,
    pub is_in_shown_game: bool,
}

type Seen = Option<(Mistake, Option<usize>)>;

/// One of a program's watched games.
struct Look<'a> {
    seen: &'a Observation,
    game: &'a Watched,
    path: Vec<Point>,
    overrun: Option<Overrun<'a>>,
    /// The statements that ran, in any game, in a second that the snake survived.
    usual: &'a HashSet<Id>,
}

const LOOKS: [fn(&Look) -> Seen; 14] = [
    tables::hidden_variable,
    tables::too_small,
    turns::start,
    endings::too_soon,
    endings::too_late,
    endings::off_the_grid,
    endings::miscount,
    turns::timing,
    turns::side,
    apples::misplaced,
    apples::never_found,
    apples::never_kept,
    body::one_short,
    body::grows_elsewhere,
];

pub fn all(seen: &Observation) -> Vec<Sighting> {
    if let Some((mistake, line)) = scaffold::any(seen) {
        return vec![Sighting { mistake, line, is_in_shown_game: true }];
    }
    // What moves a cell or two in a game that goes on may be no head at all.
    let walks = seen.drills.iter().any(|game| ways(game).len() >= 3);
    if !walks && seen.drills.iter().any(|game| game.seconds.len() > 2) {
        return Vec::new();
    }
    let games = || [&seen.game].into_iter().chain(&seen.drills);
    let survived = games().flat_map(|game| {
        let last = &game.seconds[hit(game).unwrap_or(game.seconds.len() - 1)];
        game.trace.steps.get(game.seconds[0].steps.end..last.steps.start).unwrap_or_default()
    });
    let usual = &HashSet::from_iter(survived.map(|step| step.place).chain([0]));
    let mut sightings = Vec::new();
    for (index, game) in games().enumerate() {
        let look =
            Look { seen, game, path: game.path(), overrun: Overrun::of(game, &seen.tree), usual };
        let found = LOOKS.iter().filter_map(|find| find(&look));
        sightings.extend(found.map(|(mistake, line)| Sighting {
            mistake,
            line,
            is_in_shown_game: index == 0,
        }));
    }
    sightings
}

impl Sighting {
    /// Whether it accounts for the answers that suggested `other`.
    pub fn refutes(&self, other: Mistake) -> bool {
        use Mistake::*;
        let further: &[Mistake] = match self.mistake {
            SecondSolution | NameNotDefined | NeedsOwnMachine | CaseFallsThrough => {
                return other != self.mistake;
            }
            GoesOnAfterHit => &[AnswerOffByTwo, WallTooFar, NoBodyCollision],
            StartsWrongWay => &[RowColumnSwapped],
            StartsOnWrongCell => &[WallTooFar, ApplesCountedFromZero, AnswerOffByOne],
            DirectionTableWrong => &[TurnsAlwaysOneWay, TurnSetsHeading, OneTurnGoesWrong],
            VariableHidden => &[TurnsAlwaysOneWay, TurnSetsHeading, OneTurnGoesWrong],
            StartCellNotBody => &[TailMovesFirst],
            GrowsOnWrongCell => &[TailFollowsHeadHeading, EatenCellNotBody, StartCellNotBody],
            ArrayTooSmall => &[InventedTimeLimit],
            _ => &[],
        };
        self.mistake.look_alike() == Some(other) || further.contains(&other)
    }
}

fn is_on_board(point: Point, game: &Watched) -> bool {
    point.iter().all(|place| (1..=game.size()).contains(place))
}

/// The second in which the head leaves the board, or hits what the right one hits.
fn hit(game: &Watched) -> Option<usize> {
    let (path, is_on_course) = (game.path(), game.wrong_move().is_none());
    (1..path.len()).find(|&it| !is_on_board(path[it], game) || is_on_course && it == game.answer())
}

/// The way of each move up to a hit, for as long as the head goes a cell at a time.
fn ways(game: &Watched) -> Vec<Heading> {
    (1..=hit(game).unwrap_or(game.path().len() - 1)).map_while(|second| game.way(second)).collect()
}

impl<'a> Look<'a> {
    /// The statements that ran in `second`, in their order.
    fn ran(&self, second: usize) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        let (tree, game) = (&self.seen.tree, self.game);
        let steps = game.trace.steps[game.seconds[second].steps.clone()].iter();
        steps.filter(|it| it.place != 0).map(|it| tree.node(it.place))
    }

    fn is_unusual(&self, statement: &Node) -> bool {
        !self.usual.contains(&statement.id)
    }

    fn is_wall_test(&self, statement: &Node) -> bool {
        self.seen.roles.statements.wall_tests.contains(&statement.id)
    }

    /// How far its apples lie from where its head would meet them, if they were found.
    fn apple_shift(&self) -> Option<i64> {
        self.seen.roles.apples.as_ref().map(|apples| apples.shift)
    }

    /// A crash on an index into the grid of its body or its apples.
    fn board_overrun(&self) -> Option<&Overrun<'a>> {
        let roles = &self.seen.roles;
        let readings = roles.bodies.iter().map(|it| &it.reading);
        let readings = readings.chain(roles.apples.iter().map(|it| &it.reading));
        let mut grids = readings.filter(|it| it.is_grid()).flat_map(|it| &it.variables);
        let overrun = self.overrun.as_ref()?;
        let name = overrun.list.leading_name()?;
        grids.any(|grid| spelling(grid) == name.text()).then_some(overrun)
    }
}
