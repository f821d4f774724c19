//! What the player calls an opponent. It stays on this device.

use crate::App;
use crate::save::Route;
use crate::shell::{Feature, Opened, Sheet};
use crate::ui::{Action, Field, Icon, Page, Row, button, item};
use mancala_net::protocol::{PlayerId, TextError, TypedText};
use mancala_text::Language;

const SHEET: &str = "nickname-sheet";
const FIELD: Field = Field::line("nickname");

pub const FEATURE: Feature = Feature { screens: &[(SHEET, open)], add_to_page, ..Feature::EMPTY };

pub fn opener(opponent: PlayerId, say: Language) -> Row {
    let open = Action::Open(Route::new(SHEET, opponent.to_string()));
    item("give-nickname", Icon::Pencil, say.give_nickname(), String::new(), open)
}

fn add_to_page(App { context, .. }: &App, page: &mut Page) {
    let opponent = context.online.game().and_then(|game| game.players[game.side.other().index()]);
    if let Some(opponent) = opponent.filter(|_| page.id == "talk-sheet") {
        page.rows.insert(page.rows.len() - 1, opener(opponent.id, context.language));
    }
}

fn open(route: &Route, app: &mut App) -> Opened {
    let opponent = route.state.parse().ok()?;
    let nickname = app.context.saves.settings.nickname(opponent).unwrap_or_default().to_owned();
    app.context.set_typed(FIELD, nickname);
    Sheet::open(route, move |App { context, .. }| {
        let (say, text) = (context.language, context.typed(FIELD).to_owned());
        let submit =
            button("save-nickname", say.save(), Action::run(move |app| save(opponent, app)))
                .primary();
        let rows = vec![
            Row::Field { field: FIELD, label: say.nickname(), text, submit },
            Row::Caption(say.about_nickname()),
        ];
        Page::new(SHEET, say.give_nickname(), rows)
    })
}

fn save(opponent: PlayerId, App { context, .. }: &mut App) {
    let line = match TypedText::name(context.typed(FIELD)) {
        Ok(nickname) => format!("{opponent} {}\n", nickname.as_str()),
        Err(TextError::Empty) => String::new(),
        Err(error) => return context.warn(context.language.text_error(error)),
    };
    context.change_settings(|settings| {
        let others = settings
            .nicknames
            .split_inclusive('\n')
            .filter(|it| !it.starts_with(&format!("{opponent} ")));
        settings.nicknames = others.chain([line.as_str()]).collect();
    });
    context.act(Action::Back);
}
