//! How often a socket or an address may do each thing. The crate `governor` does the counting.

use super::config::Limits;
use super::connections::Peer;
use governor::clock::Clock;
use governor::middleware::StateInformationMiddleware;
use governor::nanos::Nanos;
use governor::state::keyed::{HashMapStateStore, ShrinkableKeyedStateStore};
use governor::state::{InMemoryState, NotKeyed, StateStore};
use governor::{Quota, RateLimiter};
use mancala_net::protocol::{PlayerId, Refusal};
use mancala_net::room::SeatKey;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

#[cfg(not(test))]
pub type RateClock = governor::clock::MonotonicClock;
/// Unit tests and simulations move this clock by hand.
#[cfg(test)]
pub type RateClock = governor::clock::FakeRelativeClock;

type Limiter<Key, State> = RateLimiter<Key, State, RateClock, StateInformationMiddleware>;
/// One count, with no key.
pub type SingleLimiter = Limiter<NotKeyed, InMemoryState>;
type HolderLimiter = Limiter<Holder, HashMapStateStore<Holder>>;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
/// Keeps governor's nanoseconds far from overflow, whatever `--keep-days` is.
const LONGEST_PERIOD_DAYS: u64 = 3_650;

/// An allowance that regains no use within this time is not worth waiting for.
const PATIENCE: Duration = Duration::from_secs(7);

/// Where a request comes from.
#[derive(Clone, Copy)]
pub struct Asker {
    pub peer: Peer,
    /// Whether the request has waited, and so may spend a reserve. See `session/line.rs`.
    pub has_waited: bool,
}

/// Someone whom the server knows apart from their address.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Holder {
    Profile(PlayerId),
    /// A tournament's organiser, or a device that is in it.
    Place(SeatKey),
}

/// An allowance has no use to give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortage {
    pub refusal: Refusal,
    /// Whether the request may do better if it waits.
    pub may_pass: bool,
}

/// `count` uses in each `period`, and `burst` of them at once.
fn quota(count: u64, period: Duration, burst: u64) -> Quota {
    let clamped = |number: u64| {
        NonZeroU32::new(number.try_into().unwrap_or(u32::MAX)).unwrap_or(NonZeroU32::MIN)
    };
    let interval = (period / clamped(count).get()).max(Duration::from_nanos(1));
    Quota::with_period(interval).expect("the interval is not zero").allow_burst(clamped(burst))
}

/// All of a node's rate limits. `docs/server.md` lists them.
pub struct Rates {
    pub clock: RateClock,
    /// Joining, watching or attending with a wrong code.
    pub guesses: Allowance,
    pub new_rooms: Allowance,
    /// The rooms of a tournament's rounds, before they count against the address.
    pub own_rooms: HolderLimiter,
    /// New rooms again, over the time for which a room keeps. It refuses only on a crowded server.
    pub room_share: AddressLimiter,
    /// The same, over the time for which an idle game keeps, on a server that has many of those.
    pub idle_share: AddressLimiter,
    /// Leaves by a secret that has no seat, each of which costs a write.
    pub seatless_leaves: AddressLimiter,
    /// Players who were let into the queue at once, and have not answered a ping since.
    pub unanswered: AddressLimiter,
    /// Quick matches that a player left without making a move.
    pub walkouts: AddressLimiter,
    pub new_profiles: Allowance,
    pub new_tournaments: Allowance,
    /// New tournaments again, over the time for which one keeps. It refuses only on a crowded server.
    pub tournament_share: AddressLimiter,
    /// Lists, challenges and changes to a profile or a tournament.
    pub requests: Allowance,
    /// The same, before they count against the address.
    pub own_requests: HolderLimiter,
    /// Lines in the log that players can cause by the thousand.
    warnings: SingleLimiter,
    messages: Quota,
}

impl Rates {
    pub fn new(limits: &Limits) -> Rates {
        let clock = RateClock::default();
        let by_address =
            |count, period, burst| AddressLimiter::new(quota(count, period, burst), &clock);
        let per_minute = |count| by_address(count, MINUTE, 5 * count);
        let allowance = |count, refusal| Allowance::new(per_minute(count), 5 * count, refusal);
        let own_tenth = |count| {
            RateLimiter::new(
                quota(count, 10 * MINUTE, count / 2),
                HashMapStateStore::default(),
                clock.clone(),
            )
        };
        let share = (limits.max_rooms / 4).max(5 * limits.max_rooms_per_minute);
        let idle_share = limits.max_rooms.max(share);
        let days = |days: u64| Duration::from_hours(24 * days.min(LONGEST_PERIOD_DAYS));
        let (walkouts, messages) = (limits.max_walkouts_per_minute, limits.max_messages_per_second);
        let tournaments = limits.max_events_per_day;
        let event_days = limits.keep_event_days(false);
        let kept_tournaments = (tournaments * event_days).min(limits.max_events / 4);
        Rates {
            guesses: allowance(limits.max_guesses_per_minute, Refusal::TooManyGuesses),
            new_rooms: allowance(limits.max_rooms_per_minute, Refusal::TooManyRooms),
            own_rooms: own_tenth(limits.max_rooms_per_minute),
            room_share: by_address(share, days(limits.keep_days), share),
            idle_share: by_address(idle_share, days(limits.keep_profile_days), idle_share),
            seatless_leaves: per_minute(limits.max_rooms_per_minute),
            unanswered: by_address(1, 10 * MINUTE, 4),
            walkouts: by_address(walkouts, MINUTE, 2 * walkouts),
            new_profiles: allowance(limits.max_profiles_per_minute, Refusal::TooManyRequests),
            new_tournaments: Allowance::new(
                by_address(tournaments, 5 * MINUTE, tournaments),
                tournaments,
                Refusal::TooManyRequests,
            ),
            tournament_share: by_address(kept_tournaments, days(event_days), tournaments),
            requests: allowance(limits.max_requests_per_minute, Refusal::TooManyRequests),
            own_requests: own_tenth(limits.max_requests_per_minute),
            warnings: RateLimiter::direct_with_clock(quota(1, SECOND, 20), clock.clone())
                .with_middleware(),
            messages: quota(messages, SECOND, 3 * messages),
            clock,
        }
    }

    /// The limiter for one socket's messages.
    pub fn message_limiter(&self) -> SingleLimiter {
        RateLimiter::direct_with_clock(self.messages, self.clock.clone()).with_middleware()
    }

    /// Whether the log has space for another warning that players can cause by the thousand.
    pub fn may_warn(&self) -> bool {
        self.warnings.check().is_ok()
    }

    /// Frees the memory of addresses that have their whole allowance again.
    pub fn forget_idle(&self) {
        for by_holder in [&self.own_rooms, &self.own_requests] {
            by_holder.retain_recent();
            by_holder.shrink_to_fit();
        }
        let allowances = [
            &self.guesses,
            &self.new_rooms,
            &self.new_profiles,
            &self.new_tournaments,
            &self.requests,
        ];
        let others = [
            &self.room_share,
            &self.idle_share,
            &self.tournament_share,
            &self.seatless_leaves,
            &self.unanswered,
            &self.walkouts,
        ];
        for by_address in allowances.map(|it| &it.by_address).into_iter().chain(others) {
            by_address.limiter.retain_recent();
            by_address.limiter.shrink_to_fit();
        }
    }
}

/// What a whole class may have to share. Its last fifth is a reserve, for requests that have waited.
pub struct Allowance {
    by_address: AddressLimiter,
    reserve: u64,
    refusal: Refusal,
}

impl Allowance {
    fn new(by_address: AddressLimiter, burst: u64, refusal: Refusal) -> Allowance {
        Allowance { by_address, reserve: burst / 5, refusal }
    }

    pub fn spend(&self, Asker { peer, has_waited }: Asker) -> Result<(), Shortage> {
        let limiter = &self.by_address.limiter;
        let may_pass = match limiter.check_key(&peer) {
            Ok(left)
                if has_waited || u64::from(left.remaining_burst_capacity()) >= self.reserve =>
            {
                return Ok(());
            }
            Ok(_) => {
                self.give_back(peer);
                true
            }
            Err(until) => until.wait_time_from(limiter.clock().now()) <= PATIENCE,
        };
        Err(Shortage { refusal: self.refusal, may_pass })
    }

    pub fn give_back(&self, peer: Peer) {
        self.by_address.give_back(peer);
    }
}

/// A count for each address.
pub struct AddressLimiter {
    limiter: Limiter<Peer, SharedState>,
    state: SharedState,
    /// The time after which one use is forgotten.
    pub interval: Nanos,
}

impl AddressLimiter {
    fn new(quota: Quota, clock: &RateClock) -> AddressLimiter {
        let state = SharedState::default();
        let limiter = RateLimiter::new(quota, state.clone(), clock.clone());
        AddressLimiter { limiter, state, interval: quota.replenish_interval().into() }
    }

    /// Counts one use and returns true, unless it is one too many.
    pub fn take(&self, peer: Peer) -> bool {
        self.limiter.check_key(&peer).is_ok()
    }

    /// Undoes one [`take`](Self::take). A guess, for example, is counted before its answer is
    /// known, so that many at once cannot pass the limit, and is given back if it was right.
    pub fn give_back(&self, peer: Peer) {
        // For each key, governor stores the time at which all its uses will be forgotten.
        let _ = self.state.measure_and_replace(&peer, |forgotten_at| {
            forgotten_at.map(|time| ((), time.saturating_sub(self.interval))).ok_or(())
        });
    }

    /// Whether a use would be allowed now. It counts nothing.
    pub fn has_spare(&self, peer: Peer) -> bool {
        let is_allowed = self.take(peer);
        if is_allowed {
            self.give_back(peer);
        }
        is_allowed
    }
}

/// Governor's own table behind an `Arc`. A limiter hides its table, and cannot undo a use.
#[derive(Clone, Default)]
struct SharedState(Arc<HashMapStateStore<Peer>>);

impl StateStore for SharedState {
    type Key = Peer;

    fn measure_and_replace<T, F, E>(&self, peer: &Peer, decide: F) -> Result<T, E>
    where
        F: Fn(Option<Nanos>) -> Result<(T, Nanos), E>,
    {
        self.0.measure_and_replace(peer, decide)
    }
}

impl ShrinkableKeyedStateStore<Peer> for SharedState {
    fn retain_recent(&self, drop_below: Nanos) {
        self.0.retain_recent(drop_below);
    }

    fn shrink_to_fit(&self) {
        self.0.shrink_to_fit();
    }

    fn len(&self) -> usize {
        self.0.len()
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use clap::Parser;

    fn rates(flags: &str) -> Rates {
        Rates::new(&Config::parse_from(format!("mancala-server {flags}").split(' ')).limits)
    }

    #[test]
    fn an_address_gets_its_burst_and_then_its_rate() {
        let (rates, peer) = (rates("--max-guesses-per-minute=2"), Peer([192, 0, 2, 1].into()));
        let taken_after = |milliseconds| {
            rates.clock.advance(Duration::from_millis(milliseconds));
            (0..100).filter(|_| rates.guesses.by_address.take(peer)).count()
        };
        assert_eq!([1, 29_999, 1, 60_000].map(taken_after), [10, 0, 1, 2]);
        assert!(!rates.guesses.by_address.has_spare(peer));
        rates.guesses.give_back(peer);
        rates.forget_idle();
        assert!(rates.guesses.by_address.has_spare(peer));
        assert_eq!([0, 1_000_000].map(taken_after), [1, 10]);
        rates.clock.advance(10 * MINUTE);
        rates.forget_idle();
        assert!(rates.guesses.by_address.state.is_empty());
    }

    #[test]
    fn the_last_fifth_of_an_allowance_is_for_requests_that_have_waited() {
        let (rates, peer) = (rates("--max-guesses-per-minute=2"), Peer([192, 0, 2, 1].into()));
        let spend = |has_waited| rates.guesses.spend(Asker { peer, has_waited });
        let spend_all = |has_waited| (0..100).filter(|_| spend(has_waited).is_ok()).count();
        assert_eq!(spend_all(false), 8);
        assert!(spend(false).unwrap_err().may_pass);
        assert_eq!(spend_all(true), 2);
        assert!(!spend(true).unwrap_err().may_pass);
    }

    #[test]
    fn a_socket_may_send_three_seconds_of_messages_at_once() {
        let rates = rates("--max-messages-per-second=20");
        let limiter = rates.message_limiter();
        let allowed = || (0..100).filter(|_| limiter.check().is_ok()).count();
        assert_eq!(allowed(), 60);
        rates.clock.advance(SECOND);
        assert_eq!(allowed(), 20);
    }

    #[test]
    fn the_largest_flags_do_not_overflow() {
        let names = ["keep-days", "max-rooms-per-minute", "max-messages-per-second"];
        for name in names {
            let (rates, peer) = (rates(&format!("--{name}=1000000000")), Peer([0; 4].into()));
            assert!(rates.new_rooms.by_address.take(peer) && rates.room_share.take(peer));
            assert!(rates.message_limiter().check().is_ok());
        }
    }

    #[test]
    fn one_address_cannot_fill_the_other_half_with_tournaments_before_they_expire() {
        let (rates, peer) = (rates("--max-events=10000"), Peer([192, 0, 2, 1].into()));
        let taken_in_a_day = |_| {
            rates.clock.advance(Duration::from_hours(24));
            (0..200).filter(|_| rates.tournament_share.take(peer)).count()
        };
        assert_eq!((0..90).map(taken_in_a_day).sum::<usize>(), 2_572);
    }
}
