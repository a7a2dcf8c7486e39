//! Mistakes that the variables show directly. Each is measured against the program's own path, so
//! it holds whatever else is wrong, and needs no model of the answers.

mod apples;
mod body;
mod endings;
mod scaffold;
mod tables;
mod turns;

use foldhash::HashSet;

use super::Overrun;
use crate::mistakes::{Mistake, Model};
use crate::observe::{Observation, Point, START, Watched, point, spelling};
use crate::puzzle::Heading;
use crate::syntax::{Id, Node};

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

/// Whether the head was seen on another cell than the model's.
pub fn strays_from(game: &Watched, model: &Model) -> bool {
    let (path, ways) = (game.path(), ways(game));
    // Such a model counts its moves otherwise than an observation does.
    let is_comparable = ways.first() == Some(&Heading::Right)
        && !model.mistakes().contains(&Mistake::TurnAlsoMoves);
    is_comparable
        && model.record(&game.puzzle).is_some_and(|its| {
            let shared = ways.len().min((its.last_second() as usize).saturating_sub(1));
            // An observed head starts on the first cell, wherever the model's does.
            let shift = point(its.moment(0).head)[0] - START[0];
            let head = |second: usize| point(its.moment(second as u64).head).map(|it| it - shift);
            (1..=shared).any(|second| head(second) != path[second])
        })
}

/// Whether what was seen speaks against `mistake`, whatever the answers say.
pub fn rules_out(seen: &Observation, mistake: Mistake) -> bool {
    let mut games = seen.drills.iter().chain([&seen.game]);
    let outlives_turns = |game: &Watched| {
        let last_turn = game.puzzle.turns().last().map_or(u64::MAX, |turn| turn.second());
        game.wrong_move().is_none() && ways(game).len() as u64 > last_turn.saturating_add(1)
    };
    // One that cannot leave its row dies at each turn, just as one that goes up does.
    let keeps_to_row =
        |game: &Watched| game.has_ended() && game.path().iter().all(|cell| cell[0] == START[0]);
    // C and C++ get away with that, until the board fills its array.
    let looks_before_wall = |game: &Watched| {
        let steps = game.trace.steps.get(game.seconds.last()?.moved_at?..)?;
        let ran = steps.iter().filter(|it| it.place != 0).map(|it| seen.tree.node(it.place));
        let is_bound = |it: Node| it.binary().is_some_and(|it| it.orders());
        let first =
            ran.flat_map(Node::own_parts).find(|&it| it.cell().is_some() || is_bound(it))?;
        Some(first.cell().is_some() && seen.roles.origin()? == 0)
    };
    match mistake {
        Mistake::ArrayTooSmall => games.any(|game| looks_before_wall(game) == Some(true)),
        Mistake::StopsAfterLastTurn => games.any(outlives_turns),
        Mistake::TurnsAlwaysOneWay => seen.roles.next.is_some() && games.all(keeps_to_row),
        _ => false,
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
