//! The ladder of rivals, and one rival with the stars that can be earned.

use super::{RIVAL, SHEET, rival_route};
use crate::board::{Mood, Portrait};
use crate::features::new_game::{self, NewGame, chosen_game};
use crate::features::strength;
use crate::progress::Standing;
use crate::save::Rival;
use crate::shell::Context;
use crate::ui::flow::{self, Cell, Words};
use crate::ui::{
    Action, Builder, Icon, Page, Rect, Role, Row, button, celebration, portrait, rows, theme,
};
use mancala_coach::ladder::Character;
use mancala_core::record::fair_starts;

pub fn ladder(context: &Context) -> Page {
    let (say, game) = (context.language, chosen_game(context));
    let rows = vec![Row::Caption(say.about_ladder()), strength::row(game, context)];
    let page = Page::new(SHEET, say.of_game(&say.rivals(), game.standard_rules()), rows);
    page.drawn(move |builder, column| {
        let context = &builder.app.context;

        let (scale, standing) = (builder.scale, Standing::of(&context.saves, game));
        let ink =
            |rival| if rival <= standing.highest_open { theme::INK } else { theme::FAINT_INK };
        let ladder = Character::ladder(game);
        let names = Vec::from_iter(
            ladder
                .iter()
                .map(|&rival| Words::new(&say.character(rival), builder.bold(14.0, ink(rival)))),
        );
        let across = if column.w > 440.0 * scale { 6 } else { 3 };
        for ((rung, name), cell) in
            (1..).zip(ladder).zip(&names).zip(flow::tiles(builder, column, &names, across, 68.0))
        {
            draw_rung(builder, cell, rung, &standing, context);
            name.draw(builder, cell.words);
        }
        column.cut_top(4.0 * scale);
        builder.frame.first_focus = Some(format!("rival-{}", standing.next.id()));
    })
}

fn draw_rung(
    builder: &mut Builder,
    Cell { rect: cell, mut picture, .. }: Cell,
    (number, rival): (usize, Character),
    standing: &Standing,
    context: &Context,
) {
    let (say, scale) = (context.language, builder.scale);
    let stars = context.saves.awards.stars(chosen_game(context), rival);
    let (is_open, is_next) = (rival <= standing.highest_open, rival == standing.next);
    let state = match stars.iter().filter(|&&is_earned| is_earned).count() {
        _ if !is_open => say.locked(),
        0 if is_next => say.next_rival(),
        earned => say.stars_of(earned, 3),
    };
    let name = say.character(rival);
    let spoken = format!("{number}. {name}, {}. {state}", say.species_of(rival));
    let open = button(&format!("rival-{}", rival.id()), spoken, Action::Open(rival_route(rival)));
    builder.control(
        cell,
        &open,
        if is_next { theme::CREAM } else { theme::PAPER_SUNKEN },
        theme::INK,
    );
    if is_next {
        builder.outline(cell, theme::GREEN, 13.0 * scale, 3.0 * scale);
    }
    let foot = picture.cut_bottom(17.0 * scale);
    let face = picture.at_most(48.0 * scale, 48.0 * scale);
    portrait::draw(
        builder,
        face,
        Portrait::Character(rival),
        if is_next { Mood::Happy } else { Mood::Calm },
    );
    if is_open {
        celebration::stars(builder, foot, stars, None);
    } else {
        builder.pill(face.grown(3.0 * scale), theme::PAPER_SUNKEN.faded(0.5));
        builder.icon(foot.grown(-scale), Icon::Lock, theme::FAINT_INK);
    }
}

pub fn rival_page(context: &Context, rival: Character) -> Page {
    let (say, game) = (context.language, chosen_game(context));
    let is_open = rival <= Standing::of(&context.saves, game).highest_open;
    let start = |is_harder| new_game::start(NewGame::on_ladder(rival, game, is_harder));
    let harder = if fair_starts::are_optional_for(game.standard_rules()) {
        say.fair_start()
    } else {
        say.play_second()
    };
    let footer = vec![
        button("start-harder", harder, start(true)).icon(Icon::Star),
        button("start", if is_open { say.play() } else { say.short_cut() }, start(false))
            .icon(Icon::Arrow)
            .primary(),
    ];
    let tally @ [won, lost, drawn] =
        context.saves.results.tally(Rival::Character(rival), game.standard_rules());
    let mut rows = Vec::from_iter((!is_open).then(|| Row::Paragraph(say.about_challenge())));
    rows.extend((tally != [0; 3]).then(|| Row::Caption(say.tally(&say.you(), won, lost, drawn))));
    let page = Page {
        footer,
        ..Page::new(RIVAL, say.of_game(&say.character(rival), game.standard_rules()), rows)
    };
    page.drawn(move |builder, column| {
        let context = &builder.app.context;

        draw_introduction(builder, column, rival, is_open, context);
        let stars = context.saves.awards.stars(game, rival);
        for (index, goal) in say.star_goals(rival, game).iter().enumerate() {
            let words = Words::new(goal, builder.regular(15.0, theme::INK).left());
            let cell = flow::strip(builder, column, &words, (21.0, 21.0), 0.0, 0.0);
            let state = if stars[index] { say.earned() } else { say.not_earned() };
            builder.element(
                cell.rect,
                &format!("star-{}", index + 1),
                Role::Text,
                &format!("{goal}: {state}"),
            );
            celebration::star(builder, cell.picture, stars[index]);
            words.draw(builder, cell.words);
        }
        column.cut_top(6.0 * builder.scale);
    })
}

/// The face, what it says, and how it plays.
fn draw_introduction(
    builder: &mut Builder,
    column: &mut Rect,
    rival: Character,
    is_open: bool,
    context: &Context,
) {
    let (say, scale) = (context.language, builder.scale);
    let greeting = if is_open { say.greeting(rival) } else { say.challenge_greeting() };
    let words = Words::new(&greeting, builder.bold(15.0, theme::GREEN).left());
    let side = if column.h < 260.0 * scale { 52.0 } else { 82.0 };
    let cell = flow::strip(builder, column, &words, (side, side), 0.0, 0.0);
    builder.fill(cell.rect, theme::WHITE, 18.0 * scale);
    builder.element(cell.rect, "greeting", Role::Text, &greeting);
    portrait::draw(builder, cell.picture, Portrait::Character(rival), Mood::Calm);
    words.draw(builder, cell.words);
    column.cut_top(8.0 * scale);
    let game = chosen_game(context);
    let (style, rating) = (say.style_of(rival, game), say.rating_is(rival.rating(game)));
    let about = format!("{}. {style} {rating}.", say.species_of(rival));
    rows::draw_row(builder, &Row::Paragraph(about), "rival-style", column);
    column.cut_top(6.0 * scale);
}
