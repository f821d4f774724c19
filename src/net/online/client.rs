//! The client's state, and what the app reads from it.

use super::address::Address;
use super::directory::{Browsing, Directory};
use super::error::Error;
use super::followed_tournament::FollowedTournament;
use super::game::{Held, OnlineGame, Phase};
use super::own_profile::OwnProfile;
use super::seats::{Seat, Seats};
use super::socket::{OpenSocket, ServerSocket};
use super::types::{Connection, Effect, Event, Notice, Random};
use super::view::View;
use super::{links, stored};
use crate::protocol::{Name, Order, Profile, QueueStatus, Refusal, Reply, TournamentReply};

#[derive(Debug, Default)]
pub struct Online {
    pub directory: Directory,
    /// The page that links open in the place of the site's own, such as an arcade's.
    pub page: Option<String>,
    pub(super) home: Option<Address>,
    pub(super) site: Option<Address>,
    pub(super) seats: Seats,
    /// The text that storage holds, as far as this tab knows.
    pub(super) stored: String,
    /// The id of the seat on the screen.
    pub(super) open: Option<u32>,
    /// The seat that was open before a code was tried, to be reopened if the code is wrong.
    pub(super) fallback: Option<u32>,
    /// This tab's place in a queue. One that another tab has stored is not asked for.
    pub(super) waiting: Option<Waiting>,
    /// The profile of a private link, which takes the stored one's place only if it proves real.
    pub(super) candidate: Option<OwnProfile>,
    pub(super) followed: Option<FollowedTournament>,
    pub(super) tournament_code: Option<TournamentCode>,
    pub(super) browsing: Option<Browsing>,
    /// The server of the last online screen, and until when it is listened to for a challenge.
    pub(super) lingering: Option<(Address, u64)>,
    pub(super) socket: Option<ServerSocket>,
    /// Worked out after each input, so that drawing costs nothing.
    pub(super) view: View,
    pub(super) error: Option<Error>,
    /// The link to watch the game that the player has just found full.
    pub(super) full_game: Option<String>,
    pub(super) has_asked_to_update: bool,
    pub(super) may_react_at: u64,
    pub(super) effects: Vec<Effect>,
}

/// See [`Online::enable_tournaments`].
#[derive(Clone, Copy, Debug)]
pub struct TournamentCode {
    /// Sends whatever the tournament has yet to be told.
    pub ask: fn(&mut Online, u64),
    pub give_order: fn(&mut Online, &Order, Random),
    /// Reads any message, a tournament's too.
    pub decode: fn(&str) -> Result<Reply, Refusal>,
    pub hear: fn(&mut Online, TournamentReply, u64),
}

#[derive(Clone, Copy, Debug)]
pub struct Waiting {
    pub id: u32,
    /// The place is kept when it leaves the screen.
    pub stands_by: bool,
    pub status: QueueStatus,
    /// Pings since the server last reported on the place.
    pub silent_pings: u8,
}

impl Waiting {
    pub fn new(id: u32, stands_by: bool) -> Waiting {
        Waiting { id, stands_by, status: QueueStatus::default(), silent_pings: 0 }
    }
}

impl Online {
    /// Sets the server for new rooms and bare codes, from the next input on. In a browser, `site`
    /// is the page's own address, which links then open; elsewhere they open the room's server.
    pub fn set_home(&mut self, server: Option<Address>, site: Option<Address>) {
        if server != self.home && self.open.is_none() {
            self.error = None;
        }
        (self.home, self.site) = (server, site);
    }

    /// When to send [`Input::Tick`](super::Input::Tick). A late tick only delays a reconnection.
    pub fn next_tick(&self) -> Option<u64> {
        self.socket.as_ref().map(ServerSocket::next_tick)
    }

    pub fn connection(&self) -> Connection {
        self.view.connection
    }

    /// `None` when no seat is open.
    pub fn phase(&self) -> Option<Phase> {
        self.view.open().map(|held| held.phase)
    }

    pub fn game(&self) -> Option<&OnlineGame> {
        self.view.open()?.game.as_ref()
    }

    /// The [`Held::id`] of the open seat.
    pub fn open_seat(&self) -> Option<u32> {
        self.open
    }

    /// The [`Held::id`] of a place in a queue that is kept out of sight.
    pub fn standby_seat(&self) -> Option<u32> {
        self.waiting.map(|waiting| waiting.id).filter(|&id| Some(id) != self.open)
    }

    /// Whether the open seat is a spectator's.
    pub fn is_watching(&self) -> bool {
        self.seat().is_some_and(Seat::is_watching)
    }

    /// Whether hiding the open seat, or opening another, would give up its game.
    pub fn forfeits_on_leaving(&self) -> bool {
        let is_quick = |game: &OnlineGame| game.terms.is_quick() && !game.is_watched();
        self.phase() == Some(Phase::Playing) && self.game().is_some_and(is_quick)
    }

    /// What last went wrong, until it is dismissed or a seat is opened.
    pub fn error(&self) -> Option<Error> {
        self.error
    }

    /// Every seat. Those that wait for the player come first, and the order is otherwise fixed.
    pub fn held(&self) -> &[Held] {
        &self.view.held
    }

    /// Whether the open seat has news that the player has yet to [see](super::Input::Seen).
    pub fn has_unseen_news(&self) -> bool {
        self.seat().is_some_and(|seat| seat.news.is_some())
    }

    pub fn full_game(&self) -> Option<&str> {
        self.full_game.as_deref()
    }

    /// How many games wait for the player, if only to be seen.
    pub fn calls(&self) -> usize {
        self.view.held.iter().filter(|held| held.call.is_some()).count()
    }

    pub fn may_react_at(&self) -> u64 {
        self.may_react_at
    }

    pub(super) fn seat(&self) -> Option<&Seat> {
        self.seats.get(self.open?)
    }

    pub(super) fn seat_mut(&mut self) -> Option<&mut Seat> {
        self.seats.get_mut(self.open?)
    }

    pub(super) fn open_socket(&mut self) -> Option<&mut OpenSocket> {
        self.socket.as_mut()?.open_mut()
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.effects.push(Effect::Event(event));
    }

    pub(super) fn notice(&mut self, notice: Notice) {
        self.emit(Event::Notice(notice));
    }
}

/// The profile, and links.
impl Online {
    /// The server that the profile and the lists on the screen are of.
    pub(super) fn server(&self) -> Option<&Address> {
        let of_a_profile = self.seats.profiles.first().map(|profile| &profile.server);
        let of_a_tournament = self.followed.as_ref().filter(|it| it.is_shown).map(|it| &it.server);
        self.seat()
            .map(|seat| &seat.server)
            .or(of_a_tournament)
            .or(self.home.as_ref())
            .or(of_a_profile)
    }

    pub(super) fn own_profile(&self) -> Option<&OwnProfile> {
        self.seats.profile(self.server()?)
    }

    pub fn has_profile(&self) -> bool {
        self.own_profile().is_some()
    }

    /// Whether the socket is to the home server, which has signed it in.
    pub fn is_signed_in_at_home(&self) -> bool {
        let at_home = self.socket.as_ref().filter(|it| Some(&it.server) == self.home.as_ref());
        let is_signed_in = |open: &OpenSocket| open.profile.is_some() && open.profile_due.is_none();
        at_home.and_then(ServerSocket::open).is_some_and(is_signed_in)
    }

    /// Whether a private link's profile has yet to be confirmed.
    pub fn is_trying_profile(&self) -> bool {
        self.candidate.is_some()
    }

    pub fn name(&self) -> Option<Name> {
        self.own_profile()?.name()
    }

    /// `None` until the server has made it.
    pub fn profile(&self) -> Option<&Profile> {
        self.own_profile()?.card.as_ref()
    }

    /// The profiles as text, for `Input::Import`.
    pub fn exported_profiles(&self) -> String {
        self.seats.profiles.iter().map(stored::encode_profile).collect()
    }

    pub(super) fn link(&self, server: &Address, parameter: &str) -> String {
        let is_home = self.home.as_ref() == Some(server);
        if let Some(page) = self.page.as_ref().filter(|_| is_home) {
            return format!("{page}?server={server}&{parameter}");
        }
        let site = self.site.as_ref().filter(|_| is_home);
        links::link(site.unwrap_or(server), server, parameter)
    }

    /// The link for a friend. It holds no secret.
    pub fn invite_link(&self) -> Option<String> {
        let seat = self.seat()?;
        Some(self.link(&seat.server, &format!("join={}", seat.code()?)))
    }

    pub fn watch_link(&self) -> Option<String> {
        let seat = self.seat()?;
        Some(self.link(&seat.server, &format!("watch={}", seat.code()?)))
    }

    /// The private link that carries this seat elsewhere, if this device has the seat's own secret.
    pub fn seat_link(&self) -> Option<String> {
        Some(format!("{}#seat={}", self.invite_link()?, self.seat()?.secret()?))
    }

    /// The private link that carries the profile, with all its games.
    pub fn profile_link(&self) -> Option<String> {
        let profile = self.own_profile().filter(|it| it.card.is_some() && !it.is_changing())?;
        Some(format!("{}#profile={}", self.link(&profile.server, "open=profile"), profile.secret))
    }

    /// The server that a link leads to.
    pub(super) fn server_of(&self, origin: links::Origin) -> Option<Address> {
        let elsewhere = origin.site.filter(|site| Some(site) != self.site.as_ref());
        origin.server.or(elsewhere).or_else(|| self.home.clone())
    }
}
