//! Four arrows, a confirm and a back are enough.

use super::*;
use crate::ui::Widget;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const ARROWS: [Key; 4] = [Key::Up, Key::Down, Key::Left, Key::Right];

impl Player {
    /// Presses an arrow until the focus moves or the sheet has scrolled to its end, and gives the focus.
    fn steer(&mut self, arrow: Key) -> String {
        let state = |player: &mut Player| {
            (player.screen().focus.clone(), player.screen().scroll.map(|it| it.offset))
        };
        loop {
            let before = state(self);
            self.key(arrow);
            let after = state(self);
            if after.0 != before.0 || after == before {
                return after.0.unwrap_or_default();
            }
        }
    }

    /// The arrows that lead to each control that they can reach.
    fn ways_by_arrows(&mut self) -> BTreeMap<String, Vec<Key>> {
        let start = self.steer(Key::Up);
        let (mut ways, mut waiting) =
            (BTreeMap::from([(start.clone(), vec![])]), VecDeque::from([start.clone()]));
        while let Some(from) = waiting.pop_front() {
            for arrow in ARROWS {
                self.send(Event::Focus(Some(from.clone()), true));
                let to = self.steer(arrow);
                if !ways.contains_key(&to) {
                    ways.insert(to.clone(), [&ways[&from][..], &[arrow]].concat());
                    waiting.push_back(to);
                }
            }
        }
        self.send(Event::Focus(Some(start), true));
        ways
    }

    fn choose(&mut self, ids: &str) {
        for id in ids.split(' ') {
            let way = self.ways_by_arrows().remove(id).unwrap_or_else(|| panic!("no way to {id}"));
            way.into_iter().for_each(|arrow| _ = self.steer(arrow));
            assert_eq!(self.screen().focus.as_deref(), Some(id));
            self.key(Key::Enter);
            self.rest();
        }
    }
}

#[test]
fn slow_arrows_reach_every_control_of_every_screen() {
    let (mut seen, mut missed) = (BTreeSet::new(), BTreeSet::new());
    super::tour::tour("pt", &mut |player| {
        let home = player.viewport;
        let pressable = |player: &mut Player| {
            let controls = player
                .screen()
                .controls()
                .filter(|it| it.element.as_ref().is_some_and(|it| it.enabled));
            Vec::from_iter(controls.filter_map(Widget::id).map(str::to_owned))
        };
        if !seen.insert(pressable(player)) {
            return;
        }
        for (width, height) in [(240.0, 320.0), (320.0, 240.0), (1280.0, 720.0)] {
            player.send(Event::Resize(viewport(width, height)));
            let ways = player.ways_by_arrows();
            let dialog = player.screen().dialog().map(str::to_owned);
            missed.extend(
                pressable(player)
                    .into_iter()
                    .filter(|id| !ways.contains_key(id))
                    .map(|id| format!("{width} {dialog:?} {id}")),
            );
        }
        player.send(Event::Resize(home));
    });
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn the_focus_goes_the_way_that_the_arrow_points() {
    let mut player = Player::new("");
    player.send(Event::Resize(viewport(640.0, 480.0)));
    let visited = [Key::Right, Key::Right, Key::Left, Key::Down, Key::Right, Key::Up]
        .map(|it| player.steer(it));
    assert_eq!(visited[..3], ["south-1", "south-2", "south-1"]);
    assert!(
        visited[3] == "hint" && visited[4] == "new-game" && visited[5].starts_with("south-"),
        "{visited:?}"
    );
}

#[test]
fn left_and_right_step_through_a_review_until_the_focus_is_moved() {
    let mut player = Player::new("?game=kalah4.S.3612");
    player.rest();
    player.key(Key::Left);
    let status = player.text("status");
    assert_eq!(status, "Move 4 of 4");
    player.choose("share");
    player.key(Key::Backspace);
    assert_eq!((player.screen().dialog().is_none(), player.text("status")), (true, status));
}

#[test]
fn an_online_game_is_joined_by_its_code_and_played_out_on_the_smallest_screen() {
    let mut player = Player::new("");
    player.send(Event::Resize(viewport(240.0, 320.0)));
    player.choose("new-game tab-online join key-2 erase");
    for letter in super::referee::CODE.chars() {
        player.choose(&format!("key-{letter}"));
    }
    player.choose("join");
    assert!(player.has("resign"));
    while !player.has("result") {
        player.referee.reply();
        player.rest();
        player.playable().pop().into_iter().for_each(|pit| player.choose(&pit));
    }
}
