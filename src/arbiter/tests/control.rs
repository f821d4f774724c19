//! What only the organiser may decide, and what she can take back.

use super::*;

#[test]
fn pupils_who_leave_do_not_end_an_all_play_all() {
    let (mut hall, rng) =
        (Hall::wooden(Format::AllPlayAll, 0, 4), &mut fastrand::Rng::with_seed(1));
    let first = hall.start_round()[0];
    hall.finish_round(rng);
    let leavers = [first.south, first.north.unwrap()];
    leavers.iter().for_each(|&id| hall.order(Order::SitOut(id, true)));
    assert_eq!(hall.stage(), TournamentStage::BetweenRounds);
    assert_eq!(hall.tournament().planned_rounds(), 3);
    assert_eq!(hall.ask(ORGANISER, Order::StartRound(2)), Err(Refusal::Rejected));
    leavers.iter().for_each(|&id| hall.order(Order::SitOut(id, false)));
    for _ in 0..2 {
        assert_eq!(hall.start_round().len(), 2);
        hall.finish_round(rng);
    }
    assert_eq!(hall.stage(), TournamentStage::Over);
}

#[test]
fn an_all_play_all_of_64_is_played_out_and_one_that_cannot_be_is_not_begun() {
    let mut hall = Hall::wooden(Format::AllPlayAll, 0, 64);
    let drawn =
        GameResult { outcome: Some(Outcome::Draw), margin: 0, source: ResultSource::Played };
    while hall.stage() != TournamentStage::Over {
        hall.start_round();
        hall.arbiter.tournament.games.iter_mut().for_each(|game| game.result = Some(drawn));
    }
    assert_eq!(hall.tournament().games.len(), 64 * 63 / 2);
    assert!(hall.tournament().is_whole());
    let start =
        |size| Hall::wooden(Format::AllPlayAll, 0, size).ask(ORGANISER, Order::StartRound(1));
    assert_eq!((start(89), start(90)), (Ok(()), Err(Refusal::Rejected)));
}

#[test]
fn a_pupil_cannot_undo_the_organisers_sit_out() {
    let mut hall = Hall::new(Format::Swiss, 3, false);
    hall.enter("ana", "Ana").unwrap();
    hall.order(Order::SitOut(0, true));
    hall.ask("ana", Order::SitOut(0, true)).unwrap();
    assert_eq!(hall.ask("ana", Order::SitOut(0, false)), Err(Refusal::Forbidden));
    hall.order(Order::SitOut(0, false));
    hall.ask("ana", Order::SitOut(0, true)).unwrap();
    assert_eq!(hall.ask("ana", Order::SitOut(0, false)), Ok(()));
}

#[test]
fn a_result_that_is_changed_back_has_its_seeds_again() {
    let mut hall = Hall::wooden(Format::Swiss, 3, 2);
    hall.start_round();
    let played =
        GameResult { outcome: Some(Outcome::Won(South)), margin: 12, source: ResultSource::Played };
    hall.arbiter.tournament.games[0].result = Some(played);
    hall.order(Order::Result(0, Some(Outcome::Won(North)), -4));
    let counted = hall.tournament().games[0].result.unwrap();
    for result in [played, counted, played] {
        hall.order(Order::Result(0, None, 0));
        hall.order(Order::Result(0, result.outcome, 0));
        assert_eq!(hall.tournament().games[0].result, Some(result));
    }
}
