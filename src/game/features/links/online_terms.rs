//! What a link asks of an online game, beyond its rules.

use mancala_core::link::{Link, LinkError};
use mancala_core::rules::{Ruleset, Variant};
use mancala_net::online::{FirstMove, Queue, Terms, TimeControl};

fn answer(link: &Link, name: &'static str) -> Result<Option<bool>, LinkError> {
    let read = |value: String| match value.to_ascii_lowercase().as_str() {
        "yes" => Ok(true),
        "no" => Ok(false),
        _ => Err(LinkError::Parameter(name)),
    };
    link.parameter(name).map(read).transpose()
}

/// `3+2` in minutes and seconds, `90s+2`, or `3d`. A link's plus sign arrives as a space.
fn clock(text: &str) -> Option<TimeControl> {
    let clock = match text.split_once([' ', '+']) {
        None => TimeControl::Days(text.strip_suffix('d')?.parse().ok()?),
        Some((time, increment)) => {
            let unit = if time.ends_with('s') { 1 } else { 60 };
            let seconds = time.trim_end_matches('s').parse::<u16>().ok()?.checked_mul(unit)?;
            TimeControl::Live { seconds, increment: increment.parse().ok()? }
        }
    };
    clock.is_within_limits().then_some(clock)
}

pub fn invite_terms(link: &Link, rules: Ruleset) -> Result<Terms, LinkError> {
    let lower_case = |name| link.parameter(name).map(|value| value.to_ascii_lowercase());
    let clock = lower_case("clock").map(|text| clock(&text).ok_or(LinkError::Parameter("clock")));
    let terms = Terms {
        has_fair_start: link.asks_for_fair_start()?,
        // Links in chats carry the offline values here too, and those mean the default.
        first: match lower_case("first").as_deref() {
            Some("guest") => FirstMove::Guest,
            Some("random") => FirstMove::Random,
            _ => FirstMove::Host,
        },
        clock: clock.transpose()?,
        is_rated: answer(link, "rated")? == Some(true),
        allows_watching: answer(link, "spectators")? != Some(false),
        ..Terms::invite(rules)
    };
    Ok(terms.made_playable())
}

/// A link to Kalah's queue is casual unless it says otherwise.
pub fn queue(link: &Link) -> Result<Queue, LinkError> {
    let game = link.rules().map_or(Variant::Kalah, Ruleset::variant);
    let is_rated = game != Variant::Kalah || answer(link, "rated")? == Some(true);
    Ok(if is_rated { Queue::Rated(game) } else { Queue::Casual })
}
