//! Where a server or a site is, as people type it.

use std::{fmt, str::FromStr};

const MAX_LENGTH: usize = 200;

/// A site's folder, in one spelling: it displays as `https://host/folder/`, and parses from that,
/// from `host:port`, from a `ws` or `wss` address, or from any link into the site.
///
/// With no scheme, a name or port that looks like a home network's is plain, and any other is TLS.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    secure: bool,
    /// The host, its port unless that is the default, and the folder with its last slash.
    place: String,
}

/// The text is not an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadAddress;

impl Address {
    /// Whether it leads each device to itself, so that a link to it is of no use to another.
    pub fn is_this_machine(&self) -> bool {
        ["localhost:", "localhost/", "127.", "0.0.0.0", "[::"]
            .iter()
            .any(|host| self.place.starts_with(host))
    }

    pub fn socket_url(&self) -> String {
        format!("{}://{}ws", if self.secure { "wss" } else { "ws" }, self.place)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.secure { "https" } else { "http" }, self.place)
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Address, BadAddress> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, port) = host_and_port(authority)?;
        let secure = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            "" => port.map_or(!is_local(&host), |port| port == 443),
            _ => return Err(BadAddress),
        };
        let mut place = match port {
            Some(port) if port != if secure { 443 } else { 80 } => format!("{host}:{port}/"),
            _ => host + "/",
        };
        let (folder, file) = path.rsplit_once('/').unwrap_or(("", path));
        let is_file = file == "ws" || file.ends_with(".html");
        for name in (if is_file { folder } else { path }).split('/').filter(|name| !name.is_empty())
        {
            place = place + name + "/";
        }
        if place.len() > MAX_LENGTH || !is_made_of(path, b"-._~%/+@:,=!()") {
            return Err(BadAddress);
        }
        Ok(Address { secure, place })
    }
}

fn host_and_port(authority: &str) -> Result<(String, Option<u16>), BadAddress> {
    let (host, port) = match authority.rsplit_once(':') {
        Some((host, port)) if !port.ends_with(']') => {
            (host, Some(port.parse().map_err(|_| BadAddress)?))
        }
        _ => (authority, None),
    };
    let is_host = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        Some(ipv6) => ipv6.contains(':') && is_made_of(ipv6, b":."),
        None => !host.is_empty() && is_made_of(host, b"-._"),
    };
    if is_host { Ok((host.to_ascii_lowercase(), port)) } else { Err(BadAddress) }
}

/// Whether the host is a bare number or name, which no public certificate is likely to cover.
fn is_local(host: &str) -> bool {
    let last = host.rsplit_once('.').map(|(_, last)| last);
    last.is_none_or(|last| {
        matches!(last, "local" | "lan") || last.starts_with(|c: char| c.is_ascii_digit())
    })
}

fn is_made_of(text: &str, marks: &[u8]) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || marks.contains(&byte))
}
