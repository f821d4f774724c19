//! All that passes between the app and the platform that runs it.

use crate::parts::Part;
use mancala_coach::search::{Found, SearchRequest};
use mancala_core::rules::Variant;
use mancala_text::Language;

/// Milliseconds on a clock that never goes back. Its zero means nothing.
pub type Millis = u64;

/// What the platform knows at launch.
#[derive(Clone, Debug, Default)]
pub struct Boot {
    /// The system's languages, best first, as tags like `pt-BR` joined by commas.
    pub languages: String,
    /// The link or query string that opened the game, if any.
    pub link: String,
    /// The default server: the page's own folder or a configured one, or the build's address.
    pub server: Option<String>,
    /// In a browser, the address of the game's folder. Shared links point there.
    pub site: Option<String>,
    /// Where they point instead: the page of an arcade that holds the game in a frame.
    pub page: Option<String>,
    /// The games on offer. With none, all are.
    pub games: Vec<Variant>,
    /// The system ended the app while it was in use, and is bringing it back.
    pub is_restored: bool,
    pub can_fill_screen: bool,
    pub reduced_motion: bool,
    pub can_copy: bool,
    pub can_share: bool,
    pub can_sound: bool,
    pub can_pick_file: bool,
    pub can_vibrate: bool,
    pub notices: NoticeSupport,
    /// The text of a file that the game was started with: OGN, or exported progress.
    pub file: Option<String>,
    /// In the installed app on iOS: what [`Effect::CarryProgress`] gave it, which may be nothing. It
    /// is the same at every launch.
    pub carried_progress: Option<String>,
    /// What must be downloaded before it can be used. At least one language is not among them.
    pub absent_parts: Vec<Part>,
}

/// How a player can be told of their turn with the game closed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NoticeSupport {
    #[default]
    None,
    /// By Web Push.
    Push,
    /// Only once the game is on the home screen, as on an iPhone.
    AfterInstall,
    /// By asking the server from time to time.
    Check,
}

/// What the app asks of the platform about notices.
#[derive(Clone, Debug, PartialEq)]
pub enum NoticeEffect {
    /// Asks the player's leave, at once after their gesture. [`Input::NoticesAllowed`] answers.
    Ask,
    /// Subscribes with the server's key. [`Input::Subscription`] answers.
    Subscribe(String),
    /// Begins to check, for as long as the server says that a game waits. The text is the socket's address, the
    /// device's secret and the language.
    Check(String),
    /// Ends the subscription, or the checks.
    Stop,
    /// Takes the notice of the room with this code off the device.
    Clear(String),
}

/// News from outside, other than pointers and keys.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// These four concern the socket of the last [`Effect::Connect`] only.
    SocketOpened,
    SocketText(String),
    SocketClosed,
    /// The site's host has answered that no game server is there.
    NoServer,
    /// The game went out of sight or came back. Out of sight it neither animates nor sounds.
    Visible(bool),
    NetworkChanged,
    /// Another tab may have written to the storage.
    StorageChanged,
    ReducedMotion(bool),
    /// The languages that the device can speak with no network, as tags joined by commas.
    Voices(String),
    /// A link was opened while the game was running.
    Link(String),
    /// Whether an [`Effect::Copy`] worked.
    Copied(bool),
    /// The platform refused an [`Effect::Share`].
    NotShared,
    /// The text of the file that an [`Effect::PickFile`] led to.
    File(String),
    /// The system would not give that file.
    FileNotOpened,
    /// Where an [`Effect::SaveFile`] went, if it worked, on a platform that does not show that.
    FileSaved(Option<String>),
    NoticesAllowed(bool),
    /// A push subscription's endpoint and its two keys, or nothing if the browser would give none.
    Subscription(String),
    /// Frames keep coming late while seeds move.
    FramesLate,
    /// A new version of the web game is downloaded whole.
    UpdateReady,
    /// The browser can put the game on the home screen.
    CanInstall(Install),
    /// The browser's Back or Forward led to the entry at this depth. An [`Effect::HistoryDepth`]
    /// always answers, since the game may have gone only part of the way, or asked a question.
    HistoryMoved(usize),
    /// Whether an [`Effect::Download`] worked.
    Downloaded(Part, bool),
    /// An answer to an [`Effect::Search`].
    Found(Found),
    /// The searcher has died or could not be started, and has lost its questions. The platform
    /// need only start a new one at the next `Ask`: the app asks them again by itself, twice, and
    /// then tells the player and offers a retry. The app answers Kalah's Easy and Medium.
    SearchFailed,
}

/// A key pressed without Ctrl, Alt or Meta.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Any printable character, space included.
    Char(char),
    Backspace,
    Enter,
    /// Also Android's Back, which leaves the app if the key is not handled.
    Escape,
    /// A browser moves the focus by itself, and reports that instead of these two.
    Tab,
    BackTab,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
}

/// What the app asks of the platform, to be done in order.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    /// The same in square waves.
    Beep(Sound),
    /// A sentence for the screen reader, after those before it.
    Announce(String),
    /// Stops any reading aloud, and reads these lines in one of the [`Input::Voices`].
    Speak(Language, String),
    Title(String),
    /// The number on the installed app's icon, or 0 for none.
    Badge(usize),
    Notices(NoticeEffect),
    /// The language in force, at launch and whenever it changes.
    Language(Language),
    /// The titles and paragraphs of the help that a web page has under the game.
    PageHelp(Vec<String>),
    /// Drops any socket, and opens one to this `ws` or `wss` address.
    Connect(String),
    Send(String),
    Disconnect,
    /// These four follow the player's gesture at once, as browsers require.
    Copy(String),
    Share(String),
    /// Lets the player choose a file, and saves a text as one.
    PickFile,
    SaveFile(FileKind, String),
    /// One short pulse.
    Vibrate,
    /// Asks the browser not to clear our storage when it runs short of room.
    KeepStorage,
    /// Whether the screen must not sleep. It is sent again whenever the game comes back into sight.
    KeepScreenOn(bool),
    /// The export that the app starts with, if it is installed [by hand](Install::ByHand). The
    /// browser takes only the first that a page gives.
    CarryProgress(String),
    Reload,
    /// Fills the screen, or stops filling it.
    FillScreen,
    /// Shows the browser's own question about installing the game.
    Install,
    /// Switch to the version announced by [`Input::UpdateReady`].
    Update,
    /// This many steps back lead to the top of the game, from where Back leaves it.
    HistoryDepth(usize),
    Search(SearchRequest),
    /// Ends the searcher, to give its memory back. No search is open, and the next starts a new one.
    StopSearcher,
    /// Asked only for one of [`Boot::absent_parts`].
    Download(Part),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Ogn,
    Progress,
    /// These three are a tournament's.
    Standings,
    TournamentGames,
    /// A page of HTML, which a browser prints at once.
    Printout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Install {
    Unavailable,
    /// By [`Effect::Install`].
    ByPrompt,
    /// Only by the browser's Share menu, as on an iPhone.
    ByHand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A seed falls in a pit. The number, 0 to 7, rises through a sowing, and the pitch with it.
    Pit(u8),
    Store,
    Capture,
    ExtraTurn,
    /// So many extra turns in a row, from 2 to 5. The pitch rises with them.
    Chain(u8),
    /// A store has passed half of the seeds.
    Half,
    Refused,
    /// The player's clock is running out.
    LowTime,
    Won,
    Lost,
    Draw,
}

/// How much of what the view shows is out of date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    #[default]
    Nothing,
    /// The move in motion has gone on, and that is all.
    Motion,
    Anything,
}

/// When the app next needs to run. With none of these, it sleeps until an input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    /// The picture has changed or is moving.
    pub frame: bool,
    /// The searcher should work: an answer is awaited, and it is a move or the game is in sight.
    pub work: bool,
    /// A tick is due at this time, frames or not.
    pub timer: Option<Millis>,
}
