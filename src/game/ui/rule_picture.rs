//! A picture of a rule: a small board, a hand on a pit, and what comes of playing it under the rules in force.

use super::board_view::{draw_arrow, draw_lane};
use super::{Builder, Face, Icon, Layout, Point, Rect, Role, Row, game_choice, hand, point, theme};
use mancala_core::rules::{HOLES, Hole, MoveSummary, Pit, Rule, Ruleset, Side};

#[derive(Clone, Copy)]
pub struct RulePicture {
    pub counts: [u8; HOLES],
    /// With none, it shows the goal.
    pub played: Option<MoveSummary>,
    /// A pit that may not be played.
    pub barred: Option<Hole>,
}

pub const GOAL: RulePicture =
    RulePicture { counts: [3, 3, 3, 3, 3, 3, 7, 3, 3, 3, 3, 3, 3, 2], played: None, barred: None };

/// A move that comes out differently with the rule and without it.
pub fn of(rule: Rule, rules: Ruleset) -> RulePicture {
    let (counts, pit) = match rule {
        Rule::FirstSeedStays => ([0, 3, 1, 1, 1, 0, 0, 1, 0, 1, 0, 1, 0, 0], 1),
        Rule::EmptyCapture | Rule::NoCaptures if rules.empty_capture() => {
            ([2, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 2, 0], 2)
        }
        Rule::EmptyCapture | Rule::NoCaptures => ([2, 0, 1, 0, 0, 0, 0, 1, 0, 4, 0, 1, 2, 0], 2),
        Rule::EvenCapture => ([1, 0, 0, 0, 0, 4, 0, 2, 3, 0, 1, 0, 2, 0], 5),
        Rule::PlayOn if rules.has(Rule::FirstSeedStays) => {
            ([0, 0, 0, 0, 0, 1, 3, 0, 0, 2, 0, 0, 3, 4], 5)
        }
        Rule::PlayOn => ([0, 0, 0, 0, 0, 2, 3, 0, 0, 2, 0, 0, 3, 4], 5),
        Rule::EmptyRowTakesAll => ([0, 0, 0, 0, 0, 1, 3, 0, 2, 0, 3, 0, 0, 4], 5),
        Rule::SinglesWait => ([0, 1, 0, 2, 0, 0, 0, 0, 3, 0, 1, 0, 2, 0], 3),
        Rule::GrandSlamCaptures => ([0, 0, 0, 4, 0, 2, 0, 1, 2, 0, 0, 0, 0, 0], 5),
    };
    let position = rules.position(counts, Side::South).ok();
    let played = position.and_then(|it| it.summarize(rules, Pit::ALL[pit]).ok());
    let barred = (rule == Rule::SinglesWait).then_some(Hole::of(Side::South, Pit::ALL[1]));
    RulePicture { counts, played, barred }
}

pub fn row(id: String, picture: RulePicture, words: String, is_clockwise: bool) -> Row {
    Row::drawn(move |builder, column| {
        let width = column.w.min(400.0 * builder.scale);
        let room = column.cut_top(width * 0.35).at_most(width, width);
        draw(builder, &Layout::new(room, false, Side::South).clockwise(is_clockwise), &picture);
        column.cut_top(6.0 * builder.scale);
        let caption = builder.paragraph(column, &words, builder.bold(15.0, theme::INK));
        builder.element(caption, &id, Role::Text, &words);
        column.cut_top(6.0 * builder.scale);
    })
}

fn draw(
    builder: &mut Builder,
    layout: &Layout,
    &RulePicture { counts, played, barred }: &RulePicture,
) {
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
    match played {
        None => badge(builder, layout, Hole::store(Side::South), Icon::Trophy, theme::GOLD),
        Some(played) => {
            for hole in Hole::all().filter(|hole| hole.pit().is_some()) {
                if let Some(side) = stored_by(hole, counts, &played) {
                    draw_to_store(builder, layout, hole, side);
                }
            }
            draw_move(builder, layout, &played);
        }
    }
    if let Some(hole) = barred {
        badge(builder, layout, hole, Icon::Close, theme::CORAL);
    }
    builder.is_picture = false;
}

/// The side that stores this pit's seeds, by a capture or at the end of the game, if either does.
fn stored_by(hole: Hole, counts: [u8; HOLES], played: &MoveSummary) -> Option<Side> {
    // With nothing opposite, the last seed goes alone.
    let captured = played.capture.map(|it| if it.seeds > 1 { it.opposite } else { it.landing });
    if played.taken[hole.index()] > 0 || captured == Some(hole) {
        return Some(played.from.side());
    }
    let is_left =
        played.drops[hole.index()] > 0 || (counts[hole.index()] > 0 && hole != played.from);
    [hole.side(), hole.side().other()]
        .into_iter()
        .find(|side| is_left && played.swept[side.index()] > 0)
}

fn draw_to_store(builder: &mut Builder, layout: &Layout, hole: Hole, side: Side) {
    let [from, to] = [hole, Hole::store(side)].map(|it| layout.hollow(it).centre());
    let distance = (to - from).length();
    ring(builder, layout, hole, theme::LIME);
    builder.line(
        from.towards(to, 0.5 * layout.pitch / distance),
        to,
        theme::LIME,
        layout.pitch * 0.09,
    );
    draw_arrow(builder, to, (to - from) * distance.recip(), layout.pitch * 0.3);
}

fn draw_move(builder: &mut Builder, layout: &Layout, played: &MoveSummary) {
    let pitch = layout.pitch;
    // The hand is beneath the counts, since Mangala drops a seed in the very pit that it points at.
    hand::draw(
        builder,
        layout.hollow(played.from).centre() + point(-0.2, 0.2) * pitch,
        Point::unit(0.7) * (pitch / 70.0),
        theme::WHITE,
    );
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
