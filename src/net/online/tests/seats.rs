//! Holding seats: through reloads, in two tabs, and several at once.

use super::*;
use mancala_core::rules::Side;

const QUICK: &str = "quick S here 60000 1 kalah4.S.11 - -";

#[test]
fn stores_the_secrets_before_asking_for_the_seat() {
    let mut tab = Tab::new("");
    let terms = Terms::invite("kalah6e".parse().unwrap());
    assert_eq!(tab.give(Input::Create(terms, random(0xab))), ["persist", SOCKET]);
    assert_eq!(tab.give(Input::Create(terms, random(1))), NOTHING);
    assert_eq!(tab.online.phase(), Some(Phase::Entering));

    let create = "create SECRET kalah6e,invite,classic,host,-,unrated,public";
    assert_eq!(
        Tab::new(&tab.stored).give(Input::Opened),
        [HELLO, "register PROFILE 1.2.3", "results 0", create]
    );
}

#[test]
fn a_move_shows_at_once_and_survives_a_reload() {
    let mut tab = Tab::seated(PLAYING);
    assert_eq!(tab.give(play(3)), ["persist", "move ACDEFH 1 0 3"]);
    assert_eq!(tab.give(play(3)), NOTHING);
    assert_eq!(tab.give(play(1)), ["persist"]);
    assert_eq!(tab.give(play(2)), NOTHING);

    let mut tab = Tab::new(&tab.stored);
    tab.give(Input::ResumeLast);
    assert_eq!(tab.record(), "kalah4.S.31");
    assert_eq!(tab.connect(), ["resume SECRET ACDEFH"]);
    assert_eq!(tab.room(3, "invite S here - 1 kalah4.S.3 - -"), ["persist", "move ACDEFH 1 1 1"]);
    assert!(tab.online.game().unwrap().has_unsent_move);
}

#[test]
fn another_devices_move_replaces_the_whole_unconfirmed_turn() {
    let mut tab = Tab::seated("invite S here - 1 kalah4.1_1_1_3_2_1_0_4_4_4_4_4_4_0_S. - -");
    tab.give(play(6));
    tab.give(play(1));
    assert_eq!(
        tab.room(3, "invite S here - 1 kalah4.1_1_1_3_2_1_0_4_4_4_4_4_4_0_S.5 - -"),
        ["persist"]
    );
    assert!(tab.record().ends_with("S.5"));
}

#[test]
fn migrates_the_frozen_lines_of_version_1_at_once() {
    let stored = include_str!("../../../../tests/fixtures/seats-1.txt");
    let mut tab = Tab::new(stored);
    let migrated = tab.stored.clone();
    assert!(migrated.lines().all(|line| line.starts_with("3|")), "{migrated}");
    assert!(migrated.ends_with("|withdraw efefefefefefefefefefefefefefefef\n"), "{migrated}");
    assert!(!tab.give(Input::Stored(&migrated)).contains(&"persist".into()));
    assert_eq!(tab.phases(), [Phase::Playing, Phase::Waiting("234567".parse().unwrap())]);
    assert_eq!(tab.online.calls(), 0);

    tab.give(Input::Resume(0xcdcd_cdcd));
    assert_eq!(tab.online.invite_link().unwrap(), "http://192.168.1.5:8080/games/?join=234567");
    tab.give(Input::Resume(TAG));
    assert_eq!(tab.record(), "kalah4.S.31");
}

#[test]
fn migrates_the_frozen_lines_of_version_2() {
    let stored = include_str!("../../../../tests/fixtures/seats-2.txt");
    let mut tab = Tab::new(stored);
    assert_eq!(tab.phases(), [Phase::Waiting("234567".parse().unwrap()), Phase::Playing]);
    let titles: Vec<&str> = tab.online.passes().iter().map(|pass| pass.title.as_str()).collect();
    assert_eq!(titles, ["5º B | manhã", "Clube"]);
    tab.give(Input::Resume(TAG));
    assert_eq!(tab.record(), "oware4.S.11223");
    assert_eq!(tab.online.profile().map(|profile| profile.id), Some(41));
    let third: Vec<String> = stored.lines().map(|line| line.replacen("2|", "3|", 1)).collect();
    assert_eq!(tab.stored.lines().collect::<Vec<_>>(), third);
}

#[test]
fn a_stored_exit_of_version_2_resigns_nothing() {
    for (old, new) in [("leave", SECRET), ("quit", "ACDEFH")] {
        let tab = Tab::new(&format!("2|{HOME}|7|{old} {new}\n"));
        assert_eq!(tab.stored, format!("3|{HOME}|7|withdraw {new}\n"));
    }
}

#[test]
fn two_tabs_queue_as_one_player_and_cancel_together() {
    let (mut first, mut second) = (Tab::new(""), Tab::new(""));
    first.give(Input::Quick(Queue::Casual, random(0xab)));
    first.connect();
    assert_eq!(second.give(Input::Stored(&first.stored)), NOTHING);
    second.give(Input::Quick(Queue::Casual, random(1)));
    assert_eq!(second.connect(), ["quick SECRET casual"]);

    assert_eq!(first.give(Input::Cancel), ["persist", "withdraw SECRET"]);
    second.give(Input::Stored(&first.stored));
    assert_eq!(second.online.phase(), None);
}

#[test]
fn a_tab_restores_its_move_when_another_overwrites_it() {
    let mut tab = Tab::seated(PLAYING);
    let before = tab.stored.clone();
    tab.give(play(1));
    for overwritten in [before.as_str(), ""] {
        assert_eq!(tab.give(Input::Stored(overwritten))[0], "persist");
        assert!(tab.stored.ends_with("|move ACDEFH 1 0 1\n"));
    }
}

#[test]
fn claims_only_after_the_countdown_and_tells_the_result_once() {
    let mut tab = Tab::seated("quick S away 5000 1 kalah4.N. - -");
    assert_eq!(tab.online.game().unwrap().claim_at, Some(6_000));
    assert_eq!(tab.give(Input::Claim), NOTHING);
    tab.now = 6_000;
    assert_eq!(tab.give(Input::Claim), ["claim ACDEFH 1"]);

    let won = "quick S away - 1 kalah4.N. N-idle -";
    assert_eq!(tab.room(3, won), ["S kalah4.N. Won(South)", "persist", "results 0"]);
    assert_eq!(tab.room(3, won), NOTHING);
    assert_eq!(tab.give(Input::Rematch), ["persist", "rematch ACDEFH 1"]);
    assert_eq!(tab.online.game().unwrap().rematch_offer, Some(Side::South));
}

#[test]
fn a_game_out_of_sight_sends_its_move_calls_the_player_and_counts_its_result() {
    let mut tab = Tab::seated(PLAYING);
    assert_eq!(tab.give(Input::Cancel), NOTHING);
    tab.give(Input::Closed);
    tab.give(play(1));
    tab.give(Input::Create(Terms::invite(Ruleset::STANDARD), random(1)));
    tab.wait();
    tab.connect();
    assert_eq!(tab.room(2, PLAYING), ["move ACDEFH 1 0 1"]);
    tab.room(4, "invite S here - 1 kalah4.S.11 - -");
    assert_eq!((&tab.events[..], tab.online.calls()), (&[Event::Called(TAG, Call::Turn)][..], 1));
    let resigned = tab.room(5, "invite S here - 1 kalah4.S.11 N-resigned -");
    assert_eq!(
        (resigned[0].as_str(), &tab.events[..]),
        ("S kalah4.S.11 Won(South)", &[Event::Called(TAG, Call::News(News::Ended))][..])
    );
}

#[test]
fn a_rematch_offered_before_leaving_comes_to_the_list() {
    let mut tab = Tab::seated("invite S here - 1 kalah4.S.1 N-resigned -");
    tab.give(Input::Rematch);
    tab.room(3, "invite S here - 1 kalah4.S.1 N-resigned S");
    assert_eq!(tab.give(Input::Hide), NOTHING);
    tab.room(4, "invite S here - 2 kalah4.N. - -");
    assert_eq!(tab.phases(), [Phase::Playing]);
}

#[test]
fn the_list_keeps_its_order_as_games_are_opened_with_the_players_turns_first() {
    let mut tab = Tab::seated("invite S here - 1 kalah4.S.1 - -");
    for (byte, words) in [
        (1, "222222 2 invite N here - 1 kalah4.S. - -"),
        (0xcd, "333333 2 invite S here - 1 kalah4.S. - -"),
    ] {
        tab.give(Input::Join(&words[..6], random(byte)));
        tab.room_of(u32::from_be_bytes([byte; 4]), words);
    }
    for id in [TAG, 0x0101_0101, 0xcdcd_cdcd] {
        tab.give(Input::Resume(id));
        assert_eq!(
            tab.online.held().iter().map(|it| it.id).collect::<Vec<_>>(),
            [0xcdcd_cdcd, 0x0101_0101, TAG]
        );
    }
}

#[test]
fn a_resignation_that_is_not_confirmed_yet_has_no_result_in_the_list() {
    let mut tab = Tab::seated(QUICK);
    tab.give(Input::Resign);
    assert_eq!(Tab::new(&tab.stored).phases(), [Phase::Ending]);
}

#[test]
fn a_message_of_a_later_server_is_ignored_and_its_rules_ask_for_an_update() {
    let mut tab = Tab::seated(PLAYING);
    assert_eq!(tab.hear("weather sunny 3"), NOTHING);
    assert_eq!((&tab.events[..], tab.online.connection()), (&[][..], Connection::Connected));

    let terms = "bao4,invite,classic,host,-,unrated,public";
    tab.hear(&format!("room ACDEFH 3 {TAG} S {terms} -/- here/here 0 0 - - 1 bao4.S. - - - -"));
    assert!(tab.events.contains(&Event::SeatLost(Some(Error::UnknownRules))));
    assert!(tab.stored.contains(SECRET));
}

#[test]
fn a_profile_of_an_earlier_version_counts_only_the_games_that_it_was_following() {
    let stored = Tab::seated("invite S here - 1 kalah4.S.11 - -").stored.replace("|results 0", "");
    let mut tab = Tab::new(&stored);
    assert!(tab.give(Input::Opened).contains(&"results -".into()));
    let page = "results 9 222222,1,S,oware4.S.11,N-time,- ACDEFH,1,S,kalah4.S.11,S-time,-";
    assert_eq!(tab.hear(page), ["S kalah4.S.11 Won(North)", "persist", "close"]);
    assert!(tab.stored.contains("|results 9"));
}

#[test]
fn the_socket_stays_open_until_the_last_games_result_is_counted() {
    let mut tab = Tab::new(&Tab::seated(PLAYING).stored);
    tab.connect();
    assert!(!tab.room(3, "invite S here - 1 kalah4.S.11 N-time -").contains(&"close".into()));
    assert_eq!(tab.hear("results 0"), ["close"]);
}

#[test]
fn hiding_gives_up_a_quick_match_and_resigns_it_if_it_is_live() {
    let mut tab = Tab::seated(QUICK);
    assert_eq!(tab.give(Input::Hide), ["persist", "resign ACDEFH 1"]);
    assert_eq!(
        tab.room(3, "quick S here - 1 kalah4.S.11 S-resigned -"),
        ["S kalah4.S.11 Won(North)", "persist", "results 0", "turn-down SECRET 2"]
    );
    tab.hear("results 0");
    assert_eq!(tab.hear(&format!("left seat:{TAG}")), ["persist"]);
    tab.now += 10 * 60_000;
    assert_eq!(tab.hear("ping"), ["pong - 0", "close"]);

    let mut tab = Tab::seated("quick S here - 1 kalah4.S. N-resigned -");
    tab.give(Input::Seen);
    assert_eq!(tab.give(Input::Hide), ["persist", "turn-down SECRET 2"]);
}

#[test]
fn a_game_is_given_up_only_once_the_next_code_has_proved_right() {
    let try_code = |answer: &dyn Fn(&mut Tab) -> Vec<String>| {
        let mut tab = Tab::seated(QUICK);
        tab.give(Input::Join("HHHHHH", random(1)));
        (answer(&mut tab), tab.online.open_seat() == Some(TAG))
    };
    assert_eq!(
        try_code(&|tab| tab.hear("error unknown seat:16843009")),
        (vec!["persist".into()], true)
    );
    assert_eq!(
        try_code(&|tab| tab.give(Input::Cancel)),
        (vec!["persist".into(), format!("withdraw {}", "01".repeat(16))], true)
    );
    let joined =
        try_code(&|tab| tab.room_of(0x0101_0101, "HHHHHH 2 invite N here - 1 kalah4.S. - -"));
    assert_eq!(joined, (["persist", "resign ACDEFH 1"].map(Into::into).into(), false));
}

#[test]
fn says_what_happened_and_nothing_for_a_ping() {
    use Event::*;
    let mut tab = Tab::seated("invite S awaited - 1 kalah4.S. - -");
    let mut expect = |cause: &dyn Fn(&mut Tab) -> Vec<String>, events: &[Event]| {
        cause(&mut tab);
        assert_eq!(tab.events, events);
    };
    expect(&|tab| tab.room(9, PLAYING), &[Began, Called(TAG, Call::Joined)]);
    expect(&|tab| tab.hear("ping"), &[]);
    expect(&|tab| tab.give(play(1)), &[Moved]);
    expect(&|tab| tab.room(9, "invite S here - 1 kalah4.S.1 - -"), &[Updated]);
    let replied = [StatusChanged, Moved, Called(TAG, Call::Turn)];
    expect(&|tab| tab.room(9, "invite S away - 1 kalah4.S.11 - -"), &replied);
    expect(&|tab| tab.give(Input::Resign), &[Updated]);
    let offered = [StatusChanged, Ended, Called(TAG, Call::Rematch)];
    expect(&|tab| tab.room(9, "invite S away - 1 kalah4.S.11 S-resigned N"), &offered);
    expect(&|tab| tab.give(Input::Rematch), &[StatusChanged]);
    expect(&|tab| tab.room(9, "invite S away - 2 kalah4.N. - -"), &[Began]);
    expect(
        &|tab| tab.hear("error expired room:ACDEFH"),
        &[SeatLost(Some(Error::GameExpired)), GameReplaced],
    );
}

#[test]
fn a_rematch_with_a_stranger_begins_only_once_the_server_says_so() {
    let mut tab = Tab::seated("quick S here - 1 kalah4.S. N-resigned N");
    assert_eq!(tab.give(Input::Rematch), ["persist", "rematch ACDEFH 1"]);
    assert!(matches!(tab.online.phase(), Some(Phase::Over { .. })));
    tab.room(3, "quick S here 60000 2 kalah4.N. - -");
    assert_eq!(tab.events, [Event::Began]);
}

#[test]
fn a_tab_that_was_on_standby_leaves_alone_the_match_that_another_tab_has_begun() {
    let mut tab = Tab::new(&Tab::seated("quick S here - 1 kalah4.S.11 - -").stored);
    let stored = tab.stored.clone();
    tab.give(Input::ResumeStandby(TAG));
    assert_eq!((&tab.stored, tab.online.standby_seat()), (&stored, None));
}

#[test]
fn of_two_unfinished_tournaments_the_one_last_opened_is_followed_out_of_sight() {
    let pass = |byte: &str, code| format!("3|{HOME}|event|{}|{code}|playing|A\n", byte.repeat(16));
    let mut tab = Tab::new(&(pass("cd", "K7XD4M") + &pass("ab", "JKMNPQ")));
    assert_eq!(tab.online.open_pass(), Some(0xcdcd_cdcd));
    tab.give(Input::Reattend(TAG));
    tab.give(Input::HideTournament(TAG));
    assert_eq!(tab.online.open_pass(), Some(TAG));
    assert_eq!(Tab::new(&tab.stored).online.open_pass(), Some(TAG));
}

#[test]
fn a_rematch_past_the_limit_of_games_is_dropped_and_keeps_the_seat() {
    let over = "invite S here - 1 kalah4.S.1 N-resigned -";
    let mut tab = Tab::seated(over);
    tab.give(Input::Rematch);
    tab.hear("error too-many-games room:ACDEFH");
    let refused = Notice::Failed(Error::Refused(crate::protocol::Refusal::TooManyGames));
    assert!(tab.events.contains(&Event::Notice(refused)));
    assert_eq!(tab.room(2, over), NOTHING);
    assert_eq!(tab.online.game().unwrap().rematch_offer, None);
    assert!(!tab.stored.contains("rematch"));
}
