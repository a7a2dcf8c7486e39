//! A group's files, judged one at a time into the command's own table and reports.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use super::beyond::Beyond;
use super::orders::unless_halted;
use super::sandbox::Sandboxed;
use crate::judge::Cases;
use crate::program::{Language, Source, Trouble};
use crate::report::{Format, Reveal, Review, Row, Telling, html};
use crate::solutions::{self, Sieve};
use crate::wording::Lang;
use crate::{generate, notebook};

/// What tools keep in a project.
const NOT_SOLUTIONS: [&str; 4] = ["node_modules", "venv", "__pycache__", "__MACOSX"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    path: String,
    has_compiler: bool,
    /// Then it comes without its bytes.
    is_too_large: bool,
}

/// The rows as they are told in each language, so that they need no second judging.
#[derive(Default)]
pub struct Table {
    english: Vec<Row>,
    korean: Vec<Row>,
}

/// The indices of the paths that may be solutions. `name` is the command's `--name`.
pub fn choose(paths: &[String], name: &str) -> Vec<usize> {
    let sieve = Sieve::new(&Vec::from_iter((!name.is_empty()).then(|| name.to_owned())));
    let is_chosen = |path: &str| {
        let is_hidden =
            path.split('/').any(|it| it.starts_with('.') || NOT_SOLUTIONS.contains(&it));
        let (path, is_loose) = (Path::new(path), !path.contains('/'));
        // A file that was picked by itself gets a row, whatever it is.
        let may_be_one = is_loose || solutions::is_source(path) || sieve.may_be_misnamed(path);
        !is_hidden && may_be_one && sieve.wants(path)
    };
    (0..paths.len()).filter(|&index| is_chosen(&paths[index])).collect()
}

impl Table {
    /// Null if it was halted.
    pub fn add(&mut self, member: &Member, bytes: &[u8], lang: Lang) -> Value {
        let is_data = !solutions::is_source(member.path.as_ref()) && !solutions::holds_code(bytes);
        if is_data && member.path.contains('/') {
            return self.shown(lang);
        }
        let review = match source(member, bytes, lang) {
            Ok(source) => unless_halted(|| reviewed(source)).flatten().map(Some),
            Err(_) => Some(None),
        };
        let Some(review) = review else { return Value::Null };
        for (lang, rows) in [(Lang::En, &mut self.english), (Lang::Ko, &mut self.korean)] {
            let telling = Telling { voice: lang.into(), reveal: Reveal::Line, is_to_author: false };
            rows.push(match review.as_ref().map(|review| (review, Beyond::of(review))) {
                Some((review, None)) => Row::new(&member.path, review, telling),
                Some((_, Some(beyond))) => Row::unjudged(&member.path, &beyond.reason(lang)),
                None => Row::unjudged(
                    &member.path,
                    &source(member, bytes, lang).err().unwrap_or_default(),
                ),
            });
        }
        self.shown(lang)
    }

    pub fn shown(&self, lang: Lang) -> Value {
        let rows = self.rows(lang);
        json!({ "html": html::members(rows, false, lang).into_string(), "rows": rows.len() })
    }

    pub fn report(&self, format: Format, lang: Lang) -> Vec<u8> {
        format.group(self.rows(lang), lang.into())
    }

    fn rows(&self, lang: Lang) -> &[Row] {
        lang.pick(&self.english, &self.korean)
    }
}

/// Or why the page cannot judge it.
fn source(member: &Member, bytes: &[u8], lang: Lang) -> Result<Source, String> {
    let path = Path::new(&member.path);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if member.is_too_large {
        return Err(lang.too_large_for_the_page());
    } else if notebook::is_notebook(path) {
        let solution = notebook::read(bytes).map_err(|error| lang.notebook_error(&error))?;
        return Ok(Source::new(
            &format!("{name}.py"),
            Language::Python,
            solution.source.as_bytes(),
        ));
    }
    match Language::of(path) {
        None => Err(lang.not_judged(&Trouble::UnknownLanguage)),
        Some(Language::Java | Language::Rust) => Err(lang.needs_the_command()),
        Some(Language::C | Language::Cpp) if !member.has_compiler => Err(lang.needs_the_compiler()),
        Some(language) => Ok(Source::new(&name, language, bytes)),
    }
}

fn reviewed(source: Source) -> Option<Review> {
    let (built, suite) = (Sandboxed::compile(source).ok()?, generate::default_suite());
    let mut review = Review::new(built, Sandboxed::compile, Cases::Suite(&suite), &|_| {}).ok()?;
    review.advance_to_a_line(Reveal::Line);
    Some(review)
}
