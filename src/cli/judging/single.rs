//! One program. Each part of what is learnt is printed as soon as it is known.

use super::entrant::Unjudged;
use super::outputs::{Format, Report};
use super::progress::{Meter, waiting};
use super::{Entrant, Job, status};
use crate::cli::console::{self, printable};
use crate::cli::{Result, Status, json};
use crate::judge::Checklist;
use crate::program::Built;
use crate::report::terminal::{self, Screen};
use crate::report::{self, Account, Block, Reveal, Review, Row, html};

/// The rows that a line and a fix usually take.
const ROWS_FOR_FIX: usize = 10;

pub struct Round {
    pub status: Status,
    pub checklist: Checklist,
}

impl Job<'_> {
    /// `before` is the checklist of the last round, when watching.
    pub fn single(&self, entrant: &Entrant, before: Option<&Checklist>) -> Result<Round> {
        let (lang, name) = (self.telling.lang(), entrant.name());
        let unjudged = |why: Unjudged| format!("{}: {}", printable(&name), why.cause(lang));
        let meter = Meter::new(&name, self.cases.len(), self.telling);
        let built = entrant.build(self.overrides, self.threads, lang).map_err(unjudged)?;
        let mut review = Review::new(&built, self.cases(), &|progress| meter.show(progress))
            .map_err(|trouble| unjudged(trouble.into()))?;
        drop(meter);

        let (status, checklist) =
            (status(Some(review.judgement.verdict)), review.judgement.checklist);
        let screen = console::screen();
        let tell = |text: String| {
            if self.outputs.json { Ok(status) } else { console::finish(&text, status) }
        };
        let spare = if self.seeks_fix() && console::is_terminal() { ROWS_FOR_FIX } else { 0 };
        let room = Screen { rows: screen.rows.saturating_sub(spare), ..screen };
        tell(terminal::opening(&Account::new(&review, self.telling), room, lang))?;
        if let Some(before) = before
            .filter(|_| self.telling.reveal >= Reveal::Input && checklist != Checklist::default())
        {
            tell(terminal::blocks(
                &[Block::Prose(report::changes(before, &checklist, lang))],
                screen,
            ))?;
        }
        // Ctrl-C during the searches below must not lose the input.
        let saved = self.save_input(&review);

        let program = match &built {
            Built::Ready(program) if review.judgement.finding.is_some() => Some(program),
            _ => None,
        };
        if let Some(program) =
            program.filter(|_| self.telling.reveal >= Reveal::Line || self.seeks_fix())
        {
            let _waiting = waiting(lang.looking_inside());
            review.look_inside(program);
        }
        tell(terminal::blocks(&Account::new(&review, self.telling).lines, screen))?;
        if let Some(program) = program.filter(|_| self.seeks_fix()) {
            let _waiting = waiting(lang.seeking_fix());
            review.seek_fix(program);
        }
        tell(terminal::blocks(&Account::new(&review, self.telling).fix, screen))?;

        if self.outputs.json {
            console::finish(&json::line(&review.summary(self.telling.reveal)), status)?;
        }
        // One file that cannot be written does not cost the others.
        saved.and(self.save_fix(&review)).and(self.save_report(&name, &review))?;
        Ok(Round { status, checklist })
    }

    fn seeks_fix(&self) -> bool {
        let is_shown = !self.outputs.json
            || self.outputs.report.is_some_and(|report| report.format == Format::Html);
        self.outputs.fix.is_some() || is_shown && self.telling.reveal >= Reveal::Line
    }

    fn save_input(&self, review: &Review) -> Result<(), String> {
        let lang = self.telling.lang();
        match (self.outputs.save, &review.judgement.finding) {
            (Some(path), Some(finding)) => {
                self.outputs.writer.save(path, finding.trial.puzzle.to_string().as_bytes())?
            }
            (Some(_), None) => console::note(&lang.nothing_to_save()),
            (None, _) => {}
        }
        Ok(())
    }

    fn save_fix(&self, review: &Review) -> Result<(), String> {
        let lang = self.telling.lang();
        match (self.outputs.fix, &review.fix) {
            (Some(path), Some(fix)) => self.outputs.writer.save(path, &fix.mended)?,
            (Some(_), None) if review.judgement.finding.is_some() => {
                console::note(&lang.no_fix_to_write())
            }
            _ => {}
        }
        Ok(())
    }

    fn save_report(&self, name: &str, review: &Review) -> Result<(), String> {
        let (telling, writer) = (self.telling, &self.outputs.writer);
        match self.outputs.report {
            Some(Report { path, format: Format::Html }) => {
                writer.save(path, html::single(name, review, telling).as_bytes())
            }
            Some(report) => {
                report.save_table(&[Row::new(name, review, telling)], telling.voice, writer)
            }
            None => Ok(()),
        }
    }
}
