//! What the script is given. The types in `board.js` and `game.js` describe it.

use foldhash::HashMap;
use serde_json::{Map, Value, json};

use super::{Game, Player};
use crate::game::Stay;
use crate::puzzle::{Cell, End};
use crate::render::caption::moments;
use crate::render::pieces::{CELL, CLOSE_UP, LARGEST_WHOLE_BOARD, Piece, WALL_THICKNESS};
use crate::render::shape::Colour;
use crate::wording::Voice;

pub fn of(player: &Player, voice: Voice) -> Value {
    let games = player.games.iter().enumerate();
    json!({
        "artwork": artwork(),
        "origin": voice.origin as u8,
        "dequeLabel": voice.lang.deque_label(),
        "parting": player.parting,
        "start": player.parting.or(player.start),
        "games": games.map(|(index, each)| game(each, index == 0, voice)).collect::<Value>(),
        "stops": player.stepper.as_ref().map(|stepper| stepper.data()),
    })
}

/// The pieces and measures that `drawBoard` needs.
pub fn artwork() -> Value {
    let markup = |piece: Piece| -> String {
        piece.shapes().iter().map(|shape| shape.svg(Colour::variable).into_string()).collect()
    };
    let pieces: Map<_, _> =
        Piece::ALL.into_iter().map(|piece| (piece.name(), markup(piece).into())).collect();
    json!({
        "pieces": pieces,
        "cell": CELL,
        "wall": WALL_THICKNESS,
        "largestWhole": LARGEST_WHOLE_BOARD,
        "closeUp": CLOSE_UP,
    })
}

fn game(game: &Game, follows_rules: bool, voice: Voice) -> Value {
    let recording = game.recording;
    let never = recording.last_second() + 1;
    let signed = |cell: Cell| [cell.row as i64, cell.column as i64];
    let stays = |stays: &[Stay]| -> Value {
        let stay = |stay: &Stay| {
            let [row, column] = signed(stay.cell);
            json!([row, column, stay.from, stay.until.unwrap_or(never)])
        };
        stays.iter().map(stay).collect()
    };

    // With gaps for their figures, a game has only a few different captions.
    let (mut captions, mut index_of) = (Vec::new(), HashMap::default());
    let mut index = |second: u64, is_halfway: bool| {
        let (before, now) = moments(recording, second);
        let told = voice.narrator(before, now, is_halfway).with_gaps();
        let steps = if follows_rules { told.steps() } else { String::new() };
        let (status, heading) = match game.states {
            Some(_) => (voice.lang.observed_status(), String::new()),
            None => (told.status(), told.heading()),
        };
        let caption = (told.facing() as u8, status, told.sentence(), steps, heading);
        *index_of.entry(caption).or_insert_with_key(|(facing, status, sentence, steps, heading)| {
            captions.push(json!({
                "facing": facing, "status": status, "sentence": sentence, "steps": steps, "heading": heading,
            }));
            captions.len() - 1
        })
    };
    let over: Value = (0..never).map(|second| index(second, false)).collect();
    let halfway: Option<Value> =
        follows_rules.then(|| (0..never).map(|second| index(second, true)).collect());

    let outcome = recording.moment(recording.last_second()).outcome;
    json!({
        "size": recording.size,
        "body": stays(&recording.body),
        "apples": stays(&recording.apples),
        "captions": captions,
        "states": game.states,
        "over": over,
        "halfway": halfway,
        "events": recording.events().chain([recording.last_second()]).collect::<Value>(),
        "hit": outcome.map(|outcome| json!({ "cell": signed(outcome.hit), "isWall": outcome.end == End::Wall })),
    })
}
