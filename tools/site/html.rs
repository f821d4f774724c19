//! Fills the page's templates from the text table.

use crate::Outcome;
use mancala_text::HelpSection;
use mancala_text::page::PAGE;
use mancala_text::{Language, Phrase};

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

fn phrase_named(name: &str) -> Option<&'static Phrase> {
    PAGE.iter().find(|(key, _)| *key == name).map(|(_, phrase)| phrase)
}

fn phrase(request: &str) -> Option<String> {
    let (form, name) = request.split_once(' ')?;
    let phrase = phrase_named(name)?;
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

/// A phrase of the page, by a name that the code gives.
pub fn phrase_in(language: Language, name: &str) -> &'static str {
    language.get(phrase_named(name).expect("the page has that phrase"))
}

/// For a `lang` attribute.
pub fn tag(language: Language) -> &'static str {
    language.get(&Phrase(["pt-BR", "en", "es"]))
}

/// What a chat or a search engine shows of a page.
pub fn preview(language: Language, title: &str, description: &str) -> String {
    let (title, description) = (escape(title), escape(description));
    let locale = language.get(&Phrase(["pt_BR", "en_GB", "es_LA"]));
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

fn first(phrase: &Phrase) -> String {
    escape(FIRST.get(phrase))
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
