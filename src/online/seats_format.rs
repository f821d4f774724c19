//! The stored form of the seats, version 1.
//!
//! Each seat is a line: `1|SERVER|REQUEST|ROOM|ACTION|ACTION...`. The fields after the server are
//! spelled as in protocol 1, which is frozen, whatever version the socket speaks. A seat that
//! those words cannot describe needs a line of version 2, which older tabs keep without reading.

use super::seats::{MAX_SEATS, Seat, Seats};
use crate::protocol::{Presence, Refusal, Reply, Request, Snapshot, v1};

const VERSION: &str = "1";

pub fn decode(text: &str) -> Seats {
    let mut seats = Seats::default();
    for line in text.lines().filter(|line| !line.is_empty()).take(2 * MAX_SEATS) {
        match decode_seat(line) {
            Some(seat) => seats.all.push(seat),
            None => seats.unknown_lines.extend([line, "\n"]),
        }
    }
    seats
}

/// Every seat comes from this format or from protocol 1, so each one can be written.
pub fn encode(seats: &Seats) -> String {
    let lines = seats.all.iter().filter_map(|seat| encode_seat(seat).ok());
    lines.collect::<String>() + &seats.unknown_lines
}

fn decode_seat(line: &str) -> Option<Seat> {
    let mut fields = line.split('|');
    fields.next().filter(|&version| version == VERSION)?;
    let server = fields.next()?.parse().ok()?;
    let Ok(Request::Seat(secret, request)) = v1::decode_request(fields.next()?) else {
        return None;
    };
    let snapshot = match fields.next().map(v1::decode_reply) {
        Some(Ok(Reply::Room(snapshot))) => Some(snapshot),
        _ => None,
    };
    let pending = fields.filter_map(|field| match v1::decode_request(field) {
        Ok(Request::Act(action)) => Some(action),
        _ => None,
    });
    Some(Seat { server, secret, request, snapshot, pending: pending.collect() })
}

fn encode_seat(seat: &Seat) -> Result<String, Refusal> {
    let mut line = format!("{VERSION}|{}|{}", seat.server, v1::encode_request(seat.message())?);
    if let Some(room) = &seat.snapshot {
        // What is true only while connected is not kept.
        let opponent = match room.opponent {
            Presence::Here => Presence::Away,
            other => other,
        };
        let room = Reply::Room(Snapshot { opponent, claim_in: None, ..room.clone() });
        line = line + "|" + &v1::encode_reply(&room)?;
    }
    for &action in &seat.pending {
        line = line + "|" + &v1::encode_request(Request::Act(action))?;
    }
    Ok(line + "\n")
}
