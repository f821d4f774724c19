//! The sheet that takes a game of Oware as text or as a file.

use super::ogn::OGN_FIELD;
use crate::features::sheets::item;
use crate::shell::Context;
use crate::ui::{Action, Icon, Page, Row, button};
use mancala_core::record::ogn::OgnGame;
use mancala_net::tournament::TypedText;

/// A longer list would be slow to lay out, and slower to look through.
const MOST_LISTED: usize = 300;
/// Two names of this length fit a phone's row.
const LONGEST_NAME: usize = 14;

pub fn open_game(context: &Context) -> Page {
    let (say, text) = (context.language, context.typed(OGN_FIELD).to_owned());
    let submit = button("open-ogn", say.open(), Action::SubmitOgn).primary();
    let pick = button("pick-file", say.choose_file(), Action::PickFile);
    let mut rows = vec![
        // A browser drops the line breaks in a field of one line, and a comment ends at one.
        Row::Input { id: OGN_FIELD, label: say.ogn_label(), text, enter: None },
        Row::Caption(say.about_ogn()),
        Row::Buttons(
            context.boot.can_pick_file.then_some(pick).into_iter().chain([submit]).collect(),
        ),
    ];
    if context.ogn_games.len() > 1 {
        for (index, game) in context.ogn_games.iter().enumerate().take(MOST_LISTED) {
            let (id, number) = (format!("ogn-game-{}", index + 1), say.game_number(index + 1));
            let (icon, label, detail) = match game {
                Ok(game) => {
                    let moves = say.move_count(game.record.moves().len());
                    (Icon::Chart, format!("{number} · {moves}"), players(game))
                }
                Err(_) => (Icon::Flag, number, String::new()),
            };
            rows.push(item(&id, icon, label, detail, Action::ReviewOgnGame(index)));
        }
        if context.ogn_games.len() > MOST_LISTED {
            rows.push(Row::Caption(say.only_first_games(MOST_LISTED)));
        }
    }
    Page::new("open-game-sheet", say.open_ogn(), rows)
}

/// They are named only if both names are in letters that the font has.
fn players(game: &OgnGame) -> String {
    let name = |side| {
        let name = game.notes.tag(side)?;
        let mut short: String =
            name.chars().filter(|&it| it != ',').take(LONGEST_NAME + 1).collect();
        if short.chars().count() > LONGEST_NAME {
            short.pop();
            short = format!("{}…", short.trim_end());
        }
        TypedText::name(&short).ok()
    };
    match ["South", "North"].map(name) {
        [Some(south), Some(north)] => format!("{} – {}", south.as_str(), north.as_str()),
        _ => String::new(),
    }
}
