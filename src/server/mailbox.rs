//! What has happened that one socket has yet to hear of.

use super::locks::lock;
use mancala_net::protocol::{Code, Reaction};
use std::sync::Mutex;
use tokio::sync::Notify;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// A room in which the socket has a seat has changed.
    Room(Code),
    /// So has the room that it watches.
    Watched(Code),
    Reaction(Code, Reaction),
    /// Its profile has changed, or has gone.
    Profile,
    /// Its profile has a seat in this room, which it may not be following.
    Seated(Code),
    /// Any news of its profile may have been lost.
    Gap,
    /// The tournament that it attends has changed, or has gone.
    Tournament,
    /// So have the games that are running in it.
    Boards,
    /// It may be time to try a request of its own that has been waiting.
    Turn,
}

/// Holds each piece of news once, so a slow socket skips versions and nothing queues up behind it.
#[derive(Default)]
pub struct Mailbox {
    news: Mutex<Vec<News>>,
    arrival: Notify,
}

impl Mailbox {
    pub fn post(&self, news: News) {
        let mut all = lock(&self.news);
        if !all.contains(&news) {
            all.push(news);
            self.arrival.notify_one();
        }
    }

    pub fn forget(&self, news: News) {
        lock(&self.news).retain(|&other| other != news);
    }

    /// The oldest.
    pub fn take(&self) -> Option<News> {
        let mut all = lock(&self.news);
        (!all.is_empty()).then(|| all.remove(0))
    }

    /// Waits until there is something to take.
    pub async fn wait(&self) {
        while lock(&self.news).is_empty() {
            self.arrival.notified().await;
        }
    }
}
