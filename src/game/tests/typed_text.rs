//! Files and pasted text, from the sheet that takes them to the file that is saved.

use super::*;
use crate::features::tournament::CLASS_LIST_FIELD;
use crate::io::{Effect, Input};

const PICTURE: &str = "\u{fffd}PNG\r\n\u{1a}\n\0\0\0\rIHDR\0\0*\u{fffd}a\u{1}1-0 b";

fn at_the_ogn_sheet() -> Player {
    let mut player = Player::new("");
    player.tap("home home-progress history open-game");
    player
}

#[test]
fn a_game_that_is_opened_and_saved_keeps_all_that_its_file_said() {
    let file = "[Variant \"Oware Abapa\"]\n[Event \"Copa “Zé”\"]\n[South \"Mensah, Kofi\"]\n\
                [North \"李\"]\n[Result \"48-0\"]\n\n\
                1. F {The usual.} f!? (1... a {or this} 2. B) 2. B $2 e {North resigns.} 48-0\n";
    let mut player = Player::new("");
    player.tell(Input::File(format!("1. A *\n{file}")));
    player.press("ogn-game-2");
    for _ in 0..2 {
        // `tap` would wait for the whole review.
        ["share", "save-ogn"].into_iter().for_each(|id| player.press(id));
        let Some(Effect::SaveFile(_, saved)) = player.effects.pop() else { panic!() };
        assert_eq!(saved, file);
        ["close", "previous"].into_iter().for_each(|id| player.press(id));
        player.reload();
    }
}

#[test]
fn what_holds_no_game_is_refused_once_and_not_listed() {
    let mut player = at_the_ogn_sheet();
    for (text, cause) in [
        (PICTURE, "that file is not text"),
        ("1. Rita 2-0\n1. Luís 0-2", "move 1 is “R”, and not a letter from A to F"),
        ("1. F f 2. F e", "at move 2 (F), the pit is empty"),
    ] {
        player.tell(Input::File(text.into()));
        assert!(!player.has("ogn-game-1"), "{text}");
        assert_eq!(player.text("note"), format!("Cannot open this: {cause}."));
    }
}

#[test]
fn long_names_in_a_list_of_games_stay_legible_on_a_phone() {
    let mut player = at_the_ogn_sheet();
    let game = "[South \"Maria Eduarda de Albuquerque Cavalcanti\"] \
                [North \"Maximiliano Washington dos Santos\"] 1. F f *";
    player.tell(Input::File(game.repeat(2)));
    let mut drawn = String::new();
    for widget in &player.screen().widgets {
        if let Look::Text { lines, style } = &widget.look {
            assert!(style.size >= 10.5, "{lines:?}");
            drawn += &lines.concat();
        }
    }
    assert!(["Maria", "Maximil", "2 moves"].iter().all(|it| drawn.contains(it)), "{drawn}");
}

#[test]
fn a_class_list_that_cannot_be_read_gets_its_cause_and_cure_and_is_not_shown() {
    let mut player = Player::new("?lang=pt");
    player.tap("new-game tab-online organise create-tournament entrants class-list");
    player.fill("class-list-text", "Ana");
    for (file, cause) in [("Nome\r\nJO\u{fffd}O", "perderia os acentos"), (PICTURE, "não é texto")]
    {
        player.tell(Input::File(file.into()));
        assert_eq!(player.ui.app.context.typed(CLASS_LIST_FIELD), "Ana");
        let cure = "Abra-o, copie os nomes e cole aqui.";
        assert_eq!(player.text("note"), format!("Esse arquivo {cause}. {cure}"));
    }
    player.tell(Input::File("João".into()));
    assert!(!player.has("note"));
}
