//! Keeping one socket to a server alive: timeouts, and waiting between attempts.

use super::address::Address;
use super::types::{Connection, Effect};
use crate::matchplay::Action;
use crate::protocol::{PING_INTERVAL, Query, Request, v2};

/// How long opening a socket, or an answer, may take on a bad connection.
pub const TIMEOUT: u64 = 10_000;
/// Two missed pings and a half mean that the socket is dead.
const SILENCE_TIMEOUT: u64 = PING_INTERVAL * 5 / 2;
const FIRST_RETRY: u64 = 250;
const LONGEST_RETRY: u64 = 4_000;
/// For games that are out of sight and have nothing to send.
const LONGEST_QUIET_RETRY: u64 = 32_000;

pub fn send(request: Request, effects: &mut Vec<Effect>) {
    effects.push(Effect::Send(v2::encode_request(request)));
}

/// The socket to one server, through its reconnections.
#[derive(Debug)]
pub struct ServerSocket {
    pub server: Address,
    pub state: SocketState,
    /// Whether the player is waiting for it.
    is_urgent: bool,
    /// Differs between devices.
    jitter: u32,
    /// Attempts since the server last answered.
    failures: u32,
    was_connected: bool,
}

#[derive(Debug)]
pub enum SocketState {
    Closed { retry_at: u64 },
    Opening { until: u64 },
    Open(Box<OpenSocket>),
}

/// What has passed on an open socket. Each `due` is when an answer that has not come is overdue.
#[derive(Debug, Default)]
pub struct OpenSocket {
    pub heard_at: u64,
    /// Whether all that was asked on opening has been answered.
    pub is_answered: bool,
    pub welcome_due: Option<u64>,
    pub profile: Option<Request>,
    pub profile_due: Option<u64>,
    pub has_asked_for_results: bool,
    pub results_due: Option<u64>,
    pub seats: Vec<AskedSeat>,
    /// The list last asked for, and when to ask for it again.
    pub query: Option<(Query, Option<u64>)>,
    pub has_asked_for_tournament: bool,
    pub tournament_due: Option<u64>,
    /// The number of the order on its way to the tournament, and when that is overdue.
    pub order: Option<(u32, u64)>,
    pub pongs: usize,
}

#[derive(Debug)]
pub struct AskedSeat {
    pub id: u32,
    pub request: Request,
    pub due: Option<u64>,
    /// The newest snapshot's version, or 0.
    pub version: u64,
    /// The action on its way, and when its confirmation is overdue.
    pub sent: Option<(Action, u64)>,
}

impl OpenSocket {
    /// The seat's entry, which is a new one that asks for `request` if it had none.
    pub fn entry(&mut self, id: u32, request: Request) -> &mut AskedSeat {
        let index = self.seats.iter().position(|asked| asked.id == id).unwrap_or_else(|| {
            self.seats.push(AskedSeat { id, request, due: None, version: 0, sent: None });
            self.seats.len() - 1
        });
        &mut self.seats[index]
    }

    fn dues(&self) -> impl Iterator<Item = u64> {
        self.seats
            .iter()
            .map(|asked| asked.due)
            .chain([self.welcome_due, self.profile_due, self.results_due, self.tournament_due])
            .flatten()
    }
}

impl ServerSocket {
    pub fn new(server: Address, jitter: u32) -> ServerSocket {
        let state = SocketState::Closed { retry_at: 0 };
        ServerSocket { server, state, is_urgent: false, jitter, failures: 0, was_connected: false }
    }

    pub fn open(&self) -> Option<&OpenSocket> {
        if let SocketState::Open(open) = &self.state { Some(open) } else { None }
    }

    pub fn open_mut(&mut self) -> Option<&mut OpenSocket> {
        if let SocketState::Open(open) = &mut self.state { Some(open) } else { None }
    }

    pub fn connection(&self) -> Connection {
        match self.open() {
            Some(open) if open.is_answered => Connection::Connected,
            _ if self.was_connected => Connection::Reconnecting,
            _ if self.failures == 0 => Connection::Connecting,
            _ => Connection::Unreachable,
        }
    }

    pub fn keeps_failing(&self) -> bool {
        self.failures >= 5
    }

    fn deadline(&self) -> u64 {
        match &self.state {
            SocketState::Closed { retry_at } => *retry_at,
            SocketState::Opening { until } => *until,
            SocketState::Open(open) => {
                let sent = open.seats.iter().filter_map(|asked| asked.sent).map(|(_, by)| by);
                open.dues()
                    .chain(sent)
                    .chain(open.order.map(|(_, by)| by))
                    .fold(open.heard_at + SILENCE_TIMEOUT, u64::min)
            }
        }
    }

    pub fn next_tick(&self) -> u64 {
        let poll = self.open().and_then(|open| open.query?.1);
        poll.map_or(self.deadline(), |at| at.min(self.deadline()))
    }

    /// Counts as connected once nothing is awaited, and says whether that is so.
    pub fn settle(&mut self) -> bool {
        let Some(open) = self.open_mut().filter(|open| open.dues().next().is_none()) else {
            return false;
        };
        open.is_answered = true;
        (self.was_connected, self.failures) = (true, 0);
        true
    }

    pub fn close(&mut self, effects: &mut Vec<Effect>) {
        if !matches!(self.state, SocketState::Closed { .. }) {
            effects.push(Effect::Close);
        }
        self.state = SocketState::Closed { retry_at: 0 };
    }

    /// Closes a socket that has done nothing wrong, to open another.
    pub fn restart(&mut self, effects: &mut Vec<Effect>) {
        self.close(effects);
        self.was_connected = false;
    }

    /// Closes, and waits longer each time. The wait varies so that a restarted server is not met
    /// by all its players in the same instant.
    pub fn fail(&mut self, now: u64, effects: &mut Vec<Effect>) {
        self.close(effects);
        let longest = if self.is_urgent { LONGEST_RETRY } else { LONGEST_QUIET_RETRY };
        let wait = longest.min(FIRST_RETRY << self.failures.min(8));
        let jitter = (now ^ u64::from(self.jitter)) % (wait / 2);
        self.state = SocketState::Closed { retry_at: now + wait - jitter };
        self.failures = self.failures.saturating_add(1);
    }

    pub fn tick(&mut self, is_urgent: bool, now: u64, effects: &mut Vec<Effect>) {
        let has_become_urgent = is_urgent && !self.is_urgent;
        self.is_urgent = is_urgent;
        match self.state {
            SocketState::Closed { retry_at } if has_become_urgent || now >= retry_at => {
                effects.push(Effect::Connect(self.server.socket_url()));
                self.state = SocketState::Opening { until: now + TIMEOUT };
            }
            _ if now >= self.deadline() => self.fail(now, effects),
            _ => {}
        }
    }
}
