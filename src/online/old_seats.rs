//! Reads the first form of a stored seat, `1|SERVER|REQUEST|ROOM|ACTION...`, whose messages have
//! fewer words than today's. The room may follow the actions again, in today's words.

/// The same seat as a line of the second form, or `None` if it is not of the first.
pub fn upgrade(line: &str) -> Option<String> {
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
