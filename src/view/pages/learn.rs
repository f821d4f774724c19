//! The way to all that teaches, and the sheets of the review and the analysis board.

use super::{Page, Row, choice, item, link_buttons, page};
use crate::app::{
    Action, Activity, AnalysisAction, App, Field, LearnAction, ReviewAction, Sheet, Topic,
};
use crate::coach::{Grade, Lesson};
use crate::game::Record;
use crate::rules::Side;
use crate::save::{Rival, Score};
use crate::view::{Icon, button};

pub fn learn(app: &App) -> Page {
    let say = app.language;
    let begin = |topic| Action::Learn(LearnAction::Begin(topic));
    let (lessons, (daily, daily_done)) = (app.saves.progress.lessons, app.daily_puzzle());
    let lesson = Topic::Lesson(lessons as usize % Lesson::ALL.len());
    let grade = |grade: Grade| {
        let (all, done) =
            (app.puzzles(grade).count(), app.puzzles(grade).filter(|(_, done)| *done).count());
        let next = app.puzzles(grade).min_by_key(|&(_, done)| done).map_or(0, |(id, _)| id);
        let id = ["puzzles-easy", "puzzles-medium", "puzzles-hard"][grade as usize];
        let label = format!("{}\n{done}/{all}", say.grade(grade));
        button(id, label, begin(Topic::Puzzle(next))).named(say.puzzles_of(
            &say.grade(grade),
            done,
            all,
        ))
    };
    let (rules, position) = (app.record().rules(), app.record().position());
    let start = if position.to_move().is_some() { position } else { rules.start(Side::South) };
    let analyse = Action::Analysis(AnalysisAction::Open(Record::from_position(rules, start)));
    let (daily_icon, about_daily) =
        if daily_done { (Icon::Check, say.daily_done()) } else { (Icon::Star, say.about_daily()) };
    let rows = vec![
        item(
            "tutorial",
            Icon::Bulb,
            say.tutorial(),
            say.about_tutorial(lessons, Lesson::ALL.len()),
            begin(lesson),
        ),
        item("help", Icon::Book, say.how_to_play(), say.about_help(), Action::Open(Sheet::Help)),
        item(
            "history",
            Icon::Chart,
            say.history(),
            say.about_history(),
            Action::Open(Sheet::History),
        ),
        item("analysis", Icon::Pencil, say.analysis_board(), say.about_analysis(), analyse),
        item(
            "daily-puzzle",
            daily_icon,
            say.daily_puzzle(),
            about_daily,
            begin(Topic::Puzzle(daily)),
        ),
        Row::Caption(say.puzzles()),
        Row::Buttons(Grade::ALL.map(grade).into()),
    ];
    page(app, "learn-sheet", say.learn(), rows)
}

pub fn history(app: &App) -> Page {
    let say = app.language;
    let mut rows = Vec::new();
    for (index, played) in app.saves.history.0.iter().enumerate() {
        let (record, side) = (&played.record, played.side);
        let (icon, result) = match (played.score, played.rival) {
            (Score::Drawn, _) => (Icon::Minus, say.draw()),
            (score, Rival::Friend) => (Icon::Star, say.they_won(&say.player(score as usize + 1))),
            (Score::Won, _) => (Icon::Star, say.a_win()),
            (Score::Lost, _) => (Icon::Flag, say.a_loss()),
        };
        let [mine, theirs] = [side, side.other()].map(|side| record.position().store(side));
        let mut detail = app.rival_name(played.rival);
        if let Some(rules) = say.house_rules(record.rules()) {
            detail = format!("{detail} · {rules}");
        }
        let open = Action::Review(ReviewAction::Open(record.clone(), side, Some(played.rival)));
        rows.push(item(
            &format!("game-{}", index + 1),
            icon,
            format!("{result} · {mine} × {theirs}"),
            detail,
            open,
        ));
    }
    if rows.is_empty() {
        rows.push(Row::Paragraph(say.no_history()));
    }
    page(app, "history-sheet", say.history(), rows)
}

pub fn share(app: &App, record: &Record) -> Page {
    let (say, link) = (app.language, app.share_link(record));
    let footer = link_buttons(app, &link);
    let rows = vec![Row::Paragraph(say.about_sharing()), Row::Link("game-link", link)];
    Page { footer, ..page(app, "share-sheet", say.share(), rows) }
}

pub fn position(app: &App) -> Page {
    let (say, field) = (app.language, Field::Position);
    let submit = button("open-position", say.open(), Action::Submit(field)).primary();
    let on = app.record().rules().empty_capture();
    let rows = vec![
        Row::Field {
            field,
            label: say.position_label(),
            text: app.typed(field).to_owned(),
            submit,
        },
        Row::Caption(say.about_position()),
        Row::Switch(choice(
            "empty-capture",
            say.empty_capture(),
            on,
            Action::Analysis(AnalysisAction::EmptyCapture(!on)),
        )),
    ];
    page(app, "position-sheet", say.setting_up(), rows)
}

pub fn lines(app: &App) -> Page {
    let say = app.language;
    let mut rows = vec![Row::Caption(say.about_lines())];
    if let Activity::Analysis(analysing) = &app.activity {
        let line = |(_, choice): (_, &crate::coach::Choice)| {
            format!("{} – {}", say.margin(choice.value), say.chain(&choice.chain))
        };
        rows.extend(analysing.choices().map(line).map(Row::Paragraph));
    }
    page(app, "lines-sheet", say.lines(), rows)
}
