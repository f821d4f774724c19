//! Links that come in, opened or pasted: first the action that each asks for, then its request.

mod online_terms;

use super::new_game::{self, NewGame};
use super::online::{OnlineEntry, go_online, lobby_route};
use super::tournament::{self, Way};
use super::{analysis, daily, help, ladder, lobby, review};
use super::{homework, learn, lesson, origins};
use crate::App;
use crate::save::{Rival, Route};
use crate::ui::Action;
use mancala_coach::Lesson;
use mancala_core::link::{Link, LinkError, Target};
use mancala_core::record::RecordError;
use mancala_text::Language;

/// Requests what a link asks for, or says why it cannot. False if it asks for nothing.
pub fn follow(app: &mut App, link: &str) -> bool {
    let say = app.context.language;
    match interpret(link, say) {
        Ok(None) => return false,
        Ok(Some(action)) => {
            // A link's sheet takes the place of any that is open.
            if matches!(&action, Action::Open(route) if route.is_sheet()) {
                app.navigator.close_sheets(&mut app.context);
            }
            app.context.act(action);
        }
        Err(cause) => app.context.warn(say.bad_link(&cause)),
    }
    true
}

fn interpret(text: &str, say: Language) -> Result<Option<Action>, String> {
    let link = Link::new(text);
    let explain = |error| describe(error, say);
    let Some(target) = link.target().map_err(explain)? else {
        return Ok(match link.parameter("open").as_deref() {
            _ if link.parameter("event").is_some() => {
                Some(tournament::enter(Way::Link(text.to_owned())))
            }
            _ if link.parameter("watch").is_some() => {
                Some(go_online(OnlineEntry::Watch(text.to_owned())))
            }
            _ if link.parameter("profile").is_some() => Some(lobby::use_profile(text.to_owned())),
            _ if link.parameter("lesson").is_some() || link.parameter("puzzles").is_some() => {
                Some(Action::Open(lesson_or_homework(&link).map_err(explain)?))
            }
            Some("learn") => Some(Action::open(learn::SHEET)),
            Some("origins") => Some(Action::open(origins::SHEET)),
            Some("profile") => Some(Action::Open(lobby_route(lobby::PROFILE))),
            Some("daily") => {
                Some(Action::Open(daily::route_of(link.rules().map_err(explain)?.variant())))
            }
            Some("privacy") => Some(Action::open(help::PRIVACY)),
            Some("ladder") => Some(Action::open(ladder::SHEET)),
            Some("tournament") => Some(tournament::enter(Way::Organise)),
            Some("home") => Some(Action::GoHome),
            _ => None,
        });
    };
    let start_game = |rival, record| {
        let deals_fair_start = link.asks_for_fair_start() == Ok(true);
        new_game::start(NewGame { deals_fair_start, ..NewGame::new(rival, record) })
    };
    Ok(Some(match target {
        Target::Game(record) if !record.moves().is_empty() => {
            Action::Open(review::route_of_shared(&record, link.near_side(), link.ply()))
        }
        // Version 1.0 shared the end of an analysis line as a game with no moves.
        Target::Game(record) if link.parameter("game").is_some() => {
            Action::Open(analysis::route(&record))
        }
        Target::Computer(_, record) | Target::Friend(record) | Target::Game(record)
            if record.position().to_move().is_none() =>
        {
            return Err(say.already_over(record.rules()));
        }
        Target::Game(record) => Action::Open(analysis::route(&record)),
        Target::Computer(level, record) => start_game(Rival::Computer(level), record),
        Target::Friend(record) => start_game(Rival::Friend, record),
        Target::Invite(rules) => go_online(OnlineEntry::Invite(
            online_terms::invite_terms(&link, rules).map_err(explain)?,
        )),
        Target::Quick => {
            go_online(OnlineEntry::Quick(online_terms::queue(&link).map_err(explain)?))
        }
        Target::Join => go_online(OnlineEntry::Join(text.to_owned())),
    }))
}

/// One lesson opens by itself. Any list is a homework, whose sheet names the ids that it does not know.
fn lesson_or_homework(link: &Link) -> Result<Route, LinkError> {
    let [lessons, puzzles] = ["lesson", "puzzles"].map(|name| link.parameter(name));
    let lessons = lessons.unwrap_or_default().to_ascii_lowercase();
    if puzzles.is_none() && !lessons.contains(',') {
        return Ok(lesson::route(
            Lesson::from_id(&lessons).ok_or(LinkError::Parameter("lesson"))?,
            0,
        ));
    }
    Ok(Route::new(homework::SHEET, lessons + "," + &puzzles.unwrap_or_default()))
}

fn describe(error: LinkError, say: Language) -> String {
    match error {
        LinkError::TooLong => say.too_long(),
        LinkError::Parameter(name) => say.unknown_value(name),
        LinkError::NoFairStart => say.no_fair_start(),
        LinkError::Position(error) | LinkError::Game(RecordError::Notation(error)) => {
            say.notation_error(error)
        }
        LinkError::Game(RecordError::NotAMove(number) | RecordError::Illegal(number, _)) => {
            say.bad_move(number)
        }
        LinkError::Game(_) => say.incomplete_game(),
    }
}

/// Whether the text is a link into the game, even a faulty one.
pub fn is_link(text: &str) -> bool {
    !matches!(interpret(text, Language::English), Ok(None))
}
