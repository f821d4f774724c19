//! The requests of a socket whose address has nearly spent an allowance.
//!
//! A script cannot be told from the classmates who share its address, and can always reconnect.
//! What it cannot get for nothing is time. So the end of each allowance goes only to requests that
//! have waited on an open socket, and one socket at a time spends it more slowly than it comes back.

use mancala_net::protocol::{NoticeRequest, Refusal, Request, TournamentRequest};
use std::collections::VecDeque;

/// Milliseconds. This is longer than any default allowance takes to regain one use.
const WAIT: u64 = 4_000;
/// A request is then tried this often, until a client would soon give up on its answer.
pub const RETRY_INTERVAL: u64 = 1_000;
const LONGEST_WAIT: u64 = 7_000;
/// More than a client sends as it returns to all its games.
const LONGEST_LINE: usize = 100;

#[derive(Clone)]
pub enum Message {
    Game(Request),
    Tournament(TournamentRequest),
    Notices(NoticeRequest),
}

/// A request that waits, and those that have come since, which may depend on it.
#[derive(Default)]
pub struct Line {
    messages: VecDeque<Message>,
    /// When the first was first held back, if it has been tried.
    since: Option<u64>,
}

impl Line {
    pub fn is_empty(&self) -> bool {
        self.messages.is_empty()
    }

    /// Whether the request in hand may spend a reserve.
    pub fn has_waited(&self, now: u64) -> bool {
        self.since.is_some_and(|since| now >= since + WAIT)
    }

    /// Keeps the request in hand for another try, unless it has waited too long.
    pub fn hold_back(&mut self, message: Message, now: u64) -> bool {
        let may_wait = now < *self.since.get_or_insert(now) + LONGEST_WAIT;
        if may_wait {
            self.messages.push_front(message);
        }
        may_wait
    }

    /// The request in hand has been answered.
    pub fn move_on(&mut self) {
        self.since = None;
    }

    pub fn join(&mut self, message: Message) -> Result<(), Refusal> {
        if self.messages.len() >= LONGEST_LINE {
            return Err(Refusal::TooFast);
        }
        self.messages.push_back(message);
        Ok(())
    }

    /// The first request, if it is time to try it.
    pub fn take_due(&mut self, now: u64) -> Option<Message> {
        let is_due = self.since.is_none() || self.has_waited(now);
        is_due.then(|| self.messages.pop_front()).flatten()
    }
}
