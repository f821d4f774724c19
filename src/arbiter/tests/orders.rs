//! Who may do what, and what each order leaves behind.

use super::*;

#[test]
fn an_entrant_or_a_visitor_can_give_none_of_the_organisers_orders() {
    let mut hall = Hall::new(Format::Swiss, 3, false);
    for name in ["Ana", "Bia"] {
        hall.enter(name, name).unwrap();
    }
    hall.start_round();
    let before = hall.arbiter.clone();
    for order in [
        Order::SitOut(1, true),
        Order::Settings(before.tournament.settings.clone()),
        Order::OpenDoor(false),
        Order::Pause(true),
        Order::Add(vec![typed("Caio")]),
        Order::Rename(0, None),
        Order::Remove(1),
        Order::Move(1),
        Order::MoveAll,
        Order::Admit(vec![(1, None)]),
        Order::Decline(None),
        Order::UndoEntry(1),
        Order::WithoutDevice(1),
        Order::StartRound(2),
        Order::DropRound(1),
        Order::Result(0, Some(Outcome::Draw), 0),
        Order::Wooden(0),
        Order::Delete,
    ] {
        for who in ["Ana", "stranger"] {
            assert_eq!(hall.ask(who, order.clone()), Err(Refusal::Forbidden), "{order:?}");
        }
    }
    assert_eq!(hall.ask("stranger", Order::Pick(0)), Err(Refusal::NameTaken));
    assert_eq!(hall.arbiter, before);
    assert_eq!(before.records_for(Role::Device(0), None), Err(Refusal::Forbidden));
    assert_eq!(hall.ask("Ana", Order::SitOut(0, true)), Ok(()));
}

#[test]
fn an_order_that_comes_twice_is_done_once_and_a_round_is_paired_once() {
    let mut hall = Hall::wooden(Format::Swiss, 3, 4);
    let again = hall.arbiter.after_order(
        &key(ORGANISER),
        (1, &Order::Add(vec![typed("Ana")])),
        &hall.context(),
    );
    assert_eq!(again, Ok(None));
    hall.start_round();
    for round in [1, 2] {
        assert_eq!(hall.ask(ORGANISER, Order::StartRound(round)), Err(Refusal::Rejected));
    }
}

#[test]
fn the_257th_entrant_is_refused_and_no_two_have_one_generated_name() {
    let mut hall = Hall::new(Format::Swiss, 3, false);
    for device in 0..256 {
        hall.ask(&device.to_string(), Order::Enter(Name::picked_by([3, 23, 23]), None)).unwrap();
    }
    assert_eq!(hall.enter("late", "Ana"), Err(Refusal::TournamentFull));
    assert_eq!(hall.ask(ORGANISER, Order::Add(vec![typed("Ana")])), Err(Refusal::TournamentFull));
    let names = hall.tournament().entrants.iter().map(|it| (it.name.noun, it.name.adjective));
    assert_eq!(names.collect::<std::collections::HashSet<_>>().len(), 256);
    hall.order(Order::Remove(7));
    assert_eq!(hall.ask(ORGANISER, Order::Add(vec![typed("Ana")])), Ok(()));
}

#[test]
fn rounds_can_be_added_and_dropped_and_a_result_must_agree_with_its_seeds() {
    let (mut hall, rng) = (Hall::wooden(Format::Swiss, 1, 4), &mut fastrand::Rng::with_seed(1));
    let first = hall.start_round()[0].id;
    for (outcome, margin) in
        [(Outcome::Draw, 2), (Outcome::Won(South), -2), (Outcome::Won(North), i8::MIN)]
    {
        assert_eq!(
            hall.ask(ORGANISER, Order::Result(first, Some(outcome), margin)),
            Err(Refusal::Rejected)
        );
    }
    hall.finish_round(rng);
    assert_eq!(hall.stage(), TournamentStage::Over);
    let settings = hall.tournament().settings.clone();
    hall.order(Order::Settings(TournamentSettings { length: 2, ..settings.clone() }));
    let dropped = hall.start_round()[0].id;
    assert_eq!(hall.ask(ORGANISER, Order::Settings(settings)), Err(Refusal::Rejected));
    hall.order(Order::DropRound(2));
    hall.start_round();
    assert_eq!(hall.ask(ORGANISER, Order::Result(dropped, None, 0)), Err(Refusal::Rejected));
}
