//! Measures each job at its usual size and at ten times that, and each refusal of a huge input.
//! Times are only printed. Memory does not vary from run to run, so too much of it is a failure.

use mancala_arbiter as arbiter;
use mancala_core::{link, record as game, rules};
use mancala_fuzz::*;
use mancala_game::save;
use mancala_net::matchplay::TimeControl;
use mancala_net::{protocol, room, tournament};
use mancala_server::store;
use protocol::{Format, Order, TournamentSettings, TypedText};
use std::hint::black_box;
use std::time::{Duration, Instant};

const HUGE_BYTES: usize = 50_000_000;
const MOST_BYTES_TO_REFUSE: u64 = 1_000_000;

/// The median time, and the most bytes that were held at once.
fn measure(job: &dyn Fn()) -> (Duration, u64) {
    let time = |_| {
        let start = Instant::now();
        job();
        start.elapsed()
    };
    let mut times = [(); 9].map(time);
    times.sort();
    (times[4], allocation_counter::measure(job).bytes_max)
}

/// `growth` is how many times larger the job itself gets.
fn compare<Job: Fn()>(name: &str, usual: usize, growth: u64, prepare: impl Fn(usize) -> Job) {
    let [small, large] = [usual, 10 * usual].map(|size| measure(&prepare(size)));
    let (time, memory) = (large.0.div_duration_f64(small.0), large.1 as f64 / small.1 as f64);
    println!("{name:<34} {:>9.1?} {time:>6.1}x {:>8} KB {memory:>6.1}x", large.0, large.1 / 1000);
    // A list that doubles as it grows may be caught just after it has.
    assert!(large.1 <= 2 * growth * small.1, "the memory grows faster than the job");
}

fn refuse(name: &str, is_refused: impl Fn() -> bool) {
    let (time, memory) = measure(&|| assert!(is_refused(), "{name} is accepted"));
    println!("{name:<34} {time:>9.1?} {:>16} KB", memory / 1000);
    assert!(memory <= MOST_BYTES_TO_REFUSE);
}

fn list(length: usize, item: impl Fn(usize) -> String) -> String {
    format!("[{}]", (0..length).map(item).collect::<Vec<_>>().join(","))
}

fn random_game(variant: rules::Variant, seed: usize) -> game::Record {
    let mut rng = fastrand::Rng::with_seed(seed as u64);
    let mut record = game::Record::new(variant.standard_rules(), rules::Side::South);
    while record.position().to_move().is_some() {
        _ = record.play(rng.choice(rules::Pit::ALL).unwrap());
    }
    record
}

/// The bodies of `history`, `daily`, `awards` and `puzzles` after so many years of daily play,
/// if the history kept 50 games of each.
fn saves(years: usize) -> [(&'static str, String); 4] {
    let finished = |key| {
        let record = random_game(rules::Variant::Kalah, key);
        format!(r#"{{"key":{key},"rival":"easy","record":"{record}","north":false,"score":0}}"#)
    };
    let puzzles = list(100 * years, |id| id.to_string());
    [
        ("history", list(50 * years, finished)),
        ("daily", list(365 * years, |day| format!("\"{}:012\"", 20_833 - 365 * years + day))),
        ("awards", list(100 * years, |id| format!("\"award-{id}\""))),
        ("puzzles", puzzles),
    ]
}

fn export(years: usize) -> String {
    use save::Saved;
    let [history, daily, awards, puzzles] = saves(years).map(|(_, body)| body);
    let export = save::Export {
        device: 7,
        history: Saved::decode(&history).unwrap(),
        daily: Saved::decode(&daily).unwrap(),
        awards: Saved::decode(&awards).unwrap(),
        puzzles: save::Puzzles::decode(&puzzles).unwrap(),
        ..Default::default()
    };
    export.write()
}

fn order(arbiter: &mut arbiter::Arbiter, order: Order) {
    let timeouts = room::Timeouts { claim: 60_000, keep: room::DAY };
    let context = room::Context { now: 1, node: 1, cluster: Default::default(), timeouts, seed: 1 };
    let after = arbiter.after_order(&arbiter.organiser, (fastrand::u32(..), &order), &context);
    *arbiter = after.unwrap().unwrap();
}

/// A Swiss on wooden boards, after four rounds.
fn event(entrants: usize) -> arbiter::Arbiter {
    let name = TypedText::name("Ana").unwrap();
    let settings = TournamentSettings {
        title: name.clone(),
        game: rules::Variant::Oware.into(),
        format: Format::Swiss,
        length: 5,
        clock: Some(TimeControl::Live { seconds: 180, increment: 2 }),
        allows_typed_names: true,
        is_wooden: true,
    };
    let mut arbiter =
        arbiter::Arbiter::new("ACDEFH".parse().unwrap(), room::SeatKey("key".into()), settings)
            .unwrap();
    order(&mut arbiter, Order::Add(vec![name; entrants]));
    for round in 1..5 {
        order(&mut arbiter, Order::StartRound(round));
        for game in arbiter.tournament.open_games().map(|it| it.id).collect::<Vec<_>>() {
            let winner = rules::Side::ALL[fastrand::usize(..2)];
            order(&mut arbiter, Order::Result(game, Some(rules::Outcome::Won(winner)), 0));
        }
    }
    arbiter
}

fn main() {
    use store::tournament_text::{decode, encode};
    fastrand::seed(1);
    println!(
        "{:<34} {:>9} {:>7} {:>11} {:>7}",
        "at ten times the size", "time", "growth", "memory", "growth"
    );
    compare("launch, 10 years of saves", 1, 10, |years| {
        let phone =
            saves(years).iter().fold(Phone::default(), |it, (key, body)| it.with(key, body));
        move || {
            let app = phone.clone().launch("");
            assert_eq!(app.saves().history.games().count(), 50 * years);
        }
    });
    compare("import of the same", 1, 10, |years| {
        let text = export(years);
        move || {
            _ = black_box(
                save::Export::default().merged(&save::Export::read(&text).unwrap()).unwrap(),
            )
        }
    });
    compare("OGN, 200 games", 20, 10, |games| {
        let game = |seed| game::ogn::write(&random_game(rules::Variant::Oware, seed), ["A", "B"]);
        let text: String = (0..games).map(game).collect();
        move || assert_eq!(game::ogn::read(&text).unwrap().len(), games)
    });
    compare("a study, 2,000 variations", 200, 10, |variations| {
        let game = random_game(rules::Variant::Oware, 1);
        let (mut study, mut rng) = (game::ogn::Study::new(&game), fastrand::Rng::with_seed(1));
        for _ in 0..variations {
            let mut line = game.truncated(rng.usize(..game.moves().len()));
            (0..3).for_each(|_| _ = line.play(rules::Pit::ALL[rng.usize(..6)]));
            study.follow(line.moves());
        }
        let text = study.to_text();
        move || assert_eq!(game::ogn::Study::read(&game, &text).to_text(), text)
    });
    compare("class list, 350 names", 35, 10, |names| {
        let text: String = (1..=names).map(|it| format!("{it};Ana Lima;5º B\n")).collect();
        move || assert_eq!(tournament::class_list::read(&text, None).unwrap().lines.len(), names)
    });
    compare("event of 250: stored and read", 25, 10, |entrants| {
        let event = event(entrants);
        move || _ = black_box(decode(event.code, event.organiser.clone(), &encode(&event)).unwrap())
    });
    // Pairing weighs every possible game, and there are a hundred times as many.
    compare("event of 250: a round paired", 25, 100, |entrants| {
        let event = event(entrants);
        move || order(&mut event.clone(), Order::StartRound(5))
    });

    println!("\nrefusing {} MB as", HUGE_BYTES / 1_000_000);
    let huge =
        |start: &str, piece: &str| start.to_owned() + &piece.repeat(HUGE_BYTES / piece.len());
    let text = huge("mancala-progress 1 00000000 ", "[");
    refuse("an export", || save::Export::read(&text).is_err());
    let text = huge("1. F ", "(");
    refuse("OGN", || game::ogn::read(&text).is_err());
    let text = huge("", "Ana\n");
    refuse("a class list", || tournament::class_list::read(&text, None).is_err());
    refuse("a name", || TypedText::name(&text).is_err());
    let text = huge("?game=oware4.S.", "1");
    refuse("a link", || link::Link::new(&text).target().is_err());
    refuse("a record", || text[6..].parse::<game::Record>().is_err());
    let text = huge("", "4,");
    refuse("a position", || text.parse::<rules::Position>().is_err());
}
