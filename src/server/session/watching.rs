//! Watching a room. A spectator has no seat, so nothing that acts can reach the room through this.

use super::state::Session;
use crate::node::Failure;
use mancala_net::protocol::{Code, Refusal, Reply, Snapshot, Subject, Viewer};
use mancala_net::room::Room;

impl Session {
    /// A room can be watched only once both its seats are taken, since its code would give one.
    pub(super) async fn watch(&mut self, code: Code, now: u64) -> Result<(), Failure> {
        let (node, peer) = (&self.node, self.peer);
        let room = node.count_guess(self.asker(now), node.find(code, Room::has_started)).await?;
        if !room.terms.allows_watching {
            return Err(Refusal::Private.into());
        }
        self.watched = None;
        self.watched =
            Some(node.followed_rooms.subscribe(room, Viewer::Spectator, peer, &self.mailbox));
        node.read(code).await?;
        self.send_watched(now);
        Ok(())
    }

    pub(super) fn unwatch(&mut self, code: Code) {
        self.watched.take_if(|watched| watched.code == code);
    }

    pub(super) fn send_watched(&mut self, now: u64) {
        let Some(watched) = &self.watched else { return };
        self.replies.push(match watched.read() {
            Some((room, spectators)) => {
                let snapshot = room.snapshot(Viewer::Spectator, &self.node.context(now));
                Reply::Room(Box::new(Snapshot { spectators, ..snapshot }))
            }
            None => Reply::Refused(Refusal::Expired, Subject::Room(watched.code)),
        });
        self.watched.take_if(|watched| watched.room().is_none());
    }
}
