use super::*;
use mancala_core::engine::{Level, Task};
use mancala_core::record::fair_starts;
use mancala_core::rules::{Side, Variant};

type Chooser<'a> = &'a dyn Fn(&mut Engine<Vec<u64>>, &Record, u64) -> Pit;

fn rival(character: Character) -> impl Fn(&mut Engine<Vec<u64>>, &Record, u64) -> Pit {
    move |engine, game, seed| {
        character.personality(game.rules().variant()).unwrap().choose(engine, game, seed).unwrap()
    }
}

/// Games from both seats in turn, each with the side of the first player.
fn games(variant: Variant, players: [Chooser; 2], count: usize) -> Vec<(Record, Side)> {
    let (rules, mut rng, mut engine) =
        (variant.standard_rules(), Rng::with_seed(99), Engine::new(Vec::new()));
    let play = |seat: Side| {
        let classic = rules.start(Side::South);
        let dealt = fair_starts::deal(rules, Side::South, classic, &mut rng);
        let start = dealt.filter(|_| fair_starts::are_default_for(rules)).unwrap_or(classic);
        let mut game = Record::from_position(rules, start);
        while let Some(mover) = game.position().to_move() {
            game.play(players[usize::from(mover != seat)](&mut engine, &game, rng.u64(..)))
                .unwrap();
        }
        (game, seat)
    };
    Side::ALL.into_iter().cycle().take(count).map(play).collect()
}

/// In percent.
fn score(variant: Variant, players: [Chooser; 2], count: usize) -> f32 {
    let points =
        |(game, seat): (Record, Side)| f32::from(game.position().margin(seat).signum() + 1);
    games(variant, players, count).into_iter().map(points).sum::<f32>() * 50.0 / count as f32
}

fn check_steps(steps: std::ops::Range<usize>, count: usize) {
    for &variant in Variant::ALL {
        for step in steps.clone() {
            let score = score(
                variant,
                [&rival(Character::ALL[step]), &rival(Character::ALL[step - 1])],
                count,
            );
            // Near the top of Kalah whoever starts wins. Elsewhere three points allow for chance.
            let least =
                if variant.standard_rules().is_solved() && step == 10 { 50.0 } else { 58.0 };
            assert!((least..=78.0).contains(&score), "{variant:?} {step}: {score}");
        }
    }
}

#[test]
fn each_of_the_lower_rivals_is_a_step_above_the_one_before() {
    check_steps(1..6, 600);
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn each_of_the_upper_rivals_is_a_step_above_the_one_before() {
    check_steps(6..11, 200);
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn each_further_step_that_needs_no_tables_is_a_step_above_the_one_before() {
    for &variant in Variant::ALL {
        for step in
            Character::ladder(variant)[10..].windows(2).filter(|it| !it[1].uses_tables(variant))
        {
            let score = score(variant, [&rival(step[1]), &rival(step[0])], 200);
            // Five points allow for chance.
            assert!((53.0..=83.0).contains(&score), "{variant:?} {step:?}: {score}");
        }
    }
}

#[test]
fn every_rung_has_its_own_id_and_a_higher_rating_than_the_one_below() {
    for &variant in Variant::ALL {
        let ladder = Character::ladder(variant);
        assert!(ladder.iter().all(|&rival| Character::from_id(rival.id()) == Some(rival)));
        assert!(
            ladder.is_sorted_by(|a, b| a < b && a.rating(variant) < b.rating(variant)),
            "{variant:?}"
        );
        assert!(
            Level::ALL
                .is_sorted_by(|&a, &b| rating_of_level(a, variant) < rating_of_level(b, variant))
        );
    }
}

#[test]
fn a_rival_that_thinks_stops_at_its_nodes_and_plays_the_same_each_time() {
    let (game, top_step) =
        ("oware4.S.66".parse().unwrap(), Character::ladder(Variant::Oware).into_iter().nth_back(1));
    let personality = top_step.unwrap().personality(Variant::Oware).unwrap();
    let Sight::Thinking(thousands) = personality.sight else { panic!() };
    let [first, second] = [(); 2].map(|()| {
        let mut engine = crate::testing::engine();
        (personality.choose(&mut engine, &game, 1).unwrap(), engine.report().nodes)
    });
    assert_eq!((first, first.1 / 10_000), (second, u64::from(thousands) / 10));
}

#[test]
fn the_first_rival_loses_to_a_player_on_instinct() {
    let easy = |engine: &mut Engine<Vec<u64>>, game: &Record, seed| {
        let task = Task::Choose { level: Level::Easy, seed, from_start: true };
        engine.start_after(game.rules(), game.earlier_positions(), game.position(), task);
        engine.step(u32::MAX).unwrap().pit.unwrap()
    };
    for &variant in Variant::ALL {
        let score = score(variant, [&rival(Character::Capybara), &easy], 400);
        assert!(score < 33.0, "{variant:?}: {score}");
    }
}

#[test]
fn every_rival_plays_in_its_style_more_often_than_it_would_without_one() {
    let mut engine = Engine::new(Vec::new());
    for &variant in Variant::ALL {
        let sample = games(variant, [&rival(Character::Toucan), &rival(Character::Tortoise)], 12);
        for character in &Character::ALL[..11] {
            let own = character.personality(variant).unwrap();
            // The depth is cut to keep this quick. The lean and the doubt are the rival's own.
            let own = match own.sight {
                Sight::Searching(plies) => {
                    Personality { sight: Sight::Searching(plies.min(4)), ..own }
                }
                Sight::Counting(_) | Sight::Thinking(_) => own,
            };
            let mut in_style = [0, 0];
            for (mut game, _) in sample.clone() {
                while let Some(ply) = game.moves().len().checked_sub(1) {
                    game.truncate(ply);
                    let liking = own.style.liking(game.rules(), game.position(), 1);
                    for (count, player) in
                        in_style.iter_mut().zip([own, Personality { lean: 0, ..own }])
                    {
                        *count +=
                            liking[player.choose(&mut engine, &game, ply as u64).unwrap().index()];
                    }
                }
            }
            assert!(in_style[0] > in_style[1], "{variant:?} {character:?}: {in_style:?}");
        }
    }
}

#[test]
fn no_rival_plays_a_move_that_it_sees_to_be_worse_than_its_lean_and_doubt_allow() {
    for &variant in Variant::ALL {
        for character in &Character::ALL[..6] {
            let Personality { sight: Sight::Counting(plies), lean, doubt, .. } =
                character.personality(variant).unwrap()
            else {
                panic!()
            };
            for (mut game, _) in games(variant, [&rival(*character), &rival(*character)], 6) {
                while let Some(&played) = game.moves().last() {
                    game.truncate(game.moves().len() - 1);
                    let score = |pit| counting::score(&game, pit, plies);
                    let best = game.position().legal_moves().map(score).max().unwrap();
                    assert!(
                        best - score(played) <= i32::from(lean + doubt),
                        "{character:?} in {game}"
                    );
                }
            }
        }
    }
}

#[test]
fn only_the_last_rival_is_the_top_level() {
    for &variant in Variant::ALL {
        let is_top = Character::ALL.map(|character| character.personality(variant).is_none());
        assert_eq!(is_top.iter().position(|&it| it), Some(11));
    }
}
