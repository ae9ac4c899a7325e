//! The class's results, for a terminal and for a spreadsheet.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use unicode_width::UnicodeWidthStr;

use super::Row;
use crate::base::columns::{left_aligned, right_aligned};
use crate::base::locale::label;
use crate::base::printable::{narrow, printable};
use crate::check::Verdict;
use crate::cli::locale;
use crate::text::report::{self, COLUMNS};

const MISTAKES_SHOWN: usize = 5;

fn cells(row: &Row) -> [String; 6] {
    // Rounded down, so that only a perfect score is 100%.
    let share = row.right * 1000 / row.cases;
    [
        printable(&row.name),
        row.record.verdict.name(),
        format!("{}.{}%", share / 10, share % 10),
        format!("{:.2}", row.seconds),
        printable(&row.explanation[locale::chosen()]),
        row.line().map(|line| line.to_string()).unwrap_or_default(),
    ]
}

pub fn text(rows: &[Row]) -> String {
    let locale = locale::chosen();
    let header = COLUMNS.map(|title| title[locale].to_owned());
    let lines: Vec<_> = [header].into_iter().chain(rows.iter().map(cells)).collect();
    let widest = lines.iter().map(|[name, ..]| name.width()).max().unwrap_or(0);
    let mut text = String::new();
    for [name, verdict, share, seconds, explanation, line] in &lines {
        let (name, verdict) = (left_aligned(name, widest), left_aligned(verdict, 13));
        let [share, seconds, line] =
            [(share, 6), (seconds, 7), (line, 4)].map(|(cell, width)| right_aligned(cell, width));
        let sentence =
            explanation.split_inclusive(label(". ", "。")[locale]).next().unwrap_or_default();
        text += format!("{name}  {verdict} {share}  {seconds}  {line}  {sentence}").trim_end();
        text.push('\n');
    }

    let accepted = rows.iter().filter(|row| row.record.verdict == Verdict::Accepted).count();
    text += &format!("\n{}\n", report::class_total(accepted, rows.len())[locale]);
    let mut counts = BTreeMap::<String, usize>::new();
    for mistake in rows.iter().flat_map(|row| row.record.mistakes()) {
        *counts.entry(mistake.pick(locale)).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    if !counts.is_empty() {
        text += &format!("{}\n", report::COMMON_MISTAKES[locale]);
    }
    for (mistake, count) in counts.iter().take(MISTAKES_SHOWN) {
        text += &format!("{count:>5}  {mistake}\n");
    }
    text
}

pub fn csv(rows: &[Row]) -> io::Result<Vec<u8>> {
    // Excel reads UTF-8 only after a byte order mark.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    writer.write_record(COLUMNS.map(|title| title.en))?;
    for row in rows {
        writer.write_record(cells(row).map(|cell| without_formula(&cell)))?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Puts `'` where a formula could begin. In some countries Excel also splits cells at `;`.
fn without_formula(cell: &str) -> String {
    let guarded = |part: &str| {
        let first = part.trim_start_matches([' ', '"']).chars().next().map(narrow);
        let guard = if matches!(first, Some('=' | '+' | '-' | '@')) { "'" } else { "" };
        format!("{guard}{part}")
    };
    cell.split_inclusive(';').map(guarded).collect()
}
