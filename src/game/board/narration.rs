//! The board put into words, for the screen and for the screen reader.

use super::situation::Participant;
use super::state::BoardState;
use super::timeline::{Cue, passes_half, summary_of};
use mancala_core::rules::{Hole, Outcome, Pit, Rule, Side};

impl BoardState<'_> {
    pub fn name(&self, side: Side) -> String {
        if let Some(label) = &self.situation.labels[side.index()] {
            return label.clone();
        }
        let name = self.situation.names[side.index()];
        match self.participant(side) {
            _ if self.is_you(side) => self.say.you(),
            _ if self.is_watched() && name.is_none() => self.say.player(side.index() + 1),
            Participant::Local => self.say.player(side.index() + 1),
            Participant::Computer(_) => self.say.computer(),
            Participant::Character(character) => self.say.character(character),
            Participant::Remote | Participant::Tutor => self.say.person_or_opponent(name),
        }
    }

    /// The same, but with only the first word of a profile's name.
    pub fn short_name(&self, side: Side) -> String {
        let name = self.situation.names[side.index()]
            .filter(|_| !self.is_you(side) && self.situation.labels[side.index()].is_none());
        name.map_or(self.name(side), |name| self.say.noun(name))
    }

    pub fn name_cue(&self, cue: Cue) -> String {
        match cue {
            Cue::Capture(capture) => self.say.capture_of(capture.seeds),
            Cue::Take(_, seeds) => self.say.capture_of(seeds),
            Cue::GrandSlam(_) => self.say.grand_slam(),
            Cue::Skip(_) => self.say.skips_own_pit(),
            Cue::Stays(_) => self.say.one_stays(),
            // They come too fast to be read.
            Cue::PickUp(_) => String::new(),
            Cue::ExtraTurn(_) => self.say.extra_turn(),
            Cue::Chain(_, turns) => self.say.chain_of(turns),
            Cue::Half(_) => self.say.past_half(),
            Cue::Sweep(Some(_)) => self.say.final_forfeit(),
            Cue::Sweep(None) => self.name_end().unwrap_or_else(|| self.say.final_sweep()),
        }
    }

    /// The same, of a move that has yet to be played.
    pub fn name_forecast(&self, cue: Cue) -> String {
        match cue {
            Cue::Capture(capture) => self.say.would_capture(capture.seeds),
            Cue::Take(_, seeds) => self.say.would_capture(seeds),
            _ => self.name_cue(cue),
        }
    }

    /// What ended the game, if it has ended and its rules have several kinds of ending.
    pub fn name_end(&self) -> Option<String> {
        self.say.game_end(self.situation.record.end()?)
    }

    /// A warning for the player to move, if a repetition could end the game before their next turn.
    pub fn repetition_warning(&self) -> Option<String> {
        let record = self.situation.record;
        self.player().filter(|_| record.rules().variant().can_repeat())?;
        if Pit::ALL.into_iter().any(|pit| record.repeats(pit)) {
            return Some(self.say.marked_pit_repeats());
        }
        record.reply_can_repeat().then(|| self.say.repetition_is_near())
    }

    pub fn verdict(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won(side) if self.is_you(side) => self.say.you_won(),
            Outcome::Won(side) => self.say.they_won(&self.name(side)),
            Outcome::Draw => self.say.draw(),
        }
    }

    pub fn whose_turn(&self, side: Side) -> String {
        match self.participant(side) {
            _ if self.is_you(side) => self.say.your_turn(),
            _ if self.is_watched() => self.say.rivals_turn(&self.name(side)),
            Participant::Local if self.situation.labels[side.index()].is_some() => {
                self.say.rivals_turn(&self.name(side))
            }
            Participant::Local => self.say.turn_of(&self.name(side)),
            Participant::Computer(_) => self.say.computers_turn(),
            Participant::Character(_) => self.say.rivals_turn(&self.name(side)),
            Participant::Remote | Participant::Tutor => self.say.opponents_turn(),
        }
    }

    /// The headline over a game: whose turn it is.
    pub fn game_headline(&self) -> String {
        let moved_last = self.last_played().map(|hole| hole.side());
        match self.mover() {
            None => self.say.game_over(),
            Some(_) if self.is_moving() && moved_last.is_none() => self.say.dealing(),
            Some(side) if self.is_you(side) && self.is_moving() => self.say.sowing(),
            Some(side) if self.is_you(side) && moved_last == Some(side) => {
                self.say.your_turn_again()
            }
            Some(side) => self.whose_turn(side),
        }
    }

    /// The line under it: the last move or, before the first, what to do.
    pub fn game_detail(&self) -> String {
        let rules = self.situation.record.rules();
        match self.animator.last_ply() {
            Some(ply) => {
                self.repetition_warning().unwrap_or_else(|| self.describe_move(ply, false))
            }
            None if self.situation.record.has_fair_start() => self.say.fair_start_dealt(),
            // The plate may have room for only the first of several house rules.
            None if rules.house_rules().count() > 1 => {
                self.say.rules_named(&self.say.rules_in_full(rules))
            }
            None if self.player().is_some() => self.say.tap_a_pit(),
            None => String::new(),
        }
    }

    /// A screen reader hears the pit's number. On the screen its count is marked, and no number is shown.
    fn describe_move(&self, ply: usize, is_spoken: bool) -> String {
        let (say, record) = (self.say, self.situation.record);
        let Some(summary) = summary_of(record, ply) else { return String::new() };
        let (mover, pit) = (summary.from.side(), record.moves()[ply]);
        let mut sentences = vec![match self.is_you(mover) {
            true if is_spoken => say.you_sowed_pit(summary.seeds, pit),
            false if is_spoken => say.they_sowed_pit(&self.name(mover), summary.seeds, pit),
            true => say.you_sowed(summary.seeds),
            false => say.they_sowed(&self.name(mover), summary.seeds),
        }];
        if let pick_ups @ 1.. = summary.pick_ups[0].saturating_add(summary.pick_ups[1]) {
            sentences.push(say.picked_up(pick_ups, summary.sown_in_store()));
        }
        if let Some(cue) = Cue::earned_by(&summary) {
            sentences.push(self.name_cue(cue) + ".");
        }
        let is_row_empty =
            Pit::ALL.iter().all(|&pit| summary.after.seeds(Hole::of(mover, pit)) == 0);
        if summary.extra_turn && summary.captured() > 0 {
            sentences.push(say.took_all());
        } else if record.rules().has(Rule::PlayOn)
            && is_row_empty
            && summary.after.to_move().is_some()
        {
            sentences.push(say.game_goes_on());
        }
        if passes_half(record, ply).is_some() {
            sentences.push(say.past_half());
        }
        if let Some(end) = self.name_end().filter(|_| ply + 1 == record.moves().len()) {
            return format!("{} {end}. {}", sentences.join(" "), say.each_keeps_their_row());
        }
        let forfeits = record.rules().has(Rule::EmptyRowTakesAll);
        let swept = Side::ALL.into_iter().zip(summary.swept).filter(|&(_, seeds)| seeds > 0);
        sentences.extend(swept.map(|(side, seeds)| match self.is_you(side) {
            true if forfeits => say.you_take_rest(seeds),
            false if forfeits => say.they_take_rest(&self.name(side), seeds),
            true => say.you_keep(seeds),
            false => say.they_keep(&self.name(side), seeds),
        }));
        sentences.join(" ")
    }

    /// The moves from `first` on, and then the score.
    pub fn describe_moves_from(&self, first: usize) -> String {
        let record = self.situation.record;
        let moves = (first..record.moves().len()).map(|ply| self.describe_move(ply, true));
        let score = [self.near(), self.near().other()]
            .map(|side| format!("{}: {}.", self.name(side), record.position().store(side)));
        moves.chain(score).collect::<Vec<_>>().join(" ")
    }
}
