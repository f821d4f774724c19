//! Seeded simulations: what needs a bad network, or more time than a test can wait.

mod classroom;
mod clocks;
mod crowd;
mod crowding;
mod devices;
mod people;
mod requests;
mod world;

use mancala_core::rules::{Pit, Ruleset, Side};
use mancala_net::online::{
    Connection, Ending, Error, Input, OnlineGame, Phase, Presence, Queue, Refusal, Terms,
};
use mancala_net::room::DAY;
use world::World;

impl World {
    fn phase(&self, player: usize) -> Option<Phase> {
        self.players[player].online.phase()
    }

    fn game(&self, player: usize) -> &OnlineGame {
        self.players[player].online.game().unwrap()
    }

    async fn run_until(&mut self, is_done: impl Fn(&World) -> bool) {
        for _ in 0..2_000 {
            if is_done(self) {
                return;
            }
            self.run(500).await;
        }
        panic!("stuck at {:?} and {:?}", self.phase(0), self.phase(1));
    }

    fn queue(&mut self, player: usize, queue: Queue) {
        let random = self.random();
        self.give(player, Input::Quick(queue, random));
    }

    /// Player 0 makes an invite, and this gives its link.
    async fn invite(&mut self, terms: Terms) -> String {
        let random = self.random();
        self.give(0, Input::Create(terms, random));
        self.run_until(|world| matches!(world.phase(0), Some(Phase::Waiting(_)))).await;
        self.players[0].online.invite_link().unwrap()
    }

    fn join(&mut self, player: usize, link: &str) {
        let random = self.random();
        self.give(player, Input::Join(link, random));
    }

    /// Makes a move if it is the player's turn.
    fn play_at_random(&mut self, player: usize) {
        let (position, side) = (self.game(player).record.position(), self.game(player).side);
        let pit = self.rng.choice(position.legal_moves().collect::<Vec<_>>());
        if let Some(pit) = pit.filter(|_| position.to_move() == Some(side)) {
            self.give(player, Input::Play(pit));
        }
    }

    /// Starts a game between players 0 and 1: by an invite with these terms, or else a quick match.
    async fn start(&mut self, terms: Option<Terms>) {
        if let Some(terms) = terms {
            let link = self.invite(terms).await;
            self.join(1, &link);
            self.run_until(|world| world.phase(1) != Some(Phase::Entering)).await;
            let random = self.random();
            self.give(1, Input::Accept(random));
        } else {
            (0..2).for_each(|player| self.queue(player, Queue::Casual));
        }
        self.run_until(|world| (0..2).all(|p| world.phase(p) == Some(Phase::Playing))).await;
    }
}

/// Two games with a rematch between, while messages are lost, repeated and overtaken, and the
/// players reload and drop off the network.
async fn play_through_faults(seed: u64) {
    let mut world = World::new(2, seed).await;
    world.fault = [0.02, 0.08, 0.15][seed as usize % 3];
    world.start(seed.is_multiple_of(2).then(|| Terms::invite("kalah3e".parse().unwrap()))).await;
    let (code, first_id) = (world.game(0).code, [0, 1].map(|player| world.game(player).id));
    // Each game's moves as their players saw them made.
    let mut made: [Vec<Pit>; 2] = Default::default();
    let is_told = |world: &World, player: usize| {
        world.players[player].finished.last().is_some_and(|game| game.id != first_id[player])
    };
    for step in 0.. {
        assert!(step < 50_000, "seed {seed} is stuck");
        if is_told(&world, 0) && is_told(&world, 1) {
            break;
        }
        let player = world.rng.usize(..2);
        let game = world.game(player).clone();
        let (position, is_first) = (game.record.position(), game.id == first_id[player]);
        match world.rng.u32(..100) {
            0 | 1 => world.reload(player),
            2 => world.players[player].is_cut_off = true,
            3..12 if std::mem::take(&mut world.players[player].is_cut_off) => {
                world.give(player, Input::Nudge);
            }
            _ if position.to_move() == Some(game.side) => {
                let pit = world.rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap();
                made[usize::from(!is_first)].push(pit);
                world.give(player, Input::Play(pit));
                assert_eq!(world.game(player).record.moves().last(), Some(&pit));
            }
            _ if is_first => world.give(player, Input::Rematch),
            _ => {}
        }
        world.run(400).await;
    }

    let room = world.node.read(code).await.unwrap().unwrap();
    assert_eq!(room.game.record.moves(), made[1], "seed {seed}");
    assert_eq!(room.game.record.start().to_move(), Some(Side::North));
    for player in 0..2 {
        assert_eq!(world.game(player).record, room.game.record, "seed {seed}");
        let told = &mut world.players[player].finished;
        // The server lists a result again for a minute.
        told.sort_by_key(|game| game.id);
        told.dedup();
        let told: Vec<_> = told.iter().map(|game| game.record.moves()).collect();
        assert_eq!(told, made, "seed {seed}");
    }
}

#[tokio::test]
async fn both_clients_end_with_the_servers_record() {
    // In seed 111, the snapshot that ends the wait in the queue is lost.
    for seed in (0..18).chain([111]) {
        play_through_faults(seed).await;
    }
}

#[tokio::test]
#[ignore = "long: run by ./build.sh test --full"]
async fn both_clients_end_with_the_servers_record_for_many_seeds() {
    for seed in 18..600 {
        play_through_faults(seed).await;
    }
}

#[tokio::test]
async fn an_idle_opponent_can_be_claimed_against_after_a_minute_of_service() {
    let mut world = World::new(2, 1).await;
    world.start(None).await;
    let waiter = usize::from(world.game(0).side == Side::South);
    let left = |world: &World, player| world.game(player).claim_at.unwrap() - world.now;
    assert!((0..2).all(|player| (59_000..=60_000).contains(&left(&world, player))));

    world.run(40_000).await;
    world.is_up = false;
    world.run(300_000).await;
    assert_eq!(world.players[waiter].online.connection(), Connection::Reconnecting);
    assert_eq!(world.game(waiter).claim_at, None);
    world.is_up = true;
    world.run(12_000).await;
    let wait = left(&world, waiter);
    assert!((16_000..=22_000).contains(&wait), "{wait}");

    world.run(wait + 100).await;
    world.give(1 - waiter, Input::Claim);
    world.give(waiter, Input::Claim);
    world.run(500).await;
    let over = Phase::Over { outcome: None, ending: Some(Ending::Aborted(Side::South)) };
    assert_eq!([world.phase(0), world.phase(1)], [Some(over); 2]);
}

#[tokio::test]
async fn nobody_is_matched_with_a_player_who_has_silently_gone() {
    let mut world = World::new(3, 1).await;
    world.queue(0, Queue::Casual);
    world.run(3_000).await;
    world.players[0].is_cut_off = true;
    world.queue(1, Queue::Casual);
    world.run(10_000).await;
    assert!(matches!(world.phase(1), Some(Phase::Queueing { .. })));
    world.queue(2, Queue::Casual);
    world.run(1_000).await;
    assert_eq!(world.game(1).code, world.game(2).code);
    assert_eq!(world.game(1).record.rules(), Ruleset::STANDARD);
}

#[tokio::test]
async fn a_game_between_friends_keeps_for_seven_days_after_each_move() {
    let mut world = World::new(2, 1).await;
    let link = world.invite(Terms::invite(Ruleset::STANDARD)).await;
    world.players[0].is_cut_off = true;
    world.run(45_000).await;
    world.now += 7 * DAY - 120_000;
    world.node.sweep(world.now).await.unwrap();
    world.join(1, &link);
    world.run(1_000).await;
    assert_eq!((world.game(1).opponent(), world.game(1).claim_at), (Presence::Away, None));

    for (wait, is_kept) in [(7 * DAY - 60_000, true), (60_000, false)] {
        world.now += wait;
        world.node.sweep(world.now).await.unwrap();
        world.run(5_000).await;
        assert_eq!(world.phase(1), is_kept.then_some(Phase::Playing));
    }
    assert_eq!(world.players[1].online.error(), Some(Error::Refused(Refusal::Expired)));

    world.now += 31 * DAY;
    world.node.sweep(world.now).await.unwrap();
    world.players[0].is_cut_off = false;
    world.run(30_000).await;
    assert_eq!(world.players[0].online.error(), Some(Error::OwnInviteExpired));
    world.join(0, &link);
    world.run(1_000).await;
    assert_eq!(world.players[0].online.error(), Some(Error::Refused(Refusal::Unknown)));
}
