//! What stands round the board in a review.

use super::{Command, GameReview};
use crate::app::activities::tools;
use crate::app::{Action, BoardState, Button, Chart, Context, Icon, Key, Mark, Scene, button};
use crate::coach::{TurningPoint, Value};
use crate::rules::{Hole, Side};
use crate::text::{Language, figure};

fn show(ply: usize) -> Action {
    Action::command(Command::Show(ply))
}

pub(super) fn describe(review: &GameReview, board: &BoardState, context: &Context) -> Scene {
    let (say, ply, moves) = (context.language, review.cursor(), review.record.moves().len());
    let previous = button("previous", say.previous(), show(ply.saturating_sub(1)));
    let next = button("next", say.next(), show(ply + 1));
    let retry = button("retry", say.retry(), Action::command(Command::Retry));
    let (headline, detail) = match ply == moves {
        true => (say.review_title(), summary(review, board)),
        false => (say.move_of(ply + 1, moves), verdict_on_move(review, board)),
    };
    let mut scene = Scene {
        headline,
        detail,
        offer: offer(review, board),
        tools: vec![
            tools::leave_study(say),
            previous.icon(Icon::Previous).keys(&[Key::Left, Key::Up]).stepper().enabled(ply > 0),
            next.icon(Icon::Next).keys(&[Key::Right, Key::Down]).stepper().enabled(ply < moves),
            retry
                .icon(Icon::Again)
                .named(say.retry_name())
                .enabled(board.situation.to_move.is_some()),
            tools::share(context, &review.record, review.side, ply),
        ],
        marks: marks(review, board),
        chart: Some(chart(review, say)),
        ..Scene::default()
    };
    scene.remarks[review.side.index()].extend(margin(review, ply).map(figure));
    scene
}

/// The final margin from the reviewer's side, under best play from a position.
fn margin(review: &GameReview, ply: usize) -> Option<Value> {
    let sign = if review.side == Side::South { 1 } else { -1 };
    review.report.value(ply).map(|value| value.times(sign))
}

/// The reviewer's move that lost the most, or anyone's where neither side is theirs.
fn costliest(review: &GameReview, board: &BoardState) -> Option<usize> {
    (0..review.record.moves().len())
        .filter_map(|ply| Some((ply, review.report.price(ply)?)))
        .filter(|(_, price)| price.lost.seeds() > 0 && !board.is_you(price.mover.other()))
        .max_by_key(|(_, price)| price.lost.seeds())
        .map(|(ply, _)| ply)
}

fn turning_ply(review: &GameReview) -> Option<usize> {
    review.report.turning_point?.ply
}

fn summary(review: &GameReview, board: &BoardState) -> String {
    let say = board.say;
    let never_turned = match review.report.turning_point {
        _ if !review.report.is_finished => return say.reviewing(review.report.progress),
        Some(TurningPoint { ply: Some(ply), proven: true }) => return say.turned_at(ply + 1),
        Some(TurningPoint { ply: Some(ply), proven: false }) => {
            return say.seems_turned_at(ply + 1);
        }
        Some(TurningPoint { ply: None, proven: true }) => say.never_turned(),
        _ => say.seems_never_turned(),
    };
    match costliest(review, board) {
        Some(ply) => format!("{never_turned} {}", say.costliest(ply + 1)),
        None => never_turned,
    }
}

fn verdict_on_move(review: &GameReview, board: &BoardState) -> String {
    let (say, ply) = (board.say, review.cursor());
    let Some(price) = review.report.price(ply) else {
        return say.reviewing(review.report.progress);
    };
    let verdict = say.price(&board.name(price.mover), price);
    match review.report.turning_point.filter(|point| point.ply == Some(ply)) {
        Some(point) if point.proven => format!("{} {verdict}", say.turned_here()),
        Some(_) => format!("{} {verdict}", say.seems_turned_here()),
        None => verdict,
    }
}

/// From the end to the turning point, and from there to the worst move.
fn offer(review: &GameReview, board: &BoardState) -> Option<Button> {
    let (say, ply) = (board.say, review.cursor());
    let to_costliest = costliest(review, board)
        .filter(|&worst| worst != ply)
        .map(|worst| button("costliest", say.see_costliest(), show(worst)));
    match turning_ply(review) {
        Some(turning) if turning == ply => to_costliest,
        _ if ply < review.record.moves().len() => None,
        Some(turning) => Some(button("turning-point", say.turning_point(), show(turning))),
        None => to_costliest,
    }
}

/// The move that was played here and, if it lost anything, how much and what was better.
fn marks(review: &GameReview, board: &BoardState) -> Vec<(Hole, Mark)> {
    let (say, ply) = (board.say, review.cursor());
    let mover = board.situation.to_move.filter(|_| !board.is_moving());
    let (Some(mover), Some(&pit)) = (mover, review.record.moves().get(ply)) else {
        return Vec::new();
    };
    let played = Hole::of(mover, pit);
    let mut marks = vec![(played, Mark::Chosen(say.move_played()))];
    if let Some(price) = review.report.price(ply).filter(|price| price.lost.seeds() > 0) {
        marks.push((played, Mark::Value(price.lost.times(-1), String::new())));
        // A loss can be proven before the better move is known.
        let better = price.better.map(|pit| Hole::of(mover, pit));
        marks.extend(better.map(|hole| (hole, Mark::Best(say.best_move()))));
    }
    marks
}

fn chart(review: &GameReview, say: Language) -> Chart {
    let positions = 0..=review.record.moves().len();
    let bars: Vec<_> = positions.map(|ply| (margin(review, ply), show(ply))).collect();
    let exact = bars.iter().filter(|(value, _)| value.is_some_and(Value::is_exact)).count();
    Chart {
        name: say.chart_name(exact, bars.len()),
        key: if exact < bars.len() { say.chart_key() } else { String::new() },
        bars,
        cursor: review.cursor(),
        turning_point: turning_ply(review),
        progress: (!review.report.is_finished).then(|| f32::from(review.report.progress) / 100.0),
    }
}
