//! Keeping one socket to a server alive: timeouts, and waiting between attempts.

use super::address::Address;
use super::types::{Connection, Effect};
use crate::protocol::{Action, PING_INTERVAL, Request, Secret, v1};

/// How long opening a socket, or an answer, may take on a bad connection.
pub const TIMEOUT: u64 = 10_000;
/// Two missed pings and a half mean that the socket is dead.
const SILENCE_TIMEOUT: u64 = PING_INTERVAL * 5 / 2;
const FIRST_RETRY: u64 = 250;
const LONGEST_RETRY: u64 = 4_000;

/// Sends a request on the open socket. `Online::create` has already turned away any rules that the
/// protocol cannot name, and every other request can be encoded.
pub fn send(request: Request, effects: &mut Vec<Effect>) {
    if let Ok(text) = v1::encode_request(request) {
        effects.push(Effect::Send(text));
    }
}

/// The socket to one server, through its reconnections.
#[derive(Debug)]
pub struct ServerSocket {
    pub server: Address,
    /// A socket serves one seat, so that a late message cannot be taken for another room's.
    pub seat: Option<Secret>,
    pub state: SocketState,
    /// Attempts since the server last answered.
    failures: u32,
    was_connected: bool,
}

#[derive(Debug)]
pub enum SocketState {
    Closed { retry_at: u64 },
    Opening { until: u64 },
    Open(OpenSocket),
}

/// What has passed on an open socket.
#[derive(Debug, Default)]
pub struct OpenSocket {
    pub heard_at: u64,
    /// When the answer to a greeting or a request for the seat is overdue.
    pub answer_by: Option<u64>,
    pub is_answered: bool,
    /// The newest snapshot's version.
    pub version: u64,
    /// The action on its way, and when its confirmation is overdue.
    pub sent: Option<(Action, u64)>,
    pub claim_at: Option<u64>,
}

impl ServerSocket {
    pub fn new(server: Address, seat: Option<Secret>) -> ServerSocket {
        let state = SocketState::Closed { retry_at: 0 };
        ServerSocket { server, seat, state, failures: 0, was_connected: false }
    }

    pub fn open_mut(&mut self) -> Option<&mut OpenSocket> {
        match &mut self.state {
            SocketState::Open(open) => Some(open),
            _ => None,
        }
    }

    pub fn connection(&self) -> Connection {
        match &self.state {
            SocketState::Open(open) if open.is_answered => Connection::Connected,
            _ if self.was_connected => Connection::Reconnecting,
            _ if self.failures == 0 => Connection::Connecting,
            _ => Connection::Unreachable,
        }
    }

    pub fn deadline(&self) -> u64 {
        match &self.state {
            SocketState::Closed { retry_at } => *retry_at,
            SocketState::Opening { until } => *until,
            SocketState::Open(open) => {
                let awaited = [open.answer_by, open.sent.map(|(_, by)| by)];
                awaited.into_iter().flatten().fold(open.heard_at + SILENCE_TIMEOUT, u64::min)
            }
        }
    }

    /// Sends a request whose answer must come by `by`, if the socket is open.
    pub fn ask(&mut self, request: Request, by: u64, effects: &mut Vec<Effect>) {
        if let Some(open) = self.open_mut() {
            open.answer_by = Some(open.answer_by.map_or(by, |earlier| earlier.min(by)));
            send(request, effects);
        }
    }

    pub fn answered(&mut self) {
        if let Some(open) = self.open_mut() {
            open.answer_by = None;
            open.is_answered = true;
            self.was_connected = true;
            self.failures = 0;
        }
    }

    pub fn close(&mut self, effects: &mut Vec<Effect>) {
        if !matches!(self.state, SocketState::Closed { .. }) {
            effects.push(Effect::Close);
        }
        self.state = SocketState::Closed { retry_at: 0 };
    }

    /// Closes, and waits longer each time. The wait varies so that a restarted server is not met
    /// by all its players in the same instant.
    pub fn fail(&mut self, now: u64, effects: &mut Vec<Effect>) {
        self.close(effects);
        let wait = LONGEST_RETRY.min(FIRST_RETRY << self.failures.min(8));
        let jitter = (now ^ u64::from(self.seat.map_or(0, Secret::tag))) % (wait / 2);
        self.state = SocketState::Closed { retry_at: now + wait - jitter };
        self.failures = self.failures.saturating_add(1);
    }

    pub fn tick(&mut self, now: u64, effects: &mut Vec<Effect>) {
        match self.state {
            _ if now < self.deadline() => {}
            SocketState::Closed { .. } => {
                effects.push(Effect::Connect(self.server.socket_url()));
                self.state = SocketState::Opening { until: now + TIMEOUT };
            }
            _ => self.fail(now, effects),
        }
    }
}
