//! One stack for Back, Forward, Esc and a reload, and keys that belong to the game.

use super::*;
use crate::io::Input;
use crate::ui::Event;

/// The sheet on the screen or else the headline.
fn place(player: &mut Player) -> String {
    let dialog = player.screen().dialog().map(str::to_owned);
    dialog.unwrap_or_else(|| player.text("status"))
}

/// Taps each id, and gives the places passed through, from the first to the last.
fn walk(player: &mut Player, ids: &str) -> Vec<String> {
    let mut places = vec![place(player)];
    for id in ids.split(' ') {
        player.tap(id);
        places.push(place(player));
    }
    places
}

const WALKS: [&str; 5] = [
    "menu help",
    "new-game rules",
    "learn tutorial",
    "home home-progress history game-1 share",
    "learn analysis edit type",
];

fn with_a_history() -> Player {
    let mut player = Player::new("?play=friend&position=0,0,0,0,0,1,30,1,0,0,0,0,0,16");
    player.finish();
    player.tap("rematch");
    player.tell(Input::Link("?play=friend&position=0,0,0,0,1,1,21,1,0,0,1,0,4,19".into()));
    player
}

#[test]
fn back_and_escape_go_one_step_back_and_leave_only_from_the_top() {
    let steps: [fn(&mut Player) -> bool; 2] = [Player::back, |player| player.key(Key::Escape)];
    for (ids, step_back) in WALKS.into_iter().flat_map(|ids| steps.map(|step| (ids, step))) {
        let mut player = with_a_history();
        let mut places = walk(&mut player, ids);
        places.pop();
        while let Some(expected) = places.pop() {
            assert!(step_back(&mut player));
            assert_eq!(place(&mut player), expected, "{ids}");
        }
        assert!(!step_back(&mut player), "{ids}");
    }
}

#[test]
fn forward_retraces_the_steps_even_after_a_reload_at_each() {
    for ids in WALKS {
        let mut player = with_a_history();
        let places = walk(&mut player, ids);
        while player.back() {}
        for (depth, expected) in places.iter().enumerate() {
            player.reload();
            assert_eq!((&place(&mut player), player.depth), (expected, depth), "{ids}");
            player.forward();
        }
        assert_eq!(player.depth, places.len() - 1);
    }
}

#[test]
fn leaving_a_study_returns_to_the_game_past_the_sheets_that_led_to_it() {
    let mut player = with_a_history();
    player.tap("learn analysis back");
    assert_eq!((place(&mut player), player.depth), ("Player 1’s turn".into(), 0));
}

#[test]
fn declining_to_abandon_a_game_returns_to_it() {
    let mut player = Player::new("?play=friend&lang=pt");
    player.tap("south-1 new-game start");
    assert_eq!(player.text("cancel"), "Voltar ao jogo");
    player.tap("cancel");
    assert_eq!(player.playable().len(), 6);
}

#[test]
fn the_keys_that_would_scroll_the_page_scroll_the_help_instead() {
    let mut player = Player::new("");
    for key in [Key::Char(' '), Key::PageDown, Key::End, Key::PageUp, Key::Home] {
        assert!(player.key(key), "{key:?} was left to the page");
    }
    player.tap("menu help");
    let mut offset_after = |key| {
        assert!(player.key(key));
        let scroll = player.screen().scroll.expect("the help is still open");
        (scroll.offset, scroll.content_height - scroll.window.h)
    };
    let (page, end) = offset_after(Key::Char(' '));
    assert!(page > 200.0 && page < end);
    assert_eq!(offset_after(Key::PageDown).0, 2.0 * page);
    assert_eq!(offset_after(Key::End).0, end);
    assert_eq!(offset_after(Key::Home).0, 0.0);
}

#[test]
fn between_friends_the_focus_goes_to_the_player_to_move() {
    let mut player = Player::new("?play=friend");
    player.key(Key::Down);
    for side in ["north", "south"] {
        player.key(Key::Enter);
        player.rest();
        let focus = player.screen().focus.clone().unwrap();
        assert!(focus.starts_with(side) && player.playable().contains(&focus), "{focus}");
    }
}

#[test]
fn going_back_to_a_sheet_finds_its_focus_and_its_scroll() {
    let mut player = Player::new("play=friend");
    player.send(Event::Resize(super::viewport(568.0, 320.0)));
    player.tap("menu");
    player.send(Event::Focus(Some("privacy".into()), true));
    let place = player.element("privacy").0;
    assert!(player.screen().scroll.is_some_and(|scroll| scroll.offset > 0.0));
    player.key(Key::Enter);
    assert!(player.has("privacy-sheet"));
    player.key(Key::Escape);
    assert_eq!(player.screen().focus.as_deref(), Some("privacy"));
    assert_eq!(player.element("privacy").0, place);
}

#[test]
fn a_button_that_appears_beneath_a_sheet_leaves_the_focus_alone() {
    let mut player = Player::new("");
    player.tap("home home-daily hint");
    let right = super::teaching::best(&mut player);
    let wrong = player.playable().into_iter().find(|pit| *pit != right).unwrap();
    player.send(Event::Activate(wrong));
    player.send(Event::Activate("daily".into()));
    player.send(Event::Focus(Some("earlier-month".into()), true));
    player.rest();
    assert!(player.has("try-again"));
    assert_eq!(player.screen().focus.as_deref(), Some("earlier-month"));
}
