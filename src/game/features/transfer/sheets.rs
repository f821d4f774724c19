//! Exporting the player's progress, and importing another device's, or taking it into an iPhone's app.

use super::merging::IMPORT_FIELD;
use crate::features::sheets::item;
use crate::io::Install;
use crate::shell::Context;
use crate::ui::{Action, ExportWay, Icon, Page, Row, Sheet, button};

pub fn transfer(context: &Context) -> Page {
    let (say, text) = (context.language, context.typed(IMPORT_FIELD).to_owned());
    let mut exports =
        vec![button("export-file", say.export_file(), Action::Export(ExportWay::File))];
    if context.boot.can_copy {
        exports.push(button(
            "export-text",
            say.export_text(),
            Action::Export(ExportWay::Clipboard),
        ));
    }
    let about_export = match context.online.exported_profiles().is_empty() {
        true => say.about_export(),
        false => format!("{} {}", say.about_export(), say.export_is_private()),
    };
    let submit = button("import", say.import(), Action::SubmitImport).primary();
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
    rows.push(Row::Field { id: IMPORT_FIELD, label: say.import_label(), text, submit });
    if context.install == Install::ByHand {
        let open = Action::OpenSheet(Sheet::Install);
        rows.push(item("install", Icon::Plus, say.install_game(), say.about_install(), open));
    }
    Page::new("transfer-sheet", say.transfer(), rows)
}

pub fn install(context: &Context) -> Page {
    let say = context.language;
    let steps = [say.install_step_share(), say.install_step_add(), say.install_step_open()];
    let mut rows: Vec<Row> = steps.map(Row::Paragraph).into();
    rows.push(Row::Caption(say.after_install()));
    if !context.online.passes().is_empty() {
        rows.push(Row::Caption(say.tournaments_stay()));
    }
    Page::new("install-sheet", say.install_game(), rows)
}
