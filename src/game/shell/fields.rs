//! What has been typed in each field. Nothing private stays there, where the next person at this
//! device would find it.

use super::context::Context;
use super::news::News;
use crate::save::Export;
use crate::ui::{Action, Field};

/// The hexadecimal digits of a secret.
const SECRET_LENGTH: usize = 32;

impl Action {
    /// Takes what is in a field as if it had come from a file.
    pub fn open_pasted(field: Field) -> Action {
        Action::run(move |app| app.tell(&News::File(app.context.typed(field).to_owned())))
    }
}

impl Context {
    pub fn typed(&self, field: Field) -> &str {
        self.typed.iter().find(|(it, _)| *it == field).map_or("", |(_, text)| text)
    }

    pub fn set_typed(&mut self, field: Field, text: String) {
        self.typed.retain(|(it, _)| *it != field);
        self.typed.push((field, text));
    }

    /// A field holds a secret only from the paste until the player's next action. Any field may be
    /// given one by mistake.
    pub(super) fn forget_typed_secrets(&mut self) {
        self.typed.retain(|(field, text)| {
            !field.is_secret && !has_private_link(text) && !Export::resembles(text)
        });
    }
}

fn has_private_link(text: &str) -> bool {
    let digits = |value: &str| value.bytes().take_while(u8::is_ascii_hexdigit).count();
    text.split('=').skip(1).any(|value| digits(value) >= SECRET_LENGTH)
}
