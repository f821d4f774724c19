//! What chats and search engines read of the site: a link's preview, and whole addresses.
//!
//! Nothing here looks at the database, so a preview takes no seat, and tells no stranger whether a
//! code is in use or what a tournament is called.

use http::{HeaderMap, Uri, header};
use mancala_core::link::raw_parameter;
use std::path::Path;

/// The parameter of each link that has a preview of its own, and the name of its page.
const PREVIEWS: [(&str, &str); 3] = [("join", "invite"), ("event", "event"), ("watch", "watch")];
/// The site's writer begins an address with this when it does not know where the site will be.
const HERE: &str = "./";

/// The copy of the front page that says what this link is, if the site has one. A chat fetches it
/// from the sender's phone, in the sender's language.
pub fn page_for(link: &Uri, headers: &HeaderMap, folder: &Path) -> Option<Uri> {
    let query = link.query().filter(|_| matches!(link.path(), "/" | "/index.html"))?;
    let (_, page) = PREVIEWS.iter().find(|(name, _)| raw_parameter(query, name).is_some())?;
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok());
    let languages = raw_parameter(query, "lang")
        .into_iter()
        .chain(accepted.unwrap_or_default().split(',').take(4));
    let codes = languages.filter_map(|tag| tag.trim().get(..2)).chain(["pt"]);
    let codes = codes.filter(|code| code.bytes().all(|byte| byte.is_ascii_lowercase()));
    let name =
        codes.map(|code| format!("{page}-{code}.html")).find(|it| folder.join(it).is_file())?;
    format!("/{name}").parse().ok()
}

/// Whether the file holds addresses that its readers want whole.
pub fn has_addresses(path: &str) -> bool {
    ["/", ".html", "/sitemap.xml", "/robots.txt"].iter().any(|ending| path.ends_with(ending))
}

/// Where the proxy says that the site is, such as `https://example.org/mancala/`.
pub fn public_address(host: &str, headers: &HeaderMap) -> Option<String> {
    let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    let scheme = text("x-forwarded-proto").filter(|it| matches!(*it, "http" | "https"))?;
    let folder = text("x-forwarded-prefix").unwrap_or_default().trim_end_matches('/');
    let is_plain =
        folder.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-_.".contains(&byte));
    (is_plain && (folder.is_empty() || folder.starts_with('/')))
        .then(|| format!("{scheme}://{host}{folder}/"))
}

pub fn with_whole_addresses(page: &[u8], site: &str) -> Vec<u8> {
    let page = String::from_utf8_lossy(page).into_owned();
    let openings = ["=\"", "<loc>", "Sitemap: "];
    let complete =
        |page: String, it: &&str| page.replace(&format!("{it}{HERE}"), &format!("{it}{site}"));
    openings.iter().fold(page, complete).into_bytes()
}
