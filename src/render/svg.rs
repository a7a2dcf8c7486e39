//! A storyboard, or one frame for a page, as SVG.

use foldhash::HashMap;
use maud::{Markup, PreEscaped, html};

use super::Picture;
use super::caption::Caption;
use super::picture::MOST_EVENTS;
use super::pieces::CELL;
use super::scene::{Anchor, COLUMN, Item, Panels, Storyboard};
use super::shape::{Colour, PAPER, rounded};
use crate::game::Recording;
use crate::wording::Voice;

const FONTS: &str = "Pretendard, Arial, 'Apple SD Gothic Neo', 'Malgun Gothic', sans-serif";
/// A shorter element costs less than a reference to it.
const WORTH_SHARING: usize = 200;

pub fn storyboard(picture: &Picture) -> String {
    let width = picture.width.map_or(COLUMN, |width| width as f32);
    let storyboard = Storyboard::new(picture, width, MOST_EVENTS);
    let mut writer = Writer { paint: Colour::hex, shared: Some(Shared::default()) };
    let (mut frames, mut height) = (String::new(), 0.0);
    for row in &storyboard.rows {
        for (left, sheet) in &row.sheets {
            let place = format!("translate({left} {height})");
            frames += &html! { g transform=(place) { (writer.items(&sheet.items)) } "\n" }.0;
        }
        height += row.height;
    }
    let definitions = writer.shared.map(|shared| shared.definitions).unwrap_or_default();
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (width) " " (height) }
            width=(width) height=(height) stroke-linecap="round" font-family=(FONTS) {
            title { (picture.title()) }
            defs { (PreEscaped(definitions)) }
            rect width="100%" height="100%" fill=(PAPER.hex()) {}
            (PreEscaped(frames))
        }
    };
    svg.into_string() + "\n"
}

/// The board at `second`, with the head in view, in the colours of the page that it is put in.
pub fn still(recording: &Recording, second: u64, voice: Voice) -> Markup {
    board(recording, &Caption::new(recording, second, voice), voice)
}

/// The same, of any moment.
pub fn board(recording: &Recording, caption: &Caption, voice: Voice) -> Markup {
    let sheet = Panels::new(recording, voice, Panels::widest(recording.size)).bare(caption);
    let mut writer = Writer { paint: Colour::variable, shared: None };
    html! {
        svg.baem-still viewBox={ "0 0 " (sheet.width) " " (sheet.height) } width=(sheet.width)
            stroke-linecap="round" role="img" aria-label=(caption.status) {
            (writer.items(&sheet.items))
        }
    }
}

struct Writer {
    paint: fn(Colour) -> String,
    /// None in a page, where ids would clash.
    shared: Option<Shared>,
}

/// What is drawn again and again is defined once.
#[derive(Default)]
struct Shared {
    ids: HashMap<String, String>,
    definitions: String,
}

impl Writer {
    fn items(&mut self, items: &[Item]) -> Markup {
        html! { @for item in items { (self.item(item)) } }
    }

    fn item(&mut self, item: &Item) -> Markup {
        match item {
            Item::Shape(shape) => match (shape.svg(self.paint), &mut self.shared) {
                (path, Some(shared)) if path.0.len() > WORTH_SHARING => {
                    html! { use href=(shared.link("shape", path)) {} }
                }
                (path, _) => path,
            },
            &Item::Piece { piece, at: (x, y), facing, cell } => {
                let turned = format!("rotate({})scale({})", 90 * facing as u16, cell / CELL);
                let drawn = html! {
                    g transform=(turned) { @for shape in piece.shapes() { (shape.svg(self.paint)) } }
                };
                let (x, y) = (rounded(x), rounded(y));
                match &mut self.shared {
                    Some(shared) => {
                        html! { use href=(shared.link(&piece.name(), drawn)) x=(x) y=(y) {} }
                    }
                    None => html! { g transform={ "translate(" (x) " " (y) ")" } { (drawn) } },
                }
            }
            Item::Text { text, at: (x, y), style, anchor } => {
                let anchor = match anchor {
                    Anchor::Start => None,
                    Anchor::Middle => Some("middle"),
                    Anchor::End => Some("end"),
                };
                html! {
                    text x=(rounded(*x)) y=(rounded(*y)) font-size=(style.size) text-anchor=[anchor]
                        font-weight=[style.is_bold.then_some("bold")] fill=((self.paint)(style.colour)) {
                        (text)
                    }
                }
            }
        }
    }
}

impl Shared {
    fn link(&mut self, name: &str, element: Markup) -> String {
        let number = self.ids.len();
        let id = self.ids.entry(element.0).or_insert_with_key(|element| {
            let id = format!("{name}{number}");
            self.definitions += &html! { g id=(id) { (PreEscaped(element)) } "\n" }.0;
            id
        });
        format!("#{id}")
    }
}
