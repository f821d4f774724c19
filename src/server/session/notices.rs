//! Turning notices on and off, and what waits for a player who comes back.

use super::state::{Credential, Session};
use crate::node::Failure;
use mancala_net::protocol::{NoticeReply, NoticeRequest, Reply};

impl Session {
    pub(super) async fn ask_about_notices(
        &mut self,
        request: NoticeRequest,
        now: u64,
    ) -> Result<(), Failure> {
        let (node, key) = (self.node.clone(), |device| Credential::from(device).key);
        // It comes with every move of a slow game, and the socket's own rate is limit enough.
        if !matches!(request, NoticeRequest::Seen(_)) {
            self.count_request(None, now)?;
        }
        let reply = match request {
            NoticeRequest::Key => NoticeReply::Key(node.server_key().await?.public()),
            NoticeRequest::On(device, push) => {
                let is_sound = push.as_ref().is_none_or(|push| node.pusher.builder(push).is_some());
                let profile = self.profile_id().filter(|_| is_sound);
                if let Some(profile) = profile {
                    node.store.subscribe(&key(device), profile, push, now).await?;
                }
                NoticeReply::Subscribed(profile.is_some())
            }
            NoticeRequest::Off(device) => {
                return Ok(node.store.unsubscribe(&key(device).0).await?);
            }
            NoticeRequest::Seen(code) => {
                if let Some(profile) = self.profile_id() {
                    let reaction = node.store.mark_room_seen(code, profile).await?;
                    self.replies.extend(reaction.map(|it| Reply::Reaction(code, it)));
                }
                return Ok(());
            }
            NoticeRequest::Collect(device) => node.collect_notices(&key(device), now).await?,
        };
        self.replies.push(Reply::Notices(reply));
        Ok(())
    }
}
