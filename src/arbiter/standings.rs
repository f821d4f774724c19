//! The standings, which follow from the entrants and the results alone.

use mancala_core::rules::{Outcome, Side};
use mancala_net::protocol::{EntrantId, Format, ResultSource, Standing, Tournament};
use std::cmp::Reverse;

/// Everyone who has come, the best first.
pub fn standings(tournament: &Tournament) -> Vec<Standing> {
    let blank = |id| Standing { entrant: id as EntrantId, ..Standing::default() };
    let mut all: Vec<Standing> = (0..tournament.entrants.len()).map(blank).collect();
    // Each finished game as each of its players saw it.
    let seats = || {
        let finished = tournament.games.iter().filter_map(|game| Some((game, game.result?)));
        finished.flat_map(|(game, result)| {
            Side::ALL.into_iter().filter_map(move |side| {
                let opponent = game.entrant(side.other()).map(usize::from);
                Some((usize::from(game.entrant(side)?), opponent, side, result))
            })
        })
    };
    for (own, _, side, result) in seats() {
        let standing = &mut all[own];
        standing.points += result.points(side);
        standing.seeds += i32::from(result.margin) * if side == Side::South { 1 } else { -1 };
        match (result.source, result.outcome) {
            // A bye and an annulled game were neither won nor lost.
            (ResultSource::Bye, _) | (ResultSource::Organiser, None) => {}
            (_, Some(Outcome::Won(winner))) if winner == side => standing.wins += 1,
            (_, Some(Outcome::Draw)) => standing.draws += 1,
            _ => standing.losses += 1,
        }
    }
    for (own, opponent, side, result) in seats() {
        // A bye counts as an opponent with one's own points, so that it costs no tie-break.
        let theirs = all[opponent.unwrap_or(own)].points;
        all[own].tie_break += match tournament.settings.format {
            Format::Swiss => theirs,
            Format::AllPlayAll => theirs * result.points(side),
            Format::Arena => 0,
        };
    }
    let mut table: Vec<Standing> = tournament.arrivals().map(|id| all[usize::from(id)]).collect();
    let merit = |it: &Standing| Reverse((it.points, it.tie_break, it.seeds));
    table.sort_unstable_by_key(|it| (merit(it), it.entrant));
    for index in 0..table.len() {
        let is_tied = index > 0 && merit(&table[index - 1]) == merit(&table[index]);
        table[index].place = if is_tied { table[index - 1].place } else { index + 1 };
    }
    table
}
