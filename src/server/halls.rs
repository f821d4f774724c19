//! The tournaments that this node's sockets attend, each as last read or written, and who attends.

use super::locks::lock;
use super::mailbox::{Mailbox, News};
use super::store::StoredTournament;
use mancala_net::protocol::{Code, LiveBoard};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

#[derive(Clone, Default)]
pub struct Halls(Arc<Mutex<HashMap<Code, Hall>>>);

#[derive(Default)]
struct Hall {
    /// `None` before it is first read, and once it is deleted.
    latest: Option<StoredTournament>,
    boards: Vec<LiveBoard>,
    sockets: Vec<Arc<Mailbox>>,
    /// Those of the sockets that are the organiser's, and so are sent the boards.
    organisers: Vec<Arc<Mailbox>>,
}

/// One socket's place in a hall, until it is dropped.
pub struct HallPass {
    pub code: Code,
    mailbox: Arc<Mailbox>,
    halls: Halls,
}

impl Halls {
    /// The caller must read the tournament next.
    pub fn enter(&self, code: Code, is_organiser: bool, mailbox: &Arc<Mailbox>) -> HallPass {
        let mut halls = lock(&self.0);
        let hall = halls.entry(code).or_default();
        hall.sockets.push(mailbox.clone());
        hall.organisers.extend(is_organiser.then(|| mailbox.clone()));
        HallPass { code, mailbox: mailbox.clone(), halls: self.clone() }
    }

    pub fn codes(&self) -> Vec<Code> {
        lock(&self.0).keys().copied().collect()
    }

    pub fn get(&self, code: Code) -> Option<StoredTournament> {
        lock(&self.0).get(&code)?.latest.clone()
    }

    pub fn boards(&self, code: Code) -> Vec<LiveBoard> {
        lock(&self.0).get(&code).map(|hall| hall.boards.clone()).unwrap_or_default()
    }

    pub fn publish(&self, code: Code, latest: Option<StoredTournament>) {
        let version = |it: &Option<StoredTournament>| it.as_ref().map(|it| it.version);
        if let Some(hall) = lock(&self.0).get_mut(&code)
            && version(&hall.latest) != version(&latest)
        {
            hall.latest = latest;
            hall.sockets.iter().for_each(|mailbox| mailbox.post(News::Tournament));
        }
    }

    pub fn publish_boards(&self, code: Code, boards: Vec<LiveBoard>) {
        if let Some(hall) = lock(&self.0).get_mut(&code).filter(|hall| hall.boards != boards) {
            hall.boards = boards;
            hall.organisers.iter().for_each(|mailbox| mailbox.post(News::Boards));
        }
    }

    /// An arena's time stands still with the service clock, which its screens cannot know.
    pub fn wake_all(&self) {
        let halls = lock(&self.0);
        halls.values().flat_map(|hall| &hall.sockets).for_each(|it| it.post(News::Tournament));
    }
}

impl Drop for HallPass {
    fn drop(&mut self) {
        let mut halls = lock(&self.halls.0);
        let Some(hall) = halls.get_mut(&self.code) else { return };
        for mailboxes in [&mut hall.sockets, &mut hall.organisers] {
            mailboxes.retain(|mailbox| !Arc::ptr_eq(mailbox, &self.mailbox));
        }
        if hall.sockets.is_empty() {
            halls.remove(&self.code);
        }
    }
}
