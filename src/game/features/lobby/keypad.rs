//! A code spelled with buttons, for a gamepad or a remote that has no letters.

use crate::features::online::{OnlineEntry, go_online};
use crate::shell::Context;
use crate::ui::{Action, Button, Field, Icon, Page, Row, button};
use mancala_net::online::Code;

pub const CODE_FIELD: Field = Field::line("join-code");
pub const KEYPAD: &str = "keypad-sheet";
const KEYS_IN_A_ROW: usize = 5;

pub fn page(context: &Context) -> Page {
    let (say, typed) = (context.language, context.typed(CODE_FIELD));
    let typed: String = typed.chars().take(Code::LENGTH).collect();
    let is_whole = typed.chars().count() == Code::LENGTH;
    let key = |&letter: &u8| {
        let (letter, longer) = (char::from(letter), format!("{typed}{}", char::from(letter)));
        let text = if is_whole { typed.clone() } else { longer };
        button(&format!("key-{letter}"), letter.into(), Action::Type(CODE_FIELD, text)).stepper()
    };
    let mut keys: Vec<Button> = Code::ALPHABET.iter().map(key).collect();
    let mut shorter = typed.clone();
    shorter.pop();
    keys.push(
        button("erase", String::new(), Action::Type(CODE_FIELD, shorter))
            .icon(Icon::Previous)
            .named(say.erase())
            .stepper(),
    );
    let rows = keys.chunks(KEYS_IN_A_ROW).map(|row| Row::Buttons(row.into())).collect();
    let title = format!("{typed:_<0$}", Code::LENGTH).chars().flat_map(|it| [it, ' ']).collect();
    let join = Action::run(move |app| {
        app.execute(Action::Back);
        app.context.act(go_online(OnlineEntry::Join(typed.clone())));
    });
    let footer = vec![button("join", say.join(), join).primary().enabled(is_whole)];
    Page { footer, ..Page::new(KEYPAD, title, rows) }
}
