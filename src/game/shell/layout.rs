//! The whole screen: a message, the board between its two players, the tools, and perhaps a panel.

use super::sizes::Sizes;
use crate::App;
use crate::board::BoardState;
use crate::ui::message::Message;
use crate::ui::toolbar::Toolbar;
use crate::ui::{
    BoardView, Builder, Frame, Interaction, Layout, Look, Note, Palette, PileLayouts, Plate, Rect,
    Scene, TARGET, Tone, Viewport, card, hand, sheet, theme,
};
use mancala_core::rules::Side;

/// A screen so wide, at the size of its text, has room for a panel beside the board.
const WIDTH_FOR_PANEL: f32 = 940.0;
const PANEL_WIDTH: f32 = 310.0;
const LEAST_ON_BOARD: f32 = 12.5;

/// What is kept of a layout, so that a frame in which only seeds move need not repeat it.
#[derive(Default)]
pub struct LayoutCache {
    piles: PileLayouts,
    sizes: Sizes,
    /// `None` if the board is hidden.
    board: Option<(Scene, Layout, [Plate; 2])>,
}

fn builder<'a>(
    frame: Frame,
    sizes: Sizes,
    app: &'a App,
    interaction: &'a Interaction,
) -> Builder<'a> {
    let (settings, parts) = (&app.context.saves.settings, &app.context.parts);
    Builder {
        app,
        frame,
        scale: sizes.scale,
        text_scale: sizes.text,
        is_picture: false,
        palette: Palette::new(settings.board, settings.seeds),
        is_pocket: app.context.wears_pocket(),
        extras: parts.extras(),
        online: parts.online(),
        interaction,
    }
}

/// Brings the move in motion up to date, on the screen that `cache` was last laid out for.
pub fn animate(
    frame: Frame,
    app: &App,
    interaction: &Interaction,
    cache: &mut LayoutCache,
) -> Frame {
    let mut builder = builder(frame, cache.sizes, app, interaction);
    if let Some((scene, layout, plates)) = &cache.board {
        let board = BoardView {
            state: &app.board(),
            scene,
            layout: *layout,
            plates: *plates,
            least_text: LEAST_ON_BOARD * builder.text_scale,
        };
        board.redraw(&mut builder, &mut cache.piles);
    }
    builder.frame
}

/// Where each part of the screen lies.
struct Regions {
    /// A phone on its side has width to spare for the tools, and no height.
    is_low: bool,
    tools: Toolbar,
    panel: Option<Rect>,
    /// The message, the board and the chart.
    body: Rect,
    chart: Rect,
    /// The message's usual height, and its greatest.
    message: (f32, f32),
}

impl Regions {
    fn new(builder: &Builder, safe: Rect, scene: &Scene) -> Regions {
        let (scale, text, is_wide) = (builder.scale, builder.text_scale, safe.h <= safe.w);
        let is_low = is_wide && safe.h < 480.0 * scale;
        let mut room =
            safe.inset(4.0 * scale, if safe.h < 570.0 * scale { 0.0 } else { 8.0 * scale });
        if is_wide {
            room = room.at_most(1280.0 * text, 760.0 * text);
        }
        let has_panel =
            scene.panel.is_some() && safe.h >= 560.0 * text && safe.w >= WIDTH_FOR_PANEL * text;
        let panel = has_panel
            .then(|| room.cut_right((PANEL_WIDTH + 16.0) * text).inset(8.0 * scale, 2.0 * scale));
        let tools = Toolbar::new(builder, &scene.tools, &mut room, is_low);
        let usual = match (scene.speaker, is_low) {
            (Some(_), false) => 108.0,
            (Some(_), true) => 72.0,
            (None, false) => 88.0,
            (None, true) => 58.0,
        };
        let message = ((usual * text).min(safe.h * 0.29).max(TARGET * scale), safe.h * 0.36);
        // The line that explains the chart's bars is left out where the board needs its room.
        let key = if safe.h >= 300.0 * text { 15.0 * text } else { 0.0 };
        let height = (safe.h * 0.11).min(76.0 * scale).max(TARGET * scale + key);
        let mut rest = room;
        let chart = rest.cut_bottom(if scene.chart.is_some() { height + 4.0 * scale } else { 0.0 });
        Regions { is_low, tools, panel, body: room, chart, message }
    }

    /// The board and its plates, in what the message has left of the body.
    fn place_board(
        &self,
        builder: &Builder,
        room: Rect,
        scene: &Scene,
        (near, is_clockwise): (Side, bool),
    ) -> (Layout, [Plate; 2]) {
        // A long message must not turn the board. Where it is larger lying down, it lies down.
        let plates = 60.0 * (builder.text_scale - builder.scale);
        let upright = !self.is_low
            && self.body.h - self.chart.h - self.message.0 - plates > self.body.w * 1.02;
        // Upright, the plates lie half over the board's ends; otherwise the counts are in the way.
        let (overlap, margin) = match upright {
            true => (0.42, 8.0),
            _ if self.is_low || room.w < 500.0 * builder.scale => (0.0, 3.0),
            _ => (0.15, 22.0),
        };
        let beyond = Plate::size(builder, room).1 * (1.0 - overlap);
        let layout = Layout::new(
            room.inset(margin * builder.scale, beyond + 2.0 * builder.scale),
            upright,
            near,
        )
        .clockwise(is_clockwise);
        (layout, Plate::both(builder, &layout, room, near, beyond, scene.clocks[0].is_some()))
    }
}

pub fn lay_out(
    app: &App,
    viewport: Viewport,
    interaction: &Interaction,
    cache: &mut LayoutCache,
) -> Frame {
    app.context.day_shown.set(None);
    let (state, mut scene) = (app.board(), app.scene());
    let page = app.page(scene.cover.take());
    let sizes = Sizes::new(viewport, &app.context, page.is_none() && scene.speaker.is_some());
    let mut builder =
        builder(Frame { pixel_size: sizes.pixel, ..Frame::default() }, sizes, app, interaction);
    let whole = Rect { x: 0.0, y: 0.0, w: viewport.width, h: viewport.height };
    builder.push(whole, Look::Cloth(builder.palette.cloth));

    let is_full_screen = page.as_ref().is_some_and(|page| page.is_full_screen);
    let is_covered = is_full_screen || scene.stage.is_some();
    let note = app.context.note.as_ref().filter(|_| page.is_none());
    let board = draw_scene(
        &mut builder,
        (&state, &scene, note),
        viewport.safe,
        is_covered,
        &mut cache.piles,
    );
    builder.frame.shortcuts = std::mem::take(&mut scene.tools);
    builder.frame.shortcuts.extend(scene.offer.clone());
    builder.frame.shortcuts.retain(|tool| tool.enabled);
    if is_covered {
        // What lies beneath keeps its elements, so that scripts still find the board.
        let table_len = builder.frame.table_len;
        builder.frame.widgets[table_len..].iter_mut().for_each(|widget| widget.look = Look::Unseen);
    }
    if let Some(draw) = scene.stage.as_ref().filter(|_| !is_full_screen) {
        draw(&mut builder, &mut viewport.safe.clone());
    }
    match (page, scene.hand.as_ref().zip(builder.extras)) {
        (Some(page), _) => sheet::draw(&mut builder, &page, state.say, whole, viewport.safe),
        (None, Some((id, extras))) => {
            let paw_of = scene.speaker.filter(|_| scene.is_paw).map(|(speaker, _)| speaker);
            extras.run(|| hand::point_at(&mut builder, id, paw_of, viewport.safe))
        }
        (None, None) => {}
    }
    (cache.sizes, cache.board) = (sizes, board.map(|(layout, plates)| (scene, layout, plates)));
    builder.frame
}

/// All that lies under a sheet. Gives the board's place, if it is shown.
fn draw_scene(
    builder: &mut Builder,
    (state, scene, note): (&BoardState, &Scene, Option<&Note>),
    safe: Rect,
    is_covered: bool,
    piles: &mut PileLayouts,
) -> Option<(Layout, [Plate; 2])> {
    let (scale, regions) = (builder.scale, Regions::new(builder, safe, scene));
    let in_place_of_board =
        scene.in_place_of_board.as_ref().filter(|_| regions.panel.is_none() && !is_covered);
    let is_turned = scene.face_to_face && state.mover() == Some(state.near().other());
    let mut message = Message { scene, note, is_turned, has_detail: true };
    let ((usual, most), mut room) = (regions.message, regions.body);
    let mut strip = message.lay_out(builder, &mut room, usual, most);
    // Only one part of a screen scrolls, so a long detail joins what stands in the board's place.
    if in_place_of_board.is_some() && strip.scrolls() {
        (message.has_detail, room) = (false, regions.body);
        strip = message.lay_out(builder, &mut room, TARGET * scale, safe.h * 0.5);
    }
    room.cut_bottom(regions.chart.h);

    let (layout, plates) =
        regions.place_board(builder, room, scene, (state.near(), state.is_clockwise));

    let board =
        BoardView { state, scene, layout, plates, least_text: LEAST_ON_BOARD * builder.text_scale };
    let shows_board = in_place_of_board.is_none() && !is_covered;
    if shows_board {
        board.wood(builder);
    }
    let table_len = builder.frame.widgets.len();
    (builder.frame.table_len, builder.frame.moving) = (table_len, table_len..table_len);
    let corners = strip.draw(builder, scene);
    let in_strip = table_len..builder.frame.widgets.len();
    match shows_board {
        true => board.draw(builder, piles),
        false => board.describe_unseen(builder),
    }
    if let Some(draw) = in_place_of_board {
        let window = room.inset(4.0 * scale, 2.0 * scale);
        let passage = builder.passage(window, &|builder, column| {
            if !message.has_detail {
                message.write_detail(builder, column, builder.regular(15.0, theme::CREAM));
            }
            draw(builder, column);
        });
        let window = window.at_most(window.w, passage.height);
        builder.place(passage, window, theme::FAINT_INK);
    }
    let chart =
        regions.chart.at_most(680.0 * scale, regions.chart.h - 4.0 * scale).inset(2.0 * scale, 0.0);
    let drawings = [scene.panel.as_ref().zip(regions.panel), scene.chart.as_ref().zip(Some(chart))];
    for (draw, mut rect) in drawings.into_iter().flatten().filter(|_| !is_covered) {
        draw(builder, &mut rect);
    }
    let card = scene.card.as_ref().map(|card| {
        let (centre, progress) = (layout.slab().centre(), builder.app.celebration());
        card::draw(builder, card, state, scene.face_to_face, centre, regions.body, progress)
    });
    // Words that the card half covers would be a riddle. A note stays, because it may be a warning.
    if let Some(card) = card.filter(|_| note.is_none()) {
        for widget in &mut builder.frame.widgets[in_strip] {
            if matches!(widget.look, Look::Text { .. }) && widget.rect.overlaps(card) {
                widget.look = Look::Unseen;
            }
        }
    }
    regions.tools.draw(builder, &scene.tools);
    // A card that needs the corners has ways on of its own.
    for (rect, button) in
        corners.iter().filter(|(rect, _)| card.is_none_or(|card| !card.overlaps(*rect)))
    {
        builder.button_in(*rect, button, builder.palette.raised(), theme::CREAM);
    }
    if builder.frame.first_focus.is_none() {
        // The first tool leaves, so the second is the better place for a stray Enter, unless it resigns.
        let tool =
            scene.tools.iter().skip(1).find(|tool| tool.enabled && tool.tone != Tone::Danger);
        builder.frame.first_focus = tool.map(|tool| tool.id.clone());
    }
    if builder.frame.prompt.is_none() {
        builder.frame.prompt =
            scene.hand.clone().filter(|id| scene.tools.iter().any(|tool| tool.id == *id));
    }
    shows_board.then_some((layout, plates))
}
