//! The pages that need no script: each game's rules and the privacy page, in each language, and the
//! sitemap that lists them.

use crate::folder::Folder;
use crate::html::{self, escape};
use crate::{Outcome, read_text};
use mancala_core::rules::Variant;
use mancala_text::HelpSection;
use mancala_text::Language;

#[derive(Clone, Copy)]
enum Article {
    /// With the game's name in links.
    Rules(Variant, &'static str),
    Privacy,
}

const ARTICLES: [Article; 4] = [
    Article::Rules(Variant::Kalah, "kalah"),
    Article::Rules(Variant::Oware, "oware"),
    Article::Rules(Variant::Avalanche, "avalanche"),
    Article::Privacy,
];

impl Article {
    fn file(self, language: Language) -> String {
        let name = if let Article::Rules(_, name) = self { name } else { "privacy" };
        format!("{name}-{}.html", language.code())
    }

    fn name(self, say: Language) -> String {
        if let Article::Rules(game, _) = self { say.variant(game) } else { say.privacy() }
    }

    fn sections(self, say: Language) -> Vec<HelpSection> {
        if let Article::Rules(game, _) = self {
            say.help_for(game.standard_rules())
        } else {
            say.privacy_page()
        }
    }

    fn values(self, say: Language, site: &str) -> Vec<(&'static str, String)> {
        let (name, code) = (self.name(say), say.code());
        let phrase = |key| html::phrase_in(say, key).replace("{game}", &name);
        let (heading, description, play, query) = match self {
            Article::Rules(game, name) => (
                phrase("rules-title"),
                format!("{} {}", say.about_variant(game), phrase("rules-description")),
                phrase("play-game"),
                format!("play=easy&rules={name}4&lang={code}"),
            ),
            Article::Privacy => (
                name.clone(),
                phrase("privacy-description"),
                phrase("play"),
                format!("lang={code}"),
            ),
        };
        let alternate = |tag: &str, language| {
            format!(
                "<link rel=\"alternate\" hreflang=\"{tag}\" href=\"{site}{}\">\n",
                self.file(language)
            )
        };
        // Plain `pt`, so that a reader in Portugal or Angola is not sent to the English page.
        let alternates = Language::ALL.map(|it| alternate(it.code(), it)).concat()
            + &alternate("x-default", Language::English);
        let title = format!("{heading} · Mancala");
        let board = if let Article::Rules(..) = self { board() } else { String::new() };
        vec![
            ("language", html::tag(say).into()),
            ("preview", html::preview(say, &title, &description)),
            ("title", escape(&title)),
            ("heading", escape(&heading)),
            ("description", escape(&description)),
            ("file", self.file(say)),
            ("alternates", alternates),
            ("board", board),
            ("play", escape(&play)),
            ("query", escape(&query)),
            ("sections", html::sections(&self.sections(say))),
            ("needs-server", escape(&phrase("needs-server"))),
        ]
    }
}

/// The opening position.
fn board() -> String {
    let mut shapes = String::from(r#"<rect class="wood" width="400" height="124" rx="34"/>"#);
    for x in [10, 350] {
        shapes += &format!(r#"<rect x="{x}" y="14" width="40" height="96" rx="20"/>"#);
    }
    for pit in 0..12 {
        let (x, y) = (80 + 48 * (pit % 6), 36 + 52 * (pit / 6));
        shapes += &format!(r#"<circle cx="{x}" cy="{y}" r="21"/>"#);
        for (seed, (across, down)) in [(-8, -4), (4, -8), (8, 4), (-4, 8)].into_iter().enumerate() {
            let (x, y, colour) = (x + across, y + down, (seed + pit as usize) % 4);
            shapes += &format!(r#"<circle class="seed-{colour}" cx="{x}" cy="{y}" r="6"/>"#);
        }
    }
    format!(r#"<svg viewBox="0 0 400 124" aria-hidden="true">{shapes}</svg>"#)
}

/// A line of links for each language.
pub fn links() -> String {
    let line = |say: Language| {
        let link =
            |it: Article| format!("<a href=\"{}\">{}</a>", it.file(say), escape(&it.name(say)));
        format!(
            "<p lang=\"{}\">{}<br>{}</p>\n",
            html::tag(say),
            say.own_name(),
            ARTICLES.map(link).join(" ")
        )
    };
    Language::ALL.map(line).concat()
}

/// `shared` has the values that every page of the site is filled with.
pub fn write(folder: &Folder, site: &str, shared: &[(&str, String)]) -> Outcome<()> {
    let template = read_text("web/article.html")?;
    let mut places = format!("<url><loc>{site}</loc></url>\n");
    for article in ARTICLES {
        for say in Language::ALL {
            let values = [&article.values(say, site), shared].concat();
            folder.write(&article.file(say), html::fill(&template, &values)?.as_bytes())?;
            places += &format!("<url><loc>{site}{}</loc></url>\n", article.file(say));
        }
    }
    let sitemap = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{places}</urlset>\n"
    );
    folder.write("sitemap.xml", sitemap.as_bytes())?;
    folder.write(
        "robots.txt",
        format!("User-agent: *\nAllow: /\nSitemap: {site}sitemap.xml\n").as_bytes(),
    )
}
