//! This device's hold on a tournament: a secret that is its organiser's, or its entrants'.

use super::address::Address;
use crate::protocol::{Code, Secret};

#[derive(Clone, Debug)]
pub struct Pass {
    pub(super) server: Address,
    pub(super) secret: Secret,
    pub code: Code,
    pub kind: PassKind,
    /// As last seen. It is empty until the server has answered.
    pub title: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassKind {
    Organiser,
    /// Nobody has entered on this device yet.
    New,
    /// An entrant on it may be paired, so the tournament is followed whatever is on the screen.
    Playing,
    /// Its entrants have finished, sit out, or have gone.
    Idle,
}

const KINDS: [(&str, PassKind); 4] = [
    ("organiser", PassKind::Organiser),
    ("new", PassKind::New),
    ("playing", PassKind::Playing),
    ("idle", PassKind::Idle),
];

impl Pass {
    pub fn id(&self) -> u32 {
        self.secret.tag()
    }

    /// `3|SERVER|event|SECRET|CODE|KIND|TITLE`, among the lines of the seats.
    pub(super) fn encode(&self) -> String {
        let Pass { server, secret, code, title, .. } = self;
        let kind = KINDS.iter().find(|it| it.1 == self.kind).map_or("", |it| it.0);
        format!("3|{server}|event|{secret}|{code}|{kind}|{title}\n")
    }

    pub(super) fn decode(line: &str) -> Option<Pass> {
        let fields: Vec<&str> = line.splitn(7, '|').collect();
        let ["3", server, "event", secret, code, kind, title] = fields[..] else { return None };
        Some(Pass {
            server: server.parse().ok()?,
            secret: secret.parse().ok()?,
            code: code.parse().ok()?,
            kind: KINDS.iter().find(|it| it.0 == kind)?.1,
            title: title.to_owned(),
        })
    }
}
