//! What a sheet holds: a title, rows, and buttons at the foot. `sheet.rs` lays it out.

use super::action::Action;
use super::builder::{Builder, Drawing};
use super::button::{Button, Icon, Tone, button, retry_button};
use super::field::Field;
use super::geometry::Rect;
use crate::board::Portrait;
use crate::io::Boot;
use crate::parts::PartState;
use mancala_core::rules::Variant;
use mancala_net::online::Name;
use mancala_text::Language;

/// The least height of a sheet whose rows come and go, so that its top stays where it is.
pub const STEADY_HEIGHT: f32 = 514.0;

pub struct Page {
    pub id: &'static str,
    pub title: String,
    /// Draws what comes above the rows, and cuts the height that it takes off the column. The column
    /// begins as high as there is room for without scrolling.
    pub body: Option<Drawing>,
    pub rows: Vec<Row>,
    /// An answer or, if the flag is set, a warning. It stays in sight above the footer.
    pub note: Option<(String, bool)>,
    pub footer: Vec<Button>,
    /// Keeps tabs from jumping about as their contents change.
    pub least_height: f32,
    /// It is answered by its own buttons, so it offers no way home.
    pub is_question: bool,
    /// It lies on the cloth itself, in the place of the board.
    pub is_full_screen: bool,
    /// Stands beside the title, in the place of the way home.
    pub corner: Option<Button>,
}

pub enum Row {
    Heading(String),
    Paragraph(String),
    /// Small print, or the label of what follows.
    Caption(String),
    /// Small print about the choice that has been made above it.
    Remark(String),
    Buttons(Vec<Button>),
    Tabs(Vec<Button>),
    Switch(Button),
    /// A button that leads somewhere, with a second line.
    Item(Button, String),
    /// A game to choose, with its picture and a sentence about it.
    Game(Variant, Button, String),
    Person(Person),
    /// A feature's own, which cuts its height off the column.
    Drawn(Drawing),
    /// Short lines that are read as one, with its id.
    Checklist(&'static str, Vec<String>),
    /// A text field. Enter in it presses `submit`.
    Field {
        field: Field,
        label: String,
        text: String,
        submit: Button,
    },
    /// A text field with no button. One that Enter does nothing in has several lines.
    Input {
        field: Field,
        label: String,
        text: String,
        enter: Option<Action>,
    },
    /// A value between the two buttons that step it.
    Stepper {
        less: Button,
        text: String,
        more: Button,
    },
    Code(String),
    /// A link that can be selected, with its element's id.
    Link(&'static str, String),
    Qr {
        name: String,
        text: String,
    },
    /// A line of a table: an id, the cells, and the sentence that they make.
    Cells(String, Vec<String>, String),
}

pub fn item(id: &str, icon: Icon, label: String, detail: String, action: Action) -> Row {
    Row::Item(button(id, label, action).icon(icon), detail)
}

/// Someone online, or a game against them.
pub struct Person {
    pub id: String,
    pub portrait: Portrait,
    pub name: String,
    /// A second line.
    pub detail: String,
    /// At the end of the first line: a clock or a rating.
    pub aside: String,
    /// What a screen reader says, if that is more than all these.
    pub spoken: Option<String>,
    pub action: Option<Action>,
    pub stands_out: bool,
}

impl Person {
    /// With no name, it is an opponent who has no profile.
    pub fn new(id: &str, name: Option<Name>, say: Language) -> Person {
        let portrait = name.map_or(Portrait::OtherPlayer, |name| Portrait::Person(name.face));
        let (detail, aside, spoken, action, stands_out) = Default::default();
        let name = say.person_or_opponent(name);
        Person { id: id.into(), portrait, name, detail, aside, spoken, action, stands_out }
    }
}

impl Page {
    pub fn new(id: &'static str, title: String, rows: Vec<Row>) -> Page {
        Page {
            id,
            title,
            rows,
            note: None,
            footer: Vec::new(),
            least_height: 0.0,
            is_question: false,
            is_full_screen: false,
            corner: None,
            body: None,
        }
    }

    pub fn drawn(self, body: impl Fn(&mut Builder, &mut Rect) + 'static) -> Page {
        Page { body: Some(Box::new(body)), ..self }
    }

    /// Stands in for a page whose code is in a part that has not arrived.
    pub fn loading(part: PartState, say: Language) -> Page {
        let has_failed = part == PartState::Failed;
        let rows =
            vec![Row::Paragraph(if has_failed { say.not_downloaded() } else { say.loading() })];
        let footer = Vec::from_iter(has_failed.then(|| retry_button(say).primary()));
        Page { footer, ..Page::new("loading-sheet", say.game_name(), rows) }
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
        Page {
            footer,
            is_question: true,
            ..Page::new("question", title, vec![Row::Paragraph(text)])
        }
    }

    /// Shows a link, which comes with its element's id, as a QR code and as text.
    pub fn of_link(
        id: &'static str,
        title: String,
        about: String,
        (link_id, link): (&'static str, &str),
        boot: &Boot,
        say: Language,
    ) -> Page {
        let qr = Row::Qr { name: say.qr_name(), text: link.into() };
        let rows = vec![Row::Paragraph(about), qr, Row::Link(link_id, link.into())];
        Page::new(id, title, rows).passing_on(link, boot, say)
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

impl Row {
    pub fn drawn(draw: impl Fn(&mut Builder, &mut Rect) + 'static) -> Row {
        Row::Drawn(Box::new(draw))
    }
}
