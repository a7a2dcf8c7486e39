//! A walk-through for a post: a picture of each second, with the deque and the sentence as text.

use super::caption::Caption;
use super::picture::MOST_EVENTS;
use super::scene::Panels;
use super::{Picture, png};

/// What a blog's code block shows without scrolling.
const DEQUE_COLUMNS: usize = 72;

/// The text, and each PNG with its path from there, which is in `folder`.
pub fn walkthrough(picture: &Picture, folder: &str) -> (String, Vec<(String, Vec<u8>)>) {
    let Picture { recording, voice, .. } = *picture;
    let shown = picture.stills(MOST_EVENTS);
    let (width, scale) = picture.fit(Panels::widest(recording.size));
    let panels = Panels::new(recording, voice, width);

    let mut text = format!("# {}\n\n{}\n", picture.title(), voice.reading_notes(shown.note));
    let digits = recording.last_second().to_string().len();
    let mut pictures = Vec::new();
    for second in shown.seconds {
        let caption = Caption::new(recording, second, voice);
        let path = format!("{folder}/second-{second:0digits$}.png");
        let (link, deque) = (link(&path), caption.deque(DEQUE_COLUMNS));
        pictures.push((path, png::sheet(&panels.bare(&caption), scale)));
        let Caption { status, sentence, steps, heading, .. } = caption;
        text += &format!(
            "\n## {status}\n\n![{status}]({link})\n\n```text\n{deque}\n{steps}\n{heading}\n```\n\n{sentence}\n"
        );
    }
    (text, pictures)
}

/// `path` with nothing left in it that Markdown or a URL gives a meaning to.
fn link(path: &str) -> String {
    let escaped = |letter: char| match letter.is_alphanumeric() || "/-_.".contains(letter) {
        true => letter.to_string(),
        false => letter.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect(),
    };
    path.chars().map(escaped).collect()
}
