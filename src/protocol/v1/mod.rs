//! Version 1 of the protocol, as text. It is frozen: anything new goes in a `v2` beside it.
//!
//! A message is words joined by single spaces, and has exactly one spelling. Encoding fails with
//! [`Refusal::Rules`](super::Refusal::Rules) for a game that this version has no name for.

mod reply;
mod request;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;

#[cfg(any(feature = "gui", test))]
pub use reply::decode_reply;
pub use reply::encode_reply;
pub use request::decode_request;
#[cfg(any(feature = "gui", test))]
pub use request::encode_request;
#[cfg(feature = "server")]
pub use vocabulary::refusal_name;
