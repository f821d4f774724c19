//! Fills the page's templates from the text table.

use crate::Outcome;
use crate::text::help::HELP;
use crate::text::page::PAGE;
use crate::text::{Language, Phrase};

/// The language of the page as it is served.
const FIRST: Language = Language::Portuguese;

/// Replaces each `{{NAME}}` by its value, and each `{{FORM PHRASE}}` by a phrase of the page.
pub fn fill(template: &str, values: &[(&str, String)]) -> Outcome<String> {
    let mut pieces = template.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once("}}").ok_or("a {{ is not closed")?;
        let value = values.iter().find(|(key, _)| *key == name).map(|(_, value)| value.clone());
        filled += &value.or_else(|| phrase(name)).ok_or(format!("nothing is called '{name}'"))?;
        filled += rest;
    }
    Ok(filled)
}

fn phrase(request: &str) -> Option<String> {
    let (form, name) = request.split_once(' ')?;
    let (_, phrase) = PAGE.iter().find(|(key, _)| *key == name)?;
    let each = |write: fn(&str, String) -> String| {
        Language::ALL.map(|language| write(language.code(), escape(language.get(phrase))))
    };
    Some(match form {
        "text" => first(phrase),
        // Ends an opening tag with the translations that the script chooses from.
        "translated" => {
            each(|code, text| format!(r#"data-{code}="{text}""#)).join(" ") + ">" + &first(phrase)
        }
        "polyglot" => each(|code, text| format!(r#"<p lang="{code}">{text}</p>"#)).concat(),
        _ => return None,
    })
}

/// One element for each title and paragraph, in the order in which the game translates them.
pub fn help() -> String {
    let mut html = String::new();
    for section in HELP {
        html += &format!("<h2>{}</h2>\n", first(&section.title));
        html.extend(section.paragraphs.iter().map(|text| format!("<p>{}</p>\n", first(text))));
    }
    html
}

fn first(phrase: &Phrase) -> String {
    escape(FIRST.get(phrase))
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
