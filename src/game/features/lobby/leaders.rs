//! The leaderboard of each game.

use crate::features::new_game::{self, chosen_game};
use crate::shell::Context;
use crate::ui::{Page, Person, Row, STEADY_HEIGHT, choice};
use mancala_core::rules::Variant;

pub fn leaders(context: &Context) -> Page {
    let (say, online, chosen) = (context.language, &context.online, chosen_game(context));
    let tab = |&game: &Variant| {
        let choose = new_game::pick(game);
        choice(&format!("leaders-{}", game.name()), say.variant(game), game == chosen, choose)
    };
    let mut rows = vec![Row::Tabs(context.games().iter().map(tab).collect())];
    match online.directory.leaders.as_ref().filter(|(game, _)| *game == chosen) {
        None => rows.push(Row::Paragraph(say.loading())),
        Some((_, players)) if players.is_empty() => rows.push(Row::Paragraph(say.no_leaders())),
        Some((_, players)) => rows.extend((1..).zip(players).map(|(place, player)| {
            let is_you = online.profile().is_some_and(|own| own.id == player.id);
            let row = Person::new(&format!("leader-{place}"), Some(player.name), say);
            Row::Person(Person {
                name: format!("{place}. {}", row.name),
                detail: if is_you { say.you() } else { String::new() },
                aside: say.rating(player.rating),
                stands_out: is_you,
                ..row
            })
        })),
    }
    rows.push(Row::Caption(say.about_leaders()));
    Page { least_height: STEADY_HEIGHT, ..Page::new("leaders-sheet", say.leaders(), rows) }
}
