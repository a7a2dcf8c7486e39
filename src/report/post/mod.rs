//! An accepted program, explained to others: its design, its code with each step marked, and a game
//! played through its own variables.

mod layout;
mod marks;
mod play;

use super::Review;
use super::account::design;
use super::html::watched::with_tabs;
use crate::game::Recording;
use crate::judge::Warning;
use crate::observe::Observation;
use crate::program::Source;
use crate::puzzle::{Puzzle, Side, Turn};
use crate::render::Picture;
use crate::render::caption::Caption;
use crate::wording::{Lang, Voice};
use marks::Marks;

/// A longer game is shown only where something happens.
const SHORT_GAME: u64 = 13;
const MOST_EVENTS: usize = 20;
const MOST_TURNS: usize = 6;

pub struct Post {
    title: String,
    parts: Vec<Part>,
    game: Recording,
    voice: Voice,
}

/// In prose, what stands between backticks is code, and only that may be the program's text.
enum Part {
    Section(String),
    Subsection(String),
    Prose(String),
    List(Vec<String>),
    Code { language: String, text: String },
    Board { name: String, caption: Box<Caption> },
}

impl Post {
    /// Runs the program once more. None unless it is accepted, and right on `puzzle` too.
    pub fn new(review: &Review, puzzle: Puzzle, lang: Lang) -> Option<Self> {
        let walked = review.walk_through(puzzle)?;
        let (source, seen) = (walked.source.as_ref()?, walked.seen.as_ref());
        let game = Recording::new(&walked.puzzle);
        if !walked.has_ended_normally() || walked.run?.number()? != game.last_second() as i64 {
            return None;
        }
        let (title, voice) = (lang.post_title(source.language), Voice::from(lang));
        let mut post = Self { title, parts: Vec::new(), game, voice: voice.counting_as(seen) };
        let marks = seen.map(Marks::of).unwrap_or_default();

        post.parts.extend([Part::Section(lang.post_problem()), Part::Prose(lang.post_task())]);
        if let Some(design) = seen.map(|seen| design(seen, lang)).filter(|it| !it.is_empty()) {
            post.parts.extend([Part::Section(lang.post_design()), Part::List(design)]);
        }
        post.add_code(source, &marks, review);
        post.add_game(&walked.puzzle, source, seen, &marks);
        Some(post)
    }

    fn add_code(&mut self, source: &Source, marks: &Marks, review: &Review) {
        let lang = self.voice.lang;
        let mut remarks = vec![lang.post_passed(review.judgement.cases)];
        remarks.extend(review.judgement.warnings.iter().filter_map(|warning| match warning {
            Warning::UndefinedBehaviour(remark) => Some(lang.post_is_lucky(remark.line)),
            _ => None,
        }));
        remarks.extend((!marks.is_empty()).then(|| lang.post_marks()));
        self.parts.extend([
            Part::Section(lang.post_code()),
            Part::Prose(remarks.join(" ")),
            code(source, marks.put_into(source, lang)),
        ]);
    }

    fn add_game(
        &mut self,
        puzzle: &Puzzle,
        source: &Source,
        seen: Option<&Observation>,
        marks: &Marks,
    ) {
        let (voice, lang, last) = (self.voice, self.voice.lang, self.game.last_second());
        let most_quiet = if last <= SHORT_GAME { SHORT_GAME as usize } else { 0 };
        let mut shown = Picture::new(&self.game, voice).select(MOST_EVENTS, most_quiet);
        let mut halfway = seen.and_then(|seen| play::halfway(seen, voice));
        if let Some(halfway) = halfway.as_ref().filter(|it| !shown.seconds.contains(&it.second)) {
            shown.seconds.push(halfway.second);
            shown.seconds.sort_unstable();
        }

        let head = seen.and_then(|seen| seen.roles.head.as_ref());
        let notes = [
            Some(lang.post_answer(last)),
            Some(lang.cells_count_from(voice.origin as u8)),
            head.filter(|head| head.axes.column_first).map(|_| lang.post_column_first()),
            seen.map(|_| lang.post_lines()),
            shown.note.map(|_| lang.post_some_seconds()),
        ];
        self.parts.extend([
            Part::Section(lang.post_game()),
            Part::Code { language: "text".into(), text: puzzle.to_string() },
            Part::Prose(Vec::from_iter(notes.into_iter().flatten()).join(" ")),
        ]);

        let digits = last.to_string().len();
        for second in shown.seconds {
            let (caption, name) =
                (Caption::new(&self.game, second, voice), format!("second-{second:0digits$}"));
            self.parts.push(Part::Subsection(lang.post_second(second)));
            self.parts.push(Part::Prose(lang.as_sentence(&caption.sentence)));
            let lines = seen.map(|seen| play::lines(seen, marks, second as usize, lang));
            self.parts.extend(lines.filter(|it| !it.is_empty()).map(|it| code(source, it)));
            if let Some(halfway) = halfway.take_if(|it| it.second == second) {
                let (name, caption) = (format!("{name}-halfway"), Box::new(halfway.caption));
                self.parts.extend([Part::Prose(halfway.words), Part::Board { name, caption }]);
                self.parts.push(Part::Prose(lang.post_afterwards()));
            }
            let has_turned = caption.frame.turn.is_some();
            self.parts.push(Part::Board { name, caption: Box::new(caption) });
            if second == 0 || has_turned {
                self.parts.push(Part::Prose(turns_after(second, puzzle.turns(), lang)));
            }
        }
    }
}

fn code(source: &Source, lines: Vec<String>) -> Part {
    let text = lines.iter().map(|line| with_tabs(line) + "\n").collect();
    Part::Code { language: format!("{:?}", source.language).to_lowercase(), text }
}

fn turns_after(second: u64, turns: &[Turn], lang: Lang) -> String {
    let to_come = &turns[turns.partition_point(|turn| turn.second() <= second)..];
    let as_in_input = |turn: &Turn| {
        format!("`{} {}`", turn.second(), if turn.side() == Side::Left { 'L' } else { 'D' })
    };
    let more = (to_come.len() > MOST_TURNS).then(|| "…".to_owned());
    match Vec::from_iter(to_come.iter().take(MOST_TURNS).map(as_in_input).chain(more)) {
        none if none.is_empty() => lang.post_no_turns(),
        some => lang.post_turns(&some.join(", ")),
    }
}
