//! The links, saves and exports of released versions. Every later version must open them.

use super::{Phone, Player, Referee};
use crate::save::{
    Awards, DailyResults, EarlyEnd, Export, History, Lessons, OfflineGame, Puzzles, Results, Saved,
    Settings, Training, Visits,
};
use crate::ui::Role;
use mancala_core::rules::{Ruleset, Variant};

/// A phone with the saves of this folder of `tests/fixtures`.
fn phone_from(folder: &str) -> Phone {
    let phone = Phone::default();
    let folder = format!("{}/../../tests/fixtures/{folder}", env!("CARGO_MANIFEST_DIR"));
    for file in std::fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        let key = path.file_stem().unwrap().to_str().unwrap().to_owned();
        phone.0.borrow_mut().files.insert(key, std::fs::read_to_string(path).unwrap());
    }
    phone
}

/// Launches the game with no network, in the tab that the phone had open.
fn launch(phone: &Phone) -> Player {
    let tab = phone.0.borrow_mut().files.remove("tab");
    let mut player = Player::served_by(Referee::out_of_reach(), phone, "");
    if let Some(text) = tab {
        crate::save::Storage::write(&mut player.tab, "tab", &text).unwrap();
        player.reload();
    }
    player
}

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
fn the_links_of_versions_2_and_3_open() {
    let tables = [
        include_str!("../../../tests/fixtures/links-2.tsv"),
        include_str!("../../../tests/fixtures/links-3.tsv"),
    ];
    for line in tables.into_iter().flat_map(|table| table.lines().skip(1)) {
        let [link, element, text] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mut player = Player::new(link);
        // The same level has since earned another name.
        let text = if link.contains("avalanche4") && text == "Master" { "Perfect" } else { text };
        assert!(player.text(element).contains(text), "{link}");
        let parameter = |name: &str| link.split(['?', '&']).find_map(|it| it.strip_prefix(name));
        if let Some(rules) =
            parameter("rules=").filter(|_| !link.contains("quick") && !link.contains("open="))
        {
            assert_eq!(player.ui.app.board().situation.record.rules().to_string(), rules);
        }
    }
}

/// tests/fixtures/save-1/ is what version 1 wrote. It must open whole in every later version.
#[test]
fn the_saves_of_version_1_open_whole() {
    let mut player = launch(&phone_from("save-1"));
    assert!(!player.has("note") && !player.has("tutorial-offer"));
    assert_eq!(player.counts(), [5, 0, 6, 6, 6, 0, 2, 6, 6, 6, 6, 6, 5, 0]);
    assert_eq!(player.text("south-player"), "Jugador 1 · 5 semillas, captura vacía");
    assert_eq!(player.tally("easy"), "Fácil: 1 victoria, 0 derrotas, 0 empates");
    assert_eq!(player.tally("online"), "En línea: 0 victorias, 1 derrota, 0 empates");
    player.tap("undo");
    assert_eq!(player.counts()[5], 6);

    player.tap("menu");
    for (id, on) in [("sound", false), ("face-to-face", true), ("speed-fast", true)] {
        assert_eq!(player.element(id).1.role, Role::Toggle(on), "{id}");
    }
    player.tap("close learn");
    assert!(player.text("learn-sheet-2").contains("1 de 6"));
    assert_eq!(player.ui.app.saves().puzzles.ids().len(), 1);
    player.tap("sheet-home home-progress history");
    assert!(
        player.text("game-1").starts_with("Derrota")
            && player.text("game-2").starts_with("Victoria")
    );
    player.tap("close close home-online");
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
    let mut player = launch(&phone_from("save-2"));
    assert_eq!(player.ui.app.board().situation.record.to_string(), "oware4.S.6625");
    assert_eq!(player.text("north-player"), "Computer · Master");
    player.touch("home");
    player.press("home-progress");
    player.press("history");
    assert_eq!(player.text("game-1"), "Loss · 23 × 25. Easy · Avalanche");
}

/// Reads a save that holds something, and checks that today's form keeps each of its fields.
fn read_whole<T: Saved + Clone + PartialEq>(phone: &Phone) -> T {
    let old = phone.0.borrow().files[T::KEY].clone();
    let save: T = phone.stored();
    assert!(save != T::default(), "{}", T::KEY);
    let new = &phone.0.borrow().files[T::KEY];
    let mut rest = new.strip_prefix("mancala 3 ").unwrap();
    for part in old.lines().nth(1).unwrap().split([',', '{', '}']) {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part} in {new}")).1;
    }
    save
}

#[test]
fn the_saves_of_progress_open_whole() {
    let phone = phone_from("save-progress");
    read_whole::<Awards>(&phone);
    read_whole::<DailyResults>(&phone);
    read_whole::<Training>(&phone);
    read_whole::<Visits>(&phone);
    read_whole::<OfflineGame>(&phone);
    read_whole::<Lessons>(&phone);
    let settings: Settings = read_whole(&phone);
    assert!(settings.hides_preview && settings.no_vibration);
    let results: Results = read_whole(&phone);
    assert_eq!([Variant::Oware, Variant::Avalanche].map(|game| results.wins(game)), [3, 2]);
}

#[test]
fn a_players_device_of_version_1_1_opens_whole() {
    let phone = phone_from("devices-1.1/player");
    assert!(read_whole::<OfflineGame>(&phone).is_return_game);
    let history: History = read_whole(&phone);
    let ends: Vec<_> = history.games().filter_map(|game| game.early_end).collect();
    assert_eq!(ends, [EarlyEnd::Agreement, EarlyEnd::Time, EarlyEnd::Resignation]);
    let results: Results = read_whole(&phone);
    assert_eq!(results.tally(crate::save::Rival::Online, Ruleset::STANDARD), [1, 1, 0]);
    read_whole::<Training>(&phone);

    let mut player = launch(&phone);
    assert_eq!(player.ui.app.board().situation.record.to_string(), "kalah4.S.611");
    assert_eq!(player.text("north-player"), "Brave Rocket");
    let context = &player.ui.app.context;
    assert!(context.online.profile_link().unwrap().ends_with("e2ae38ef3e89e1949a5dd2fa2d4f2151"));
    let games = context.online.held().iter().filter_map(|held| held.game.as_ref());
    let mut records: Vec<_> = games.map(|it| format!("{} {}", it.code, it.record)).collect();
    records.sort();
    let expected = "222223 kalah4.S.61, 222224 kalah5.S.612, 222225 kalah4.S., 222226 kalah6e.S., \
        222227 oware4.S.611, 222228 kalah3.S.61, 222229 kalah4.S.611, ACDEFH kalah4.S.61";
    assert_eq!(records.join(", "), expected);
    assert!(player.file("seats").unwrap().contains("|resign "), "an unsent resignation is kept");
    let saves = &context.saves;
    assert_eq!(saves.lessons.encode(), r#"["kalah-sowing","kalah-extra","kalah-capture"]"#);
    assert!(saves.puzzles.has(337) && saves.puzzles.has(186) && saves.awards.has("long-chain"));
    assert_eq!(saves.daily.on(Variant::Kalah, 20_833).unwrap().steps, "222");
}

#[test]
fn the_other_devices_of_version_1_1_keep_their_secrets_and_reopen_where_they_were() {
    for (device, route, kept) in [
        ("quick", "online", "resume 8e5af8403074db3351c13468d232c9e9 222223"),
        ("entrant", "tournament", "8e5af8403074db3351c13468d232c9e9|TVWXYA|playing"),
        ("organiser", "organiser", "f208dfa2e631672c6a3b73ca9526a639|TVWXYA|organiser"),
        ("unanswered", "online", "register e2ae38ef3e89e1949a5dd2fa2d4f2151 7.2.23"),
        ("unanswered", "online", "quick 4b8fe4b572398e77ccdf0beb1df5a72d"),
        ("unanswered", "online", "create 3ab4e54c55e80eb7e771633bf89a9cb1 kalah5"),
        ("unanswered", "online", "create f5782bd1a4b81de4b8bd3e54682966e6 avalanche4,invite,fair"),
        ("unanswered", "online", "join 8e5af8403074db3351c13468d232c9e9 234567"),
    ] {
        let player = launch(&phone_from(&format!("devices-1.1/{device}")));
        let open = crate::save::Storage::read(&player.tab, "tab").unwrap().unwrap();
        assert!(open.contains(&format!(r#""stack":[{{"name":"{route}""#)), "{device}: {open}");
        assert!(player.file("seats").unwrap().contains(kept), "{device}: {kept}");
    }
}

/// Version 1.0 kept these three in one key, and nowhere else.
fn with_old_progress(folder: &str) -> Phone {
    let phone = phone_from(folder);
    phone.store_body("progress", 1, r#"{"lessons":3,"puzzles":[7,2],"daily":20700}"#);
    phone
}

#[track_caller]
fn assert_has_old_progress(lessons: &Lessons, puzzles: &Puzzles, daily: &DailyResults) {
    assert!(lessons.has("kalah-chain") && !lessons.has("kalah-defence"));
    assert!(puzzles.has(7) && puzzles.has(2) && daily.on(Variant::Kalah, 20_700).is_some());
}

#[test]
fn saves_are_migrated_once_and_a_kill_between_any_two_writes_loses_nothing() {
    for folder in ["save-1", "save-2", "save-progress", "devices-1.1/player"] {
        let whole = with_old_progress(folder);
        whole.0.borrow_mut().writes_left = Some(100);
        let start = |phone: &Phone| Player::served_by(Referee::out_of_reach(), phone, "");
        whole.0.borrow_mut().files.remove("tab");
        let migrated = start(&whole).files();
        let writes = 100 - whole.0.borrow().writes_left.unwrap();
        assert!(migrated.values().all(|text| text.starts_with("mancala 3 ")), "{migrated:?}");
        let seats: crate::save::SavedSeats = whole.stored();
        assert!(seats.held.lines().all(|line| line.starts_with("3|")), "{}", seats.held);
        assert_has_old_progress(&whole.stored(), &whole.stored(), &whole.stored());
        start(&whole);
        assert_eq!(whole.0.borrow().writes_left, Some(100 - writes), "{folder} was written again");

        for survived in 0..writes {
            let phone = with_old_progress(folder);
            phone.0.borrow_mut().files.remove("tab");
            phone.0.borrow_mut().writes_left = Some(survived);
            // To a game that lives on, this is storage that has filled up.
            let saves = start(&phone).ui.app.context.saves;
            assert_has_old_progress(&saves.lessons, &saves.puzzles, &saves.daily);
            phone.0.borrow_mut().writes_left = None;
            assert_eq!(start(&phone).files(), migrated, "{folder} after {survived} writes");
        }
    }
}

#[test]
fn old_progress_stays_until_every_key_that_replaces_it_is_written() {
    let phone = with_old_progress("save-1");
    phone.store_body("lessons", 99, "[]");
    launch(&phone);
    phone.0.borrow_mut().files.remove("lessons");
    launch(&phone);
    assert_has_old_progress(&phone.stored(), &phone.stored(), &phone.stored());
}

#[test]
fn exports_of_version_1_open_whole_and_are_written_as_version_2() {
    let [plain, with_profile, of_device] = [
        include_str!("../../../tests/fixtures/export-1.txt"),
        include_str!("../../../tests/fixtures/export-1-profile.txt"),
        include_str!("../../../tests/fixtures/export-1-device.txt"),
    ]
    .map(|text| {
        let export = Export::read(text).unwrap();
        assert!(export.write().starts_with("mancala-progress 2 "));
        assert_eq!(Export::read(&export.write()).as_ref(), Ok(&export));
        export
    });
    assert!(plain.lessons.has("kalah-extra") && !plain.lessons.has("kalah-chain"));
    assert_eq!((plain.puzzles.ids(), plain.daily.best_streak()), (&[0, 316][..], 4));
    assert!(with_profile.profiles.contains("|profile 000102030405060708090a0b0c0d0e0f"));

    let saves = launch(&phone_from("devices-1.1/player")).ui.app.context.saves;
    assert_eq!((&of_device.history, &of_device.game), (&*saves.history, &*saves.game));
    assert_eq!((&of_device.puzzles, &of_device.lessons), (&*saves.puzzles, &*saves.lessons));
}

#[test]
fn a_players_device_of_version_2_0_opens_whole() {
    let phone = phone_from("devices-2.0/player");
    read_whole::<Awards>(&phone);
    read_whole::<History>(&phone);
    read_whole::<Lessons>(&phone);
    read_whole::<Puzzles>(&phone);
    read_whole::<Results>(&phone);
    assert!(read_whole::<DailyResults>(&phone).on(Variant::Oware, 20_819).is_some());
    assert_eq!(read_whole::<OfflineGame>(&phone).record.to_string(), "kalah4nt.S.6156");
    assert_eq!(read_whole::<Training>(&phone).homework.len(), 2);
    assert_eq!(read_whole::<Visits>(&phone).picked.as_deref(), Some("oware"));
    let settings: Settings = read_whole(&phone);
    assert!(
        settings.is_clockwise && settings.text_size == Some(125) && settings.notices.len() == 32
    );
    assert_eq!(settings.rules_for(Variant::Oware).to_string(), "ouri4");

    let mut player = launch(&phone);
    assert_eq!(player.ui.app.board().situation.record.to_string(), "kalah4nt.S.112");
    assert!(player.text("north-player").starts_with("Vó Zezé"));
    let seats = player.file("seats").unwrap();
    for kept in [
        "|move 98QNF8 1 2 2",
        "profile 61d6886c",
        "7b2792ed239776d1de892488e8681e11|6FVFTH|organiser",
    ] {
        assert!(seats.contains(kept), "{kept}");
    }
}

#[test]
fn an_export_of_version_2_opens_whole() {
    let export = Export::read(include_str!("../../../tests/fixtures/export-2.txt")).unwrap();
    let saves = launch(&phone_from("devices-2.0/player")).ui.app.context.saves;
    assert_eq!((&export.history, &export.game), (&*saves.history, &*saves.game));
    assert_eq!((&export.puzzles, &export.lessons), (&*saves.puzzles, &*saves.lessons));
    assert_eq!((&export.results, &export.awards), (&*saves.results, &*saves.awards));
    assert_eq!((&export.training, &export.daily), (&*saves.training, &*saves.daily));
    assert_eq!(export.settings.rules, saves.settings.rules);
    assert!(export.profiles.contains("|profile 61d6886c5a8e20ab9f7ecb4657a56068"));
}
