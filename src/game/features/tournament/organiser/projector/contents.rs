//! What the projector view shows at each stage. It holds nothing that only the organiser may know.

use super::model::{ListedEntrant, ProjectedGame, Projector, ProjectorMain};
use crate::features::online::connection_trouble;
use crate::features::tournament::entrant;
use crate::features::tournament::organiser::{
    Command, OrganiserDesk, more, open, open_game, order, order_and_close, people, setup,
};
use crate::shell::Context;
use crate::ui::{Action, Button, Icon, button};
use mancala_core::rules::{Outcome, Side};
use mancala_net::online::{Address, TournamentView};
use mancala_net::tournament::{
    EntrantId, Format, Obstacle, Order, TournamentGame, TournamentSettings, TournamentStage,
};

pub fn describe(desk: &OrganiserDesk, view: &TournamentView, context: &Context) -> Projector {
    let (say, tournament, stage) = (context.language, &view.tournament, view.stage(context.now));
    let is_gathering = stage == TournamentStage::Gathering;
    let note = context.note.as_ref().filter(|note| note.urgent).map(|note| note.text.clone());
    let warning = connection_trouble(context).or(note);
    let knocks = view.details.knocks.len();
    let main = match stage {
        TournamentStage::Gathering if tournament.settings.is_wooden && !desk.shows_invitation => {
            ProjectorMain::Nothing
        }
        _ if is_gathering || desk.shows_invitation => invitation(view, context),
        TournamentStage::Playing => ProjectorMain::Tables(tables(view, context)),
        TournamentStage::Over => ProjectorMain::Podium,
        _ => ProjectorMain::Nothing,
    };
    let (listed, come) = (tournament.entrant_ids().count(), tournament.arrivals().count());
    let code = button("tournament-code", view.code.to_string(), Command::ToggleInvitation.action());
    Projector {
        title: tournament.settings.title.as_str().into(),
        is_urgent: warning.is_some() || tournament.is_paused || knocks > 0,
        status: warning.unwrap_or_else(|| match knocks {
            0 => status(view, context),
            _ => say.requests_under_entrants(knocks),
        }),
        code: code.named(say.code_and_qr(&view.code.to_string())),
        main,
        list_heading: match is_gathering {
            true if listed == 0 && tournament.settings.is_wooden => say.add_list_to_begin(),
            true if come < listed => say.so_many_of_list(come, listed),
            true => say.so_many_in(come),
            false => say.standings(),
        },
        list: list(view, context),
        footnote: if is_gathering {
            String::new()
        } else {
            say.how_ties_break(tournament.settings.format)
        },
        page: desk.page_shown(context.now),
        next_page: button("next-page", String::new(), Command::NextPage.action())
            .named(say.next_page())
            .stepper(),
        buttons: buttons(view, stage, context),
    }
}

fn status(view: &TournamentView, context: &Context) -> String {
    let (say, tournament) = (context.language, &view.tournament);
    let progress = say.tournament_progress(view, context.now);
    if let Some(cause) = why_no_round(view, context) {
        return format!("{progress} · {cause}");
    }
    if tournament.round() == 0 {
        let estimate = setup::estimate(&tournament.settings, tournament.entrant_ids().count(), say);
        return format!("{} · {estimate}", say.tournament_terms(&tournament.settings));
    }
    let longest = view.boards.iter().map(|it| it.seconds.map(u64::from).iter().sum::<u64>()).max();
    match longest.filter(|_| {
        tournament.settings.format != Format::Arena && tournament.open_games().next().is_some()
    }) {
        Some(seconds) => format!("{progress} · {}", say.up_to_minutes(seconds.div_ceil(60))),
        None => progress,
    }
}

fn why_no_round(view: &TournamentView, context: &Context) -> Option<String> {
    let (say, tournament) = (context.language, &view.tournament);
    let is_between = match view.stage(context.now) {
        TournamentStage::Playing | TournamentStage::Over => return None,
        stage => stage == TournamentStage::BetweenRounds,
    };
    match tournament.obstacle()? {
        Obstacle::TooManyGames => Some(say.too_many_tournament_games()),
        _ if tournament.held_up_by_moving().next().is_some() => Some(say.changing_device()),
        Obstacle::TooFewPlayers => is_between.then(|| say.too_few_players()),
        Obstacle::OnlyAbsentPlayersGames => Some(say.only_absent_players_games()),
    }
}

fn invitation(view: &TournamentView, context: &Context) -> ProjectorMain {
    let (say, link) = (context.language, context.online.tournament_link().unwrap_or_default());
    let tournament = &view.tournament;
    let advice = match link.parse::<Address>() {
        _ if !tournament.is_door_open && tournament.held_up_by_moving().next().is_none() => {
            say.door_is_closed()
        }
        Ok(address) if address.is_this_machine() => say.link_is_only_local(),
        _ => say.how_to_enter(),
    };
    ProjectorMain::Invitation { link, advice }
}

fn list(view: &TournamentView, context: &Context) -> Vec<ListedEntrant> {
    let (say, tournament, field) = (context.language, &view.tournament, view.tournament.field());
    let listed = |id: EntrantId| ListedEntrant {
        id: format!("listed-{id}"),
        face: tournament.entrant(id).name.face,
        name: say.entrant(view, id),
        score: None,
        is_faint: !field.contains(&id),
        spoken: format!("{}. {}", say.entrant(view, id), say.entrant_state(tournament, id)),
    };
    if tournament.round() == 0 {
        return tournament.entrant_ids().map(listed).collect();
    }
    let ranked = view.standings.iter().map(|it| ListedEntrant {
        score: Some((it.place, it.points)),
        spoken: say.standing_in_full(view, it),
        ..listed(it.entrant)
    });
    ranked.collect()
}

/// A round's games keep their places as they end. An arena shows only those that are running.
fn tables(view: &TournamentView, context: &Context) -> Vec<ProjectedGame> {
    let tournament = &view.tournament;
    let is_shown = |game: &&TournamentGame| {
        game.result.is_none()
            || (game.round == tournament.round() && tournament.settings.format != Format::Arena)
    };
    tournament.games.iter().filter(is_shown).map(|game| table(view, game, context)).collect()
}

fn table(view: &TournamentView, game: &TournamentGame, context: &Context) -> ProjectedGame {
    let (say, tournament) = (context.language, &view.tournament);
    let (number, state, action) =
        (tournament.table_of(game), say.game_state(view, game), open_game(game));
    let name = format!("{}: {}. {state}", say.table_number(number), say.pairing(view, game));
    let button = button(
        &format!("board-{number}"),
        number.to_string(),
        action.clone().unwrap_or(Action::Skip),
    );
    let start = tournament.starts.get(usize::from(game.round) - 1).map(|it| it.start().counts());
    let mut shown = ProjectedGame {
        button: button.named(name).enabled(action.is_some()),
        names: Side::ALL.map(|side| say.seat_of(view, game, side)),
        asides: [say.begins(), String::new()],
        is_away: [false; 2],
        marked: None,
        counts: start,
        verdict: state,
    };
    if let Some(result) = game.result {
        let points = |side| game.entrant(side).map(|_| format!("+{}", result.points(side)));
        (shown.asides, shown.counts) =
            (Side::ALL.map(|side| points(side).unwrap_or_default()), None);
        shown.marked =
            if let Some(Outcome::Won(side)) = result.outcome { Some(side) } else { None };
    } else if view.is_waiting(game) && !tournament.is_paused {
        (shown.asides, shown.counts) = Default::default();
    } else if let Some(live) =
        view.boards.iter().find(|it| it.game == game.id && game.room.is_some())
    {
        let face =
            |seconds| tournament.settings.clock.map(|_| say.clock_face(u64::from(seconds) * 1000));
        shown.asides = live.seconds.map(|seconds| face(seconds).unwrap_or_default());
        (shown.counts, shown.marked, shown.is_away) =
            (Some(live.counts), live.to_move, live.is_connected.map(|it| !it));
    }
    shown
}

fn buttons(view: &TournamentView, stage: TournamentStage, context: &Context) -> Vec<Button> {
    let (say, tournament) = (context.language, &view.tournament);
    let has_begun = stage != TournamentStage::Gathering;
    let can_pair = || tournament.obstacle().is_none();
    let next = match stage {
        TournamentStage::BetweenRounds
            if !can_pair() && tournament.held_up_by_moving().next().is_none() =>
        {
            let ended =
                TournamentSettings { length: tournament.round(), ..tournament.settings.clone() };
            button("end-tournament", say.end_tournament(), order(Order::Settings(ended))).primary()
        }
        TournamentStage::Gathering | TournamentStage::BetweenRounds => {
            let round = tournament.round() + 1;
            let label = if tournament.settings.format == Format::Arena {
                say.start_arena()
            } else {
                say.start_round(round)
            };
            let start = order_and_close(Order::StartRound(round));
            button("start-round", label, start).primary().enabled(can_pair())
        }
        TournamentStage::Playing if tournament.is_paused => {
            button("resume-clocks", say.resume_short(), order(Order::Pause(false))).primary()
        }
        TournamentStage::Playing => {
            button("pause-clocks", say.pause_all(), order(Order::Pause(true))).icon(Icon::Clock)
        }
        TournamentStage::Over => button("results", say.keep_results(), open(more::NAME)).primary(),
    };
    vec![
        button("entrants", say.entrants(), open(people::NAME)).icon(Icon::People),
        button("tournament-games", say.tournament_games(), open(entrant::GAMES))
            .icon(Icon::List)
            .enabled(has_begun),
        button("standings", say.standings_short(), open(entrant::STANDINGS))
            .icon(Icon::Trophy)
            .enabled(has_begun),
        button("more", say.more(), open(more::NAME)).icon(Icon::Menu),
        next,
    ]
}
