//! The front door: the three games, and what to do now.

use super::{SHEET, visits};
use crate::board::{Mood, Portrait};
use crate::features::exercise::Topic;
use crate::features::history::rival_name;
use crate::features::new_game::{self, NewGame, NewGameTab, chosen_form, chosen_game};
use crate::features::{awards, daily, ladder, learn, menu, transfer};
use crate::io::{Effect, Install};
use crate::progress::Standing;
use crate::save::Rival;
use crate::shell::Context;
use crate::ui::{
    Action, Builder, Button, Face, Icon, Page, Rect, TARGET, Tone, button, celebration,
    game_choice, portrait, theme,
};
use mancala_coach::ladder::Character;
use mancala_core::rules::Side;
use mancala_text::Language;

const GAP: f32 = 8.0;

pub fn page(say: Language) -> Page {
    let corner = Some(
        button("home-menu", String::new(), Action::open(menu::SHEET))
            .named(say.menu())
            .icon(Icon::Menu),
    );
    Page { is_full_screen: true, corner, ..Page::new(SHEET, say.game_name(), Vec::new()) }
        .drawn(|builder, column| draw(builder, column, &builder.app.context))
}

fn draw(builder: &mut Builder, column: &mut Rect, context: &Context) {
    let scale = builder.scale;
    let is_wide = column.w > 500.0 * scale;
    let [mut left, mut right] = [0, 1].map(|index| column.column(index, 2, 12.0 * scale));
    // A tall screen gives its spare height to the pictures and the tiles.
    let has_game = context.saves.game.can_be_resumed();
    let (has_choice, has_daily) = (context.games().len() > 1, daily::is_offered(context));
    // The height of each row, in the first column and in the second, but for the tiles.
    let heights =
        |rows: &[(bool, f32)]| Vec::from_iter(rows.iter().filter(|it| it.0).map(|it| it.1));
    let (firsts, seconds) = (
        heights(&[(has_game, 52.0), (has_choice, 80.0), (true, 112.0)]),
        heights(&[(has_daily, 56.0)]),
    );
    let [first_height, second_height] = [&firsts, &seconds].map(|rows| rows.iter().sum::<f32>());
    let (rows, heights) = match is_wide {
        true => (3.0, first_height.max(192.0)),
        false => ((firsts.len() + seconds.len() + 2) as f32, first_height + second_height + 128.0),
    };
    let has_offer = context.update_ready || visits::offers_install(context);
    let offer_height = if has_offer && !is_wide { 52.0 + GAP } else { 0.0 };
    let stretch = ((column.h / scale - rows * GAP) / (heights + offer_height)).clamp(0.9, 1.35);
    let take = |column: &mut Rect, height: f32| {
        let rect = column.cut_top(height * stretch * scale);
        column.cut_top(GAP * scale);
        rect
    };

    let first = if is_wide { &mut left } else { &mut *column };
    if has_game {
        draw_resume(builder, take(first, 52.0), context);
    }
    if has_choice {
        draw_games(builder, take(first, 80.0), context);
    }
    let spare = if is_wide { heights - first_height } else { 0.0 };
    draw_next_rival(builder, take(first, 112.0 + spare), context);

    let second = if is_wide { &mut right } else { &mut *column };
    if has_daily {
        draw_daily(builder, take(second, 56.0), context);
    }
    // Side by side, the two columns end level.
    let tile_height = if is_wide {
        let more_gaps = seconds.len() as f32 + 2.0 - firsts.len() as f32;
        (heights - second_height - more_gaps * GAP / stretch) / 2.0
    } else {
        64.0
    };
    for row in tiles(context).chunks(3) {
        let rect = take(second, tile_height);
        for (index, tile) in row.iter().enumerate() {
            let rect = rect.column(index, row.len(), GAP * scale);
            match context.online.calls() {
                calls @ 1.. if tile.id == "home-online" => {
                    draw_tile_with_count(builder, rect, tile, calls, context)
                }
                _ => draw_tile(builder, rect, tile),
            }
        }
    }
    if context.update_ready {
        let update =
            button("home-update", context.language.update(), Action::Update).icon(Icon::Again);
        draw_banner(
            builder,
            take(second, 52.0),
            &update.primary(),
            &context.language.update_name(),
        );
    } else if has_offer {
        draw_install(builder, take(second, 52.0), context);
    }
    if is_wide {
        column.y = left.y.max(right.y);
    }
    builder.frame.first_focus = Some(if has_game { "continue" } else { "home-rival" }.into());
}

/// A wide button with an icon and two lines.
fn draw_banner(builder: &mut Builder, rect: Rect, banner: &Button, detail: &str) {
    let scale = builder.scale;
    let (ground, ink, faint) = match banner.tone {
        Tone::Primary => (theme::GOLD, theme::INK, theme::INK),
        _ => (builder.palette.raised(), theme::CREAM, theme::MIST),
    };
    builder.control(
        rect,
        &banner.clone().named(format!("{}. {detail}", banner.label)),
        ground,
        ink,
    );
    let mut inner = rect.inset(12.0 * scale, 0.0).at_most(rect.w, 42.0 * scale);
    if let Some(icon) = banner.icon {
        let color = if banner.tone == Tone::Primary { ink } else { theme::GOLD };
        builder.icon(inner.cut_left(26.0 * scale), icon, color);
        inner.cut_left(11.0 * scale);
    }
    builder.text(
        inner.cut_bottom(18.0 * scale),
        detail,
        Face::Regular.style(13.0 * scale, faint).left(),
    );
    builder.text(inner, &banner.label, Face::Bold.style(16.5 * scale, ink).left());
}

fn draw_resume(builder: &mut Builder, rect: Rect, context: &Context) {
    let (say, game) = (context.language, &context.saves.game);
    let (variant, position) = (game.record.rules().variant(), game.record.position());
    let [mine, theirs] = Side::ALL.map(|side| position.store(side));
    let detail = format!(
        "{} · {} · {mine} × {theirs}",
        say.variant(variant),
        rival_name(game.rival, variant, say)
    );
    let resume = button("continue", say.resume(), Action::BackToGame).icon(Icon::Pointer);
    draw_banner(builder, rect, &resume.primary(), &detail);
}

fn draw_games(builder: &mut Builder, rect: Rect, context: &Context) {
    let (say, scale) = (context.language, builder.scale);
    for (index, &variant) in context.games().iter().enumerate() {
        let cell = rect.column(index, context.games().len(), GAP * scale);
        let is_chosen = variant == chosen_game(context);
        let choose = new_game::choose(chosen_form(context).for_game(variant));
        let choice = button(&format!("home-{}", variant.name()), say.variant(variant), choose)
            .named(format!("{}. {}", say.variant(variant), say.about_variant(variant)))
            .tone(Tone::Choice(is_chosen));
        let (ground, ink) = if is_chosen {
            (if builder.is_pocket { theme::GOLD } else { theme::PAPER }, theme::INK)
        } else {
            (builder.palette.sunken(), theme::MIST)
        };
        builder.control(cell, &choice, ground, ink);
        let mut inner = cell.inset(7.0 * scale, 5.0 * scale);
        builder.text(
            inner.cut_bottom(20.0 * scale),
            &choice.label,
            Face::Bold.style(15.0 * scale, ink),
        );
        let width = inner.w.min(inner.h / 0.58);
        game_choice::draw_picture(builder, inner.at_most(width, width * 0.58), variant);
        if is_chosen && !builder.is_pocket {
            // It points at the rival below, who belongs to this game.
            let tail = Rect { y: cell.bottom() - 4.0 * scale, h: (GAP + 8.0) * scale, ..cell };
            builder.fill(tail.at_most(26.0 * scale, tail.h), theme::PAPER, 0.0);
        }
    }
}

fn draw_next_rival(builder: &mut Builder, rect: Rect, context: &Context) {
    let (say, scale, game) = (context.language, builder.scale, chosen_game(context));
    let rival = Standing::of(&context.saves, game).next;
    let (name, style) = (say.character(rival), say.style_of(rival, game));
    let rung = say.rung(rival as usize + 1, Character::ALL.len());
    let current = &context.saves.game;
    let is_on_board = current.is_under_way()
        && (current.rival, current.record.rules().variant()) == (Rival::Character(rival), game);
    let (label, action) = match is_on_board {
        true => (say.resume_short(), Action::BackToGame),
        false => (say.play(), new_game::start(NewGame::on_ladder(rival, game, false))),
    };
    let play = button("home-rival", label, action)
        .named(format!("{}: {name}. {rung}. {style}", say.next_rival()));
    builder.control(rect, &play, theme::PAPER, theme::INK);
    let mut inner = rect.inset(10.0 * scale, 8.0 * scale);
    let mut picture = inner.cut_left((inner.h * 0.8).min(inner.w * 0.32));
    celebration::stars(
        builder,
        picture.cut_bottom(inner.h * 0.2),
        context.saves.awards.stars(game, rival),
        None,
    );
    portrait::draw(builder, picture.grown(-2.0 * scale), Portrait::Character(rival), Mood::Happy);
    inner.cut_left(10.0 * scale);
    inner = inner.at_most(inner.w, 108.0 * scale);
    let mut top = inner.cut_top(inner.h * 0.52);
    let call = top.cut_right(76.0 * scale).at_most(76.0 * scale, 38.0 * scale);
    builder.pill(call, theme::GREEN);
    builder.text(call, &play.label, Face::Bold.style(16.0 * scale, theme::CREAM));
    builder.text(
        top.cut_top(top.h * 0.38),
        &rung,
        Face::Regular.style(12.5 * scale, theme::FAINT_INK).left(),
    );
    builder.text(top, &name, Face::Bold.style(24.0 * scale, theme::INK).left());
    builder.text(inner, &style, Face::Regular.style(14.5 * scale, theme::INK).left());
}

fn draw_daily(builder: &mut Builder, mut rect: Rect, context: &Context) {
    let (say, scale, today) = (context.language, builder.scale, context.today());
    let results = &context.saves.daily;
    let (streak, more) = (results.streak(today), Action::Open(daily::route(0)));
    let (icon, action) = match results.on(today) {
        Some(_) => (Icon::Check, more.clone()),
        None => (Icon::Flame, Action::Open(Topic::Daily(today).route())),
    };
    let detail = match (streak, results.on(today)) {
        (0, _) => say.daily_waiting(),
        (_, Some(_)) => format!("{} · {}", say.solved(), say.streak_of(streak)),
        (_, None) => say.streak_goes_on(streak),
    };
    let calendar = rect.cut_right((TARGET + 12.0) * scale);
    rect.cut_right(GAP * scale);
    draw_banner(
        builder,
        rect,
        &button("home-daily", say.daily_puzzle(), action).icon(icon),
        &detail,
    );
    let more =
        button("home-calendar", String::new(), more).named(say.calendar()).icon(Icon::Calendar);
    builder.button_in(calendar, &more, builder.palette.raised(), theme::CREAM);
}

fn tiles(context: &Context) -> Vec<Button> {
    let say = context.language;
    let mut tiles = vec![
        button("home-ladder", say.rivals(), Action::open(ladder::SHEET)).icon(Icon::Star),
        button("home-friend", say.friend(), new_game::open_at(NewGameTab::Friend))
            .named(say.friend_name())
            .icon(Icon::People),
        button("home-online", say.online(), new_game::open_at(NewGameTab::Online))
            .icon(Icon::Globe),
        button("home-learn", say.learn(), Action::open(learn::SHEET)).icon(Icon::Book),
        button("home-levels", say.computer(), new_game::open_at(NewGameTab::Computer))
            .icon(Icon::Robot),
        button("home-progress", say.progress(), Action::open(awards::PROGRESS)).icon(Icon::Trophy),
    ];
    tiles.retain(|tile| tile.id != "home-online" || context.offers_online());
    tiles
}

fn draw_tile(builder: &mut Builder, rect: Rect, tile: &Button) {
    let scale = builder.scale;
    builder.control(rect, tile, builder.palette.raised(), theme::CREAM);
    let mut inner = rect.at_most(rect.w - 6.0 * scale, 52.0 * scale);
    builder.text(
        inner.cut_bottom(19.0 * scale),
        &tile.label,
        Face::Bold.style(13.5 * scale, theme::CREAM),
    );
    if let Some(icon) = tile.icon {
        builder.icon(inner.at_most(26.0 * scale, 26.0 * scale), icon, theme::GOLD);
    }
}

/// The count is of the online games that wait for the player.
fn draw_tile_with_count(
    builder: &mut Builder,
    rect: Rect,
    tile: &Button,
    count: usize,
    context: &Context,
) {
    let name = format!("{}. {}", tile.label, context.language.games_waiting(count));
    draw_tile(builder, rect, &tile.clone().named(name));
    let (scale, side) = (builder.scale, 24.0 * builder.scale);
    let corner =
        Rect { x: rect.right() - side - 4.0 * scale, y: rect.y + 4.0 * scale, w: side, h: side };
    builder.pill(corner, theme::CORAL);
    builder.text(corner, &count.to_string(), Face::Bold.style(14.0 * scale, theme::INK));
}

fn draw_install(builder: &mut Builder, rect: Rect, context: &Context) {
    let say = context.language;
    let action = match context.install {
        Install::ByPrompt => Action::run(|app| {
            app.context.install = Install::Unavailable;
            app.context.effects.push(Effect::Install);
        }),
        _ => Action::open(transfer::INSTALL),
    };
    let install = button("install", say.install_game(), action).icon(Icon::Plus);
    draw_banner(builder, rect, &install, &say.about_install());
}
