//! Version 1 of the protocol, as text. It is frozen.
//!
//! A message is words joined by single spaces, and has exactly one spelling. Encoding fails for
//! whatever this version has no words for.

mod reply;
mod request;
#[cfg(test)]
mod tests;
mod vocabulary;

#[cfg(feature = "server")]
pub use reply::can_show;
#[cfg(any(feature = "gui", test))]
pub use reply::decode_reply;
pub use reply::encode_reply;
pub use request::decode_request;
#[cfg(any(feature = "gui", test))]
pub use request::encode_request;
