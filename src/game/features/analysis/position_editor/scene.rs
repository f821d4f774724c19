//! What stands round the board while a position is being set up.

use super::{Command, PositionEditor, TEXT_FIELD};
use crate::io::Key;
use crate::shell::Context;
use crate::ui::{Action, Icon, Mark, Page, Row, Scene, Tone, button};
use mancala_core::rules::MAX_SEEDS;
use mancala_text::Language;

pub const TYPING: &str = "typing";

pub fn describe(editor: &PositionEditor, say: Language) -> Scene {
    let command = |id, label, command: Command| button(id, label, command.action());
    let take = command("take-seed", say.take_seed(), Command::Add(-1)).keys(&[Key::Char('-')]);
    let add = command("add-seed", say.add_seed(), Command::Add(1));
    let add = add.keys(&[Key::Char('+'), Key::Char('=')]);
    let swap = command("swap-turn", say.swap_turn(), Command::SwapTurn);
    let total = editor.total();
    let clear = command("clear", say.clear(), Command::Clear).named(say.clear_name());
    Scene {
        headline: say.setting_up(),
        detail: match total.saturating_sub(MAX_SEEDS.into()) {
            0 => say.about_setting_up(total as u8),
            excess => say.seeds_over_the_limit(total, excess),
        },
        offer: match editor.cleared {
            Some(_) => Some(command("undo", say.undo(), Command::Clear)),
            None => (total > 0).then_some(clear),
        },
        tools: vec![
            button("cancel", say.leave(), Action::Back)
                .icon(Icon::Close)
                .named(say.cancel_set_up()),
            take.icon(Icon::Minus).stepper().enabled(editor.counts[editor.chosen.index()] > 0),
            add.icon(Icon::Plus).stepper().enabled(editor.can_add()),
            swap.icon(Icon::Swap).named(say.swap_turn_name()),
            button("type", say.type_in(), Action::open_page(TYPING)).icon(Icon::Pencil),
            command("done", say.done(), Command::Done).icon(Icon::Check).primary(),
        ],
        marks: vec![(editor.chosen, Mark::Chosen(say.chosen()))],
        ..Scene::default()
    }
}

pub fn typing(editor: &PositionEditor, context: &Context) -> Page {
    let (say, rules) = (context.language, editor.blank.rules());
    let submit = button("open-position", say.open(), Command::SubmitText.action()).primary();
    let (label, text) = (say.position_label(), context.typed(TEXT_FIELD).to_owned());
    let mut rows = vec![
        Row::Field { field: TEXT_FIELD, label, text, submit },
        Row::Caption(say.about_position()),
    ];
    if rules.offers_house_rules() && rules.has_captures() {
        let is_on = rules.empty_capture();
        let toggle = Command::EmptyCapture(!is_on).action();
        let switch = button("empty-capture", say.empty_capture(), toggle);
        rows.push(Row::Switch(switch.tone(Tone::Choice(is_on))));
    }
    Page::new("position-sheet", say.setting_up(), rows)
}
