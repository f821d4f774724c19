//! One check for notices, on a device that nothing pushes to. It signs in as nobody, so no friend sees it as a visit.

use crate::native::log_error;
use crate::native::socket::{Outcome, connect, is_pause};
use mancala_net::protocol::{NoticeReply, NoticeRequest, v2};
use mancala_text::Language;
use std::time::{Duration, Instant};
use tungstenite::Message;

const PATIENCE: Duration = Duration::from_secs(20);

/// `errand` is that of `NoticeEffect::Check`. The first line of the answer is `again` or `done`, and each other is a
/// room's code, a space, and what to say of it.
pub fn collect(errand: &str) -> String {
    ask(errand).unwrap_or_else(|cause| {
        log_error(&format!("checking for notices: {cause}"));
        "again".to_owned()
    })
}

fn ask(errand: &str) -> Outcome<String> {
    let [address, device, language] = errand.split(' ').collect::<Vec<_>>()[..] else {
        return Err("no errand".into());
    };
    let (device, say) =
        (device.parse().map_err(|_| "no secret")?, Language::find(language).ok_or("no language")?);
    let (mut socket, began) = (connect(address)?, Instant::now());
    socket.send(Message::text(v2::HELLO))?;
    socket.send(Message::text(v2::encode_notice_request(&NoticeRequest::Collect(device))))?;
    while began.elapsed() < PATIENCE {
        let message = match socket.read() {
            Err(tungstenite::Error::Io(cause)) if is_pause(cause.kind()) => continue,
            message => message?,
        };
        if let Ok(NoticeReply::Collected(is_waiting, notices)) =
            v2::decode_notice_reply(message.to_text()?)
        {
            let lines = notices.into_iter().map(|it| format!("\n{} {}", it.code, say.notice(it)));
            return Ok(format!(
                "{}{}",
                if is_waiting { "again" } else { "done" },
                String::from_iter(lines)
            ));
        }
    }
    Err("the server did not answer".into())
}
