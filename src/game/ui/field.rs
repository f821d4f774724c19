//! What a text field is, and what it keeps of what is typed.

/// The most that a field of one line holds, in characters: a long link.
const LONGEST_LINE: usize = 4_096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its `data-id`.
    pub id: &'static str,
    /// If it takes the text of a file, the most that such a file may hold.
    file_limit: Option<usize>,
    /// Whatever it holds is private, and goes at the player's next action.
    pub is_secret: bool,
}

impl Field {
    pub const fn line(id: &'static str) -> Field {
        Field { id, file_limit: None, is_secret: false }
    }

    pub const fn file(id: &'static str, limit: usize) -> Field {
        Field { file_limit: Some(limit), ..Field::line(id) }
    }

    pub const fn secret(self) -> Field {
        Field { is_secret: true, ..self }
    }

    /// What it keeps of the text that is typed or pasted in it.
    pub fn fit(self, text: &str) -> String {
        match self.file_limit {
            // A file's line ends matter, and one past the limit must be refused, not cut short.
            Some(limit) => text.chars().take(limit + 1).collect(),
            None => {
                let plain = text.chars().map(|it| if it.is_control() { ' ' } else { it });
                plain.take(LONGEST_LINE).collect()
            }
        }
    }
}
