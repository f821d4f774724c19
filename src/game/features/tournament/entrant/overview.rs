//! What an entrant sees between games: their place, what comes next, and what to do meanwhile.

use super::lists::{self, GAMES, STANDINGS};
use super::{entering, give, look_at};
use crate::features::exercise;
use crate::shell::Context;
use crate::ui::{Action, Icon, Page, Person, Row, button};
use mancala_core::rules::Side;
use mancala_net::online::TournamentView;
use mancala_net::tournament::{EntrantId, EntrantStatus, Format, Order, TournamentStage};

pub fn page(view: &TournamentView, context: &Context) -> Page {
    let (say, tournament, own) = (context.language, &view.tournament, view.own());
    let is_over = view.stage(context.now) == TournamentStage::Over;
    let mut rows = vec![
        Row::Heading(tournament.settings.title.as_str().into()),
        Row::Caption(say.tournament_progress(view, context.now)),
    ];
    let on_podium = view.standings.iter().filter(|it| is_over && it.place <= 3).take(5);
    let others = on_podium.filter(|it| !own.contains(&it.entrant));
    let mine = view.standings.iter().filter(|it| own.contains(&it.entrant));
    let mut shown: Vec<_> = others.chain(mine).collect();
    shown.sort_by_key(|standing| standing.place);
    for standing in shown {
        let id = standing.entrant;
        let Some(index) = own.iter().position(|&it| it == id) else {
            rows.push(Row::Person(lists::standing_row(view, standing, context)));
            continue;
        };
        let row = lists::standing_row(view, standing, context);
        rows.push(Row::Person(Person { id: format!("own-place-{}", index + 1), ..row }));
        if !is_over {
            rows.extend(what_is_next(view, (index + 1, id), context));
        }
        let last = tournament.games.iter().rfind(|game| game.side_of(id).is_some());
        let last = last.filter(|game| game.result.is_some() && game.north.is_some());
        rows.extend(last.map(|game| Row::Caption(say.last_game(&say.game_state(view, game)))));
    }
    rows.extend(entering::knock_rows(view, context));
    rows.push(Row::Buttons(vec![
        button("standings", say.standings(), Action::open_page(STANDINGS)).icon(Icon::Trophy),
        button("tournament-games", say.tournament_games(), Action::open_page(GAMES))
            .icon(Icon::Eye)
            .enabled(!tournament.games.is_empty()),
    ]));
    let puzzles = button("solve-puzzle", say.solve_a_puzzle(), Action::Open(exercise::run_route()));
    rows.push(Row::Item(puzzles.icon(Icon::Bulb), String::new()));
    rows.extend(entering::way_in_for_classmate(view, context));
    for (number, &id) in (1..).zip(&own) {
        if tournament.entrant(id).typed_name.is_some() && !tournament.has_been_paired(id) {
            let (label, undo) = (say.i_am_not(&say.entrant(view, id)), Order::UndoEntry(id));
            let undo = give(undo);
            rows.push(Row::Buttons(vec![button(&format!("not-me-{number}"), label, undo)]));
        }
        if tournament.entrant(id).status == EntrantStatus::Playing && !is_over {
            let label = if own.len() > 1 {
                say.name_sits_out(&say.entrant(view, id))
            } else {
                say.i_must_go()
            };
            let sit_out = give(Order::SitOut(id, true));
            rows.push(Row::Buttons(vec![button(&format!("sit-out-{number}"), label, sit_out)]));
        }
    }
    Page::new("tournament", say.tournament(), rows)
}

/// A sentence for one of this device's entrants, and a button if it calls for one.
fn what_is_next(
    view: &TournamentView,
    (number, id): (usize, EntrantId),
    context: &Context,
) -> Vec<Row> {
    let (say, tournament) = (context.language, &view.tournament);
    let latest = tournament.games.iter().rfind(|game| game.side_of(id).is_some());
    let (sentence, next) = match latest.filter(|game| game.result.is_none()) {
        Some(game) if view.is_waiting(game) => {
            (format!("{}. {}", say.game_notice(view, game), say.why_it_waits(view, game)), None)
        }
        Some(game) => match look_at(game) {
            Some(play) => {
                let play = button(&format!("play-{number}"), say.go_to_game(), play);
                (say.game_notice(view, game), Some(play))
            }
            None => {
                let [first, second] = Side::ALL.map(|side| say.seat_of(view, game, side));
                (say.on_wooden_table(tournament.table_of(game), &first, &second), None)
            }
        },
        None if view.details.benched.contains(&id) => (say.you_are_benched(), None),
        None if tournament.entrant(id).status == EntrantStatus::SittingOut => {
            let come_back = give(Order::SitOut(id, false));
            (
                say.you_sit_out(),
                Some(button(&format!("come-back-{number}"), say.i_am_back(), come_back)),
            )
        }
        None if tournament.round() == 0 => (say.you_are_in(), None),
        None if tournament.settings.format == Format::Arena => {
            match tournament.time_left(view.elapsed(context.now)) {
                0 => (say.waiting_for_last_games(), None),
                _ => (say.next_opponent_soon(), None),
            }
        }
        None if latest.is_some_and(|it| it.north.is_none() && it.round == tournament.round()) => {
            (say.you_have_a_bye(), None)
        }
        None if usize::from(tournament.round()) >= view.planned_rounds => {
            match tournament.open_games().next() {
                Some(_) => (say.waiting_for_last_games(), None),
                None => (say.waiting_for_organiser(), None),
            }
        }
        None if latest.is_none_or(|it| it.round < tournament.round())
            && tournament.open_games().next().is_some() =>
        {
            (say.you_rest(), None)
        }
        None => (say.next_game_opens(), None),
    };
    let next = next.map(|button| Row::Buttons(vec![button.primary()]));
    [Row::Paragraph(sentence)].into_iter().chain(next).collect()
}
