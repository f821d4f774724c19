//! A picture for each rule: a small board, a hand on a pit, and what comes of playing it.

use crate::ui::board_view::{draw_arrow, draw_lane};
use crate::ui::{
    Builder, Face, Icon, Layout, Point, Rect, Role, Row, game_choice, hand, point, theme,
};
use mancala_coach::{Attempt, Lesson};
use mancala_core::rules::{HOLES, Hole, MoveSummary, Side, Variant};
use mancala_text::Language;

/// Each rule but the goal is pictured by the board that its lesson shows.
fn lessons(game: Variant) -> &'static [Lesson] {
    match game {
        Variant::Kalah => &[Lesson::Sowing, Lesson::ExtraTurn, Lesson::Capture, Lesson::Ending],
        Variant::Oware => &[
            Lesson::Cross,
            Lesson::Take,
            Lesson::Run,
            Lesson::Lap,
            Lesson::GrandSlam,
            Lesson::Feed,
        ],
        Variant::Avalanche => &[
            Lesson::Sowing,
            Lesson::PickUp,
            Lesson::FarSide,
            Lesson::ExtraTurnByPickUp,
            Lesson::Ending,
        ],
    }
}

pub fn rows(game: Variant, say: Language) -> Vec<Row> {
    let goal = (None, say.rule_goal());
    let rules = lessons(game).iter().map(|&lesson| (Some(lesson), say.lesson(lesson)[1].clone()));
    let row = |(number, (lesson, words)): (usize, (Option<Lesson>, String))| {
        Row::drawn(move |builder, column| {
            let width = column.w.min(400.0 * builder.scale);
            let room = column.cut_top(width * 0.35).at_most(width, width);
            draw(builder, &Layout::new(room, false, Side::South), lesson);
            column.cut_top(6.0 * builder.scale);
            let caption = builder.paragraph(column, &words, builder.bold(15.0, theme::INK));
            builder.element(caption, &format!("rule-{}", number + 1), Role::Text, &words);
            column.cut_top(6.0 * builder.scale);
        })
    };
    [goal].into_iter().chain(rules).enumerate().map(row).collect()
}

fn draw(builder: &mut Builder, layout: &Layout, lesson: Option<Lesson>) {
    let own_store = Hole::store(Side::South);
    let (counts, played) = match lesson {
        None => ([3, 3, 3, 3, 3, 3, 7, 3, 3, 3, 3, 3, 3, 2], None),
        Some(Lesson::Ending) => ([2, 0, 3, 0, 0, 1, 3, 0, 0, 0, 0, 0, 0, 4], None),
        Some(lesson) => example(lesson),
    };
    builder.fill(
        layout.slab(),
        builder.palette.board.mixed(theme::CREAM, 0.15),
        layout.pitch * 0.6,
    );
    draw_lane(builder, layout, Side::South);
    for hole in Hole::all() {
        game_choice::draw_pit(builder, layout.hollow(hole), counts[hole.index()], hole.index() * 2);
    }
    builder.is_picture = true;
    let to_store = |builder: &mut Builder, hole: Hole| {
        let [from, to] = [hole, own_store].map(|it| layout.hollow(it).centre());
        ring(builder, layout, hole, theme::LIME);
        builder.line(
            from.towards(to, 0.5 * layout.pitch / (to - from).length()),
            to,
            theme::LIME,
            layout.pitch * 0.09,
        );
        draw_arrow(builder, to, (to - from) * (to - from).length().recip(), layout.pitch * 0.3);
    };
    match (lesson, played) {
        (None, _) => badge(builder, layout, own_store, Icon::Trophy, theme::GOLD),
        (_, None) => Hole::all()
            .filter(|it| it.pit().is_some() && counts[it.index()] > 0)
            .for_each(|hole| to_store(builder, hole)),
        (_, Some(played)) => {
            Hole::all()
                .filter(|&hole| {
                    played.taken[hole.index()] > 0
                        || played.capture.is_some_and(|it| it.opposite == hole)
                })
                .for_each(|hole| to_store(builder, hole));
            draw_move(builder, layout, &played);
        }
    }
    builder.is_picture = false;
}

/// The board of a lesson, and the move that shows its rule.
fn example(lesson: Lesson) -> ([u8; HOLES], Option<MoveSummary>) {
    let attempt = Attempt::lesson(lesson, 0);
    let (position, rules) = (attempt.record().position(), attempt.record().rules());
    let mut moves = position.legal_moves().flat_map(|pit| position.summarize(rules, pit));
    let shows = |it: &MoveSummary| {
        if lesson == Lesson::GrandSlam {
            it.is_grand_slam
        } else {
            it.from.pit() == attempt.answer()
        }
    };
    (position.counts(), moves.find(shows))
}

fn draw_move(builder: &mut Builder, layout: &Layout, played: &MoveSummary) {
    let pitch = layout.pitch;
    for hole in Hole::all().filter(|hole| played.drops[hole.index()] > 0) {
        let ground = if hole == played.landing { theme::GOLD } else { theme::CREAM };
        let style = Face::Bold.style(pitch * 0.38, theme::INK);
        builder.chip(
            layout.count(hole).at_most(pitch * 0.9, pitch * 0.5),
            &format!("+{}", played.drops[hole.index()]),
            style,
            ground,
        );
    }
    ring(builder, layout, played.landing, theme::GOLD);
    if played.extra_turn {
        badge(builder, layout, played.landing, Icon::Again, theme::GOLD);
    } else if played.is_grand_slam {
        badge(builder, layout, played.landing, Icon::Close, theme::CORAL);
    }
    hand::draw(
        builder,
        layout.hollow(played.from).centre() + point(-0.2, 0.2) * pitch,
        Point::unit(0.7) * (pitch / 70.0),
        theme::WHITE,
    );
}

fn ring(builder: &mut Builder, layout: &Layout, hole: Hole, color: theme::Color) {
    builder.outline(
        layout.hollow(hole).grown(layout.pitch * 0.05),
        color,
        layout.pitch * 0.5,
        layout.pitch * 0.08,
    );
}

fn badge(builder: &mut Builder, layout: &Layout, hole: Hole, icon: Icon, ground: theme::Color) {
    let (hollow, side) = (layout.hollow(hole), layout.pitch * 0.7);
    let rect = Rect::around(point(hollow.centre().x, hollow.y + side * 0.3), side, side);
    builder.pill(rect, ground);
    builder.icon(rect.grown(-side * 0.2), icon, theme::INK);
}
