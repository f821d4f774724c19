//! The client against scripted replies. `server::simulation` plays it against the real server.

use super::invite::Invite;
use super::*;
use crate::rules::{Outcome, Pit, Ruleset, Side};

const HOME: &str = "https://home.example/";
const RANDOM: Random = [0xab; 16];
const SECRET: &str = "abababababababababababababababab";

/// A client with its storage and its clock.
struct Tab {
    online: Online,
    stored: String,
    now: u64,
    /// Those of the last input, but for results, which are among its effects.
    events: Vec<Event>,
}

impl Tab {
    fn new(stored: &str) -> Tab {
        let mut online = Online::new(stored);
        online.set_home(HOME.parse().ok(), None);
        Tab { online, stored: stored.to_owned(), now: 1_000, events: Vec::new() }
    }

    /// South in a connected room, whose snapshot ends with `rest`.
    fn seated(rest: &str) -> Tab {
        let mut tab = Tab::new("");
        tab.give(Input::Create(Ruleset::STANDARD, RANDOM));
        tab.give(Input::Opened);
        tab.give(Input::Received(&format!("room ACDEFH 2 {rest}")));
        tab
    }

    /// The effects, in short.
    fn give(&mut self, input: Input) -> Vec<String> {
        let effects = self.online.update(input, self.now).into_iter();
        self.events.clear();
        let describe = |effect| {
            Some(match effect {
                Effect::Persist(text) => {
                    self.stored = text;
                    "persist".to_owned()
                }
                Effect::Connect(url) => url,
                Effect::Send(text) => text.replace(SECRET, "SECRET"),
                Effect::Close => "close".to_owned(),
                Effect::Event(Event::Finished(Finished { id, side, record, outcome, forfeit })) => {
                    format!("{id:x} {side} {record} {outcome:?} {forfeit:?}")
                }
                Effect::Event(event) => {
                    self.events.push(event);
                    return None;
                }
            })
        };
        effects.filter_map(describe).collect()
    }

    fn wait(&mut self) -> Vec<String> {
        self.now = self.online.next_tick().unwrap();
        self.give(Input::Tick)
    }

    fn record(&self) -> String {
        self.online.game().unwrap().record.to_string()
    }
}

const PLAYING: &str = "invite S here - 1 kalah4.S. - -";
const NOTHING: [&str; 0] = [];

fn play(number: u8) -> Input<'static> {
    Input::Play(Pit::new(number).unwrap())
}

#[test]
fn reads_addresses_as_people_type_them() {
    for (typed, socket) in [
        (" Play.Example.org ", "wss://play.example.org/ws"),
        ("play.example.org:443/m", "wss://play.example.org/m/ws"),
        ("play.example.org:8080", "ws://play.example.org:8080/ws"),
        ("192.168.1.5", "ws://192.168.1.5/ws"),
        ("localhost", "ws://localhost/ws"),
        ("[::1]:8080", "ws://[::1]:8080/ws"),
        ("[::1]", "ws://[::1]/ws"),
        ("HTTP://a.example:80//Games/index.html?join=X#y", "ws://a.example/Games/ws"),
        ("wss://a.example:8443/m/ws", "wss://a.example:8443/m/ws"),
        ("https://a.example/ws/", "wss://a.example/ws/ws"),
    ] {
        let address: Address = typed.parse().unwrap();
        assert_eq!(address.socket_url(), socket);
        assert_eq!(address.to_string().parse(), Ok(address));
    }
    let long = "a".repeat(300);
    for typed in ["", "ftp://a", "a b", "a:99999", "a:", "me@a.example", "a/b|c", "[]", "é", &long]
    {
        assert!(typed.parse::<Address>().is_err(), "{typed}");
    }
}

#[test]
fn reads_invites_as_people_pass_them_on() {
    for (text, site, server) in [
        (" acd-ef5\n", None, None),
        ("\u{200e}ACD – EFS.", None, None),
        ("?join=acd%20ef5", None, None),
        ("Play me! (https://a.example/m/?join=ACDEF5).", Some("https://a.example/m/"), None),
        ("<10.0.0.2:8080/?x=1&JOIN=acdef5&fbclid=7>", Some("http://10.0.0.2:8080/"), None),
        (
            "https://a.example/?server=https%3A%2F%2Fb.example%2F&join=ACDEF5",
            Some("https://a.example/"),
            Some("https://b.example/"),
        ),
    ] {
        let [site, server] = [site, server].map(|text| text.map(|text| text.parse().unwrap()));
        let code = "ACDEF5".parse().unwrap();
        assert_eq!(Invite::read(text), Ok(Invite { code, site, server, seat: None }), "{text}");
    }
    for text in ["", "ACDEF", "ACDEFHJ", HOME, "?join=%é", &" ".repeat(5000)] {
        assert_eq!(Invite::read(text), Err(Error::BadCode), "{text}");
    }
    for text in ["ACDEF0", "acd-ef1", "ACDEFO", "ACDÉFH"] {
        assert_eq!(Invite::read(text), Err(Error::BadLetter), "{text}");
    }
    assert_eq!(Invite::read("a.example/?join=ACDEFH#seat=abab"), Err(Error::BadLink));
}

#[test]
fn stores_the_secret_before_asking_for_the_seat() {
    let mut tab = Tab::new("");
    let rules = "kalah6e".parse().unwrap();
    assert_eq!(tab.give(Input::Create(rules, RANDOM)), ["persist", "wss://home.example/ws"]);
    assert_eq!(tab.give(Input::Create(rules, [1; 16])), NOTHING);
    assert_eq!(tab.online.phase(), Some(Phase::Entering));

    let mut reloaded = Tab::new(&tab.stored);
    reloaded.give(Input::ResumeLast);
    assert_eq!(reloaded.give(Input::Opened), ["hello 1", "create SECRET kalah6e"]);
}

#[test]
fn a_move_shows_at_once_and_survives_a_reload() {
    let mut tab = Tab::seated(PLAYING);
    assert_eq!(tab.give(play(3)), ["persist", "move 1 0 3"]);
    assert_eq!(tab.give(play(3)), NOTHING);
    assert_eq!(tab.give(play(1)), ["persist"]);
    assert_eq!(tab.give(play(2)), NOTHING);

    let mut tab = Tab::new(&tab.stored);
    tab.give(Input::ResumeLast);
    assert_eq!(tab.record(), "kalah4.S.31");
    assert_eq!(tab.give(Input::Opened), ["hello 1", "resume SECRET ACDEFH"]);
    let confirmed = Input::Received("room ACDEFH 3 invite S here - 1 kalah4.S.3 - -");
    assert_eq!(tab.give(confirmed), ["persist", "move 1 1 1"]);
    assert!(tab.online.game().unwrap().has_unsent_move);
}

#[test]
fn another_devices_move_replaces_the_whole_unconfirmed_turn() {
    let mut tab = Tab::seated("invite S here - 1 kalah4.1_1_1_3_2_1_0_4_4_4_4_4_4_0_S. - -");
    tab.give(play(6));
    tab.give(play(1));
    let other = "room ACDEFH 3 invite S here - 1 kalah4.1_1_1_3_2_1_0_4_4_4_4_4_4_0_S.5 - -";
    assert_eq!(tab.give(Input::Received(other)), ["persist"]);
    assert!(tab.record().ends_with("S.5"));
}

#[test]
fn reads_the_frozen_stored_text_and_keeps_a_later_versions_lines() {
    let stored = include_str!("../../tests/fixtures/seats-1.txt");
    let mut tab = Tab::new(&format!("{stored}2|from a later version\n"));
    let held: Vec<Held> = tab.online.held().collect();
    let seen: Vec<_> = held.iter().map(|held| (held.phase, held.my_turn)).collect();
    assert_eq!(seen, [(Phase::Playing, false), (Phase::Waiting(held[1].code), false)]);
    assert_eq!(held[1].server.to_string(), "http://192.168.1.5:8080/games/");

    let [playing, waiting] = [held[0].id, held[1].id];
    tab.give(Input::Resume(waiting));
    tab.give(Input::Resume(playing));
    assert_eq!(tab.record(), "kalah4.S.31");
    assert_eq!(tab.stored, format!("{stored}2|from a later version\n"));
}

#[test]
fn a_host_who_opens_their_own_link_gets_their_own_seat() {
    let mut tab = Tab::seated("invite S awaited - 1 kalah4.S. - -");
    assert_eq!(tab.give(play(1)), NOTHING);
    let link = tab.online.invite_link().unwrap();
    assert_eq!(link, "https://home.example/?join=ACDEFH");
    let mut tab = Tab::new(&tab.stored);
    tab.give(Input::Join(&link, [1; 16]));
    assert_eq!(tab.give(Input::Opened), ["hello 1", "resume SECRET ACDEFH"]);
}

#[test]
fn a_private_link_carries_the_seat_from_a_site_with_a_server_elsewhere() {
    let mut tab = Tab::seated(PLAYING);
    tab.online.set_home(HOME.parse().ok(), "pages.example/m".parse().ok());
    let link = tab.online.seat_link().unwrap();
    assert_eq!(link, format!("https://pages.example/m/?server={HOME}&join=ACDEFH#seat={SECRET}"));

    let mut device = Tab::new("");
    device.online.set_home(None, None);
    assert_eq!(device.give(Input::Join("ACDEFH", [1; 16])), NOTHING);
    assert_eq!(device.online.error(), Some(Error::NoServer));
    assert_eq!(device.give(Input::Join(&link, [1; 16])), ["persist", "wss://home.example/ws"]);
    assert_eq!(device.give(Input::Opened), ["hello 1", "resume SECRET ACDEFH"]);
}

#[test]
fn a_secret_goes_only_to_its_own_server() {
    let mut tab = Tab::seated("invite S awaited - 1 kalah4.S. - -");
    tab.give(Input::Join(&format!("other.example/?join=ACDEFH#seat={SECRET}"), [1; 16]));
    assert_eq!(tab.online.error(), Some(Error::BadLink));
    tab.give(Input::Closed);
    tab.give(Input::Cancel);
    let joined = tab.give(Input::Join("other.example/?join=ACDEFH", [1; 16]));
    assert_eq!(joined, ["persist", "wss://other.example/ws"]);
    assert_eq!(tab.give(Input::Opened), ["hello 1", &format!("join {} ACDEFH", "01".repeat(16))]);

    tab.give(Input::Hide);
    assert_eq!(tab.give(Input::Watch(true)), ["wss://home.example/ws"]);
    assert_eq!(tab.give(Input::Opened), ["hello 1", "leave SECRET"]);
    tab.give(Input::Received("left 2880154539"));
    assert!(!tab.stored.contains(SECRET));
}

#[test]
fn two_tabs_queue_as_one_player_and_cancel_together() {
    let (mut first, mut second) = (Tab::new(""), Tab::new(""));
    first.give(Input::Quick(RANDOM));
    first.give(Input::Opened);
    second.give(Input::Stored(&first.stored));
    second.give(Input::Quick([1; 16]));
    assert_eq!(second.give(Input::Opened), ["hello 1", "quick SECRET"]);
    assert_eq!(second.online.phase(), Some(Phase::Queueing { since: 1_000 }));

    assert_eq!(first.give(Input::Cancel), ["persist", "leave SECRET", "close"]);
    assert_eq!(second.give(Input::Stored(&first.stored)), ["close"]);
    assert_eq!(second.online.phase(), None);
}

#[test]
fn a_tab_restores_its_move_when_another_overwrites_it() {
    let mut tab = Tab::seated(PLAYING);
    let before = tab.stored.clone();
    tab.give(play(1));
    for overwritten in [before.as_str(), ""] {
        assert_eq!(tab.give(Input::Stored(overwritten)), ["persist"]);
        assert!(tab.stored.ends_with("|move 1 0 1\n"));
    }
}

#[test]
fn reconnects_after_silence_and_sooner_after_a_nudge() {
    let mut tab = Tab::seated(PLAYING);
    assert_eq!(tab.give(Input::Received("ping")), ["pong 2"]);
    assert_eq!((tab.wait(), tab.now), (vec!["close".to_owned()], 26_000));
    assert_eq!(tab.online.connection(), Connection::Reconnecting);
    assert_eq!(tab.give(Input::Nudge), ["wss://home.example/ws"]);
    tab.give(Input::Opened);
    tab.give(Input::Received(&format!("room ACDEFH 2 {PLAYING}")));
    assert_eq!(tab.online.connection(), Connection::Connected);
    assert_eq!(tab.give(Input::Nudge), ["resume SECRET ACDEFH"]);
    assert_eq!((tab.wait(), tab.now), (vec!["close".to_owned()], 29_000));
}

#[test]
fn watches_the_server_and_backs_off_while_it_is_unreachable() {
    let mut tab = Tab::new("");
    tab.give(Input::Watch(true));
    assert_eq!(tab.online.connection(), Connection::Connecting);
    let mut wait = 0;
    for _ in 0..40 {
        tab.give(Input::Closed);
        wait = tab.online.next_tick().unwrap() - tab.now;
        assert_eq!(tab.wait(), ["wss://home.example/ws"]);
    }
    assert!((2_000..=4_000).contains(&wait));
    assert_eq!(tab.online.connection(), Connection::Unreachable);
    tab.give(Input::Opened);
    tab.give(Input::Received("welcome 1"));
    assert_eq!(tab.online.connection(), Connection::Connected);
    assert_eq!(tab.give(Input::Quick(RANDOM)), ["persist", "quick SECRET"]);
}

#[test]
fn a_refusal_drops_the_seat_only_when_it_is_final() {
    for (word, error, keeps_seat, retries) in [
        ("expired and why", Error::GameExpired, false, false),
        ("unknown", Error::GameExpired, false, false),
        ("unavailable", Error::Refused(Refusal::Unavailable), true, true),
        ("version", Error::Refused(Refusal::Version), true, false),
    ] {
        let mut tab = Tab::seated(PLAYING);
        tab.give(Input::Received(&format!("error {word}")));
        assert_eq!(tab.online.error(), Some(error));
        assert_eq!(tab.stored.contains(SECRET), keeps_seat);
        assert_eq!(tab.online.next_tick().is_some(), retries);
        tab.give(Input::DismissError);
        assert_eq!(tab.online.error(), None);
    }
}

#[test]
fn claims_only_after_the_countdown_and_tells_the_result_once() {
    let mut tab = Tab::seated("quick S away 5000 1 kalah4.N. - -");
    let game = tab.online.game().unwrap();
    assert_eq!((game.claim_at, game.opponent, game.quick), (Some(6_000), Presence::Away, true));
    assert_eq!(tab.give(Input::Claim), NOTHING);
    tab.now = 6_000;
    assert_eq!(tab.give(Input::Claim), ["claim 1"]);

    let won = Input::Received("room ACDEFH 3 quick S away - 1 kalah4.N. N-idle -");
    assert_eq!(tab.give(won), ["persist", "abababab00001 S kalah4.N. Won(South) Some(Idle)"]);
    assert_eq!(tab.give(won), NOTHING);
    let over = Phase::Over { outcome: Outcome::Won(Side::South), forfeit: Some(Forfeit::Idle) };
    assert_eq!(tab.online.phase(), Some(over));
    assert_eq!(tab.give(Input::Rematch), ["persist", "rematch 1"]);
    assert_eq!(tab.online.game().unwrap().offer, Some(Side::South));
}

#[test]
fn hiding_keeps_a_friends_game_until_its_move_is_confirmed() {
    let mut tab = Tab::seated(PLAYING);
    assert_eq!(tab.give(Input::Cancel), NOTHING);
    tab.give(play(1));
    assert_eq!(tab.give(Input::Hide), NOTHING);
    assert!(tab.online.open_seat().is_some() && !tab.online.is_shown());
    let confirmed = Input::Received("room ACDEFH 3 invite S here - 1 kalah4.S.1 - -");
    assert_eq!(tab.give(confirmed), ["persist", "close"]);
    assert_eq!((tab.online.open_seat(), tab.online.held().count()), (None, 1));
}

#[test]
fn a_resignation_that_is_not_confirmed_yet_ends_the_game_in_the_list() {
    let mut tab = Tab::seated(PLAYING);
    tab.give(Input::Resign);
    let over = Phase::Over { outcome: Outcome::Won(Side::North), forfeit: Some(Forfeit::Resigned) };
    let reloaded = Tab::new(&tab.stored);
    assert_eq!(reloaded.online.held().map(|held| held.phase).collect::<Vec<_>>(), [over]);
}

const QUICK: &str = "quick S here 60000 1 kalah4.S. - -";
const RESIGNED: &str = "abababab00001 S kalah4.S. Won(North) Some(Resigned)";

#[test]
fn hiding_gives_up_a_quick_match_and_resigns_it_if_it_is_live() {
    let mut tab = Tab::seated(QUICK);
    assert_eq!(tab.give(Input::Hide), ["persist", RESIGNED, "leave SECRET", "close"]);
    assert_eq!(tab.online.held().count(), 0);

    let mut tab = Tab::seated("quick S here - 1 kalah4.S. N-resigned -");
    assert_eq!(tab.give(Input::Hide), ["persist", "leave SECRET", "close"]);
}

#[test]
fn a_game_is_given_up_only_once_the_next_code_has_proved_right() {
    let try_code = |answer| {
        let mut tab = Tab::seated(QUICK);
        let seat = tab.online.open_seat();
        tab.give(Input::Join("HHHHHH", [1; 16]));
        tab.give(Input::Opened);
        let effects = tab.give(answer);
        (effects, tab.online.open_seat() == seat)
    };
    for refused in [Input::Received("error unknown"), Input::Cancel] {
        let (effects, is_back) = try_code(refused);
        assert!(is_back && !effects.contains(&RESIGNED.to_owned()), "{effects:?}");
    }
    let (effects, is_back) =
        try_code(Input::Received("room HHHHHH 2 invite N here - 1 kalah4.S. - -"));
    assert_eq!(
        (effects, is_back),
        (["persist", RESIGNED, "leave SECRET"].map(Into::into).into(), false)
    );
}

#[test]
fn says_what_happened_and_nothing_for_a_ping() {
    use Event::*;
    let mut tab = Tab::seated("invite S awaited - 1 kalah4.S. - -");
    let room = |rest: &str| format!("room ACDEFH 9 invite S {rest}");
    for (input, events) in [
        (Input::Received(&room("here - 1 kalah4.S. - -")), &[Began][..]),
        (Input::Received("ping"), &[]),
        (play(1), &[Moved]),
        (Input::Received(&room("here - 1 kalah4.S.1 - -")), &[Updated]),
        (Input::Received(&room("away - 1 kalah4.S.12 - -")), &[StatusChanged, Moved]),
        (Input::Resign, &[Ended]),
        (Input::Received(&room("away - 1 kalah4.S.12 S-resigned N")), &[StatusChanged]),
        (Input::Rematch, &[Began]),
        (Input::Received("error expired"), &[SeatLost(Some(Error::GameExpired)), GameReplaced]),
    ] {
        tab.give(input);
        assert_eq!(tab.events, events, "{input:?}");
    }
}

#[test]
fn a_rematch_with_a_stranger_begins_only_once_the_server_says_so() {
    let mut tab = Tab::seated("quick S here - 1 kalah4.S. N-resigned N");
    assert_eq!(tab.give(Input::Rematch), ["persist", "rematch 1"]);
    assert!(matches!(tab.online.phase(), Some(Phase::Over { .. })));
    tab.give(Input::Received("room ACDEFH 3 quick S here 60000 2 kalah4.N. - -"));
    assert_eq!(tab.events, [Event::Began]);
}
