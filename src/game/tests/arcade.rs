//! What a site's owner leaves out is offered nowhere.

use super::*;
use mancala_core::rules::Variant;
use std::collections::BTreeSet;

/// The id and the name of every button within three taps of home.
fn buttons_near_home(games: &[Variant], has_server: bool) -> BTreeSet<(String, String)> {
    let (mut seen, mut paths) = (BTreeSet::new(), std::collections::VecDeque::from([vec![]]));
    while let Some(path) = paths.pop_front() {
        let mut player = Player::new("");
        player.boot.games = games.into();
        player.boot.server.take_if(|_| !has_server);
        player.reload();
        player.tap("home");
        path.iter().for_each(|id: &String| player.tap(id));
        let elements = player.screen().widgets.iter().filter_map(|it| it.element.clone());
        for button in elements.filter(|it| it.role != Role::Text && it.enabled && !it.inert) {
            if seen.insert((button.id.clone(), button.name)) && path.len() < 3 {
                paths.push_back([&path[..], &[button.id]].concat());
            }
        }
    }
    seen
}

#[test]
fn slow_with_kalah_alone_and_no_server_no_button_leads_to_the_rest() {
    let mentions = |buttons: &BTreeSet<(String, String)>, word: &str| {
        Vec::from_iter(
            buttons.iter().filter(|it| format!("{it:?}").to_lowercase().contains(word)).cloned(),
        )
    };
    let (all, few) = (buttons_near_home(&[], true), buttons_near_home(&[Variant::Kalah], false));
    for word in ["oware", "avalanche", "online", "tournament", "invite"] {
        assert_ne!(mentions(&all, word), [], "{word}");
        assert_eq!(mentions(&few, word), [], "{word}");
    }
}
