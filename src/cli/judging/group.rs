//! Several programs, as a table.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use serde::Serialize;

use super::entrant::Unjudged;
use super::progress::Meter;
use super::{Entrant, Job, Members, Outputs, status};
use crate::cli::{Result, Status, console, json, output};
use crate::program::Built;
use crate::report::json::Summary;
use crate::report::{Review, Row, markdown, terminal};
use crate::runner::{self, Local, spread};
use crate::wording::Lang;

const UNPOISONED: &str = "nothing panics with the lock";

#[derive(Serialize)]
struct FileSummary<'a> {
    file: &'a str,
    #[serde(flatten)]
    summary: Summary<'a>,
    error: Option<String>,
}

impl Job<'_> {
    pub fn group(&self, members: &Members) -> Result<Status> {
        let (lang, found) = (self.telling.lang(), &members.found);
        if let [example, ..] = &members.left_out[..] {
            console::note(&lang.left_out_by_name(members.left_out.len(), &output::shown(example)));
        }
        if found.is_empty() {
            return Err(lang.no_solutions().into());
        }

        let (rows, mut worst) = (Arc::new(Mutex::new(Vec::new())), Status::Done);
        if !self.outputs.json {
            print_if_interrupted(rows.clone(), found.len(), lang);
        }
        let mut builds = found.chunks(self.threads).flat_map(|batch| self.build_all(batch));
        for (entrant, number) in found.iter().zip(1..) {
            let name = entrant.name();
            let meter = Meter::new(
                &format!("[{number}/{}] {name}", found.len()),
                self.cases.len(),
                self.telling,
            );
            let result = builds
                .next()
                .expect("each entrant has a build")
                .and_then(|built| self.review_member(built, &meter));
            drop(meter);

            if self.outputs.json {
                let summary = result
                    .as_ref()
                    .map(|review| review.summary(self.telling.reveal))
                    .unwrap_or_default();
                let error = result.as_ref().err().map(|why| why.cause(Lang::En));
                // A reader who has left changes neither the exit code nor the report.
                console::finish(&json::line(&FileSummary { file: &name, summary, error }), worst)?;
            }
            let row = match &result {
                Ok(review) => Row::new(&name, review, self.telling),
                Err(why) => Row::unjudged(&name, &why.cause(lang)),
            };
            worst = worst.max(status(row.verdict()));
            rows.lock().expect(UNPOISONED).push(row);
            if let Ok(review) = &result
                && let Err(message) = self.save_members_fix(entrant, members, review)
            {
                console::error(lang, &message);
                worst = Status::Incomplete;
            }
        }

        let rows = std::mem::take(&mut *rows.lock().expect(UNPOISONED));
        if !self.outputs.json {
            self.print(&rows, worst)?;
        }
        if let Some(report) = self.outputs.report {
            report.save_table(&rows, self.telling.voice, &self.outputs.writer)?;
        }
        Ok(worst)
    }

    fn print(&self, rows: &[Row], status: Status) -> Result<()> {
        let (lang, Outputs { messages, report, .. }) = (self.telling.lang(), &self.outputs);
        let mut text = table(rows, lang);
        let told = rows.iter().filter(|row| *messages && row.has_more());
        text.extend(told.map(|row| format!("\n{}", markdown::message(row, lang))));
        console::finish(&text, status)?;
        if !messages && report.is_none() && console::is_terminal() && rows.iter().any(Row::has_more)
        {
            console::note(&format!("\n{}", lang.try_messages()));
        }
        Ok(())
    }

    /// Builds them all at once, since a compiler keeps only one core busy.
    fn build_all(&self, entrants: &[Entrant]) -> Vec<Result<Built<Local>, Unjudged>> {
        let (overrides, threads, lang) = (self.overrides, self.threads, self.telling.lang());
        let build =
            |entrant: &Entrant| Ok::<_, Infallible>(entrant.build(overrides, threads, lang));
        let Ok(builds) = spread(entrants, threads, build);
        builds
    }

    fn review_member(&self, built: Built<Local>, meter: &Meter) -> Result<Review, Unjudged> {
        let mut review = self.review(built, meter)?;
        review.advance_to(self.last_stage(false));
        if self.outputs.messages || self.outputs.report.is_some() {
            review.advance_to_a_line(self.telling.reveal);
        }
        Ok(review)
    }

    fn save_members_fix(
        &self,
        entrant: &Entrant,
        members: &Members,
        review: &Review,
    ) -> Result<(), String> {
        if let (Entrant::Source(source), Some(folder), Some(mended)) =
            (entrant, self.outputs.fix, review.mended())
        {
            let path = members.place_in(folder, source);
            let note = self.telling.lang().wrote(&output::shown(&path));
            self.outputs.writer.save_all(&[(path, mended.to_vec())])?;
            console::note(&note);
        }
        Ok(())
    }
}

/// A pipe or a file gets one line for each row.
fn table(rows: &[Row], lang: Lang) -> String {
    let columns = if console::is_terminal() { console::screen().columns } else { usize::MAX };
    terminal::group(rows, columns, lang)
}

fn print_if_interrupted(rows: Arc<Mutex<Vec<Row>>>, all: usize, lang: Lang) {
    runner::last_words(move || {
        let rows = rows.lock().expect(UNPOISONED);
        if !rows.is_empty() {
            console::note(&format!("\n{}", lang.interrupted(rows.len(), all)));
            let _ = console::print(&table(&rows, lang));
        }
    });
}
