//! Large text, reading aloud, and a row in one item.

use super::*;
use crate::ui::Look;
use mancala_text::Language;

fn size_of(player: &mut Player, start: &str) -> f32 {
    let size = |widget: &crate::Widget| match &widget.look {
        Look::Text { lines, style } if lines.join(" ").starts_with(start) => Some(style.size),
        _ => None,
    };
    player.screen().widgets.iter().rev().find_map(size).unwrap()
}

#[test]
fn text_follows_the_system_until_the_player_chooses_and_the_choice_is_kept() {
    let mut player = Player::new("");
    let usual = size_of(&mut player, "Choose one");
    player.send(Event::Resize(Viewport { text_size: 1.3, ..player.viewport }));
    assert_eq!(size_of(&mut player, "Choose one"), usual * 1.3);
    for times in [1.25, 1.5, 2.0, 1.0, 1.3] {
        player.tap("menu text-size close");
        player.reload();
        assert_eq!(size_of(&mut player, "Choose one"), usual * times);
    }
}

#[test]
fn a_zoom_of_200_percent_leaves_text_its_size_in_the_pages_pixels() {
    for (width, height, scale) in
        [(1920.0, 1080.0, 1.25), (1280.0, 720.0, 1.25), (360.0, 640.0, 1.0)]
    {
        let mut player = Player::new("");
        let sizes = [1.0, 2.0].map(|zoom| {
            player.send(Event::Resize(Viewport {
                scale: Some(scale),
                density: 2.0 * zoom,
                ..viewport(width / zoom, height / zoom)
            }));
            size_of(&mut player, "Choose one")
        });
        assert_eq!(sizes[0], sizes[1], "{width}");
    }
}

#[test]
fn an_instruction_is_read_aloud_only_in_a_voice_of_its_language_and_until_the_next_action() {
    let mut player = Player::new("?lesson=kalah-extra");
    player.tell(Input::Voices("pt-BR,de".into()));
    assert!(!player.has("speak"));
    player.tell(Input::Voices("pt-BR,en_GB".into()));
    player.tap("speak next speak back learn help speak");
    let spoken = player.effects.iter().filter_map(|it| {
        if let Effect::Speak(Language::English, text) = it { Some(text.as_str()) } else { None }
    });
    let spoken = Vec::from_iter(spoken);
    assert_eq!(
        spoken[..4],
        ["Last seed in your store? Play again!", "", "Make the last seed fall in your store.", ""]
    );
    assert!(spoken[4].starts_with("How to play\nThe colour shows"));
}

#[test]
fn a_screen_reader_has_each_row_in_one_item() {
    let mut player = Player::new("?play=friend");
    player.tap("south-4");
    assert_eq!(player.text("south-row"), "Player 1, row: 4, 4, 4, 0, 5, 5. Store: 1");
    assert_eq!(player.text("north-row"), "Player 2, row: 5, 4, 4, 4, 4, 4. Store: 0");
}
