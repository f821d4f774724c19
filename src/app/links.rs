//! Links that come in, opened or pasted, and those that go out.

use super::{App, Field, OnlineAction, ReviewAction};
use crate::game::{Record, RecordError};
use crate::link::{Link, LinkError, Target};
use crate::rules::{Position, Side};
use crate::save::{Game, Rival};
use crate::text::Language;

impl App {
    pub(super) fn take_language(&mut self, link: &str) {
        let asked = Link::new(link).parameter("lang").and_then(|code| Language::find(&code));
        if let Some(language) = asked {
            // In force first, so that a failure to save it is told in it.
            self.language = language;
            self.effects.push(super::Effect::Language(self.language));
            self.save_settings(|settings| settings.language = asked);
        }
    }

    /// Does what a link asks, or says why not. False if it asks for nothing.
    pub(super) fn follow_link(&mut self, link: &str) -> bool {
        match Link::new(link).target() {
            Ok(None) => return false,
            Ok(Some(Target::Computer(_, record) | Target::Friend(record)))
                if record.position().to_move().is_none() =>
            {
                self.warn(self.language.bad_link(&self.language.empty_row()));
            }
            Ok(Some(Target::Computer(level, record))) => {
                self.start(Game::new(Rival::Computer(level), record))
            }
            Ok(Some(Target::Friend(record))) => self.start(Game::new(Rival::Friend, record)),
            Ok(Some(Target::Invite(rules))) => {
                self.setup.rules = rules;
                self.act_online(OnlineAction::Invite);
            }
            Ok(Some(Target::Quick)) => self.act_online(OnlineAction::Quick),
            Ok(Some(Target::Join)) => self.join(link),
            Ok(Some(Target::Game(record))) if record.moves().is_empty() => {
                self.analyse_set_up(record)
            }
            Ok(Some(Target::Game(record))) => {
                self.act_in_review(ReviewAction::Open(record, Side::South, None))
            }
            Err(error) => self.warn(self.language.bad_link(&self.link_error(error))),
        }
        self.offers_tutorial = false;
        true
    }

    fn link_error(&self, error: LinkError) -> String {
        let say = self.language;
        match error {
            LinkError::TooLong => say.too_long(),
            LinkError::Parameter(name) => say.unknown_value(name),
            LinkError::Position(error) | LinkError::Game(RecordError::Notation(error)) => {
                say.notation_error(error)
            }
            LinkError::Game(RecordError::NotAMove(number) | RecordError::Illegal(number, _)) => {
                say.bad_move(number)
            }
            LinkError::Game(RecordError::Shape) => say.incomplete_game(),
        }
    }

    /// A field takes any of the game's links, since a desktop has no other way to open one.
    fn follow_pasted_link(&mut self, text: &str) -> bool {
        text.contains('=') && self.follow_link(text)
    }

    pub(super) fn submit_code(&mut self) {
        let text = self.typed(Field::Code).to_owned();
        if !self.follow_pasted_link(&text) {
            self.join(&text);
        }
    }

    pub(super) fn submit_position(&mut self) {
        let (say, text) = (self.language, self.typed(Field::Position).to_owned());
        if !self.follow_pasted_link(&text) {
            match text.parse::<Position>() {
                Ok(position) => {
                    self.analyse_set_up(Record::from_position(self.record().rules(), position))
                }
                Err(error) => self.warn(say.impossible(&say.notation_error(error))),
            }
        }
    }

    /// A link that holds the record whole. With no site known it is the query alone, which the
    /// game and `mancala-cli review` read just the same.
    pub fn share_link(&self, record: &Record) -> String {
        let site =
            self.boot.site.clone().or_else(|| self.server().map(|server| server.to_string()));
        format!("{}?game={}", site.unwrap_or_default(), record.to_string().trim_end_matches('.'))
    }
}
