//! Fuzzes the parser that `MANCALA_PARSER` names. None may panic or hang, and what one accepts
//! must come back the same when it is written and read again.

#![no_main]

use std::fmt::{Debug, Display};
use std::{io::Write, path::Path, str::FromStr, sync::LazyLock};

use mancala_coach::{self as coach, search};
use mancala_core::{link, record as game, rules};
use mancala_fuzz::*;
use mancala_game::save;
use mancala_net::protocol::{NoticeRequest, v2};
use mancala_net::{online, room, tournament};
use mancala_server::{self as server, push::Pusher, store};
use mancala_text as text;

static PARSER: LazyLock<fn(&str)> =
    LazyLock::new(|| match std::env::var("MANCALA_PARSER").unwrap_or_default().as_str() {
        "notation" => notation,
        "links" => links,
        "ogn" => ogn,
        "saves" => saves,
        "exports" => exports,
        "requests" => requests,
        "replies" => replies,
        "class-lists" => class_lists,
        "routes" => routes,
        "rows" => rows,
        "worker" => worker,
        "uci" => uci,
        "nodes" => nodes,
        "seals" => seals,
        "previews" => previews,
        "packs" => packs,
        other => panic!("MANCALA_PARSER names no parser: {other:?}"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(&String::from_utf8_lossy(bytes)));

fn round_trip<T: FromStr + Display + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

fn notation(text: &str) {
    round_trip::<rules::Position>(text);
    round_trip::<rules::Ruleset>(text);
    round_trip::<game::Record>(text);
    for variant in rules::Variant::ALL {
        _ = variant.standard_rules().parse_position(text);
    }
}

fn ogn(text: &str) {
    _ = game::ogn::read_fen(text);
    for game in game::ogn::read(text).into_iter().flatten().flatten() {
        let again = game::ogn::read(&game::ogn::write(&game.record, ["", ""])).unwrap().remove(0);
        assert_eq!(again.unwrap().record, game.record);
        let study = game::ogn::Study::read(&game.record, &game.to_text());
        let again = game::ogn::read(&study.to_text()).unwrap().remove(0);
        assert_eq!(again.unwrap().record, study.record(study.end_of_line(Default::default())));
    }
}

fn client(stored: &str) -> online::Online {
    let mut client = online::Online::default();
    client.enable_tournaments();
    client.set_home("mancala.example".parse().ok(), None);
    _ = client.update(online::Input::Stored(stored), 0);
    client
}

/// The secret of the seats in `messages-2.txt`.
fn random() -> online::Random {
    online::Random::new(|bytes| bytes.fill(1))
}

fn links(text: &str) {
    _ = link::Link::new(text).target();
    round_trip::<online::Address>(text);
    use online::Input::{Attend, Import, Join, UseProfile, Watch};
    for input in
        [Join(text, random()), Attend(text, random()), Watch(text), UseProfile(text), Import(text)]
    {
        _ = client("").update(input, 0);
    }
}

fn class_lists(text: &str) {
    use tournament::class_list::read;
    let readings = read(text, None).map(|list| list.readings).unwrap_or_default();
    for reading in readings.into_iter().map(|it| Some(it.0)).chain([None]) {
        for name in
            read(text, reading).into_iter().flat_map(|list| list.lines).flat_map(|it| it.name)
        {
            assert_eq!(tournament::TypedText::name(name.as_str()), Ok(name));
        }
    }
}

fn requests(text: &str) {
    if let Ok(request) = v2::decode_tournament_request(text) {
        assert_eq!(v2::encode_tournament_request(&request), text);
    }
    if let Ok(request) = v2::decode_notice_request(text) {
        assert_eq!(v2::encode_notice_request(&request), text);
        // This only checks a subscription, and sends nothing.
        static PUSHER: LazyLock<Pusher> = LazyLock::new(|| Pusher::new(None));
        if let NoticeRequest::On(_, Some(push)) = request
            && PUSHER.builder(&push).is_some()
        {
            assert!(push.endpoint.to_ascii_lowercase().starts_with("https://"));
        }
    }
    _ = v2::decode_notice_reply(text);
    if let Ok(request) = v2::decode_request(text) {
        assert_eq!(v2::encode_request(request), text);
    }
}

/// Each line goes to a client that has asked for a seat, so that it is also acted on.
fn replies(text: &str) {
    let mut client = client("");
    _ = client.update(online::Input::Quick(online::Queue::Casual, random()), 0);
    _ = client.update(online::Input::Attend("ACDEFH", random()), 0);
    _ = client.update(online::Input::Opened, 0);
    _ = client.update(online::Input::Received("welcome 2"), 0);
    for (now, line) in (1..).zip(text.lines()) {
        if let Ok(reply) = v2::decode_reply(line) {
            assert_eq!(v2::decode_reply(&v2::encode_reply(&reply)), Ok(reply));
        }
        use online::Input::{Claim, Draw, Play, Received};
        for input in [Received(line), Play(rules::Pit::ALL[2]), Draw, Claim] {
            _ = client.update(input, now);
        }
    }
}

struct OneFile(String);

impl save::Storage for OneFile {
    fn read(&self, key: &str) -> Result<Option<String>, save::StorageError> {
        Ok((!key.contains("damaged")).then(|| self.0.clone()))
    }

    fn write(&mut self, _: &str, text: &str) -> Result<(), save::StorageError> {
        self.0 = text.into();
        Ok(())
    }
}

fn saves(text: &str) {
    fn load<T: save::Saved + PartialEq + Debug>(text: &str) {
        let body = text.split_once('\n').map_or(text, |(_, body)| body).trim();
        for file in [text.to_owned(), sealed_save(body)] {
            let mut slot = save::SaveSlot::<T>::default();
            if slot.load(&mut OneFile(file)).is_ok() {
                assert_eq!(T::decode(&slot.encode()).as_ref(), Some(&*slot));
            }
        }
    }
    load::<save::OfflineGame>(text);
    load::<save::Settings>(text);
    load::<save::Results>(text);
    load::<save::History>(text);
    load::<save::OldProgress>(text);
    load::<save::Puzzles>(text);
    load::<save::SavedSeats>(text);
    load::<save::Lessons>(text);
    load::<save::TabState>(text);
    load::<save::Awards>(text);
    load::<save::DailyResults>(text);
    load::<save::Training>(text);
    load::<save::Visits>(text);
    _ = client(text).update(online::Input::ResumeLast, 0);
}

fn exports(text: &str) {
    // The second has a right checksum, which lets the fuzzer past it.
    let body: String = text.split_whitespace().skip(3).collect();
    let sealed = format!("mancala-progress 1 {:08x} {body}", save::checksum(body.as_bytes()));
    for theirs in [text, &sealed].into_iter().flat_map(save::Export::read) {
        if let Ok(once) = (save::Export { device: 1, ..Default::default() }).merged(&theirs) {
            assert_eq!(once.clone().merged(&theirs).as_ref(), Ok(&once));
        }
    }
}

/// Each line is a name and a state, as a tab saves them. The game reopens and describes them all.
fn routes(text: &str) {
    let route = |line: &str| {
        let (name, state) = line.split_once(' ').unwrap_or((line, ""));
        save::Route::new(name, state.into())
    };
    let tab =
        save::TabState { stack: text.lines().take(4).map(route).collect(), ..Default::default() };
    let phone = Phone::default().with("tab", &save::Saved::encode(&tab));
    for app in [phone.launch(""), Phone::default().launch(text)] {
        _ = (app.scene(), app.board());
    }
}

/// The texts in the server's columns. Semicolons part the lines of a tournament.
fn rows(text: &str) {
    use store::{columns, tournament_text};
    if let Some(game) = columns::decode_play(text) {
        assert_eq!(columns::decode_play(&columns::encode_play(&game)), Some(game));
    }
    if let Some(terms) = columns::decode_terms(text, rules::Ruleset::STANDARD) {
        assert_eq!(columns::decode_terms(&columns::encode_terms(terms), terms.rules), Some(terms));
    }
    if let Some(players) = columns::decode_players(text) {
        assert_eq!(columns::decode_players(&columns::encode_players(players)), Some(players));
    }
    _ = columns::decode_clock(text);
    let decode = |body: &str| {
        tournament_text::decode("ACDEFH".parse().unwrap(), room::SeatKey("key".into()), body)
    };
    if let Some(arbiter) = decode(&text.replace(';', "\n")) {
        assert!(decode(&tournament_text::encode(&arbiter)) == Some(arbiter));
    }
}

/// What passes between a page and its worker. Each character stands for its lowest byte.
fn worker(text: &str) {
    use search::Wire;
    let bytes: Vec<u8> = text.chars().map(|it| it as u8).collect();
    _ = (search::SearchRequest::from_bytes(&bytes), search::Found::from_bytes(&bytes));
}

fn uci(text: &str) {
    _ = mancala_cli::uci::read_position(&text.split_whitespace().collect::<Vec<_>>());
}

/// What the nodes tell each other.
fn nodes(text: &str) {
    use {server::census::Census, store::Signal};
    if let Some(signal) = Signal::decode(text) {
        assert_eq!(Signal::decode(&signal.encode()), Some(signal));
    }
    if let Some(census) = Census::decode(text) {
        assert_eq!(Census::decode(&census.encode()), Some(census));
        _ = census.plus(census);
    }
}

/// The text follows a page of a backup. It passes only if it is that page's seal, or is absent.
fn seals(text: &str) {
    let page = || {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&[0; 512]).unwrap();
        file
    };
    let (mut file, sealed) = (page(), page());
    file.write_all(text.as_bytes()).unwrap();
    store::seal::append(&sealed).unwrap();
    if store::seal::check(&file).is_ok() && (1..512).contains(&text.len()) {
        assert_eq!(file.metadata().unwrap().len(), sealed.metadata().unwrap().len());
        assert!(store::seal::is_on(&file).unwrap());
    }
}

/// A request's path and three headers, parted by semicolons. None may put markup into a page.
fn previews(text: &str) {
    let mut parts = text.split(';');
    let link = parts.next().and_then(|path| path.parse().ok()).unwrap_or_default();
    let names = ["accept-language", "x-forwarded-proto", "x-forwarded-prefix"];
    let header = |(name, value): (&str, &str)| Some((name.parse().ok()?, value.parse().ok()?));
    let headers: http::HeaderMap = names.into_iter().zip(parts).filter_map(header).collect();
    _ = server::previews::page_for(&link, &headers, Path::new("web"));
    if let Some(site) = server::previews::public_address("mancala.example", &headers) {
        assert!(!site.contains(['"', '<', '>', '&', ' ']));
        assert_eq!(site.parse::<http::Uri>().unwrap().host(), Some("mancala.example"));
    }
}

/// A line of a language pack, and of each game's puzzles, as a page downloads them.
fn packs(text: &str) {
    use coach::Puzzle;
    _ = text::pack::fill_in(text, &[&1, &"Ana"]);
    let file = format!("{0}\n{text}\n{0}\n{text}", Puzzle::HEADING);
    for &variant in rules::Variant::ALL {
        _ = Puzzle::in_file(&file, Puzzle::ids(variant).start).map(|puzzle| puzzle.difficulty());
    }
}
