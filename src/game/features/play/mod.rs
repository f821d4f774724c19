//! The game on this device, against the computer or a friend.
//!
//! Its moves live in the saves, which all tabs share. It reads them afresh before each change, so
//! that it never writes over what another tab has played.

mod computer;
mod scene;

use super::fair_play::{count_hint, refuses_help_with};
use super::new_game::{self, NewGame};
use crate::board::{BoardState, Participant, Situation};
use crate::io::Millis;
use crate::save::{OfflineGame, Rival, Route};
use crate::shell::{Context, Message, News, Screen};
use crate::ui::{Action, Scene};
use computer::ComputerTurn;
use mancala_coach::Hint;
use mancala_coach::search::{Answer, Found, Question, SearchId};
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Side};

/// How long a hint is sought before the best so far will do.
const HINT_THINKING: Millis = 900;

#[derive(Default)]
pub struct OfflinePlay {
    computer: ComputerTurn,
    hint: HintState,
}

#[derive(Default)]
enum HintState {
    #[default]
    NotAsked,
    Seeking {
        search: SearchId,
        hurry_at: Option<Millis>,
    },
    Found(Hint),
}

#[derive(Clone, Copy)]
enum Command {
    Undo,
    Hint,
    Rematch,
    /// Plays out a game whose result is certain.
    Finish,
}

impl Command {
    fn action(self) -> Action {
        Action::command(self, OfflinePlay::command)
    }
}

pub fn root() -> Box<dyn Screen> {
    Box::new(OfflinePlay::default())
}

impl Screen for OfflinePlay {
    fn situation<'a>(&'a self, context: &'a Context) -> Situation<'a> {
        let game = &context.saves.game;
        let hurry_hint_at = match self.hint {
            HintState::Seeking { hurry_at, .. } => hurry_at,
            _ => None,
        };
        Situation {
            participants: Participant::from(game.rival).facing(Side::South),
            outcome: game.record.position().outcome(),
            is_game: true,
            timer: self.computer.timer(context).or(hurry_hint_at),
            ..Situation::new(&game.record)
        }
    }

    fn scene(&self, board: &BoardState, context: &Context) -> Scene {
        scene::describe(&self.hint, board, context)
    }

    /// The root is always there, so nothing is ever opened from this.
    fn route(&self, _: &Context) -> Route {
        Route::named("offline")
    }

    fn show(&mut self, context: &mut Context) {
        self.hint = HintState::NotAsked;
        self.computer = ComputerTurn::begin(context);
        computer::prepare(context);
    }

    fn play(&mut self, pit: Pit, context: &mut Context) {
        if self.take_up_newer_game(context) {
            return;
        }
        let mut game = context.saves.game.clone();
        let was_players_turn = game.is_persons_turn();
        if game.record.moves().is_empty() {
            game.id = context.rng.u32(..);
        }
        if game.record.play(pit).is_err() {
            return;
        }
        // The computer's reply would be advice for a rated game that is in the same position.
        let reached = Record::from_position(game.record.rules(), game.record.position());
        let asks_computer = was_players_turn && !game.is_persons_turn();
        if !(asks_computer && refuses_help_with(&reached, context)) {
            self.commit(&game, context);
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if let HintState::Seeking { search, hurry_at } = &mut self.hint
            && hurry_at.take().is_some()
        {
            context.hurry(*search);
        } else if let Some(pit) = self.computer.tick(context) {
            self.play(pit, context);
        }
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        match found.answer {
            Answer::Move(pit) => self.computer = ComputerTurn::Decided(pit),
            // A hint counts as taken only once it has been shown.
            Answer::Hint(hint) if !self.take_up_newer_game(context) => {
                self.hint = HintState::Found(hint);
                context.announce(format!(
                    "{} ({})",
                    scene::hint_text(hint, context),
                    context.language.lone_pit(hint.pit)
                ));
                count_hint(context);
            }
            _ => {}
        }
    }

    fn notify(&mut self, news: &News, context: &mut Context) {
        if matches!(news, News::OfflineGameReplaced) && board_is_out_of_date(context) {
            self.show_newer_game(context);
        }
    }
}

impl OfflinePlay {
    fn command(&mut self, command: &Command, context: &mut Context) {
        match *command {
            _ if self.take_up_newer_game(context) => {}
            Command::Undo => self.undo(context),
            Command::Hint => self.seek_hint(context),
            Command::Finish => self.finish(context),
            Command::Rematch => {
                let next = NewGame::rematch(&context.saves.game);
                context.act(new_game::start(next));
            }
        }
    }

    /// Shows the game that another tab has saved, if there is one. The caller must then do
    /// nothing, since it was acting on a position that is no longer there.
    fn take_up_newer_game(&mut self, context: &mut Context) -> bool {
        let is_newer = context.saves.reload_game() && board_is_out_of_date(context);
        if is_newer {
            self.show_newer_game(context);
        }
        is_newer
    }

    fn show_newer_game(&mut self, context: &mut Context) {
        context.cancel_all_searches();
        self.hint = HintState::NotAsked;
        self.computer = ComputerTurn::leave_to_other_tab(context);
        context.post(Message::NewBoard);
        context.remark(context.language.played_in_another_tab());
    }

    /// Saves a change to the moves, and drops whatever was being worked out for the old position.
    fn commit(&mut self, game: &OfflineGame, context: &mut Context) {
        context.saves.commit_game(game);
        context.post(Message::BoardChanged);
        if let HintState::Seeking { search, .. } = std::mem::take(&mut self.hint) {
            context.cancel(search);
        }
        self.computer.cancel(context);
        self.computer = ComputerTurn::begin(context);
        if game.record.position().outcome().is_some() {
            context.cancel_all_searches();
        }
    }

    fn undo(&mut self, context: &mut Context) {
        let mut game = context.saves.game.clone();
        let Some(plies) = game.undo_point() else { return };
        // Launch enters the result of a finished game, and never takes one back. So the result is
        // taken back first: a kill between the two writes then leaves a game that launch can mend.
        if let Some(finished) = game.finished() {
            context.saves.take_back_result(&finished);
        }
        game.record.truncate(plies);
        // Taking back "Finish now" is no second try: the game was decided before it.
        let is_second_try = game.played_out_from.take().is_none();
        game.has_undone |= is_second_try && game.rival != Rival::Friend;
        self.commit(&game, context);
        context.announce(context.language.undone());
    }

    /// Both sides take as much as they can at each move. No move can change who wins.
    fn finish(&mut self, context: &mut Context) {
        let mut game = context.saves.game.clone();
        game.played_out_from = Some(game.record.moves().len() as u32);
        let record = &mut game.record;
        while let Some(mover) = record.position().to_move()
            && record.position().sure_winner().is_some()
        {
            let stored = |pit: &Pit| record.position_after(*pit).map_or(0, |it| it.store(mover));
            let greediest = record.position().legal_moves().max_by_key(stored);
            if greediest.is_none_or(|pit| record.play(pit).is_err()) {
                break;
            }
        }
        // The moves are neither shown nor narrated: only the end is news.
        context.animator.follow(record, context.now);
        self.commit(&game, context);
        context.act(Action::Skip);
    }

    fn seek_hint(&mut self, context: &mut Context) {
        context.act(Action::Skip);
        let (game, is_unasked) = (&context.saves.game, matches!(self.hint, HintState::NotAsked));
        let record = game.record.clone();
        if game.is_persons_turn() && is_unasked && !refuses_help_with(&record, context) {
            let search = context.ask(Question::Hint(record));
            self.hint = HintState::Seeking { search, hurry_at: Some(context.now + HINT_THINKING) };
            context.announce(context.language.seeking_hint());
        }
    }
}

/// Whether the save that another tab wrote changes more than the count of hints.
fn board_is_out_of_date(context: &Context) -> bool {
    let game = &context.saves.game;
    !(game.is_persons_turn() && context.animator.is_showing(&game.record))
}
