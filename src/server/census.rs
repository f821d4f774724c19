//! Who is on a node, or on all of them: the counts that the online screen shows.

use mancala_core::rules::{Side, Variant};
use mancala_net::protocol::{Code, Lobby};
use mancala_net::room::{Room, Stage};
use std::collections::HashSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub lobby: Lobby,
    pub casual_waiting: u32,
    /// The sum of the ratings in the featured game.
    featured_strength: i32,
}

impl Census {
    /// From each room that a node follows, and which of its sides have a socket there.
    pub fn of<'a>(rooms: impl Iterator<Item = (&'a Room, [bool; 2])>) -> Census {
        let mut census = Census::default();
        // One person may be in many games.
        let mut profiles = HashSet::new();
        for (room, is_here) in rooms {
            let here = Side::ALL.into_iter().filter(|side| is_here[side.index()]);
            if room.is_playing() {
                let is_new =
                    |&side: &Side| room.player_id(side).is_none_or(|id| profiles.insert(id));
                census.lobby.playing += here.filter(is_new).count() as u32;
                // A game between friends is never put on show.
                if room.is_quick() && is_here.contains(&true) {
                    let ratings =
                        room.players.iter().flatten().map(|it| i32::from(it.rating.points));
                    census.consider(room.code, ratings.sum());
                }
            } else if room.is_quick() && matches!(room.stage, Stage::Waiting | Stage::Standby) {
                let queue = Variant::ALL.iter().position(|&it| it == room.terms.rules.variant());
                let rated = &mut census.lobby.waiting[queue.unwrap_or_default()];
                *if room.terms.is_rated { rated } else { &mut census.casual_waiting } +=
                    here.count() as u32;
            }
        }
        census
    }

    fn consider(&mut self, code: Code, strength: i32) {
        if (strength, Some(code)) > (self.featured_strength, self.lobby.featured) {
            (self.featured_strength, self.lobby.featured) = (strength, Some(code));
        }
    }

    #[must_use]
    pub fn plus(mut self, other: Census) -> Census {
        self.lobby.playing = self.lobby.playing.saturating_add(other.lobby.playing);
        self.casual_waiting = self.casual_waiting.saturating_add(other.casual_waiting);
        for (sum, waiting) in self.lobby.waiting.iter_mut().zip(other.lobby.waiting) {
            *sum = sum.saturating_add(waiting);
        }
        if let Some(code) = other.lobby.featured {
            self.consider(code, other.featured_strength);
        }
        self
    }

    pub fn encode(&self) -> String {
        let Lobby { playing, waiting, featured } = self.lobby;
        let featured = featured.map_or("-".to_owned(), |code| code.to_string());
        let waiting = waiting.map(|count| count.to_string()).join(" ");
        format!("{featured} {} {playing} {waiting} {}", self.featured_strength, self.casual_waiting)
    }

    pub fn decode(text: &str) -> Option<Census> {
        let (mut words, mut census) = (text.split(' '), Census::default());
        census.lobby.featured = words.next()?.parse().ok();
        census.featured_strength = words.next()?.parse().ok()?;
        for count in [&mut census.lobby.playing].into_iter().chain(&mut census.lobby.waiting) {
            *count = words.next()?.parse().ok()?;
        }
        // A row of database 2 has no such count.
        census.casual_waiting = words.next().and_then(|word| word.parse().ok()).unwrap_or(0);
        Some(census)
    }
}
