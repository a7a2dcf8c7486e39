//! For a pull request, a CI summary or a chat. It is plain enough to be read unrendered.

use super::row::{score, tally};
use super::{Account, Block, Row};
use crate::wording::Lang;

/// A longer input is left to the report.
const MESSAGE_LINES: usize = 24;

pub fn group(rows: &[Row], lang: Lang) -> String {
    // Some renderers would pair a backslash with the one that guards the bar.
    let cell = |text: String| text.replace(r"\|", r"\ |").replace('|', r"\|");
    let line = |cells: [String; 5]| format!("| {} |\n", cells.map(cell).join(" | "));
    let mut text =
        format!("## {}\n\n{}|---|---|---|---|--:|\n", score(rows, lang), line(lang.columns()));
    for [file, verdict, rules, reason, time] in rows.iter().map(|row| row.cells(lang)) {
        text += &line([code(&file), verdict, rules, prose(&reason), time]);
    }

    let tally = tally(rows, lang);
    if !tally.is_empty() {
        text += &format!("\n### {}\n\n", lang.group_mistakes());
        text.extend(
            tally.iter().map(|[count, id, title]| format!("- {count} × `{id}`: {title}\n")),
        );
    }
    for row in rows.iter().filter(|row| row.has_more()) {
        if let Ok(account) = &row.account {
            text += &format!("\n### {}{}", message(row, lang), details(account, lang));
        }
    }
    text
}

/// What a leader sends to one member: the cause, the line and the input.
pub fn message(row: &Row, lang: Lang) -> String {
    let reasons = &row.reasons;
    let case = row.account.as_ref().ok().and_then(|account| account.case.as_ref());
    let mut points = Vec::from_iter(reasons.cause.iter().map(|it| lang.cause_is(it)));
    points.extend(reasons.error.iter().map(|error| lang.error_is(error)));
    points.extend(reasons.later.iter().map(|title| lang.also_wrong(title)));
    points.extend(reasons.places.iter().cloned());
    points.extend(reasons.warnings.iter().map(|title| lang.warning(title)));
    points.extend(row.account.as_ref().err().cloned());
    points.extend(case.map(|case| case.answers.replace("    ", " · ")));

    let mut text = format!("{}: {}\n", code(&row.file), row.verdict_name(lang));
    text.extend(points.iter().map(|point| format!("- {}\n", prose(point))));
    text.extend(case.map(|case| match case.input.lines().count() {
        ..=MESSAGE_LINES => format!("\n{}:\n{}", case.heading, fenced(&case.input, "")),
        lines => format!("- {}\n", lang.input_in_report(lines)),
    }));
    text
}

/// All that the message leaves out, folded.
fn details(account: &Account, lang: Lang) -> String {
    let mut blocks = Vec::new();
    if let Some(case) = &account.case {
        let is_left_out = case.input.lines().count() > MESSAGE_LINES;
        blocks.extend(is_left_out.then(|| Block::Code(case.input.clone())));
        blocks.push(Block::Prose(case.sentence.clone()));
        blocks.extend_from_slice(&case.more);
    }
    let parts = [&account.advice, &account.lines, &account.fix, &account.notes];
    let text: String = blocks.iter().chain(parts.into_iter().flatten()).map(paragraph).collect();
    match text.is_empty() {
        true => text,
        false => format!("\n<details><summary>{}</summary>\n{text}\n</details>\n", lang.details()),
    }
}

fn paragraph(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("\n**{}**\n", prose(text)),
        Block::Prose(text) => format!("\n{}\n", prose(text)),
        Block::Code(text) => format!("\n{}", fenced(text, "")),
        Block::Diff(text) => format!("\n{}", fenced(text, "diff")),
        Block::Terms(terms) => {
            terms.iter().map(|[term, words]| format!("\n- {term}: {words}\n")).collect()
        }
    }
}

/// `text` ends with a newline.
fn fenced(text: &str, language: &str) -> String {
    let fence = backticks(text, 3);
    format!("{fence}{language}\n{text}{fence}\n")
}

/// In code, a tag is text, an `@name` calls nobody and an address is no link.
fn code(text: &str) -> String {
    let (marks, space) = (backticks(text, 1), if text.contains('`') { " " } else { "" });
    format!("{marks}{space}{text}{space}{marks}")
}

/// So many that nothing in `text` closes them.
fn backticks(text: &str, fewest: usize) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(fewest.max(longest + 1))
}

/// What stands between backticks is code, and so is a word that would call someone or be a link.
fn prose(text: &str) -> String {
    let is_paired = text.matches('`').count().is_multiple_of(2);
    let mut pieces: Vec<(bool, String)> = Vec::new();
    for (index, piece) in text.split(|letter| is_paired && letter == '`').enumerate() {
        for word in piece.split_inclusive(' ') {
            let acts = ["@", "://", "www.", "](", "#"].iter().any(|part| word.contains(part));
            let is_code = index % 2 == 1 || acts;
            match pieces.last_mut() {
                // Two spans that touch would be read as something else.
                Some((was_code, last)) if *was_code == is_code => *last += word,
                _ => pieces.push((is_code, word.into())),
            }
        }
    }
    let shown =
        |(is_code, piece): &(bool, String)| if *is_code { code(piece) } else { escaped(piece) };
    pieces.iter().map(shown).collect()
}

fn escaped(text: &str) -> String {
    let guard = |letter| "\\`*_<&~$".contains(letter).then_some('\\');
    text.chars().flat_map(|letter| guard(letter).into_iter().chain([letter])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_words_stay_plain_and_the_rest_stays_text() {
        for (text, shown) in [
            ("Second 3: `a[i] < n` is [(0,0)]", "Second 3: `a[i] < n` is [(0,0)]"),
            ("opens <b>*x*", r"opens \<b>\*x\*"),
            ("opens @kim or [a](b) now", "opens `@kim `or `[a](b) `now"),
            ("@kim`<b>`", "`@kim<b>`"),
            ("a fence (```) <b>", r"a fence (\`\`\`) \<b>"),
        ] {
            assert_eq!(prose(text), shown);
        }
        assert_eq!(code("`a``"), "``` `a`` ```");
        assert_eq!(fenced("```\n", ""), "````\n```\n````\n");
    }
}
