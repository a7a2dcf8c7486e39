//! Making a case by hand. All the state is a case and a second, so the page can keep it for undo.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::game::{Frame, Recording};
use crate::puzzle::{Cell, End, Heading, Limits, Puzzle, Side, Turn};
use crate::render::caption::Caption;
use crate::wording::Lang;

/// Cells of a larger board are too small for a finger.
pub const LARGEST_SIZE: u64 = 20;
const FIRST_SIZE: u64 = 6;

#[derive(Deserialize, Serialize)]
pub struct Plan {
    case: String,
    /// How far the snake has been steered.
    second: u64,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Size(u64),
    /// Puts an apple on a cell, or takes it off.
    Apple([u64; 2]),
    AppleAhead,
    /// Quarter turns clockwise from facing right.
    Steer(usize),
    Clear,
}

#[derive(Clone)]
struct Sketch {
    size: u64,
    apples: Vec<Cell>,
    turns: Vec<Turn>,
    second: u64,
}

/// The plan after `step`, and all that shows it. A step that is refused changes nothing.
pub fn make(plan: &Plan, step: Option<Step>, lang: Lang) -> Value {
    let before = Sketch::of(plan).unwrap_or_else(|| Sketch::empty(FIRST_SIZE));
    let (sketch, refusal) = match step.map(|step| before.clone().after(step, lang)) {
        Some(Ok(after)) => (after, None),
        Some(Err(refusal)) => (before.clone(), Some(refusal)),
        None => (before.clone(), None),
    };

    let game = Recording::new(&sketch.puzzle());
    let caption = Caption::new(&game, sketch.second, lang.into());
    let mut whole = sketch.clone();
    if whole.turns.is_empty() {
        whole.turns.push(Turn::new(game.last_second() + 1, Side::Right));
    }
    json!({
        "plan": Plan { case: sketch.puzzle().to_string(), second: sketch.second },
        "refusal": refusal,
        "tookAway": sketch.apples.len() < before.apples.len() || sketch.turns.len() < before.turns.len(),
        "board": board(sketch.size, &caption.frame),
        "status": caption.status,
        "sentence": caption.sentence,
        "case": whole.puzzle().to_string(),
        "answer": game.last_second().to_string(),
        "remark": match (sketch.turns.is_empty(), sketch.second == game.last_second()) {
            (true, _) => lang.unreached_turn_added(),
            (false, false) => lang.goes_straight_on(),
            (false, true) => String::new(),
        },
    })
}

impl Sketch {
    fn empty(size: u64) -> Self {
        Self { size, apples: Vec::new(), turns: Vec::new(), second: 0 }
    }

    fn of(plan: &Plan) -> Option<Self> {
        let puzzle = crate::read(plan.case.as_bytes()).ok()?.pop()?.puzzle;
        let (apples, turns) = (puzzle.apples().to_vec(), puzzle.turns().to_vec());
        let sketch = Self { size: puzzle.size(), apples, turns, second: plan.second };
        sketch.is_allowed().then(|| sketch.cut_at_its_end())
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.size, self.apples.clone(), self.turns.clone())
            .expect("each step keeps it valid")
    }

    fn is_allowed(&self) -> bool {
        let limits = Limits::CONTEST;
        (*limits.size.start()..=LARGEST_SIZE).contains(&self.size)
            && self.apples.len() as u64 <= *limits.apples.end()
            && self.turns.len() as u64 <= *limits.turns.end()
    }

    /// A new apple or a smaller board may end the game before the second that was reached.
    fn cut_at_its_end(mut self) -> Self {
        self.second = self.second.min(crate::solve(&self.puzzle()).second);
        self.turns.retain(|turn| turn.second() < self.second);
        self
    }

    fn after(mut self, step: Step, lang: Lang) -> Result<Self, String> {
        let game = Recording::new(&self.puzzle());
        let now = *game.moment(self.second);
        match step {
            Step::Size(size) => {
                self.size = size;
                self.apples.retain(|apple| apple.is_on_board(size));
            }
            Step::Apple([row, column]) => self.toggle_apple(Cell::new(row, column), lang)?,
            Step::AppleAhead | Step::Steer(_) if now.outcome.is_some() => {
                return Err(lang.already_over());
            }
            Step::AppleAhead => {
                let ahead = now.head.moved(now.heading, 1);
                // An apple lies there from the start, so this would change the seconds gone by.
                if (1..self.second).any(|second| game.moment(second).head == ahead) {
                    return Err(lang.been_there());
                }
                self.toggle_apple(ahead, lang)?;
            }
            Step::Steer(quarters) => {
                let heading = Heading::CLOCKWISE[quarters % 4];
                match now.heading.side_to(heading) {
                    _ if heading == now.heading => {}
                    _ if self.second == 0 => return Err(lang.starts_to_the_right()),
                    Some(side) => self.turns.push(Turn::new(self.second, side)),
                    None => return Err(lang.cannot_turn_round()),
                }
                self.second += 1;
            }
            Step::Clear => return Ok(Self::empty(self.size)),
        }
        if !self.is_allowed() {
            let limits = Limits::CONTEST;
            return Err(lang.no_room_for_more(*limits.apples.end(), *limits.turns.end()));
        }
        Ok(self.cut_at_its_end())
    }

    fn toggle_apple(&mut self, cell: Cell, lang: Lang) -> Result<(), String> {
        if cell == Cell::START || !cell.is_on_board(self.size) {
            return Err(lang.no_apple_there());
        }
        match self.apples.iter().position(|&apple| apple == cell) {
            Some(index) => _ = self.apples.remove(index),
            None => self.apples.push(cell),
        }
        Ok(())
    }
}

/// A frame as the player's `drawBoard` takes it.
fn board(size: u64, frame: &Frame) -> Value {
    let cell = |cell: &Cell| [cell.row, cell.column];
    json!({
        "size": size,
        "body": Vec::from_iter(frame.body.iter().map(cell)),
        "apples": Vec::from_iter(frame.apples.iter().map(cell)),
        "facing": frame.heading as u8,
        "hit": frame.outcome.map(|outcome| {
            json!({ "cell": cell(&outcome.hit), "isWall": outcome.end == End::Wall })
        }),
    })
}
