//! The tournaments that this node's sockets attend, each as last read or written, and who attends.

use super::locks::lock;
use super::mailbox::{Mailbox, News};
use super::store::StoredTournament;
use mancala_net::protocol::{Code, LiveBoard};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

#[derive(Clone, Default)]
pub struct FollowedTournaments(Arc<Mutex<HashMap<Code, Entry>>>);

#[derive(Default)]
struct Entry {
    /// `None` before it is first read, and once it is deleted.
    latest: Option<StoredTournament>,
    boards: Vec<LiveBoard>,
    sockets: Vec<Arc<Mailbox>>,
    /// Those of the sockets that are the organiser's, and so are sent the boards.
    organisers: Vec<Arc<Mailbox>>,
}

/// One socket's place among a tournament's followers, until it is dropped.
pub struct TournamentSubscription {
    pub code: Code,
    mailbox: Arc<Mailbox>,
    followed_tournaments: FollowedTournaments,
}

impl FollowedTournaments {
    /// The caller must read the tournament next.
    pub fn enter(
        &self,
        code: Code,
        is_organiser: bool,
        mailbox: &Arc<Mailbox>,
    ) -> TournamentSubscription {
        let mut followed_tournaments = lock(&self.0);
        let entry = followed_tournaments.entry(code).or_default();
        entry.sockets.push(mailbox.clone());
        entry.organisers.extend(is_organiser.then(|| mailbox.clone()));
        TournamentSubscription {
            code,
            mailbox: mailbox.clone(),
            followed_tournaments: self.clone(),
        }
    }

    pub fn codes(&self) -> Vec<Code> {
        lock(&self.0).keys().copied().collect()
    }

    pub fn get(&self, code: Code) -> Option<StoredTournament> {
        lock(&self.0).get(&code)?.latest.clone()
    }

    pub fn boards(&self, code: Code) -> Vec<LiveBoard> {
        lock(&self.0).get(&code).map(|entry| entry.boards.clone()).unwrap_or_default()
    }

    pub fn publish(&self, code: Code, latest: Option<StoredTournament>) {
        let version = |it: &Option<StoredTournament>| it.as_ref().map(|it| it.version);
        if let Some(entry) = lock(&self.0).get_mut(&code)
            && version(&entry.latest) != version(&latest)
        {
            entry.latest = latest;
            entry.sockets.iter().for_each(|mailbox| mailbox.post(News::Tournament));
        }
    }

    pub fn publish_boards(&self, code: Code, boards: Vec<LiveBoard>) {
        if let Some(entry) = lock(&self.0).get_mut(&code).filter(|entry| entry.boards != boards) {
            entry.boards = boards;
            entry.organisers.iter().for_each(|mailbox| mailbox.post(News::Boards));
        }
    }

    /// An arena's time stands still with the service clock, which its screens cannot know.
    pub fn wake_all(&self) {
        let followed_tournaments = lock(&self.0);
        followed_tournaments
            .values()
            .flat_map(|entry| &entry.sockets)
            .for_each(|it| it.post(News::Tournament));
    }
}

impl Drop for TournamentSubscription {
    fn drop(&mut self) {
        let mut followed_tournaments = lock(&self.followed_tournaments.0);
        let Some(entry) = followed_tournaments.get_mut(&self.code) else { return };
        for mailboxes in [&mut entry.sockets, &mut entry.organisers] {
            mailboxes.retain(|mailbox| !Arc::ptr_eq(mailbox, &self.mailbox));
        }
        if entry.sockets.is_empty() {
            followed_tournaments.remove(&self.code);
        }
    }
}
