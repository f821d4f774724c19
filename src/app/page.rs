//! What a sheet holds: a title, rows, and buttons at the foot. `view` lays it out.

use super::{Action, Boot, Button, Icon, Tone, button};
use crate::rules::Variant;
use crate::text::Language;

pub struct Page {
    pub id: &'static str,
    pub title: String,
    pub rows: Vec<Row>,
    /// An answer or, if the flag is set, a warning. It stays in sight above the footer.
    pub note: Option<(String, bool)>,
    pub footer: Vec<Button>,
    /// Keeps tabs from jumping about as their contents change.
    pub least_height: f32,
}

pub enum Row {
    Heading(String),
    Paragraph(String),
    /// Small print, or the label of what follows.
    Caption(String),
    /// Small print that keeps to one line, so that nothing below it moves when it changes.
    SingleLine(String),
    Buttons(Vec<Button>),
    Tabs(Vec<Button>),
    Switch(Button),
    /// A button that leads somewhere, with a second line.
    Item(Button, String),
    /// A game to choose, with its picture and a sentence about it.
    Game(Variant, Button, String),
    /// A text field. Enter in it presses `submit`.
    Field {
        id: &'static str,
        label: String,
        text: String,
        submit: Button,
    },
    Code(String),
    /// A link that can be selected, with its element's id.
    Link(&'static str, String),
    Qr {
        name: String,
        text: String,
    },
    /// A line of a table: an id, the cells, and the sentence that they make.
    Cells(String, [String; 4], String),
    /// A row of controls that was put in above released rows. A text's `data-id` ends in its row's
    /// number, so this takes no number, and those below keep theirs.
    Unnumbered(Box<Row>),
}

impl Page {
    pub fn new(id: &'static str, title: String, rows: Vec<Row>) -> Page {
        Page { id, title, rows, note: None, footer: Vec::new(), least_height: 0.0 }
    }

    /// Asks before something that cannot be taken back. Each answer is a label and its action.
    pub fn question(
        title: String,
        text: String,
        no: (String, Action),
        yes: (String, Action),
    ) -> Page {
        let footer =
            vec![button("cancel", no.0, no.1), button("confirm", yes.0, yes.1).tone(Tone::Danger)];
        Page { footer, ..Page::new("question", title, vec![Row::Paragraph(text)]) }
    }

    /// Puts at the foot the ways that this platform has to pass a link on.
    pub fn passing_on(mut self, link: &str, boot: &Boot, say: Language) -> Page {
        if boot.can_copy {
            self.footer.push(button("copy-link", say.copy(), Action::Copy(link.into())));
        }
        if boot.can_share {
            let share = button("share-link", say.share(), Action::Share(link.into()));
            self.footer.push(share.icon(Icon::Share));
        }
        if let Some(last) = self.footer.last_mut() {
            last.tone = Tone::Primary;
        }
        self
    }
}
