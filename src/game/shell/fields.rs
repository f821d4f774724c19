//! Nothing private stays in a field, where the next person at this device would find it.

use crate::App;
use crate::features::transfer::IMPORT_FIELD;
use crate::save::Export;
use crate::ui::CLASS_LIST_FIELD;

/// The hexadecimal digits of a secret.
const SECRET_LENGTH: usize = 32;

impl App {
    /// A field holds a secret only from the paste until the player's next action. Any field may be
    /// given one by mistake.
    pub fn forget_typed_secrets(&mut self) {
        let is_in_tournament = self.tournament_layer().is_some();
        self.context.typed.retain(|(field, text)| match *field {
            IMPORT_FIELD => false,
            CLASS_LIST_FIELD if !is_in_tournament => false,
            _ => !has_private_link(text) && !Export::resembles(text),
        });
    }
}

fn has_private_link(text: &str) -> bool {
    let digits = |value: &str| value.bytes().take_while(u8::is_ascii_hexdigit).count();
    text.split('=').skip(1).any(|value| digits(value) >= SECRET_LENGTH)
}
