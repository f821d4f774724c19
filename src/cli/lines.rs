//! Lines of text as editors, shells and spreadsheets save them.

use std::io::{self, BufRead, Bytes};
use std::iter::Chain;

/// The longest line, in bytes or UTF-16 units, not counting its comment.
const MAX_LENGTH: usize = 4096;

const HASH: u16 = b'#' as u16;
/// Taken for comments, these would drop their rows without a word.
const SPREADSHEET_ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// A line without its comment, or the reason why it cannot be read.
pub type Line = Result<String, String>;

/// Reads UTF-8 or UTF-16 with any line ending, and never waits for more than the line it gives.
pub struct Lines<R> {
    bytes: Chain<std::vec::IntoIter<io::Result<u8>>, Bytes<R>>,
    encoding: Encoding,
    after_return: bool,
    /// Whether the rest of the current line, which was too long, is still to be passed over.
    skipping: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Lines<R> {
        let mut bytes = reader.bytes();
        let head: Vec<_> = bytes.by_ref().take(2).collect();
        let encoding = match head[..] {
            [Ok(0xff), Ok(0xfe)] | [Ok(1..), Ok(0)] => Encoding::Utf16(u16::from_le_bytes),
            [Ok(0xfe), Ok(0xff)] | [Ok(0), Ok(1..)] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        Lines {
            bytes: head.into_iter().chain(bytes),
            encoding,
            after_return: false,
            skipping: false,
        }
    }

    fn unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.bytes.next().transpose()? else { return Ok(None) };
        let Encoding::Utf16(join) = self.encoding else { return Ok(Some(first.into())) };
        // Half a unit at the end becomes a lone surrogate, which is refused like any other.
        Ok(Some(self.bytes.next().transpose()?.map_or(0xd800, |second| join([first, second]))))
    }

    fn line(&mut self) -> io::Result<Option<Line>> {
        let (mut units, mut in_comment) = (Vec::<u16>::new(), false);
        loop {
            let Some(unit) = self.unit()? else {
                return Ok((!units.is_empty()).then(|| self.decode(&units)));
            };
            let after_return = std::mem::replace(&mut self.after_return, unit == u16::from(b'\r'));
            match u8::try_from(unit) {
                Ok(b'\n') if after_return => {}
                Ok(b'\n' | b'\r') if self.skipping => self.skipping = false,
                Ok(b'\n' | b'\r') => return Ok(Some(self.decode(&units))),
                _ if self.skipping || in_comment && units.len() == MAX_LENGTH => {}
                _ if units.len() == MAX_LENGTH => {
                    self.skipping = true;
                    return Ok(Some(Err(format!("longer than {MAX_LENGTH} characters"))));
                }
                _ => {
                    in_comment |= unit == HASH;
                    units.push(unit);
                }
            }
        }
    }

    fn decode(&self, units: &[u16]) -> Line {
        // A comment may be in any encoding.
        let (units, comment) =
            units.split_at(units.iter().take_while(|&&unit| unit != HASH).count());
        let begins_with = |error: &&str| comment.starts_with(&Vec::from_iter(error.encode_utf16()));
        if let Some(error) = SPREADSHEET_ERRORS.into_iter().find(begins_with) {
            return Err(format!("{error} is a spreadsheet's error, not a number of seeds"));
        }
        let text = match self.encoding {
            Encoding::Utf8 => {
                String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).ok()
            }
            Encoding::Utf16(_) => String::from_utf16(units).ok(),
        };
        let text = text.filter(|text| !text.contains('\0'));
        let text = text.ok_or("not text in UTF-8 or UTF-16: save the file in one of those")?;
        Ok(text.trim_start_matches('\u{feff}').trim().to_owned())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<io::Result<Line>> {
        self.line().transpose()
    }
}
