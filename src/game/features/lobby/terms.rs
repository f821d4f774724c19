//! The terms of an invite or a challenge, and the buttons that lead to them.

use super::TERMS;
use crate::features::new_game::{self, InviteOptions, NewGameForm, chosen_form, house_rules};
use crate::features::online::lobby_route;
use crate::shell::Context;
use crate::ui::{Action, Button, Icon, Page, Row, button, choice};
use mancala_core::record::fair_starts;
use mancala_net::online::{FirstMove, TimeControl};

const LIVE_CLOCKS: [TimeControl; 2] =
    [TimeControl::Live { seconds: 180, increment: 2 }, TimeControl::QUICK];
const DAYS: [u8; 3] = [1, 3, 7];

pub fn buttons(context: &Context) -> Row {
    let (say, form) = (context.language, chosen_form(context));
    let open = Action::Open(lobby_route(TERMS));
    let options = button("terms", say.invite_options(), open)
        .icon(Icon::Clock)
        .named(say.invite_options_title());
    let rules = house_rules::opener(context);
    let name = Some(rules.label.clone());
    let label = say.rules(form.terms().rules).filter(|_| form.rules.tradition().is_some());
    let rules = Button { label: label.unwrap_or(say.house_rules_title()), name, ..rules };
    Row::Buttons(vec![options, rules.enabled(!form.invite.is_rated)])
}

pub fn terms(context: &Context) -> Page {
    let (say, form) = (context.language, chosen_form(context));
    let (options, terms) = (form.invite, form.terms());
    let choose = |invite| new_game::choose(NewGameForm { invite, ..form });
    let clock = |id: &str, label: String, clock: Option<TimeControl>| {
        choice(id, label, terms.clock == clock, choose(InviteOptions { clock, ..options }))
            .named(format!("{}: {}", say.clock(), say.about_clock(clock)))
    };
    let in_days = terms.clock.filter(|clock| matches!(clock, TimeControl::Days(_)));
    let mut clocks = vec![clock("clock-none", say.no_clock_short(), None).enabled(!terms.is_rated)];
    clocks.extend(LIVE_CLOCKS.map(|it| {
        clock(&format!("clock-{}", say.time_control(it)), say.time_control(it), Some(it))
    }));
    clocks.push(clock("clock-days", say.by_days(), in_days.or(Some(TimeControl::Days(DAYS[1])))));
    let days = |days: u8| {
        clock(&format!("clock-{days}d"), say.days(days.into()), Some(TimeControl::Days(days)))
    };
    let first = |id: &str, label: String, first: FirstMove| {
        let name = format!("{}: {label}", say.who_starts());
        choice(id, label, terms.first == first, choose(InviteOptions { first, ..options }))
            .named(name)
    };
    let mut rows = vec![Row::Caption(say.clock()), Row::Buttons(clocks)];
    rows.extend(in_days.map(|_| Row::Buttons(DAYS.map(days).into())));
    let rate = choose(InviteOptions { is_rated: !options.is_rated, ..options });
    rows.extend([
        Row::Remark(say.about_clock(terms.clock)),
        Row::Caption(say.who_starts()),
        Row::Buttons(vec![
            first("first-me", say.you(), FirstMove::Host),
            first("first-guest", say.the_other_player(), FirstMove::Guest),
            first("first-random", say.by_lot(), FirstMove::Random),
        ]),
        Row::Switch(choice("rated", say.rated(), terms.is_rated, rate)),
    ]);
    if fair_starts::exist_for(terms.rules) {
        let toggle =
            new_game::choose(NewGameForm { wants_fair_start: !form.wants_fair_start, ..form });
        let fair = choice("fair-start", say.fair_start(), terms.has_fair_start, toggle);
        rows.push(Row::Switch(fair.enabled(!terms.is_rated)));
    }
    let watch = choose(InviteOptions { allows_watching: !options.allows_watching, ..options });
    rows.push(Row::Switch(choice(
        "allow-watching",
        say.allow_watching(),
        terms.allows_watching,
        watch,
    )));
    let footer = vec![button("done", say.done(), Action::Back).primary()];
    Page { footer, ..Page::new("terms-sheet", say.invite_options_title(), rows) }
}
