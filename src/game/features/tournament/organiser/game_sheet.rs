//! One game, for the organiser to enter its result, correct it, or end the game with one.

use super::{Command, order, order_and_back};
use crate::features::tournament::entrant::look_at;
use crate::shell::Context;
use crate::ui::{Action, Field, Icon, Page, Row, Tone, button};
use mancala_core::rules::{Outcome, Side};
use mancala_net::online::TournamentView;
use mancala_net::tournament::{GameId, Order, Tournament};
use std::cmp::Ordering;

pub const NAME: &str = "game";
pub const SEEDS_FIELD: Field = Field::line("seeds");

fn all_seeds(tournament: &Tournament) -> u8 {
    tournament.settings.game.rules.start(Side::South).total()
}

pub fn page(view: &TournamentView, id: GameId, context: &Context) -> Option<Page> {
    let (say, tournament) = (context.language, &view.tournament);
    let game = tournament.game(id).filter(|game| game.north.is_some())?;
    let [south, north] = Side::ALL.map(|side| say.seat_of(view, game, side));
    let result = |element: &str, label: String, outcome: Option<Outcome>| {
        let is_chosen = game.result.is_some_and(|result| result.outcome == outcome);
        // Choosing the same again must not wipe out the count of the seeds.
        let action =
            if is_chosen { Action::Back } else { order_and_back(Order::Result(id, outcome, 0)) };
        button(element, label, action).tone(Tone::Choice(is_chosen))
    };
    let is_running = game.result.is_none() && game.room.is_some();
    let submit = button("count-seeds", say.save(), Command::CountSeeds(id).action());
    let mut rows = vec![
        Row::Heading(say.pairing(view, game)),
        Row::Caption(say.game_state(view, game)),
        Row::Buttons(vec![result(
            "south-won",
            say.name_won(&south),
            Some(Outcome::Won(Side::South)),
        )]),
        Row::Buttons(vec![result(
            "north-won",
            say.name_won(&north),
            Some(Outcome::Won(Side::North)),
        )]),
        Row::Buttons(vec![
            result("drawn", say.draw(), Some(Outcome::Draw)),
            result("annul", say.no_points(), None),
        ]),
        Row::Field {
            field: SEEDS_FIELD,
            label: say.or_seeds_of(&south),
            text: context.typed(SEEDS_FIELD).into(),
            submit,
        },
    ];
    if is_running {
        let wooden = button("to-wooden", say.play_on_wooden_board(), order(Order::Wooden(id)));
        rows.push(Row::Item(wooden.icon(Icon::Pencil), String::new()));
    }
    if let Some(look) = look_at(game) {
        let (label, icon) =
            if game.has_record { (say.review(), Icon::Chart) } else { (say.watch_it(), Icon::Eye) };
        rows.push(Row::Item(button("look-at-game", label, look).icon(icon), String::new()));
    }
    Some(Page::new("result-sheet", say.table_number(tournament.table_of(game)), rows))
}

/// The first player's seeds, alone or with the other's, as in `28 x 20`. A number with a sign is
/// refused, since it is more likely a margin than a count.
fn read_seeds(typed: &str, total: u8) -> Option<(u8, u8)> {
    let (typed, is_digit) = (typed.trim(), |letter: char| letter.is_ascii_digit());
    let (first, rest) = typed.split_at(typed.find(|it| !is_digit(it)).unwrap_or(typed.len()));
    let south: u8 = first.parse().ok()?;
    let north = total.checked_sub(south)?;
    let (mark, second) = rest.split_at(rest.find(is_digit).unwrap_or(0));
    let is_mark = ["", "x", "X", "×", "-", "–", ":", "/", ",", "a", "to"].contains(&mark.trim());
    (rest.is_empty() || (is_mark && second.parse() == Ok(north))).then_some((south, north))
}

/// The result that the typed seeds make. If they make none, it says why.
pub fn count_seeds(game: GameId, context: &mut Context) -> Option<Order> {
    let total = all_seeds(&context.online.tournament()?.tournament);
    let Some((south, north)) = read_seeds(context.typed(SEEDS_FIELD), total) else {
        context.warn(context.language.bad_seed_count(total));
        return None;
    };
    let outcome = match south.cmp(&north) {
        Ordering::Greater => Outcome::Won(Side::South),
        Ordering::Less => Outcome::Won(Side::North),
        Ordering::Equal => Outcome::Draw,
    };
    Some(Order::Result(game, Some(outcome), south as i8 - north as i8))
}
