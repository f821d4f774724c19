//! What the player can do to their profile, and what the server says of it.

use super::address::Address;
use super::client::Online;
use super::error::Error;
use super::own_profile::OwnProfile;
use super::seats::Seat;
use super::types::{Notice, Random};
use super::{links, stored};
use crate::protocol::{Profile, ProfileRequest, Refusal, Secret};

/// Each server that a link names gets a profile, so the oldest must make way at some point.
const MAX_PROFILES: usize = 8;

impl Online {
    pub(super) fn make_profile(&mut self, server: &Address, random: Random) {
        if self.seats.profile(server).is_none() {
            let request = ProfileRequest::Register(random.name);
            let profile = OwnProfile::new(server.clone(), random.profile, request);
            self.keep_profile(OwnProfile { results_mark: Some(0), ..profile });
        }
    }

    /// When there are too many, the oldest goes that has no rating and is not the home server's.
    fn keep_profile(&mut self, profile: OwnProfile) {
        let profiles = &mut self.seats.profiles;
        profiles.retain(|other| other.server != profile.server);
        let is_spare = |it: &OwnProfile| {
            Some(&it.server) != self.home.as_ref()
                && it.card.as_ref().is_none_or(|it| it.ratings.is_empty())
        };
        if let Some(index) =
            profiles.iter().position(is_spare).filter(|_| profiles.len() >= MAX_PROFILES)
        {
            profiles.remove(index);
        }
        profiles.push(profile);
    }

    fn read_profile_link(&self, link: &str) -> Result<(Address, Secret), Error> {
        let (origin, secret) = links::read_profile(link)?;
        Ok((self.server_of(origin).ok_or(Error::NoServer)?, secret))
    }

    /// Whether this link would take the place of another profile on this device.
    pub fn link_replaces_profile(&self, link: &str) -> bool {
        self.read_profile_link(link).is_ok_and(|(server, secret)| {
            self.seats.profile(&server).is_some_and(|own| own.secret != secret)
        })
    }

    pub(super) fn use_profile(&mut self, link: &str) {
        match self.read_profile_link(link) {
            Ok((server, secret))
                if self.seats.profile(&server).is_some_and(|it| it.secret == secret) => {}
            Ok((server, secret)) => {
                self.candidate = Some(OwnProfile::new(server, secret, ProfileRequest::SignIn));
            }
            Err(error) => self.notice(Notice::Failed(error)),
        }
    }

    /// A file may be old, so it is never trusted to make or delete a profile.
    pub(super) fn import(&mut self, text: &str) {
        for theirs in stored::decode(text).profiles.into_iter().take(MAX_PROFILES) {
            let id = |profile: &OwnProfile| profile.card.as_ref().map(|card| card.id);
            match self.seats.profile(&theirs.server) {
                _ if theirs.card.is_none() || theirs.request == ProfileRequest::Delete => {}
                Some(ours) if id(ours) != id(&theirs) => self.notice(Notice::OwnProfileKept),
                Some(_) => {}
                None => self.keep_profile(theirs),
            }
        }
    }

    /// Whether an export holds one of this device's profiles, so that both have counted its games.
    pub fn shares_profile_with(&self, exported: &str) -> bool {
        let id = |profile: &OwnProfile| Some(profile.card.as_ref()?.id);
        stored::decode(exported).profiles.iter().any(|theirs| {
            id(theirs).is_some() && self.seats.profile(&theirs.server).and_then(id) == id(theirs)
        })
    }

    pub(super) fn change_profile(&mut self, request: ProfileRequest) {
        let server = self.server().cloned();
        let mut profiles = self.seats.profiles.iter_mut();
        if let Some(profile) = profiles.find(|it| Some(&it.server) == server.as_ref())
            && profile.request == ProfileRequest::SignIn
        {
            profile.request = request;
        }
    }

    /// The profile that a socket to this server is to sign in with.
    pub(super) fn profile_for(&self, server: &Address) -> Option<&OwnProfile> {
        self.candidate.as_ref().filter(|it| it.server == *server).or(self.seats.profile(server))
    }

    /// The server has signed the socket in.
    pub(super) fn adopt_profile(&mut self, server: &Address, card: Profile) {
        let Some(mut profile) = self.profile_for(server).cloned() else { return };
        if self.candidate.take_if(|it| it.server == *server).is_some() {
            self.forget_profile(server, false);
            self.notice(Notice::ProfileArrived);
        }
        match profile.request {
            ProfileRequest::Delete => return,
            ProfileRequest::Rekey(secret) => {
                profile.secret = secret;
                self.notice(Notice::SecretReplaced);
            }
            ProfileRequest::Register(_) | ProfileRequest::SignIn => {}
        }
        (profile.request, profile.card) = (ProfileRequest::SignIn, Some(card));
        match self.seats.profiles.iter_mut().find(|it| it.server == *server) {
            Some(stored) => *stored = profile,
            None => self.keep_profile(profile),
        }
    }

    /// The server has no profile whose secret has this tag, or has just deleted it.
    pub(super) fn lose_profile(&mut self, server: &Address, tag: u32) {
        let is_it = |profile: &OwnProfile| profile.server == *server && profile.secret.tag() == tag;
        if self.candidate.take_if(|it| is_it(it)).is_some() {
            return self.notice(Notice::Failed(Error::Refused(Refusal::NoProfile)));
        }
        let Some(profile) = self.seats.profile(server).filter(|it| is_it(it)) else { return };
        let is_deleted = profile.request == ProfileRequest::Delete;
        self.forget_profile(server, is_deleted);
        self.notice(if is_deleted { Notice::ProfileDeleted } else { Notice::ProfileLost });
    }

    /// Drops the server's profile, its lists, and the seats that were held by it alone or, with
    /// `all_its_seats`, by a secret too.
    fn forget_profile(&mut self, server: &Address, all_its_seats: bool) {
        let id = self.seats.profile(server).and_then(|it| it.card.as_ref()).map(|card| card.id);
        let is_its = |seat: &&Seat| {
            let holder =
                seat.snapshot.as_ref().and_then(|room| room.players[room.viewer.side().index()]);
            let is_its = seat.secret().is_none() || (all_its_seats && holder.map(|it| it.id) == id);
            seat.server == *server && !seat.is_watching() && is_its
        };
        for id in self.seats.all.iter().filter(is_its).map(|seat| seat.id).collect::<Vec<_>>() {
            self.lose_seat(id, None);
        }
        self.seats.profiles.retain(|profile| profile.server != *server);
        self.directory = Default::default();
    }
}
