//! Who plays whom, and who moves first: a pure function of the entrants and the results.
//!
//! Every possible pair gets a cost, and the crate `rustworkx-core` finds the cheapest way to pair
//! the whole field, by Edmonds' blossom algorithm.

use super::lookahead;
use super::standings::standings;
use mancala_net::protocol::{EntrantId, Format, Tournament};
use mancala_net::tournament::{Meetings, rounds_for_all_to_meet};
use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;
use std::cmp::{Ordering, Reverse};
use std::convert::Infallible;

/// Who moves first, and their opponent. With none, it is a bye.
pub type Pair = (EntrantId, Option<EntrantId>);

/// What counts against a pair, the worst first. No sum of lesser costs outweighs a greater one.
type Cost = [u32; 3];
/// Each cost is below this, so the sum of a round's stays within [`COST_BITS`].
const MAX_COST: u32 = (1 << 20) - 1;
const COST_BITS: u32 = 28;

/// An entrant's tournament so far.
#[derive(Clone, Copy, Default)]
struct Past {
    points: u32,
    byes: u32,
    games: u32,
    /// Games begun, less games in which the opponent began.
    first_moves: i32,
    began_last: Option<bool>,
}

struct Field<'a> {
    ids: &'a [EntrantId],
    pasts: Vec<Past>,
    meetings: Meetings,
    /// Of the round being paired, from 0.
    round: usize,
}

/// The pairs of the next round among these entrants, the leaders' first and any bye last. Only a
/// Swiss has byes: otherwise whoever is left over just rests.
pub fn pair(tournament: &Tournament, ids: &[EntrantId]) -> Vec<Pair> {
    let field = Field::new(tournament, ids);
    let mut pairs = match tournament.settings.format {
        Format::AllPlayAll => field.pair_all_play_all(),
        format => field.pair_by_score(
            format,
            usize::from(tournament.settings.length).saturating_sub(field.round + 1),
        ),
    };
    pairs.sort_by_key(|&(south, north)| {
        let points = north.map(|north| field.past(south).points + field.past(north).points);
        (Reverse(points), south)
    });
    pairs
}

impl Field<'_> {
    fn new<'a>(tournament: &Tournament, ids: &'a [EntrantId]) -> Field<'a> {
        let mut pasts = vec![Past::default(); tournament.entrants.len()];
        for standing in standings(tournament) {
            pasts[usize::from(standing.entrant)].points = standing.points;
        }
        for game in &tournament.games {
            let Some(north) = game.north else {
                pasts[usize::from(game.south)].byes += 1;
                continue;
            };
            for (id, began) in [(game.south, true), (north, false)] {
                let past = &mut pasts[usize::from(id)];
                past.games += 1;
                past.first_moves += if began { 1 } else { -1 };
                past.began_last = Some(began);
            }
        }
        Field { ids, pasts, meetings: tournament.meetings(), round: tournament.starts.len() }
    }

    fn past(&self, id: EntrantId) -> Past {
        self.pasts[usize::from(id)]
    }

    /// With an odd number, one more place in the field stands for being left over.
    fn pair_by_score(&self, format: Format, rounds_after: usize) -> Vec<Pair> {
        let pasts = || self.ids.iter().map(|&id| self.past(id));
        // In an arena, whoever has played most waits.
        let turns_out = |past: Past| match format {
            Format::Swiss => past.byes,
            _ => u32::MAX - past.games,
        };
        let fewest_turns_out = pasts().map(turns_out).min();
        let lowest = pasts().map(|past| past.points).min().unwrap_or(0);
        let cost = |one: usize, other: usize| {
            let mine = self.past(self.ids[one]);
            let Some(&opponent) = self.ids.get(other) else {
                let is_due = Some(turns_out(mine)) == fewest_turns_out;
                return is_due.then_some([
                    0,
                    (mine.points - lowest).pow(2),
                    mine.first_moves.pow(2) as u32,
                ]);
            };
            let (theirs, met) =
                (self.past(opponent), self.meetings.between(self.ids[one], opponent));
            let gap = mine.points.abs_diff(theirs.points);
            Some([u32::from(met).pow(2), gap.pow(2), clash_of_first_moves(mine, theirs)])
        };
        let places = self.ids.len().next_multiple_of(2);
        let mut matching = self.cheapest(places, cost);
        if format == Format::Swiss && places <= lookahead::MAX_PLACES {
            let is_new = |one: usize, other: usize| {
                one != other
                    && cost(one.min(other), one.max(other))
                        .is_some_and(|[repeats, ..]| repeats == 0)
            };
            let mut unmet = lookahead::Unmet::default();
            for (one, bits) in unmet.iter_mut().enumerate().take(places) {
                *bits =
                    (0..places).filter(|&other| is_new(one, other)).map(|other| 1 << other).sum();
            }
            let total = |round: &Vec<(usize, usize)>| {
                let costs = round.iter().filter_map(|&(one, other)| cost(one, other));
                costs
                    .fold([0; 3], |sum: Cost, next| [0, 1, 2].map(|index| sum[index] + next[index]))
            };
            matching = lookahead::safest(matching, (unmet, places), rounds_after, total);
        }
        let pair = |(one, other): (usize, usize)| match self.ids.get(other) {
            Some(&other) => Some(self.seat(self.ids[one], other)),
            None => (format == Format::Swiss).then_some((self.ids[one], None)),
        };
        matching.into_iter().filter_map(pair).collect()
    }

    /// A field that stays as it is follows the circle method, which needs the fewest rounds. Once
    /// it has changed, as many as possible play, and first those with most opponents still to meet.
    fn pair_all_play_all(&self) -> Vec<Pair> {
        let (ids, size) = (self.ids, self.ids.len());
        let met = |one: usize, other: usize| self.meetings.between(ids[one], ids[other]);
        let all_pairs = (0..size).flat_map(|other| (0..other).map(move |one| (one, other)));
        let cycle = all_pairs.map(|(one, other)| met(one, other)).min().unwrap_or(0);
        let circle = circle_round(size, self.round);
        let is_on_course = |round: usize| {
            circle_round(size, round).into_iter().all(|(one, other)| met(one, other) == cycle)
        };
        let rounds = rounds_for_all_to_meet(size);
        let to_meet: Vec<usize> =
            ids.iter().map(|&id| self.meetings.still_to_meet(id, ids, cycle)).collect();
        let rounds_left = rounds - self.round % rounds;
        if (0..rounds_left).all(|ahead| is_on_course(self.round + ahead))
            && to_meet.iter().sum::<usize>() == 2 * rounds_left * circle.len()
        {
            let seat = |(one, other): (usize, usize)| {
                let one_begins = (one + other + usize::from(cycle)) % 2 == 1;
                if one_begins { (ids[one], Some(ids[other])) } else { (ids[other], Some(ids[one])) }
            };
            return circle.into_iter().map(seat).collect();
        }
        let cost = |one: usize, other: usize| {
            let ahead = (2 * size - to_meet[one] - to_meet[other]) as u32;
            let clash = clash_of_first_moves(self.past(ids[one]), self.past(ids[other]));
            (met(one, other) == cycle).then_some([0, ahead, clash])
        };
        self.cheapest(size, cost)
            .into_iter()
            .map(|(one, other)| self.seat(ids[one], ids[other]))
            .collect()
    }

    /// Of the ways to make the most pairs among so many places, the one that costs least. `cost` is
    /// given the lower place first, and is `None` for two that may not be paired.
    fn cheapest(
        &self,
        places: usize,
        cost: impl Fn(usize, usize) -> Option<Cost>,
    ) -> Vec<(usize, usize)> {
        // Lots part pairings that are otherwise equal. They depend only on the round and the places.
        let mut lots = fastrand::Rng::with_seed(self.round as u64);
        let mut edges = Vec::new();
        for (one, other) in (0..places).flat_map(|other| (0..other).map(move |one| (one, other))) {
            let lot = lots.u32(..MAX_COST);
            let Some(cost) = cost(one, other) else { continue };
            let add = |sum: i128, part: u32| {
                (sum << COST_BITS) + i128::from(MAX_COST - part.min(MAX_COST))
            };
            edges.push((one as u32, other as u32, cost.into_iter().chain([lot]).fold(1, add)));
        }
        let graph = UnGraph::<(), i128>::from_edges(edges);
        let Ok(matching) =
            max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);
        matching.into_iter().map(|(one, other)| (one.min(other), one.max(other))).collect()
    }

    /// Whoever has begun less often begins, or else whoever did not begin their last game.
    fn seat(&self, one: EntrantId, other: EntrantId) -> Pair {
        let turns_had = |id| (self.past(id).first_moves, self.past(id).began_last == Some(true));
        let one_begins = match turns_had(one).cmp(&turns_had(other)) {
            Ordering::Equal => (usize::from(one + other) + self.round).is_multiple_of(2),
            order => order == Ordering::Less,
        };
        if one_begins { (one, Some(other)) } else { (other, Some(one)) }
    }
}

/// How much further from even the two would be in all, since only one of them can begin.
fn clash_of_first_moves(one: Past, other: Past) -> u32 {
    let (fewer, more) =
        (one.first_moves.min(other.first_moves), one.first_moves.max(other.first_moves));
    ((fewer + 1).pow(2) + (more - 1).pow(2)) as u32
}

/// One round of the circle method, as places with the lower first. All but the last of an even
/// number sit round a circle, and whoever faces nobody plays that last one, or rests.
fn circle_round(size: usize, round: usize) -> Vec<(usize, usize)> {
    let circle = size.next_multiple_of(2) - 1;
    let opponent = |place: usize| match (round % circle + circle - place) % circle {
        opposite if opposite == place => circle,
        opposite => opposite,
    };
    let pairs = (0..circle).map(|place| (place, opponent(place)));
    pairs.filter(|&(place, other)| place < other && other < size).collect()
}
