//! Version 2 of the protocol, as text.
//!
//! A message is words joined by single spaces, and has exactly one spelling.

mod reply;
mod request;
mod spelling;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use reply::encode_reply;
pub use request::decode_request;
#[cfg(any(feature = "gui", test))]
pub use {reply::decode_reply, request::encode_request};
#[cfg(feature = "server")]
pub use {request::HELLO, vocabulary::refusal_name};
