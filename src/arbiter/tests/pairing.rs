//! The promises of pairing, held against counts that know nothing of how it is done.

use super::*;
use fastrand::Rng;

/// Meeting again, gaps in points, and first moves from even, each squared and summed.
type Faults = [i64; 3];

fn sum(one: Faults, other: Faults) -> Faults {
    [0, 1, 2].map(|index| one[index] + other[index])
}

struct Tally<'a>(&'a Tournament);

impl Tally<'_> {
    fn count(&self, value: impl Fn(&TournamentGame) -> i64) -> i64 {
        self.0.games.iter().map(value).sum()
    }

    fn points(&self, id: EntrantId) -> i64 {
        self.count(|game| match (game.side_of(id), game.result.and_then(|it| it.outcome)) {
            (Some(side), Some(Outcome::Won(winner))) if side == winner => 2,
            (Some(_), Some(Outcome::Draw)) => 1,
            _ => 0,
        })
    }

    fn byes(&self, id: EntrantId) -> i64 {
        self.count(|game| ((game.south, game.north) == (id, None)).into())
    }

    fn met(&self, one: EntrantId, other: EntrantId) -> i64 {
        self.count(|game| game.side_of(one).and(game.side_of(other)).is_some().into())
    }

    fn first_moves(&self, id: EntrantId) -> i64 {
        self.count(|game| {
            i64::from(game.south == id && game.north.is_some()) - i64::from(game.north == Some(id))
        })
    }

    /// `None` for a bye that someone else is due.
    fn faults(&self, south: EntrantId, north: Option<EntrantId>) -> Option<Faults> {
        let field = self.0.field();
        let Some(north) = north else {
            let lowest = field.iter().map(|&id| self.points(id)).min()?;
            let is_due = field.iter().all(|&id| self.byes(id) >= self.byes(south));
            return is_due.then_some([
                0,
                (self.points(south) - lowest).pow(2),
                self.first_moves(south).pow(2),
            ]);
        };
        let uneven = (self.first_moves(south) + 1).pow(2) + (self.first_moves(north) - 1).pow(2);
        Some([
            self.met(south, north).pow(2),
            (self.points(south) - self.points(north)).pow(2),
            uneven,
        ])
    }

    /// Tries every way to pair these entrants, and to seat each pair.
    fn fewest_faults(&self, left: &[EntrantId]) -> Option<Faults> {
        let Some((&one, rest)) = left.split_first() else { return Some([0; 3]) };
        let with_opponent = rest.iter().filter_map(|&other| {
            let others: Vec<_> = rest.iter().copied().filter(|&id| id != other).collect();
            let pair = self.faults(one, Some(other)).min(self.faults(other, Some(one)));
            Some(sum(pair?, self.fewest_faults(&others)?))
        });
        let with_bye = (left.len() % 2 == 1)
            .then(|| Some(sum(self.faults(one, None)?, self.fewest_faults(rest)?)));
        with_opponent.chain(with_bye.flatten()).min()
    }
}

/// Someone arrives, leaves, comes back or is removed, or an old result is corrected.
fn disturb(hall: &mut Hall, most: usize, rng: &mut Rng) {
    let ids: Vec<_> = hall.tournament().entrant_ids().collect();
    let (id, has_spare) = (rng.choice(ids.clone()).unwrap(), hall.tournament().field().len() > 2);
    let games: Vec<_> =
        hall.tournament().games.iter().filter(|it| it.north.is_some()).map(|it| it.id).collect();
    match (rng.u8(..6), rng.choice(games)) {
        (0, _) if ids.len() < most => hall.add(1),
        (1, _) if has_spare => hall.order(Order::SitOut(id, true)),
        (2, _) => hall.order(Order::SitOut(id, false)),
        (3, _) if has_spare => hall.order(Order::Remove(id)),
        (_, Some(game)) => hall.decide(game, rng),
        (_, None) => {}
    }
}

fn assert_each_plays_once(games: &[TournamentGame], field: &[EntrantId]) {
    let mut seated: Vec<_> =
        games.iter().flat_map(|game| [Some(game.south), game.north]).flatten().collect();
    seated.sort_unstable();
    assert_eq!(seated, field);
}

#[test]
fn a_small_swiss_is_paired_as_well_as_an_exhaustive_search_can() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let mut hall = Hall::wooden(Format::Swiss, 1, 2 + seed as usize % 8);
        // Each round is the last so far, so that none gives anything up for a later one.
        for length in 1..=7 {
            hall.order(Order::Settings(TournamentSettings {
                length,
                ..hall.tournament().settings.clone()
            }));
            let before = hall.tournament().clone();
            let (tally, games) = (Tally(&before), hall.start_round());
            assert_each_plays_once(&games, &before.field());
            let faults = games
                .iter()
                .map(|game| tally.faults(game.south, game.north).expect("a second bye"));
            assert_eq!(
                Some(faults.fold([0; 3], sum)),
                tally.fewest_faults(&before.field()),
                "seed {seed}"
            );
            hall.finish_round(rng);
            disturb(&mut hall, 9, rng);
        }
    }
}

#[test]
fn a_small_swiss_repeats_no_game_even_with_as_many_rounds_as_opponents() {
    for seed in 0..140 {
        let (entrants, rng) = (4 + seed as u8 % 7, &mut Rng::with_seed(seed));
        let rounds = entrants - 1 + entrants % 2;
        let mut hall = Hall::wooden(Format::Swiss, rounds, entrants.into());
        for _ in 0..rounds {
            hall.start_round();
            hall.finish_round(rng);
        }
        let tally = Tally(hall.tournament());
        for id in hall.tournament().field() {
            assert!(
                (0..id).all(|other| tally.met(id, other) == 1) && tally.byes(id) <= 1,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn all_play_all_waits_for_a_class_that_has_gone_home() {
    let mut hall = Hall::wooden(Format::AllPlayAll, 0, 4);
    hall.start_round();
    hall.finish_round(&mut Rng::with_seed(1));
    (0..4).for_each(|id| hall.order(Order::SitOut(id, true)));
    assert_eq!(
        (hall.stage(), hall.tournament().is_door_open),
        (TournamentStage::BetweenRounds, true)
    );
    hall.order(Order::Settings(TournamentSettings {
        is_wooden: false,
        ..hall.tournament().settings.clone()
    }));
    assert_eq!(standings(hall.tournament()).len(), 4, "whoever has played keeps their place");
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn a_large_swiss_keeps_its_promises_through_arrivals_withdrawals_and_corrections() {
    for (seed, entrants) in (0..).zip([16, 23, 35, 40, 64, 101, 255, 256]) {
        let rng = &mut Rng::with_seed(seed);
        let mut hall = Hall::wooden(Format::Swiss, 5, entrants);
        for _ in 0..5 {
            let before = hall.tournament().clone();
            let (tally, field, games) = (Tally(&before), before.field(), hall.start_round());
            assert_each_plays_once(&games, &field);
            let same_again = crate::pairing::pair(&before, &field);
            assert_eq!(Vec::from_iter(games.iter().map(|it| (it.south, it.north))), same_again);
            for game in games {
                match game.north {
                    Some(north) => assert_eq!(tally.met(game.south, north), 0),
                    None => assert_eq!(tally.byes(game.south), 0),
                }
            }
            hall.finish_round(rng);
            (0..4).for_each(|_| disturb(&mut hall, 256, rng));
        }
        let tally = Tally(hall.tournament());
        assert!(
            hall.tournament().entrant_ids().all(|id| tally.first_moves(id).abs() <= 3),
            "seed {seed}"
        );
        assert_eq!(hall.stage(), TournamentStage::Over);
    }
}

#[test]
fn all_play_all_takes_the_fewest_rounds_and_balances_first_moves() {
    for entrants in (2..=13).chain([35, 40]) {
        let (mut hall, rng) =
            (Hall::wooden(Format::AllPlayAll, 0, entrants), &mut Rng::with_seed(1));
        let rounds = entrants - 1 + entrants % 2;
        for _ in 0..rounds {
            assert_eq!(hall.tournament().planned_rounds(), rounds);
            assert_eq!(hall.start_round().len(), entrants / 2);
            hall.finish_round(rng);
        }
        assert_eq!(hall.stage(), TournamentStage::Over);
        let tally = Tally(hall.tournament());
        for id in hall.tournament().field() {
            assert!(
                (0..id).all(|other| tally.met(id, other) == 1) && tally.first_moves(id).abs() <= 1
            );
        }
    }
}

#[test]
fn all_play_all_goes_on_until_those_who_are_left_have_all_met_once() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let mut hall = Hall::wooden(Format::AllPlayAll, 0, 2 + seed as usize % 11);
        while hall.tournament().obstacle().is_none() {
            assert!(!hall.start_round().is_empty(), "seed {seed}");
            hall.finish_round(rng);
            if hall.tournament().round() < 6 {
                disturb(&mut hall, 14, rng);
            }
        }
        let (tally, field) = (Tally(hall.tournament()), hall.tournament().field());
        assert!(
            field.iter().all(|&id| field.iter().all(|&it| it == id || tally.met(id, it) == 1)),
            "seed {seed}"
        );
    }
}

#[test]
fn an_arena_keeps_everyone_busy_with_new_opponents_until_the_time_is_up() {
    for (seed, entrants) in (0..).zip([2, 3, 8, 35]) {
        let (mut hall, rng) =
            (Hall::wooden(Format::Arena, 35, entrants), &mut Rng::with_seed(seed));
        hall.start_round();
        while hall.stage() != TournamentStage::Over {
            hall.now += 5_000;
            let open: Vec<_> = hall.tournament().open_games().copied().collect();
            let mut seated: Vec<_> =
                open.iter().flat_map(|it| [it.south, it.north.unwrap()]).collect();
            seated.sort_unstable();
            assert!(seated.windows(2).all(|pair| pair[0] != pair[1]));
            for game in open {
                // About five minutes a game.
                if rng.u8(..60) == 0 {
                    hall.decide(game.id, rng);
                }
            }
            let (before, context) = (hall.tournament().games.len(), hall.context());
            hall.arbiter.advance([].into_iter(), &[], &context);
            assert!(hall.now <= 35 * 60_000 + 1_000 || hall.tournament().games.len() == before);
        }
        let (tournament, tally) = (hall.tournament(), Tally(hall.tournament()));
        let repeats =
            tournament.games.iter().filter(|it| tally.met(it.south, it.north.unwrap()) > 1).count();
        assert!(
            tournament.games.len() >= 3 * (entrants / 2),
            "{entrants}: {}",
            tournament.games.len()
        );
        assert!(entrants < 35 || 10 * repeats < tournament.games.len(), "{repeats} repeats");
        assert!(!tournament.is_door_open && tournament.starts.len() <= 7);
    }
}

#[test]
fn minutes_added_to_an_arena_are_played_by_those_whose_games_ran_late() {
    let mut hall = Hall::wooden(Format::Arena, 5, 2);
    hall.start_round();
    hall.now += 15 * 60_000;
    hall.finish_round(&mut Rng::with_seed(1));
    let settings = hall.tournament().settings.clone();
    hall.order(Order::Settings(TournamentSettings { length: 10, ..settings }));
    for (wait, games) in [(9_000, 1), (1_000, 2)] {
        hall.now += wait;
        let context = hall.context();
        hall.arbiter.advance([].into_iter(), &[], &context);
        assert_eq!(hall.tournament().games.len(), games);
    }
}

#[test]
fn all_play_all_repeats_no_game_while_it_waits_for_a_pupil_to_change_device() {
    let mut hall = Hall::new(Format::AllPlayAll, 0, false);
    for name in ["Ana", "Bia", "Caio"] {
        hall.enter(name, name).unwrap();
    }
    hall.order(Order::Move(2));
    hall.start_round();
    hall.finish_round(&mut Rng::with_seed(1));
    assert_eq!(hall.stage(), TournamentStage::BetweenRounds);
    assert_eq!(hall.ask(ORGANISER, Order::StartRound(2)), Err(Refusal::Rejected));
    hall.move_to("new", 2);
    assert!(hall.start_round()[0].side_of(2).is_some());
}
