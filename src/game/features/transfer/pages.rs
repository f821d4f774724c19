//! Exporting the player's progress, and importing another device's, or taking it into an iPhone's app.

use super::merging::gather;
use super::{IMPORT_FIELD, INSTALL, SHEET};
use crate::io::{Effect, FileKind, Install};
use crate::shell::Context;
use crate::ui::{Action, Icon, Page, Row, button, item};

pub fn export(hand_over: fn(String) -> Effect) -> Action {
    Action::run(move |app| {
        let text = gather(app).write();
        app.context.effects.push(hand_over(text));
    })
}

pub fn transfer(context: &Context) -> Page {
    let (say, text) = (context.language, context.typed(IMPORT_FIELD).to_owned());
    let mut exports = vec![button(
        "export-file",
        say.export_file(),
        export(|text| Effect::SaveFile(FileKind::Progress, text)),
    )];
    if context.boot.can_copy {
        exports.push(button("export-text", say.export_text(), export(Effect::Copy)));
    }
    let about_export = match context.online.exported_profiles().is_empty() {
        true => say.about_export(),
        false => format!("{} {}", say.about_export(), say.export_is_private()),
    };
    let submit = button("import", say.import(), Action::open_pasted(IMPORT_FIELD)).primary();
    let mut rows = vec![
        Row::Heading(say.export()),
        Row::Caption(about_export),
        Row::Buttons(exports),
        Row::Heading(say.import()),
        Row::Caption(say.about_import()),
    ];
    if context.boot.can_pick_file {
        rows.push(Row::Buttons(vec![button("pick-file", say.choose_file(), Action::PickFile)]));
    }
    rows.push(Row::Field { field: IMPORT_FIELD, label: say.import_label(), text, submit });
    if context.install == Install::ByHand {
        let open = Action::open(INSTALL);
        rows.push(item("install", Icon::Plus, say.install_game(), say.about_install(), open));
    }
    Page::new(SHEET, say.transfer(), rows)
}

pub fn install(is_for_notices: bool, context: &Context) -> Page {
    let say = context.language;
    let steps = [say.install_step_share(), say.install_step_add(), say.install_step_open()];
    let mut rows: Vec<Row> = steps.map(Row::Paragraph).into();
    if is_for_notices {
        rows.insert(0, Row::Paragraph(say.notices_need_install()));
    }
    rows.push(Row::Caption(say.after_install()));
    if !context.online.passes().is_empty() {
        rows.push(Row::Caption(say.tournaments_stay()));
    }
    Page::new(INSTALL, say.install_game(), rows)
}
