//! What the game asks of the page.

use super::parts;
use super::speaker::Speaker;
use crate::synth::Voice;
use mancala_coach::search::Wire;
use mancala_core::rules::Variant;
use mancala_game::{
    Boot, Effect, FileKind, Millis, Needs, NoticeEffect, NoticeSupport, Rect, Viewport,
};
use sapp_jsutils::{JsObject, JsObjectWeak};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn clock() -> f64;
    safe fn launch() -> JsObject;
    safe fn measure() -> JsObject;
    pub safe fn size_canvas(width: f32, height: f32, pixel: u32);
    safe fn wake(frame: bool, work: bool, timer: f64);
    safe fn act(effect: JsObjectWeak, text: JsObjectWeak);
    safe fn search(request: *const u8, length: usize);
    safe fn history_depth(depth: usize);
    safe fn help_line(index: usize, text: JsObjectWeak);
}

pub fn now() -> Millis {
    clock() as Millis
}

pub fn text(object: &JsObject) -> String {
    let mut text = String::new();
    object.to_string(&mut text);
    text
}

/// Also tells whether the page has no WebGL.
pub fn boot() -> (Boot, bool) {
    let facts = launch();
    let flag = |name| facts.field_u32(name) != 0;
    let games = text(&facts.field("games"));
    let given = |name| Some(text(&facts.field(name))).filter(|it| !it.is_empty());
    let boot = Boot {
        is_restored: false,
        languages: text(&facts.field("languages")),
        link: text(&facts.field("link")),
        server: given("server"),
        page: given("page"),
        games: Variant::ALL
            .iter()
            .copied()
            .filter(|it| games.split(',').any(|name| name == it.name()))
            .collect(),
        can_fill_screen: flag("canFillScreen"),
        site: Some(text(&facts.field("site"))),
        reduced_motion: flag("reducedMotion"),
        can_copy: flag("canCopy"),
        can_share: flag("canShare"),
        can_sound: flag("canSound"),
        can_pick_file: true,
        can_vibrate: flag("canVibrate"),
        notices: match (flag("canPush"), flag("isIosBrowser")) {
            (_, true) => NoticeSupport::AfterInstall,
            (true, _) => NoticeSupport::Push,
            _ => NoticeSupport::None,
        },
        file: None,
        carried_progress: flag("isIosApp").then(|| text(&facts.field("progress"))),
        absent_parts: parts::absent(),
    };
    (boot, flag("isFlat"))
}

pub fn viewport() -> Viewport {
    let sizes = measure();
    let [width, height, density, scale, text_size, x, y, w, h] =
        ["width", "height", "density", "scale", "textSize", "x", "y", "w", "h"]
            .map(|name| sizes.field_f32(name));
    Viewport { width, height, density, scale: Some(scale), text_size, safe: Rect { x, y, w, h } }
}

pub fn schedule(needs: Needs) {
    wake(needs.frame, needs.work, needs.timer.map_or(-1.0, |due| due as f64));
}

pub fn perform(effect: Effect, speaker: &mut Speaker) {
    match effect {
        Effect::Sound(sound) => speaker.play((sound, Voice::Wood)),
        Effect::Beep(sound) => speaker.play((sound, Voice::Square)),
        Effect::Search(request) => {
            let bytes = request.to_bytes();
            search(bytes.as_ptr(), bytes.len());
        }
        Effect::StopSearcher => ask("stopSearcher", ""),
        Effect::Download(part) => ask("download", parts::name(part)),
        Effect::Announce(text) => ask("announce", &text),
        Effect::Speak(_, text) => ask("speak", &text),
        Effect::Title(text) => ask("title", &text),
        Effect::Badge(count) => ask("badge", &count.to_string()),
        Effect::Notices(NoticeEffect::Ask) => ask("askToNotify", ""),
        Effect::Notices(NoticeEffect::Subscribe(key)) => ask("subscribe", &key),
        Effect::Notices(NoticeEffect::Stop) => ask("subscribe", ""),
        Effect::Notices(NoticeEffect::Clear(code)) => ask("clearNotice", &code),
        Effect::Notices(NoticeEffect::Check(_)) => {}
        Effect::Language(language) => ask("language", language.code()),
        Effect::PageHelp(lines) => {
            lines
                .iter()
                .enumerate()
                .for_each(|(index, line)| help_line(index, JsObject::string(line).weak()));
        }
        Effect::Connect(address) => ask("connect", &address),
        Effect::Send(text) => ask("send", &text),
        Effect::Disconnect => ask("disconnect", ""),
        Effect::Copy(text) => ask("copy", &text),
        Effect::Share(text) => ask("share", &text),
        Effect::PickFile => ask("pickFile", ""),
        Effect::SaveFile(FileKind::Ogn, text) => ask("saveGame", &text),
        Effect::SaveFile(FileKind::Progress, text) => ask("saveProgress", &text),
        Effect::SaveFile(FileKind::Standings, text) => ask("saveStandings", &text),
        Effect::SaveFile(FileKind::TournamentGames, text) => ask("saveTournamentGames", &text),
        Effect::SaveFile(FileKind::Printout, text) => ask("print", &text),
        Effect::Vibrate => ask("vibrate", ""),
        Effect::KeepStorage => ask("keepStorage", ""),
        Effect::KeepScreenOn(is_on) => ask("keepScreenOn", if is_on { "on" } else { "" }),
        Effect::CarryProgress(text) => ask("carryProgress", &text),
        Effect::FillScreen => ask("fillScreen", ""),
        Effect::Reload => ask("reload", ""),
        Effect::Install => ask("install", ""),
        Effect::Update => ask("update", ""),
        Effect::HistoryDepth(depth) => history_depth(depth),
    }
}

pub fn cannot_draw(cause: &str) {
    ask("cannotDraw", cause);
}

fn ask(effect: &str, text: &str) {
    act(JsObject::string(effect).weak(), JsObject::string(text).weak());
}
