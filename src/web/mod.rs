//! The engine behind the page: it takes a request, and answers with words and markup.
//!
//! The page's script only carries. It shows what it is sent, and runs in a sandbox what it is told
//! to run. `docs/architecture.md` has the whole picture.

mod beyond;
mod cases;
mod entry;
mod first_screen;
mod group;
mod heap;
mod judging;
mod lessons;
mod line;
mod making;
mod native;
mod orders;
mod results;
mod running;
mod sandbox;
mod sources;

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::report::Format;
use crate::wording::Lang;
use entry::Entry;
use group::Table;
use judging::Desk;
use running::Track;

#[derive(Deserialize)]
struct Request {
    lang: String,
    #[serde(flatten)]
    ask: Ask,
}

/// `Asks` in `web/src/engine/asks.ts` says what each is answered with.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Ask {
    FirstScreen,
    Precompilation,
    OpenSource { name: String },
    OpenCases,
    Judge(Entry),
    Reveal { hint: judging::Hint },
    Results,
    Post { format: judging::PostFormat },
    Run(Entry),
    LastRun,
    See(cases::Choice),
    Draw { choice: cases::Choice, format: cases::Format },
    Make { plan: making::Plan, step: Option<making::Step> },
    Explain,
    NewGroup { paths: Vec<String>, name: String },
    Member(group::Member),
    Group,
    GroupReport { format: Format },
}

/// What is kept from one request to the next.
#[derive(Default)]
struct State {
    desk: Desk,
    track: Track,
    table: Table,
}

#[wasm_bindgen]
pub fn serve() {
    let mut state = State::default();
    loop {
        match line::receive() {
            Ok(request) => {
                let (reply, bytes) = answer(request, &mut state);
                line::send(&json!({ "reply": reply }), &bytes);
            }
            Err(error) => line::send(&json!({ "error": error.to_string() }), &[]),
        }
    }
}

/// The reply, and the file that goes with it.
fn answer(Request { lang, ask }: Request, state: &mut State) -> (Value, Vec<u8>) {
    let State { desk, track, table } = state;
    let lang = if lang == "ko" { Lang::Ko } else { Lang::En };
    let reply = match ask {
        Ask::FirstScreen => first_screen::contents(),
        Ask::Precompilation => native::precompilation(),
        Ask::OpenSource { name } => sources::open(&name, &line::received_bytes(), lang),
        Ask::OpenCases => cases::open(&line::received_bytes(), lang),
        Ask::Judge(entry) => desk.judge(&entry, lang),
        Ask::Reveal { hint } => desk.reveal(hint, lang),
        Ask::Results => desk.results(lang),
        Ask::Post { format } => return (Value::Null, desk.post(format, lang)),
        Ask::Run(entry) => track.run(&entry, lang),
        Ask::LastRun => track.told(lang),
        Ask::See(choice) => cases::see(&choice, lang),
        Ask::Draw { choice, format } => return (Value::Null, cases::draw(&choice, format, lang)),
        Ask::Make { plan, step } => making::make(&plan, step, lang),
        Ask::Explain => lessons::all(lang),
        Ask::NewGroup { paths, name } => {
            *table = Table::default();
            json!(group::choose(&paths, &name))
        }
        Ask::Member(member) => table.add(&member, &line::received_bytes(), lang),
        Ask::Group => table.shown(lang),
        Ask::GroupReport { format } => return (Value::Null, table.report(format, lang)),
    };
    (reply, Vec::new())
}
