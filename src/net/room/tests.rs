//! The clocks and the terms, with the time passed in.

use super::cluster::{Clock, Cluster, HOLD};
use super::*;
use crate::matchplay::{Action, ActionKind, Ending, FirstMove, Forfeit, Terms, TimeControl};
use crate::protocol::{ClockRun, Clocks, Refusal, Viewer};
use mancala_core::rules::Side::{North, South};
use mancala_core::rules::{Pit, Ruleset, Side, Variant};

const BLITZ: TimeControl = TimeControl::Live { seconds: 180, increment: 2 };

fn at(now: u64) -> Context {
    let cluster = Cluster { clock: Clock { ticks: now, at: now.max(1) }, ..Cluster::default() };
    Context {
        now: now.max(1),
        node: 1,
        cluster,
        timeouts: Timeouts { claim: MINUTE, keep: 7 * DAY },
        seed: now,
    }
}

fn entrant(id: u64) -> Entrant {
    let (name, rating) = (crate::protocol::Name::picked_by([0; 3]), crate::protocol::Rating::FIRST);
    Entrant {
        key: SeatKey(id.to_string()),
        player: Some(crate::protocol::Player { id, name, rating }),
    }
}

/// A room, and the time of what was last done in it.
struct Game {
    room: Room,
    now: u64,
}

impl Game {
    fn on(terms: Terms) -> Game {
        let mut room = Room::new("ACDEFH".parse().unwrap(), entrant(1), terms, &at(0));
        room.seat_guest(&entrant(2), &at(0));
        assert!(room.start(&at(0)));
        Game { room, now: 0 }
    }

    /// Kalah after each side's first move, with South to move and the last one played out.
    fn under_way(clock: TimeControl) -> Game {
        let mut game = Game::on(Terms { clock: Some(clock), ..Terms::invite(Ruleset::STANDARD) });
        game.sow(1, 0, 0);
        game.sow(1, 0, 0);
        game.now += grace(game.clocks().run);
        game
    }

    fn act(&mut self, side: Side, kind: ActionKind, lag: u64) -> bool {
        self.room.act(side, Action { game: self.room.game.number, kind }, lag, &at(self.now))
    }

    fn sow(&mut self, pit: u8, after: u64, lag: u64) {
        self.now += after;
        let kind = ActionKind::Move {
            ply: self.room.game.record.moves().len(),
            pit: Pit::new(pit).unwrap(),
        };
        assert!(self.act(self.room.game.to_move().unwrap(), kind, lag));
    }

    fn clocks(&self) -> Clocks {
        self.room.snapshot(Viewer::Spectator, &at(self.now)).clocks.unwrap()
    }

    /// Looks whenever a node would, and gives the time at which the game ended.
    fn wait_for_flag(&mut self) -> u64 {
        while let Some(due) = self.room.check_at() {
            assert!(!self.room.check_flag(&at(due - 1)) && self.room.check_flag(&at(due)));
            self.now = due;
        }
        assert!(!self.room.check_flag(&at(self.now + DAY)));
        self.now
    }
}

fn grace(run: ClockRun) -> u64 {
    let ClockRun::After(grace) = run else { panic!("the game is paused") };
    grace
}

#[test]
fn an_increment_comes_once_a_turn_and_no_animation_is_charged() {
    let mut game = Game::under_way(BLITZ);
    assert_eq!(game.clocks(), Clocks { left: [182_000; 2], run: ClockRun::After(0) });
    game.sow(2, 10_000, 0);
    let extra_turn = game.clocks();
    assert_eq!((game.room.game.to_move(), extra_turn.left), (Some(South), [172_000, 182_000]));
    // South skips the animation, and North is still given the time to see both moves.
    game.sow(3, 100, 0);
    let both_moves = grace(extra_turn.run) - 100 + animation::length(&game.room.game.record, 3);
    assert_eq!(
        game.clocks(),
        Clocks { left: [174_000, 182_000], run: ClockRun::After(both_moves) }
    );
    game.now += both_moves + 3_000;
    assert_eq!(game.clocks().left, [174_000, 179_000]);
}

#[test]
fn lag_is_forgiven_up_to_its_cap() {
    for (lag, charged) in [(0, 5_000), (300, 4_700), (60_000, 5_000 - MAX_LAG)] {
        let mut game = Game::under_way(BLITZ);
        game.sow(3, 5_000, lag);
        assert_eq!(game.clocks().left[0], 184_000 - charged);
    }
    for (lag, ending) in [(400, None), (200, Some(Ending::Forfeit(South, Forfeit::Time)))] {
        let mut game = Game::under_way(BLITZ);
        game.sow(3, 182_300, lag);
        assert_eq!(game.room.game.ending, ending);
        assert_eq!(game.room.game.record.moves().len(), 2 + usize::from(ending.is_none()));
    }
}

#[test]
fn a_flag_falls_on_time_however_the_moves_have_gone() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..200 {
        let clock = [BLITZ, TimeControl::Live { seconds: 5, increment: 0 }, TimeControl::Days(3)]
            [round % 3];
        let mut game = Game::under_way(clock);
        for _ in 0..rng.usize(..8) {
            let mover = game.room.game.to_move().unwrap();
            let thought =
                grace(game.clocks().run) + rng.u64(..game.clocks().left[mover.index()].max(1));
            let pit =
                rng.choice(game.room.game.record.position().legal_moves().collect::<Vec<_>>());
            game.sow(pit.unwrap().index() as u8 + 1, thought, 0);
        }
        let (mover, Clocks { left, run }) = (game.room.game.to_move().unwrap(), game.clocks());
        let deadline = game.now + grace(run) + left[mover.index()];
        assert_eq!(game.wait_for_flag(), deadline + MAX_LAG, "round {round}");
        assert_eq!(game.room.game.ending, Some(Ending::Forfeit(mover, Forfeit::Time)));
        assert_eq!(game.clocks().left[mover.index()], 0);
    }
}

#[test]
fn days_begin_afresh_at_each_turn() {
    let mut game = Game::under_way(TimeControl::Days(3));
    game.sow(3, 2 * DAY, 0);
    assert_eq!(game.clocks().left, [3 * DAY; 2]);
    assert!(game.room.expires_at > game.now + 30 * DAY);
}

#[test]
fn a_game_in_which_a_player_never_moved_is_aborted() {
    let terms = Terms { first: FirstMove::Host, ..Terms::rated_quick(Variant::Oware) };
    let mut game = Game::on(terms);
    assert_eq!(game.wait_for_flag(), MINUTE + MAX_LAG);
    assert_eq!(
        (game.room.game.ending, game.room.abandoner()),
        (Some(Ending::Aborted(South)), Some(South))
    );

    let mut game = Game::on(terms);
    game.sow(1, 59_000, 0);
    game.wait_for_flag();
    assert_eq!(
        (game.room.game.ending, game.room.game.outcome()),
        (Some(Ending::Aborted(North)), None)
    );
}

#[test]
fn only_a_stranger_who_has_gone_can_be_claimed_against_with_a_clock() {
    let mut game = Game::on(Terms { first: FirstMove::Host, ..Terms::rated_quick(Variant::Oware) });
    game.sow(1, 0, 0);
    game.sow(1, 0, 0);
    game.now += 5 * MINUTE;
    assert!(!game.act(North, ActionKind::Claim, 0));
    game.room.disconnect(South, &at(game.now));
    game.now += MINUTE - 1;
    assert!(!game.act(North, ActionKind::Claim, 0));
    game.now += 1;
    assert!(game.act(North, ActionKind::Claim, 0));
    assert_eq!(game.room.abandoner(), Some(South));
}

#[test]
fn a_friend_who_only_looks_at_the_game_has_not_moved() {
    let mut game = Game::under_way(TimeControl::Days(3));
    game.room.disconnect(South, &at(DAY));
    assert_eq!(game.room.snapshot(Viewer::Seat(North), &at(DAY)).idle_seconds, DAY / 1000);
}

#[test]
fn the_service_clock_takes_back_an_outage_and_then_waits() {
    let clock = Clock { ticks: 50_000, at: 100_000 };
    assert_eq!(clock.beaten(102_000), Clock { ticks: 52_000, at: 102_000 });
    assert_eq!(clock.beaten(400_000), Clock { ticks: 50_000, at: 400_000 + HOLD });
    // Another node was last heard of 5 s before this one's last beat.
    let after = clock.interrupted(95_000, 102_000);
    assert_eq!([102_000, 102_000 + HOLD + 7].map(|now| after.reading(now)), [45_000, 45_007]);
}

#[test]
fn a_fair_start_is_dealt_when_the_game_begins_and_played_from_both_seats() {
    for variant in [Variant::Kalah, Variant::Avalanche] {
        let mut game = Game::on(Terms::rated_quick(variant));
        let starts = [(); 3].map(|()| {
            let start = game.room.game.record.start();
            assert!(mancala_core::record::fair_starts::contains(variant.standard_rules(), start));
            assert_eq!(game.clocks(), Clocks { left: [600_000; 2], run: ClockRun::After(MINUTE) });
            for (side, kind) in [
                (South, ActionKind::Resign),
                (South, ActionKind::Rematch),
                (North, ActionKind::Rematch),
            ] {
                assert!(game.act(side, kind, 0));
            }
            start
        });
        assert_eq!(starts[1], starts[0].turned_round());
        assert!(starts[2] != starts[0] && starts[2].to_move() == starts[0].to_move());
    }
}

#[test]
fn a_guest_agrees_to_any_terms_but_the_default_ones() {
    for &variant in Variant::ALL {
        let plain = Terms::invite(variant.standard_rules());
        let join = |terms, guest: &Entrant, has_consented| {
            Room::new("ACDEFH".parse().unwrap(), entrant(1), terms, &at(0)).join(
                guest,
                has_consented,
                &at(0),
            )
        };
        let rated = Terms { is_rated: true, ..plain }.made_playable();
        assert_eq!(
            join(Terms { allows_watching: false, ..plain }, &entrant(2), false),
            Ok(Admission::Seated)
        );
        for terms in [
            rated,
            Terms { clock: Some(BLITZ), ..plain },
            Terms { first: FirstMove::Guest, ..plain },
        ] {
            assert_eq!(join(terms, &entrant(2), false), Ok(Admission::NeedsConsent));
            assert_eq!(join(terms, &entrant(2), true), Ok(Admission::Seated));
        }
        assert_eq!(
            join(rated, &Entrant { player: None, ..entrant(2) }, true),
            Err(Refusal::NoProfile)
        );
        let other_device = Entrant { key: SeatKey("other".into()), ..entrant(1) };
        assert_eq!(join(plain, &other_device, true), Err(Refusal::HeldByProfile));
    }
}
