//! The game in a window on Linux, Windows or macOS.

mod text_files;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use super::native::{self, Host};
use super::window;
use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::window::{clipboard_set, schedule_update};
use mancala_game::{Boot, Effect, Input};
use mancala_icon as icon;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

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

/// Where no other thread can wake the loop, timers, the socket and the search are polled this often.
const POLL: Duration = Duration::from_millis(50);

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
        let file = match is_file.then(|| text_files::read(as_given[0].as_ref())).transpose() {
            Ok(file) => file,
            Err(error) => {
                eprintln!("mancala: cannot read {link}: {error}");
                return ExitCode::FAILURE;
            }
        };
        let game = async {
            #[cfg(windows)]
            windows::fit_window_to_scaling();
            native::run(Desktop::new(link, file)).await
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

struct Desktop {
    link: String,
    file: Option<String>,
    #[cfg(target_os = "linux")]
    sleeper: Option<x11::Sleeper>,
}

impl Desktop {
    fn new(link: String, file: Option<String>) -> Desktop {
        Desktop {
            link,
            file,
            #[cfg(target_os = "linux")]
            sleeper: x11::Sleeper::new(),
        }
    }
}

impl Host for Desktop {
    fn boot(&self) -> Boot {
        Boot {
            languages: sys_locale::get_locales().collect::<Vec<_>>().join(","),
            link: self.link.clone(),
            file: self.file.clone(),
            can_copy: true,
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
                let path = text_files::save(kind, &text);
                Some(Input::FileSaved(path.map(|path| path.display().to_string())))
            }
            _ => None,
        }
    }

    fn wake_after(&mut self, timer: Option<Duration>, awaits_news: bool) -> Duration {
        if timer.is_none() && !awaits_news && !cfg!(target_os = "linux") {
            return Duration::ZERO;
        }
        schedule_update();
        timer.unwrap_or(Duration::MAX)
    }

    fn nap(&mut self, span: Duration) {
        #[cfg(target_os = "linux")]
        if let Some(sleeper) = &mut self.sleeper {
            return sleeper.sleep(span);
        }
        std::thread::sleep(span.min(POLL));
    }

    #[cfg(target_os = "linux")]
    fn wake() {
        x11::wake();
    }
}
