//! A notebook's JSON to cells of plain Python.

use serde::Deserialize;
use serde_json::Value;

use super::{Error, statements};

pub struct Cell {
    /// Whole lines. Empty for a cell of text, or of another language.
    pub code: String,
    pub has_heading: bool,
    pub names_the_problem: bool,
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Stored>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct Stored {
    cell_type: String,
    source: Text,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

pub fn read(bytes: &[u8]) -> Result<Vec<Cell>, Error> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Notebook { cells, metadata } =
        serde_json::from_slice(json).map_err(|_| Error::NotANotebook)?;
    let language = metadata["language_info"]["name"].as_str();
    let language = language.or(metadata["kernelspec"]["language"].as_str()).unwrap_or_default();
    if !language.is_empty() && !language.to_lowercase().contains("python") {
        return Err(Error::NotPython);
    }

    let cells = cells.into_iter().map(|Stored { cell_type, source }| {
        let text = match source {
            Text::Whole(text) => text,
            Text::Lines(lines) => lines.concat(),
        };
        let is_python = cell_type == "code" && !is_another_language(&text);
        let code = if is_python { without_magics(&text) } else { String::new() };
        let has_heading = cell_type == "markdown" && text.lines().any(|line| line.starts_with('#'));
        Cell { code, has_heading, names_the_problem: names_the_problem(&text) }
    });
    Ok(cells.collect())
}

fn names_the_problem(text: &str) -> bool {
    let text = text.to_lowercase();
    let has_any = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let has_number = text.split(|letter: char| !letter.is_ascii_digit()).any(|run| run == "3190");
    // Snakes and Ladders is a problem too.
    has_number || (has_any(&["뱀", "snake", "사과", "apple"]) && !has_any(&["사다리", "ladder"]))
}

/// `%%bash` hands the cell to another program, whereas `%%time` still runs it as Python.
fn is_another_language(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let Some(magic) = first_line.strip_prefix("%%") else { return false };
    let name = magic.split_whitespace().next().unwrap_or_default();
    let is_python = ["time", "timeit", "capture", "prun", "python", "python3"].contains(&name);
    !is_python && !magic.trim_end().ends_with(".py")
}

/// Every line keeps its number.
fn without_magics(text: &str) -> String {
    let plain: String = text.lines().flat_map(|line| [line, "\n"]).collect();
    // In a cell that is Python already, a line that starts with `%` continues an expression.
    if !statements::parse(&plain).has_error {
        return plain;
    }
    let blanked = plain.lines().map(|line| {
        let words = line.trim_start();
        let indent = &line[..line.len() - words.len()];
        let is_magic = match words.as_bytes() {
            [b'%', next, ..] => *next == b'%' || next.is_ascii_alphabetic(),
            [b'!', next, ..] => *next != b'=',
            _ => false,
        };
        match words.strip_prefix("%time ").or(words.strip_prefix("%timeit ")) {
            Some(timed) if !timed.starts_with('-') => format!("{indent}{}\n", timed.trim_start()),
            _ if !is_magic => format!("{line}\n"),
            _ if indent.is_empty() => "\n".into(),
            _ => format!("{indent}pass\n"),
        }
    });
    blanked.collect()
}
