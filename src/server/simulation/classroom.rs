//! A class of real clients, and a rude pupil who has the code and a script.

use super::world::World;
use crate::connections::Peer;
use crate::session::Session;
use mancala_core::rules::Variant;
use mancala_net::matchplay::TimeControl;
use mancala_net::online::{Input, Phase, TournamentView};
use mancala_net::protocol::{
    EntrantDevice, EntrantId, Format, Order, Reply, ResultSource, Role, TournamentReply,
    TournamentSettings, TypedText, v2,
};
use mancala_net::tournament::TournamentStage;
use std::net::Ipv4Addr;

const FIRST_NAMES: [&str; 7] = ["Ana", "Bia", "Caio", "Davi", "Eva", "Gil", "Iara"];
const SURNAMES: [&str; 5] = ["Souza", "Soares", "Lima", "Pereira", "Sá"];
/// The world's first player. Then come the pupils' phones, and then the school's tablets.
const TEACHER: usize = 0;

struct Class {
    world: World,
    size: usize,
    link: String,
    rude: RudePupil,
}

/// He is behind the school's address too.
#[derive(Default)]
struct RudePupil {
    socket: Option<Session>,
    secrets: u32,
    orders: u32,
    heard: Vec<Reply>,
}

fn name_of(pupil: usize) -> TypedText {
    TypedText::name(&format!("{} {}", FIRST_NAMES[pupil / 5], SURNAMES[pupil % 5])).unwrap()
}

impl Class {
    async fn with_list(size: usize, seed: u64) -> Class {
        let mut world = World::new(1 + 2 * size, seed).await;
        let settings = TournamentSettings {
            title: TypedText::name("5º B").unwrap(),
            game: Variant::Kalah.into(),
            format: Format::Swiss,
            length: 1,
            clock: Some(TimeControl::Live { seconds: 180, increment: 2 }),
            allows_typed_names: true,
            is_wooden: false,
        };
        let random = world.random();
        world.give(TEACHER, Input::Host(&settings, random));
        world.run(1_000).await;
        let link = world.players[TEACHER].online.tournament_link().unwrap();
        let mut class = Class { world, size, link, rude: RudePupil::default() };
        class.teacher_orders(Order::Add((0..size).map(name_of).collect())).await;
        class
    }

    fn seen_by(&self, player: usize) -> &TournamentView {
        self.world.players[player].online.tournament().unwrap()
    }

    async fn run(&mut self, seconds: u64) {
        for _ in 0..2 * seconds {
            self.world.run(500).await;
            self.world.node.tend_tournaments(self.world.now).await.unwrap();
        }
    }

    fn order(&mut self, player: usize, order: Order) {
        let random = self.world.random();
        self.world.give(player, Input::Order(&order, random));
    }

    async fn teacher_orders(&mut self, order: Order) {
        self.order(TEACHER, order);
        while self.world.players[TEACHER].online.has_unsent_orders() {
            self.run(1).await;
        }
    }

    /// These pupils open the link on the devices from `first` on, and tap their names.
    async fn arrive(&mut self, first: usize, pupils: std::ops::Range<usize>) {
        for pupil in pupils.clone() {
            let (link, random) = (self.link.clone(), self.world.random());
            self.world.give(first + pupil, Input::Attend(&link, random));
        }
        self.run(2).await;
        pupils.for_each(|pupil| self.order(first + pupil, Order::Pick(pupil as EntrantId)));
        self.run(2).await;
    }

    /// She lets in all that she can at once, and then reads the number off each other pupil's screen.
    async fn teacher_answers(&mut self, first: usize) -> usize {
        let seen = self.seen_by(TEACHER);
        self.teacher_orders(Order::Admit(seen.tournament.undisputed(&seen.details.knocks))).await;
        let mut checked = 0;
        for pupil in 0..self.size {
            if let Some(knock) = self.seen_by(first + pupil).details.knocks.first() {
                self.teacher_orders(Order::Admit(vec![(knock.id, Some(pupil as EntrantId))])).await;
                checked += 1;
            }
        }
        checked
    }

    #[track_caller]
    fn assert_all_are_on(&self, first: usize) {
        for pupil in 0..self.size {
            assert_eq!(self.seen_by(first + pupil).own(), [pupil as EntrantId]);
        }
    }

    async fn play_a_move(&mut self, first: usize) {
        for player in first..first + self.size {
            if let Some(id) = self.world.players[player].online.held().first().map(|it| it.id) {
                self.world.give(player, Input::Resume(id));
            }
            if self.world.phase(player) == Some(Phase::Playing) {
                self.world.play_at_random(player);
            }
        }
        self.run(1).await;
    }

    /// He keeps just within the limit on messages, which would close his socket.
    async fn rude_says(&mut self, text: &str) {
        self.world.node.rates.clock.advance(std::time::Duration::from_millis(100));
        let replies = self.rude.socket.as_mut().unwrap().receive(Some(text), self.world.now).await;
        self.rude.heard.extend(replies);
    }

    async fn rude_connects(&mut self) {
        let peer = Peer(Ipv4Addr::LOCALHOST.into());
        self.rude.socket = Some(Session::new(self.world.node.clone(), peer));
        self.rude_says("hello 2 mancala").await;
        self.rude_says("event details").await;
        self.rude_takes_a_new_secret().await;
    }

    async fn rude_takes_a_new_secret(&mut self) {
        self.rude.secrets += 1;
        let (secret, code) = (self.rude.secrets, self.seen_by(TEACHER).code);
        self.rude_says(&format!("event attend {secret:032x} {code}")).await;
    }

    async fn rude_orders(&mut self, order: &str) {
        self.rude.orders += 1;
        self.rude_says(&format!("event order {} {order}", self.rude.orders)).await;
    }

    /// He takes names, guesses surnames letter by letter, and gives the teacher's orders.
    async fn rude_tries_everything(&mut self) {
        for _ in 0..3 {
            self.rude_connects().await;
            for _ in 0..8 {
                let rng = &mut self.world.rng;
                let (pupil, knock) = (rng.usize(..self.size), rng.u8(..60));
                let guess = ["S", "So", "Sou", "Soa", "Li", "Per"][rng.usize(..6)];
                let order = match rng.u8(..7) {
                    0..3 => format!("pick {pupil}"),
                    3 => format!("enter 1.2.3 \"{}%20{guess}x", FIRST_NAMES[pupil / 5]),
                    4 => format!("admit {knock},{pupil}"),
                    5 => format!("decline {knock}"),
                    _ => format!("undo {pupil}"),
                };
                self.rude_orders(&order).await;
            }
        }
    }

    fn rude_has_been_in_since(&self, heard: usize) -> bool {
        self.rude.heard[heard..].iter().any(|reply| {
            let Reply::Tournament(reply) = reply else { return false };
            matches!(&**reply, TournamentReply::State(it) if it.role != Role::Visitor)
        })
    }
}

async fn a_lesson(size: usize, seed: u64) {
    let mut class = Class::with_list(size, seed).await;
    let (phones, tablets, began) = (1, 1 + size, class.world.now);

    // He comes first, and tries for every name and every place from one socket.
    class.rude_connects().await;
    for attempt in 0..80 {
        class.rude_orders(&format!("pick {}", attempt % size)).await;
        class.rude_orders(&format!("enter 1.2.3 \"Bobo{attempt}")).await;
        if attempt > 3 {
            class.rude_takes_a_new_secret().await;
        }
    }
    class.run(1).await;
    let entrants = class.seen_by(TEACHER).tournament.entrants.clone();
    let is_his = |id: &usize| matches!(entrants[*id].device, EntrantDevice::Numbered(_));
    let his: Vec<_> = (0..entrants.len()).filter(is_his).collect();
    assert!(his.len() <= 4 && his.iter().filter(|&&id| id < size).eq(&[0]), "he has {his:?}");

    // The pupil whose name he took types it, and the teacher gives it back and removes the rest.
    class.arrive(phones, 0..size).await;
    class.order(phones, Order::Enter(entrants[0].name, Some(name_of(0))));
    class.run(1).await;
    let number = class.seen_by(phones).details.knocks[0].id;
    class.teacher_orders(Order::Admit(vec![(number, Some(0))])).await;
    for &id in &his[1..] {
        class.teacher_orders(Order::Remove(id as EntrantId)).await;
    }
    class.assert_all_are_on(phones);
    assert!(class.world.now - began < 30_000, "seed {seed}");

    let thrown_out = class.rude.heard.len();
    class.rude_tries_everything().await;
    class.teacher_orders(Order::StartRound(1)).await;
    for _ in 0..3 {
        class.play_a_move(phones).await;
    }
    class.rude_tries_everything().await;

    // In mid-game the class goes over to the tablets, and he knocks both before and after them.
    class.teacher_orders(Order::Decline(None)).await;
    class.teacher_orders(Order::MoveAll).await;
    class.rude_tries_everything().await;
    class.arrive(tablets, 0..size).await;
    class.rude_tries_everything().await;
    class.run(1).await;
    assert!(class.teacher_answers(tablets).await > 0, "seed {seed}: he disputed no name");
    class.assert_all_are_on(tablets);
    while class.seen_by(TEACHER).stage(class.world.now) != TournamentStage::Over {
        class.play_a_move(tablets).await;
    }

    let games = &class.seen_by(TEACHER).tournament.games;
    let was_played = |source| [ResultSource::Played, ResultSource::Bye].contains(&source);
    assert!(games.iter().all(|game| was_played(game.result.unwrap().source)), "seed {seed}");
    assert!(!class.rude_has_been_in_since(thrown_out), "seed {seed}");
    let heard: String = class.rude.heard.iter().map(v2::encode_reply).collect();
    let on_tablets = (0..size).flat_map(|it| &class.seen_by(tablets + it).names).flatten();
    let heard = heard + &String::from_iter(on_tablets.map(|name| name.full.as_str()));
    assert!(heard.contains("\"Ana"));
    for telling in ["Sou", "Soa", "Lim", "Per", "Sá"] {
        assert!(!heard.contains(telling), "seed {seed}: {telling}");
    }
}

#[tokio::test]
async fn a_rude_pupil_gets_no_name_no_place_and_no_surname() {
    for seed in 0..3 {
        a_lesson(7, seed).await;
    }
}

#[tokio::test]
#[ignore = "long: run by ./build.sh test --full"]
async fn a_rude_pupil_gets_nothing_in_a_class_of_35_for_many_seeds() {
    for seed in 3..13 {
        a_lesson(35, seed).await;
    }
}

#[tokio::test]
async fn a_class_of_35_joins_with_no_answer_from_the_teacher_and_moves_with_one() {
    let mut class = Class::with_list(35, 1).await;
    class.arrive(1, 0..35).await;
    class.assert_all_are_on(1);
    class.teacher_orders(Order::StartRound(1)).await;
    class.teacher_orders(Order::MoveAll).await;
    class.arrive(36, 0..35).await;
    assert_eq!(class.teacher_answers(36).await, 0);
    class.assert_all_are_on(36);
}

#[tokio::test]
async fn untidy_text_is_tidied_or_refused_and_any_alphabet_reaches_the_teacher() {
    let mut class = Class::with_list(1, 1).await;
    class.rude_connects().await;
    let long = "a".repeat(61);
    for name in ["%20Joa\u{303}o%20%20Lima\n", "李明", "", "%20", "a\u{0}", &long] {
        class.rude_orders(&format!("enter 1.2.3 \"{name}")).await;
    }
    class.rude_says(&format!("event host {:032x} \"%20,kalah,swiss,5,180+2,yes,no", 9)).await;
    class.run(1).await;
    let errors = class.rude.heard.iter().map(v2::encode_reply).filter(|it| it.starts_with("error"));
    let errors = Vec::from_iter(errors.map(|it| it.split(' ').nth(1).unwrap().to_owned()));
    assert_eq!(errors, ["rejected", "rejected", "rejected", "rejected", "rules"]);
    let names = class.seen_by(TEACHER).names.iter().flatten();
    assert_eq!(Vec::from_iter(names.map(|it| &it.full)), ["Ana Souza", "João Lima", "李明"]);
}

#[tokio::test]
async fn with_no_clock_nobody_is_hurried_and_a_pause_still_stops_the_games() {
    let mut class = Class::with_list(2, 1).await;
    let settings =
        TournamentSettings { clock: None, ..class.seen_by(TEACHER).tournament.settings.clone() };
    class.teacher_orders(Order::Settings(settings)).await;
    class.arrive(1, 0..2).await;
    class.teacher_orders(Order::StartRound(1)).await;
    // Longer than a first move may take with a clock.
    class.run(130).await;
    class.play_a_move(1).await;
    let moves = |class: &Class| class.world.game(1).record.moves().len();
    let played = moves(&class);
    assert!(played > 0 && class.world.game(1).clocks.is_none());
    assert_eq!(class.seen_by(TEACHER).boards.len(), 1);

    for is_paused in [true, false] {
        class.teacher_orders(Order::Pause(is_paused)).await;
        class.run(1).await;
        assert_eq!(class.world.game(1).is_paused, is_paused);
        class.play_a_move(1).await;
        assert_eq!(moves(&class) == played, is_paused);
    }
    while class.seen_by(TEACHER).tournament.games[0].result.is_none() {
        class.play_a_move(1).await;
    }
    let tournament = &class.seen_by(TEACHER).tournament;
    assert_eq!(tournament.games[0].result.unwrap().source, ResultSource::Played);
    assert_eq!(tournament.settings.clock, None);
}
