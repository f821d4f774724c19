//! A row for each of the player's online games.

use crate::features::online::game::entrants;
use crate::features::online::{OnlineEntry, go_online, opponents_name, time_to_move};
use crate::shell::Context;
use crate::ui::{Person, Row};
use mancala_core::rules::Outcome;
use mancala_net::online::{Call, Error, Held, News, OnlineGame, Pairing, Phase};

pub fn rows(context: &Context) -> impl Iterator<Item = Row> {
    context.online.held().iter().filter_map(|held| row(held, context)).map(Row::Person)
}

fn row(held: &Held, context: &Context) -> Option<Person> {
    let say = context.language;
    let name = held.game.as_ref().and_then(|game| entrants::name(game, game.side.other(), context));
    let mut row = Person {
        action: Some(go_online(OnlineEntry::Resume(held.id))),
        stands_out: held.call.is_some(),
        ..Person::new(&format!("resume-{}", held.id), name, say)
    };
    let game = match (&held.game, held.phase) {
        (None, Phase::Queueing { .. }) => {
            let detail = if row.stands_out { say.someone_is_waiting() } else { say.searching() };
            return Some(Person { name: say.quick_match(), detail, ..row });
        }
        (game, _) => game.as_ref().filter(|game| !game.is_watched())?,
    };
    let (room, state) = (say.room(&game.code.to_string()), state(held, game, context)?);
    row.name = opponents_name(game, context);
    let game_name = say.rules_name(game.terms.rules);
    let [mine, theirs] =
        [game.side, game.side.other()].map(|side| game.record.position().store(side));
    row.detail = match held.phase {
        Phase::Playing => format!("{state} · {game_name} · {mine} × {theirs}"),
        _ => format!("{state} · {game_name}"),
    };
    row.aside = match (game.terms.clock, game.record.position().to_move(), game.idle_seconds) {
        (Some(_), Some(mover), _) if held.phase == Phase::Playing => {
            time_to_move(game, mover, context)
        }
        // Only a new snapshot tells the time since, so a short one would soon be wrong.
        (.., Some(seconds @ 3_600..)) => say.time_ago(&say.duration(seconds)),
        _ => String::new(),
    };
    let parts = [name.map(|_| &row.name), Some(&row.detail), Some(&row.aside), Some(&room)];
    let spoken: Vec<&str> =
        parts.into_iter().flatten().map(String::as_str).filter(|it| !it.is_empty()).collect();
    row.spoken = Some(spoken.join(". "));
    Some(if name.is_some() { row } else { Person { name: room, ..row } })
}

/// `None` for a game that has no more to offer.
fn state(held: &Held, game: &OnlineGame, context: &Context) -> Option<String> {
    let say = context.language;
    Some(match (held.phase, held.call) {
        (_, Some(Call::Challenge)) => say.challenged_you(),
        (_, Some(Call::Rematch)) => say.wants_rematch(),
        (Phase::Gone(Error::OwnInviteExpired), _) => say.invite_expired(),
        (Phase::Gone(Error::NotAccepted), _) => say.challenge_not_accepted(),
        (Phase::Gone(_), _) => say.game_is_gone(),
        (_, Some(Call::News(News::RematchDeclined))) => say.declined_rematch(),
        (Phase::Over { outcome, .. }, Some(Call::News(_))) => match outcome {
            Some(Outcome::Won(side)) if side == game.side => say.a_win(),
            Some(Outcome::Won(_)) => say.a_loss(),
            Some(Outcome::Draw) => say.draw(),
            None => say.aborted(),
        },
        (_, Some(_)) => say.your_turn(),
        (Phase::Ending, _) => say.awaiting_result(),
        (Phase::Waiting(_), _) if game.terms.pairing == Pairing::Challenge => say.challenge_sent(),
        (Phase::Waiting(_), _) => say.waiting_for_friend(),
        (Phase::Playing, _) => say.their_turn(),
        (Phase::Over { .. }, _) if game.rematch_offer.is_some() => say.offered_rematch(),
        _ => return None,
    })
}
