//! A first file in each language. It reads the input, and leaves the game to the learner.

use crate::program::Language;
use crate::wording::Lang;

/// None for Rust, in whose programs baem could not tell a draft from a mistake.
pub fn of(language: Language, lang: Lang) -> Option<String> {
    let source = match language {
        Language::Python => include_str!("starter.py"),
        // Its class is not public, so that the file may have any name.
        Language::Java => include_str!("Main.java"),
        Language::Cpp => include_str!("starter.cpp"),
        Language::C => include_str!("starter.c"),
        Language::JavaScript => include_str!("starter.js"),
        Language::Rust => return None,
    };
    let comments = lang.starter_comments().into_iter();
    Some(comments.fold(source.into(), |source, (place, comment)| source.replace(place, comment)))
}
