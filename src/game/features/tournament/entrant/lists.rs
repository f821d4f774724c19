//! The standings and the list of games, which entrants and the organiser both read.

use super::Reading;
use crate::shell::Context;
use crate::ui::{Action, Icon, Page, Person, Row, button};
use mancala_net::online::TournamentView;
use mancala_net::tournament::{Format, Standing, TournamentGame};

pub const STANDINGS: &str = "standings";
pub const GAMES: &str = "games";
/// An arena has no rounds to turn its pages by.
const ARENA_PAGE: usize = 20;

pub fn standing_row(view: &TournamentView, standing: &Standing, context: &Context) -> Person {
    let (say, tournament, id) = (context.language, &view.tournament, standing.entrant);
    let row = Person {
        name: say.entrant(view, id),
        stands_out: view.own().contains(&id),
        ..Person::new(&format!("standing-{id}"), Some(tournament.entrant(id).name), say)
    };
    if tournament.round() == 0 {
        return row;
    }
    Person {
        detail: say.tie_breaks(standing, tournament.settings.format),
        aside: say.points_short(standing.points),
        spoken: Some(say.standing_in_full(view, standing)),
        name: format!("{} {}", say.place(standing.place), row.name),
        ..row
    }
}

pub fn standings_page(view: &TournamentView, context: &Context) -> Page {
    let say = context.language;
    let mut rows = vec![Row::Caption(say.how_ties_break(view.tournament.settings.format))];
    rows.extend(view.standings.iter().map(|it| Row::Person(standing_row(view, it, context))));
    Page::new("standings-sheet", say.standings(), rows)
}

pub fn games_page(
    view: &TournamentView,
    action: &dyn Fn(&TournamentGame) -> Option<Action>,
    context: &Context,
) -> Page {
    let (say, tournament) = (context.language, &view.tournament);
    let is_arena = tournament.settings.format == Format::Arena;
    let pages: Vec<&[TournamentGame]> = match is_arena {
        true => tournament.games.chunks(ARENA_PAGE).collect(),
        false => tournament.games.chunk_by(|one, next| one.round == next.round).collect(),
    };
    let turned_to = context.recall::<Reading>().and_then(|it| it.page);
    let page = turned_to.unwrap_or(usize::MAX).min(pages.len().saturating_sub(1));
    let games = pages.get(page).copied().unwrap_or_default();
    let turn = |id, name, icon, to: Option<usize>| {
        let to = to.filter(|&to| to < pages.len());
        let action = Action::run(move |app| app.context.memo::<Reading>().page = to);
        button(id, String::new(), action).named(name).icon(icon).enabled(to.is_some()).stepper()
    };
    let mut rows = vec![Row::Stepper {
        less: turn("earlier-games", say.earlier_games(), Icon::Previous, page.checked_sub(1)),
        text: match games.first() {
            Some(game) if !is_arena => say.round_number(game.round),
            _ => format!("{} / {}", page + 1, pages.len().max(1)),
        },
        more: turn("later-games", say.later_games(), Icon::Next, Some(page + 1)),
    }];
    rows.extend(games.iter().map(|game| {
        let (table, action) = (tournament.table_of(game), action(game));
        let label = say.pairing(view, game);
        let open = button(&format!("table-{table}"), label, action.clone().unwrap_or(Action::Skip));
        let detail = format!("{} · {}", say.table_number(table), say.game_state(view, game));
        Row::Item(open.enabled(action.is_some()), detail)
    }));
    Page::new("tournament-games-sheet", say.tournament_games(), rows)
}
