//! The front door: the three games, and what to do now.

use super::{SHEET, visits};
use crate::board::{Mood, Portrait};
use crate::features::exercise::Topic;
use crate::features::new_game::{self, NewGame, NewGameTab, chosen_game};
use crate::features::{awards, daily, ladder, learn, menu, transfer};
use crate::io::{Effect, Install};
use crate::progress::Standing;
use crate::save::Rival;
use crate::shell::Context;
use crate::ui::flow::{self, GAP, Words};
use crate::ui::{
    Action, Builder, Button, Icon, Page, Rect, TARGET, Tone, button, celebration, game_choice,
    portrait, theme,
};
use mancala_coach::ladder::Character;
use mancala_core::rules::{Side, Variant};
use mancala_text::Language;

pub fn page(say: Language) -> Page {
    let corner = Some(
        button("home-menu", String::new(), Action::open(menu::SHEET))
            .named(say.menu())
            .icon(Icon::Menu),
    );
    Page { is_full_screen: true, corner, ..Page::new(SHEET, say.game_name(), Vec::new()) }
        .drawn(|builder, column| draw(builder, column, &builder.app.context))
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

fn draw(builder: &mut Builder, column: &mut Rect, context: &Context) {
    let (scale, gap) = (builder.scale, GAP * builder.scale);
    let is_wide = column.w > 500.0 * builder.text_scale;
    let (has_game, banner) = (context.saves.game.can_be_resumed(), offer(context));
    // A tall screen gives its spare height to the pictures and the tiles.
    let wanted = if is_wide { 215.0 } else { 420.0 }
        + 58.0 * (f32::from(has_game) + f32::from(banner.is_some() && !is_wide));
    let stretch = (column.h / builder.text_scale / wanted).clamp(0.8, 1.45);
    let [mut left, mut right] = [0, 1].map(|index| column.column(index, 2, 12.0 * scale));

    let first = if is_wide { &mut left } else { &mut *column };
    if has_game {
        draw_resume(builder, first, stretch, context);
    }
    if context.games().len() > 1 {
        draw_games(builder, first, stretch, context);
    }
    draw_next_rival(builder, first, stretch, context);
    let first_height = first.y;

    let second = if is_wide { &mut right } else { &mut *column };
    draw_puzzles(builder, second, stretch, context);
    // Side by side, the two columns end level.
    let level =
        ((first_height - second.y - 2.0 * gap) / 2.0 - 17.0 * builder.text_scale) / scale - 12.0;
    draw_tiles(
        builder,
        second,
        if is_wide { level.max(26.0) } else { 64.0 * stretch - 30.0 },
        context,
    );
    if let Some((banner, detail)) = banner {
        draw_banner(builder, second, &banner, &detail, 52.0);
    }
    if is_wide {
        column.y = left.y.max(right.y);
    }
    builder.frame.first_focus = Some(if has_game { "continue" } else { "home-rival" }.into());
}

/// A wide button with an icon and two lines. Gives its height.
fn draw_banner(
    builder: &mut Builder,
    column: &mut Rect,
    banner: &Button,
    detail: &str,
    least: f32,
) -> f32 {
    let (ground, ink, faint, accent) = match banner.tone {
        Tone::Primary => (theme::GOLD, theme::INK, theme::INK, theme::INK),
        _ => (builder.palette.raised(), theme::CREAM, theme::MIST, theme::GOLD),
    };
    let words = Words::new(&banner.label, builder.bold(16.5, ink).left())
        .and(detail, builder.regular(13.0, faint).left());
    let cell = flow::strip(builder, column, &words, (26.0, 26.0), 0.0, least);
    builder.control(
        cell.rect,
        &banner.clone().named(format!("{}. {detail}", banner.label)),
        ground,
        ink,
    );
    if let Some(icon) = banner.icon {
        builder.icon(cell.picture, icon, accent);
    }
    words.draw(builder, cell.words);
    column.cut_top(GAP * builder.scale);
    cell.rect.h
}

fn draw_resume(builder: &mut Builder, column: &mut Rect, stretch: f32, context: &Context) {
    let (say, game) = (context.language, &context.saves.game);
    let position = game.record.position();
    let [mine, theirs] = Side::ALL.map(|side| position.store(side));
    let detail = format!(
        "{} · {} · {mine} × {theirs}",
        say.rules_name(game.record.rules()),
        game.rival.label(game.record.rules(), say)
    );
    let resume = button("continue", say.resume(), Action::BackToGame).icon(Icon::Pointer);
    draw_banner(builder, column, &resume.primary(), &detail, 52.0 * stretch);
}

fn draw_games(builder: &mut Builder, column: &mut Rect, stretch: f32, context: &Context) {
    let (say, scale, chosen) = (context.language, builder.scale, chosen_game(context));
    let name = |&game: &Variant| {
        Words::new(
            &say.variant(game),
            builder.bold(15.0, if game == chosen { theme::INK } else { theme::MIST }),
        )
    };
    let names = Vec::from_iter(context.games().iter().map(name));
    let cells = flow::tiles(builder, column, &names, names.len(), 80.0 * stretch - 31.0);
    for ((&game, name), cell) in context.games().iter().zip(&names).zip(&cells) {
        let choose = new_game::pick(game);
        let choice = button(&format!("home-{}", game.name()), say.variant(game), choose)
            .named(format!("{}. {}", say.variant(game), say.about_variant(game)))
            .tone(Tone::Choice(game == chosen));
        let (ground, ink) = match game == chosen {
            true => (if builder.is_pocket { theme::GOLD } else { theme::PAPER }, theme::INK),
            false => (builder.palette.sunken(), theme::MIST),
        };
        builder.control(cell.rect, &choice, ground, ink);
        name.draw(builder, cell.words);
        let width = (cell.picture.w - 8.0 * scale).min(cell.picture.h / 0.58);
        game_choice::draw_picture(builder, cell.picture.at_most(width, width * 0.58), game);
        if game == chosen && !builder.is_pocket && cell.rect.bottom() >= column.y - 1.0 {
            // It points at the rival below, who belongs to this game.
            let tail =
                Rect { y: cell.rect.bottom() - 4.0 * scale, h: (GAP + 8.0) * scale, ..cell.rect };
            builder.fill(tail.at_most(26.0 * scale, tail.h), theme::PAPER, 0.0);
        }
    }
    column.cut_top(GAP * scale);
}

fn draw_next_rival(builder: &mut Builder, column: &mut Rect, stretch: f32, context: &Context) {
    let (say, scale, game) = (context.language, builder.scale, chosen_game(context));
    let rival = Standing::of(&context.saves, game).next;
    let (name, style) = (say.character(rival), say.style_of(rival, game));
    let ladder = Character::ladder(game);
    let rung = say.rung(ladder.iter().filter(|&&it| it <= rival).count(), ladder.len());
    let current = &context.saves.game;
    let is_on_board = current.is_under_way()
        && (current.rival, current.record.rules().variant()) == (Rival::Character(rival), game);
    let (label, action) = match is_on_board {
        true => (say.resume_short(), Action::BackToGame),
        false => (say.play(), new_game::start(NewGame::on_ladder(rival, game, false))),
    };
    let play = button("home-rival", label, action)
        .named(format!("{}: {name}. {rung}. {style}", say.next_rival()));

    let words = Words::new(&rung, builder.regular(12.5, theme::FAINT_INK).left())
        .and(&name, builder.bold(24.0, theme::INK).left())
        .and(&style, builder.regular(14.0, theme::INK).left());
    let side = (70.0 * stretch.min(1.2)).min(column.w * 0.22 / scale);
    let mut cell = flow::strip(builder, column, &words, (side, side * 1.25), 46.0, 112.0 * stretch);
    builder.control(cell.rect, &play, theme::PAPER, theme::INK);
    celebration::stars(
        builder,
        cell.picture.cut_bottom(cell.picture.h * 0.2),
        context.saves.awards.stars(game, rival),
        None,
    );
    portrait::draw(builder, cell.picture, Portrait::Character(rival), Mood::Happy);
    words.draw(builder, cell.words);
    // The sign for playing, which needs no reading.
    let call = cell.end.at_most(46.0 * scale, 46.0 * scale);
    builder.pill(call, theme::GREEN);
    builder.icon(call.grown(-12.0 * scale), Icon::Pointer, theme::CREAM);
    column.cut_top(GAP * scale);
}

/// Today's puzzle, and beside it the way to all the others.
fn draw_puzzles(builder: &mut Builder, column: &mut Rect, stretch: f32, context: &Context) {
    let (say, scale, today) = (context.language, builder.scale, context.today());
    let (results, more) = (&context.saves.daily, Action::Open(daily::route(0)));
    let all = button("home-calendar", say.puzzles_title(), more.clone()).icon(Icon::Calendar);
    let Some(game) = daily::game(context) else {
        draw_banner(builder, column, &all, &say.about_run(), 56.0 * stretch);
        return;
    };
    let (icon, action) = match results.on(game, today) {
        Some(_) => (Icon::Check, more),
        None => (Icon::Flame, Action::Open(Topic::Daily(game, today).route())),
    };
    let detail = match (results.streak(game, today), results.on(game, today)) {
        (0, _) => say.daily_waiting(),
        (streak, Some(_)) => format!("{} · {}", say.solved(), say.streak_of(streak)),
        (streak, None) => say.streak_goes_on(streak),
    };
    let mut left = *column;
    let beside = left.cut_right((TARGET + 12.0 + GAP) * scale).cut_right((TARGET + 12.0) * scale);
    let banner = button("home-daily", say.daily_puzzle(), action).icon(icon);
    let height = draw_banner(builder, &mut left, &banner, &detail, 56.0 * stretch);
    let all = Button { label: String::new(), ..all }.named(say.calendar());
    builder.button_in(Rect { h: height, ..beside }, &all, builder.palette.raised(), theme::CREAM);
    column.cut_top(left.y - column.y);
}

fn draw_tiles(builder: &mut Builder, column: &mut Rect, picture: f32, context: &Context) {
    let (scale, tiles) = (builder.scale, tiles(context));
    let picture = picture.max(18.0 * builder.text_scale / scale);
    let labels = Vec::from_iter(
        tiles.iter().map(|tile| Words::new(&tile.label, builder.bold(13.0, theme::CREAM))),
    );
    for ((tile, label), cell) in
        tiles.into_iter().zip(&labels).zip(flow::tiles(builder, column, &labels, 3, picture))
    {
        // The count is of the online games that wait for the player.
        let calls = if tile.id == "home-online" { context.online.calls() } else { 0 };
        let name = format!("{}. {}", tile.label, context.language.games_waiting(calls));
        let tile = if calls > 0 { tile.named(name) } else { tile };
        builder.control(cell.rect, &tile, builder.palette.raised(), theme::CREAM);
        label.draw(builder, cell.words);
        let side = (cell.picture.h * 0.6).clamp(22.0 * scale, 36.0 * scale);
        if let Some(icon) = tile.icon {
            builder.icon(cell.picture.at_most(side, side), icon, theme::GOLD);
        }
        if calls > 0 {
            let (mut corner, style) =
                (cell.rect.grown(-3.0 * scale), builder.bold(13.0, theme::INK));
            let side = style.height(1) + 4.0 * scale;
            builder.chip(
                corner.cut_top(side).cut_right(1.5 * side),
                &calls.to_string(),
                style,
                theme::CORAL,
            );
        }
    }
    column.cut_top(GAP * scale);
}

/// An update, or else the game's own installing.
fn offer(context: &Context) -> Option<(Button, String)> {
    let say = context.language;
    if context.update_ready {
        return Some((
            button("home-update", say.update(), Action::Update).icon(Icon::Again).primary(),
            say.update_name(),
        ));
    }
    let action = match context.install {
        Install::ByPrompt => Action::run(|app| {
            app.context.install = Install::Unavailable;
            app.context.effects.push(Effect::Install);
        }),
        _ => Action::open(transfer::INSTALL),
    };
    visits::offers_install(context).then(|| {
        (button("install", say.install_game(), action).icon(Icon::Plus), say.about_install())
    })
}
