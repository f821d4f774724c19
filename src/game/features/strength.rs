//! The player's rating: its chart, whom to play next, and where it stands among the rivals.

use super::new_game::{self, NewGame};
use crate::App;
use crate::board::{BoardState, Portrait};
use crate::progress::{even_match, rating_of, ratings};
use crate::save::{Rival, Route, Score};
use crate::shell::{Context, Feature, Opened, Sheet};
use crate::ui::{Action, Icon, Page, Person, Row, Scene, item, trend};
use mancala_coach::ladder::Character;
use mancala_core::engine::Level;
use mancala_core::rules::{Side, Variant};
use std::cmp::Reverse;

const SHEET: &str = "strength-sheet";
pub const FEATURE: Feature =
    Feature { screens: &[(SHEET, open)], settle, add_to_scene, ..Feature::EMPTY };

/// The way to a game's sheet, with the rating on it.
pub fn row(game: Variant, context: &Context) -> Row {
    let (say, title) =
        (context.language, context.language.your_rating(&context.language.variant(game)));
    let (label, detail) =
        match ratings(&context.saves, game).last().zip(even_match(&context.saves, game)) {
            Some((rating, rival)) => {
                (format!("{title}: {rating}"), say.even_match(&say.character(rival)))
            }
            None => (title, say.no_rating_yet()),
        };
    let open = Action::Open(Route::new(SHEET, game.name().into()));
    item(&format!("rating-{}", game.name()), Icon::Chart, label, detail, open)
}

/// Enters the game on this device in the rating, once it is over.
fn settle(App { context, .. }: &mut App) {
    let (game, variant) = (&*context.saves.game, context.saves.game.record.rules().variant());
    if let Some(outcome) = game.record.position().outcome()
        && game.is_rated()
        && context.saves.training.games.of(variant).all(|(id, ..)| id != game.id)
    {
        let (game, score, day) = (game.clone(), Score::of(outcome, Side::South), context.today());
        context.saves.change(|saves| &mut saves.training, |it| it.games.add(&game, score, day));
    }
}

fn open(route: &Route, _: &mut App) -> Opened {
    let game = Variant::named(&route.state)?;
    Sheet::open(route, move |app| page(game, &app.context))
}

fn page(game: Variant, context: &Context) -> Page {
    let (say, all) = (
        context.language,
        Vec::from_iter(ratings(&context.saves, game).into_iter().map(u32::from)),
    );
    let (rating, mut rows) = (all.last().copied(), Vec::new());
    if let (Some(rating), Some(rival)) = (rating, even_match(&context.saves, game)) {
        let summary = say.rating_after(rating, all.len());
        rows.push(Row::Heading(summary));
        rows.push(Row::drawn(move |builder, column| {
            trend::draw(builder, column, &all, &chart_lines(&all))
        }));
        rows.push(Row::Person(Person {
            portrait: Portrait::Character(rival),
            name: say.play_with(&say.character(rival)),
            detail: say.about_even_match(),
            aside: rival.rating(game).to_string(),
            action: Some(new_game::start(NewGame::on_ladder(rival, game, false))),
            stands_out: true,
            ..Person::new("even-match", None, say)
        }));
    }
    rows.extend([Row::Caption(say.about_rating()), Row::Heading(say.rating_scale())]);
    rows.extend(scale(game, rating, context));
    Page::new(SHEET, say.your_rating(&say.variant(game)), rows)
}

/// Three round figures that span the latest ratings.
fn chart_lines(ratings: &[u32]) -> [(u32, String); 3] {
    let latest = &ratings[ratings.len().saturating_sub(trend::CHARTED)..];
    let low = latest.iter().min().map_or(0, |it| it / 100 * 100);
    let span = latest.iter().max().map_or(0, |it| it - low + 1).next_multiple_of(200);
    [0, 1, 2].map(|half| low + half * span / 2).map(|line| (line, line.to_string()))
}

/// The rivals, the levels and the player, the strongest first.
fn scale(game: Variant, own: Option<u32>, context: &Context) -> Vec<Row> {
    let say = context.language;
    let levels = Level::ALL.iter().map(|&level| Rival::Computer(level));
    let rivals = Character::ladder(game).into_iter().map(Rival::Character).chain(levels);
    let mut entries = Vec::from_iter(rivals.filter_map(|rival| {
        let portrait = match rival {
            Rival::Character(rival) => Portrait::Character(rival),
            _ => Portrait::Robot,
        };
        Some((
            rating_of(rival, game)?.into(),
            rival.name(),
            rival.label(game.standard_rules(), say),
            portrait,
        ))
    }));
    entries.extend(own.map(|rating| (rating, "you", say.you(), Portrait::Player)));
    entries.sort_by_key(|entry| Reverse(entry.0));
    let row = |(rating, id, name, portrait): (u32, &str, String, Portrait)| {
        let person = Person::new(&format!("rated-{id}"), None, say);
        Row::Person(Person {
            portrait,
            name,
            aside: rating.to_string(),
            stands_out: id == "you",
            ..person
        })
    };
    entries.into_iter().map(row).collect()
}

/// The card over a rated game says what it did to the rating. A beginner's is left as it is.
fn add_to_scene(app: &App, _: &BoardState, scene: &mut Scene) {
    let (context, game) = (&app.context, &app.context.saves.game);
    let Some(card) = scene.card.as_mut().filter(|_| app.navigator.front_depth() == 0) else {
        return;
    };
    let variant = game.record.rules().variant();
    let is_latest =
        context.saves.training.games.of(variant).last().is_some_and(|it| it.0 == game.id);
    if let [.., before, now] = ratings(&context.saves, variant)[..]
        && is_latest
        && game.is_rated()
        && !game.rival.is_gentle()
    {
        let news = context.language.rating_moved(now, i32::from(now) - i32::from(before));
        card.remark =
            if card.remark.is_empty() { news } else { format!("{} · {news}", card.remark) };
    }
}
