//! The choice of a board and of a set of seeds. One that is not earned yet says what it takes.

use super::LOOKS;
use crate::progress::{achievements_for, stars_for};
use crate::save::{BoardLook, SeedLook};
use crate::shell::Context;
use crate::ui::flow::{self, Cell, Words};
use crate::ui::{
    Action, Builder, Button, Icon, Page, Palette, Point, Rect, Row, Tone, choice, game_choice,
    rows, theme,
};
use mancala_core::rules::Variant;

struct Swatch {
    choice: Button,
    palette: Palette,
    /// What it takes, if it is not earned yet.
    price: Option<String>,
}

pub fn page(context: &Context) -> Page {
    let (say, settings) = (context.language, &*context.saves.settings);
    let swatch = move |id: &str, name: String, price: Option<String>, wanted @ (board, seeds)| {
        let price = price.filter(|_| !context.saves.awards.has(id));
        let (palette, is_chosen) =
            (Palette::new(board, seeds), wanted == (settings.board, settings.seeds));
        let spoken = price
            .as_ref()
            .map_or(name.clone(), |price| format!("{name}. {}: {price}", say.locked()));
        let choice =
            choice(id, name, is_chosen, Action::set(move |it| (it.board, it.seeds) = wanted))
                .named(spoken)
                .enabled(price.is_none());
        Swatch { choice, palette, price }
    };
    let boards = BoardLook::ALL.map(|board| {
        let price = (stars_for(board) > 0).then(|| say.needs_stars(stars_for(board)));
        swatch(board.id(), say.board_look(board as usize), price, (board, settings.seeds))
    });
    let seeds = SeedLook::ALL.map(|seeds| {
        let price =
            (achievements_for(seeds) > 0).then(|| say.needs_achievements(achievements_for(seeds)));
        swatch(seeds.id(), say.seed_look(seeds as usize), price, (settings.board, seeds))
    });
    Page::new(LOOKS, say.looks(), Vec::new()).drawn(move |builder, column| {
        let scale = builder.scale;
        let groups =
            [("boards", say.boards(), &boards[..]), ("seed-sets", say.seed_sets(), &seeds)];
        // Pocket has seeds of its own.
        for (id, title, swatches) in groups.into_iter().take(if builder.is_pocket { 1 } else { 2 })
        {
            rows::draw_row(builder, &Row::Heading(title), id, column);
            let across = if column.w > 440.0 * scale { swatches.len() } else { 3 };
            let name = |it: &Swatch| {
                Words::new(&it.choice.label, builder.bold(13.5, theme::INK)).and(
                    it.price.as_deref().unwrap_or_default(),
                    builder.regular(12.0, theme::FAINT_INK),
                )
            };
            let names = Vec::from_iter(swatches.iter().map(name));
            column.cut_top(3.0 * scale);
            for ((swatch, name), cell) in
                swatches.iter().zip(&names).zip(flow::tiles(builder, column, &names, across, 54.0))
            {
                draw_swatch(builder, cell, swatch, id == "boards");
                name.draw(builder, cell.words);
            }
            column.cut_top(4.0 * scale);
        }
    })
}

fn draw_swatch(
    builder: &mut Builder,
    Cell { rect: cell, picture, .. }: Cell,
    swatch: &Swatch,
    shows_board: bool,
) {
    let scale = builder.scale;
    builder.control(cell, &swatch.choice, theme::PAPER_SUNKEN, theme::INK);
    let inner = picture.inset(2.0 * scale, 0.0);
    builder.fill(inner, swatch.palette.cloth, 10.0 * scale);
    let own_palette = std::mem::replace(&mut builder.palette, swatch.palette);
    if shows_board {
        game_choice::draw_picture(
            builder,
            inner.at_most(72.0 * scale, 42.0 * scale),
            Variant::Kalah,
        );
    } else {
        for seed in 0..6 {
            let at = inner.centre()
                + Point::unit(seed as f32 * 1.257) * if seed < 5 { 15.0 * scale } else { 0.0 };
            builder.seed(Rect::around(at, 15.0 * scale, 15.0 * scale), seed, seed as f32, 0.0);
        }
    }
    builder.palette = own_palette;
    let badge = Rect { x: inner.right() - 20.0 * scale, w: 20.0 * scale, h: 20.0 * scale, ..inner };
    let (ground, icon) = match swatch.choice.tone {
        Tone::Choice(true) => (theme::GREEN, Icon::Check),
        _ if swatch.price.is_some() => (theme::INK, Icon::Lock),
        _ => return,
    };
    if icon == Icon::Check {
        builder.outline(cell, theme::GREEN, 13.0 * scale, 3.0 * scale);
    }
    builder.pill(badge, ground);
    builder.icon(badge.grown(-4.0 * scale), icon, theme::CREAM);
}
