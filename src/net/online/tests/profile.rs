//! The device's hold on its profile.

use super::*;

const PROFILE_TAG: u32 = 0xacac_acac;

#[test]
fn a_new_secret_is_stored_before_it_is_sent_and_survives_a_lost_reply() {
    let mut tab = Tab::seated(PLAYING);
    assert_eq!(tab.give(Input::ReplaceSecret(random(1))), ["persist", "close", SOCKET]);
    assert_eq!(tab.online.profile_link(), None);
    let new = "02".repeat(16);
    let mut tab = Tab::new(&tab.stored);
    assert_eq!(tab.give(Input::Opened), [HELLO, &format!("rekey PROFILE {new}")]);
    tab.hear("profile 41 1.2.3");
    assert_eq!(tab.online.profile_link().unwrap(), format!("{HOME}?open=profile#profile={new}"));
    assert!(!tab.stored.contains(PROFILE));
}

#[test]
fn a_link_replaces_the_profile_only_once_the_server_knows_it() {
    let link = format!("{HOME}?open=profile#profile={}", "02".repeat(16));
    for (answer, is_replaced) in
        [("error no-profile profile:33686018", false), ("profile 7 0.0.0", true)]
    {
        let mut tab = Tab::seated(PLAYING);
        assert!(tab.online.link_replaces_profile(&link));
        assert_eq!(tab.give(Input::UseProfile(&link)), ["close", SOCKET]);
        assert_eq!(tab.give(Input::Opened), [HELLO, &format!("profile {}", "02".repeat(16))]);
        tab.hear(answer);
        assert_eq!(tab.online.profile().unwrap().id, if is_replaced { 7 } else { 41 });
        assert_eq!(
            (tab.stored.contains(PROFILE), tab.stored.contains(SECRET)),
            (!is_replaced, true)
        );
    }
}

#[test]
fn a_refusal_of_an_older_secret_does_not_drop_the_profile() {
    let mut tab = Tab::seated(PLAYING);
    tab.hear("error no-profile profile:5");
    assert!(tab.online.has_profile());
    tab.hear(&format!("error no-profile profile:{PROFILE_TAG}"));
    assert!(!tab.online.has_profile() && tab.events.contains(&Event::Notice(Notice::ProfileLost)));
}

#[test]
fn the_profile_brings_games_from_other_devices_but_not_finished_ones() {
    let mut tab = Tab::seated(PLAYING);
    for (code, ending) in [("222222", "-"), ("333333", "N-resigned")] {
        let terms = "oware4,invite,classic,host,-,unrated,public";
        let room = format!(
            "room {code} 3 - S {terms} 41,1.2.3,1500?/- here/here 0 0 - - 1 oware4.S. {ending} - - -"
        );
        assert_eq!(tab.hear(&room).len(), usize::from(ending == "-"));
    }
    assert_eq!(tab.phases(), [Phase::Playing; 2]);
    assert_eq!(Tab::new(&tab.stored).connect(), ["resume SECRET ACDEFH", "follow 222222"]);
}

#[test]
fn an_export_brings_a_profile_only_to_a_device_that_has_none() {
    let exported = Tab::seated(PLAYING).online.exported_profiles();
    let mut fresh = Tab::new("");
    fresh.give(Input::Import(&exported));
    assert_eq!(fresh.online.profile().unwrap().id, 41);

    fresh.give(Input::Import(&exported.replace("41 ", "42 ")));
    assert_eq!(
        (fresh.online.profile().unwrap().id, &fresh.events[..]),
        (41, &[Event::Notice(Notice::OwnProfileKept)][..])
    );
}

#[test]
fn a_link_to_a_dead_server_gives_the_socket_back() {
    let mut tab = Tab::seated(PLAYING);
    tab.give(Input::UseProfile(&format!("https://gone.example/?open=profile#profile={SECRET}")));
    let is_told = (0..5).any(|_| {
        tab.now += 5_000;
        tab.give(Input::Tick);
        tab.give(Input::Closed);
        tab.events.contains(&Event::Notice(Notice::ProfileUnreachable))
    });
    assert!(is_told);
    assert_eq!(tab.online.socket.unwrap().server.to_string(), HOME);
}
