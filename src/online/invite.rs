//! Invites as people pass them on: a code, a link, or a message with a link in it.

use super::address::Address;
use super::types::Error;
use crate::protocol::{Code, Secret};

/// Room for a chat message round the link.
const MAX_LENGTH: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub struct Invite {
    pub code: Code,
    /// The site that the link opens.
    pub site: Option<Address>,
    /// Named only when the site is not its own server.
    pub server: Option<Address>,
    /// In a private link.
    pub seat: Option<Secret>,
}

impl Invite {
    pub fn read(text: &str) -> Result<Invite, Error> {
        if text.len() > MAX_LENGTH {
            return Err(Error::BadCode);
        }
        let mut words = text.split(|c: char| c.is_whitespace() || matches!(c, '<' | '>' | '"'));
        let Some((link, code)) = words.find_map(|word| Some((word, parameter(word, "join")?)))
        else {
            return Ok(Invite { code: typed_code(text)?, site: None, server: None, seat: None });
        };
        let address = |text: &str| text.parse().map_err(|_| Error::BadLink);
        let site = link.split_once('?').map_or("", |(site, _)| site);
        let site = site.trim_start_matches(|c: char| !c.is_ascii_alphanumeric() && c != '[');
        let server = parameter(link, "server").map(|server| unescaped(server, b":/[]"));
        let seat = parameter(link, "seat").map(|seat| seat.trim_end_matches(is_decoration).parse());
        Ok(Invite {
            code: typed_code(&unescaped(code, b" -"))?,
            site: (!site.is_empty()).then(|| address(site)).transpose()?,
            server: server.as_deref().map(address).transpose()?,
            seat: seat.transpose().map_err(|_| Error::BadLink)?,
        })
    }
}

/// The code in whatever was typed or pasted.
pub fn read_code(text: &str) -> Result<Code, Error> {
    Invite::read(text).map(|invite| invite.code)
}

/// The link that opens `site` and joins the room. The code comes last, where it is easy to read.
pub fn link(site: &Address, server: &Address, code: Code) -> String {
    if site == server {
        format!("{site}?join={code}")
    } else {
        format!("{site}?server={server}&join={code}")
    }
}

fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = link.split(['?', '&', '#']).filter_map(|pair| pair.split_once('='));
    pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

/// Undoes the percent escapes of these marks, which some apps add to a link.
fn unescaped(text: &str, marks: &[u8]) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let byte = part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        let mark = byte.filter(|byte| marks.contains(byte));
        plain.push(mark.unwrap_or(b'%').into());
        plain.push_str(if mark.is_some() { &part[2..] } else { part });
    }
    plain
}

/// Spaces, dashes of any length, quotes, full stops and the invisible marks that copying brings.
fn is_decoration(c: char) -> bool {
    c.is_whitespace()
        || c.is_ascii_punctuation()
        || matches!(c, '\u{2000}'..='\u{2212}' | '\u{feff}')
}

fn typed_code(text: &str) -> Result<Code, Error> {
    let meant = |c: char| match c.to_ascii_uppercase() {
        'B' => '8',
        'G' => '6',
        'S' => '5',
        'U' => 'V',
        'Z' => '2',
        other => other,
    };
    let code: String = text.chars().filter(|&c| !is_decoration(c)).map(meant).collect();
    let is_as_long_as_a_code = code.chars().count() == Code::LENGTH;
    code.parse().map_err(|_| if is_as_long_as_a_code { Error::BadLetter } else { Error::BadCode })
}
