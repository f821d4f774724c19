//! Addresses and links, as people type and pass them on.

use super::*;
use crate::online::links::{Invite, Origin};

#[test]
fn reads_addresses_as_people_type_them() {
    for (typed, socket) in [
        (" Play.Example.org ", "wss://play.example.org/ws"),
        ("play.example.org:443/m", "wss://play.example.org/m/ws"),
        ("play.example.org:8080", "ws://play.example.org:8080/ws"),
        ("192.168.1.5", "ws://192.168.1.5/ws"),
        ("localhost", "ws://localhost/ws"),
        ("[::1]:8080", "ws://[::1]:8080/ws"),
        ("[::1]", "ws://[::1]/ws"),
        ("HTTP://a.example:80//Games/index.html?join=X#y", "ws://a.example/Games/ws"),
        ("wss://a.example:8443/m/ws", "wss://a.example:8443/m/ws"),
        ("https://a.example/ws/", "wss://a.example/ws/ws"),
    ] {
        let address: Address = typed.parse().unwrap();
        assert_eq!(address.socket_url(), socket);
        assert_eq!(address.to_string().parse(), Ok(address));
    }
    let long = "a".repeat(300);
    for typed in ["", "ftp://a", "a b", "a:99999", "a:", "me@a.example", "a/b|c", "[]", "é", &long]
    {
        assert!(typed.parse::<Address>().is_err(), "{typed}");
    }
}

#[test]
fn reads_invites_as_people_pass_them_on() {
    for (text, site, server) in [
        (" acd-ef5\n", None, None),
        ("\u{200e}ACD – EFS.", None, None),
        ("?join=acd%20ef5", None, None),
        ("Play me! (https://a.example/m/?join=ACDEF5).", Some("https://a.example/m/"), None),
        ("link:https://a.example/?join=ACDEF5", Some("https://a.example/"), None),
        ("[vem jogar](https://a.example/?join=ACDEF5)", Some("https://a.example/"), None),
        ("<10.0.0.2:8080/?x=1&JOIN=acdef5&fbclid=7>", Some("http://10.0.0.2:8080/"), None),
        (
            "https://a.example/?server=https%3A%2F%2Fb.example%2F&join=ACDEF5",
            Some("https://a.example/"),
            Some("https://b.example/"),
        ),
    ] {
        let [site, server] = [site, server].map(|text| text.map(|text| text.parse().unwrap()));
        let code = "ACDEF5".parse().unwrap();
        assert_eq!(
            Invite::read(text, "join"),
            Ok(Invite { code, origin: Origin { site, server }, seat: None }),
            "{text}"
        );
    }
    for text in ["", "ACDEF", "ACDEFHJ", HOME, "?join=%é", &" ".repeat(5000)] {
        assert_eq!(Invite::read(text, "join"), Err(Error::BadCode), "{text}");
    }
    for text in ["ACDEF0", "acd-ef1", "ACDEFO", "ACDÉFH"] {
        assert_eq!(Invite::read(text, "join"), Err(Error::BadLetter), "{text}");
    }
    assert_eq!(Invite::read("a.example/?join=ACDEFH#seat=abab", "join"), Err(Error::BadLink));
}

#[test]
fn a_host_who_opens_their_own_link_gets_their_own_seat() {
    let mut tab = Tab::seated("invite S awaited - 1 kalah4.S. - -");
    assert_eq!(tab.give(play(1)), NOTHING);
    let link = tab.online.invite_link().unwrap();
    assert_eq!(link, "https://home.example/?join=ACDEFH");
    let mut tab = Tab::new(&tab.stored);
    tab.give(Input::Join(&link, random(1)));
    assert_eq!(tab.connect(), ["resume SECRET ACDEFH"]);
}

#[test]
fn a_private_link_carries_the_seat_from_a_site_with_a_server_elsewhere() {
    let mut tab = Tab::seated(PLAYING);
    tab.online.set_home(HOME.parse().ok(), "pages.example/m".parse().ok());
    let link = tab.online.seat_link().unwrap();
    assert_eq!(link, format!("https://pages.example/m/?server={HOME}&join=ACDEFH#seat={SECRET}"));

    let mut device = Tab::new("");
    device.online.set_home(None, None);
    assert_eq!(device.give(Input::Join("ACDEFH", random(1))), NOTHING);
    assert_eq!(device.online.error(), Some(Error::NoServer));
    assert_eq!(device.give(Input::Join(&link, random(1))), ["persist", SOCKET]);
    assert_eq!(device.give(Input::Opened), [HELLO, "resume SECRET ACDEFH"]);
}

#[test]
fn a_secret_goes_only_to_its_own_server() {
    let mut tab = Tab::seated("invite S awaited - 1 kalah4.S. - -");
    tab.give(Input::Join(&format!("other.example/?join=ACDEFH#seat={SECRET}"), random(1)));
    assert_eq!(tab.online.error(), Some(Error::BadLink));
    tab.give(Input::Closed);
    tab.give(Input::Cancel);
    let joined = tab.give(Input::Join("other.example/?join=ACDEFH", random(1)));
    assert_eq!(joined, ["persist", "wss://other.example/ws"]);
    let [register, join] =
        [format!("register {} 1.2.3", "02".repeat(16)), format!("join {} ACDEFH", "01".repeat(16))];
    assert_eq!(tab.give(Input::Opened), [HELLO, &register, "results 0", &join]);

    assert_eq!(tab.give(Input::Hide), ["close", SOCKET]);
    assert_eq!(tab.give(Input::Opened), [HELLO, "profile PROFILE", "results 0", "withdraw SECRET"]);
    tab.hear(&format!("left seat:{TAG}"));
    assert!(!tab.stored.contains(SECRET));
}
