//! Turns a stored line of an earlier version into one of today's.

/// `None` if the line is of neither version 1 nor 2.
pub fn upgrade(line: &str) -> Option<String> {
    third_from_second(second_from_first(line).as_deref().unwrap_or(line))
}

/// Version 2 had one request for cancelling, declining and resigning, and did not store which the
/// player meant. It must not resign a game that has begun since.
fn third_from_second(line: &str) -> Option<String> {
    let mut fields: Vec<String> = line.strip_prefix("2|")?.split('|').map(Into::into).collect();
    if let Some(request) = fields.get_mut(2)
        && let Some(("leave" | "quit", seat)) = request.split_once(' ')
    {
        *request = format!("withdraw {seat}");
    }
    Some(format!("3|{}", fields.join("|")))
}

/// Version 1 is `1|SERVER|REQUEST|ROOM|ACTION...`, whose messages have fewer words. The room may
/// follow the actions again, in version 2's words.
fn second_from_first(line: &str) -> Option<String> {
    let mut fields = line.strip_prefix("1|")?.split('|');
    let (server, request) = (fields.next()?, fields.next()?);
    let request = match request.split(' ').next()? {
        "create" => format!("{request},invite{TERMS}"),
        "quick" => format!("{request} casual"),
        _ => request.to_owned(),
    };
    let (mut line, mut room_code) = (format!("2|{server}|-|{request}"), "");
    for field in fields {
        let message = match field.split(' ').collect::<Vec<_>>()[..] {
            ["room", code, version, kind, side, opponent, _, game, record, ending, offer] => {
                room_code = code;
                let (rules, _) = record.split_once('.')?;
                let [south, north] =
                    if side == "S" { ["away", opponent] } else { [opponent, "away"] };
                format!(
                    "room {code} {version} - {side} {rules},{kind}{TERMS} -/- {south}/{north} \
                     0 0 - - {game} {record} {ending} {offer} - -"
                )
            }
            ["room", ..] => field.to_owned(),
            _ => field.replacen(' ', &format!(" {room_code} "), 1),
        };
        line.extend(["|", &message]);
    }
    Some(line)
}

/// What follows the rules and the pairing in the only terms that such a seat could have.
const TERMS: &str = ",classic,host,-,unrated,public";
