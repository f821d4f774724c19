//! The moments of a game, the preview, finishing quickly, and the boards and seeds.

use super::*;
use crate::board::{Cue, Mood};
use crate::io::{Effect, Input, Sound};
use crate::ui::Event;
use mancala_coach::ladder::Character;
use mancala_core::rules::Side;

/// Pit 6 and then pit 5 earn extra turns; pit 1 then captures 7, which passes half of the seeds.
const BIG_TURN: &str = "?play=friend&position=1,0,0,1,2,1,17,1,1,1,1,6,1,15";

fn on_phone(change: impl FnOnce(&mut Player)) -> Player {
    let mut player = Player::new(BIG_TURN);
    player.boot.can_vibrate = true;
    change(&mut player);
    player.reload();
    player.effects.clear();
    player
}

fn vibrations(player: &Player) -> usize {
    player.effects.iter().filter(|&effect| *effect == Effect::Vibrate).count()
}

#[test]
fn a_chain_a_capture_and_passing_half_each_have_a_cue_a_sound_and_a_vibration() {
    let (mut player, mut cues) = (on_phone(|_| {}).past_the_tips(), Vec::new());
    for pit in ["south-6", "south-5", "south-1"] {
        player.press(pit);
        while player.ui.app.board().is_moving() {
            player.watch(20);
            cues.extend(player.ui.app.board().animator.cue().map(|(cue, _)| cue));
        }
    }
    cues.dedup();
    assert!(
        matches!(cues[..], [Cue::ExtraTurn(_), Cue::Chain(_, 2), Cue::Capture(_), Cue::Half(_)]),
        "{cues:?}"
    );
    for sound in [Sound::Chain(2), Sound::Capture, Sound::Half] {
        assert!(player.effects.contains(&Effect::Sound(sound)));
    }
    assert_eq!(vibrations(&player), 3);
    assert!(player.text("detail").ends_with("Capture of 7. Past half the seeds!"));
    assert_eq!(
        Side::ALL.map(|side| player.ui.app.board().mood(side)),
        [Mood::Happy, Mood::Surprised]
    );
}

#[test]
fn mute_reduced_motion_and_its_own_switch_each_stop_the_vibration() {
    let ways: [fn(&mut Player); 3] = [
        |it| it.tap("menu sound close"),
        |it| it.boot.reduced_motion = true,
        |it| {
            it.reload();
            it.tap("menu vibration close");
        },
    ];
    for (index, way) in ways.into_iter().enumerate() {
        let mut player = on_phone(way);
        player.tap("south-6 south-5 south-1");
        assert_eq!(
            (vibrations(&player), player.effects.contains(&Effect::Sound(Sound::Half))),
            (0, index > 0)
        );
    }
}

#[test]
fn the_preview_can_be_turned_off_for_eyes_and_ears_alike() {
    let mut player = Player::new("");
    let tags = |player: &mut Player| {
        let at = player.element("south-3").0.centre();
        player.send(Event::Move(at));
        let is_tag = |look: &Look| matches!(look, Look::Text { lines, .. } if lines == &["+1"]);
        player.screen().widgets.iter().filter(|widget| is_tag(&widget.look)).count()
    };
    assert_eq!(
        (tags(&mut player), player.text("south-3")),
        (4, "You, pit 3: 4 seeds. Extra turn".into())
    );
    player.tap("menu preview close");
    player.reload();
    assert_eq!((tags(&mut player), player.text("south-3")), (0, "You, pit 3: 4 seeds".into()));
}

#[test]
fn finishing_quickly_is_offered_only_once_the_result_is_certain() {
    let mut player = Player::new(BIG_TURN);
    player.tap("south-6 south-5");
    player.press("south-1");
    assert!(!player.has("finish-game"));
    player.rest();
    player.press("finish-game");
    assert!(player.text("result").starts_with("Player 1 won"));
}

#[test]
fn each_players_name_and_face_are_nearer_their_own_store() {
    let mut player = Player::new("");
    for (width, height) in [(320.0, 568.0), (568.0, 320.0), (1280.0, 720.0)] {
        player.send(Event::Resize(viewport(width, height)));
        let [south, north] = ["south", "north"].map(|side| {
            ["player", "store"].map(|what| player.element(&format!("{side}-{what}")).0.centre())
        });
        for ([plate, own], [_, other]) in [(south, north), (north, south)] {
            assert!(1.5 * (plate - own).length() < (plate - other).length());
        }
    }
}

#[test]
fn high_contrast_is_open_from_the_start_and_the_others_are_earned() {
    let mut player = Player::on(&playing(Character::Sloth, DECIDED), "");
    let is_chosen = |player: &mut Player, id: &str| player.element(id).1.role == Role::Toggle(true);
    player.tap("menu looks board-contrast seeds-contrast board-clay");
    assert!(is_chosen(&mut player, "board-contrast") && is_chosen(&mut player, "seeds-contrast"));
    assert_eq!(player.text("board-clay"), "Clay. Locked: 4 stars");
    player.phone.store(|awards: &mut crate::save::Awards| {
        awards.add_stars(
            mancala_core::rules::Variant::Oware,
            Character::Capybara,
            [true, true, false],
        );
    });
    player.tap("close close finish-game");
    assert!(player.heard().concat().contains("New board: Clay!"));
    player.tap("menu looks board-clay");
    player.reload();
    assert!(is_chosen(&mut player, "board-clay") && !player.element("board-tiles").1.enabled);
}

#[test]
fn with_no_animation_the_computer_waits_while_a_grand_slam_is_explained() {
    let mut player = Player::new("?play=easy&rules=oware4&position=1,0,0,0,0,2,0,1,2,0,0,0,0,0");
    player.tell(Input::ReducedMotion(true));
    player.tap("south-6");
    player.watch(1_500);
    assert!(player.text("detail").ends_with("It would take all: no capture."));
    player.watch(1_000);
    assert!(player.text("detail").starts_with("Computer sowed"));
}
