//! Bytes to text.

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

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

/// Which kind of UTF-16 `bytes` begin as, if either.
pub fn utf16_of(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [b'\t'..=b'~', 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, b'\t'..=b'~', ..] => Some(UTF_16BE),
        _ => None,
    }
}
