//! The class's results, for a terminal and for a spreadsheet.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use unicode_width::UnicodeWidthStr;

use super::check::CheckRecord;
use crate::base::columns::{fill, left_aligned, right_aligned};
use crate::base::locale::{Locale, Text, label};
use crate::base::printable::{narrow, printable};
use crate::judge::{Verdict, maze};
use crate::text::report::{self, COLUMNS};
use crate::text::{evidence, problem};
use serde::Serialize;

const MISTAKES_SHOWN: usize = 8;

/// One submission's line of the results.
#[derive(Serialize)]
pub struct GradeRow {
    pub name: String,
    pub cases: usize,
    /// How many cases it answered rightly.
    pub right: usize,
    /// `None` if it went ungraded through no fault of the student's.
    pub mark: Option<u32>,
    pub seconds: f64,
    pub explanation: Text,
    #[serde(flatten)]
    pub record: CheckRecord,
    /// False if grading was stopped before its turn was over.
    #[serde(skip)]
    pub was_reached: bool,
}

impl GradeRow {
    /// The line that its first fault is likeliest to be on.
    pub fn line(&self) -> Option<usize> {
        self.record.fault.as_ref()?.fault.lines.first().copied()
    }
}

fn cells(row: &GradeRow, locale: Locale) -> [String; 7] {
    // Rounded down, so that only a perfect score is 100%.
    let share = row.right * 1000 / row.cases;
    [
        printable(&row.name),
        row.record.verdict.name(),
        format!("{}.{}%", share / 10, share % 10),
        format!("{:.2}", row.seconds),
        printable(&row.explanation[locale]),
        row.line().map(|line| line.to_string()).unwrap_or_default(),
        row.mark.map(|mark| mark.to_string()).unwrap_or_default(),
    ]
}

pub fn text(rows: &[GradeRow], locale: Locale) -> String {
    let header = COLUMNS.map(|title| title[locale].to_owned());
    let lines: Vec<_> =
        [header].into_iter().chain(rows.iter().map(|row| cells(row, locale))).collect();
    let widest = lines.iter().map(|[name, ..]| name.width()).max().unwrap_or(0);
    let mut text = String::new();
    for [name, verdict, share, seconds, explanation, line, mark] in &lines {
        let name = left_aligned(name, widest);
        let verdict = left_aligned(verdict, 13);
        let [share, seconds, line, mark] = [(share, 6), (seconds, 7), (line, 4), (mark, 4)]
            .map(|(cell, width)| right_aligned(cell, width));
        let sentence =
            explanation.split_inclusive(label(". ", "。")[locale]).next().unwrap_or_default();
        text +=
            format!("{name}  {verdict} {share}  {seconds}  {line}  {mark}  {sentence}").trim_end();
        text.push('\n');
    }

    let accepted = rows.iter().filter(|row| row.record.verdict == Verdict::Accepted).count();
    text += &format!("\n{}\n", report::class_total(accepted, rows.len())[locale]);
    let is_for_the_maze = rows.iter().all(|row| row.record.problem == maze::NAME);
    let how_marked = if is_for_the_maze { report::HOW_MARKED } else { problem::HOW_MARKED };
    text += &format!("{}\n", fill(how_marked[locale], 80));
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
    let fixes =
        rows.iter().filter_map(|row| Some((&row.name, row.record.outcome.as_ref()?.fix()?)));
    let fixes: String = fixes
        .map(|(name, fix)| format!("\n{}\n{}", printable(name), evidence::changed_lines(fix)))
        .collect();
    if !fixes.is_empty() {
        text += &format!("\n{}\n{fixes}", evidence::FOR_THE_TEACHER[locale]);
    }
    text
}

pub fn csv(rows: &[GradeRow], locale: Locale) -> io::Result<Vec<u8>> {
    // Excel reads UTF-8 only after a byte order mark.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    writer.write_record(COLUMNS.map(|title| title.en))?;
    for row in rows {
        let mut cells = cells(row, locale).map(|cell| without_formula(&cell));
        if would_be_converted(&cells[0]) {
            cells[0].insert(0, '\'');
        }
        writer.write_record(cells)?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Whether a file that begins with `head` is such a sheet, with no column added to it.
pub fn is_ours(head: &[u8]) -> bool {
    let titles = COLUMNS.map(|title| title.en);
    // A sheet from before there were marks lacks the last column.
    let headers = [&titles[..], &titles[..titles.len() - 1]].map(|titles| titles.join(","));
    headers.iter().any(|header| head.starts_with(format!("\u{feff}{header}\r\n").as_bytes()))
}

/// Whether a spreadsheet would turn `name` into something else: `007` into 7, a long number into
/// 1.23E+14, `1-2` or `May 3` into a date.
fn would_be_converted(name: &str) -> bool {
    const DIGITS_SHOWN: usize = 11;
    const MONTHS: &str =
        "jan feb mar apr may jun jul aug sep sept oct nov dec march april june july";
    let name: String = name.chars().map(narrow).collect();
    let is_short_number = name.bytes().all(|byte| byte.is_ascii_digit())
        && !name.starts_with('0')
        && name.len() <= DIGITS_SHOWN;
    let is_part_of_number = |symbol: char| symbol.is_ascii_digit() || " .,:-+%$()".contains(symbol);
    let rest = name.replace(is_part_of_number, "").to_lowercase();
    let could_be_number = matches!(&*rest, "" | "e") || MONTHS.split(' ').any(|it| it == rest);
    name.contains(|symbol: char| symbol.is_ascii_digit()) && could_be_number && !is_short_number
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

#[cfg(test)]
mod tests {
    use super::would_be_converted;

    #[test]
    fn only_a_name_that_a_spreadsheet_would_change_is_guarded() {
        let changed = ["00123456789012345", "007", "202301020304", "1e5", "3-4", "1.10", "May 3"];
        let kept = ["20230001", "007.c", "may", "ann2", "张三"];
        assert!(changed.into_iter().all(would_be_converted));
        assert!(!kept.into_iter().any(would_be_converted));
    }
}
