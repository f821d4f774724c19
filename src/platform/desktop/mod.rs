//! The game in a window on Linux, Windows or macOS.

mod events;
mod frames;
#[cfg(feature = "sound")]
mod speaker;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use super::native::{Host, text_files};
use super::window::window;
use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::window::clipboard_set;
use mancala_game::{Boot, Effect, FileKind, Input};
use mancala_icon as icon;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

const HELP: &str = "\
Mancala (Kalah, Oware and Avalanche), against the computer, a friend or someone online.

Usage: mancala [LINK | FILE.ogn | FILE.txt]

Arguments:
  [LINK]      An invite or a shared game, or a query like 'play=hard&first=computer&lang=en'
  [FILE.ogn]  Games of Oware to review
  [FILE.txt]  Exported progress to import

Options:
  -h, --help     Print help
  -V, --version  Print version

Environment:
  MANCALA_DATA   The folder for saves [default: the user's data folder]
  SSL_CERT_FILE  The authorities to trust for wss, as PEM [default: the public ones]";

/// Runs the game with the process's arguments, until its window is closed.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    windows::borrow_console();
    // A file's name need not be UTF-8, so it is opened as it was given.
    let as_given: Vec<_> = std::env::args_os().skip(1).collect();
    let arguments: Vec<_> = as_given.iter().map(|text| text.to_string_lossy()).collect();
    let given = |flags: [&str; 2]| arguments.iter().any(|text| flags.contains(&text.as_ref()));
    if given(["-h", "--help"]) {
        println!("{HELP}");
    } else if given(["-V", "--version"]) {
        println!("mancala {}", env!("CARGO_PKG_VERSION"));
    } else if let Some(extra) = arguments.iter().find(|a| a.starts_with('-')).or(arguments.get(1)) {
        eprintln!("mancala: unexpected argument '{extra}'; try --help");
        return ExitCode::from(2);
    } else if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|d| d.is_empty())
    {
        eprintln!("mancala: cannot open a window: DISPLAY is not set (X11 or XWayland is needed)");
        return ExitCode::FAILURE;
    } else {
        let link = arguments.first().map(|link| link.to_string()).unwrap_or_default();
        let is_file = [".ogn", ".txt"].iter().any(|end| link.to_ascii_lowercase().ends_with(end));
        let file = match is_file
            .then(|| File::open(&as_given[0]).and_then(text_files::read))
            .transpose()
        {
            Ok(file) => file,
            Err(error) => {
                eprintln!("mancala: cannot read {link}: {error}");
                return ExitCode::FAILURE;
            }
        };
        let game = async move {
            #[cfg(windows)]
            windows::fit_window_to_scaling();
            frames::run(Desktop { link, file, ..Desktop::default() }).await
        };
        macroquad::Window::from_config(window(window_icon()), game);
    }
    ExitCode::SUCCESS
}

fn window_icon() -> Option<Icon> {
    Some(Icon {
        small: icon::pixels(16, false).try_into().ok()?,
        medium: icon::pixels(32, false).try_into().ok()?,
        big: icon::pixels(64, false).try_into().ok()?,
    })
}

#[derive(Default)]
struct Desktop {
    link: String,
    file: Option<String>,
    #[cfg(feature = "sound")]
    speaker: speaker::Speaker,
}

impl Host for Desktop {
    fn boot(&self) -> Boot {
        Boot {
            languages: sys_locale::get_locales().collect::<Vec<_>>().join(","),
            link: self.link.clone(),
            file: self.file.clone(),
            can_copy: true,
            can_sound: cfg!(feature = "sound"),
            ..Boot::default()
        }
    }

    fn data_folder(&self) -> Option<PathBuf> {
        let chosen = std::env::var_os("MANCALA_DATA").filter(|folder| !folder.is_empty());
        chosen.map(PathBuf::from).or_else(|| {
            Some(directories::ProjectDirs::from("", "", "Mancala")?.data_dir().to_owned())
        })
    }

    fn perform(&mut self, effect: Effect) -> Option<Input> {
        match effect {
            Effect::Copy(text) => {
                clipboard_set(&text);
                Some(Input::Copied(true))
            }
            Effect::SaveFile(kind, text) => {
                let path = save(kind, &text);
                Some(Input::FileSaved(path.map(|path| path.display().to_string())))
            }
            #[cfg(feature = "sound")]
            Effect::Sound(sound) => {
                self.speaker.play((sound, crate::synth::Voice::Wood));
                None
            }
            #[cfg(feature = "sound")]
            Effect::Beep(sound) => {
                self.speaker.play((sound, crate::synth::Voice::Square));
                None
            }
            _ => None,
        }
    }

    fn wake() {
        #[cfg(target_os = "linux")]
        x11::wake();
    }
}

/// With no dialog to choose one, this writes a new file in the user's downloads, or else their home.
fn save(kind: FileKind, text: &str) -> Option<PathBuf> {
    let folders = directories::UserDirs::new()?;
    let folder = folders.download_dir().filter(|it| it.is_dir()).unwrap_or(folders.home_dir());
    let (name, extension) = text_files::name(kind);
    let mut paths = (1..10_000).map(|number| folder.join(format!("{name}-{number}.{extension}")));
    let path = paths.find(|path| !path.exists())?;
    File::create_new(&path).ok()?.write_all(text.as_bytes()).ok()?;
    Some(path)
}
