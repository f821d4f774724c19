//! The online game on the board: whichever seat the online client has open, or the game watched.

pub mod clocks;
pub mod entrants;
mod pages;
mod scene;
mod status;
mod waiting;

pub use clocks::time_to_move;
pub use entrants::{notice_of_open_game, opponents_name};
pub use pages::add_to_menu;
pub use status::{connection_trouble, with_trouble};

use super::NAME;
use super::entry::seat_route;
use crate::board::{BoardState, Participant, Situation};
use crate::features::new_game::chosen_form;
use crate::io::{Millis, Sound};
use crate::save::Route;
use crate::shell::{Context, Message, News, Screen};
use crate::ui::{Action, Confirmation, Page, Scene};
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Side};
use mancala_net::online::{Event, Input, OnlineGame, Phase, Presence, Reaction};

/// How long a reaction stands on its player's plate.
const REACTION_SHOWN: Millis = 4_000;

pub struct OnlinePlay {
    /// Lies under the waiting sheet until the server has sent a game.
    empty_board: Record,
    /// By side, with the time at which it goes.
    reactions: [Option<(Reaction, Millis)>; 2],
    /// Whether the player has been told that their time is low, since it last was not.
    has_warned: bool,
    /// Whether the player's offer of a draw stood, when the game last changed.
    has_offered_draw: bool,
}

#[derive(Clone)]
enum Command {
    /// Passes this to the online client.
    Tell(Input<'static>),
    Accept,
    /// Keeps the place in the queue, and does this meanwhile.
    StandBy(Action),
}

impl Command {
    fn action(self) -> Action {
        Action::command(self, OnlinePlay::command)
    }
}

fn tell(input: Input<'static>) -> Action {
    Command::Tell(input).action()
}

/// The route of whichever seat was last open on this device.
pub fn last_route() -> Route {
    Route::new(NAME, "last".into())
}

impl OnlinePlay {
    fn command(&mut self, command: &Command, context: &mut Context) {
        let input = match command {
            Command::Tell(input) => *input,
            Command::Accept => Input::Accept(context.online_random()),
            Command::StandBy(_) => Input::StandBy,
        };
        context.tell_online(input);
        match (command, context.online.game().map(|game| game.side)) {
            (Command::StandBy(action), _) => context.act(action.clone()),
            (Command::Tell(Input::React(reaction)), Some(side)) => {
                self.show_reaction(side, *reaction, context);
                context.act(Action::CloseSheets);
            }
            (Command::Tell(Input::Draw | Input::DeclineDraw), _) => {
                context.act(Action::CloseSheets)
            }
            _ => {}
        }
    }

    pub fn open(state: &str, context: &mut Context) -> Option<OnlinePlay> {
        let id = state.parse().ok();
        context.tell_online(match id {
            Some(id) => Input::Resume(id),
            None if state.contains('=') => Input::Watch(state),
            None => Input::ResumeLast,
        });
        context.online.open_seat().filter(|&open| id.is_none_or(|id| id == open))?;
        let empty_board = Record::new(chosen_form(context).rules, Side::South);
        Some(OnlinePlay {
            empty_board,
            reactions: [None; 2],
            has_warned: false,
            has_offered_draw: false,
        })
    }

    fn show_reaction(&mut self, side: Side, reaction: Reaction, context: &mut Context) {
        let Some(game) = context.online.game() else { return };
        let say = context.language;
        let name = if side == game.side { say.you() } else { opponents_name(game, context) };
        self.reactions[side.index()] = Some((reaction, context.now + REACTION_SHOWN));
        context.announce(say.says(&name, &say.reaction(reaction)));
    }

    /// Tells whether the player's offer has just been declined, and says so if it has.
    fn follow_draw_offer(&mut self, context: &mut Context) -> bool {
        let stands = context
            .online
            .game()
            .is_some_and(|game| game.draw_offer == Some(game.side) && !game.is_watched());
        let is_declined = std::mem::replace(&mut self.has_offered_draw, stands)
            && !stands
            && context.online.phase() == Some(Phase::Playing);
        if is_declined {
            context.remark(context.language.draw_declined());
        }
        is_declined
    }

    fn warn_if_time_is_low(&mut self, context: &mut Context) {
        let Some(game) = context.online.game().filter(|game| !game.is_watched()) else { return };
        let is_low = context.online.phase() == Some(Phase::Playing)
            && clocks::is_low(game, game.side, context.now);
        if !std::mem::replace(&mut self.has_warned, is_low) && is_low {
            context.sound(Sound::LowTime);
            context.remark(context.language.low_on_time());
        }
    }
}

impl Screen for OnlinePlay {
    fn situation<'a>(&'a self, context: &'a Context) -> Situation<'a> {
        let (game, phase) = (context.online.game(), context.online.phase());
        let record = game.map_or(&self.empty_board, |game| &game.record);
        let is_at_one_device = game.is_some_and(|game| context.has_both_sides(game));
        let near = game.filter(|_| !is_at_one_device).map_or(Side::South, |game| game.side);
        let name = |side: Side| entrants::name(game?, side, context);
        // At one device, the server hands the turn over when it has the last move.
        let must_wait = |game: &OnlineGame| {
            game.is_paused || (is_at_one_device && record.position().to_move() != Some(game.side))
        };
        let is_playing = phase == Some(Phase::Playing);
        let reactions_end = self.reactions.iter().flatten().map(|&(_, until)| until);
        let timers = reactions_end.chain(status::next_change(context));
        Situation {
            near,
            participants: match context.online.is_watching() {
                true => [Participant::Remote; 2],
                false if is_at_one_device => [Participant::Local; 2],
                false => Participant::Remote.facing(near),
            },
            names: Side::ALL.map(name),
            labels: Side::ALL.map(|side| entrants::label(game?, side, context)),
            allows_moves: !game.is_some_and(must_wait),
            to_move: record.position().to_move().filter(|_| is_playing),
            outcome: match phase {
                Some(Phase::Over { outcome, .. }) => outcome,
                _ => None,
            },
            is_game: true,
            allows_previews: !game.is_some_and(|game| game.terms.forbid_help()),
            forfeits_on_leaving: context.online.forfeits_on_leaving(),
            timer: timers.filter(|&at| at > context.now).min(),
            ..Situation::new(record)
        }
    }

    fn scene(&self, board: &BoardState, context: &Context) -> Scene {
        let said = |reaction: Option<(Reaction, Millis)>| {
            reaction
                .filter(|&(_, until)| context.now < until)
                .map(|it| context.language.reaction(it.0))
        };
        let speech = self.reactions.map(said);
        Scene { cover: waiting::page(context), speech, ..scene::describe(board, context) }
    }

    fn subpage(&self, name: &str, context: &Context) -> Option<Page> {
        pages::named(name, context)
    }

    fn cost_of_leaving(&self, context: &Context) -> Option<Confirmation> {
        pages::cost_of_leaving(context)
    }

    fn route(&self, context: &Context) -> Route {
        seat_route(&context.online)
    }

    fn show(&mut self, context: &mut Context) {
        let is_stored = |game: &OnlineGame| !game.terms.is_tournament();
        remember_on_screen(
            !context.online.is_watching() && context.online.game().is_none_or(is_stored),
            context,
        );
    }

    fn close(&mut self, context: &mut Context) {
        context.tell_online(Input::Hide);
        remember_on_screen(false, context);
    }

    fn play(&mut self, pit: Pit, context: &mut Context) {
        context.tell_online(Input::Play(pit));
    }

    fn tick(&mut self, context: &mut Context) {
        self.warn_if_time_is_low(context);
        if status::claim_has_just_come(context) {
            context.drop_remark();
            announce_status(context);
        }
    }

    fn notify(&mut self, news: &News, context: &mut Context) {
        let is_declined = self.follow_draw_offer(context);
        let far_side = context.online.game().map(|game: &OnlineGame| game.side.other());
        match (news, far_side) {
            (News::Online(Event::GameReplaced | Event::Began), _) => {
                (self.reactions, self.has_warned) = Default::default();
                context.post(Message::NewBoard);
            }
            (News::Online(Event::Moved), _) => context.post(Message::BoardChanged),
            (News::Online(Event::Ended), _) => {
                context.drop_remark();
                context.post(Message::BoardChanged);
                if matches!(context.online.phase(), Some(Phase::Over { outcome: None, .. })) {
                    context.announce(context.language.aborted());
                }
            }
            (News::Online(Event::StatusChanged), _) if !is_declined => {
                context.drop_remark();
                announce_status(context);
            }
            (News::Online(Event::Reacted(reaction)), Some(side))
                if !context.saves.settings.mutes_reactions =>
            {
                self.show_reaction(side, *reaction, context);
            }
            _ => {}
        }
    }
}

fn announce_status(context: &mut Context) {
    let is_playing =
        context.online.phase() == Some(Phase::Playing) && !context.online.is_watching();
    let is_here = context.online.game().is_some_and(|game| game.opponent() == Presence::Here);
    let all_is_well = (is_playing && is_here).then(|| context.language.both_connected());
    if let Some(sentence) = status::sentence(context).or(all_is_well) {
        context.announce(sentence);
    }
}

/// A new tab opens the online game that was last on a screen.
fn remember_on_screen(is_on_screen: bool, context: &mut Context) {
    context.take_up_saved_seats();
    context.saves.change(|saves| &mut saves.seats, |seats| seats.open = is_on_screen);
}
