//! What the ladder adds to the card over an ended game.

use super::{SHEET, rival_route};
use crate::features::new_game::{self, NewGame};
use crate::progress::Standing;
use crate::save::Rival;
use crate::shell::Context;
use crate::ui::{Action, Card, Icon, Tone, button};
use mancala_core::rules::Outcome;

/// The stars and the rival's last word, and the way on: to the next rival, or onto the ladder.
pub fn add_to_card(card: &mut Card, outcome: Outcome, context: &Context) {
    let (say, game) = (context.language, &context.saves.game);
    let standing = Standing::of(&context.saves, game.record.rules().variant());
    let next = Action::Open(rival_route(standing.next));
    match game.stars() {
        Some((rival, stars @ [true, ..])) => {
            (card.stars, card.speech) = (Some(stars), say.concession(rival));
            let variant = game.record.rules().variant();
            // A beginner is left the plain rematch.
            if !context.saves.awards.stars(variant, rival)[2] && !game.rival.is_gentle() {
                let [.., goal] = say.star_goals(rival, variant);
                let harder = new_game::start(NewGame::on_ladder(rival, variant, true));
                card.buttons[1] = button("third-star", say.third_star(), harder)
                    .named(say.third_star_name(&goal))
                    .icon(Icon::Star)
                    .primary();
            }
            if standing.next != rival {
                card.buttons.iter_mut().for_each(|button| button.tone = Tone::Plain);
                let next = button("next-rival", say.next_rival_short(), next)
                    .named(say.next_rival())
                    .icon(Icon::Arrow);
                card.buttons.push(next.primary());
            }
        }
        Some(_) if outcome == Outcome::Draw => card.speech = say.rival_drew(),
        Some(_) => card.speech = say.rival_won(),
        None if matches!(game.rival, Rival::Computer(_)) => {
            let mut ladder = button("ladder", say.rivals(), Action::open(SHEET));
            // Until the player has a star, the ladder is the thing to try next.
            if context.saves.awards.all_stars() == 0 {
                std::mem::swap(&mut ladder.tone, &mut card.buttons[1].tone);
            }
            card.buttons.insert(1, ladder);
        }
        None => {}
    }
    if game.stars().is_some() {
        card.speech = format!("“{}”", card.speech);
    }
}
