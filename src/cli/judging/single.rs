//! One program. Each part of what is learnt is printed as soon as it is known.

use super::entrant::Unjudged;
use super::outputs::Report;
use super::progress::{Meter, waiting};
use super::{Entrant, Job, status};
use crate::cli::console::{self, printable};
use crate::cli::{Result, Status, json};
use crate::judge::{Checklist, Verdict};
use crate::program::{Built, Trouble};
use crate::report::terminal::{self, Screen};
use crate::report::{self, Account, Block, Format, Reveal, Review, Row, html};
use crate::review::Stage;
use crate::runner::Local;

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
        let mut review = self.review(built, &meter).map_err(|trouble| unjudged(trouble.into()))?;
        let has_room =
            !self.outputs.json || self.outputs.report.is_some_and(|it| it.format == Format::Html);
        let last = self.last_stage(has_room);
        // Ctrl-C during the stages below must not lose the input.
        drop(meter);
        let saved = self.save_input(&review);
        let advance = |review: &mut Review, stage: Stage, doing: String| {
            let _waiting = (stage <= last && review.judgement.verdict != Verdict::Accepted)
                .then(|| waiting(doing));
            review.advance_to(stage.min(last));
        };
        advance(&mut review, Stage::Names, lang.looking_inside());

        let (status, checklist) =
            (status(Some(review.judgement.verdict)), review.judgement.checklist);
        let screen = console::screen();
        let tell = |text: String| {
            if self.outputs.json { Ok(status) } else { console::finish(&text, status) }
        };
        let spare = if last == Stage::Fix && console::is_terminal() { ROWS_FOR_FIX } else { 0 };
        let room = Screen { rows: screen.rows.saturating_sub(spare), ..screen };
        let mut account = Account::new(&review, self.telling);
        // A fix may yet name what nothing else has.
        let advice_waits = last == Stage::Fix && !review.diagnosis.is_final();
        if advice_waits {
            account.advice.clear();
        }
        tell(terminal::opening(&account, room, lang))?;
        if let Some(before) = before
            .filter(|_| self.telling.reveal >= Reveal::Input && checklist != Checklist::default())
        {
            tell(terminal::blocks(
                &[Block::Prose(report::changes(before, &checklist, lang))],
                screen,
            ))?;
        }
        advance(&mut review, Stage::Lines, lang.looking_inside());
        // A mistake's line is not told before its name.
        let lines_wait = advice_waits && review.diagnosis.line.is_some();
        if !lines_wait {
            tell(terminal::blocks(&Account::new(&review, self.telling).lines, screen))?;
        }
        advance(&mut review, Stage::Fix, lang.seeking_fix());
        let account = Account::new(&review, self.telling);
        for (is_due, part) in
            [(advice_waits, account.advice), (lines_wait, account.lines), (true, account.fix)]
        {
            if is_due {
                tell(terminal::blocks(&part, screen))?;
            }
        }
        let next = report::next_level(&review, self.telling).map(Block::Prose);
        tell(terminal::blocks(next.as_slice(), screen))?;
        if review.is_accepted() && has_room && self.telling.reveal > Reveal::Verdict {
            let spinner = waiting(lang.looking_inside());
            review.advance_to(Stage::Design);
            drop(spinner);
            tell(terminal::blocks(&Account::new(&review, self.telling).accepted, screen))?;
        }

        if self.outputs.json {
            console::finish(&json::line(&review.summary(self.telling.reveal)), status)?;
        }
        // One file that cannot be written does not cost the others.
        saved.and(self.save_fix(&review)).and(self.save_report(&name, &review))?;
        Ok(Round { status, checklist })
    }

    pub(super) fn review(&self, built: Built<Local>, meter: &Meter) -> Result<Review, Trouble> {
        let (overrides, threads) = (self.overrides, self.threads);
        let build = move |source| Local::compile(source, overrides, threads);
        Review::new(built, build, self.cases(), &|progress| meter.show(progress))
    }

    pub(super) fn last_stage(&self, can_show_fix: bool) -> Stage {
        self.outputs
            .fix
            .map_or(Stage::needed_for(self.telling.reveal, can_show_fix), |_| Stage::Fix)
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
        match (self.outputs.fix, review.mended()) {
            (Some(path), Some(mended)) => self.outputs.writer.save(path, mended)?,
            (Some(_), None) if review.judgement.finding.is_some() || review.repair.is_some() => {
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
