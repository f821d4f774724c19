//! Fills the page's templates from the text table.

use crate::Outcome;
use mancala_text::{HelpSection, Language};

/// The language of the page as it is served.
pub const FIRST: Language = Language::Portuguese;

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

fn phrase_named(language: Language, name: &str) -> Option<&'static str> {
    language.page_rows().into_iter().find(|row| row.0 == name.replace('-', "_")).map(|row| row.2)
}

fn phrase(request: &str) -> Option<String> {
    let (form, name) = request.split_once(' ')?;
    let first = escape(phrase_named(FIRST, name)?);
    let each = |write: fn(&str, String) -> String| {
        Language::ALL.map(|language| write(language.code(), escape(phrase_in(language, name))))
    };
    Some(match form {
        "text" => first,
        // Ends an opening tag with the translations that the script chooses from.
        "translated" => {
            each(|code, text| format!(r#"data-{code}="{text}""#)).join(" ") + ">" + &first
        }
        "polyglot" => each(|code, text| format!(r#"<p lang="{code}">{text}</p>"#)).concat(),
        _ => return None,
    })
}

/// A phrase of the page, by a name that the code gives.
pub fn phrase_in(language: Language, name: &str) -> &'static str {
    phrase_named(language, name).expect("the page has that phrase")
}

/// For a `lang` attribute.
pub fn tag(language: Language) -> &'static str {
    language.pick(["pt-BR", "en", "es"])
}

/// What a chat or a search engine shows of a page.
pub fn preview(language: Language, title: &str, description: &str) -> String {
    let (title, description) = (escape(title), escape(description));
    let locale = language.pick(["pt_BR", "en_GB", "es_LA"]);
    format!(
        r#"<meta name="description" content="{description}">
<meta name="twitter:card" content="summary">
<meta property="og:type" content="website">
<meta property="og:locale" content="{locale}">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">"#
    )
}

/// One element for each title and paragraph, in the order in which the game translates them.
pub fn sections(sections: &[HelpSection]) -> String {
    let mut html = String::new();
    for (title, paragraphs) in sections {
        html += &format!("<h2>{}</h2>\n", escape(title));
        html.extend(paragraphs.iter().map(|text| format!("<p>{}</p>\n", escape(text))));
    }
    html
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
