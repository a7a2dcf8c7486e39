//! A walk-through for a post: a picture of each second, with the deque and the sentence as text.

use super::caption::Caption;
use super::picture::MOST_EVENTS;
use super::scene::Panels;
use super::{Picture, png};

/// What a blog's code block shows without scrolling.
const DEQUE_COLUMNS: usize = 72;

/// `STEM.md`, and then its pictures, which are in the folder `STEM-images`.
pub fn walkthrough(picture: &Picture, stem: &str) -> Vec<(String, Vec<u8>)> {
    let Picture { recording, voice, .. } = *picture;
    let shown = picture.stills(MOST_EVENTS);
    let (width, scale) = picture.fit(Panels::widest(recording.size));
    let panels = Panels::new(recording, voice, width);

    let mut text = format!("# {}\n\n{}\n", picture.title(), voice.reading_notes(shown.note));
    let digits = recording.last_second().to_string().len();
    let mut files = Vec::new();
    for second in shown.seconds {
        let caption = Caption::new(recording, second, voice);
        let path = format!("{stem}-images/second-{second:0digits$}.png");
        let (image, deque) = (image(&caption.status, &path), caption.deque(DEQUE_COLUMNS));
        files.push((path, png::sheet(&panels.bare(&caption), scale)));
        let Caption { status, sentence, steps, heading, .. } = caption;
        text += &format!(
            "\n## {status}\n\n{image}\n\n```text\n{deque}\n{steps}\n{heading}\n```\n\n{sentence}\n"
        );
    }
    files.insert(0, (format!("{stem}.md"), text.into_bytes()));
    files
}

/// A code block that nothing in `lines` can close.
pub fn fenced(language: &str, lines: &str) -> String {
    let longest = lines.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{lines}{fence}")
}

pub fn image(description: &str, path: &str) -> String {
    format!("![{description}]({})", link(path))
}

/// `path` with nothing left in it that Markdown or a URL gives a meaning to.
fn link(path: &str) -> String {
    let escaped = |letter: char| match letter.is_alphanumeric() || "/-_.".contains(letter) {
        true => letter.to_string(),
        false => letter.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect(),
    };
    path.chars().map(escaped).collect()
}
