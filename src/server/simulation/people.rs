//! Profiles, challenges, the queue and its manners, as the real client and server do them together.

use super::world::World;
use mancala_core::rules::{Ruleset, Variant};
use mancala_net::online::{Browsing, Call, Error, Input, Name, Phase, Queue, Refusal, Terms};
use mancala_net::room::DAY;

const OWARE: Queue = Queue::Rated(Variant::Oware);

fn plain() -> Terms {
    Terms::invite(Ruleset::STANDARD)
}

impl World {
    async fn tell(&mut self, player: usize, input: Input<'_>) {
        self.give(player, input);
        self.run(2_000).await;
    }

    fn id(&self, player: usize) -> u64 {
        self.players[player].online.profile().unwrap().id
    }

    fn calls(&self, player: usize) -> Vec<Call> {
        self.players[player].online.held().iter().filter_map(|held| held.call).collect()
    }

    /// Both move, and then `loser` resigns.
    async fn lose(&mut self, loser: usize) {
        while self.game(0).would_abort || self.game(0).record.moves().len() < 2 {
            (0..2).for_each(|player| self.play_at_random(player));
            self.run(300).await;
        }
        self.run(300).await;
        self.tell(loser, Input::Resign).await;
    }

    async fn rematch(&mut self) {
        self.give(0, Input::Rematch);
        self.tell(1, Input::Rematch).await;
    }

    async fn challenge(&mut self, from: usize, to: usize) {
        let (id, random) = (self.id(to), self.random());
        self.tell(from, Input::Challenge(id, plain(), random)).await;
    }
}

#[tokio::test]
async fn a_link_carries_the_profile_and_its_games_until_the_secret_is_replaced() {
    let mut world = World::new(3, 1).await;
    world.start(Some(plain())).await;
    let link = world.players[0].online.profile_link().unwrap();
    world.tell(2, Input::UseProfile(&link)).await;
    assert_eq!((world.id(2), world.calls(2)), (world.id(0), vec![Call::Joined]));
    world.tell(2, Input::ResumeLast).await;
    world.play_at_random(2);
    let name = Name::picked_by([5, 6, 7]);
    world.tell(2, Input::Rename(name)).await;
    assert_eq!(world.game(0).record.moves().len(), 1);
    assert_eq!(
        (world.players[0].online.name(), world.game(1).players[0].unwrap().name),
        (Some(name), name)
    );

    let random = world.random();
    world.tell(2, Input::ReplaceSecret(random)).await;
    // The first device knew the seat's own secret too.
    assert!(!world.players[0].online.has_profile() && world.players[0].online.held().is_empty());
    world.tell(0, Input::UseProfile(&link)).await;
    assert!(!world.players[0].online.has_profile());
    world.tell(2, Input::Resign).await;
    assert!(matches!(world.phase(1), Some(Phase::Over { .. })));
}

#[tokio::test]
async fn replacing_the_secret_keeps_this_devices_own_games() {
    let mut world = World::new(2, 1).await;
    world.start(Some(plain())).await;
    let random = world.random();
    world.tell(0, Input::ReplaceSecret(random)).await;
    world.play_at_random(0);
    world.run(1_000).await;
    assert_eq!(
        (world.game(1).record.moves().len(), world.players[0].online.seat_link()),
        (1, None)
    );
}

#[tokio::test]
async fn a_deleted_or_expired_profile_leaves_its_opponents_games_whole() {
    for is_deleted in [true, false] {
        let mut world = World::new(2, 1).await;
        world.start(Some(Terms { is_rated: true, ..plain() })).await;
        world.lose(0).await;
        let (gone, record) = (world.id(0), world.game(1).record.clone());
        if is_deleted {
            world.tell(0, Input::DeleteProfile).await;
            assert!(
                !world.players[0].online.has_profile() && world.players[0].online.held().is_empty()
            );
            assert_eq!(world.game(1).players[0], None);
        } else {
            world.players[0].is_cut_off = true;
            for days in [200, 166] {
                world.now += days * DAY;
                world.node.sweep(world.now).await.unwrap();
                world.reload(1);
                world.tell(1, Input::Browse(Some(Browsing::Home))).await;
            }
        }
        world.tell(1, Input::Browse(Some(Browsing::Profile))).await;
        world.tell(1, Input::Browse(Some(Browsing::Opponents))).await;
        let lists = &world.players[1].online.directory;
        let [game] = &lists.games.as_ref().unwrap()[..] else { panic!("{lists:?}") };
        assert_eq!((&game.record, game.opponent, game.rating_change), (&record, None, Some(162)));
        assert_eq!(lists.opponents, Some(Vec::new()));
        assert_eq!(world.node.store.past_games(gone, None, world.now).await.unwrap(), []);
    }
}

#[tokio::test]
async fn an_opponent_can_be_challenged_until_they_block() {
    let mut world = World::new(2, 1).await;
    world.start(Some(plain())).await;
    world.challenge(0, 1).await;
    assert_eq!(world.players[0].online.error(), Some(Error::Refused(Refusal::Unreachable)));
    world.tell(0, Input::ResumeLast).await;
    world.lose(1).await;
    world.tell(0, Input::Browse(Some(Browsing::Opponents))).await;
    let met = world.players[0].online.directory.opponents.clone().unwrap()[0];
    assert_eq!((met.id, met.wins, met.losses), (world.id(1), 1, 0));

    for answer in [Input::Cancel, Input::Accept(world.random())] {
        world.challenge(0, 1).await;
        assert_eq!(world.calls(1), [Call::Challenge]);
        world.tell(1, Input::Resume(world.players[1].online.held()[0].id)).await;
        world.tell(1, answer).await;
        let is_accepted = matches!(answer, Input::Accept(_));
        assert_eq!(
            [0, 1].map(|player| world.phase(player)),
            [is_accepted.then_some(Phase::Playing); 2]
        );
        assert_eq!(world.players[0].online.error(), (!is_accepted).then_some(Error::NotAccepted));
    }
    world.lose(0).await;

    world.challenge(0, 1).await;
    world.tell(1, Input::Block(world.id(0), true)).await;
    assert_eq!((world.calls(1), world.phase(0)), (vec![], None));
    world.challenge(0, 1).await;
    assert_eq!(world.players[0].online.error(), Some(Error::Refused(Refusal::Unreachable)));
    (0..2).for_each(|player| world.queue(player, OWARE));
    world.run(60_000).await;
    assert!(matches!(world.phase(0), Some(Phase::Queueing { .. })));
    world.tell(1, Input::Block(world.id(0), false)).await;
    world.run(3_000).await;
    assert_eq!(world.phase(0), Some(Phase::Playing));
}

#[tokio::test]
async fn repeated_wins_over_one_opponent_stop_counting_for_a_week() {
    let mut world = World::new(2, 1).await;
    world.start(Some(Terms { is_rated: true, ..plain() })).await;
    let mut counted = Vec::new();
    for (loser, wait) in [(1, 0); 6].into_iter().chain([(0, 4 * DAY), (1, 4 * DAY), (1, 0)]) {
        world.lose(loser).await;
        counted.push(!world.game(0).is_uncounted);
        world.now += wait;
        world.run(5_000).await;
        world.rematch().await;
    }
    assert_eq!(counted, [true, true, true, true, true, false, true, false, true]);
}

#[tokio::test]
async fn a_player_who_keeps_abandoning_waits_longer() {
    let mut world = World::new(2, 1).await;
    let mut delays = Vec::new();
    for _ in 0..5 {
        world.queue(0, OWARE);
        world.run(500).await;
        let Some(Phase::Queueing { delay, .. }) = world.phase(0) else { panic!() };
        delays.push(delay.div_ceil(10) * 10);
        world.queue(1, OWARE);
        world.run_until(|world| world.phase(0) == Some(Phase::Playing)).await;
        world.tell(0, Input::Hide).await;
        assert!(matches!(world.phase(1), Some(Phase::Over { outcome: None, .. })));
        world.tell(1, Input::Hide).await;
    }
    assert_eq!(delays, [0, 0, 0, 60, 120]);
    assert!(world.players[1].finished.is_empty());
}

#[tokio::test]
async fn a_player_on_standby_is_asked_and_is_never_paired_unasked() {
    let mut world = World::new(3, 1).await;
    world.queue(0, OWARE);
    world.give(0, Input::StandBy);
    world.tell(0, Input::Hide).await;
    world.queue(2, Queue::Rated(Variant::Kalah));
    world.give(2, Input::Browse(Some(Browsing::Lobby)));
    world.run(5_000).await;
    assert_eq!(world.calls(0), []);
    world.queue(1, OWARE);
    world.run(20_000).await;
    assert_eq!(world.calls(0), [Call::Opponent]);
    assert!(matches!(world.phase(1), Some(Phase::Queueing { .. })));
    let lobby = world.players[2].online.directory.lobby.unwrap();
    assert_eq!((lobby.playing, lobby.waiting, lobby.featured), (0, [1, 2, 0], None));

    world.tell(0, Input::Resume(world.players[0].online.standby_seat().unwrap())).await;
    world.run(8_000).await;
    assert_eq!([0, 1].map(|player| world.phase(player)), [Some(Phase::Playing); 2]);
    let lobby = world.players[2].online.directory.lobby.unwrap();
    assert_eq!(
        (lobby.playing, lobby.waiting, lobby.featured),
        (2, [1, 0, 0], Some(world.game(0).code))
    );
}

#[tokio::test]
async fn a_rated_seeker_is_never_given_an_unrated_game() {
    for [first, second] in [
        [Queue::Casual, Queue::Rated(Variant::Kalah)],
        [Queue::Rated(Variant::Kalah), Queue::Casual],
    ] {
        let mut world = World::new(3, 1).await;
        world.queue(0, first);
        world.run(1_000).await;
        world.queue(1, second);
        world.run(40_000).await;
        assert!((0..2).all(|player| matches!(world.phase(player), Some(Phase::Queueing { .. }))));
        world.give(2, Input::Browse(Some(Browsing::Lobby)));
        world.run(3_000).await;
        let directory = &world.players[2].online.directory;
        assert_eq!(
            (directory.overview.casual_waiting, directory.lobby.unwrap().waiting),
            (1, [1, 0, 0])
        );
        assert_eq!(directory.overview.ranked, []);
        world.queue(2, first);
        world.run(3_000).await;
        assert_eq!(world.game(0).code, world.game(2).code);
        assert_eq!(world.game(0).terms.is_rated, first != Queue::Casual);
    }
}

#[tokio::test]
async fn a_profile_has_at_most_sixteen_games_and_loses_none_to_the_next() {
    let mut world = World::new(1, 1).await;
    for _ in 0..16 {
        world.invite(plain()).await;
    }
    let random = world.random();
    world.tell(0, Input::Create(plain(), random)).await;
    assert_eq!(world.players[0].online.error(), Some(Error::Refused(Refusal::TooManyGames)));
    assert_eq!(world.players[0].online.held().len(), 16);
}
