//! The ways to a stranger: the plain game of Kalah, and each game's rated queue.

use crate::features::new_game::chosen_game;
use crate::features::online::{OnlineEntry, go_online};
use crate::shell::Context;
use crate::ui::{Icon, Page, Row, item};
use mancala_core::rules::Variant;
use mancala_net::online::{Phase, Queue};

/// The first is what a tap on `quick-match` gives. Only Kalah has a queue that is not rated.
pub fn rows(context: &Context) -> Vec<Row> {
    match chosen_game(context) {
        Variant::Kalah => vec![
            row("quick-match", Queue::Casual, context),
            row("rated-match", Queue::Rated(Variant::Kalah), context),
        ],
        game => vec![row("quick-match", Queue::Rated(game), context)],
    }
}

fn waiting(queue: Queue, context: &Context) -> u32 {
    let directory = &context.online.directory;
    match queue {
        Queue::Casual => directory.overview.casual_waiting,
        Queue::Rated(game) => {
            let place = Variant::ALL.iter().position(|&it| it == game).unwrap_or_default();
            directory.lobby.map_or(0, |lobby| lobby.waiting[place])
        }
    }
}

fn row(id: &str, queue: Queue, context: &Context) -> Row {
    let (say, terms) = (context.language, queue.terms());
    let (icon, label) = if terms.is_rated {
        (Icon::Trophy, say.rated_match())
    } else {
        (Icon::Globe, say.quick_match())
    };
    let details = [
        (!terms.is_rated).then(|| say.about_quick_match()),
        terms.has_fair_start.then(|| say.dealt_board()),
        terms.clock.map(|clock| say.time_control(clock)),
        Some(waiting(queue, context))
            .filter(|&people| people > 0)
            .map(|people| say.people_waiting(people)),
    ];
    let detail = Vec::from_iter(details.into_iter().flatten()).join(" · ");
    item(id, icon, label, detail, go_online(OnlineEntry::Quick(queue)))
}

/// The queue of Kalah's that the player is not waiting in, if they are in the other.
pub fn other_queue(context: &Context) -> Option<Queue> {
    let Phase::Queueing { terms, .. } = context.online.phase()? else { return None };
    let other = if terms.is_rated { Queue::Casual } else { Queue::Rated(Variant::Kalah) };
    (terms.rules.variant() == Variant::Kalah).then_some(other)
}

/// Two people should not wait side by side for want of knowing of each other.
pub fn offer_other_queue(context: &Context, page: &mut Page) {
    if let Some(other) = other_queue(context).filter(|&other| waiting(other, context) > 0) {
        page.rows.splice(
            2..2,
            [
                Row::Heading(context.language.waiting_in_other_queue()),
                row("other-queue", other, context),
            ],
        );
    }
}
