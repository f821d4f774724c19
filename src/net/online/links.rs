//! Links to a room or a profile, as people pass them on: alone, or in a message. A room's may be
//! just its code.

use super::address::Address;
use super::error::Error;
use crate::protocol::pasted::{self, TypedCodeError, is_decoration};
use crate::protocol::{Code, Secret};
use mancala_core::link::raw_parameter;

/// Room for a chat message round the link.
const MAX_LENGTH: usize = 4096;

/// Where a link leads.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// The site that the link opens.
    pub site: Option<Address>,
    /// Named only when the site is not its own server.
    pub server: Option<Address>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Invite {
    pub code: Code,
    pub origin: Origin,
    /// In a private link: a seat's secret, or a tournament's organiser's.
    pub seat: Option<Secret>,
}

impl Invite {
    /// `name` is the parameter that holds the code.
    pub fn read(text: &str, name: &str) -> Result<Invite, Error> {
        Invite::read_with_secret(text, name, "seat")
    }

    /// The secret of a tournament's private link is its organiser's.
    pub fn read_tournament(text: &str) -> Result<Invite, Error> {
        Invite::read_with_secret(text, "event", "organiser")
    }

    fn read_with_secret(text: &str, name: &str, secrets_name: &str) -> Result<Invite, Error> {
        if text.len() > MAX_LENGTH {
            return Err(Error::BadCode);
        }
        let Some((link, code)) = find_link(text, name) else {
            return Ok(Invite { code: typed_code(text)?, origin: Origin::default(), seat: None });
        };
        Ok(Invite {
            code: typed_code(&unescaped(code, b" -"))?,
            origin: origin(link)?,
            seat: raw_parameter(link, secrets_name).map(secret).transpose()?,
        })
    }
}

/// The code in whatever was typed or pasted.
pub fn read_code(text: &str) -> Result<Code, Error> {
    Invite::read(text, "join").or_else(|_| Invite::read(text, "watch")).map(|invite| invite.code)
}

pub fn read_profile(text: &str) -> Result<(Origin, Secret), Error> {
    let (link, value) = find_link(text, "profile").ok_or(Error::BadLink)?;
    Ok((origin(link)?, secret(value)?))
}

/// The link that opens `site` with a parameter, which comes last, where a code is easy to read.
pub fn link(site: &Address, server: &Address, parameter: &str) -> String {
    if site == server {
        format!("{site}?{parameter}")
    } else {
        format!("{site}?server={server}&{parameter}")
    }
}

/// The first link in the text that has this parameter, and the parameter's value.
fn find_link<'a>(text: &'a str, name: &str) -> Option<(&'a str, &'a str)> {
    let mut words = text.split(|c: char| c.is_whitespace() || matches!(c, '<' | '>' | '"'));
    words.find_map(|word| Some((word, raw_parameter(word, name)?)))
}

fn origin(link: &str) -> Result<Origin, Error> {
    let address = |text: &str| text.parse().map_err(|_| Error::BadLink);
    let site = link.split_once('?').map_or("", |(site, _)| site);
    // A label or Markdown may stand right against it, as in `link:https://` or `[here](https://`.
    let label = site.rsplit_once("://").map_or("", |(before, _)| before);
    let site = &site[label.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len()..];
    let site = site.trim_start_matches(|c: char| !c.is_ascii_alphanumeric() && c != '[');
    let server = raw_parameter(link, "server").map(|server| unescaped(server, b":/[]"));
    Ok(Origin {
        site: (!site.is_empty()).then(|| address(site)).transpose()?,
        server: server.as_deref().map(address).transpose()?,
    })
}

fn secret(value: &str) -> Result<Secret, Error> {
    value.trim_end_matches(is_decoration).parse().map_err(|_| Error::BadLink)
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

fn typed_code(text: &str) -> Result<Code, Error> {
    pasted::typed_code(text).map_err(|error| match error {
        TypedCodeError::WrongLength => Error::BadCode,
        TypedCodeError::WrongLetter => Error::BadLetter,
    })
}
