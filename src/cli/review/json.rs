//! A review as JSON.

use super::moves;
use crate::output::JsonObject;
use mancala_coach::search::ReviewReport;
use mancala_coach::{Flaw, Moment, Review, Stake, TurningPoint, Value};
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Side};
use nanoserde::SerJson;

#[derive(SerJson)]
struct JsonValue {
    seeds: i8,
    exact: bool,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct JsonMove {
    side: String,
    #[nserde(rename = "move")]
    pit: u8,
    margin: JsonValue,
    lost: JsonValue,
    better: Option<u8>,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct JsonTurningPoint {
    number: Option<usize>,
    proven: bool,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct JsonAccuracy {
    south: Option<u8>,
    north: Option<u8>,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct JsonMoment {
    number: usize,
    side: String,
    better: Option<u8>,
    flaw: Option<String>,
    gave_up: String,
    theme: Option<String>,
}

fn json_moment(moment: &Moment, record: &Record) -> JsonMoment {
    let flaw = match moment.flaw {
        Flaw::Exposed(_) => Some("allows-capture"),
        Flaw::MissedCapture(_) => Some("misses-capture"),
        Flaw::MissedExtraTurn => Some("misses-extra-turn"),
        Flaw::OpenedTurn(_) => Some("allows-turn"),
        Flaw::MissedStores(_) => Some("stores-less"),
        Flaw::Ending => Some("ending"),
        Flaw::Hidden => None,
    };
    let gave_up = match moment.stake {
        Stake::Win => "win",
        Stake::Draw => "draw",
        Stake::Seeds(_) => "seeds",
    };
    JsonMoment {
        number: moment.ply + 1,
        side: moment.mover.to_string(),
        better: moment.better.map(Pit::number),
        flaw: flaw.map(String::from),
        gave_up: gave_up.into(),
        theme: moment.theme(record).map(|theme| theme.id().into()),
    }
}

pub fn to_json(review: &Review, report: &ReviewReport) -> JsonObject {
    let value = |value: Value| JsonValue { seeds: value.seeds(), exact: value.is_exact() };
    let moves = moves(review).map(|(price, after)| JsonMove {
        side: price.mover.to_string(),
        pit: price.pit.number(),
        margin: value(after),
        lost: value(price.lost),
        better: price.better.map(Pit::number),
    });
    let turning_point = review.turning_point().map(|TurningPoint { ply, proven }| {
        JsonTurningPoint { number: ply.map(|ply| ply + 1), proven }
    });
    let costliest = Side::ALL.into_iter().filter_map(|side| Some(review.costliest(side)? + 1));
    let [south, north] = Side::ALL.map(|side| report.accuracy(side).map(|it| it.percent));
    let mut moments =
        Vec::from_iter(report.moments.iter().map(|it| json_moment(it, review.record())));
    moments.sort_unstable_by_key(|moment| moment.number);
    JsonObject::default()
        .with("game", review.record().to_string())
        .with("start", review.value(0).map(value))
        .with("moves", moves.collect::<Vec<_>>())
        .with("turning_point", turning_point)
        .with("costliest", costliest.collect::<Vec<_>>())
        .with("position", review.record().position().to_string())
        .with("accuracy", JsonAccuracy { south, north })
        .with("moments", moments)
}
