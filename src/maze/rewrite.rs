//! Saving a maze into a file, so that only the bytes of its own case change.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_16LE};
use memchr::memmem;

use super::document::Document;
use super::read::Spot;
use super::write::judge_input;
use super::{Case, Puzzle, ReadError, ReadOptions, Reader};
use crate::base::decode::{decode_line, utf16_of};

/// The new contents of a file, and what they do to the old.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewrite {
    pub bytes: Vec<u8>,
    pub change: Change,
    /// Where the saved maze is among the file's cases, from 0.
    pub index: usize,
    /// How the file is to be read from now on.
    pub options: ReadOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    ReplacesCase,
    AddsCase,
    /// The file was not judge input.
    ReplacesFile,
}

/// Why a file of cases cannot take a maze without harm to the rest.
#[derive(Debug)]
pub enum Refusal {
    Damaged(ReadError),
    /// It would not read back as the same cases, as when it begins with a count of them.
    DoesNotFit,
}

impl Rewrite {
    pub fn of_whole_file(new: &Puzzle) -> Self {
        let bytes = judge_input([new]).into();
        let options = ReadOptions::default();
        Self { bytes, change: Change::ReplacesFile, index: 0, options }
    }

    /// Puts `new` into the file `existing`. If that is the file of `own` and still has its current
    /// case, it goes in that case's place, and otherwise after the last case.
    pub fn plan(existing: &[u8], own: Option<&Document>, new: &Puzzle) -> Result<Self, Refusal> {
        let options =
            ReadOptions { steps: None, ..own.map(|own| own.options.clone()).unwrap_or_default() };
        let file = Text::of(existing).ok_or(Refusal::DoesNotFit)?;
        let read = || Reader::new(existing, options.clone());
        let mut first = read();
        let is_judge_input = first.next().is_none() || first.is_judge_input();
        let (range, change, index) = match own.and_then(|own| Some((own, file.find(own)?))) {
            Some((own, range)) => {
                let line = file.line_at(range.start);
                let is_before =
                    |case: &Case| case.span.as_ref().is_some_and(|span| span.end.line < line);
                let before = || read().map_while(Result::ok).take_while(is_before).count();
                (
                    range,
                    Change::ReplacesCase,
                    if *own.bytes == *existing { own.index() } else { before() },
                )
            }
            None if !is_judge_input => return Ok(Self::of_whole_file(new)),
            None => {
                let count =
                    |(cases, _), case: Result<Case, _>| case.map(|case| (cases + 1, case.span));
                let (cases, last) = read().try_fold((0, None), count).map_err(Refusal::Damaged)?;
                let end = last.map_or(0, |span| file.end_of_case(file.offset(span.end)));
                (end..end, Change::AddsCase, cases)
            }
        };
        // A grid's own legend does not apply to the judge's symbols that take its place.
        let options = if is_judge_input { options.clone() } else { ReadOptions::default() };
        let bytes = file.splice(range, new, &options);
        let rewrite = Self { bytes, change, index, options };
        match rewrite.keeps_cases_of(existing, is_judge_input, new) {
            true => Ok(rewrite),
            false if is_judge_input => Err(Refusal::DoesNotFit),
            false => Ok(Self::of_whole_file(new)),
        }
    }

    /// Whether it reads back as the old cases with `new` among them, as far as those could be read.
    fn keeps_cases_of(&self, old: &[u8], is_judge_input: bool, new: &Puzzle) -> bool {
        let cases = |bytes| {
            Reader::new(bytes, self.options.clone()).map(|case| case.ok()?.into_puzzle().ok())
        };
        let mut old = cases(old).filter(|_| is_judge_input);
        let is_kept = |(index, case): (usize, Option<Puzzle>)| match index == self.index {
            // --start and --door stand above the S and the D that were saved.
            true => {
                let was_damaged = self.change == Change::ReplacesCase && old.next() == Some(None);
                was_damaged || case.is_some_and(|case| case.maze.walls() == new.maze.walls())
            }
            false => old.next() == Some(case),
        };
        cases(&self.bytes).enumerate().all(is_kept) && old.next().is_none()
    }
}

/// A file in an encoding that extends ASCII. UTF-16 is turned into UTF-8, and back when it is done.
struct Text {
    bytes: Vec<u8>,
    utf16: Option<&'static Encoding>,
}

impl Text {
    fn of(file: &[u8]) -> Option<Self> {
        let Some(utf16) = utf16_of(file) else {
            return Some(Self { bytes: file.into(), utf16: None });
        };
        let text = utf16.decode_without_bom_handling_and_without_replacement(file)?;
        Some(Self { bytes: text.as_bytes().into(), utf16: Some(utf16) })
    }

    /// Where each line begins. A line ends in LF, CRLF or CR.
    fn line_starts(&self) -> impl Iterator<Item = usize> {
        let ends = memchr::memchr2_iter(b'\n', b'\r', &self.bytes);
        let ends = ends.filter(|&at| !self.bytes[at..].starts_with(b"\r\n"));
        [0].into_iter().chain(ends.map(|end| end + 1))
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_starts().take_while(|&start| start <= offset).count()
    }

    fn end_of_line(&self, from: usize) -> usize {
        memchr::memchr2(b'\n', b'\r', &self.bytes[from..])
            .map_or(self.bytes.len(), |end| from + end)
    }

    /// After any comment that follows the last row, which ends at `end`.
    fn end_of_case(&self, end: usize) -> usize {
        let rest = self.bytes[end..self.end_of_line(end)].trim_ascii();
        if rest.is_empty() || rest.starts_with(b"//") { self.end_of_line(end) } else { end }
    }

    fn offset(&self, Spot { line, column }: Spot) -> usize {
        let start = self.line_starts().nth(line - 1).unwrap_or(self.bytes.len());
        let end = self.end_of_line(start);
        let (text, encoding) = decode_line(self.bytes[start..end].into());
        // The reader does not see the byte order mark of UTF-16.
        let column =
            column + usize::from(line == 1 && self.utf16.is_some() && text.starts_with('\u{feff}'));
        (start + encoding.encode(&String::from_iter(text.chars().take(column))).0.len()).min(end)
    }

    /// The bytes of the current case of `document`, wherever changes to the file have moved them.
    fn find(&self, document: &Document) -> Option<Range<usize>> {
        let old = Self::of(&document.bytes)?;
        let span = document.case().span.clone()?;
        let range = old.offset(span.start)..old.offset(span.end);
        let case = old.bytes.get(range.clone())?;
        let places = |text: &Self| -> Vec<usize> {
            let is_part = |at: Option<usize>| {
                at.and_then(|at| text.bytes.get(at))
                    .is_some_and(|byte| byte.is_ascii_alphanumeric() || b".#".contains(byte))
            };
            let is_whole =
                |&at: &usize| !is_part(at.checked_sub(1)) && !is_part(Some(at + case.len()));
            memmem::find_iter(&text.bytes, case).filter(is_whole).collect()
        };
        if old.bytes == self.bytes {
            return Some(range);
        }
        // Cases that are written alike are told apart by their order, if all are still there.
        let before = places(&old);
        let now = places(self);
        let rank = before
            .iter()
            .position(|&at| at == range.start)
            .filter(|_| before.len() == now.len())?;
        Some(now[rank]..now[rank] + case.len())
    }

    /// The file with `new` in place of `range`, in its encoding and with its line endings.
    fn splice(&self, range: Range<usize>, new: &Puzzle, options: &ReadOptions) -> Vec<u8> {
        let before = &self.bytes[..range.start];
        let old = &self.bytes[range.clone()];
        let after = &self.bytes[range.end..];
        let is_line_break = |byte: &u8| b"\r\n".contains(byte);
        let ending = [&b"\r\n"[..], b"\n", b"\r"]
            .into_iter()
            .find(|ending| memmem::find(&self.bytes, ending).is_some());
        let is_on_one_line = !old.is_empty() && !old.iter().any(is_line_break);
        let ending = if is_on_one_line { b" " } else { ending.unwrap_or(b"\n") };
        let wall = options
            .wall
            .as_deref()
            .filter(|wall| wall.len() == 1 && old.contains(&wall.as_bytes()[0]));
        let case =
            new.to_string().replace('X', wall.filter(|wall| !"01".contains(wall)).unwrap_or("X"));

        // The comments among the old case's lines stay, each on the line that it was on.
        let has_comments = !options.wall.as_deref().unwrap_or_default().contains('/');
        let comment = |line: &[u8]| {
            let at = memmem::find(line, b"//").filter(|_| has_comments);
            at.map_or(Vec::new(), |at| line[line[..at].trim_ascii_end().len()..].to_vec())
        };
        let mut comments = old.split(is_line_break).filter(|line| !line.is_empty()).map(comment);
        let (rows, last) = case.trim_end().rsplit_once('\n').unwrap_or_default();
        let mut lines: Vec<Vec<u8>> = rows
            .lines()
            .map(|row| [row.as_bytes(), &comments.next().unwrap_or_default()].concat())
            .collect();
        lines.extend(comments.filter(|comment| !comment.is_empty()));
        lines.push(last.into());
        // A case that is added needs a line break to part it from the text beside it.
        if old.is_empty() {
            lines.insert(if before.is_empty() { lines.len() } else { 0 }, Vec::new());
        }
        let bytes = [before, &lines.join(ending), after].concat();
        let Some(utf16) = self.utf16 else { return bytes };
        let unit = if utf16 == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        String::from_utf8_lossy(&bytes).encode_utf16().flat_map(unit).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::document::Source;

    const FILE: &str = "Week 1\n1 2 1 // easy\nSD\n\n// hard\n1 3 2\nS.D\n0 0 0\nYES\n";

    /// Opens case `index` of `loaded`, and saves another maze into `existing`.
    fn save(
        loaded: &[u8],
        options: ReadOptions,
        index: usize,
        existing: &[u8],
    ) -> Result<Rewrite, Refusal> {
        let document = Source::file("a".into(), loaded.into(), options).read_at(index).unwrap();
        Rewrite::plan(existing, Some(&document), &"1 3 9 DXS".parse().unwrap())
    }

    fn saved(loaded: &str, index: usize, existing: &str) -> String {
        String::from_utf8(
            save(loaded.as_bytes(), Default::default(), index, existing.as_bytes()).unwrap().bytes,
        )
        .unwrap()
    }

    #[test]
    fn only_the_case_changes() {
        let files = [
            (FILE, 0, FILE.replace("1 2 1 // easy\nSD", "1 3 9 // easy\nDXS")),
            ("1 2 1 SD  1 3 2 S.D 1 2 1 SD", 1, "1 2 1 SD  1 3 9 DXS 1 2 1 SD".into()),
            ("1 2 1\r\nSD\r\n1 2 1\r\nSD", 1, "1 2 1\r\nSD\r\n1 3 9\r\nDXS".into()),
            ("例：１ ２ １\nＳＤ // 注\n", 0, "例：1 3 9\nDXS // 注\n".into()),
            ("A maze\n2 2\nA#\n.B\nOutput: 2\n", 0, "A maze\n1 3 9\nDXS\nOutput: 2\n".into()),
        ];
        for (file, index, expected) in files {
            assert_eq!(saved(file, index, file), expected);
        }
    }

    #[test]
    fn any_encoding_is_kept() {
        let utf16 = |text: &str| {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()
        };
        let encodings: [fn(&str) -> Vec<u8>; 3] = [
            |text| encoding_rs::GBK.encode(text).0.into(),
            |text| encoding_rs::WINDOWS_1251.encode(text).0.into(),
            utf16,
        ];
        for encode in encodings {
            let file = encode("1 2 1 // Раз\nSD\n// Лабиринт\n1 2 1\nDS\n");
            let expected = encode("1 3 9 // Раз\nDXS\n// Лабиринт\n1 2 1\nDS\n");
            assert_eq!(save(&file, Default::default(), 0, &file).unwrap().bytes, expected);
        }
    }

    #[test]
    fn cases_that_need_flags_are_kept() {
        let file = b"1 3 2\nS*D\n1 3 4\nS*D\n1 3 6\nS*D\n";
        let stars = ReadOptions { wall: Some("*".into()), ..Default::default() };
        assert_eq!(
            save(file, stars, 1, file).unwrap().bytes,
            b"1 3 2\nS*D\n1 3 9\nD*S\n1 3 6\nS*D\n"
        );
        let file = b"1 3 2\nD..\n1 3 4\nD..\n";
        let start = ReadOptions { start: Some(crate::maze::Cell::new(0, 2)), ..Default::default() };
        assert_eq!(save(file, start, 0, file).unwrap().bytes, b"1 3 9\nDXS\n1 3 4\nD..\n");
    }

    #[test]
    fn a_typo_in_another_case_is_kept() {
        let typo = FILE.replace("SD", "S?");
        assert_eq!(saved(FILE, 1, &typo), typo.replace("1 3 2\nS.D", "1 3 9\nDXS"));
        let typo = FILE.replace("S.D", "S?D");
        assert_eq!(saved(FILE, 0, &typo), typo.replace("1 2 1 // easy\nSD", "1 3 9 // easy\nDXS"));
        let refusal = save(FILE.as_bytes(), Default::default(), 1, typo.as_bytes());
        assert!(matches!(refusal, Err(Refusal::Damaged(_))));
    }

    #[test]
    fn a_case_that_changed_on_disk_is_not_replaced() {
        let changed = FILE.replace("1 2 1", "1 2 5");
        assert_eq!(saved(FILE, 0, &changed), changed.replace("0 0 0", "1 3 9\nDXS\n0 0 0"));
        assert_eq!(saved(FILE, 0, "0 0 0\n"), "1 3 9\nDXS\n0 0 0\n");
        let counted = save(FILE.as_bytes(), Default::default(), 0, b"1\n1 2 5\nSD\n");
        assert!(matches!(counted, Err(Refusal::DoesNotFit)));
    }

    #[test]
    fn another_kind_of_file_is_said_to_be_replaced() {
        let rewrite = Rewrite::plan(b"A# \n  B", None, &"1 2 1 SD".parse().unwrap());
        assert_eq!(rewrite.unwrap().change, Change::ReplacesFile);
    }
}
