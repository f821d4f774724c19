//! Two people with two devices each, who press whatever their screens show, however stale.

use super::world::World;
use mancala_core::rules::{Ruleset, Side};
use mancala_net::online::{
    Browsing, Ending, Forfeit, Input, Phase, Queue, Terms, TimeControl, game_id,
};
use mancala_net::protocol::{Code, EndedGame};
use std::collections::{BTreeMap, BTreeSet};

const DEVICES: usize = 4;

/// Devices 0 and 2 are one person's, and 1 and 3 the other's.
struct Evening {
    world: World,
    ids: [u64; 2],
    /// For each person, the games in which a screen offered to resign and they pressed it.
    resigned: [BTreeSet<u64>; 2],
    /// The same, of aborting.
    aborted: [BTreeSet<u64>; 2],
    /// Each room that a device has shown.
    rooms: BTreeSet<u32>,
    codes: Vec<Code>,
    /// This network, unlike a real socket, can lose a sign-in and deliver what follows it. The games
    /// of such a room are in no profile's list, so it cannot be told whose they were.
    unsigned: BTreeSet<u64>,
}

impl Evening {
    async fn begin(seed: u64) -> Evening {
        let mut world = World::new(DEVICES, seed).await;
        world.start(Some(Terms::invite(Ruleset::STANDARD))).await;
        for person in 0..2 {
            let link = world.players[person].online.profile_link().unwrap();
            world.give(person + 2, Input::UseProfile(&link));
        }
        world.run(2_000).await;
        let ids = [0, 1].map(|person| world.players[person].online.profile().unwrap().id);
        let (resigned, aborted, rooms, codes, unsigned) = Default::default();
        Evening { world, ids, resigned, aborted, rooms, codes, unsigned }
    }

    /// Notes what the button that gives up the open game says that it will do.
    fn note_giving_up(&mut self, device: usize) {
        if self.world.phase(device) == Some(Phase::Playing) {
            let game = self.world.game(device);
            let asked = if game.would_abort { &mut self.aborted } else { &mut self.resigned };
            asked[device % 2].insert(game.id);
        }
    }

    /// Leaving a quick match asks first, and says what it will do.
    fn note_leaving(&mut self, device: usize) {
        if self.world.players[device].online.forfeits_on_leaving() {
            self.note_giving_up(device);
        }
    }

    fn press_something(&mut self, device: usize) {
        let (random, roll) = (self.world.random(), self.world.rng.u32(..100));
        let held = self.world.players[device].online.held();
        let any_seat = self.world.rng.choice(held).map(|held| held.id);
        let codes = held.iter().filter_map(|held| Some(held.game.as_ref()?.code));
        self.codes.extend(codes.filter(|code| self.rooms.insert(code.number())));
        let clock = Some(TimeControl::Days(3));
        let terms =
            Terms { clock, is_rated: roll.is_multiple_of(2), ..Terms::invite(Ruleset::STANDARD) };
        let last_code = self.codes.last().map(Code::to_string).unwrap_or_default();
        let input = match (self.world.phase(device), roll) {
            (_, 0..6) => {
                self.world.players[device].is_cut_off ^= true;
                Input::Nudge
            }
            (_, 6..8) => return self.world.reload(device),
            (_, 8..18) => any_seat.map_or(Input::Hide, Input::Resume),
            (_, 18..21) => Input::Hide,
            (None, 21..45) => Input::Challenge(self.ids[1 - device % 2], terms, random),
            (None, 45..55) => Input::Create(terms, random),
            (None, 55..70) => Input::Join(&last_code, random),
            (None, 70..80) => Input::Quick(Queue::Casual, random),
            (Some(Phase::Invited), ..60) => Input::Accept(random),
            (Some(Phase::Playing), ..28) => Input::Resign,
            (Some(Phase::Playing), ..32) => Input::Draw,
            (Some(Phase::Playing), _) => return self.world.play_at_random(device),
            (Some(Phase::Over { .. }), ..65) => Input::Rematch,
            (_, 85..) => Input::Cancel,
            _ => Input::Seen,
        };
        match input {
            Input::Resign => self.note_giving_up(device),
            Input::Resume(_) | Input::Hide => self.note_leaving(device),
            _ => {}
        }
        self.world.give(device, input);
    }

    /// No game may end by a request that its player did not make for that game.
    fn check_ending(&self, id: u64, ending: Option<Ending>, person_at: impl Fn(Side) -> usize) {
        let asked = match ending {
            Some(Ending::Forfeit(side, Forfeit::Resigned)) => &self.resigned[person_at(side)],
            Some(Ending::Aborted(side)) => &self.aborted[person_at(side)],
            _ => return,
        };
        assert!(asked.contains(&id) || self.unsigned.contains(&id), "nobody asked for {ending:?}");
    }

    async fn check_rooms(&mut self) {
        for code in self.codes.clone() {
            if let Some(room) = self.world.node.read(code).await.unwrap() {
                if room.has_started() && room.players.contains(&None) {
                    self.unsigned
                        .extend((1..=room.game.number).map(|number| game_id(code, number)));
                }
                let person_at = |side| usize::from(room.player_id(side) == Some(self.ids[1]));
                self.check_ending(game_id(code, room.game.number), room.game.ending, person_at);
            }
        }
    }

    async fn results(&self, person: usize) -> Vec<EndedGame> {
        let (store, mut games, mut mark) = (&self.world.node.store, Vec::new(), 0);
        loop {
            let (next, page) =
                store.results(self.ids[person], Some(mark), self.world.now).await.unwrap();
            if page.is_empty() {
                return games;
            }
            games.extend(page);
            mark = next;
        }
    }
}

/// Gives the number of games that had a result.
async fn an_evening(seed: u64) -> usize {
    println!("seed {seed}");
    let mut evening = Evening::begin(seed).await;
    evening.world.fault = [0.0, 0.03][seed as usize % 2];
    for step in 0..1_200 {
        let device = evening.world.rng.usize(..DEVICES);
        evening.press_something(device);
        evening.world.run(300).await;
        if step % 10 == 0 {
            evening.check_rooms().await;
        }
    }
    evening.world.fault = 0.0;
    for _ in 0..2 {
        for device in 0..DEVICES {
            evening.world.players[device].is_cut_off = false;
            evening.world.reload(device);
            evening.world.give(device, Input::Browse(Some(Browsing::Home)));
        }
        evening.world.run(70_000).await;
    }
    evening.check_rooms().await;

    assert!(evening.unsigned.is_empty() || seed % 2 == 1, "a sound network lost a sign-in");
    let mut count = 0;
    for device in 0..DEVICES {
        let (person, mut listed) = (device % 2, BTreeMap::new());
        for EndedGame { code, number, side, record, ending, .. } in evening.results(person).await {
            let id = game_id(code, number);
            evening.check_ending(id, ending, |it| if it == side { person } else { 1 - person });
            let outcome = ending.map_or(record.position().outcome(), Ending::outcome);
            listed.extend(outcome.map(|outcome| (id, (side, outcome))));
        }
        listed.retain(|id, _| !evening.unsigned.contains(id));
        let counted = evening.world.players[device]
            .finished
            .iter()
            .filter(|game| !evening.unsigned.contains(&game.id));
        let counted: Vec<_> = counted.map(|game| (game.id, (game.side, game.outcome))).collect();
        for (id, result) in &counted {
            assert_eq!(listed.get(id), Some(result), "device {device}, game {id}");
        }
        assert_eq!(BTreeMap::from_iter(counted), listed, "device {device}");
        count = listed.len();
    }
    count
}

#[tokio::test]
async fn no_game_ends_unasked_and_every_device_counts_the_servers_results() {
    let mut games = 0;
    for seed in 0..4 {
        games += an_evening(seed).await;
    }
    assert!(games >= 12, "only {games} games were played");
}

#[tokio::test]
#[ignore = "long: run by ./build.sh test --full"]
async fn no_game_ends_unasked_for_many_seeds() {
    for seed in (4..120).chain([203]) {
        an_evening(seed).await;
    }
}
