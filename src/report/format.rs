//! The files that a group's table can be saved as.

use super::{Row, csv, html, markdown};
use crate::wording::Voice;

#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Html,
    #[serde(rename = "md")]
    Markdown,
    Csv,
}

impl Format {
    pub fn group(self, rows: &[Row], voice: Voice) -> Vec<u8> {
        match self {
            Self::Html => html::group(rows, voice).into_bytes(),
            Self::Markdown => markdown::group(rows, voice.lang).into_bytes(),
            Self::Csv => csv::group(rows, voice.lang),
        }
    }
}
