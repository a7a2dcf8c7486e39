//! A post as Markdown with its pictures, and as one page.

use maud::html;

use super::{Part, Post};
use crate::render::markdown::{fenced, image};
use crate::render::page::Page;
use crate::render::{png, svg};
use crate::report::html::prose;

impl Post {
    /// `STEM.md`, and then its pictures, which are in the folder `STEM-images`.
    pub fn markdown(&self, stem: &str) -> Vec<(String, Vec<u8>)> {
        let (mut paragraphs, mut files) = (vec![format!("# {}", self.title)], Vec::new());
        paragraphs.extend(self.parts.iter().map(|part| match part {
            Part::Section(text) => format!("## {text}"),
            Part::Subsection(text) => format!("### {text}"),
            Part::Prose(text) => text.clone(),
            Part::List(items) => format!("- {}", items.join("\n- ")),
            Part::Code { language, text } => fenced(language, text),
            Part::Board { name, caption } => {
                let path = format!("{stem}-images/{name}.png");
                files.push((path.clone(), png::board(&self.game, caption, self.voice)));
                image(&caption.status, &path)
            }
        }));
        files.insert(0, (format!("{stem}.md"), (paragraphs.join("\n\n") + "\n").into_bytes()));
        files
    }

    pub fn html(&self) -> String {
        let body = html! {
            h1 { (self.title) }
            @for part in &self.parts {
                @match part {
                    Part::Section(text) => h2 { (text) },
                    Part::Subsection(text) => h3 { (text) },
                    Part::Prose(text) => p { (prose(text)) },
                    Part::List(items) => ul { @for item in items { li { (prose(item)) } } },
                    Part::Code { text, .. } => pre tabindex="0" {
                        @for line in text.split_inclusive('\n') {
                            @if line.contains(super::marks::SIGN) { mark { (line) } } @else { (line) }
                        }
                    },
                    Part::Board { caption, .. } => (svg::board(&self.game, caption, self.voice)),
                }
                "\n"
            }
        };
        Page { title: &self.title, body, style: include_str!("post.css"), script: "" }
            .html(self.voice)
    }
}
