//! A game of Oware as a file.

use super::{Notes, OgnGame, write_fen, write_move};
use crate::record::Record;
use crate::rules::{Side, Variant};

pub fn can_write(record: &Record) -> bool {
    record.rules() == Variant::Oware.standard_rules()
}

/// A game that was played here.
pub fn write(record: &Record, [south, north]: [&str; 2]) -> String {
    let tags = vec![("South".into(), south.into()), ("North".into(), north.into())];
    with_notes(record, &Notes { tags, ..Notes::default() })
}

impl OgnGame {
    /// The game in the standard spelling, with all that its text said of it.
    pub fn to_text(&self) -> String {
        with_notes(&self.record, &self.notes)
    }
}

fn with_notes(record: &Record, notes: &Notes) -> String {
    let (start, end) = (record.start(), record.position());
    let on_board = match end.to_move() {
        Some(_) => "*".into(),
        None => format!("{}-{}", end.store(Side::South), end.store(Side::North)),
    };
    // Only the text knows of a resignation, so its result stands over the board's.
    let is_told = |result: &&str| !["", "*", "?"].contains(result);
    let (tagged, closing) =
        (notes.tag("Result").filter(is_told), notes.result.as_deref().filter(is_told));
    let is_score = |it: &&str| super::scan::is_result(it);

    let mut text = String::new();
    let mut tag = |name: &str, value: &str| {
        text += &format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""));
    };
    tag("Variant", "Oware Abapa");
    for (name, value) in &notes.tags {
        if !["Variant", "Result", "FEN"].iter().any(|own| own.eq_ignore_ascii_case(name)) {
            tag(name, value);
        }
    }
    tag("Result", tagged.or(closing).unwrap_or(&on_board));
    if start != record.rules().start(Side::South) {
        tag("FEN", &write_fen(start));
    }
    let closing = closing.or(tagged.filter(is_score)).unwrap_or(&on_board);
    format!("{text}{} {closing}\n", moves(record, 0, &notes.remarks))
}

/// The moves from the one with index `first` on.
pub(super) fn moves(record: &Record, first: usize, remarks: &[(usize, String)]) -> String {
    let (mut text, mut remarks) = (String::new(), remarks.iter().peekable());
    let mut add_remarks = |text: &mut String, played: usize| {
        while let Some((_, remark)) = remarks.next_if(|it| it.0 <= played) {
            text.extend([if remark.starts_with(['!', '?']) { "" } else { " " }, remark]);
        }
    };
    for (ply, (position, &pit)) in
        record.positions().iter().zip(record.moves()).enumerate().skip(first)
    {
        if ply % 2 == 0 {
            text += &format!("{}{}.", if ply % 12 == 0 { '\n' } else { ' ' }, ply / 2 + 1);
        } else if ply == first {
            text += &format!("{}...", ply / 2 + 1);
        }
        text += &format!(" {}", write_move(position.perspective(), pit));
        if let Ok(seeds @ 1..) = position.summarize(record.rules(), pit).map(|it| it.captured()) {
            text += &format!("+{seeds}");
        }
        // Aualé cannot open a file with a comment before the first move, so that comes after it.
        add_remarks(&mut text, ply + 1);
    }
    add_remarks(&mut text, usize::MAX);
    text
}
