//! The web game's files, and the headers that keep them fresh and confined.

use super::previews;
use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};
use std::path::PathBuf;
use std::sync::Arc;
use tower_http::services::ServeDir;

/// A larger file is streamed without a validator rather than read whole to be hashed.
const MAX_TAGGED_BYTES: usize = 16 << 20;

struct Site {
    folder: PathBuf,
    /// What the pages may connect to, besides the request's host.
    sources: String,
    /// The sites that may frame them.
    ancestors: String,
    is_behind_proxy: bool,
}

/// Serves `folder`, or `web` beside the program. Pages may connect to `servers` as well as here,
/// and only `embedders` may frame them.
pub fn router(
    folder: Option<PathBuf>,
    servers: &[String],
    embedders: &[String],
    is_behind_proxy: bool,
) -> Result<Router, String> {
    let (sources, ancestors) = (connect_sources(servers)?, frame_ancestors(embedders)?);
    let folder = match folder {
        Some(folder) if folder.is_dir() => Some(folder),
        Some(folder) => return Err(format!("--web {}: no such folder", folder.display())),
        None => std::env::current_exe().ok().map(|program| program.with_file_name("web")),
    };
    let Some(folder) = folder.filter(|folder| folder.is_dir()) else {
        tracing::warn!("no site to serve: name its folder with --web");
        let explanation = "This server has no site. Start it with --web DIR.\n";
        return Ok(Router::new().fallback((StatusCode::NOT_FOUND, explanation)));
    };
    if !folder.join("index.html").is_file() {
        let folder = folder.display();
        tracing::warn!(%folder, "the --web folder has no index.html, so the game will not open");
    }
    let files = ServeDir::new(&folder).precompressed_br().precompressed_gzip();
    let site = Arc::new(Site { folder, sources, ancestors, is_behind_proxy });
    Ok(Router::new().fallback_service(files).layer(from_fn_with_state(site, with_headers)))
}

/// The content security policy, up to its list of the sites that may frame a page.
///
/// Safari before 16 and Chrome before 97 do not know `'wasm-unsafe-eval'`, and compile WebAssembly
/// only under `'unsafe-eval'`. The scripts never evaluate text, and their linter sees to that.
/// On iOS the page makes its own manifest, as a blob, to carry progress into the installed app.
const POLICY: &str = "default-src 'none'; script-src 'self' 'unsafe-eval'; style-src 'self'; \
    img-src 'self'; font-src 'self'; manifest-src 'self' blob:; worker-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors";

/// The sources that are the same for every request: this site, and the other `servers`.
fn connect_sources(servers: &[String]) -> Result<String, String> {
    let mut sources = "'self'".to_owned();
    for server in servers {
        let origin = socket_origin(server).ok_or_else(|| {
            format!("--allow-server {server}: expected an origin like wss://play.example.org")
        })?;
        sources = format!("{sources} {origin}");
    }
    Ok(sources)
}

fn frame_ancestors(embedders: &[String]) -> Result<String, String> {
    let origin = |given: &String| {
        let origin = given.trim().trim_end_matches('/').to_ascii_lowercase();
        let host = origin.strip_prefix("https://").or(origin.strip_prefix("http://"));
        host.is_some_and(is_plain_host).then(|| origin.clone()).ok_or_else(|| {
            format!("--allow-embedding {given}: expected an origin like https://arcade.example.org, with no path and no wildcard")
        })
    };
    let origins = embedders.iter().map(origin).collect::<Result<Vec<_>, _>>()?;
    Ok(if origins.is_empty() { "'none'".to_owned() } else { origins.join(" ") })
}

/// Safari 15 does not count a WebSocket as `'self'`, so the policy also names the request's host.
/// Behind a proxy the page's scheme is unknown, so it names both.
fn policy(host: Option<&HeaderValue>, ancestors: &str, sources: &str) -> HeaderValue {
    let sockets =
        plain_host(host).map(|host| format!(" ws://{host} wss://{host}")).unwrap_or_default();
    HeaderValue::try_from(format!("{POLICY} {ancestors}; connect-src {sources}{sockets}"))
        .expect("parsed addresses and a plain host have no control characters")
}

fn plain_host(host: Option<&HeaderValue>) -> Option<&str> {
    host?.to_str().ok().filter(|host| is_plain_host(host))
}

/// A policy governs a page or a worker. On these files it would only lengthen the download.
fn needs_policy(path: &str) -> bool {
    ![".wasm", ".css", ".png", ".txt", ".json"].iter().any(|ending| path.ends_with(ending))
}

/// Whether this is only a name and a port. A client may send anything as its host, and a space,
/// a semicolon or a star would add to the policy.
fn is_plain_host(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    let is_name = |byte: u8| byte.is_ascii_alphanumeric() || b".-".contains(&byte);
    (1..=253).contains(&name.len())
        && name.bytes().all(is_name)
        && (1..=5).contains(&port.len())
        && port.bytes().all(|byte| byte.is_ascii_digit())
}

fn socket_origin(address: &str) -> Option<String> {
    let address: Uri = address.parse().ok()?;
    let scheme = match address.scheme_str()? {
        "ws" | "http" => "ws",
        "wss" | "https" => "wss",
        _ => return None,
    };
    let host = address.authority().filter(|host| !host.as_str().contains([';', ',', '@']))?;
    Some(format!("{scheme}://{host}"))
}

/// Whether the file is named `NAME.HASH.EXT`, and so never changes.
fn is_immutable(path: &str) -> bool {
    let mut parts = path.rsplit('/').next().unwrap_or(path).rsplit('.').skip(1);
    let is_hash = |part: &str| part.len() >= 8 && part.bytes().all(|c| c.is_ascii_hexdigit());
    parts.next().is_some_and(is_hash) && parts.next().is_some()
}

async fn with_headers(State(site): State<Arc<Site>>, mut request: Request, next: Next) -> Response {
    // Dates would hide an update: archives give every release the same one, and rollbacks go back.
    request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    let held = request.headers().get(header::IF_NONE_MATCH).cloned();
    let immutable = is_immutable(request.uri().path());
    let policy = needs_policy(request.uri().path())
        .then(|| policy(request.headers().get(header::HOST), &site.ancestors, &site.sources));
    let has_body = request.method() == Method::GET;
    let preview = previews::page_for(request.uri(), request.headers(), &site.folder);
    let vary =
        if preview.is_some() { "accept-encoding, accept-language" } else { "accept-encoding" };
    if let Some(page) = preview {
        *request.uri_mut() = page;
    }
    let address = plain_host(request.headers().get(header::HOST))
        .filter(|_| site.is_behind_proxy && previews::has_addresses(request.uri().path()))
        .and_then(|host| previews::public_address(host, request.headers()));
    if address.is_some() {
        // The text is changed on its way out, so it is the proxy that compresses it.
        request.headers_mut().remove(header::ACCEPT_ENCODING);
        request.headers_mut().remove(header::RANGE);
    }

    let mut response = next.run(request).await;
    let caching = if immutable && response.status().is_success() {
        "public, max-age=31536000, immutable"
    } else {
        if has_body && response.status() == StatusCode::OK {
            response = tagged(response, held, address).await;
        }
        "no-cache"
    };
    let headers = response.headers_mut();
    headers.remove(header::LAST_MODIFIED);
    if let Some(policy) = policy {
        headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    }
    for (name, value) in [
        (header::CACHE_CONTROL, caching),
        (header::VARY, vary),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Adds the content's hash as a validator, and leaves the content out if the browser holds it.
/// Given the site's public address, it first writes that into the content.
async fn tagged(
    response: Response,
    held: Option<HeaderValue>,
    address: Option<String>,
) -> Response {
    let length = response.headers().get(header::CONTENT_LENGTH);
    let length = length.and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    if length.is_none_or(|length| length > MAX_TAGGED_BYTES) {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let Ok(mut content) = to_bytes(body, MAX_TAGGED_BYTES).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    if let Some(address) = address {
        content = previews::with_whole_addresses(&content, &address).into();
        head.headers.insert(header::CONTENT_LENGTH, content.len().into());
    }
    let tag = format!("\"{:.32x}\"", Sha256::digest(&content));
    if held.is_some_and(|held| held.to_str().is_ok_and(|held| held.contains(&tag))) {
        return (StatusCode::NOT_MODIFIED, [(header::ETAG, tag)]).into_response();
    }
    (head, [(header::ETAG, tag)], Body::from(content)).into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn policy_for(host: &str) -> String {
        let host = HeaderValue::from_bytes(host.as_bytes()).unwrap();
        policy(Some(&host), "'none'", "'self'").to_str().unwrap().to_owned()
    }

    #[test]
    fn names_the_sockets_of_the_requests_host() {
        for host in ["play.example", "127.0.0.1:8080", "my-pc"] {
            assert!(policy_for(host).ends_with(&format!("'self' ws://{host} wss://{host}")));
        }
    }

    #[test]
    fn only_named_sites_may_frame_the_game() {
        let ancestors =
            |given: &[&str]| frame_ancestors(&Vec::from_iter(given.iter().map(|&it| it.into())));
        assert_eq!(ancestors(&[]).unwrap(), "'none'");
        assert_eq!(
            ancestors(&["https://A.example/", "http://127.0.0.1:81"]).unwrap(),
            "https://a.example http://127.0.0.1:81"
        );
        for refused in [
            "",
            "*",
            "a.example",
            "https://*.example",
            "https://a.example/games",
            "https://a;b",
            "ftp://a",
        ] {
            assert!(
                ancestors(&[refused])
                    .unwrap_err()
                    .starts_with(&format!("--allow-embedding {refused}: "))
            );
        }
    }

    #[test]
    fn pages_and_workers_get_the_policy() {
        assert!(["/", "/index.html", "/sw.js"].into_iter().all(needs_policy));
        assert!(!needs_policy("/mancala.0123abcd.wasm"));
    }

    #[test]
    fn a_host_cannot_add_to_the_policy() {
        let long = "a".repeat(254);
        let hosts = ["", "*", "*.example", "a:*", "a b", "a;sandbox", "a,b", "a/b", "a:1 b", "a:"];
        for host in hosts.into_iter().chain([":80", "a:1:2", "[::1]:80", "ação", &long]) {
            assert!(policy_for(host).ends_with("; connect-src 'self'"), "{host}");
        }
    }
}
