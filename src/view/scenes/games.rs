//! The scenes of a game being played, offline or online.

use super::{Card, Mark, Scene};
use crate::app::{Action, App, LearnAction, OnlineAction, ReviewAction, Sheet, Topic};
use crate::online::{Connection, Forfeit, Phase, Presence};
use crate::rules::{Outcome, Side};
use crate::save::Rival;
use crate::view::{Button, Icon, Key, button};

pub fn offline(scene: &mut Scene, app: &App) {
    let (say, game) = (app.language, app.game());
    let undo = button("undo", say.undo(), Action::Undo).icon(Icon::Undo);
    scene.tool(undo.enabled(app.undo_point().is_some()), &[Key::Char('u')]);
    let to_move = game.record.position().to_move();
    let can_hint = to_move.is_some_and(|side| side == Side::South || game.rival == Rival::Friend);
    scene.tool(
        button("hint", say.hint(), Action::Hint).icon(Icon::Bulb).enabled(can_hint),
        &[Key::Char('h')],
    );
    new_game_tool(scene, app);
    scene.tool(button("learn", say.learn(), Action::Open(Sheet::Learn)).icon(Icon::Book), &[]);
    menu_tool(scene, app);
    scene.marks.extend(app.hinted().map(|hole| (hole, Mark::Best(say.best_move()))));

    let mut remarks = Vec::new();
    if let Rival::Computer(level) = game.rival {
        scene.remarks[Side::North.index()].push(say.level(level));
        remarks.extend((!game.counts()).then(|| say.not_counted()));
    } else {
        scene.face_to_face = app.saves.settings.face_to_face;
        let [south, north, draws] = app.series();
        remarks.push(say.series(south, north, draws));
        // The plates do not give the result away before the board does.
        let wins = if app.outcome().is_some() { app.series() } else { game.series };
        for side in Side::ALL.into_iter().filter(|_| wins != [0; 3]) {
            scene.remarks[side.index()].push(say.wins(wins[side.index()]));
        }
    }
    remarks.extend((game.hints > 0).then(|| say.hints_taken(game.hints)));
    let rematch = button("rematch", say.rematch(), Action::Rematch);
    scene.card =
        app.outcome().map(|outcome| card(app, outcome, remarks.join(" · "), game.rival, rematch));

    if app.update_ready {
        scene.offer = Some(button("update", say.update(), Action::Update).named(say.update_name()));
    } else if app.offers_tutorial {
        let begin = Action::Learn(LearnAction::Begin(Topic::Lesson(0)));
        scene.offer = Some(button("tutorial-offer", say.offer_tutorial(), begin));
    }
}

pub fn online(scene: &mut Scene, app: &App) {
    let say = app.language;
    let playing = app.online.phase() == Some(Phase::Playing);
    let leave = button("leave", say.leave(), Action::Online(OnlineAction::Close));
    // A stranger is not kept waiting: the way out of a quick match is to resign.
    let can_leave = !playing || app.online.game().is_some_and(|game| !game.quick);
    scene.tool(leave.icon(Icon::Previous).named(say.leave_name()).enabled(can_leave), &[]);
    let resign = button("resign", say.resign(), Action::Open(Sheet::Resign));
    scene.tool(resign.icon(Icon::Flag).enabled(playing), &[]);
    new_game_tool(scene, app);
    let carry = button("carry", say.carry(), Action::Open(Sheet::SeatLink));
    scene.tool(carry.icon(Icon::Share).named(say.carry_name()), &[]);
    menu_tool(scene, app);

    let Some(game) = app.online.game() else { return };
    let (mine, theirs) = (game.side.index(), game.side.other().index());
    if app.online.connection() != Connection::Connected {
        scene.remarks[mine].push(say.offline());
    } else if matches!(game.opponent, Presence::Away | Presence::Left) {
        scene.remarks[theirs].push(say.away());
    }
    if let (Some(seconds), Some(mover)) = (app.countdown(), game.record.position().to_move()) {
        scene.remarks[mover.index()].push(say.seconds(seconds));
        let claim = button("claim", say.claim(), Action::Online(OnlineAction::Claim));
        scene.offer = (seconds == 0 && mover != game.side).then_some(claim);
    }
    if let Some(news) = app.online_news() {
        scene.detail = news;
    }
    if let (Some(outcome), Some(Phase::Over { forfeit, .. })) = (app.outcome(), app.online.phase())
    {
        let remark = match (game.offer, forfeit) {
            (Some(side), _) if side != game.side => say.rematch_wanted(),
            (_, Some(Forfeit::Resigned)) => say.by_resignation(),
            (_, Some(Forfeit::Idle)) => say.on_time(),
            (_, None) => String::new(),
        };
        let can_offer = game.offer != Some(game.side) && game.opponent != Presence::Left;
        let rematch = button("rematch", say.rematch(), Action::Rematch).enabled(can_offer);
        scene.card = Some(card(app, outcome, remark, Rival::Online, rematch));
    }
}

fn new_game_tool(scene: &mut Scene, app: &App) {
    let new = button("new-game", app.language.new_short(), Action::Open(Sheet::NewGame));
    scene.tool(
        Button { spelled_out: true, ..new }.icon(Icon::Plus).named(app.language.new_game()),
        &[Key::Char('n')],
    );
}

fn menu_tool(scene: &mut Scene, app: &App) {
    scene
        .tool(button("menu", app.language.menu(), Action::Open(Sheet::Menu)).icon(Icon::Menu), &[]);
}

fn card(app: &App, outcome: Outcome, remark: String, rival: Rival, rematch: Button) -> Card {
    let (record, near) = (app.record(), app.near());
    let open = Action::Review(ReviewAction::Open(record.clone(), near, Some(rival)));
    let review = button("review", app.language.review(), open).enabled(!record.moves().is_empty());
    Card {
        title: app.verdict(outcome),
        score: [near, near.other()].map(|side| (app.name(side), record.position().store(side))),
        remark,
        buttons: vec![review.icon(Icon::Chart), rematch.icon(Icon::Again).primary()],
    }
}
