//! The class's results, for a terminal and for a spreadsheet.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use unicode_width::UnicodeWidthStr;

use super::Row;
use crate::maze::printable::{narrow, printable};

const HEADER: [&str; 6] = ["name", "verdict", "right", "seconds", "explanation", "line"];
const MISTAKES_SHOWN: usize = 5;

fn cells(Row { name, cases, graded }: &Row) -> [String; 6] {
    // Rounded down, so that only a perfect score is 100%.
    let share = graded.right * 1000 / cases;
    [
        printable(name),
        graded.verdict.clone(),
        format!("{}.{}%", share / 10, share % 10),
        format!("{:.2}", graded.seconds),
        printable(&graded.explanation),
        graded.line().map(|line| line.to_string()).unwrap_or_default(),
    ]
}

pub fn text(rows: &[Row]) -> String {
    let lines: Vec<_> =
        [HEADER.map(String::from)].into_iter().chain(rows.iter().map(cells)).collect();
    let widest = lines.iter().map(|[name, ..]| name.width()).max().unwrap_or(0);
    let mut text = String::new();
    for [name, verdict, share, seconds, explanation, line] in &lines {
        let gap = " ".repeat(widest - name.width());
        let sentence = explanation.split_inclusive(". ").next().unwrap_or_default();
        text +=
            format!("{name}{gap}  {verdict:13} {share:>6}  {seconds:>7}  {line:>4}  {sentence}")
                .trim_end();
        text.push('\n');
    }
    let accepted = rows.iter().filter(|row| row.graded.verdict == "accepted").count();
    text += &format!("\n{accepted} of {} accepted.\n", rows.len());

    let mut counts = BTreeMap::<&str, usize>::new();
    for mistake in rows.iter().flat_map(|row| row.graded.mistakes()) {
        *counts.entry(mistake).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    if !counts.is_empty() {
        text += "The most common mistakes:\n";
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
    writer.write_record(HEADER)?;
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
