//! Whole tournaments on wooden boards, whose results are drawn from a seed.

mod control;
mod door;
mod orders;
mod pairing;
mod rooms;

use super::standings::standings;
use super::*;
use mancala_core::rules::Side::{North, South};
use mancala_core::rules::{Outcome, Variant};
use mancala_net::matchplay::TimeControl;
use mancala_net::protocol::*;
use mancala_net::room::cluster::{Clock, Cluster};
use mancala_net::room::{Context, DAY, SeatKey, Timeouts};
use mancala_net::tournament::TournamentStage;

const ORGANISER: &str = "organiser";

struct Hall {
    arbiter: Arbiter,
    now: u64,
    orders: u32,
}

fn typed(text: &str) -> TypedText {
    TypedText::name(text).unwrap()
}

fn key(who: &str) -> SeatKey {
    SeatKey(who.into())
}

impl Hall {
    fn new(format: Format, length: u8, is_wooden: bool) -> Hall {
        let settings = TournamentSettings {
            title: typed("5º B"),
            game: Variant::Kalah.into(),
            format,
            length,
            clock: Some(TimeControl::Live { seconds: 180, increment: 2 }),
            allows_typed_names: true,
            is_wooden,
        };
        let arbiter = Arbiter::new("ACDEFH".parse().unwrap(), key(ORGANISER), settings).unwrap();
        Hall { arbiter, now: 1_000, orders: 0 }
    }

    fn wooden(format: Format, length: u8, entrants: usize) -> Hall {
        let mut hall = Hall::new(format, length, true);
        hall.add(entrants);
        hall
    }

    fn context(&self) -> Context {
        let cluster =
            Cluster { clock: Clock { ticks: self.now, at: self.now }, ..Cluster::default() };
        let timeouts = Timeouts { claim: 60_000, keep: 7 * DAY };
        Context { now: self.now, node: 1, cluster, timeouts, seed: self.now }
    }

    fn ask(&mut self, who: &str, order: Order) -> Result<(), Refusal> {
        self.orders += 1;
        self.arbiter =
            self.arbiter.after_order(&key(who), (self.orders, &order), &self.context())?.unwrap();
        Ok(())
    }

    #[track_caller]
    fn order(&mut self, order: Order) {
        self.ask(ORGANISER, order).unwrap();
    }

    fn enter(&mut self, device: &str, name: &str) -> Result<(), Refusal> {
        self.ask(device, Order::Enter(Name::picked_by([0; 3]), Some(typed(name))))
    }

    /// The device asks for a name that is changing device, and the organiser agrees.
    fn move_to(&mut self, device: &str, id: EntrantId) {
        self.ask(device, Order::Pick(id)).unwrap();
        self.order(Order::Admit(vec![(self.arbiter.door.last_knock, Some(id))]));
    }

    fn add(&mut self, entrants: usize) {
        self.order(Order::Add(vec![typed("Ana"); entrants]));
    }

    fn tournament(&self) -> &Tournament {
        &self.arbiter.tournament
    }

    fn stage(&self) -> TournamentStage {
        self.tournament().stage(self.arbiter.elapsed(&self.context()))
    }

    /// Gives the round's games.
    fn start_round(&mut self) -> Vec<TournamentGame> {
        let before = self.tournament().games.len();
        self.order(Order::StartRound(self.tournament().round() + 1));
        self.tournament().games[before..].to_vec()
    }

    fn decide(&mut self, game: GameId, rng: &mut fastrand::Rng) {
        let outcomes =
            [Outcome::Won(South), Outcome::Won(North), Outcome::Won(North), Outcome::Draw];
        self.order(Order::Result(game, rng.choice(outcomes), 0));
    }

    fn finish_round(&mut self, rng: &mut fastrand::Rng) {
        for game in self.tournament().open_games().map(|game| game.id).collect::<Vec<_>>() {
            self.decide(game, rng);
        }
    }
}

#[test]
fn ties_break_by_the_stated_rules() {
    // 0 beats 1, 1 beats 2, 2 beats 0, 3 loses to 0 and 1, and draws with 2.
    let played = [(0, 1, 2), (1, 2, 10), (2, 0, 4), (0, 3, 2), (3, 1, -2), (2, 3, 0)];
    let table = |format| {
        let mut tournament = Hall::wooden(format, 3, 5).arbiter.tournament;
        tournament.games.extend(played.map(|(south, north, margin): (_, _, i8)| {
            let outcome = [Outcome::Won(North), Outcome::Draw, Outcome::Won(South)]
                [(margin.signum() + 1) as usize];
            let result =
                GameResult { outcome: Some(outcome), margin, source: ResultSource::Played };
            TournamentGame {
                id: 0,
                round: 1,
                south,
                north: Some(north),
                room: None,
                has_record: false,
                result: Some(result),
            }
        }));
        let row = |it: Standing| (it.place, it.entrant, it.points, it.tie_break, it.seeds);
        standings(&tournament).into_iter().map(row).collect::<Vec<_>>()
    };
    let last = (5, 4, 0, 0, 0);
    assert_eq!(
        table(Format::Swiss),
        [(1, 1, 4, 8, 10), (2, 0, 4, 8, 0), (3, 2, 3, 9, -6), (4, 3, 1, 11, -4), last]
    );
    assert_eq!(
        table(Format::AllPlayAll),
        [(1, 0, 4, 10, 0), (2, 1, 4, 8, 10), (3, 2, 3, 9, -6), (4, 3, 1, 3, -4), last]
    );
    let untried = standings(Hall::wooden(Format::Arena, 5, 3).tournament());
    assert!(untried.iter().all(|standing| standing.place == 1));
}
