//! What is in the editors, as a program to judge or to run.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{cases, sources};
use crate::program::{Language, Source};
use crate::puzzle::Puzzle;
use crate::wording::Lang;

#[derive(Deserialize)]
pub struct Entry {
    /// Empty for what was pasted.
    name: String,
    language: String,
    text: String,
    /// None for the suite.
    cases: Option<String>,
}

impl Entry {
    /// The source and its cases, or the reply that refuses them.
    pub fn read(&self, lang: Lang) -> Result<(Source, Vec<Puzzle>), Value> {
        if sources::guess(&self.text).is_some_and(|guess| sources::editor_name(guess).is_none()) {
            return Err(json!({ "needsCommand": true }));
        }
        let cases = self.cases.as_ref().map(|text| cases::to_judge(text, lang)).transpose()?;
        let (language, unnamed) = match &*self.language {
            "javascript" => (Language::JavaScript, "main.js"),
            "cpp" => (Language::Cpp, "main.cpp"),
            "c" => (Language::C, "main.c"),
            _ => (Language::Python, "main.py"),
        };
        let name = if self.name.is_empty() { unnamed } else { &self.name };
        Ok((Source::new(name, language, self.text.as_bytes()), cases.unwrap_or_default()))
    }
}
