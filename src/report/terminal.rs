//! For a person at a terminal.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::account::Board;
use super::row::{score, tally};
use super::{Account, Block, Row};
use crate::judge::{Checklist, Standing, Verdict};
use crate::wording::Lang;

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const FAINT: Style = Style::new().dimmed();

/// The room that there is.
#[derive(Clone, Copy)]
pub struct Screen {
    pub columns: usize,
    pub rows: usize,
}

impl Screen {
    /// No line is made longer, however wide the terminal.
    pub const USUAL: Self = Self { columns: 100, rows: 30 };
}

/// The verdict, the input and the advice. The input stands alone, where it can be copied, if all
/// then fits the screen; otherwise it stands beside the boards.
pub fn opening(account: &Account, screen: Screen, lang: Lang) -> String {
    let style = if account.verdict == Verdict::Accepted { GOOD } else { BAD };
    let mut text =
        format!("{style}{}{style:#}\n", textwrap::fill(&account.headline, screen.columns));
    text.extend(account.checklist.map(|list| checklist(&list, screen.columns, lang)));
    let advice = blocks(&account.advice, screen) + &blocks(&account.notes, screen);
    let Some(case) = &account.case else { return text + &advice };

    let input = (case.heading.as_str(), case.input.lines().collect());
    let boards = Vec::from_iter(account.boards.iter().map(column));
    let meaning = format!(
        "{}\n{}\n{}",
        textwrap::fill(&case.answers, screen.columns),
        textwrap::fill(&case.sentence, screen.columns),
        blocks(&case.more, screen)
    );
    let legend = legend(&account.boards, screen, lang);

    let apart = [
        side_by_side(std::slice::from_ref(&input), screen),
        meaning.clone(),
        advice.clone(),
        side_by_side(&boards, screen),
        legend.clone(),
    ]
    .concat();
    let is_roomy = text.lines().count() + apart.lines().count() < screen.rows;
    if is_roomy || input.1.len() > screen.rows / 2 {
        return text + &apart;
    }
    text + &side_by_side(&[&[input][..], &boards].concat(), screen) + &legend + &meaning + &advice
}

pub(super) fn boards(boards: &[Board], screen: Screen, lang: Lang) -> String {
    side_by_side(&Vec::from_iter(boards.iter().map(column)), screen) + &legend(boards, screen, lang)
}

fn column(board: &Board) -> Column<'_> {
    (&board.title, board.rows.iter().map(String::as_str).collect())
}

fn legend(boards: &[Board], screen: Screen, lang: Lang) -> String {
    let legend = textwrap::fill(&lang.text_legend(), screen.columns);
    if boards.is_empty() { String::new() } else { format!("{FAINT}{legend}{FAINT:#}\n") }
}

/// Each heading begins a paragraph, with an empty line before it.
pub fn blocks(blocks: &[Block], screen: Screen) -> String {
    let mut text = String::new();
    for (index, block) in blocks.iter().enumerate() {
        let follows_table = index > 0 && matches!(blocks[index - 1], Block::Terms(_));
        if index == 0 || follows_table || matches!(block, Block::Heading(_)) {
            text.push('\n');
        }
        text += &match block {
            Block::Heading(heading) => {
                format!("{BOLD}{}{BOLD:#}\n", textwrap::fill(heading, screen.columns))
            }
            Block::Prose(prose) => {
                let indent = match prose.as_bytes() {
                    [b'-', b' ', ..] => "  ",
                    [b'1'..=b'9', b'.', b' ', ..] => "   ",
                    _ => "",
                };
                textwrap::fill(
                    prose,
                    textwrap::Options::new(screen.columns).subsequent_indent(indent),
                ) + "\n"
            }
            Block::Code(code) => textwrap::indent(code, "  "),
            Block::Diff(diff) => diff.lines().map(diff_line).collect(),
            Block::Terms(terms) => {
                let widest = terms.iter().map(|[term, _]| term.width()).max().unwrap_or(0);
                let indent = " ".repeat((widest + 4).min(screen.columns / 2));
                let room = textwrap::Options::new(screen.columns).initial_indent("  ");
                let room = room.subsequent_indent(&indent).break_words(false);
                aligned(terms).map(|line| textwrap::fill(&line, &room) + "\n").collect()
            }
        };
    }
    text
}

fn diff_line(line: &str) -> String {
    let style = match line.as_bytes().first() {
        Some(b'+') => GOOD,
        Some(b'-') => BAD,
        _ => FAINT,
    };
    format!("  {style}{line}{style:#}\n")
}

fn checklist(list: &Checklist, columns: usize, lang: Lang) -> String {
    const ITEM_COLUMNS: usize = 25;
    let lines = list.0.chunks((columns / ITEM_COLUMNS).max(1)).map(|checks| {
        let items = checks.iter().enumerate().map(|(index, check)| {
            let style = match check.result {
                Standing::Passed => AnsiColor::Green.on_default(),
                Standing::Failed => BAD,
                Standing::Unknown => FAINT,
            };
            let mark = lang.standing(check.result);
            let item =
                format!("{}{mark} {}", " ".repeat(4 - mark.width()), lang.rule_title(check.rule));
            let item = if index + 1 < checks.len() { padded(&item, ITEM_COLUMNS) } else { item };
            format!("{style}{item}{style:#}")
        });
        items.collect::<String>() + "\n"
    });
    lines.collect()
}

/// A title over its lines.
type Column<'a> = (&'a str, Vec<&'a str>);

/// One under the other where the screen is too narrow.
fn side_by_side(columns: &[Column], screen: Screen) -> String {
    const GAP: usize = 3;
    let width = |(title, lines): &Column| {
        lines.iter().map(|line| line.width() + 2).fold(title.width(), usize::max) + GAP
    };
    if columns.len() > 1 && columns.iter().map(width).sum::<usize>() > screen.columns + GAP {
        let (first, rest) = columns.split_at(1);
        return side_by_side(first, screen) + &side_by_side(rest, screen);
    }
    let Some(height) = columns.iter().map(|(_, lines)| lines.len()).max() else {
        return String::new();
    };
    let line = |cell: &dyn Fn(&Column) -> String| {
        columns
            .iter()
            .map(|column| padded(&cell(column), width(column)))
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    let rows = (0..height)
        .map(|row| line(&|(_, lines)| format!("  {}", lines.get(row).unwrap_or(&""))) + "\n");
    format!("\n{BOLD}{}{BOLD:#}\n{}", line(&|(title, _)| (*title).into()), rows.collect::<String>())
}

/// A line for each row if that fits in `columns`. Otherwise each reason goes under its row, and
/// then the rules and the time go.
pub fn group(rows: &[Row], columns: usize, lang: Lang) -> String {
    let cells = [lang.columns()].into_iter().chain(rows.iter().map(|row| row.cells(lang)));
    let cells = Vec::from_iter(
        cells.map(|[file, verdict, rules, reason, time]| [file, verdict, time, rules, reason]),
    );
    let first = |count| {
        let kept = |row: &[String; 5]| -> [String; 5] {
            std::array::from_fn(|index| if index < count { row[index].clone() } else { "".into() })
        };
        aligned(&Vec::from_iter(cells.iter().map(kept))).collect::<Vec<_>>()
    };
    let fits = |&count: &usize| first(count).iter().all(|line| line.width() <= columns);
    let count = [5, 4].into_iter().find(fits).unwrap_or(2);
    let under = textwrap::Options::new(columns).initial_indent("  ").subsequent_indent("  ");
    let mut text = String::new();
    for (index, (line, [.., reason])) in first(count).iter().zip(&cells).enumerate() {
        let row = index.checked_sub(1).map(|index| &rows[index]);
        let style = row.map_or(BOLD, |row| if row.is_accepted() { GOOD } else { BAD });
        text += &format!("{style}{line}{style:#}\n");
        if count < 5 && row.is_some() && !reason.is_empty() {
            text += &(textwrap::fill(reason, &under) + "\n");
        }
    }
    text += &format!("\n{}\n", score(rows, lang));
    let tally = tally(rows, lang);
    if !tally.is_empty() {
        text += &format!("\n{BOLD}{}{BOLD:#}\n", lang.group_mistakes());
        text.extend(aligned(&tally).map(|line| textwrap::fill(&line, &under) + "\n"));
    }
    text
}

fn aligned<const N: usize>(table: &[[String; N]]) -> impl Iterator<Item = String> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        table.iter().map(|row| row[column].width()).max().unwrap_or(0)
    });
    table.iter().map(move |row| {
        row.iter()
            .zip(widths)
            .map(|(cell, width)| padded(cell, width + 2))
            .collect::<String>()
            .trim_end()
            .to_owned()
    })
}

/// By width on screen, where a Korean letter takes two columns.
pub(super) fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_table_has_each_reason_under_its_row() {
        let rows = [Row::unjudged("민수/Main.kt", &"긴 이유 ".repeat(12))];
        let lines = |columns| {
            let text = anstream::adapter::strip_str(&group(&rows, columns, Lang::Ko)).to_string();
            Vec::from_iter(text.lines().map(String::from))
        };
        assert_eq!(lines(200)[1].matches("이유").count(), 12);
        let narrow = lines(40);
        assert!(narrow.iter().all(|line| line.width() <= 40), "{narrow:?}");
        assert_eq!(narrow[1], "민수/Main.kt  채점 불가");
        assert_eq!(narrow[2..].concat().matches("이유").count(), 12);
    }
}
