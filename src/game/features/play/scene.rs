//! What stands round the board in an offline game.

use super::{Command, HintState};
use crate::board::BoardState;
use crate::features::{learn, lesson, menu, new_game, review};
use crate::progress::Standing;
use crate::save::Rival;
use crate::shell::Context;
use crate::ui::{Action, Button, Card, Icon, Mark, Scene, button, tools};
use mancala_coach::{Hint, Prospect};
use mancala_core::rules::{Hole, Ruleset, Side};

pub fn describe(hint: &HintState, board: &BoardState, context: &Context) -> Scene {
    let (say, game) = (context.language, &context.saves.game);
    let rules = game.record.rules();
    let greeting = match game.rival {
        _ if is_first_try_of_game(context)
            && (matches!(game.rival, Rival::Character(_)) || rules.tradition().is_some()) =>
        {
            Some(say.about_rules(rules))
        }
        // A first visit is told what to do.
        Rival::Character(rival) if context.saves.settings.tutorial_offered => {
            Some(format!("“{}”", say.greeting(rival)))
        }
        _ => None,
    };
    let is_challenge = Standing::is_challenge(&context.saves);
    let mut scene = Scene {
        headline: board.game_headline(),
        detail: match hint {
            HintState::NotAsked if game.record.moves().is_empty() && game.retried => say.retried(),
            HintState::NotAsked if game.record.moves().is_empty() && is_challenge => {
                say.challenge_terms()
            }
            HintState::NotAsked
                if game.record.moves().is_empty()
                    && greeting.is_some()
                    && !game.is_at_fair_start() =>
            {
                greeting.unwrap_or_default()
            }
            HintState::NotAsked if game.is_at_fair_start() && game.is_return_game => {
                say.same_start_swapped()
            }
            HintState::NotAsked if game.record.moves().is_empty() && !game.record.is_set_up() => {
                say.about_classic_start(rules).unwrap_or_else(|| board.game_detail())
            }
            HintState::NotAsked => board.game_detail(),
            HintState::Seeking { .. } => say.seeking_hint(),
            HintState::Found(hint) => hint_text(*hint, context),
        },
        offer: offer(board, context),
        tools: vec![
            tools::undo(say, Command::Undo.action())
                .enabled(game.undo_point().is_some() && !is_challenge),
            tools::hint(say, Command::Hint.action())
                .enabled(game.is_persons_turn() && !is_challenge),
            new_game::tool(say),
            button("learn", say.learn(), Action::open(learn::SHEET)).icon(Icon::Book),
            menu::tool(say),
        ],
        card: card(board, context),
        ..Scene::default()
    };
    // Whoever cannot read the offer of lessons is pointed to it.
    scene.hand =
        scene.offer.as_ref().map(|offer| offer.id.clone()).filter(|id| id == "tutorial-offer");
    if let (HintState::Found(hint), Some(mover)) = (hint, board.situation.to_move) {
        scene.marks.push((Hole::of(mover, hint.pit), Mark::Best(say.best_move())));
    }
    if let Rival::Computer(level) = game.rival {
        scene.remarks[Side::North.index()].push(say.level(level, rules));
    } else if game.rival == Rival::Friend {
        scene.face_to_face = context.saves.settings.face_to_face;
        // The plates do not give the result away before the board does.
        let series = if scene.card.is_some() { game.series_with_result() } else { game.series };
        if series != [0; 3] {
            scene.remarks = Side::ALL.map(|side| vec![say.wins(series[side.index()])]);
        }
    }
    scene
}

/// Whether nobody has moved yet, in a game other than the first visit's that the player has neither
/// finished nor had a lesson of.
fn is_first_try_of_game(context: &Context) -> bool {
    let record = &context.saves.game.record;
    let rules = record.rules().plain();
    record.moves().is_empty()
        && rules != Ruleset::STANDARD
        && context.saves.history.games().all(|game| game.record.rules().plain() != rules)
        && lesson::lessons(rules, context).iter().all(|(_, is_solved)| !is_solved)
}

fn offer(board: &BoardState, context: &Context) -> Option<Button> {
    let (say, record) = (context.language, &context.saves.game.record);
    // The offer waits for the move that decides the game to be shown.
    let shown = board.plies_shown();
    let is_decided = record.positions().get(shown).is_some_and(|it| it.sure_winner().is_some());
    if context.update_ready {
        Some(button("update", say.update(), Action::Update).named(say.update_name()))
    } else if is_decided && record.position().outcome().is_none() {
        let finish = button("finish-game", say.finish_game(), Command::Finish.action());
        Some(finish.named(say.finish_game_name()))
    } else if context.saves.settings.tutorial_offered && !is_first_try_of_game(context) {
        None
    } else {
        Some(button(
            "tutorial-offer",
            say.offer_tutorial(),
            lesson::go_on(record.rules(), context)?,
        ))
    }
}

fn card(board: &BoardState, context: &Context) -> Option<Card> {
    let (say, game, outcome) = (context.language, &context.saves.game, board.outcome()?);
    let mut remarks = Vec::new();
    if game.rival == Rival::Friend {
        let [south, north, draws] = game.series_with_result();
        remarks.push(match game.retried {
            true => say.not_in_series(south, north),
            false => say.series(south, north, draws),
        });
    } else if !game.counts() {
        remarks.push(say.not_counted());
    }
    if game.hints > 0 {
        remarks.push(say.hints_taken(game.hints));
    }
    // The card has room for one line, and the score and the hints matter more.
    if remarks.is_empty() {
        remarks.extend(board.name_end());
    }
    if remarks.is_empty() && game.record.has_fair_start() && game.stars().is_none() {
        remarks.push(if game.is_return_game { say.next_new_start() } else { say.next_swapped() });
    }
    let review = review::route_of_played(&game.record, Side::South, game.rival);
    let mut card = tools::end_card(board, outcome, review, Command::Rematch.action());
    card.remark = remarks.join(" · ");

    Some(card)
}

/// A beginner is told why the move is good, and not how perfect play would end.
pub fn hint_text(hint: Hint, context: &Context) -> String {
    let is_beginner = matches!(context.saves.game.rival, Rival::Character(_))
        && context.saves.game.rival.is_gentle();
    context.language.hint_text(if is_beginner {
        Hint { prospect: Prospect::LooksBest, ..hint }
    } else {
        hint
    })
}
