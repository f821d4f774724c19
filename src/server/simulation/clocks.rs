//! Clocks, flags, ratings and spectators, over a network that loses, repeats and delays messages.

use super::world::World;
use mancala_core::rules::{Side, Variant};
use mancala_net::online::{Ending, Forfeit, Input, Phase, Terms, TimeControl};
use mancala_net::room::{DAY, MAX_LAG};

const CLOCK: TimeControl = TimeControl::Live { seconds: 180, increment: 2 };

fn rated(variant: Variant) -> Terms {
    Terms { clock: Some(CLOCK), is_rated: true, ..Terms::invite(variant.standard_rules()) }
        .made_playable()
}

/// Two rated games, watched by a third. In every other run one player stops moving, and is flagged.
/// Gives how many of them ended on time.
async fn play_rated_games(seed: u64) -> usize {
    let mut world = World::new(3, seed).await;
    let fault = [0.02, 0.06, 0.1][seed as usize % 3];
    world.fault = fault;
    world.start(Some(rated(Variant::ALL[seed as usize / 2 % 3]))).await;
    let code = world.game(0).code;
    world.give(2, Input::Watch(&code.to_string()));
    let stops_at = if seed.is_multiple_of(2) { world.rng.usize(4..9) } else { usize::MAX };
    let mut results = Vec::new();
    for step in 0.. {
        assert!(step < 50_000, "seed {seed} is stuck");
        let room = world.node.read(code).await.unwrap().unwrap();
        if room.game.is_over() && results.len() < room.game.number as usize {
            results.push(room.game.clone());
        }
        if results.len() == 2 {
            break;
        }
        let player = world.rng.usize(..2);
        let (game, phase) = (world.game(player).clone(), world.phase(player));
        match world.rng.u32(..100) {
            0 => world.reload(player),
            1 => world.give(2, Input::Play(mancala_core::rules::Pit::ALL[0])),
            _ if phase != Some(Phase::Playing) => world.give(player, Input::Rematch),
            _ if game.record.moves().len() < stops_at => world.play_at_random(player),
            _ => {}
        }
        world.run(400).await;
    }
    world.fault = 0.0;
    world.run(45_000).await;

    // A rematch may have been on its way, so the room is taken as it is now.
    let room = world.node.read(code).await.unwrap().unwrap();
    for viewer in 0..3 {
        let game = world.game(viewer);
        assert_eq!(
            (&game.record, game.rating_changes),
            (&room.game.record, room.game.rating_changes),
            "seed {seed}"
        );
        assert_eq!(game.spectators, 1, "seed {seed}");
    }
    assert!(world.players[2].finished.is_empty() && !world.players[2].online.has_profile());
    results.retain(|game| game.outcome().is_some());
    for player in 0..2 {
        let (profile, side) =
            (world.players[player].online.profile().unwrap(), world.game(player).side);
        let stored = world.node.store.past_games(profile.id, None, world.now).await.unwrap();
        let played: Vec<_> = results
            .iter()
            .map(|it| (&it.record, it.rating_changes.map(|it| it[side.index()])))
            .collect();
        assert_eq!(
            stored.iter().rev().map(|it| (&it.record, it.rating_change)).collect::<Vec<_>>(),
            played,
            "seed {seed}"
        );
        let points = 1500 + stored.iter().map(|game| game.rating_change.unwrap()).sum::<i16>();
        let shown =
            profile.ratings.first().map_or((1500, 0), |it| (it.rating.points, it.games as usize));
        // The last word of the profile may have been lost, and then waits for the next connection.
        assert!(shown == (points, results.len()) || shown.1 < results.len(), "seed {seed}");
        world.reload(player);
        world.run(1_000).await;
        let profile = world.players[player].online.profile().unwrap();
        assert_eq!(
            profile.ratings.first().map_or((1500, 0), |it| (it.rating.points, it.games as usize)),
            (points, results.len())
        );
    }
    results
        .iter()
        .filter(|game| matches!(game.ending, Some(Ending::Forfeit(_, Forfeit::Time))))
        .count()
}

#[tokio::test]
async fn players_and_a_spectator_end_with_the_servers_result_and_each_game_is_rated_once() {
    let mut flags = 0;
    for seed in 0..12 {
        flags += play_rated_games(seed).await;
    }
    assert!(flags >= 8, "{flags}");
}

#[tokio::test]
#[ignore = "long: run by ./build.sh test --full"]
async fn rated_games_come_out_right_for_many_seeds() {
    for seed in 12..300 {
        play_rated_games(seed).await;
    }
}

/// Oware after each side's first move, with South to move and South's clock running.
async fn under_way(terms: Terms, latency: u64) -> World {
    let mut world = World::new(2, 1).await;
    world.latency = latency;
    world.start(Some(terms)).await;
    for player in 0..2 {
        world.play_at_random(player);
        world.run(5_000).await;
    }
    world
}

impl World {
    fn time_left(&self, player: usize, side: Side) -> u64 {
        self.game(player).clocks.unwrap().left(side, self.now)
    }
}

async fn flag_falls_with_nobody_connected(clock: TimeControl) {
    let mut world = under_way(Terms { clock: Some(clock), ..rated(Variant::Oware) }, 100).await;
    let (code, flag_at) =
        (world.game(0).code, world.now + world.time_left(0, Side::South) + MAX_LAG);
    world.players.iter_mut().for_each(|player| player.is_cut_off = true);
    world.run(60_000).await;
    world.idle_until(flag_at - 3_000).await;
    assert!(world.node.read(code).await.unwrap().unwrap().is_playing());
    world.run(6_000).await;
    let game = world.node.read(code).await.unwrap().unwrap().game.clone();
    assert_eq!(
        (game.ending, game.rating_changes),
        (Some(Ending::Forfeit(Side::South, Forfeit::Time)), Some([-162, 162]))
    );
}

#[tokio::test]
async fn a_flag_falls_with_nobody_connected() {
    flag_falls_with_nobody_connected(CLOCK).await;
}

#[tokio::test]
#[ignore = "long: run by ./build.sh test --full"]
async fn a_flag_falls_after_a_day_with_nobody_connected() {
    flag_falls_with_nobody_connected(TimeControl::Days(1)).await;
}

#[tokio::test]
async fn an_outage_is_charged_to_nobody() {
    let mut world = under_way(rated(Variant::Oware), 100).await;
    let before = world.time_left(0, Side::South);
    world.is_up = false;
    world.run(10_000).await;
    world.now += DAY;
    world.is_up = true;
    world.run(8_000).await;
    let after = world.time_left(0, Side::South);
    assert!((before..before + 2_500).contains(&after), "{before} {after}");
}

#[tokio::test]
async fn a_slow_connection_costs_nothing_up_to_the_cap() {
    for (latency, cost) in [(100, 0), (500, 0), (900, 800)] {
        let mut world = under_way(rated(Variant::Oware), latency).await;
        let shown = world.time_left(0, Side::South);
        world.play_at_random(0);
        world.run(2_000).await;
        assert_eq!(world.time_left(0, Side::South), shown + 2_000 - cost, "{latency}");
    }
}
