//! The body of a tournament's row: a line for each thing in it, whose first word says what it is.
//! Typed text comes last on its line, and has no line break, so it needs no escaping.

use super::columns::{NONE, decode_name, encode_name, optional, value, word};
use mancala_arbiter::{Arbiter, Stopwatch};
use mancala_core::record::Record;
use mancala_core::rules::{Outcome, Side};
use mancala_net::matchplay::TimeControl;
use mancala_net::protocol::{
    Code, Competitor, EntrantDevice, EntrantStatus, Format, GameResult, Knock, ResultSource,
    TournamentGame, TournamentSettings, TypedText,
};
use mancala_net::room::SeatKey;
use mancala_net::tournament::TournamentStage;
use std::str::{FromStr, Split};

const FORMATS: [(&str, Format); 3] =
    [("swiss", Format::Swiss), ("all-play-all", Format::AllPlayAll), ("arena", Format::Arena)];
const DEVICES: [(&str, EntrantDevice); 3] = [
    ("listed", EntrantDevice::Listed),
    ("moving", EntrantDevice::Moving),
    ("none", EntrantDevice::Without),
];
const STATUSES: [(&str, EntrantStatus); 3] = [
    ("in", EntrantStatus::Playing),
    ("out", EntrantStatus::SittingOut),
    ("removed", EntrantStatus::Removed),
];
const OUTCOMES: [(&str, Option<Outcome>); 4] = [
    ("S", Some(Outcome::Won(Side::South))),
    ("N", Some(Outcome::Won(Side::North))),
    ("draw", Some(Outcome::Draw)),
    ("nobody", None),
];
const SOURCES: [(&str, ResultSource); 4] = [
    ("played", ResultSource::Played),
    ("no-show", ResultSource::NoShow),
    ("organiser", ResultSource::Organiser),
    ("bye", ResultSource::Bye),
];

fn or_none(value: Option<impl ToString>) -> String {
    value.map_or(NONE.to_owned(), |value| value.to_string())
}

pub fn encode(arbiter: &Arbiter) -> String {
    let (tournament, Stopwatch { counted, runs_from }) = (&arbiter.tournament, arbiter.stopwatch);
    let (is_open, is_paused) = (tournament.is_door_open, tournament.is_paused);
    let mut lines = vec![
        encode_settings(&tournament.settings),
        format!(
            "state {is_open} {is_paused} {counted} {} {}",
            or_none(runs_from),
            arbiter.next_game
        ),
        format!("door {} {}", arbiter.door.is_guarded, arbiter.door.last_knock),
    ];
    lines.extend(tournament.starts.iter().map(|it| format!("start {}", it.start_and_moves())));
    lines.extend(tournament.entrants.iter().map(encode_entrant));
    lines.extend(tournament.games.iter().map(encode_game));
    lines.extend(arbiter.devices.iter().map(|key| format!("device {}", key.0)));
    lines.extend(arbiter.door.knocks.iter().map(encode_knock));
    lines.extend(arbiter.door.unlisted.iter().map(|entrant| format!("unlisted {entrant}")));
    lines.extend(arbiter.benched.iter().map(|entrant| format!("benched {entrant}")));
    lines.extend(arbiter.waiting.iter().map(|game| format!("waiting {game}")));
    let overruled = arbiter.overruled.iter();
    lines.extend(overruled.map(|&(game, it)| format!("overruled {game} {}", encode_result(it))));
    lines.extend(arbiter.records.iter().map(|(game, moves)| format!("record {game} {moves}")));
    lines.extend(arbiter.free_since.iter().map(|(entrant, time)| format!("free {entrant} {time}")));
    lines.extend(arbiter.rooms_to_close.iter().map(|code| format!("close {code}")));
    lines.extend(arbiter.orders_done.iter().map(|number| format!("done {number}")));
    lines.join("\n")
}

fn encode_settings(settings: &TournamentSettings) -> String {
    let TournamentSettings { length, allows_typed_names, is_wooden, .. } = settings;
    let (game, format) = (settings.game, word(&FORMATS, settings.format));
    // No seconds are no clock.
    let (seconds, increment) = match settings.clock {
        Some(TimeControl::Live { seconds, increment }) => (seconds, increment),
        _ => (0, 0),
    };
    let title = settings.title.as_str();
    format!(
        "settings {game} {format} {length} {seconds} {increment} {allows_typed_names} {is_wooden} {title}"
    )
}

fn encode_entrant(entrant: &Competitor) -> String {
    let device = match entrant.device {
        EntrantDevice::Numbered(number) => number.to_string(),
        other => word(&DEVICES, other).to_owned(),
    };
    let (name, status) = (encode_name(entrant.name), word(&STATUSES, entrant.status));
    let typed = entrant.typed_name.as_ref().map_or("", TypedText::as_str);
    format!("entrant {name} {device} {status} {typed}")
}

fn encode_knock((key, knock): &(SeatKey, Knock)) -> String {
    let (entrant, name) = (or_none(knock.entrant), encode_name(knock.name));
    let typed = knock.typed_name.as_ref().map_or("", TypedText::as_str);
    format!("knock {} {} {entrant} {name} {typed}", key.0, knock.id)
}

fn encode_result(GameResult { outcome, margin, source }: GameResult) -> String {
    format!("{} {} {margin}", word(&SOURCES, source), word(&OUTCOMES, outcome))
}

fn encode_game(game: &TournamentGame) -> String {
    let TournamentGame { id, round, south, has_record, .. } = game;
    let result = game.result.map(encode_result);
    let [north, room, result] = [or_none(game.north), or_none(game.room), or_none(result)];
    format!("game {id} {round} {south} {north} {room} {has_record} {result}")
}

struct Line<'a>(Split<'a, char>);

impl<'a> Line<'a> {
    fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.word()?.parse().ok()
    }

    fn parse_or_none<T: FromStr>(&mut self) -> Option<Option<T>> {
        optional(self.word()?, |word| word.parse().ok())
    }

    fn text(&mut self) -> Option<TypedText> {
        TypedText::tidy(&self.0.by_ref().collect::<Vec<_>>().join(" "), TypedText::MAX_NAME).ok()
    }

    fn result(&mut self) -> Option<Option<GameResult>> {
        optional(self.word()?, |source| {
            let (source, outcome) = (value(&SOURCES, source)?, value(&OUTCOMES, self.word()?)?);
            Some(GameResult { source, outcome, margin: self.parse()? })
        })
    }
}

pub fn decode(code: Code, organiser: SeatKey, body: &str) -> Option<Arbiter> {
    let mut lines = body.lines().map(|line| Line(line.split(' ')));
    let mut arbiter = Arbiter::new(code, organiser, decode_settings(lines.next()?)?).ok()?;
    let (rules, tournament) = (arbiter.tournament.settings.game.rules, &mut arbiter.tournament);
    for mut line in lines {
        match line.word()? {
            "state" => {
                (tournament.is_door_open, tournament.is_paused) = (line.parse()?, line.parse()?);
                arbiter.stopwatch =
                    Stopwatch { counted: line.parse()?, runs_from: line.parse_or_none()? };
                arbiter.next_game = line.parse()?;
            }
            "start" => {
                tournament.starts.push(Record::from_start_and_moves(rules, line.word()?).ok()?)
            }
            "entrant" => tournament.entrants.push(decode_entrant(line)?),
            "game" => tournament.games.push(decode_game(line)?),
            "device" => arbiter.devices.push(SeatKey(line.parse()?)),
            "door" => {
                (arbiter.door.is_guarded, arbiter.door.last_knock) = (line.parse()?, line.parse()?)
            }
            "knock" => arbiter.door.knocks.push((SeatKey(line.parse()?), decode_knock(line)?)),
            "unlisted" => _ = arbiter.door.unlisted.insert(line.parse()?),
            "benched" => _ = arbiter.benched.insert(line.parse()?),
            "waiting" => _ = arbiter.waiting.insert(line.parse()?),
            "overruled" => arbiter.overruled.push((line.parse()?, line.result()??)),
            "record" => _ = arbiter.records.insert(line.parse()?, line.parse()?),
            "free" => _ = arbiter.free_since.insert(line.parse()?, line.parse()?),
            "close" => arbiter.rooms_to_close.push(line.parse()?),
            "done" => arbiter.orders_done.push(line.parse()?),
            _ => return None,
        }
    }
    if !tournament.is_whole() {
        return None;
    }
    if !body.contains("\ndoor ") {
        migrate_from_schema_2(&mut arbiter);
    }
    Some(arbiter)
}

/// Such a row has no `door` line, nor any of those that say who knocks or waits.
fn migrate_from_schema_2(arbiter: &mut Arbiter) {
    let tournament = &mut arbiter.tournament;
    arbiter.door.is_guarded = tournament.round() > 0;
    let is_moving = |id| tournament.entrant(id).device == EntrantDevice::Moving;
    let held_up = tournament.open_games().filter(|game| {
        game.room.is_some() && (is_moving(game.south) || game.north.is_some_and(is_moving))
    });
    arbiter.waiting = held_up.map(|game| game.id).collect();
    // An all-play-all was over once those who were still in had all met, and it stays over.
    let is_in = |&id: &_| tournament.entrant(id).status == EntrantStatus::Playing;
    let still_in: Vec<_> = tournament.arrivals().filter(is_in).collect();
    if tournament.runs_until_all_have_met()
        && tournament.stage(0) == TournamentStage::BetweenRounds
        && still_in.len() > 1
        && tournament.have_all_met(&still_in)
    {
        tournament.settings.length = tournament.round();
    }
}

fn decode_settings(mut line: Line) -> Option<TournamentSettings> {
    line.word().filter(|&word| word == "settings")?;
    Some(TournamentSettings {
        game: line.parse()?,
        format: value(&FORMATS, line.word()?)?,
        length: line.parse()?,
        clock: Some(TimeControl::Live { seconds: line.parse()?, increment: line.parse()? })
            .filter(|clock| clock.initial() > 0),
        allows_typed_names: line.parse()?,
        is_wooden: line.parse()?,
        title: line.text()?,
    })
}

fn decode_entrant(mut line: Line) -> Option<Competitor> {
    let (name, device) = (decode_name(line.word()?)?, line.word()?);
    Some(Competitor {
        name,
        device: value(&DEVICES, device).or(device.parse().ok().map(EntrantDevice::Numbered))?,
        status: value(&STATUSES, line.word()?)?,
        typed_name: line.text(),
    })
}

fn decode_game(mut line: Line) -> Option<TournamentGame> {
    Some(TournamentGame {
        id: line.parse()?,
        round: line.parse()?,
        south: line.parse()?,
        north: line.parse_or_none()?,
        room: line.parse_or_none()?,
        has_record: line.parse()?,
        result: line.result()?,
    })
}

fn decode_knock(mut line: Line) -> Option<Knock> {
    Some(Knock {
        id: line.parse()?,
        entrant: line.parse_or_none()?,
        name: decode_name(line.word()?)?,
        typed_name: line.text(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const THREE: &str = "entrant 1.2.0 0 in Ana\nentrant 1.2.1 1 in Bia\nentrant 1.2.2 2 out Caio";

    fn read(body: &str) -> Arbiter {
        decode("ACDEFH".parse().unwrap(), SeatKey("key".into()), body).unwrap()
    }

    fn all_play_all(rest: &str) -> String {
        format!("settings kalah all-play-all 0 180 2 true false A\nstate true false 0 5 1\n{rest}")
    }

    #[test]
    fn a_row_is_written_as_it_was_read() {
        let body = all_play_all(&format!(
            "door true 7\nstart S.\n{THREE}\ngame 0 1 0 1 CTD9JN false -\ndevice a\n\
             knock b 6 2 1.2.2 \nknock c 7 - 1.2.3 李 明\nunlisted 1\nbenched 2\nwaiting 0\n\
             overruled 0 played N -6"
        ));
        assert_eq!(encode(&read(&body)), body);
    }

    #[test]
    fn a_row_of_schema_2_stays_over_or_stays_paused_and_its_door_is_guarded() {
        let over =
            read(&all_play_all(&format!("start S.\n{THREE}\ngame 0 1 0 1 - false played S 2")));
        assert!(over.tournament.stage(0) == TournamentStage::Over && over.door.is_guarded);
        let moving = THREE.replace("1 in Bia", "moving in Bia");
        let paused =
            read(&all_play_all(&format!("start S.\n{moving}\ngame 0 1 0 1 CTD9JN false -")));
        assert!(paused.waiting.contains(&0) && paused.tournament.settings.length == 0);
        assert!(!read(&all_play_all(THREE)).door.is_guarded);
    }
}
