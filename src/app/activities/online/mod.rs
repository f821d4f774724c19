//! The online game on the board: whichever seat the online client has open.

mod pages;
mod scene;
mod status;

pub use status::connection_trouble;

use crate::app::activity::News;
use crate::app::context::Message;
use crate::app::{Activity, BoardState, Context, Page, Participant, Scene, Situation};
use crate::game::Record;
use crate::online::{Event, Input, Online, Phase};
use crate::rules::{Pit, Side};
use crate::save::Route;
use std::any::Any;

pub const NAME: &str = "online";

pub struct OnlinePlay {
    /// Lies under the waiting sheet until the server has sent a game.
    empty_board: Record,
}

#[derive(Clone, Copy)]
enum Command {
    /// Withdraws the invite, or leaves the queue.
    Cancel,
    Resign,
    Claim,
    Rematch,
}

/// The route of the seat that is open.
pub fn route(online: &Online) -> Route {
    Route::new(NAME, online.open_seat().map(|id| id.to_string()).unwrap_or_default())
}

impl OnlinePlay {
    pub fn open(state: &str, context: &mut Context) -> Option<OnlinePlay> {
        let id = state.parse().ok()?;
        context.tell_online(Input::Resume(id));
        let empty_board = Record::new(context.new_game.online_rules(), Side::South);
        (context.online.open_seat() == Some(id)).then_some(OnlinePlay { empty_board })
    }
}

impl Activity for OnlinePlay {
    fn situation<'a>(&'a self, context: &'a Context) -> Situation<'a> {
        let (game, phase) = (context.online.game(), context.online.phase());
        let record = game.map_or(&self.empty_board, |game| &game.record);
        let near = game.map_or(Side::South, |game| game.side);
        Situation {
            near,
            participants: Participant::Remote.facing(near),
            to_move: record.position().to_move().filter(|_| phase == Some(Phase::Playing)),
            outcome: match phase {
                Some(Phase::Over { outcome, .. }) => Some(outcome),
                _ => None,
            },
            is_game: true,
            forfeits_on_leaving: context.online.forfeits_on_leaving(),
            timer: status::next_change(context),
            ..Situation::new(record)
        }
    }

    fn scene(&self, board: &BoardState, context: &Context) -> Scene {
        Scene { cover: pages::waiting(context), ..scene::describe(board, context) }
    }

    fn page(&self, name: &str, context: &Context) -> Option<Page> {
        pages::named(name, context)
    }

    fn route(&self, context: &Context) -> Route {
        route(&context.online)
    }

    fn show(&mut self, context: &mut Context) {
        remember_on_screen(true, context);
    }

    fn close(&mut self, context: &mut Context) {
        context.tell_online(Input::Hide);
        remember_on_screen(false, context);
    }

    fn play(&mut self, pit: Pit, context: &mut Context) {
        context.tell_online(Input::Play(pit));
    }

    fn command(&mut self, command: &dyn Any, context: &mut Context) {
        context.tell_online(match command.downcast_ref() {
            Some(Command::Cancel) => Input::Cancel,
            Some(Command::Resign) => Input::Resign,
            Some(Command::Claim) => Input::Claim,
            Some(Command::Rematch) => Input::Rematch,
            None => return,
        });
    }

    fn tick(&mut self, context: &mut Context) {
        if status::countdown(context) == Some(0) {
            context.drop_remark();
            announce_status(context);
        }
    }

    fn notify(&mut self, news: News, context: &mut Context) {
        match news {
            News::Online(Event::GameReplaced | Event::Began) => context.post(Message::NewBoard),
            News::Online(Event::Moved) => context.post(Message::BoardChanged),
            News::Online(Event::Ended) => {
                context.drop_remark();
                context.post(Message::BoardChanged);
            }
            News::Online(Event::StatusChanged) => {
                context.drop_remark();
                announce_status(context);
            }
            _ => {}
        }
    }
}

fn announce_status(context: &mut Context) {
    let is_playing = context.online.phase() == Some(Phase::Playing);
    let all_is_well = is_playing.then(|| context.language.both_connected());
    if let Some(sentence) = status::sentence(context).or(all_is_well) {
        context.announce(sentence);
    }
}

/// A new tab opens the online game that was last on a screen.
fn remember_on_screen(is_on_screen: bool, context: &mut Context) {
    context.take_up_saved_seats();
    context.saves.change(|saves| &mut saves.seats, |seats| seats.open = is_on_screen);
}
