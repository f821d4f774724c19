//! Random input, with reloads, resizes, failing storage and dropped sockets.

use super::*;
use crate::app::Activity;
use crate::engine::Level;
use crate::protocol::{ActionKind, Presence, Reply};
use crate::rules::{Ruleset, Side};
use crate::save::{Rival, Score};
use crate::view::{Look, Widget, point};
use fastrand::Rng;

const TEXTS: [&str; 8] = [
    "ACDEFH",
    "?play=medium&first=computer",
    "?play=friend&rules=kalah3e",
    "?game=kalah4.S.36",
    "?play=easy&position=0,0,0,0,0,0,0,0,0,0,0,0,0,0",
    "1,0,0,0,0,70,0,1,0,0,0,0,0,0 n",
    "?play=%ff&join=\u{0}é",
    "localhost:8080",
];
const KEYS: [Key; 9] = [
    Key::Enter,
    Key::Escape,
    Key::Tab,
    Key::BackTab,
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Backspace,
];

fn disturb(player: &mut Player, rng: &mut Rng) {
    let at = point(rng.f32() * player.viewport.width, rng.f32() * player.viewport.height);
    let text = TEXTS[rng.usize(..TEXTS.len())].to_owned();
    match rng.u32(..1000) {
        0..450 => rng.choice(player.playable()).into_iter().for_each(|pit| player.touch(&pit)),
        450..540 => {
            let ids: Vec<String> =
                player.screen().controls().filter_map(Widget::id).map(Into::into).collect();
            let id = rng.choice(ids).expect("a screen with nothing to press");
            // Laying out anew may show results that have come in, and with them another button.
            player.send(Event::Focus(Some(id.clone()), false));
            if player.has(&id) {
                player.touch(&id);
            }
        }
        540..600 => {
            _ = player.send(
                [Event::Down(at), Event::Move(at), Event::Up(at), Event::Leave][rng.usize(..4)]
                    .clone(),
            )
        }
        600..650 => _ = player.key(KEYS[rng.usize(..KEYS.len())]),
        650..670 => {
            _ = player.key(Key::Char(
                rng.choice("1234567uhm+- é".as_bytes()).map_or('n', |&byte| byte.into()),
            ))
        }
        670..680 => _ = player.send(Event::Paste(text)),
        680..685 => _ = player.send(Event::Wheel(rng.f32() * 900.0 - 300.0)),
        685..688 => {
            _ = player.send(Event::Resize(viewport(rng.f32() * 2000.0, rng.f32() * 1200.0)))
        }
        688..698 => _ = player.send(Event::Resize(viewport(390.0, 844.0))),
        698 => player.tell(Input::Link(text)),
        699..702 => player.reload(),
        702..712 => player.tell(Input::Visible(rng.u8(..4) > 0)),
        712..716 => player.tell(Input::StorageChanged),
        716..722 => player.referee.drop_socket(),
        722..728 => player.referee.down = rng.u8(..4) == 0,
        728..738 => {
            let presence = [Presence::Here, Presence::Here, Presence::Away][rng.usize(..3)];
            player.referee.change(|room| room.opponent = presence);
        }
        738 => player.referee.opponent(ActionKind::Resign),
        739..745 => player.referee.opponent(ActionKind::Rematch),
        745..790
            if player
                .referee
                .room
                .as_ref()
                .is_some_and(|room| room.opponent != Presence::Awaited) =>
        {
            player.referee.reply();
        }
        _ => {
            player.referee.say(Reply::Ping);
            player.wait(rng.u64(..4_000));
            player.ui.work(player.now);
            player.wait(rng.u64(..1_000));
        }
    }
    player.pump();
}

/// The offline game that is over and counts, as its place in the statistics.
fn counted(player: &Player) -> Option<(String, Ruleset, Rival, usize)> {
    let game = player.ui.app.game();
    let score = Score::of(game.record.position().outcome().filter(|_| game.counts())?, Side::South);
    Some((format!("{} {}", game.id, game.record), game.record.rules(), game.rival, score as usize))
}

fn offline_results(player: &Player) -> u32 {
    let variants = Ruleset::SEEDS.filter_map(|seeds| Ruleset::STANDARD.with_seeds(seeds));
    let rulesets = variants.flat_map(|rules| [rules, rules.with_empty_capture(true)]);
    let results = &player.ui.app.saves.results;
    rulesets
        .flat_map(|rules| {
            Level::ALL.iter().flat_map(move |&level| results.tally(Rival::Computer(level), rules))
        })
        .sum()
}

fn check_seeds(player: &mut Player) {
    let total: u8 = player.counts().iter().sum();
    let app = &player.ui.app;
    assert!(app.draft().is_some() || total == app.record().start().total());
    assert_eq!(app.table.seeds().len(), usize::from(total));
    let is_finite = |widget: &Widget| {
        (widget.rect.centre().length()).is_finite() || widget.look == Look::Unseen
    };
    assert!(player.screen().widgets.iter().all(is_finite));
}

/// A frame that redraws only the move in motion shows what a whole layout would.
fn check_motion(player: &mut Player) {
    fn seen(screen: &Screen) -> Vec<(Rect, Look, Option<Element>)> {
        screen.widgets.iter().map(|it| (it.rect, it.look.clone(), it.element.clone())).collect()
    }
    if player.ui.app.table.is_moving() {
        player.ui.lay_out();
        // A study shows its findings only now and then, so it may be ahead of the screen.
        if matches!(player.ui.app.activity, Activity::Offline) {
            player.ui.work(player.now);
        }
        player.wait(16);
        let animated = seen(player.screen());
        player.ui.lay_out();
        assert_eq!(animated, seen(player.screen()));
    }
}

/// From anywhere, a few plain presses lead to a new game that can be played.
fn check_way_out(player: &mut Player) {
    player.send(Event::Resize(viewport(390.0, 844.0)));
    for _ in 0..12 {
        player.key(Key::Escape);
    }
    for id in ["new-game", "tab-friend", "start", "confirm"] {
        player.send(Event::Activate(id.into()));
    }
    assert!(matches!(player.ui.app.activity, Activity::Offline));
    assert_eq!(player.playable().len(), 6);
}

/// Gives the number of counted games that it finished.
fn run(seed: u64, inputs: u32) -> u32 {
    let (mut player, mut rng) = (Player::new(""), Rng::with_seed(seed));
    // Where storage fails a reload may forget results, so only the other runs audit them.
    let storage_fails = seed % 3 == 2;
    let (mut finished, mut cleared) = (0, None);
    for input in 0..inputs {
        let (before, mut expected) = (counted(&player), offline_results(&player));
        let (plies, resetting) = (
            player.ui.app.game().record.clone(),
            player.ui.app.sheet() == Some(&crate::app::Sheet::Reset),
        );
        if storage_fails && rng.u8(..) == 0 {
            let mut disk = player.phone.0.borrow_mut();
            (disk.denied, disk.writes_left) = (rng.u8(..4) == 0, rng.bool().then(|| rng.u32(..9)));
        }
        disturb(&mut player, &mut rng);
        check_seeds(&mut player);
        check_motion(&mut player);

        let (after, game) = (counted(&player), player.ui.app.game());
        let undone = !game.retried
            && !game.record.moves().is_empty()
            && plies.moves().starts_with(game.record.moves());
        if resetting && offline_results(&player) == 0 {
            (expected, cleared) = (0, after);
        } else if after != before && after.is_some() {
            (expected, finished, cleared) = (expected + 1, finished + 1, None);
        } else if after != before && undone && before != cleared {
            expected = expected.saturating_sub(1);
        }
        assert!(
            storage_fails || offline_results(&player) == expected,
            "seed {seed}, input {input}"
        );
    }
    check_way_out(&mut player);
    finished
}

#[test]
fn a_monkey_breaks_nothing() {
    assert!((0..6).map(|seed| run(seed, 2_500)).sum::<u32>() > 0, "it never finished a game");
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn a_monkey_breaks_nothing_in_a_million_inputs() {
    let finished: u32 = (100..500).map(|seed| run(seed, 2_500)).sum();
    println!("{finished} counted games finished");
    assert!(finished > 100);
}
