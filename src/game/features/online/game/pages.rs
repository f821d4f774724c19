//! The sheets of an online game.

use super::tell;
use crate::App;
use crate::features::menu;
use crate::save::Route;
use crate::shell::Context;
use crate::ui::{Action, Confirmation, Icon, Page, Row, SUBPAGE, Tone, button};
use mancala_net::online::{Connection, Held, Input, OnlineGame, Phase, Reaction};

pub const RESIGN: &str = "resign";
pub const SEAT: &str = "seat";
pub const TALK: &str = "talk";
pub const DRAW: &str = "draw";
pub const WATCH: &str = "watch";

pub fn named(name: &str, context: &Context) -> Option<Page> {
    let (say, online) = (context.language, &context.online);
    let game = online.game().filter(|_| online.phase() == Some(Phase::Playing));
    match name {
        RESIGN => {
            let (title, text, yes) = match game?.would_abort {
                true => (say.abort_title(), say.abort_text(), say.abort()),
                false => (say.resign_title(), say.resign_text(), say.resign()),
            };
            let stay = (say.back_to_game(), Action::BackToGame);
            Some(Page::question(title, text, stay, (yes, tell(Input::Resign))))
        }
        DRAW if game?.draw_offer == Some(game?.side.other()) => {
            let footer = vec![
                button("decline-draw", say.decline(), tell(Input::DeclineDraw)),
                button("accept-draw", say.accept_draw(), tell(Input::Draw)).primary(),
            ];
            let rows = vec![Row::Paragraph(say.draw_wanted())];
            Some(Page { footer, ..Page::new("draw-sheet", say.answer_draw(), rows) })
        }
        SEAT => {
            let (about, link) = match online.seat_link() {
                Some(link) => (say.about_carry(), link),
                None => (say.about_profile_link(), online.profile_link()?),
            };
            Some(Page::of_link(
                "seat-sheet",
                say.carry_name(),
                about,
                ("seat-link", &link),
                &context.boot,
                say,
            ))
        }
        WATCH => {
            let link = ("watch-link", &*online.watch_link()?);
            Some(Page::of_link(
                "watch-sheet",
                say.watch_link(),
                say.about_watch_link(),
                link,
                &context.boot,
                say,
            ))
        }
        TALK => Some(talk(online.game()?, context)),
        _ => None,
    }
}

fn talk(game: &OnlineGame, context: &Context) -> Page {
    let (say, online, settings) = (context.language, &context.online, &context.saves.settings);
    let can_react =
        online.connection() == Connection::Connected && context.now >= online.may_react_at();
    let react = |&reaction: &Reaction| {
        let (id, action) = (format!("react-{}", reaction as u8 + 1), tell(Input::React(reaction)));
        button(&id, say.reaction(reaction), action).enabled(can_react)
    };
    let mut rows: Vec<Row> =
        Reaction::ALL.chunks(2).map(|it| Row::Buttons(it.iter().map(react).collect())).collect();
    let toggle = Action::toggle(|it| &mut it.mutes_reactions);
    rows.push(Row::Switch(
        button("reactions", say.show_reactions(), toggle)
            .tone(Tone::Choice(!settings.mutes_reactions)),
    ));
    if game.terms.allows_watching {
        let open = Action::Replace(Route::new(SUBPAGE, WATCH.into()));
        rows.push(Row::Item(
            button("share-watch", say.watch_link(), open).icon(Icon::Eye),
            String::new(),
        ));
    }
    let stakes = if game.terms.is_rated { say.rated() } else { say.unrated() };
    rows.push(Row::Caption(format!("{stakes} · {}", say.about_clock(game.terms.clock))));
    let is_offered = game.draw_offer == Some(game.side.other());
    let label = if is_offered { say.accept_draw() } else { say.offer_draw() };
    let draw = button("offer-draw", label, tell(Input::Draw));
    let footer = vec![draw.enabled(is_offered || game.may_offer_draw)];
    Page { footer, ..Page::new("talk-sheet", say.talk(), rows) }
}

/// A stranger's game is lost by leaving it, and a friend's once its minutes have run out.
pub fn cost_of_leaving(context: &Context) -> Option<Confirmation> {
    let (say, online) = (context.language, &context.online);
    let is_friends =
        online.game().is_some_and(|it| !it.terms.is_quick() && !it.terms.is_tournament());
    let runs = |held: &Held| Some(held.id) == online.open_seat() && held.runs_minutes();
    let (title, text, yes) = match online.forfeits_on_leaving() {
        true if online.game().is_some_and(|it| it.would_abort) => {
            (say.abort_title(), say.abort_text(), say.abort())
        }
        true => (say.forfeit_title(), say.forfeit_text(), say.resign()),
        false if is_friends && online.held().iter().any(runs) => {
            (say.leave_clock_title(), say.leave_clock_text(), say.leave())
        }
        false => return None,
    };
    Some(Confirmation { title, text, no: (say.back_to_game(), Action::BackToGame), yes })
}

/// The menu of a game that is being played leads to its private link.
pub fn add_to_menu(app: &App, page: &mut Page) {
    let online = &app.context.online;
    if page.id == menu::SHEET
        && app.board().situation.is_game
        && app.navigator.front_depth() > 0
        && online.game().is_some()
        && !online.is_watching()
        && !app.is_at_home()
    {
        let carry = button(
            "carry",
            app.context.language.carry_name(),
            Action::Replace(Route::new(SUBPAGE, SEAT.into())),
        );
        page.rows.insert(1, Row::Item(carry.icon(Icon::Share), String::new()));
    }
}
