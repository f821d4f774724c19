//! What a class reads on the projector, and the figures that the teacher types and keeps.

use super::*;
use crate::io::{Effect, FileKind};
use crate::ui::{Event, Rect};

/// The organiser of a tournament on wooden boards, in its first round.
fn in_first_round(names: &[&str]) -> Player {
    let mut player = Player::new("?lang=pt");
    player.send(Event::Resize(viewport(1280.0, 720.0)));
    player.tap("new-game tab-online organise wooden create-tournament");
    names.iter().for_each(|name| player.referee.enter(name));
    player.tap("start-round");
    player
}

/// The lines that are drawn within the elements whose ids begin so, and that begin with `text`.
fn drawn_in(player: &mut Player, prefix: &str, text: &str) -> Vec<String> {
    let widgets = &player.screen().widgets;
    let places = widgets.iter().filter(|it| it.id().is_some_and(|id| id.starts_with(prefix)));
    let places: Vec<Rect> = places.map(|it| it.rect).collect();
    let inside = widgets.iter().filter(|it| places.iter().any(|at| at.contains(it.rect.centre())));
    let lines = inside.filter_map(|widget| match &widget.look {
        Look::Text { lines, .. } => Some(lines.concat()),
        _ => None,
    });
    lines.filter(|line| line.starts_with(text)).collect()
}

#[test]
fn no_two_pupils_read_alike_at_any_size_and_no_surname_is_whole() {
    let mut player = in_first_round(&[
        "MARIA CLARA SOUZA LIMA",
        "MARIA CLARA SOUZA COSTA",
        "MARIA CLARA SILVA LIMA",
        "MARIA CLARA SILVA COSTA",
        "MAXIMILIANO-WWWWWWWWWW-A-WWWWWW",
        "MAXIMILIANO-WWWWWWWWWW-B-WWWWWW",
    ]);
    for (width, height) in [(320.0, 568.0), (370.0, 740.0), (667.0, 375.0), (1280.0, 720.0)] {
        player.send(Event::Resize(viewport(width, height)));
        for prefix in ["board-", "listed-"] {
            let mut names = drawn_in(&mut player, prefix, "M");
            let all = names.join("|");
            assert!(prefix == "listed-" || names.len() > 1, "{width}");
            assert!(["……", "SOUZA", "LIMA", "COSTA"].iter().all(|it| !all.contains(it)), "{all}");
            names.sort();
            assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{width}: {all}");
        }
    }
    assert!(player.elements().iter().all(|it| !it.name.contains("SOUZA")));
}

#[test]
fn the_pager_numbers_the_page_that_is_shown() {
    let mut player = in_first_round(&["Ana"; 34]);
    let mut pages = Vec::new();
    for _ in 0..7 {
        let [label, table] = [("next-page", ""), ("board-", "")].map(|(prefix, text)| {
            let mut lines = drawn_in(&mut player, prefix, text).into_iter();
            lines.find(|line| line.starts_with(|it: char| it.is_ascii_digit())).unwrap()
        });
        pages.push(format!("{label}: {table}"));
        player.press("next-page");
    }
    assert_eq!(pages[..3], ["1 / 3: 1", "2 / 3: 10", "3 / 3: 10"]);
    assert_eq!(pages[3..], pages[..4]);
}

#[test]
fn a_bye_is_no_win_and_an_annulled_game_no_loss() {
    let mut player = in_first_round(&["Ana", "Bia", "Caio"]);
    player.tap("board-1 annul more save-standings");
    let Some(Effect::SaveFile(FileKind::Standings, file)) = player.effects.last() else { panic!() };
    let figures: Vec<&str> = file.lines().flat_map(|row| row.splitn(6, ';').last()).collect();
    assert_eq!(figures, ["Vitórias;Empates;Derrotas;Folgas", "0;0;0;1", "0;0;0;0", "0;0;0;0"]);
}

#[test]
fn the_seeds_field_takes_counts_and_nothing_else() {
    let mut player = in_first_round(&["Ana", "Bia", "Caio", "Davi"]);
    let margin = |player: &Player| player.referee.tournament().games[0].result.map(|it| it.margin);
    player.tap("board-1");
    for typed in ["-5", "– 5", "+5", "5-", "x5", "5 a", "28 x -20", "28,5", "2 8", "49", "5 5 38"]
    {
        player.fill("seeds", typed);
        player.tap("count-seeds");
        assert_eq!(margin(&player), None, "{typed}");
        assert!(player.text("note").contains("somem 48"));
    }
    for (typed, expected) in
        [(" 5 ", -38), ("28x20", 8), ("20 a 28", -8), ("30 – 18", 12), ("24, 24", 0), ("48 0", 48)]
    {
        player.fill("seeds", typed);
        player.tap("count-seeds board-1");
        assert_eq!(margin(&player), Some(expected), "{typed}");
    }
}
