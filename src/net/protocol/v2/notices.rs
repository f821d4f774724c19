//! The spelling of the messages about notices, which all begin with one word.

use super::spelling::{Read, Spell, join, list, message};
use super::vocabulary::named;
use crate::protocol::words::{Words, check_spelling, value_of};
use crate::protocol::{
    GameNotice, NoticeKind, NoticeReply, NoticeRequest, PushSubscription, Refusal,
};

named!(KINDS: NoticeKind = "turn" NoticeKind::Turn, "joined" NoticeKind::Joined, "challenge" NoticeKind::Challenge,
    "rematch" NoticeKind::Rematch, "time" NoticeKind::Time, "won" NoticeKind::Won, "lost" NoticeKind::Lost,
    "drawn" NoticeKind::Drawn, "aborted" NoticeKind::Aborted);

impl NoticeKind {
    /// Its word on the wire, and in the database.
    pub fn word(self) -> String {
        message(&[&self])
    }

    pub fn from_word(word: &str) -> Option<NoticeKind> {
        NoticeKind::read(word).ok()
    }
}

impl Spell for GameNotice {
    fn spell(&self, text: &mut String) {
        join(',', &[&self.code, &self.kind, &self.opponent], text);
    }
}

impl Read for GameNotice {
    fn read(word: &str) -> Result<Self, Refusal> {
        let mut fields = Words::parted_by(',', word);
        Ok(GameNotice { code: fields.read()?, kind: fields.read()?, opponent: fields.read()? })
    }
}

pub fn is_about_notices(text: &str) -> bool {
    text.starts_with("notices ")
}

pub fn encode_notice_request(request: &NoticeRequest) -> String {
    match request {
        NoticeRequest::Key => "notices key".to_owned(),
        NoticeRequest::On(device, None) => message(&[&"notices keep", device]),
        NoticeRequest::On(device, Some(push)) => {
            let words = [&push.language, &push.site, &push.endpoint, &push.public_key, &push.auth];
            list(&[&"notices push", device], &words.map(String::as_str))
        }
        NoticeRequest::Off(device) => message(&[&"notices off", device]),
        NoticeRequest::Seen(code) => message(&[&"notices seen", code]),
        NoticeRequest::Collect(device) => message(&[&"notices collect", device]),
    }
}

pub fn decode_notice_request(text: &str) -> Result<NoticeRequest, Refusal> {
    // Its words are stored as they come, and PostgreSQL fails on a text with a zero byte.
    if !text.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
        return Err(Refusal::Malformed);
    }
    let mut words = Words::new(text);
    words.word()?;
    let request = match words.word()? {
        "key" => NoticeRequest::Key,
        "keep" => NoticeRequest::On(words.read()?, None),
        "push" => {
            let device = words.read()?;
            let mut word = || words.word().map(str::to_owned);
            let (language, site, endpoint) = (word()?, word()?, word()?);
            NoticeRequest::On(
                device,
                Some(PushSubscription {
                    language,
                    site,
                    endpoint,
                    public_key: word()?,
                    auth: word()?,
                }),
            )
        }
        "off" => NoticeRequest::Off(words.read()?),
        "seen" => NoticeRequest::Seen(words.read()?),
        "collect" => NoticeRequest::Collect(words.read()?),
        _ => return Err(Refusal::Malformed),
    };
    check_spelling(text, &encode_notice_request(&request))?;
    Ok(request)
}

pub(super) fn encode_reply(reply: &NoticeReply) -> String {
    match reply {
        NoticeReply::Key(key) => message(&[&"notices key", &key.as_str()]),
        NoticeReply::Subscribed(is_taken) => message(&[&"notices subscribed", is_taken]),
        NoticeReply::Collected(is_waiting, notices) => {
            list(&[&"notices collected", is_waiting], notices)
        }
    }
}

pub fn decode_notice_reply(text: &str) -> Result<NoticeReply, Refusal> {
    let mut words = Words::new(text);
    Ok(match (words.word()?, words.word()?) {
        ("notices", "key") => NoticeReply::Key(words.word()?.to_owned()),
        ("notices", "subscribed") => NoticeReply::Subscribed(words.read()?),
        ("notices", "collected") => NoticeReply::Collected(words.read()?, words.read_known()),
        _ => return Err(Refusal::Malformed),
    })
}
