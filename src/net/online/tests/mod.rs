//! The client against scripted replies. `server::simulation` plays it against the real server.

mod links;
mod profile;
mod seats;
mod socket;

use super::*;
use crate::protocol::Secret;
use mancala_core::rules::{Pit, Ruleset};

const HOME: &str = "https://home.example/";
const SOCKET: &str = "wss://home.example/ws";
const HELLO: &str = "hello 2 mancala";
/// The secret of a tab's first seat, its tag, and the secret of its profile.
const SECRET: &str = "abababababababababababababababab";
const TAG: u32 = 0xabab_abab;
const PROFILE: &str = "acacacacacacacacacacacacacacacac";

const PLAYING: &str = "invite S here - 1 kalah4.S. - -";
const NOTHING: [&str; 0] = [];

/// A seat's secret of this byte, and a profile's of the next.
fn random(byte: u8) -> Random {
    Random {
        seat: Secret([byte; 16]),
        profile: Secret([byte + 1; 16]),
        name: Name::picked_by([1, 2, 3]),
    }
}

fn play(number: u8) -> Input<'static> {
    Input::Play(Pit::new(number).unwrap())
}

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
        let mut tab = Tab {
            online: Online::default(),
            stored: stored.to_owned(),
            now: 1_000,
            events: Vec::new(),
        };
        tab.online.enable_tournaments();
        tab.online.set_home(HOME.parse().ok(), None);
        tab.give(Input::Stored(stored));
        tab
    }

    /// South in a connected room, whose snapshot ends with `rest`.
    fn seated(rest: &str) -> Tab {
        let mut tab = Tab::new("");
        tab.give(Input::Create(Terms::invite(Ruleset::STANDARD), random(0xab)));
        tab.connect();
        tab.room(2, rest);
        tab
    }

    /// Opens the socket and answers the greeting and the signing in. Gives what else was sent.
    fn connect(&mut self) -> Vec<String> {
        let mut sent = self.give(Input::Opened);
        assert_eq!(sent.remove(0), HELLO);
        self.hear("welcome 2");
        if sent.first().is_some_and(|it| it.starts_with("register") || it.starts_with("profile")) {
            sent.remove(0);
            self.hear("profile 41 1.2.3");
            assert!(sent.remove(0).starts_with("results"));
            self.hear("results 0");
        }
        sent
    }

    fn hear(&mut self, text: &str) -> Vec<String> {
        self.give(Input::Received(text))
    }

    /// The room of the first seat. `rest` is `PAIRING SIDE OPPONENT CLAIM GAME RECORD ENDING OFFER`.
    fn room(&mut self, version: u64, rest: &str) -> Vec<String> {
        self.room_of(TAG, &format!("ACDEFH {version} {rest}"))
    }

    fn room_of(&mut self, tag: u32, words: &str) -> Vec<String> {
        let words: Vec<&str> = words.split(' ').collect();
        let [code, version, pairing, side, opponent, claim, game, record, ending, rematch_offer] =
            words[..]
        else {
            panic!("{words:?}")
        };
        let [south, north] = if side == "S" { ["here", opponent] } else { [opponent, "here"] };
        self.hear(&format!(
            "room {code} {version} {tag} {side} kalah4,{pairing},classic,host,-,unrated,public -/- \
             {south}/{north} 0 0 {claim} - {game} {record} {ending} {rematch_offer} - -"
        ))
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
                Effect::Send(text) => text.replace(SECRET, "SECRET").replace(PROFILE, "PROFILE"),
                Effect::Close => "close".to_owned(),
                Effect::Count(Finished { side, record, outcome, .. }) => {
                    format!("{side} {record} {outcome:?}")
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

    fn phases(&self) -> Vec<Phase> {
        self.online.held().iter().map(|held| held.phase).collect()
    }
}
