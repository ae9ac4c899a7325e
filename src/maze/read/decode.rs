//! Bytes to lines of text, whatever the encoding and the line ending.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use super::ReadError;
use crate::base::decode::{decode_line, utf16_as_utf8};
use crate::base::locale::{Text, label, say};

/// Four times what the largest maze needs as a matrix on one line.
const MAX_LINE_BYTES: usize = 16 << 20;
const BUFFER_BYTES: usize = 32 << 10;

/// Splits a stream into lines. It never waits for input beyond the end of the line asked for.
pub struct Decoder<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_cr: bool,
    /// How many lines have been given out.
    pub lines_read: usize,
}

impl<'a> Decoder<'a> {
    pub fn open(input: Box<dyn Read + 'a>) -> Result<Self, ReadError> {
        let input = utf16_as_utf8(input).map_err(unreadable)?;
        let input = BufReader::with_capacity(BUFFER_BYTES, input);
        Ok(Self { input, after_cr: false, lines_read: 0 })
    }

    /// What can be read without waiting, from the start of the next line.
    pub fn arrived(&self) -> &[u8] {
        let arrived = self.input.buffer();
        arrived.strip_prefix(b"\n").filter(|_| self.after_cr).unwrap_or(arrived)
    }

    /// Passes over the first `bytes` that have arrived, which are this many whole `lines`.
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        self.input.consume(self.input.buffer().len() - self.arrived().len() + bytes);
        self.after_cr = false;
        self.lines_read += lines;
    }

    /// Whether a whole line has arrived, so that reading it will not wait.
    pub fn has_line(&self) -> bool {
        memchr::memchr2(b'\n', b'\r', self.arrived()).is_some()
    }

    /// The next line, without its ending.
    pub fn next_line(&mut self) -> Result<Option<String>, ReadError> {
        let mut line = Vec::new();
        loop {
            let arrived = match self.input.fill_buf() {
                Ok([]) if line.is_empty() => return Ok(None),
                Ok([]) => break,
                Ok(arrived) => arrived,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(unreadable(error)),
            };
            if std::mem::take(&mut self.after_cr) && arrived[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let Some(end) = memchr::memchr3(b'\n', b'\r', 0, arrived) else {
                line.extend_from_slice(arrived);
                self.input.consume(self.input.buffer().len());
                self.check_length(&line)?;
                continue;
            };
            line.extend_from_slice(&arrived[..end]);
            if arrived[end] == 0 {
                return Err(self
                    .fault(
                        &line,
                        label(
                            "this is not a text file: it holds a zero byte",
                            "这不是文本文件：其中含有零字节",
                        ),
                    )
                    .hint(label(
                        "save the maze as plain text or CSV",
                        "请把迷宫另存为纯文本或 CSV",
                    )));
            }
            self.after_cr = arrived[end] == b'\r';
            self.input.consume(end + 1);
            break;
        }
        self.check_length(&line)?;
        self.lines_read += 1;
        Ok(Some(decode_line(line).0))
    }

    fn check_length(&self, line: &[u8]) -> Result<(), ReadError> {
        if line.len() <= MAX_LINE_BYTES {
            return Ok(());
        }
        let cause = say!(
            "this line is longer than the limit of {most} MiB",
            "这一行超过了 {most} MiB 的上限",
            most = MAX_LINE_BYTES >> 20
        );
        Err(self
            .fault(line, cause)
            .hint(label("put each row on a line of its own", "迷宫的每一行请单独写一行")))
    }

    /// An error at the end of what has been read of the current line.
    fn fault(&self, line: &[u8], cause: impl Into<Text>) -> ReadError {
        let text = String::from_utf8_lossy(line);
        ReadError::new(cause).at(self.lines_read + 1, &text, text.chars().count())
    }
}

/// Whether a file that begins with `head` is text, in an encoding that is read.
pub fn is_text(head: &[u8]) -> bool {
    // Of the control characters, text has only blanks, and DOS's end of file.
    let is_binary = |symbol: char| symbol < ' ' && !symbol.is_whitespace() && symbol != '\u{1a}';
    let Ok(mut decoder) = Decoder::open(Box::new(head)) else { return false };
    let mut lines = std::iter::from_fn(|| decoder.next_line().transpose());
    lines.all(|line| line.is_ok_and(|line| !line.contains(is_binary)))
}

fn unreadable(error: io::Error) -> ReadError {
    ReadError::new(say!("cannot be read: {error}", "无法读取：{error}", error = Text::from(&error)))
}
