//! The scenes that teach: an exercise, a review and the analysis board.

use super::{Chart, Mark, Scene};
use crate::app::{
    Action, Analysing, AnalysisAction, App, Exercise, LearnAction, ReviewAction, Reviewing, Sheet,
    Topic,
};
use crate::coach::{Lesson, Slip};
use crate::game::Record;
use crate::rules::{Hole, Side};
use crate::text::figure;
use crate::view::{Icon, Key, button};

fn back_tool(scene: &mut Scene, app: &App) {
    scene
        .tool(button("back", app.language.leave(), Action::Back).icon(Icon::Close), &[Key::Escape]);
}

fn share_tool(scene: &mut Scene, app: &App, record: Record) {
    scene.tool(
        button("share", app.language.send(), Action::Open(Sheet::Share(record))).icon(Icon::Share),
        &[],
    );
}

pub fn exercise(scene: &mut Scene, app: &App, exercise: &Exercise) {
    let say = app.language;
    let begin = |topic| Action::Learn(LearnAction::Begin(topic));
    let next = app.after(exercise.topic);
    back_tool(scene, app);
    scene.tool(
        button("restart", say.restart(), begin(exercise.topic)).icon(Icon::Again),
        &[Key::Char('u')],
    );
    let hint = button("hint", say.hint(), Action::Hint).icon(Icon::Bulb);
    scene.tool(hint.enabled(!exercise.solved), &[Key::Char('h')]);
    let skip = button("skip", say.go_on(), next.map_or(Action::Back, begin)).icon(Icon::Next);
    scene.tool(skip.enabled(next.is_some()), &[]);
    if app.table.is_moving() {
        return;
    }

    let marked = match (exercise.slip, exercise.topic) {
        (Some(Slip::FellShort { landing, .. } | Slip::WentPast { landing, .. }), _) => {
            Some(landing)
        }
        (Some(Slip::NotEmpty(hole) | Slip::NothingOpposite(hole) | Slip::OutsideRow(hole)), _) => {
            Some(hole)
        }
        (Some(Slip::Spoiled(pit)), _) => Some(Hole::of(Side::South, pit)),
        (Some(Slip::Exposed(threat)), _) => Some(threat.pile),
        (None, Topic::Lesson(index)) if !exercise.solved => {
            Lesson::ALL[index].threat(app.record().rules()).map(|threat| threat.pile)
        }
        _ => None,
    };
    if exercise.topic == Topic::Lesson(0) && exercise.is_open() {
        scene.marks.push((Hole::store(Side::South), Mark::Chosen(say.marked())));
    }
    scene.marks.extend(marked.map(|hole| (hole, Mark::Trouble(say.marked()))));
    let revealed = exercise.revealed.map(|pit| Hole::of(Side::South, pit));
    scene.marks.extend(revealed.map(|hole| (hole, Mark::Best(say.best_move()))));
    scene.offer = match next {
        _ if exercise.slip.is_some() => {
            Some(button("try-again", say.try_again(), Action::Learn(LearnAction::Retry)))
        }
        _ if !exercise.solved => None,
        Some(next) => Some(button("next", say.go_on(), begin(next))),
        None => Some(button("finish", say.play(), Action::Back)),
    };
    scene.offer_takes_focus = true;
}

pub fn review(scene: &mut Scene, app: &App, reviewing: &Reviewing) {
    let (say, review, ply) = (app.language, &reviewing.review, reviewing.cursor());
    let (record, go) = (review.record(), |ply| Action::Review(ReviewAction::Go(ply)));
    let moves = record.moves().len();
    back_tool(scene, app);
    let previous =
        button("previous", say.previous(), go(ply.saturating_sub(1))).icon(Icon::Previous);
    scene.tool(previous.enabled(ply > 0), &[Key::Left, Key::Up]);
    let next = button("next", say.next(), go(ply + 1)).icon(Icon::Next);
    scene.tool(next.enabled(ply < moves), &[Key::Right, Key::Down]);
    let retry = button("retry", say.retry(), Action::Review(ReviewAction::Retry)).icon(Icon::Again);
    scene.tool(
        retry.named(say.retry_name()).enabled(app.record().position().to_move().is_some()),
        &[],
    );
    share_tool(scene, app, record.clone());

    let turning_point = review.turning_point().and_then(|point| point.ply);
    let turning = turning_point.map(|ply| button("turning-point", say.turning_point(), go(ply)));
    let costliest = reviewing.costliest().filter(|&worst| worst != ply);
    let costliest = costliest.map(|ply| button("costliest", say.see_costliest(), go(ply)));
    scene.offer = match ply {
        _ if ply == moves => turning.or(costliest),
        _ if Some(ply) == turning_point => costliest,
        _ => None,
    };
    if let (Some(mover), Some(&pit)) = (app.record().position().to_move(), record.moves().get(ply))
        && !app.table.is_moving()
    {
        scene.marks.push((Hole::of(mover, pit), Mark::Chosen(say.move_played())));
        if let Some(price) = review.price(ply).filter(|price| price.better.is_some()) {
            scene
                .marks
                .push((Hole::of(mover, pit), Mark::value(price.lost.times(-1), String::new())));
            scene.marks.extend(
                price.better.map(|pit| (Hole::of(mover, pit), Mark::Best(say.best_move()))),
            );
        }
    }
    let margins = (0..=moves).map(|ply| reviewing.margin(ply));
    let bars: Vec<_> =
        margins.map(|value| value.map(|value| (value.seeds(), value.is_exact()))).collect();
    let exact = bars.iter().flatten().filter(|(_, exact)| *exact).count();
    scene.remarks[app.near().index()].extend(reviewing.margin(ply).map(figure));
    scene.chart = Some(Chart {
        name: say.chart_name(exact, bars.len()),
        key: if exact < bars.len() { say.chart_key() } else { String::new() },
        bars,
        cursor: ply,
        turning_point,
        progress: (!review.is_finished()).then(|| f32::from(review.progress()) / 100.0),
    });
}

pub fn analysis(scene: &mut Scene, app: &App, analysing: &Analysing) {
    let (say, record) = (app.language, app.record());
    let act = |id: &str, label: String, action| button(id, label, Action::Analysis(action));
    if let Some(draft) = analysing.draft {
        scene.editing = true;
        scene.marks.push((draft.chosen, Mark::Chosen(say.chosen())));
        let take = act("take-seed", say.take_seed(), AnalysisAction::Add(-1)).icon(Icon::Minus);
        scene.tool(take.enabled(draft.counts[draft.chosen.index()] > 0), &[Key::Char('-')]);
        let add = act("add-seed", say.add_seed(), AnalysisAction::Add(1)).icon(Icon::Plus);
        scene.tool(add, &[Key::Char('+'), Key::Char('=')]);
        let swap = act("swap-turn", say.swap_turn(), AnalysisAction::SwapTurn).icon(Icon::Swap);
        scene.tool(swap.named(say.swap_turn_name()), &[]);
        scene.tool(
            button("type", say.type_in(), Action::Open(Sheet::Position)).icon(Icon::Pencil),
            &[],
        );
        scene.tool(
            act("done", say.done(), AnalysisAction::Edit(false)).icon(Icon::Check).primary(),
            &[],
        );
        return scene
            .shortcuts
            .push((Key::Escape, Action::Analysis(AnalysisAction::Open(record.clone()))));
    }
    back_tool(scene, app);
    let undo = button("undo", say.undo(), Action::Undo).icon(Icon::Undo);
    scene.tool(undo.enabled(!record.moves().is_empty()), &[Key::Char('u')]);
    scene.tool(act("edit", say.edit(), AnalysisAction::Edit(true)).icon(Icon::Pencil), &[]);
    let lines = button("lines", say.lines(), Action::Open(Sheet::Lines)).icon(Icon::Chart);
    scene.tool(lines.enabled(record.position().to_move().is_some()), &[]);
    share_tool(scene, app, Record::from_position(record.rules(), record.position()));

    let Some(mover) = app.player() else { return };
    scene.marks.extend(
        analysing.best().map(|(pit, _)| (Hole::of(mover, pit), Mark::Best(say.best_move()))),
    );
    for (pit, choice) in analysing.choices() {
        let mark = Mark::value(choice.value, say.margin(choice.value));
        scene.marks.push((Hole::of(mover, pit), mark));
    }
}
