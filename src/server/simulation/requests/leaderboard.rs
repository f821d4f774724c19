//! Who gets on the leaderboard, and who does not.

use super::{START, Socket, key, node, play, start_rated};
use crate::node::Node;
use mancala_core::rules::Variant;
use mancala_net::protocol::Rating;
use mancala_net::room::DAY;
use std::sync::Arc;

/// Numbers of moves.
const SHORT: usize = 2;
const FULL: usize = 20;

/// A server on which profiles, known by their numbers, play Oware.
struct Club {
    node: Arc<Node>,
    now: u64,
    /// The last number that a seat or a throwaway profile has been given.
    serial: u32,
}

impl Club {
    async fn new() -> Club {
        Club { node: node().await, now: START, serial: 1_000 }
    }

    /// After the moves, the second player resigns or the two agree to a draw.
    async fn game(&mut self, [first, second]: [u32; 2], moves: usize, is_drawn: bool) {
        let node = &self.node;
        let mut players =
            [Socket::with_profile(node, first).await, Socket::with_profile(node, second).await];
        players.iter_mut().for_each(|player| player.now = self.now);
        self.serial += 2;
        let mut room = start_rated(&mut players, self.serial - 1).await;
        play(&mut players, &mut room, moves).await;
        for player in players.iter_mut().rev() {
            if is_drawn {
                player.ask(format!("draw {} 1 {moves}", room.code)).await;
            }
        }
        for player in players.iter_mut().rev() {
            player.ask(format!("quit {}", room.code)).await;
        }
    }

    async fn beat_throwaways(&mut self, player: u32, count: u32, moves: usize) {
        for _ in 0..count {
            self.serial += 1;
            self.game([player, self.serial], moves, false).await;
        }
    }

    /// The players below `count` all meet once a day, and take turns to win.
    async fn play_for_days(&mut self, count: u32, days: u32, moves: usize) {
        for day in 0..days {
            self.now += DAY;
            for (a, b) in (0..count).flat_map(|a| (0..a).map(move |b| (a, b))) {
                self.game(if (a + b + day) % 2 == 0 { [a, b] } else { [b, a] }, moves, false).await;
            }
        }
    }

    async fn rating(&self, player: u32) -> Rating {
        let account = self.node.store.account(&key(player)).await.unwrap().unwrap();
        account.skill(Variant::Oware).shown(self.now)
    }

    async fn leaders(&self) -> usize {
        self.node.store.leaders(Variant::Oware, self.now).await.unwrap().len()
    }
}

#[tokio::test]
async fn throwaways_and_agreed_draws_neither_list_nor_settle_nor_lift_a_rating_far() {
    for moves in [SHORT, FULL] {
        let mut club = Club::new().await;
        for _day in 0..3 {
            club.now += DAY;
            for player in [0, 1] {
                club.beat_throwaways(player, 3, moves).await;
            }
            for _ in 0..6 {
                club.game([0, 1], moves, true).await;
            }
        }
        assert_eq!(club.leaders().await, 0);
        assert_eq!(club.rating(0).await, Rating { points: 1_700, is_provisional: true });
    }
}

#[tokio::test]
async fn short_games_list_nobody_however_many_play_them() {
    let mut club = Club::new().await;
    club.play_for_days(5, 6, SHORT).await;
    assert_eq!(club.leaders().await, 0);
}

#[tokio::test]
async fn a_ring_of_four_is_never_listed() {
    let mut club = Club::new().await;
    club.play_for_days(4, 7, FULL).await;
    club.beat_throwaways(0, 2, FULL).await;
    assert!(!club.rating(0).await.is_provisional);
    assert_eq!(club.leaders().await, 0);
}

#[tokio::test]
async fn five_people_fill_an_empty_board_in_days_and_stay_only_by_playing_each_other() {
    let mut club = Club::new().await;
    club.play_for_days(5, 2, FULL).await;
    assert_eq!(club.leaders().await, 0);
    club.play_for_days(5, 3, FULL).await;
    assert_eq!(club.leaders().await, 5);
    assert_eq!(club.node.overview(club.now).await.unwrap().ranked, [Variant::Oware]);

    // Leaving early is no escape from a loss, and takes nobody off the board.
    let before = club.rating(0).await.points;
    club.game([1, 0], SHORT, false).await;
    assert!(club.rating(0).await.points < before - 10);
    assert_eq!(club.leaders().await, 5);

    club.now += 20 * DAY;
    club.game([0, 1], FULL, false).await;
    club.beat_throwaways(2, 1, FULL).await;
    club.now += 20 * DAY;
    club.node.sweep(club.now).await.unwrap();
    club.beat_throwaways(3, 1, FULL).await;
    assert_eq!(club.leaders().await, 2);
}
