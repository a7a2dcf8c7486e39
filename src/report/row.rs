//! One program of a group: only words, so that a large group costs little memory.

use std::cmp::Reverse;

use super::{Account, Reveal, Review, Telling, printable};
use crate::diagnose::Draft;
use crate::judge::{Standing, Verdict};
use crate::mistakes::Mistake;
use crate::wording::Lang;

pub struct Row {
    /// Printable, as all of the row is.
    pub file: String,
    /// Or why it was not judged.
    pub account: Result<Account, String>,
    pub mistakes: Vec<Mistake>,
    pub draft: Option<Draft>,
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
            draft: review.diagnosis.draft.filter(|_| telling.reveal >= Reveal::Mistake),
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
            draft: None,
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

    /// Under `Lang::columns`.
    pub fn cells(&self, lang: Lang) -> [String; 5] {
        let account = match &self.account {
            Ok(account) => account,
            Err(cause) => {
                return [
                    self.file.clone(),
                    lang.unjudged(),
                    String::new(),
                    cause.clone(),
                    String::new(),
                ];
            }
        };
        let rules = account.checklist.and_then(|list| {
            let (held, failed) =
                (list.with(Standing::Passed).count(), lang.rule_title(list.failed()?));
            Some(lang.rules_until(held, list.0.len(), failed))
        });
        let first = self.mistakes.first().map(|&first| {
            let more = (self.mistakes.len() > 1).then(|| format!(" +{}", self.mistakes.len() - 1));
            format!("{} ({}){}", lang.mistake_title(first), first.id(), more.unwrap_or_default())
        });
        [
            self.file.clone(),
            lang.verdict(account.verdict).into(),
            rules.unwrap_or_default(),
            self.with_warnings(first.or(self.draft.map(|it| lang.next_step(lang.draft(it)[0])))),
            self.time.clone(),
        ]
    }

    pub(super) fn with_warnings(&self, mistake: Option<String>) -> String {
        let warnings = self.warnings.iter().map(|id| format!("({id})"));
        mistake.into_iter().chain(warnings).collect::<Vec<_>>().join(" ")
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
