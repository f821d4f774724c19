//! The stored form of the seats and profiles: a line for each.
//!
//! A seat is `3|SERVER|ID|REQUEST|ROOM|ACTION...|FLAG...`, and a profile is
//! `3|SERVER|-|REQUEST|PROFILE|RESULTS`. `pass.rs` has a tournament's line, and `old_seats.rs` reads the versions before 3.

use super::game::News;
use super::old_seats;
use super::own_profile::OwnProfile;
use super::pass::Pass;
use super::seats::{Seat, Seats};
use crate::protocol::{MAX_SEATS, Presence, Query, Reply, Request, Snapshot, v2};

/// Beyond these, lines are dropped unread.
const MAX_LINES: usize = 4 * MAX_SEATS;

const NEWS: [(&str, News); 3] =
    [("ended", News::Ended), ("declined", News::RematchDeclined), ("lost", News::Gone)];

pub fn decode(text: &str) -> Seats {
    let mut seats = Seats::default();
    for line in text.lines().filter(|line| !line.is_empty()).take(MAX_LINES) {
        let upgraded = old_seats::upgrade(line);
        let line = upgraded.as_deref().unwrap_or(line);
        match Pass::decode(line) {
            Some(pass) => seats.passes.push(pass),
            None => _ = decode_line(line, &mut seats),
        }
    }
    seats
}

pub fn encode(seats: &Seats) -> String {
    // A tournament gives its seats anew to each tab, but not what the player has yet to send.
    let is_given_anew = |seat: &Seat| seat.is_of_tournament && seat.pending.is_empty();
    let kept = seats.all.iter().filter(|seat| !seat.is_watching() && !is_given_anew(seat));
    let lines = kept.map(|seat| encode_seat(seat) + "\n");
    seats
        .profiles
        .iter()
        .map(encode_profile)
        .chain(lines)
        .chain(seats.passes.iter().map(Pass::encode))
        .collect()
}

pub fn encode_profile(profile: &OwnProfile) -> String {
    let mut line = format!("3|{}|-|{}", profile.server, v2::encode_request(profile.message()));
    if let Some(card) = &profile.card {
        line = line + "|" + &v2::encode_profile(card);
    }
    if profile.results_mark.is_some() {
        line =
            line + "|" + &v2::encode_request(Request::Query(Query::Results(profile.results_mark)));
    }
    line + "\n"
}

fn decode_line(line: &str, seats: &mut Seats) -> Option<()> {
    let mut fields = line.strip_prefix("3|")?.split('|');
    let (server, id) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok());
    let request = v2::decode_request(fields.next()?).ok()?;
    match request {
        Request::Profile(secret, request) if seats.profile(&server).is_none() => {
            let mut profile = OwnProfile::new(server, secret, request);
            for field in fields {
                if let Ok(Reply::Profile(card)) = v2::decode_common_reply(field) {
                    profile.card = Some(card);
                } else if let Ok(Request::Query(Query::Results(mark))) = v2::decode_request(field) {
                    profile.results_mark = mark;
                }
            }
            seats.profiles.push(profile);
        }
        Request::Seat(..) | Request::Room(..) => {
            let mut seat = Seat::new(server, request);
            seat.id = id.unwrap_or(seat.id);
            for field in fields {
                if let Ok(Reply::Room(room)) = v2::decode_common_reply(field) {
                    seat.is_of_tournament = room.terms.is_tournament();
                    seat.snapshot = Some(*room);
                } else if let Ok(Request::Act(_, action)) = v2::decode_request(field) {
                    seat.pending.push(action);
                } else if seat.snapshot.is_some() {
                    seat.news = NEWS.iter().find(|it| it.0 == field).map(|it| it.1).or(seat.news);
                    seat.is_gone |= field == "gone";
                    seat.is_parting |= field == "parting";
                }
            }
            seats.all.push(seat);
        }
        _ => return None,
    }
    Some(())
}

/// What is true only while connected is not kept, so every tab stores a version of a room alike.
fn lasting(room: &Snapshot) -> Snapshot {
    let presence = room.presence.map(|it| if it == Presence::Here { Presence::Away } else { it });
    let (tag, spectators, idle_seconds, claim_in, clocks) = Default::default();
    let mut room =
        Snapshot { presence, tag, spectators, idle_seconds, claim_in, clocks, ..room.clone() };
    room.game.rematch_offer.take_if(|_| room.terms.is_quick());
    room
}

fn encode_seat(seat: &Seat) -> String {
    let mut line = format!("3|{}|{}|{}", seat.server, seat.id, v2::encode_request(seat.request));
    if let Some(room) = &seat.snapshot {
        line = line + "|" + &v2::encode_room(&lasting(room));
        for &action in &seat.pending {
            line = line + "|" + &v2::encode_request(Request::Act(room.code, action));
        }
        let news = NEWS.iter().find(|it| Some(it.1) == seat.news).map(|it| it.0);
        let flags = [news, seat.is_gone.then_some("gone"), seat.is_parting.then_some("parting")];
        line.extend(flags.into_iter().flatten().flat_map(|flag| ["|", flag]));
    }
    line
}
