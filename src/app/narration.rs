//! The board put into words, for the screen and for the screen reader.

use super::{Activity, App, Cue, Effect};
use crate::game::Record;
use crate::online::Phase;
use crate::rules::{Event, Outcome, Side};
use crate::save::Rival;

impl App {
    fn rival(&self) -> Option<Rival> {
        match &self.activity {
            Activity::Offline => Some(self.game().rival),
            Activity::Online | Activity::Exercise(_) => Some(Rival::Online),
            Activity::Review(reviewing) => reviewing.rival,
            Activity::Analysis(_) => None,
        }
    }

    /// Whether the near side is "you".
    pub(super) fn is_personal(&self) -> bool {
        !matches!(self.rival(), None | Some(Rival::Friend))
    }

    fn is_you(&self, side: Side) -> bool {
        self.is_personal() && side == self.near()
    }

    pub fn name(&self, side: Side) -> String {
        match self.rival() {
            _ if self.is_you(side) => self.language.you(),
            Some(Rival::Computer(_)) => self.language.computer(),
            Some(Rival::Online) => self.language.opponent(),
            Some(Rival::Friend) | None => self.language.player(side.index() + 1),
        }
    }

    pub fn rival_name(&self, rival: Rival) -> String {
        match rival {
            Rival::Computer(level) => self.language.level(level),
            Rival::Friend => self.language.friend(),
            Rival::Online => self.language.online(),
        }
    }

    pub fn name_cue(&self, cue: Cue) -> String {
        match cue {
            Cue::Capture { seeds, .. } => self.language.capture_of(seeds),
            Cue::ExtraTurn(_) => self.language.extra_turn(),
            Cue::Sweep => self.language.final_sweep(),
        }
    }

    pub fn verdict(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won(side) if self.is_you(side) => self.language.you_won(),
            Outcome::Won(side) => self.language.they_won(&self.name(side)),
            Outcome::Draw => self.language.draw(),
        }
    }

    pub(super) fn whose_turn(&self, side: Side) -> String {
        match self.rival() {
            _ if self.is_you(side) => self.language.your_turn(),
            Some(Rival::Computer(_)) => self.language.computers_turn(),
            Some(Rival::Online) => self.language.opponents_turn(),
            Some(Rival::Friend) | None => self.language.turn_of(&self.name(side)),
        }
    }

    /// The headline and the detail over the board.
    pub fn message(&self) -> (String, String) {
        let say = self.language;
        match &self.activity {
            Activity::Exercise(exercise) => return exercise.message(say, self.table.is_moving()),
            Activity::Review(reviewing) => return reviewing.message(self),
            Activity::Analysis(analysing) => return analysing.message(self),
            Activity::Offline | Activity::Online => {}
        }
        let moved_last = self.last_played().map(|hole| hole.side());
        let headline = match self.mover() {
            _ if self.is_waiting_online() => say.online(),
            None => say.game_over(),
            Some(side) if self.is_you(side) && self.table.is_moving() => say.sowing(),
            Some(side) if self.is_you(side) && moved_last == Some(side) => say.your_turn_again(),
            Some(side) => self.whose_turn(side),
        };
        let last = self.table.last_ply().map(|ply| self.describe(self.table.record(), ply));
        let prompt = self.player().map(|_| say.tap_a_pit());
        (headline, self.hint_text().or(last).or(prompt).unwrap_or_default())
    }

    fn describe(&self, record: &Record, ply: usize) -> String {
        let (say, pit) = (self.language, record.moves()[ply]);
        let (mut text, mut swept) = (String::new(), None);
        _ = record.positions()[ply].play_by_seed(record.rules(), pit, |event| match event {
            Event::Lift { from, seeds } if self.is_you(from.side()) => {
                text = say.you_sowed(seeds, pit)
            }
            Event::Lift { from, seeds } => {
                text = say.they_sowed(&self.name(from.side()), seeds, pit)
            }
            Event::Capture { seeds, .. } => text = format!("{text} {}.", say.capture_of(seeds)),
            Event::ExtraTurn => text = format!("{text} {}.", say.extra_turn()),
            Event::Sweep { from, seeds } => {
                swept = Some((from.side(), swept.map_or(0, |(_, sum)| sum) + seeds))
            }
            Event::Drop(_) => {}
        });
        match swept {
            Some((side, seeds)) if self.is_you(side) => format!("{text} {}", say.you_keep(seeds)),
            Some((side, seeds)) => format!("{text} {}", say.they_keep(&self.name(side), seeds)),
            None => text,
        }
    }

    /// Announces the moves from `first` on, and then the score.
    pub(super) fn narrate(&mut self, first: usize) {
        let (record, near) = (self.record(), self.near());
        let mut parts: Vec<String> =
            (first..record.moves().len()).map(|ply| self.describe(record, ply)).collect();
        let position = record.position();
        parts.extend(
            [near, near.other()]
                .map(|side| format!("{}: {}.", self.name(side), position.store(side))),
        );
        self.announce(parts.join(" "));
        self.last_briefing.clear();
    }

    /// Announces the message when it changes, but only at rest: a key pressed on hearing "your
    /// turn" must play. A game's moves have been narrated already, so they are left out.
    pub(super) fn brief(&mut self) {
        let is_game = matches!(self.activity, Activity::Offline | Activity::Online);
        if self.table.is_moving()
            || self.is_waiting_online()
            || (is_game && self.outcome().is_some())
        {
            return self.last_briefing.clear();
        }
        let (headline, mut detail) = self.message();
        if is_game && self.table.last_ply().is_some() {
            detail = self.hint_text().unwrap_or_default();
        }
        let stop = if headline.ends_with(['!', '…']) { "" } else { "." };
        let briefing = format!("{headline}{stop} {detail}").trim_end().to_owned();
        if briefing != self.last_briefing {
            self.last_briefing.clone_from(&briefing);
            self.announce(briefing);
        }
    }

    fn is_waiting_online(&self) -> bool {
        let has_begun = matches!(self.online.phase(), Some(Phase::Playing | Phase::Over { .. }));
        matches!(self.activity, Activity::Online) && !has_begun
    }

    pub(super) fn retitle(&mut self) {
        let game = self.online.game().filter(|_| self.online.phase() == Some(Phase::Playing));
        let is_my_turn =
            game.is_some_and(|game| game.record.position().to_move() == Some(game.side));
        let title =
            if is_my_turn { self.language.your_turn_title() } else { self.language.game_name() };
        if title != self.title {
            self.title.clone_from(&title);
            self.effects.push(Effect::Title(title));
        }
    }
}
