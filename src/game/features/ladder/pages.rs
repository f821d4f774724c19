//! The ladder of rivals, and one rival with the stars that can be earned.

use super::{RIVAL, SHEET, rival_route};
use crate::board::{Mood, Portrait};
use crate::features::new_game::{self, NewGame, chosen_game};
use crate::progress::Standing;
use crate::save::Rival;
use crate::shell::Context;
use crate::ui::{
    Action, Builder, Face, Icon, Page, Rect, Role, Row, button, celebration, portrait, rows, theme,
};
use mancala_coach::ladder::Character;

pub fn ladder(context: &Context) -> Page {
    let (say, game) = (context.language, chosen_game(context));
    let rows = vec![Row::Caption(say.about_ladder())];
    let page = Page::new(SHEET, say.of_game(&say.rivals(), game), rows);
    page.drawn(move |builder, column| {
        let context = &builder.app.context;

        let (scale, standing) = (builder.scale, Standing::of(&context.saves, game));
        let across = if column.w > 440.0 * scale { 6 } else { 3 };
        for rivals in Character::ALL.chunks(across) {
            let row = column.cut_top(103.0 * scale);
            for (index, &rival) in rivals.iter().enumerate() {
                let cell = row.column(index, across, 5.0 * scale).inset(0.0, 2.5 * scale);
                draw_rung(builder, cell, rival, &standing, context);
            }
        }
        column.cut_top(4.0 * scale);
        builder.frame.first_focus = Some(format!("rival-{}", standing.next.id()));
    })
}

fn draw_rung(
    builder: &mut Builder,
    cell: Rect,
    rival: Character,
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
    let (name, number) = (say.character(rival), rival as usize + 1);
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
    let mut inner = cell.inset(4.0 * scale, 5.0 * scale);
    let corner = Rect { w: 17.0 * scale, h: 17.0 * scale, ..inner };
    builder.text(corner, &number.to_string(), Face::Bold.style(11.5 * scale, theme::FAINT_INK));
    let foot = inner.cut_bottom(17.0 * scale);
    let ink = if is_open { theme::INK } else { theme::FAINT_INK };
    builder.text(inner.cut_bottom(19.0 * scale), &name, Face::Bold.style(14.0 * scale, ink));
    let face =
        inner.inset(corner.w - scale, 0.0).at_most(48.0 * scale, 48.0 * scale).lowered(1.0 * scale);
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
    let harder = if game.is_solved() { say.fair_start() } else { say.play_second() };
    let footer = vec![
        button("start-harder", harder, start(true)).icon(Icon::Star),
        button("start", if is_open { say.play() } else { say.challenge() }, start(false)).primary(),
    ];
    let tally @ [won, lost, drawn] =
        context.saves.results.tally(Rival::Character(rival), game.standard_rules());
    let mut rows = Vec::from_iter((!is_open).then(|| Row::Paragraph(say.about_challenge())));
    rows.extend((tally != [0; 3]).then(|| Row::Caption(say.tally(&say.you(), won, lost, drawn))));
    let page = Page { footer, ..Page::new(RIVAL, say.of_game(&say.character(rival), game), rows) };
    page.drawn(move |builder, column| {
        let context = &builder.app.context;

        draw_introduction(builder, column, rival, is_open, context);
        let stars = context.saves.awards.stars(game, rival);
        for (index, goal) in say.star_goals(rival, game).iter().enumerate() {
            let rect = column.cut_top(29.0 * builder.scale);
            let state = if stars[index] { say.earned() } else { say.not_earned() };
            builder.element(
                rect,
                &format!("star-{}", index + 1),
                Role::Text,
                &format!("{goal}: {state}"),
            );
            let mut inner = rect.inset(2.0 * builder.scale, 3.0 * builder.scale);
            celebration::star(builder, inner.cut_left(inner.h), stars[index]);
            inner.cut_left(9.0 * builder.scale);
            builder.text(inner, goal, Face::Regular.style(15.0 * builder.scale, theme::INK).left());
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
    let mut rect = column.cut_top(if column.h < 260.0 * scale { 62.0 } else { 96.0 } * scale);
    builder.element(rect, "greeting", Role::Text, &greeting);
    portrait::draw(
        builder,
        rect.cut_left(rect.h).grown(-2.0 * scale),
        Portrait::Character(rival),
        Mood::Calm,
    );
    rect.cut_left(12.0 * scale);
    let bubble = rect.at_most(rect.w, 74.0 * scale);
    builder.pill(
        Rect {
            x: bubble.x - 9.0 * scale,
            w: 20.0 * scale,
            ..bubble.at_most(bubble.w, 12.0 * scale)
        },
        theme::WHITE,
    );
    builder.fill(bubble, theme::WHITE, 18.0 * scale);
    builder.text(
        bubble.inset(10.0 * scale, 4.0 * scale),
        &greeting,
        Face::Bold.style(15.0 * scale, theme::GREEN),
    );
    column.cut_top(8.0 * scale);
    let about = format!("{}. {}", say.species_of(rival), say.style_of(rival, chosen_game(context)));
    rows::draw_row(builder, &Row::Paragraph(about), "rival-style", column);
    column.cut_top(6.0 * scale);
}
