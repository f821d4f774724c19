//! The form that makes a tournament, and later changes its settings.

use super::{Command, guide};
use crate::features::new_game::chosen_form;
use crate::features::tournament::give_order;
use crate::shell::Context;
use crate::ui::{Action, Field, Icon, Page, Row, button, choice};
use mancala_core::rules::{Ruleset, Variant};
use mancala_net::online::{Input, TimeControl, TournamentView};
use mancala_net::protocol::TournamentRules;
use mancala_net::tournament::{
    Format, Order, TextError, TournamentSettings, TypedText, estimated_minutes,
    rounds_for_all_to_meet,
};
use mancala_text::Language;

pub const NAME: &str = "settings";
pub const TITLE_FIELD: Field = Field::line("tournament-title");

const CLOCKS: [TimeControl; 3] = [
    TimeControl::Live { seconds: 180, increment: 2 },
    TimeControl::Live { seconds: 300, increment: 3 },
    TimeControl::QUICK,
];
const FORMATS: [(&str, Format); 3] =
    [("swiss", Format::Swiss), ("all-play-all", Format::AllPlayAll), ("arena", Format::Arena)];
/// Before anyone has come, all-play-all is estimated for so many.
const SMALL_GROUP: usize = 6;

/// They fit a lesson of 50 minutes, with ten to spare for getting everyone in.
pub fn defaults(context: &Context) -> Option<TournamentSettings> {
    Some(TournamentSettings {
        title: TypedText::name(&context.language.default_title()).ok()?,
        game: TournamentRules { rules: chosen_form(context).rules },
        format: Format::Swiss,
        length: default_length(Format::Swiss),
        clock: Some(CLOCKS[0]),
        allows_typed_names: true,
        is_wooden: false,
    })
}

fn default_length(format: Format) -> u8 {
    match format {
        Format::Swiss => 5,
        Format::AllPlayAll => 0,
        Format::Arena => 35,
    }
}

/// Makes the tournament, whose pass is then `pass`, or changes the one that there is.
pub fn submit(draft: &TournamentSettings, pass: &mut Option<u32>, context: &mut Context) {
    let settings = match TypedText::new(context.typed(TITLE_FIELD), TypedText::MAX_TITLE) {
        Ok(title) => TournamentSettings { title, ..draft.clone() },
        Err(TextError::Empty) => return context.warn(context.language.type_a_title()),
        Err(error) => return context.warn(context.language.text_error(error)),
    };
    if pass.is_some() {
        give_order(&Order::Settings(settings), context);
        return context.act(Action::CloseSheets);
    }
    let random = context.online_random();
    context.tell_online(Input::Host(&settings, random));
    match context.online.error() {
        Some(error) => context.warn(context.language.online_error(error)),
        None => *pass = context.online.open_pass(),
    }
}

pub fn estimate(settings: &TournamentSettings, entrants: usize, say: Language) -> String {
    if (settings.format, settings.length) != (Format::AllPlayAll, 0) {
        return say.takes_about(estimated_minutes(settings, settings.length.into()));
    }
    let entrants = if entrants < 2 { SMALL_GROUP } else { entrants };
    let rounds = rounds_for_all_to_meet(entrants);
    say.takes_about_with(entrants, rounds, estimated_minutes(settings, rounds))
}

/// Steps the rounds or the minutes, from `shown` and no lower than `least`.
pub fn length_stepper(
    settings: &TournamentSettings,
    (shown, least): (usize, usize),
    choose: &dyn Fn(TournamentSettings) -> Action,
    say: Language,
) -> Row {
    let (step, most, text) = match settings.format {
        Format::Arena => (5, TournamentSettings::MAX_MINUTES, say.minutes(shown as u64)),
        _ => (1, TournamentSettings::MAX_ROUNDS, say.rounds(shown)),
    };
    let to = |id, name, icon, length: usize| {
        let length = length.clamp(least.clamp(1, most.into()), most.into());
        let action = choose(TournamentSettings { length: length as u8, ..settings.clone() });
        button(id, String::new(), action).named(name).icon(icon).enabled(length != shown).stepper()
    };
    Row::Stepper {
        less: to("shorter", say.shorter(), Icon::Minus, shown.saturating_sub(step)),
        text,
        more: to("longer", say.longer(), Icon::Plus, shown + step),
    }
}

/// The game's standard rules, its tradition, and the house rules that are chosen here or for the player's own games.
fn sets_on_offer(chosen: Ruleset, context: &Context) -> impl Iterator<Item = Ruleset> {
    let own = context.saves.settings.rules_for(chosen.variant());
    let house = [chosen, own].into_iter().find(|&it| it != it.plain());
    Ruleset::named().filter(move |it| it.variant() == chosen.variant()).chain(house)
}

pub fn page(draft: &TournamentSettings, view: Option<&TournamentView>, context: &Context) -> Page {
    let (say, round) = (context.language, view.map_or(0, |it| it.tournament.round()));
    let choose = |settings| Command::Draft(settings).action();
    let with = |change: &dyn Fn(&mut TournamentSettings)| {
        let mut settings = draft.clone();
        change(&mut settings);
        choose(settings)
    };
    let game = |&variant: &Variant| {
        let (id, action) =
            (format!("game-{}", variant.name()), with(&|it| it.game = variant.into()));
        choice(&id, say.variant(variant), draft.game.rules.variant() == variant, action)
    };
    let rules = |rules: Ruleset| {
        let label = say.house_rules(rules).unwrap_or_else(|| say.rules_name(rules));
        let action = with(&|it| it.game = TournamentRules { rules });
        choice(&format!("rules-{rules}"), label, draft.game.rules == rules, action)
    };
    let sets = Vec::from_iter(sets_on_offer(draft.game.rules, context).map(rules));
    let format = |(id, format)| {
        let action = with(&|it| (it.format, it.length) = (format, default_length(format)));
        choice(&format!("format-{id}"), say.format(format), draft.format == format, action)
    };
    let clock = |clock: Option<TimeControl>| {
        let name = clock.map(|it| say.time_control(it));
        let id = format!("clock-{}", name.as_deref().unwrap_or("none"));
        choice(
            &id,
            name.unwrap_or(say.no_clock_short()),
            draft.clock == clock,
            with(&|it| it.clock = clock),
        )
        .named(format!("{}: {}", say.clock(), say.about_clock(clock)))
    };
    let submit = Command::Submit.action();
    let text = context.typed(TITLE_FIELD).to_owned();
    let mut rows = vec![Row::Input {
        field: TITLE_FIELD,
        label: say.title_label(),
        text,
        enter: Some(submit.clone()),
    }];
    if round == 0 {
        rows.push(Row::Buttons(context.games().iter().map(game).collect()));
        rows.extend((sets.len() > 1).then_some(Row::Buttons(sets)));
        rows.push(Row::Buttons(FORMATS.map(format).into()));
        rows.push(Row::Remark(say.about_format(draft.format)));
        if draft.length > 0 {
            rows.push(length_stepper(draft, (draft.length.into(), 1), &choose, say));
        }
    }
    if !draft.is_wooden {
        rows.extend([
            Row::Buttons([None].into_iter().chain(CLOCKS.map(Some)).map(clock).collect()),
            Row::Remark(say.about_clock(draft.clock)),
        ]);
    }
    let (typed, wooden) =
        (with(&|it| it.allows_typed_names ^= true), with(&|it| it.is_wooden ^= true));
    rows.extend([
        Row::Switch(choice(
            "typed-names",
            say.allow_typed_names(),
            draft.allows_typed_names,
            typed,
        )),
        Row::Switch(choice("wooden", say.all_on_wooden_boards(), draft.is_wooden, wooden)),
    ]);
    let entrants = view.map_or(0, |it| it.tournament.entrant_ids().count());
    let note = (round == 0).then(|| (estimate(draft, entrants, say), false));
    let (title, footer) = match view {
        Some(_) => {
            (say.tournament_settings(), vec![button("save-settings", say.save(), submit).primary()])
        }
        None => {
            let guide = button("guide", say.guide_short(), Action::open_page(guide::NAME));
            let create = button("create-tournament", say.create(), submit).primary();
            (say.new_tournament(), vec![guide.icon(Icon::Book).named(say.teachers_guide()), create])
        }
    };
    Page { footer, note, ..Page::new("tournament-setup", title, rows) }
}
