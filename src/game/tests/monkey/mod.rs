//! Random input in two tabs, with reloads, Back, resizes, failing storage, dropped sockets and an
//! online opponent.
//!
//! Each run is played twice in step: once by a clumsy player, who taps twice and holds keys down,
//! and once by a neat one, who does not. Their screens and saves must never differ.

mod checks;
mod inputs;

use super::*;
use checks::Audit;
use fastrand::Rng;
use mancala_core::rules::{Ruleset, Side};
use mancala_net::protocol::Presence;

/// Two tabs on one phone. The second has no network, since a referee serves one socket.
struct Monkey {
    tabs: [Player; 2],
    /// The index of the tab in use.
    front: usize,
    is_clumsy: bool,
    rng: Rng,
}

impl Monkey {
    fn new(seed: u64, is_clumsy: bool) -> Monkey {
        let phone = Phone::default();
        // The second tab opens first, or it would take up the other's seat with its own referee.
        let mut offline = Player::on(&phone, "");
        offline.referee.down = true;
        // Random taps seldom get as far as an online game, so every third run begins in one.
        let is_online = seed % 3 == 1;
        let mut player = match seed % 12 {
            // Nor do they get as far as a tournament, as a pupil or as its organiser.
            6 | 8 => {
                let referee = Referee::hosting(super::entrant::settings());
                Player::served_by(
                    referee,
                    &phone,
                    &format!("?event={}", super::referee::TOURNAMENT),
                )
            }
            9 => Player::on(&phone, "?open=tournament"),
            _ => Player::on(&phone, if is_online { "?play=quick" } else { "" }),
        };
        player.referee.rival = seed.is_multiple_of(2).then_some(super::online::RIVAL);
        if is_online {
            player.referee.open(Side::South);
            player.pump();
        }
        let tabs = [player, offline];
        Monkey { tabs, front: 0, is_clumsy, rng: Rng::with_seed(seed) }
    }

    fn player(&mut self) -> &mut Player {
        &mut self.tabs[self.front]
    }

    fn step(&mut self, storage_fails: bool) {
        if storage_fails && self.rng.u8(..) == 0 {
            let (mut disk, rng) = (self.tabs[0].phone.0.borrow_mut(), &mut self.rng);
            (disk.denied, disk.writes_left) = (rng.u8(..4) == 0, rng.bool().then(|| rng.u32(..9)));
        }
        self.disturb();
        checks::check_seeds(self.player());
        checks::check_motion(self.player());
    }
}

/// What a run came across, to show that the checks had something to check.
#[derive(Debug, Default)]
struct Seen {
    counted_games: u32,
    discarded_games: u32,
    online_moves: u32,
    tournament_games: usize,
}

fn run(seed: u64, inputs: u32, seen: &mut Seen) {
    run_from(None, seed, inputs, seen);
}

/// Given rules, it begins in a game of them.
fn run_from(rules: Option<Ruleset>, seed: u64, inputs: u32, seen: &mut Seen) {
    let [mut clumsy, mut neat] = [true, false].map(|is_clumsy| {
        let mut monkey = Monkey::new(seed, is_clumsy);
        if let Some(rules) = rules {
            monkey.player().tell(crate::io::Input::Link(format!("?play=easy&rules={rules}")));
            assert_eq!(monkey.player().ui.app.board().situation.record.rules(), rules);
        }
        monkey
    });
    // Where storage fails a reload may forget things, so only the other runs are audited.
    let storage_fails = seed % 3 == 2;
    let mut audit = Audit::default();
    for input in 0..inputs {
        let place = format!("seed {seed}, input {input}");
        audit.before(clumsy.player());
        clumsy.step(storage_fails);
        neat.step(storage_fails);
        checks::check_alike(clumsy.player(), neat.player(), &place);
        if !storage_fails {
            audit.after(clumsy.player(), seen, &place);
        }
    }
    seen.tournament_games +=
        clumsy.tabs[0].referee.arbiter.as_ref().map_or(0, |it| it.tournament.games.len());
    checks::check_way_out(clumsy.player());
    checks::check_export(clumsy.player());
}

#[test]
fn slow_a_monkey_breaks_nothing() {
    let mut seen = Seen::default();
    (0..7).chain([9]).for_each(|seed| run(seed, 2_000, &mut seen));
    assert!(
        seen.counted_games > 0
            && seen.discarded_games > 0
            && seen.online_moves > 0
            && seen.tournament_games > 0,
        "{seen:?}"
    );
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn a_monkey_breaks_nothing_in_a_million_inputs() {
    std::thread::scope(|scope| {
        for seeds in [100..300, 300..500] {
            scope.spawn(|| {
                let mut seen = Seen::default();
                seeds.for_each(|seed| run(seed, 2_500, &mut seen));
                let counts = [seen.counted_games, seen.discarded_games, seen.online_moves];
                assert!(counts.iter().all(|&count| count > 50), "{seen:?}");
            });
        }
    });
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn a_monkey_breaks_nothing_under_any_rules() {
    for (rules, seed) in Ruleset::all().zip((0..).step_by(12)) {
        run_from(Some(rules), seed, 300, &mut Seen::default());
    }
}
