//! Files that go through the system's picker, and the page to print.

use super::mailbox::{self, News};
use super::shell;
use crate::native::text_files;
use mancala_game::{FileKind, Input};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

/// Where a text waits while the player chooses, since a small phone may end the game meanwhile.
fn outgoing() -> PathBuf {
    mailbox::system().cache.join("outgoing")
}

pub fn save(kind: FileKind, text: &str) -> io::Result<()> {
    let (name, extension) = text_files::name(kind);
    let media_type = match kind {
        FileKind::Printout => {
            shell::ask("print", &[name, text]);
            return Ok(());
        }
        FileKind::Progress => "text/plain",
        FileKind::Standings | FileKind::TournamentGames => "text/csv",
        // For any type that it knows, the picker would add that type's extension.
        FileKind::Ogn => "application/octet-stream",
    };
    fs::write(outgoing(), text)?;
    shell::ask("save", &[&format!("{name}.{extension}"), media_type]);
    Ok(())
}

pub fn write_chosen(mut file: File) {
    // From Android 10 a file that is chosen again keeps its old end. A pipe has none, and refuses.
    file.set_len(0).ok();
    if fs::read(outgoing()).and_then(|text| file.write_all(&text)).is_err() {
        mailbox::post(News::Input(Input::FileSaved(None)));
    }
    forget_outgoing();
}

/// It may hold a profile's secret, or pupils' names.
pub fn forget_outgoing() {
    fs::remove_file(outgoing()).ok();
}

pub fn read_chosen(file: File) {
    mailbox::post(News::Input(text_files::read(file).map_or(Input::FileNotOpened, Input::File)));
}
