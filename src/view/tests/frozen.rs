//! The links, saves and exports of released versions. Every later version must open them.

use super::{Phone, Player, Referee};
use crate::save::{
    Awards, DailyResults, Export, Lessons, OfflineGame, Results, Saved, Settings, Training, Visits,
};

/// Links are kept in chats for years: each line is one that version 1 made or read.
#[test]
fn the_links_of_version_1_open() {
    for line in include_str!("../../../tests/fixtures/links-1.tsv").lines().skip(1) {
        let [link, counts, north] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mut player = Player::new(link);
        let shown: Vec<String> = player.counts().iter().map(u8::to_string).collect();
        assert_eq!(
            (shown.join(","), player.text("north-player")),
            (counts.into(), north.into()),
            "{link}"
        );
    }
}

#[test]
fn the_links_of_version_2_open() {
    for line in include_str!("../../../tests/fixtures/links-2.tsv").lines().skip(1) {
        let [link, element, text] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mut player = Player::new(link);
        assert!(player.text(element).contains(text), "{link}");
        let parameter = |name: &str| link.split(['?', '&']).find_map(|it| it.strip_prefix(name));
        if let Some(rules) = parameter("rules=").filter(|_| !link.contains("quick")) {
            assert_eq!(player.ui.app.board().situation.record.rules().to_string(), rules);
        }
    }
}

/// tests/fixtures/save-1/ is what version 1 wrote. It must open whole in every later version.
#[test]
fn the_saves_of_version_1_open_whole() {
    let phone = Phone::default();
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/save-1")).unwrap()
    {
        let path = file.unwrap().path();
        let key = path.file_stem().unwrap().to_str().unwrap().to_owned();
        phone.0.borrow_mut().files.insert(key, std::fs::read_to_string(path).unwrap());
    }
    let mut player = Player::served_by(Referee::out_of_reach(), &phone, "");
    assert!(!player.has("note") && !player.has("tutorial-offer"));
    assert_eq!(player.counts(), [5, 0, 6, 6, 6, 0, 2, 6, 6, 6, 6, 6, 5, 0]);
    assert_eq!(player.text("south-player"), "Jugador 1 · 5 semillas, captura vacía");
    assert_eq!(player.tally("easy"), "Fácil: 1 victoria, 0 derrotas, 0 empates");
    assert_eq!(player.tally("online"), "En línea: 0 victorias, 1 derrota, 0 empates");
    player.tap("undo");
    assert_eq!(player.counts()[5], 6);

    player.tap("menu");
    for (id, on) in [("sound", false), ("face-to-face", true), ("speed-fast", true)] {
        assert_eq!(player.element(id).1.role, crate::view::Role::Toggle(on), "{id}");
    }
    player.tap("close learn");
    assert!(
        player.text("tutorial").contains("1 de 6")
            && player.text("puzzles-easy").contains("1 de 80")
    );
    player.tap("history");
    assert!(
        player.text("game-1").starts_with("Derrota")
            && player.text("game-2").starts_with("Victoria")
    );
    player.tap("close close new-game tab-online");
    assert_eq!(
        player
            .screen()
            .controls()
            .filter(|widget| widget.id().unwrap().starts_with("resume-"))
            .count(),
        1
    );
}

#[test]
fn the_saves_of_version_2_open() {
    let phone = Phone::default();
    for (key, text) in [
        ("game", include_str!("../../../tests/fixtures/save-2/game.txt")),
        ("history", include_str!("../../../tests/fixtures/save-2/history.txt")),
    ] {
        phone.0.borrow_mut().files.insert(key.into(), text.into());
    }
    let mut player = Player::on(&phone, "");
    assert_eq!(player.ui.app.board().situation.record.to_string(), "oware4.S.6625");
    assert_eq!(player.text("north-player"), "Computer · Master");
    player.touch("learn");
    player.press("history");
    assert_eq!(player.text("game-1"), "Loss · 23 × 25. Easy · Avalanche");
}

/// Reads a save that holds something, and checks that it would be written back the same.
fn round_trip<T: Saved + Clone + PartialEq>(text: &str) -> T {
    let phone = Phone::default();
    phone.0.borrow_mut().files.insert(T::KEY.into(), text.into());
    let save: T = phone.stored();
    assert!(save != T::default(), "{}", T::KEY);
    assert_eq!(Some(&*save.encode()), text.lines().nth(1));
    save
}

#[test]
fn the_saves_of_progress_are_written_back_as_they_were_read() {
    round_trip::<Awards>(include_str!("../../../tests/fixtures/save-progress/awards.txt"));
    round_trip::<DailyResults>(include_str!("../../../tests/fixtures/save-progress/daily.txt"));
    round_trip::<Training>(include_str!("../../../tests/fixtures/save-progress/training.txt"));
    round_trip::<Visits>(include_str!("../../../tests/fixtures/save-progress/visits.txt"));
    round_trip::<OfflineGame>(include_str!("../../../tests/fixtures/save-progress/game.txt"));
    round_trip::<Lessons>(include_str!("../../../tests/fixtures/save-progress/lessons.txt"));
    let settings: Settings =
        round_trip(include_str!("../../../tests/fixtures/save-progress/settings.txt"));
    assert!(settings.hides_preview && settings.no_vibration);
    let results: Results =
        round_trip(include_str!("../../../tests/fixtures/save-progress/results.txt"));
    use crate::rules::Variant;
    assert_eq!([Variant::Oware, Variant::Avalanche].map(|game| results.wins(game)), [3, 2]);
}

#[test]
fn exports_are_written_back_as_they_were_read() {
    let plain = include_str!("../../../tests/fixtures/export-1.txt");
    assert_eq!(Export::read(plain).unwrap().write(), plain.trim());

    let with_profile = include_str!("../../../tests/fixtures/export-1-profile.txt");
    let export = Export::read(with_profile).unwrap();
    assert!(export.profiles.contains("|profile 000102030405060708090a0b0c0d0e0f"));
    assert_eq!(export.write(), with_profile.trim());
}
