//! A button, apart from its place and its colours.

use super::action::Action;
use crate::io::Key;
use mancala_text::Language;

#[derive(Clone)]
pub struct Button {
    /// Its `data-id`, which scripts rely on.
    pub id: String,
    pub label: String,
    /// The accessible name, where the label is too short to stand alone.
    pub name: Option<String>,
    /// The name replaces the label where there is room.
    pub spelled_out: bool,
    pub icon: Option<Icon>,
    pub action: Action,
    pub enabled: bool,
    pub tone: Tone,
    /// The shortcuts of a tool.
    pub keys: &'static [Key],
    /// It takes one small step that is easily taken back, so people press it in quick runs:
    /// every tap counts, however soon after the last, and so do the repeats of a held key.
    pub is_stepper: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Primary,
    Danger,
    /// One of several, or a switch, and whether it is on.
    Choice(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Bulb,
    Plus,
    Minus,
    Book,
    Menu,
    Close,
    Check,
    Next,
    Previous,
    Pointer,
    Again,
    Flag,
    Share,
    Chart,
    Pencil,
    Swap,
    Star,
    SolidStar,
    Home,
    Lock,
    Bell,
    Calendar,
    Flame,
    Trophy,
    People,
    Globe,
    Robot,
    List,
    PreviousMistake,
    NextMistake,
    Speech,
    Eye,
    Clock,
    Corners,
    Arrow,
    Loudspeaker,

    Letters,
    Steps,
    Alert,
}

/// Goes with a message that something has failed to download or to start.
pub fn retry_button(say: Language) -> Button {
    button("retry-download", say.try_again(), Action::Retry)
}

pub fn button(id: &str, label: String, action: Action) -> Button {
    Button {
        id: id.into(),
        label,
        name: None,
        spelled_out: false,
        icon: None,
        action,
        enabled: true,
        tone: Tone::Plain,
        keys: &[],
        is_stepper: false,
    }
}

/// One of several, or a switch.
pub fn choice(id: &str, label: String, chosen: bool, action: Action) -> Button {
    button(id, label, action).tone(Tone::Choice(chosen))
}

impl Button {
    pub fn icon(self, icon: Icon) -> Button {
        Button { icon: Some(icon), ..self }
    }

    pub fn named(self, name: String) -> Button {
        Button { name: Some(name), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    pub fn tone(self, tone: Tone) -> Button {
        Button { tone, ..self }
    }

    pub fn primary(self) -> Button {
        self.tone(Tone::Primary)
    }

    pub fn keys(self, keys: &'static [Key]) -> Button {
        Button { keys, ..self }
    }

    pub fn stepper(self) -> Button {
        Button { is_stepper: true, ..self }
    }
}
