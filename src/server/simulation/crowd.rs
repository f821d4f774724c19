//! A crowd of known strengths, paired and rated by the server's own rules.

use super::world::START;
use crate::pairing::{Candidate, Seeker};
use crate::rating::{self, Skill};
use mancala_core::rules::{Outcome, Side, Variant};
use mancala_net::matchplay::{FirstMove, Terms};
use mancala_net::protocol::{Name, Player};
use mancala_net::room::cluster::Cluster;
use mancala_net::room::{Context, Entrant, Room, SeatKey, Timeouts};

fn seeker(id: usize, skill: Skill, since: u64) -> Seeker {
    let player =
        Some(Player { id: id as u64, name: Name::picked_by([0; 3]), rating: skill.shown(since) });
    Seeker {
        entrant: Entrant { key: SeatKey(id.to_string()), player },
        terms: Terms::rated_quick(Variant::Oware),
        since,
        first_moves: skill.first_moves,
        is_on_standby: false,
        known_exit: None,
    }
}

fn candidate(seeker: &Seeker) -> Candidate {
    let timeouts = Timeouts { claim: 0, keep: 0 };
    let context =
        Context { now: seeker.since, node: 1, cluster: Cluster::default(), timeouts, seed: 0 };
    let room = Room::new("ACDEFH".parse().unwrap(), seeker.entrant.clone(), seeker.terms, &context);
    Candidate { room, first_moves: seeker.first_moves }
}

fn rated(points: f64) -> Skill {
    let mut skill = Skill::default();
    skill.glicko.rating = points;
    skill
}

#[test]
fn pairing_prefers_near_ratings_and_widens_with_the_wait() {
    let waiting = [(1, 1_900.0), (2, 1_640.0), (3, 1_480.0), (4, 2_700.0)]
        .map(|(id, it)| seeker(id, rated(it), START));
    let ranked_after = |seconds: u64| {
        let ranked = seeker(0, rated(1_500.0), START)
            .rank(waiting.iter().map(candidate).collect(), START + seconds * 1000);
        ranked.iter().map(|it| it.room.player_id(Side::South).unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(
        [0, 9, 10, 30].map(ranked_after),
        [vec![3, 2], vec![3, 2], vec![3, 2, 1], vec![3, 2, 1, 4]]
    );
}

/// 60 players from 900 to 2,080 Elo. One arrives every two seconds, and each plays about 100 games.
#[test]
fn ratings_find_the_order_of_a_crowd_and_first_moves_stay_balanced() {
    const PLAYERS: usize = 60;
    let strength = |id: usize| 900.0 + 20.0 * id as f64;
    let regular = Skill { days: rating::REGULARS_DAYS, ..Skill::default() };
    let (mut rng, mut skills) = (fastrand::Rng::with_seed(1), [regular; PLAYERS]);
    let mut queue: Vec<Seeker> = Vec::new();
    let id_of = |entrant: &Entrant| entrant.player.unwrap().id as usize;
    for now in (START..).step_by(2_000).take(6_600) {
        let guest = rng.usize(..PLAYERS);
        if queue.iter().any(|waiting| id_of(&waiting.entrant) == guest) {
            continue;
        }
        let arrival = seeker(guest, skills[guest], now);
        let Some(best) =
            arrival.rank(queue.iter().map(candidate).collect(), now).into_iter().next()
        else {
            queue.push(arrival);
            continue;
        };
        let host = best.room.player_id(Side::South).unwrap() as usize;
        queue.retain(|waiting| id_of(&waiting.entrant) != host);
        let first = match arrival.terms_against(&best).first {
            FirstMove::Host => Side::South,
            FirstMove::Guest => Side::North,
            FirstMove::Random => Side::ALL[rng.usize(..2)],
        };
        let hosts_chance = 1.0 / (1.0 + 10_f64.powf((strength(guest) - strength(host)) / 400.0));
        let winner = if rng.f64() < hosts_chance { Side::South } else { Side::North };
        [skills[host], skills[guest]] = rating::after_game(
            [skills[host], skills[guest]],
            Outcome::Won(winner),
            first,
            true,
            now,
        );
    }

    let mut order: Vec<usize> = (0..PLAYERS).collect();
    order.sort_by(|&a, &b| skills[a].glicko.rating.total_cmp(&skills[b].glicko.rating));
    let squares: usize = order.iter().enumerate().map(|(rank, &id)| rank.abs_diff(id).pow(2)).sum();
    let spearman = 1.0 - 6.0 * squares as f64 / (PLAYERS * (PLAYERS * PLAYERS - 1)) as f64;
    println!("Spearman's correlation of the ratings with the strengths: {spearman:.3}");
    assert!(spearman > 0.97, "{spearman}");
    assert!(
        skills
            .iter()
            .all(|skill| !skill.shown(START).is_provisional && skill.first_moves.abs() <= 4)
    );
}
