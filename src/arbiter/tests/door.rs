//! Who gets in, who takes which name, and what they see of the others.

use super::*;

fn listing(names: &[&str]) -> Hall {
    let mut hall = Hall::new(Format::Swiss, 3, false);
    hall.order(Order::Add(names.iter().map(|name| typed(name)).collect()));
    hall
}

/// Each has picked their name on a device that is called by its number.
fn in_play(names: &[&str]) -> Hall {
    let mut hall = listing(names);
    for id in 0..names.len() as EntrantId {
        hall.ask(&id.to_string(), Order::Pick(id)).unwrap();
    }
    hall.start_round();
    hall
}

impl Hall {
    fn names_seen_by(&self, who: &str) -> Vec<String> {
        let seen = self.arbiter.snapshot(&key(who), 0, 30, &self.context()).tournament.entrants;
        seen.iter().flat_map(|it| &it.typed_name).map(|it| it.as_str().to_owned()).collect()
    }

    fn on_device(&self, who: &str) -> Vec<EntrantId> {
        match self.arbiter.role_of(&key(who)) {
            Role::Device(number) => self.tournament().on_device(number).collect(),
            _ => Vec::new(),
        }
    }
}

#[test]
fn full_names_reach_the_organiser_alone() {
    let class = ["Ana Souza", "Ana Lima", "Caio Pereira"];
    let mut hall = listing(&class);
    hall.ask("ana", Order::Pick(0)).unwrap();
    assert_eq!(hall.names_seen_by("stranger"), ["Ana L.", "Caio"]);
    assert_eq!(hall.names_seen_by("ana"), ["Ana S.", "Ana L.", "Caio"]);
    assert_eq!(hall.names_seen_by(ORGANISER), class);
    hall.order(Order::OpenDoor(false));
    assert!(hall.names_seen_by("stranger").is_empty());
    assert_eq!(hall.enter("stranger", "Davi"), Err(Refusal::DoorClosed));
    assert_eq!(hall.ask("stranger", Order::Pick(2)), Err(Refusal::DoorClosed));
}

#[test]
fn a_right_guess_at_a_surname_is_answered_as_a_wrong_one_is() {
    let answer = |surname: &str| {
        let mut hall = listing(&[&format!("Ana {surname}")]);
        for (device, guess) in
            ["Ana Souza", "Ana Soux Lima", "Ana Souza Reis"].into_iter().enumerate()
        {
            hall.enter(&device.to_string(), guess).unwrap();
        }
        (hall.on_device("0"), hall.names_seen_by("0"))
    };
    assert_eq!(answer("Souza"), answer("Soares"));
}

#[test]
fn a_device_takes_one_listed_name_by_itself() {
    let mut hall = listing(&["Ana", "Bia", "Caio", "Davi"]);
    (0..4).for_each(|id| hall.ask("rude", Order::Pick(id)).unwrap());
    assert_eq!(hall.on_device("rude"), [0]);
    hall.ask("bia", Order::Pick(1)).unwrap();
    assert_eq!(hall.on_device("bia"), [1]);
}

#[test]
fn after_a_removal_nobody_gets_in_by_themselves_even_with_a_new_secret() {
    let mut hall = listing(&["Ana", "Bia"]);
    hall.order(Order::Remove(1));
    hall.enter("rude", "Bobo").unwrap();
    assert_eq!(hall.on_device("rude"), [2], "striking a name off the list shuts nobody out");
    hall.order(Order::Remove(2));
    for who in ["rude", "rude again"] {
        hall.ask(who, Order::Pick(0)).unwrap();
        hall.enter(who, "Bia").unwrap();
        assert!(hall.on_device(who).is_empty());
    }
}

#[test]
fn once_play_has_begun_nobody_gets_in_or_takes_a_name_by_themselves() {
    let mut hall = in_play(&["Ana", "Bia"]);
    hall.order(Order::Add(vec![typed("Caio")]));
    hall.order(Order::Move(0));
    for order in [Order::Pick(0), Order::Pick(2), Order::Enter(Name::picked_by([0; 3]), None)] {
        hall.ask("stranger", order).unwrap();
        assert_eq!(hall.arbiter.role_of(&key("stranger")), Role::Visitor);
    }
}

#[test]
fn a_pupil_who_types_her_name_on_another_device_is_no_second_entrant() {
    let mut hall = listing(&["João da Silva Lima", "Bia"]);
    hall.enter("first", "joao lima").unwrap();
    assert_eq!(hall.on_device("first"), [0]);
    hall.enter("second", "João").unwrap();
    assert_eq!((hall.tournament().entrants.len(), hall.on_device("first")), (2, vec![0]));
    hall.enter("third", "João Pedro").unwrap();
    assert_eq!(hall.on_device("third"), [2]);
}

#[test]
fn a_moving_pupil_goes_to_the_device_whose_number_the_organiser_has_checked() {
    let mut hall = in_play(&["Ana", "Bia"]);
    hall.order(Order::OpenDoor(false));
    hall.order(Order::Move(0));
    for who in ["rude", "ana", "ana"] {
        hall.ask(who, Order::Pick(0)).unwrap();
    }
    let knocks = |hall: &Hall, who| hall.arbiter.details(&key(who)).knocks;
    let (all, hers) = (knocks(&hall, ORGANISER), knocks(&hall, "ana")[0].id);
    assert!(all.len() == 2 && hall.tournament().undisputed(&all).is_empty());
    for order in [Order::Decline(Some(hers)), Order::Decline(None)] {
        assert_eq!(hall.ask("rude", order), Err(Refusal::Forbidden));
    }
    hall.order(Order::Admit(vec![(hers, Some(0))]));
    assert_eq!((hall.on_device("ana"), hall.on_device("0")), (vec![0], vec![]));
    assert_eq!(
        hall.ask(ORGANISER, Order::Admit(vec![(all[0].id, Some(0))])),
        Err(Refusal::Rejected)
    );
    assert_eq!(hall.ask("ana", Order::UndoEntry(0)), Err(Refusal::Rejected));
}

#[test]
fn a_flood_of_knocks_takes_no_place_and_shuts_nobody_out() {
    let mut hall = in_play(&["Ana", "Bia"]);
    (0..300).for_each(|number| hall.enter(&format!("rude {number}"), "Bobo").unwrap());
    hall.enter("caio", "Caio").unwrap();
    let knocks = hall.arbiter.details(&key(ORGANISER)).knocks;
    assert!(knocks.len() == 256 && hall.tournament().undisputed(&knocks).is_empty());
    hall.order(Order::Admit(vec![(hall.arbiter.details(&key("caio")).knocks[0].id, None)]));
    assert_eq!(hall.on_device("caio"), [2]);
}

#[test]
fn an_entry_that_is_taken_back_leaves_only_what_the_class_list_had() {
    let mut hall = listing(&["Ana"]);
    hall.ask("phone", Order::Pick(0)).unwrap();
    hall.enter("phone", "Bai").unwrap();
    (0..2).for_each(|id| hall.ask("phone", Order::UndoEntry(id)).unwrap());
    assert_eq!(hall.names_seen_by(ORGANISER), ["Ana"]);
    hall.ask("other", Order::Pick(0)).unwrap();
    assert_eq!(hall.on_device("other"), [0]);
}

#[test]
fn entering_and_undoing_for_ever_leaves_room_for_the_class() {
    let mut hall = listing(&[]);
    for _ in 0..Tournament::MAX_EVER_ENTERED {
        _ = hall.enter("stranger", "Davi");
        for id in hall.on_device("stranger") {
            hall.ask("stranger", Order::UndoEntry(id)).unwrap();
        }
    }
    hall.add(Tournament::MAX_ENTRANTS);
}

#[test]
fn an_undoing_whose_reply_was_lost_is_not_refused_the_second_time() {
    let mut hall = listing(&[]);
    hall.enter("ana", "Ana").unwrap();
    hall.ask("ana", Order::UndoEntry(0)).unwrap();
    let again = (hall.orders, &Order::UndoEntry(0));
    assert!(matches!(hall.arbiter.after_order(&key("ana"), again, &hall.context()), Ok(None)));
}
