//! Links that come in, opened or pasted: first the action that each asks for, then its request.

mod online_terms;

use super::new_game::NewGame;
use super::{analysis, review};
use crate::App;
use crate::save::Rival;
use crate::shell::Message;
use crate::ui::{Action, OnlineEntry, OnlineSheet, Sheet};
use mancala_core::link::{Link, LinkError, Target};
use mancala_core::record::RecordError;
use mancala_text::Language;

impl App {
    pub fn adopt_link_language(&mut self, link: &str) {
        if let Some(language) = Link::new(link).parameter("lang").and_then(|it| Language::find(&it))
        {
            self.context.change_settings(|settings| settings.language = Some(language));
            self.retitle();
        }
    }

    /// Requests what a link asks for, or says why it cannot. False if it asks for nothing.
    pub fn follow_link(&mut self, link: &str) -> bool {
        let say = self.context.language;
        match interpret(link, say) {
            Ok(None) => return false,
            Ok(Some(action)) => {
                // A link's sheet takes the place of any that is open.
                if matches!(action, Action::OpenSheet(_)) {
                    self.navigator.close_sheets(&mut self.context);
                }
                self.context.post(Message::Do(action));
            }
            Err(cause) => self.context.warn(say.bad_link(&cause)),
        }
        true
    }
}

fn interpret(text: &str, say: Language) -> Result<Option<Action>, String> {
    let link = Link::new(text);
    let explain = |error| describe(error, say);
    let Some(target) = link.target().map_err(explain)? else {
        let go = |entry: fn(String) -> OnlineEntry| Some(Action::GoOnline(entry(text.to_owned())));
        return Ok(match link.parameter("open").as_deref() {
            _ if link.parameter("event").is_some() => go(OnlineEntry::Tournament),
            _ if link.parameter("watch").is_some() => go(OnlineEntry::Watch),
            _ if link.parameter("profile").is_some() => go(OnlineEntry::Profile),
            Some("profile") => Some(Action::OpenSheet(Sheet::Online(OnlineSheet::Profile))),
            Some("daily") => Some(Action::OpenSheet(Sheet::Daily(0))),
            Some("privacy") => Some(Action::OpenSheet(Sheet::Privacy)),
            Some("ladder") => Some(Action::OpenSheet(Sheet::Ladder)),
            Some("tournament") => Some(Action::GoOnline(OnlineEntry::Organise)),
            Some("home") => Some(Action::GoHome),
            _ => None,
        });
    };
    let start_game = |rival, record| {
        let deals_fair_start = link.asks_for_fair_start() == Ok(true);
        Action::StartGame(NewGame { deals_fair_start, ..NewGame::new(rival, record) })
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
        Target::Invite(rules) => Action::GoOnline(OnlineEntry::Invite(
            online_terms::invite_terms(&link, rules).map_err(explain)?,
        )),
        Target::Quick => {
            Action::GoOnline(OnlineEntry::Quick(online_terms::queue(&link).map_err(explain)?))
        }
        Target::Join => Action::GoOnline(OnlineEntry::Join(text.to_owned())),
    }))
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
