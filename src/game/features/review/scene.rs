//! What stands round the board in a review.

use super::chart::{self, Chart};
use super::moment::Showing;
use super::{Command, GameReview, MOVES, panel, panel_drawing, show};
use crate::board::BoardState;
use crate::features::{course, share};
use crate::io::Key;
use crate::shell::Context;
use crate::ui::{Action, Button, Icon, Mark, Scene, button, tools};
use mancala_coach::{Quality, TurningPoint, Value, is_opening};
use mancala_core::rules::{Hole, Side};

pub fn describe(review: &GameReview, board: &BoardState, context: &Context) -> Scene {
    let (say, ply, moves) = (context.language, review.cursor, review.record.moves().len());
    let previous = button("previous", say.previous(), show(ply.saturating_sub(1)));
    let next = button("next", say.next(), show(ply + 1));
    let retry = button("retry", say.retry(), Command::Retry.action());
    let (headline, detail) = match ply == moves {
        true => (say.of_game(&say.review_title(), review.record.rules()), summary(review, board)),
        false => (say.move_of(ply + 1, moves), verdict_on_move(review, board)),
    };
    let mut scene = Scene {
        headline,
        detail,
        offer: offer(review, board),
        offer_is_quiet: ply < moves
            || turning_ply(review).is_some_and(|it| turned_in_opening(review, it)),
        numbered: review.record.positions()[ply].to_move().or(Some(review.side)),
        tools: vec![
            tools::leave_study(say),
            previous.icon(Icon::Previous).keys(&[Key::Left]).stepper().enabled(ply > 0),
            next.icon(Icon::Next).keys(&[Key::Right]).stepper().enabled(ply < moves),
            retry
                .icon(Icon::Again)
                .named(say.retry_name())
                .enabled(review.record.positions()[ply].to_move().is_some()),
            share::tool(context, &review.record, review.side, ply),
        ],
        marks: marks(review, board),

        ..Scene::default()
    };
    let chart = describe_chart(review, board);
    scene.chart = Some(Box::new(move |builder, rect| chart::draw(builder, &chart, *rect)));
    panel_drawing::add_to_review(&mut scene, panel::describe(review, board));
    if let (Some(showing), Some(moment)) = (review.showing, review.moment_at(ply)) {
        let (detail, offer) = review.explain(moment, showing, board);
        (scene.detail, scene.offer, scene.offer_takes_focus) = (detail, Some(offer), true);
        scene.offer_is_quiet = false;
        // While a mistake is explained, the way to practise it takes the place of sharing.
        if let Some(theme) = moment.theme(&review.record) {
            scene.tools.pop();
            scene.tools.push(course::tool(review.record.rules().variant(), theme, context));
        }
    }
    if let Some(withheld) = review.withheld {
        withheld.explain(&mut scene, Command::TakeHelp.action(), say);
    }
    if matches!(review.showing, Some(Showing::Why | Showing::Better)) {
        scene.marks.clear();
    }
    scene
}

/// The final margin from the reviewer's side, under best play from a position.
fn margin(review: &GameReview, ply: usize) -> Option<Value> {
    let sign = if review.side == Side::South { 1 } else { -1 };
    review.report.value(ply).map(|value| value.times(sign))
}

fn turning_ply(review: &GameReview) -> Option<usize> {
    review.report.turning_point?.ply
}

/// Whether the game turned there by theory alone, which is no fault of the player's.
fn turned_in_opening(review: &GameReview, ply: usize) -> bool {
    review.report.is_finished
        && review.report.quality(ply) != Some(Quality::Blunder)
        && is_opening(&review.record, ply)
}

fn summary(review: &GameReview, board: &BoardState) -> String {
    let say = board.say;
    let turn = match review.report.turning_point {
        _ if !review.report.is_finished => return say.reviewing(review.report.progress),
        Some(TurningPoint { ply: Some(ply), proven: false }) => say.seems_turned_at(ply + 1),
        Some(TurningPoint { ply: Some(ply), .. }) if turned_in_opening(review, ply) => {
            say.turned_in_theory(ply + 1)
        }
        Some(TurningPoint { ply: Some(ply), .. }) => say.turned_at(ply + 1),
        Some(TurningPoint { ply: None, proven: true }) => say.never_turned(),
        _ => say.seems_never_turned(),
    };
    let Some(&costliest) = review.moments(board).first() else { return turn };
    let price = review.lost(costliest.ply).map(|lost| say.amount(lost)).unwrap_or_default();
    match board.is_you(costliest.mover) {
        _ if review.report.turning_point.and_then(|it| it.ply) == Some(costliest.ply) => {
            format!("{turn} {}", say.costliest_too(&price))
        }
        true => format!("{turn} {}", say.your_costliest(costliest.ply + 1, &price)),
        false => format!("{turn} {}", say.costliest(costliest.ply + 1, &price)),
    }
}

fn verdict_on_move(review: &GameReview, board: &BoardState) -> String {
    let (say, ply) = (board.say, review.cursor);
    let Some(price) = review.report.price(ply) else {
        return say.reviewing(review.report.progress);
    };
    let verdict = say.price(&board.name(price.mover), price);
    let is_judged = review.report.quality(ply).is_some() || !review.report.is_finished;
    match review.report.turning_point.filter(|point| point.ply == Some(ply) && is_judged) {
        Some(point) if point.proven => format!("{} {verdict}", say.turned_here()),
        Some(_) => format!("{} {verdict}", say.seems_turned_here()),
        None => {
            [verdict].into_iter().chain(review.exception(ply, say)).collect::<Vec<_>>().join(" ")
        }
    }
}

/// From the end to the turning point, and from there to the worst move.
fn offer(review: &GameReview, board: &BoardState) -> Option<Button> {
    let (say, ply) = (board.say, review.cursor);
    let to_costliest = (review.moments(board).first().map(|costliest| costliest.ply))
        .filter(|&worst| worst != ply)
        .map(|worst| button("costliest", say.see_costliest(), show(worst)));
    match turning_ply(review) {
        Some(turning) if turning == ply => to_costliest,
        _ if ply < review.record.moves().len() => {
            Some(button("summary", say.summary(), show(review.record.moves().len())))
        }
        Some(turning) => Some(button("turning-point", say.turning_point(), show(turning))),
        None => to_costliest,
    }
}

/// The move that was played here and, if it lost anything, what was better.
fn marks(review: &GameReview, board: &BoardState) -> Vec<(Hole, Mark)> {
    let (say, ply) = (board.say, review.cursor);
    let mover = board.situation.to_move.filter(|_| !board.is_moving());
    let (Some(mover), Some(&pit)) = (mover, review.record.moves().get(ply)) else {
        return Vec::new();
    };
    let played = Hole::of(mover, pit);
    let mut marks = vec![(played, Mark::Chosen(say.move_played()))];
    if let Some(price) = review.report.price(ply).filter(|price| price.lost.seeds() > 0) {
        // A loss can be proven before the better move is known.
        let better = price.better.map(|pit| Hole::of(mover, pit));
        marks.extend(better.map(|hole| (hole, Mark::Best(say.best_move()))));
    }
    marks
}

/// The reviewer's slips and blunders, or anyone's where neither side is theirs.
fn mistakes(review: &GameReview, board: &BoardState) -> Vec<usize> {
    let is_mistake = |&ply: &usize| {
        review.report.quality(ply).is_some_and(|quality| quality != Quality::Best)
            && review.report.price(ply).is_some_and(|price| !board.is_you(price.mover.other()))
    };
    (0..review.record.moves().len()).filter(is_mistake).collect()
}

fn chart_buttons(review: &GameReview, board: &BoardState) -> Vec<Button> {
    let (say, mistakes) = (board.say, mistakes(review, board));
    // From the verdict, the next mistake is the first.
    let is_at_end = review.cursor == review.record.moves().len();
    let previous = mistakes.iter().rfind(|&&ply| ply < review.cursor);
    let next = mistakes.iter().find(|&&ply| ply > review.cursor || is_at_end);
    let jump = |id, name, icon, ply: Option<&usize>| {
        let explain = Command::Explain(ply.copied().unwrap_or(0)).action();
        button(id, String::new(), explain).named(name).icon(icon).stepper().enabled(ply.is_some())
    };
    vec![
        jump("previous-mistake", say.previous_mistake(), Icon::PreviousMistake, previous),
        jump("next-mistake", say.next_mistake(), Icon::NextMistake, next),
        button("moves", String::new(), Action::open(MOVES)).named(say.moves()).icon(Icon::List),
    ]
}

fn describe_chart(review: &GameReview, board: &BoardState) -> Chart {
    let say = board.say;
    let positions = 0..=review.record.moves().len();
    let bars: Vec<_> = positions.map(|ply| (margin(review, ply), show(ply))).collect();
    let exact = bars.iter().filter(|(value, _)| value.is_some_and(Value::is_exact)).count();
    Chart {
        name: say.chart_name(exact, bars.len()),
        keys: (exact < bars.len()).then(|| [say.hollow_bar(), say.faint_bar()]),
        bars,
        buttons: chart_buttons(review, board),
        cursor: review.cursor,
        turning_point: turning_ply(review),
        progress: (!review.report.is_finished && review.withheld.is_none())
            .then(|| f32::from(review.report.progress) / 100.0),
    }
}
