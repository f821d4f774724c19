//! No secret stays in a field, or in what a tab remembers.

use super::*;
use crate::features::history::open_game::OGN_FIELD;
use crate::features::lobby::keypad::CODE_FIELD;
use crate::features::server::SERVER_FIELD;
use crate::features::tournament::CLASS_LIST_FIELD;
use crate::features::transfer::IMPORT_FIELD;
use crate::io::Effect;
use crate::save::{Settings, Storage};

fn copied(player: &Player) -> String {
    let text =
        |effect: &Effect| if let Effect::Copy(text) = effect { Some(text.clone()) } else { None };
    player.effects.iter().rev().find_map(text).unwrap()
}

#[track_caller]
fn assert_nowhere(secret: &str, player: &mut Player) {
    let context = &player.ui.app.context;
    let fields = [CODE_FIELD, IMPORT_FIELD, OGN_FIELD, SERVER_FIELD, CLASS_LIST_FIELD];
    let mut places = fields.map(|field| context.typed(field).to_owned()).to_vec();
    places.extend(["tab", "settings"].map(|key| player.tab.read(key).unwrap().unwrap_or_default()));
    places.push(format!("{:?}", player.elements()));
    for place in places {
        assert!(!place.contains(secret), "{place}");
    }
}

#[test]
fn after_leaving_a_device_the_next_person_cannot_become_the_organiser() {
    let mut teacher = Player::new("?open=tournament");
    teacher.tap("create-tournament more private-link copy-link");
    let link = copied(&teacher);
    let mut shared = Player::served_by(teacher.referee.hand_over(), &Phone::default(), "");
    shared.tap("new-game tab-online");
    shared.fill(CODE_FIELD.id, &link);
    shared.tap("join entrants class-list");
    shared.fill(CLASS_LIST_FIELD.id, "Ana Souza");
    shared.tap("close close more forget-tournament confirm");
    let secret = link.rsplit('=').next().unwrap();
    assert_nowhere(secret, &mut shared);
    assert_nowhere("Ana Souza", &mut shared);
    shared.forward();
    assert!(!shared.has("start-round") && !shared.file("seats").unwrap().contains(secret));
}

#[test]
fn a_secret_leaves_any_field_whether_it_is_used_refused_or_abandoned() {
    let mut owner = super::clocks::under_way("?play=invite");
    let online = &owner.ui.app.context.online;
    let (seat, profile) = (online.seat_link().unwrap(), online.profile_link().unwrap());
    owner.tap("home home-progress transfer export-text");
    let secret_of = |link: &str| link.rsplit('=').next().unwrap().to_owned();
    let (of_seat, of_profile) = (secret_of(&seat), secret_of(&profile));
    let export = copied(&owner);
    let damaged = export.replace("kalah4", "kalah5");
    let texts =
        [(seat, &of_seat), (profile, &of_profile), (export, &of_profile), (damaged, &of_profile)];
    for (text, secret) in texts {
        for (way, field, submit) in [
            ("new-game tab-online", CODE_FIELD, "join"),
            ("menu server", SERVER_FIELD, "save-server"),
            ("home home-progress transfer", IMPORT_FIELD, "import"),
            ("home home-progress history open-game", OGN_FIELD, "open-ogn"),
        ] {
            for is_submitted in [true, false] {
                let mut player = Player::served_by(Referee::out_of_reach(), &Phone::default(), "");
                // Only outside a browser can the server be chosen.
                player.boot.site.take_if(|_| field == SERVER_FIELD);
                player.reload();
                player.tap(way);
                player.fill(field.id, &text);
                assert!(player.ui.app.context.typed(field).contains(secret));
                if is_submitted {
                    player.tap(submit);
                } else {
                    player.back();
                }
                assert_nowhere(secret, &mut player);
            }
        }
    }
}

#[test]
fn a_mistyped_code_stays_to_be_mended() {
    let mut player = Player::new("");
    player.tap("new-game tab-online");
    player.fill(CODE_FIELD.id, "HHHHHH");
    player.tap("join");
    assert_eq!(player.ui.app.context.typed(CODE_FIELD), "HHHHHH");
}

#[test]
fn a_private_link_that_was_saved_as_the_server_loses_its_secret() {
    let phone = Phone::default();
    let body = r#"{"language":"","speed":"","muted":false,"face_to_face":false,"tutorial_offered":true,"server":"https://a.example/?event=ACDEFH#organiser=abab"}"#;
    phone.store_body("settings", 1, body);
    assert_eq!(phone.stored::<Settings>().server, "https://a.example/");
    assert!(!phone.0.borrow().files["settings"].contains("abab"));
}
