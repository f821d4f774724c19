//! Fits a pupil's name to its place, and never so that it could be read as another's.

use super::model::ListedEntrant;
use crate::ui::{Builder, Look, Rect, Style};

/// Everyone whom a name must be told from.
pub struct Class<'a>(pub &'a [ListedEntrant]);

impl Class<'_> {
    /// A name that is too wide shrinks a little, and then loses letters. If it can spare none, it
    /// shrinks as far as it must.
    pub fn draw_name(&self, builder: &mut Builder, rect: Rect, name: &str, mut style: Style) {
        style.size = style.size.min(rect.h / style.height(1) * style.size);
        let fitting = |text: &str| style.size * (rect.w / style.width(text).max(1.0)).min(1.0);
        let least = Style { size: (0.75 * style.size).max(11.0), ..style };
        let cut = (least.width(name) > rect.w).then(|| self.cut(name, least, rect.w)).flatten();
        let text = cut.unwrap_or(name.into());
        style.size = fitting(&text);
        builder.push(rect, Look::Text { lines: vec![text], style });
    }

    /// The name's start, an ellipsis, and as little of its end as no classmate's name would match.
    fn cut(&self, name: &str, style: Style, width: f32) -> Option<String> {
        let words = name.rmatch_indices(' ').map(|(at, _)| at);
        let letters = name.char_indices().rev().map(|(at, _)| at);
        [name.len()].into_iter().chain(words).chain(letters).find_map(|at| {
            let (front, end) = name.split_at(at);
            let front = front.split('…').next()?;
            let room = width - style.advance('…') - style.width(end);
            let start = style.chop(front, room).into_iter().next()?;
            let start = start.trim_end();
            let is_like =
                |other: &str| other != name && other.starts_with(start) && other.ends_with(end);
            let is_clear = !end.contains('…') && !self.0.iter().any(|it| is_like(&it.name));
            (is_clear && !start.is_empty()).then(|| format!("{start}…{end}"))
        })
    }
}
