//! Shows what the board does: animates and narrates its moves, and marks its end.

use super::Ending;
use super::context::Message;
use super::news::News;
use crate::App;
use crate::board::Animator;
use crate::board::Manner;
use crate::io::{Change, Millis, Sound};
use crate::ui::Mark;
use mancala_core::rules::Outcome;

/// How long the shower of seeds after a win lasts.
const CELEBRATION: Millis = 2_600;

impl App {
    /// Shows the record at once, with no animation and no fanfare.
    pub fn jump_to_record(&mut self) {
        let situation = self.board().situation;
        let mut animator = Animator::new(situation.record, self.context.now);
        if let Some(counts) = situation.arrangement {
            animator.arrange(counts);
        }
        let is_dealt = situation.is_game
            && situation.record.moves().is_empty()
            && situation.record.has_fair_start();
        if is_dealt && situation.arrangement.is_none() && self.context.pace().is_some() {
            animator.deal();
        }
        self.ending = if situation.outcome.is_some() { Ending::Old } else { Ending::NotYet };
        self.context.animator = animator;
        self.tell(&News::BoardReset);
        self.context.post(Message::Brief);
    }

    /// Narrates and starts to animate the moves that the record has gained.
    pub fn follow_record(&mut self) {
        let situation = self.board().situation;
        if let Some(counts) = situation.arrangement {
            return self.context.animator.arrange(counts);
        }
        let record = situation.record.clone();
        if let Some(first) = self.context.animator.follow(&record, self.context.now) {
            self.context.announce(self.board().describe_moves_from(first));
            self.context.drop_remark();
        }
        self.animate();
    }

    /// Runs the animation up to now.
    pub fn animate(&mut self) {
        self.context.animator.manner = match self.board().situation.counts_seeds {
            _ if self.context.steps() => Manner::Stepped,
            true => Manner::Counted,
            false => Manner::Flowing,
        };
        let context = &mut self.context;
        let ply = context.animator.last_ply();
        let sound = match context.pace() {
            // Out of sight the moves wait, to be played out when the player is back.
            Some(_) if !context.visible => context.animator.advance(context.now, 0.0),
            Some(pace) => context.animator.advance(context.now, pace),
            None if context.animator.is_moving() => context.animator.skip(context.now),
            None => None,
        };
        if let Some(sound) = sound {
            context.sound(sound);
        }
        // Most frames only carry seeds further, and need no new layout.
        let is_same_move = context.animator.is_moving()
            && !context.animator.is_held()
            && !context.steps()
            && context.animator.last_ply() == ply;
        self.change = self.change.max(if is_same_move { Change::Motion } else { Change::Anything });
        if !context.animator.is_moving() {
            self.come_to_rest();
        }
    }

    pub fn hurry_animation(&mut self) {
        if !self.context.animator.step(self.context.now) {
            self.skip_animation();
        }
    }

    pub fn skip_animation(&mut self) {
        if self.context.animator.is_moving() {
            self.context.animator.skip(self.context.now);
            self.come_to_rest();
        }
    }

    fn come_to_rest(&mut self) {
        self.context.post(Message::Brief);
        let board = self.board();
        let Some(outcome) = board.outcome() else { return self.ending = Ending::NotYet };
        if self.ending != Ending::NotYet {
            return;
        }
        let sound = match outcome {
            Outcome::Draw => Sound::Draw,
            Outcome::Won(_) if board.is_local_win() => Sound::Won,
            Outcome::Won(_) if board.is_watched() => Sound::Draw,
            Outcome::Won(_) => Sound::Lost,
        };
        if board.situation.is_game {
            self.context.announce(board.verdict(outcome));
        }
        self.context.sound(sound);
        self.context.tell(News::Progressed);
        self.ending = Ending::ShownAt(self.context.now);
    }

    /// Announces the message over the board, but only at rest: a key pressed on hearing "your
    /// turn" must play a move, and not just skip the animation.
    pub fn brief(&mut self) {
        let board = self.board();
        let is_game = board.situation.is_game;
        if board.is_moving() || (is_game && board.mover().is_none()) {
            return;
        }
        let scene = self.scene();
        // A game's detail is its last move, which has been narrated already.
        let is_old_news = board.last_played().is_some() && board.repetition_warning().is_none();
        let detail = if is_game && is_old_news { "" } else { &scene.detail };
        let stop = if scene.headline.ends_with(['!', '…']) { "" } else { "." };
        let mut briefing = format!("{}{stop} {detail}", scene.headline);
        // The words point at the marks, which a screen reader must then name.
        for (hole, mark) in &scene.marks {
            if let (
                Mark::Best(words)
                | Mark::Trouble(words)
                | Mark::Chosen(words)
                | Mark::Sign(.., words),
                Some(pit),
            ) = (mark, hole.pit())
            {
                briefing +=
                    &format!(" {}.", board.say.pit_name(&board.name(hole.side()), pit, words));
            }
        }
        self.context.announce(briefing.trim_end().to_owned());
    }

    /// How far the shower of seeds after a win has got, from 0 to 1.
    pub fn celebration(&self) -> Option<f32> {
        let Ending::ShownAt(start) = self.ending else { return None };
        let since = self.context.now.checked_sub(start).filter(|&since| since < CELEBRATION)?;
        let board = self.board();
        (board.situation.is_game && board.is_local_win() && self.context.pace().is_some())
            .then(|| since as f32 / CELEBRATION as f32)
    }
}
