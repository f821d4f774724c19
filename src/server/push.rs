//! Web Push: the POST of RFC 8030, encrypted by RFC 8291 and signed by RFC 8292.
//!
//! An endpoint is an address that a stranger has given us, so only the browsers' own services are ever asked. The
//! client here cannot follow a redirect, and uses no proxy.

use axum::body::Body;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use http::{HeaderValue, Request, StatusCode, Uri, header};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::{Client, connect::HttpConnector};
use hyper_util::rt::TokioExecutor;
use mancala_net::protocol::{Code, PushSubscription};
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use serde_json::json;
use sha2::{Digest, Sha256};
use std::net::SocketAddr;
use std::time::Duration;
use web_push_native::{Auth, WebPushBuilder, p256::PublicKey};

/// Google's, Mozilla's, Apple's and Microsoft's. A dot in front stands for any name under it.
const SERVICES: [&str; 4] = [
    "fcm.googleapis.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];
pub const TIMEOUT: Duration = Duration::from_secs(5);
/// How long a service keeps a notice for a device that is off.
const KEPT_FOR: Duration = Duration::from_secs(3 * 86_400);
const TOKEN_SECONDS: u64 = 12 * 3_600;

pub struct Pusher {
    client: Client<HttpsConnector<HttpConnector>, Body>,
    /// A test's stand-in for a service, on this machine.
    mock: Option<SocketAddr>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    Taken,
    /// The subscription will never work again.
    Dead,
    /// The service is busy or silent, and may have said for how many seconds.
    Later(Option<u64>),
    /// It will not take this message.
    Refused,
}

/// The key by which a push service knows this server.
pub struct ServerKey(EcdsaKeyPair);

impl ServerKey {
    /// A new key, as it is stored.
    pub fn generate() -> Option<String> {
        EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new()).ok().map(|it| BASE64.encode(it))
    }

    pub fn read(stored: &str) -> Option<ServerKey> {
        EcdsaKeyPair::from_pkcs8(&ES256, &BASE64.decode(stored).ok()?, &SystemRandom::new())
            .ok()
            .map(ServerKey)
    }

    pub fn public(&self) -> String {
        BASE64.encode(self.0.public_key())
    }

    fn authorization(&self, endpoint: &Uri, contact: &str, now: u64) -> Option<HeaderValue> {
        let audience = format!("{}://{}", endpoint.scheme()?, endpoint.authority()?);
        let claims = json!({ "aud": audience, "exp": now / 1000 + TOKEN_SECONDS, "sub": contact });
        let signed = [json!({ "typ": "JWT", "alg": "ES256" }), claims]
            .map(|it| BASE64.encode(it.to_string()))
            .join(".");
        let signature = BASE64.encode(self.0.sign(&SystemRandom::new(), signed.as_bytes()).ok()?);
        format!("vapid t={signed}.{signature}, k={}", self.public()).parse().ok()
    }
}

impl Pusher {
    pub fn new(mock: Option<SocketAddr>) -> Pusher {
        #[expect(
            deprecated,
            reason = "ring has no post-quantum keys, but is what the database's TLS uses too"
        )]
        let connector = HttpsConnectorBuilder::new().with_webpki_roots();
        let connector =
            if mock.is_some() { connector.https_or_http() } else { connector.https_only() };
        Pusher {
            client: Client::builder(TokioExecutor::new()).build(connector.enable_http1().build()),
            mock,
        }
    }

    /// The authority is compared whole, so that one with a port or a user matches nothing.
    fn allows(&self, endpoint: &Uri) -> bool {
        let authority = endpoint.authority().map_or("", |it| it.as_str());
        let is_name =
            authority.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte));
        let is_it = |service: &str| {
            if service.starts_with('.') {
                authority.ends_with(service)
            } else {
                authority == service
            }
        };
        match endpoint.scheme_str() {
            Some("https") => is_name && SERVICES.into_iter().any(is_it),
            Some("http") => self.mock.is_some_and(|mock| mock.to_string() == authority),
            _ => false,
        }
    }

    /// What encrypts for a subscription, if it is sound and is with a known service.
    pub fn builder(&self, push: &PushSubscription) -> Option<WebPushBuilder> {
        let endpoint = push.endpoint.parse().ok().filter(|it| self.allows(it))?;
        let key = PublicKey::from_sec1_bytes(&BASE64.decode(&push.public_key).ok()?).ok()?;
        let auth = Auth::from_exact_iter(BASE64.decode(&push.auth).ok()?)?;
        Some(WebPushBuilder::new(endpoint, key, auth).with_valid_duration(KEPT_FOR))
    }

    pub async fn send(
        &self,
        push: &PushSubscription,
        key: &ServerKey,
        (code, text): (Code, &str),
        now: u64,
    ) -> Delivery {
        let Some(builder) = self.builder(push) else { return Delivery::Dead };
        let request = || -> Option<Request<Body>> {
            let mut request = builder
                .build(json!({ "code": code.to_string(), "text": text }).to_string())
                .ok()?;
            let authorization = key.authorization(request.uri(), &push.site, now)?;
            request.headers_mut().insert(header::AUTHORIZATION, authorization);
            request.headers_mut().insert("topic", topic(push, code).parse().ok()?);
            Some(request.map(Body::from))
        };
        let Some(request) = request() else { return Delivery::Refused };
        let Ok(Ok(response)) = tokio::time::timeout(TIMEOUT, self.client.request(request)).await
        else {
            return Delivery::Later(None);
        };
        match response.status() {
            status if status.is_success() => Delivery::Taken,
            StatusCode::NOT_FOUND | StatusCode::GONE => Delivery::Dead,
            status if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() => {
                Delivery::Later(
                    response
                        .headers()
                        .get(header::RETRY_AFTER)
                        .and_then(|it| it.to_str().ok()?.parse().ok()),
                )
            }
            _ => Delivery::Refused,
        }
    }
}

/// A service keeps only the latest message of a topic. It can read the topic, so that must not give the room's code
/// away, by which anyone could watch.
fn topic(push: &PushSubscription, code: Code) -> String {
    BASE64.encode(&Sha256::digest(format!("{} {code}", push.auth))[..24])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Nothing is sent: this only reads addresses.
    #[test]
    fn only_the_browsers_services_are_allowed() {
        let pusher = Pusher::new(None);
        for (endpoint, is_allowed) in [
            ("https://fcm.googleapis.com/fcm/send/a", true),
            ("https://updates.push.services.mozilla.com/wpush/v2/a", true),
            ("https://web.push.apple.com/a", true),
            ("https://wns2-bl2p.notify.windows.com/w/?token=a%2b", true),
            ("http://fcm.googleapis.com/a", false),
            ("https://fcm.googleapis.com:8443/a", false),
            ("https://fcm.googleapis.com.example.invalid/a", false),
            ("https://afcm.googleapis.com/a", false),
            ("https://fcm.googleapis.com@example.invalid/a", false),
            ("https://example.invalid:1@web.push.apple.com/a", false),
            ("https://example.invalid/.push.apple.com", false),
            ("https://notpush.apple.com/a", false),
            ("/a", false),
        ] {
            assert_eq!(pusher.allows(&endpoint.parse().unwrap()), is_allowed, "{endpoint}");
        }
    }
}
