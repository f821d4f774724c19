//! The Pocket look.

use super::*;
use crate::pocket::Shade;

fn in_pocket(link: &str) -> Player {
    let mut player = Player::new(link);
    player.tap("menu looks board-pocket close close");
    player
}

fn picture(player: &mut Player) -> Vec<Shade> {
    player.screen();
    player.ui.pixels().unwrap().shades.clone()
}

#[test]
fn it_is_open_from_the_start_and_has_whole_pixels_and_square_waves() {
    let mut player = in_pocket("?play=friend");
    for (width, height, density, size) in [
        (360.0, 640.0, 2.0, 3),
        (390.0, 844.0, 3.0, 4),
        (240.0, 320.0, 1.0, 1),
        (1280.0, 720.0, 1.0, 2),
    ] {
        player.send(Event::Resize(Viewport { density, ..viewport(width, height) }));
        player.screen();
        let pixels = player.ui.pixels().unwrap();
        assert_eq!(
            (pixels.size, pixels.width),
            (size, (width * density / size as f32).ceil() as usize)
        );
    }
    player.effects.clear();
    player.tap("south-1");
    assert!(player.effects.iter().any(|it| matches!(it, Effect::Beep(_))));
    assert!(!player.effects.iter().any(|it| matches!(it, Effect::Sound(_))));
}

#[test]
fn a_move_changes_only_some_rows_and_leaves_no_trace() {
    let mut player = in_pocket("?play=friend");
    player.press("south-1");
    let mut shown = picture(&mut player);
    player.watch(200);
    let (top, colors) = player.ui.pixels().unwrap().changes_since(&mut shown).unwrap();
    assert!(top > 0 && colors.len() < shown.len() * 4 / 2);
    player.watch(200);
    let in_motion = picture(&mut player);
    player.ui.lay_out(crate::shell::input::Cause::Viewpoint);
    assert!(in_motion == picture(&mut player));
}

#[test]
fn the_focus_and_a_choice_show_with_no_colour() {
    let mut player = in_pocket("");
    let plain = picture(&mut player);
    player.key(Key::Down);
    assert!(plain != picture(&mut player));
    player.tap("new-game level-hard");
    let mut shade_of = |id| {
        let rect = player.element(id).0;
        let pixels = player.ui.pixels().unwrap();
        let [x, y] =
            [rect.centre().x, rect.y + 6.0].map(|it| (it * 2.0 / pixels.size as f32) as usize);
        pixels.shades[y * pixels.width + x]
    };
    assert_eq!((shade_of("level-hard"), shade_of("level-easy")), (Shade::Ink, Shade::Light));
}

#[test]
fn it_is_offered_once_when_frames_keep_coming_late() {
    let mut player = Player::new("?play=friend");
    player.press("south-1");
    player.tell(Input::FramesLate);
    assert!(!player.has("try-pocket"), "not while the seeds move");
    player.rest();
    assert!(player.has("try-pocket"));
    player.tap("north-1");
    player.reload();
    player.tell(Input::FramesLate);
    assert!(!player.has("try-pocket"));

    let mut player = Player::new("?lesson=kalah-sowing");
    // A lesson has no room for the offer, which must wait for a game.
    player.tell(Input::FramesLate);
    player.tell(Input::Link("?play=friend".into()));
    player.tap("south-1");
    player.tell(Input::FramesLate);
    player.tap("try-pocket");
    assert!(player.screen().pixel_size.is_some() && !player.has("try-pocket"));
}
