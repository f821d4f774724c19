//! Keeping one socket to a server alive: timeouts, and waiting between attempts.

use super::{Address, Connection, Effect};
use crate::protocol::{Action, PING_INTERVAL, Request, Secret};

/// How long opening a socket, or an answer, may take on a bad connection.
pub const PATIENCE: u64 = 10_000;
/// Two missed pings and a half mean that the socket is dead.
const SILENCE: u64 = PING_INTERVAL * 5 / 2;
const FIRST_RETRY: u64 = 250;
const LONGEST_RETRY: u64 = 4_000;

#[derive(Debug)]
pub struct Line {
    pub server: Address,
    /// A socket serves one seat, so that nothing late can be taken for another room's news.
    pub seat: Option<Secret>,
    pub socket: Socket,
    /// Attempts since the server last answered.
    failures: u32,
    was_connected: bool,
}

#[derive(Debug)]
pub enum Socket {
    Closed { retry_at: u64 },
    Opening { until: u64 },
    Open(Talk),
}

/// What has passed on an open socket.
#[derive(Debug, Default)]
pub struct Talk {
    pub heard_at: u64,
    /// When the answer to a greeting or a request for the seat is overdue.
    pub answer_by: Option<u64>,
    pub is_answered: bool,
    /// The newest snapshot's number.
    pub version: u64,
    /// The action on its way, and when its confirmation is overdue.
    pub sent: Option<(Action, u64)>,
    pub claim_at: Option<u64>,
}

impl Line {
    pub fn new(server: Address, seat: Option<Secret>) -> Line {
        let socket = Socket::Closed { retry_at: 0 };
        Line { server, seat, socket, failures: 0, was_connected: false }
    }

    pub fn talk(&mut self) -> Option<&mut Talk> {
        match &mut self.socket {
            Socket::Open(talk) => Some(talk),
            _ => None,
        }
    }

    pub fn connection(&self) -> Connection {
        match &self.socket {
            Socket::Open(talk) if talk.is_answered => Connection::Connected,
            _ if self.was_connected => Connection::Reconnecting,
            _ if self.failures == 0 => Connection::Connecting,
            _ => Connection::Unreachable,
        }
    }

    pub fn deadline(&self) -> u64 {
        match &self.socket {
            Socket::Closed { retry_at } => *retry_at,
            Socket::Opening { until } => *until,
            Socket::Open(talk) => {
                let awaited = [talk.answer_by, talk.sent.map(|(_, by)| by)];
                awaited.into_iter().flatten().fold(talk.heard_at + SILENCE, u64::min)
            }
        }
    }

    /// Sends a request whose answer must come by `by`, if the socket is open.
    pub fn ask(&mut self, request: Request, by: u64, effects: &mut Vec<Effect>) {
        if let Some(talk) = self.talk() {
            talk.answer_by = Some(talk.answer_by.map_or(by, |earlier| earlier.min(by)));
            effects.push(Effect::Send(request.to_string()));
        }
    }

    pub fn answered(&mut self) {
        if let Some(talk) = self.talk() {
            talk.answer_by = None;
            talk.is_answered = true;
            self.was_connected = true;
            self.failures = 0;
        }
    }

    pub fn close(&mut self, effects: &mut Vec<Effect>) {
        if !matches!(self.socket, Socket::Closed { .. }) {
            effects.push(Effect::Close);
        }
        self.socket = Socket::Closed { retry_at: 0 };
    }

    /// Closes, and waits longer each time. The wait varies so that a restarted server is not met
    /// by all its players in the same instant.
    pub fn fail(&mut self, now: u64, effects: &mut Vec<Effect>) {
        self.close(effects);
        let wait = LONGEST_RETRY.min(FIRST_RETRY << self.failures.min(8));
        let jitter = (now ^ u64::from(self.seat.map_or(0, Secret::tag))) % (wait / 2);
        self.socket = Socket::Closed { retry_at: now + wait - jitter };
        self.failures = self.failures.saturating_add(1);
    }

    pub fn tick(&mut self, now: u64, effects: &mut Vec<Effect>) {
        match self.socket {
            _ if now < self.deadline() => {}
            Socket::Closed { .. } => {
                effects.push(Effect::Connect(self.server.socket_url()));
                self.socket = Socket::Opening { until: now + PATIENCE };
            }
            _ => self.fail(now, effects),
        }
    }
}
