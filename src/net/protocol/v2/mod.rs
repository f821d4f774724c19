//! The protocol as text. A message is words joined by single spaces, and has exactly one spelling.
//!
//! It grows only by addition. A released message keeps its spelling, and a new fact travels in a
//! new message, which goes only to a socket that has asked for it by a new request.

mod notices;
mod reply;
mod request;
mod spelling;
#[cfg(test)]
mod tests;
mod tournament_messages;
mod tournament_words;
mod vocabulary;

pub use notices::{
    decode_notice_reply, decode_notice_request, encode_notice_request, is_about_notices,
};
pub use reply::{decode_common_reply, encode_profile, encode_reply, encode_room};
pub use request::decode_request;
pub use tournament_messages::{decode_tournament_request, is_about_tournament};
pub use {
    reply::decode_reply, request::encode_request, tournament_messages::encode_tournament_request,
};
pub use {request::HELLO, vocabulary::refusal_name};
