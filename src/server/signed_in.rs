//! The profiles that are signed in on this node, and their sockets.

use super::locks::lock;
use super::mailbox::{Mailbox, News};
use mancala_net::protocol::PlayerId;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

#[derive(Clone, Default)]
pub struct SignedIn(Arc<Mutex<HashMap<PlayerId, Vec<Arc<Mailbox>>>>>);

/// One socket's place among those signed in, until it is dropped.
pub struct Enrolment {
    id: PlayerId,
    mailbox: Arc<Mailbox>,
    signed_in: SignedIn,
}

impl SignedIn {
    pub fn enrol(&self, id: PlayerId, mailbox: &Arc<Mailbox>) -> Enrolment {
        lock(&self.0).entry(id).or_default().push(mailbox.clone());
        Enrolment { id, mailbox: mailbox.clone(), signed_in: self.clone() }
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
        let mut signed_in = lock(&self.signed_in.0);
        let Some(mailboxes) = signed_in.get_mut(&self.id) else { return };
        mailboxes.retain(|mailbox| !Arc::ptr_eq(mailbox, &self.mailbox));
        if mailboxes.is_empty() {
            signed_in.remove(&self.id);
        }
    }
}
