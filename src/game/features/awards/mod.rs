//! Tells the player what they have earned, and shows all of it. What earns each thing is in `progress`.

mod accuracy;
mod looks;
mod progress_page;

use super::menu::LOOKS;
use crate::App;
use crate::board::BoardState;
use crate::parts::Part;
use crate::progress::Award;
use crate::save::Route;
use crate::shell::{Context, Feature, News, Opened, Sheet};
use crate::ui::{Action, Note, Scene, button};

pub const PROGRESS: &str = "progress-sheet";

pub const FEATURE: Feature = Feature {
    screens: &[(PROGRESS, open_progress), (LOOKS, open_looks)],
    notify,
    add_to_scene,
    ..Feature::EMPTY
};

/// Sentences about what has been earned.
#[derive(Default)]
struct Tidings {
    /// Of the game on the board, a line for each. They stay until the player next acts.
    on_board: String,
    /// Of what was earned elsewhere, such as by a game whose end was never shown. They wait for a
    /// sheet, since over the board they would seem to be about the game there.
    untold: Vec<String>,
}

fn open_progress(route: &Route, app: &mut App) -> Opened {
    app.context.tell(News::Progressed);
    Sheet::open_as_hub(route, |app| progress_page::page(&app.context))
}

fn open_looks(route: &Route, app: &mut App) -> Opened {
    app.context.tell(News::Progressed);
    Sheet::open(route, |app| looks::page(&app.context))
}

fn notify(app: &mut App, news: &News) {
    if matches!(news, News::Acting | News::BoardReset) {
        app.context.memo::<Tidings>().on_board.clear();
    }
    match news {
        News::Progressed => tell(app),
        News::Downloaded(Part::Extras) if app.navigator.has_sheet() => tell(app),
        News::BoardReset | News::Downloaded(Part::Extras) => set_aside(&mut app.context),
        // A game may have ended out of sight.
        News::Online(_) if app.board().situation.outcome.is_none() => set_aside(&mut app.context),
        _ => {}
    }
}

/// Saves whatever has newly been earned, and gives a sentence for each.
fn grant(context: &mut Context) -> Vec<String> {
    let say = context.language;
    let sentence = |award| match award {
        Award::Achievement(it) => say.achievement_earned(&say.achievement(it as usize)[0]),
        Award::Board(it) => say.new_board(&say.board_look(it as usize)),
        Award::Seeds(it) => say.new_seeds(&say.seed_look(it as usize)),
    };
    context.saves.grant_awards().into_iter().map(sentence).collect()
}

fn set_aside(context: &mut Context) {
    let sentences = grant(context);
    context.memo::<Tidings>().untold.extend(sentences);
}

/// A sheet says it in its note. On the board, a note would hide how the game ended.
fn tell(app: &mut App) {
    let (has_sheet, context) = (app.navigator.has_sheet(), &mut app.context);
    let mut sentences =
        if has_sheet { std::mem::take(&mut context.memo::<Tidings>().untold) } else { Vec::new() };
    sentences.extend(grant(context));
    sentences.iter().for_each(|sentence| context.announce(sentence.clone()));
    // There is room for two lines, and the progress page has them all.
    let text = match &sentences[..] {
        [] => return,
        [first, rest @ ..] if rest.len() > 1 => {
            format!("{first}\n{}", context.language.more_news(rest.len()))
        }
        few => few.join("\n"),
    };
    if !has_sheet {
        context.memo::<Tidings>().on_board = text;
    } else if context.note.is_none() {
        context.note = Some(Note { text, urgent: false });
    }
}

fn add_to_scene(app: &App, _: &BoardState, scene: &mut Scene) {
    let text = app.context.recall::<Tidings>().map_or("", |it| &it.on_board);
    let Some(first_line) = text.lines().next() else { return };
    match &mut scene.card {
        Some(card) => card.news = Some(button("news", text.into(), Action::open(PROGRESS))),
        None => scene.headline = first_line.into(),
    }
}
