//! The sheet that takes a game of Oware as text or as a file.

use super::OPEN_GAME;
use crate::App;
use crate::features::review;
use crate::save::Route;
use crate::shell::Context;
use crate::ui::{Action, Field, Icon, Page, Row, button, item};
use mancala_core::record::ogn::{self, OgnError, OgnGame};
use mancala_net::tournament::TypedText;

/// A longer list would be slow to lay out, and slower to look through.
const MOST_LISTED: usize = 300;
/// Two names of this length fit a phone's row.
const LONGEST_NAME: usize = 14;

pub const OGN_FIELD: Field = Field::file("ogn-text", ogn::MAX_LENGTH);

/// The games of the last OGN text.
#[derive(Default)]
struct Listed(Vec<Result<OgnGame, OgnError>>);

fn listed(context: &Context) -> &[Result<OgnGame, OgnError>] {
    context.recall::<Listed>().map_or(&[], |it| &it.0)
}

/// Opens the review of the text's game. If it has several, the sheet lists them.
pub fn open_ogn(app: &mut App, text: &str) {
    let mut games = ogn::read(text).unwrap_or_else(|error| vec![Err(error)]);
    if games.iter().all(Result::is_err) {
        games.truncate(1);
    }
    *app.context.memo() = Listed(games);
    if listed(&app.context).len() == 1 {
        review_game(0, &mut app.context);
    } else if !app.navigator.shows(OPEN_GAME) {
        app.open_sheet(&Route::named(OPEN_GAME));
    }
}

fn review_game(index: usize, context: &mut Context) {
    let say = context.language;
    match listed(context).get(index) {
        Some(Ok(game)) => {
            let (route, left_out) = (review::route_of_ogn(game), game.moves_after_end);
            context.act(Action::Open(route));
            if left_out > 0 {
                context.remark(say.moves_left_out(left_out));
            }
        }
        Some(Err(error)) => context.warn(say.ogn_error(error)),
        None => {}
    }
}

pub fn page(context: &Context) -> Page {
    let (say, text) = (context.language, context.typed(OGN_FIELD).to_owned());
    let submit = button("open-ogn", say.open(), Action::open_pasted(OGN_FIELD)).primary();
    let pick = button("pick-file", say.choose_file(), Action::PickFile);
    let mut rows = vec![
        // A browser drops the line breaks in a field of one line, and a comment ends at one.
        Row::Input { field: OGN_FIELD, label: say.ogn_label(), text, enter: None },
        Row::Caption(say.about_ogn()),
        Row::Buttons(
            context.boot.can_pick_file.then_some(pick).into_iter().chain([submit]).collect(),
        ),
    ];
    if listed(context).len() > 1 {
        for (index, game) in listed(context).iter().enumerate().take(MOST_LISTED) {
            let (id, number) = (format!("ogn-game-{}", index + 1), say.game_number(index + 1));
            let (icon, label, detail) = match game {
                Ok(game) => {
                    let moves = say.move_count(game.record.moves().len());
                    (Icon::Chart, format!("{number} · {moves}"), players(game))
                }
                Err(_) => (Icon::Flag, number, String::new()),
            };
            rows.push(item(
                &id,
                icon,
                label,
                detail,
                Action::run(move |app| review_game(index, &mut app.context)),
            ));
        }
        if listed(context).len() > MOST_LISTED {
            rows.push(Row::Caption(say.only_first_games(MOST_LISTED)));
        }
    }
    Page::new(OPEN_GAME, say.open_ogn(), rows)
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
