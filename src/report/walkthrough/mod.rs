//! A walkthrough in words, for the terminal and as a page.

mod table;

use maud::{Markup, html};

use super::account::Board;
use super::html::{STYLE, blocks, watched};
use super::terminal::{self, Screen};
use super::{Block, printable, snake};
use crate::game::Recording;
use crate::observe::Observation;
use crate::program::{Exit, Language, Run};
use crate::render::page::Page;
use crate::render::player::{Game, Player};
use crate::walkthrough::Walkthrough;
use crate::wording::{Lang, Voice};
pub use table::differences;

/// Of a run that had to be stopped, so many lines are shown from each end of a stream.
const LINES_OF_A_FLOOD: usize = 100;
const CRASH_VALUE_COLUMNS: usize = 80;
const TAKE_KEYS: &str = "document.querySelector('.baem-player')?.focus({ preventScroll: true });";

/// What `run.html` and the browser app each lay out in their own way.
pub struct Parts {
    pub ending: Markup,
    /// Still to be mounted.
    pub player: Option<Markup>,
    pub roles: Markup,
    pub streams: Markup,
    pub input: Markup,
}

impl Walkthrough {
    /// `has_page` tells that the page is written too, and so need not be suggested.
    pub fn terminal(&self, screen: Screen, voice: Voice, has_page: bool) -> String {
        let (voice, lang) = (voice.counting_as(self.seen.as_ref()), voice.lang);
        let mut text = terminal::blocks(&self.streams(lang), screen);
        if let Some(seen) = &self.seen {
            text += &terminal::blocks(&roles(seen, voice), screen);
            text += &table::of(seen, screen.columns, voice);
            if !has_page && seen.game.last_second() > 0 {
                text += &(textwrap::fill(&lang.step_through(), screen.columns) + "\n");
            }
            let parting = seen.parting().map(|_| seen.visible_parting());
            let boards =
                parting.and_then(|at| Board::observed(seen, at, &lang.your_program(), voice));
            text += &terminal::boards(&Vec::from_iter(boards.into_iter().flatten()), screen, lang);
        }
        text += &terminal::blocks(&self.ending(voice), screen);
        text.trim_start_matches('\n').into()
    }

    pub fn page(&self, name: &str, voice: Voice) -> String {
        let title = &voice.lang.run_title(&printable(name));
        let Parts { ending, player, roles, streams, input } = self.parts(voice);
        let body = html! {
            h1 { (title) }
            .baem-report { (ending) }
            @if let Some(player) = player { (player) }
            .baem-report { (roles) (streams) (input) }
        };
        Page { title, body, style: STYLE, script: TAKE_KEYS }.html(voice)
    }

    pub fn parts(&self, voice: Voice) -> Parts {
        let seen = self.seen.as_ref();
        let (voice, lang) = (voice.counting_as(seen), voice.lang);
        let input = [Block::Heading(lang.its_input()), Block::Code(self.puzzle.to_string())];
        Parts {
            ending: blocks(&self.ending(voice)),
            player: seen.map(|seen| self.player(seen, voice)),
            roles: blocks(&seen.map(|seen| roles(seen, voice)).unwrap_or_default()),
            streams: blocks(&self.streams(lang)),
            input: blocks(&input),
        }
    }

    fn player(&self, seen: &Observation, voice: Voice) -> Markup {
        let (lang, right, own) = (voice.lang, &seen.game.right, seen.recording());
        let title = Some(lang.right_game(right.last_second()));
        let mut games = vec![Game { title, ..Game::new(right) }];
        games.extend(own.as_ref().map(|own| Game {
            title: Some(lang.your_program()),
            ..watched::game(seen, own, &lang.your_program(), voice)
        }));
        let source = self.source.as_ref().map(|source| &source.original);
        let player = Player {
            games,
            turns: self.puzzle.turns(),
            parting: seen.parting(),
            start: seen.focus().map(|second| second as u64),
            stepper: source.map(|source| watched::stepper(seen, source, self.line_to_look_at())),
        };
        player.markup(voice)
    }

    fn streams(&self, lang: Lang) -> Vec<Block> {
        let Some(run) = &self.run else { return Vec::new() };
        let mut blocks = vec![Block::Heading(lang.standard_output())];
        blocks.push(match run.output.is_empty() {
            true => Block::Prose(lang.printed_nothing()),
            false => stream(&run.output, run, lang),
        });
        if !run.errors.is_empty() {
            blocks.extend([Block::Heading(lang.standard_error()), stream(&run.errors, run, lang)]);
        }
        blocks
    }

    /// How the run came out, and the place to look at.
    fn ending(&self, voice: Voice) -> Vec<Block> {
        let (lang, source, seen) = (voice.lang, self.source.as_ref(), self.seen.as_ref());
        let Some(run) = &self.run else {
            let words = self.complaint.iter().map(|it| Block::excerpt(&it.excerpt));
            let heading = Block::Heading(lang.does_not_compile());
            return [heading].into_iter().chain(words).chain(self.cause(lang)).collect();
        };
        let right = Recording::new(&self.puzzle);
        // A number in the last of a draft's prints is no answer.
        let is_answer = |line: &str| line.trim().parse::<i64>().is_ok();
        let result = match run.output.trim_end().lines().last().is_some_and(is_answer) {
            false if run.exit == Exit::Normal => lang.ended_normally(),
            _ => run.result(self.limits, lang),
        };
        let mut blocks = vec![
            Block::Heading(lang.answers(right.last_second(), &lang.your_program(), &result)),
            Block::Prose(lang.right_snake_ends(&voice.ending(&right))),
        ];
        if let Some(divergence) = seen.and_then(Observation::divergence) {
            blocks.push(Block::Prose(printable(&voice.divergence(&divergence))));
            blocks.extend(Block::quote(source, divergence.line.as_slice()));
        }
        if let Some(line) = self.stuck_at() {
            let crash = seen.and_then(Observation::crash).filter(|it| it.statement.line() == line);
            blocks.push(Block::Prose(match crash.as_ref().and_then(|crash| crash.second) {
                _ if matches!(run.exit, Exit::Over(_)) => lang.endless_loop(line),
                Some(second) => lang.crashes_in_second(second, line),
                None => lang.crash_on_line(line) + ".",
            }));
            blocks.extend(Block::quote(source, &[line]));
            if let Some((seen, crash)) = seen.zip(crash).filter(|(_, it)| !it.values.is_empty()) {
                let told = |&(ref name, it): &(_, _)| {
                    format!("{name} = {}", seen.text(it, CRASH_VALUE_COLUMNS))
                };
                blocks.push(Block::excerpt(crash.values.iter().map(told)));
            }
        }
        blocks.extend(self.cause(lang));
        if let Some(seen) = seen.filter(|seen| seen.game.is_cut_off() && self.has_ended_normally())
        {
            blocks.push(Block::Prose(lang.watched_up_to(seen.game.last_second())));
        } else if seen.is_none() {
            let is_rust = source.is_some_and(|source| source.language == Language::Rust);
            blocks.push(Block::Prose(if is_rust {
                lang.never_watched()
            } else {
                lang.unwatched()
            }));
        }
        blocks
    }

    fn cause(&self, lang: Lang) -> Option<Block> {
        let complaint = self.complaint.as_ref()?;
        let debris = complaint.debris.map(|debris| lang.debris(debris).to_owned());
        let cause = debris.or_else(|| Some(lang.hint(complaint.hint.clone()?)))?;
        Some(Block::Prose(printable(&cause)))
    }
}

/// All of `text`, unless it is the flood of a run that had to be stopped.
fn stream(text: &str, run: &Run, lang: Lang) -> Block {
    let lines = Vec::from_iter(text.lines());
    if !matches!(run.exit, Exit::Over(_)) {
        let shown = |line: &&str| printable(&line.replace('\t', "    ")) + "\n";
        return Block::Code(lines.iter().map(shown).collect());
    }
    let left_out = lines.len().saturating_sub(2 * LINES_OF_A_FLOOD);
    let (start, rest) = lines.split_at(lines.len().min(LINES_OF_A_FLOOD));
    let gap = (left_out > 0).then(|| lang.lines_left_out(left_out));
    Block::excerpt([start, gap.as_deref().as_slice(), &rest[left_out..]].concat())
}

fn roles(seen: &Observation, voice: Voice) -> Vec<Block> {
    let lang = voice.lang;
    let found = seen.roles.names().into_iter().filter(|(_, names)| !names.is_empty());
    let found = found.map(|(role, names)| format!("{} `{}`", lang.role(role), names.join(", ")));
    let found = printable(&Vec::from_iter(found).join(" · "));
    // A program needs no board.
    let missing = snake::missing(seen, |role| role != "board", lang);
    let has_cells = seen.roles.head.is_some();
    let counting = has_cells.then(|| lang.cells_count_from(voice.origin as u8));
    let lines = [Some(found).filter(|it| !it.is_empty()), missing, counting];
    let lines = lines.into_iter().flatten().map(Block::Prose);
    [Block::Heading(lang.variables())].into_iter().chain(lines).collect()
}
