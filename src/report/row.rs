//! One program of a group: only words, so that a large group costs little memory.

use std::cmp::Reverse;

use super::reason::Reasons;
use super::{Account, Reveal, Review, Telling, printable};
use crate::judge::{Standing, Verdict};
use crate::mistakes::Mistake;
use crate::wording::Lang;

pub struct Row {
    /// Printable, as all of the row is.
    pub file: String,
    /// Or why it was not judged.
    pub account: Result<Account, String>,
    pub mistakes: Vec<Mistake>,
    pub(super) reasons: Reasons,
    pub warnings: Vec<&'static str>,
    pub time: String,
    /// The right answer, and the last line of the program's output.
    pub answers: Option<[String; 2]>,
}

impl Row {
    pub fn new(name: &str, review: &Review, telling: Telling) -> Self {
        const MOST_LETTERS: usize = 200;
        let judgement = &review.judgement;
        let finding = judgement.finding.as_ref().filter(|_| telling.reveal >= Reveal::Input);
        let answers = finding.map(|finding| {
            let last_line =
                finding.trial.run.output.trim_end().lines().next_back().unwrap_or_default();
            [
                finding.trial.answer.to_string(),
                printable(&last_line.chars().take(MOST_LETTERS).collect::<String>()),
            ]
        });
        Self {
            file: printable(name),
            account: Ok(Account::new(review, telling)),
            mistakes: if telling.reveal >= Reveal::Mistake {
                review.mistakes().into()
            } else {
                Vec::new()
            },
            reasons: Reasons::new(review, telling),
            warnings: judgement.warnings.iter().map(|warning| warning.id()).collect(),
            time: if judgement.cases == 0 {
                String::new()
            } else {
                format!("{} ms", judgement.slowest.as_millis())
            },
            answers,
        }
    }

    pub fn unjudged(name: &str, cause: &str) -> Self {
        let (file, account) = (printable(name), Err(printable(cause)));
        Self {
            file,
            account,
            mistakes: Vec::new(),
            reasons: Reasons::default(),
            warnings: Vec::new(),
            time: String::new(),
            answers: None,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.account.as_ref().ok().map(|account| account.verdict)
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }

    /// Whether its author has anything to be told.
    pub fn has_more(&self) -> bool {
        !self.is_accepted() || !self.warnings.is_empty()
    }

    pub(super) fn verdict_name(&self, lang: Lang) -> String {
        self.verdict().map_or_else(|| lang.unjudged(), |verdict| lang.verdict(verdict).into())
    }

    /// Under `Lang::columns`.
    pub fn cells(&self, lang: Lang) -> [String; 5] {
        let rules = self.account.as_ref().ok().and_then(|account| {
            let list = account.checklist?;
            let held = list.with(Standing::Passed).count();
            Some(lang.rules_until(held, list.0.len(), lang.rule_title(list.failed()?)))
        });
        let reason = match &self.account {
            Ok(_) => self.reasons.on_one_line(lang),
            Err(cause) => cause.clone(),
        };
        let (file, time) = (self.file.clone(), self.time.clone());
        [file, self.verdict_name(lang), rules.unwrap_or_default(), reason, time]
    }
}

pub fn score(rows: &[Row], lang: Lang) -> String {
    lang.score(rows.iter().filter(|row| row.is_accepted()).count(), rows.len())
}

/// The count, id and title of each mistake that was made, the commonest first.
pub fn tally(rows: &[Row], lang: Lang) -> Vec<[String; 3]> {
    let count = |mistake| rows.iter().filter(|row| row.mistakes.contains(&mistake)).count();
    let mut made: Vec<_> = Mistake::named().map(|mistake| (count(mistake), mistake)).collect();
    made.retain(|&(count, _)| count > 0);
    made.sort_by_key(|&(count, _)| Reverse(count));
    let cells = |(count, mistake): (usize, Mistake)| {
        [count.to_string(), mistake.id().into(), lang.mistake_title(mistake).into()]
    };
    made.into_iter().map(cells).collect()
}
