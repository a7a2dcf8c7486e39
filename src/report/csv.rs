//! For a spreadsheet.

use super::{Row, markdown};
use crate::wording::Lang;

pub fn group(rows: &[Row], lang: Lang) -> Vec<u8> {
    // Excel reads UTF-8 only behind a byte-order mark.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let header = lang.sheet_columns().map(String::from);
    for record in [header].into_iter().chain(rows.iter().map(|row| record(row, lang))) {
        writer.write_record(record.map(inert)).expect("records of one length go into memory");
    }
    writer.into_inner().expect("memory needs no flush")
}

fn record(row: &Row, lang: Lang) -> [String; 11] {
    let [file, verdict, _, reason, time] = row.cells(lang);
    let account = row.account.as_ref().ok();
    let first = row.mistakes.first().map(|mistake| mistake.id().to_owned());
    let ids =
        Vec::from_iter(first.into_iter().chain(row.warnings.iter().map(|id| format!("({id})"))));
    let input = account.and_then(|account| Some(account.case.as_ref()?.input.clone()));
    let [expected, output] = row.answers.clone().unwrap_or_default();
    let titles: Vec<&str> =
        row.mistakes.iter().map(|&mistake| lang.mistake_title(mistake)).collect();
    let checks = account.and_then(|account| account.checklist).map(|list| {
        list.0
            .map(|check| format!("{} {}", lang.standing(check.result), lang.rule_title(check.rule)))
            .join("; ")
    });
    let mistake = if account.is_some() { ids.join(" ") } else { reason.clone() };
    let message = row.has_more().then(|| markdown::message(row, lang));
    [
        file,
        verdict,
        mistake,
        time,
        input.unwrap_or_default(),
        expected,
        output,
        titles.join("; "),
        checks.unwrap_or_default(),
        reason,
        message.unwrap_or_default(),
    ]
}

/// A spreadsheet would run a cell that starts like a formula.
fn inert(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}
