//! Bytes to text. Every choice of an encoding is made here.
//!
//! The choice is by rule. A statistical detector needs prose, and even a whole maze file has only a
//! few symbols outside ASCII. Given the whole file, chardetng:
//!
//! - takes `…` in GBK for Cyrillic, so a row of floor can be skipped as a title;
//! - if told to expect Chinese, takes `…` and no-break spaces in Windows-1252 for GBK or Cyrillic,
//!   so those files do not open;
//! - either way, takes walls of `×` in Windows-1252 for Cyrillic, so `--wall ×` finds none.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// UTF-8 if it can be, else GBK as the judge's home country writes it, else Western Windows text.
pub fn decode_line(line: Vec<u8>) -> (String, &'static Encoding) {
    let bytes = match String::from_utf8(line) {
        Ok(text) => return (text, UTF_8),
        Err(error) => error.into_bytes(),
    };
    // GBK would swallow the letter after a Western no-break space or ellipsis.
    let is_western = bytes.iter().all(|byte| matches!(byte, 0..=0x7f | 0x85 | 0xa0));
    match GB18030.decode_without_bom_handling_and_without_replacement(&bytes) {
        Some(text) if !is_western => (text.into_owned(), GB18030),
        _ => (WINDOWS_1252.decode_without_bom_handling(&bytes).0.into_owned(), WINDOWS_1252),
    }
}

/// A text whose lines may each be in any of those encodings.
pub fn decode_lines(bytes: &[u8]) -> String {
    bytes.split_inclusive(|&byte| byte == b'\n').map(|line| decode_line(line.into()).0).collect()
}

/// A whole file, however it was saved, with LF at the ends of its lines.
pub fn decode_file(bytes: &[u8]) -> String {
    let text = match utf16_of(bytes) {
        Some(encoding) => encoding.decode(bytes).0.into_owned(),
        None => decode_lines(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)),
    };
    // A DOS editor ends a file with Ctrl-Z.
    text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n")
}

/// `input` with UTF-16 turned into UTF-8, so that it can be split into lines for [`decode_line`].
/// Any other encoding passes unchanged. It waits for the first two bytes only.
pub fn utf16_as_utf8<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut head = Vec::new();
    input.by_ref().take(2).read_to_end(&mut head)?;
    let utf16 = utf16_of(&head);
    let whole = Cursor::new(head).chain(input);
    Ok(match utf16 {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(whole)),
        None => Box::new(whole),
    })
}

/// Which kind of UTF-16 `bytes` begin as, if either. With no byte order mark, it shows by the zero
/// byte in its first ASCII character.
pub fn utf16_of(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [b'\t'..=b'~', 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, b'\t'..=b'~', ..] => Some(UTF_16BE),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_line_is_read_in_the_encoding_that_it_was_written_in() {
        let chinese = ["迷宫", "ＳＤ", "S…X", "墙空墙", "李四.c", "刘䶮"];
        let western = ["S…D", "4\u{a0}5\u{a0}7", "“S.X”,", "–1 0 2", "× × S"];
        for (encoding, lines) in [(GB18030, &chinese[..]), (WINDOWS_1252, &western[..])] {
            for &line in lines {
                let bytes = encoding.encode(line).0;
                assert_eq!(decode_line(bytes.into()), (line.into(), encoding));
            }
        }
    }

    #[test]
    fn utf16_needs_no_byte_order_mark() {
        for text in ["S.D 迷宫", "\u{feff}S.D 迷宫"] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes = Vec::from_iter(text.encode_utf16().flat_map(to_bytes));
                let utf8 = utf16_as_utf8(&bytes[..]).unwrap();
                assert_eq!(io::read_to_string(utf8).unwrap(), "S.D 迷宫");
            }
        }
    }
}
