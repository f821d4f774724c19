//! The guide for teachers. Its one source is the page in `docs/`, which the archive holds too.

use crate::ui::{Page, Row};
use mancala_text::Language;

pub const NAME: &str = "guide";

pub fn page(say: Language) -> Page {
    let markdown = match say {
        Language::Portuguese => include_str!("../../../../../docs/teachers.pt-BR.md"),
        Language::English | Language::Spanish => include_str!("../../../../../docs/teachers.md"),
    };
    // The first paragraph is the title, and the second leads to the other language.
    let paragraphs = markdown
        .split("\n\n")
        .skip(2)
        .map(|it| it.trim().replace('\n', " ").replace(['*', '`'], ""));
    let row = |text: String| {
        text.strip_prefix("## ").map_or(Row::Paragraph(text.clone()), |it| Row::Heading(it.into()))
    };
    Page::new("guide-sheet", say.teachers_guide(), paragraphs.map(row).collect())
}
