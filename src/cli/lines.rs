//! Lines of text as editors, shells and spreadsheets save them.

use encoding_rs_io::DecodeReaderBytes;
use std::io::{self, BufRead, BufReader, Bytes, Cursor, Read};

/// The longest line, in characters, not counting its comment.
const MAX_LENGTH: usize = 4096;
/// These begin as comments do, and would otherwise drop their rows with no message.
const SPREADSHEET_ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

/// Reads UTF-8 or UTF-16. Bytes that are neither become the replacement character.
pub fn decode(mut reader: impl Read) -> io::Result<impl BufRead> {
    let mut start = Vec::new();
    reader.by_ref().take(2).read_to_end(&mut start)?;
    // The decoder is always given a byte-order mark. It knows UTF-16 by nothing else, and to look
    // for one it would wait for a third byte, which a first line of one character does not have.
    let mark: &[u8] = match start[..] {
        [0xff, 0xfe] | [1..=0xff, 0] => b"\xff\xfe",
        [0xfe, 0xff] | [0, 1..=0xff] => b"\xfe\xff",
        _ => b"\xef\xbb\xbf",
    };
    Ok(BufReader::new(DecodeReaderBytes::new(mark.chain(Cursor::new(start)).chain(reader))))
}

/// Splits UTF-8 at any line ending, and never waits for more than the line that it gives.
pub struct Lines<R> {
    bytes: Bytes<R>,
    after_return: bool,
    /// Whether the rest of the current line, which was too long, is still to be passed over.
    skipping: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Lines<R> {
        Lines { bytes: reader.bytes(), after_return: false, skipping: false }
    }

    /// The next line without its comment, or the reason why it is refused.
    pub fn read(&mut self) -> io::Result<Option<Result<String, String>>> {
        let (mut line, mut length, mut in_comment) = (Vec::new(), 0, false);
        while let Some(byte) = self.bytes.next().transpose()? {
            let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
            let is_continuation = byte & 0xc0 == 0x80;
            length += usize::from(!is_continuation && !self.skipping && byte != b'\n');
            match byte {
                b'\n' if after_return => {}
                b'\n' | b'\r' if self.skipping => self.skipping = false,
                b'\n' | b'\r' => return Ok(Some(without_comment(&line))),
                _ if self.skipping => {}
                _ if length <= MAX_LENGTH => {
                    in_comment |= byte == b'#';
                    line.push(byte);
                }
                _ if in_comment => {}
                _ => {
                    self.skipping = true;
                    return Ok(Some(Err(format!("longer than {MAX_LENGTH} characters"))));
                }
            }
        }
        Ok((!line.is_empty()).then(|| without_comment(&line)))
    }
}

fn without_comment(line: &[u8]) -> Result<String, String> {
    let line = String::from_utf8_lossy(line);
    let (text, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    if let Some(error) = SPREADSHEET_ERRORS.into_iter().find(|error| comment.starts_with(error)) {
        return Err(format!("{error} is a spreadsheet's error, not a number of seeds"));
    }
    // Only the text is checked, so a comment may be in any encoding.
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err("not text in UTF-8 or UTF-16: save the file in one of those".into());
    }
    Ok(text.trim_start_matches('\u{feff}').trim().to_owned())
}
