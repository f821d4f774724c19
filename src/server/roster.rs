//! The profiles that are signed in on this node, and their sockets.

use super::locks::lock;
use super::mailbox::{Mailbox, News};
use mancala_net::protocol::PlayerId;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

#[derive(Clone, Default)]
pub struct Roster(Arc<Mutex<HashMap<PlayerId, Vec<Arc<Mailbox>>>>>);

/// One socket's place in the roster, until it is dropped.
pub struct Enrolment {
    id: PlayerId,
    mailbox: Arc<Mailbox>,
    roster: Roster,
}

impl Roster {
    pub fn enrol(&self, id: PlayerId, mailbox: &Arc<Mailbox>) -> Enrolment {
        lock(&self.0).entry(id).or_default().push(mailbox.clone());
        Enrolment { id, mailbox: mailbox.clone(), roster: self.clone() }
    }

    pub fn post(&self, id: PlayerId, news: News) {
        lock(&self.0).get(&id).into_iter().flatten().for_each(|mailbox| mailbox.post(news));
    }

    pub fn ids(&self) -> Vec<PlayerId> {
        lock(&self.0).keys().copied().collect()
    }

    pub fn mailboxes(&self) -> Vec<Arc<Mailbox>> {
        lock(&self.0).values().flatten().cloned().collect()
    }
}

impl Drop for Enrolment {
    fn drop(&mut self) {
        let mut roster = lock(&self.roster.0);
        let Some(mailboxes) = roster.get_mut(&self.id) else { return };
        mailboxes.retain(|mailbox| !Arc::ptr_eq(mailbox, &self.mailbox));
        if mailboxes.is_empty() {
            roster.remove(&self.id);
        }
    }
}
