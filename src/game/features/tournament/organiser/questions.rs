//! The orders that destroy something, and what the organiser is asked first. Every order from her
//! screens passes through here.

use crate::shell::Context;
use mancala_net::online::TournamentView;
use mancala_net::tournament::{EntrantStatus, Format, Order, TournamentGame, TournamentStage};

pub const NAME: &str = "question";

pub struct Question {
    pub title: String,
    pub text: String,
    pub yes: String,
}

/// `None` for an order that loses nothing as things now stand, or that can be changed back.
pub fn before(order: &Order, view: &TournamentView, context: &Context) -> Option<Question> {
    let (say, tournament) = (context.language, &view.tournament);
    let is_running = |game: &&TournamentGame| game.result.is_none() && game.room.is_some();
    let to_wooden_board = |game: &TournamentGame| {
        let text = say.about_wooden_board(&say.pairing(view, game));
        (say.wooden_board_question(), text, say.delete_short())
    };
    let (title, text, yes) = match *order {
        Order::Delete => (say.delete_tournament(), say.about_deleting(), say.delete_short()),
        Order::DropRound(round) if round == tournament.round() => {
            (say.drop_round(round), say.about_dropping(), say.drop_short())
        }
        Order::Remove(id) if tournament.entrant(id).status != EntrantStatus::Removed => {
            let text = say.about_removing(&say.entrant(view, id));
            (say.remove_question(), text, say.remove_short())
        }
        Order::Result(game, ..) => {
            let game = tournament.game(game).filter(is_running)?;
            (
                say.end_game_question(),
                say.about_ending_game(&say.pairing(view, game)),
                say.end_short(),
            )
        }
        Order::Wooden(game) => to_wooden_board(tournament.game(game).filter(is_running)?),
        Order::WithoutDevice(id) => to_wooden_board(
            tournament.open_games().filter(is_running).find(|it| it.side_of(id).is_some())?,
        ),
        Order::MoveAll => (say.move_class(), say.about_moving_class(), say.move_short()),
        Order::StartRound(round) if round > tournament.round() => {
            (say.start_without_question(), left_out(view, context)?, say.start_arena())
        }
        Order::Settings(ref settings)
            if settings.format != Format::Arena
                && settings.length == tournament.round()
                && view.stage(context.now) == TournamentStage::BetweenRounds =>
        {
            (say.end_tournament(), say.about_ending_tournament(), say.end_short())
        }
        _ => return None,
    };
    Some(Question { title, text, yes })
}

/// Says who would have no game in a round that began now, though they mean to play.
fn left_out(view: &TournamentView, context: &Context) -> Option<String> {
    let say = context.language;
    let moving = view.tournament.held_up_by_moving().map(|id| say.entrant(view, id));
    let (names, knocks) = (Vec::from_iter(moving).join(", "), view.details.knocks.len());
    let sentences = [
        (!names.is_empty()).then(|| say.still_changing_device(&names)),
        (knocks > 0).then(|| say.requests_unanswered(knocks)),
    ];
    let mut sentences = Vec::from_iter(sentences.into_iter().flatten());
    sentences.first()?;
    sentences.push(say.they_miss_the_round());
    Some(sentences.join(" "))
}
