//! The whole screen: a message, the board between its two players, the tools, and perhaps a panel.

use crate::App;
use crate::ui::{
    Action, BoardView, Builder, Frame, Icon, Interaction, Layout, Look, PLATE_HEIGHT, POCKET_PIXEL,
    Palette, PileLayouts, Plate, Rect, Scene, TARGET, Tone, Viewport, button, card, message, sheet,
    theme, toolbar,
};

/// A screen so wide, at its scale, has room for a panel beside the board.
const WIDTH_FOR_PANEL: f32 = 940.0;
const PANEL_WIDTH: f32 = 310.0;

/// What is kept of a layout, so that a frame in which only seeds move need not repeat it.
#[derive(Default)]
pub struct LayoutCache {
    piles: PileLayouts,
    scale: f32,
    /// `None` if the board is hidden.
    board: Option<(Scene, Layout, [Plate; 2])>,
}

fn builder<'a>(
    frame: Frame,
    scale: f32,
    app: &'a App,
    interaction: &'a Interaction,
) -> Builder<'a> {
    let settings = &app.context.saves.settings;
    let (palette, parts) = (Palette::new(settings.board, settings.seeds), &app.context.parts);
    Builder {
        is_pocket: app.context.wears_pocket(),
        app,
        frame,
        scale,
        palette,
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
    let mut builder = builder(frame, cache.scale, app, interaction);
    if let Some((scene, layout, plates)) = &cache.board {
        let board = BoardView { state: &app.board(), scene, layout: *layout, plates: *plates };
        board.redraw(&mut builder, &mut cache.piles);
    }
    builder.frame
}

/// How much larger than on a phone everything is and, in Pocket, the size of a pixel. That is a whole
/// number of physical ones, so the layout grows to suit it where there is room.
fn scale_for(Viewport { safe, density, .. }: Viewport, is_pocket: bool) -> (f32, Option<u32>) {
    let (phone_w, phone_h) = if safe.h > safe.w { (400.0, 740.0) } else { (900.0, 620.0) };
    // A feature phone has keys and no finger to fit, so there things may be smaller.
    let least = (safe.shorter_side() / 300.0).clamp(0.8, 1.0);
    let scale = (safe.w / phone_w).min(safe.h / phone_h).max(least);
    if !is_pocket {
        return (scale, None);
    }
    let largest_scale = (safe.shorter_side() / 299.0).min(safe.w.max(safe.h) / 520.0).max(scale);
    let wanted = (POCKET_PIXEL * scale * density + 0.55).floor();
    let size = wanted.min((POCKET_PIXEL * largest_scale * density).floor()).max(1.0);
    (scale.max(size / density / POCKET_PIXEL), Some(size as u32))
}

/// The same screen with everything so many times as large, as far as that leaves room for a layout.
pub fn enlarged(viewport: Viewport, times: f32) -> Viewport {
    let Viewport { width, height, safe, density } = viewport;
    // The keyboard takes from the safe area, and must not change the size.
    let whole = Rect { x: 0.0, y: 0.0, w: width, h: height };
    let (usual, _) = scale_for(Viewport { safe: whole, ..viewport }, false);
    let zoom = (usual * times).min(width.min(height) / 300.0).min(width.max(height) / 560.0);
    if zoom <= usual {
        return viewport;
    }
    let (width, height, safe) = (width / zoom, height / zoom, safe.scaled(1.0 / zoom));
    Viewport { width, height, safe, density: density * zoom }
}

/// Where each part of the screen lies.
struct Regions {
    upright: bool,
    /// A phone on its side has width to spare for the tools, and no height.
    is_low: bool,
    tools: Rect,
    panel: Option<Rect>,
    /// The message, the board and the chart.
    body: Rect,
    message: Rect,
    chart: Rect,
    board: Rect,
}

impl Regions {
    fn new(safe: Rect, scale: f32, scene: &Scene, wants_panel: bool) -> Regions {
        // On the smallest screens the board is larger lying down, whichever way they are held.
        let upright = safe.h > safe.w && safe.h >= 400.0;
        let is_low = safe.h <= safe.w && safe.h < 480.0;
        let mut room = safe.inset(4.0 * scale, if safe.h < 600.0 { 0.0 } else { 12.0 * scale });
        let has_panel = wants_panel && safe.h >= 560.0 && safe.w >= WIDTH_FOR_PANEL * scale;
        let panel = has_panel
            .then(|| room.cut_right((PANEL_WIDTH + 16.0) * scale).inset(8.0 * scale, 2.0 * scale));
        let tools = match is_low {
            true => room.cut_right((safe.w * 0.12).clamp(56.0 * scale.min(1.0), 84.0)),
            false => {
                room.cut_bottom(if safe.h < 600.0 { 54.0 * scale.min(1.0) } else { 60.0 * scale })
            }
        };
        let body = room;
        let message = room.cut_top(if is_low { (safe.h * 0.2).min(58.0) } else { 80.0 * scale });
        let height = (safe.h * 0.11).max(58.0 * scale).min(safe.h * 0.2);
        let chart = room.cut_bottom(if scene.chart.is_some() { height + 4.0 * scale } else { 0.0 });
        let chart = chart.at_most(680.0 * scale, height);
        Regions { upright, is_low, tools, panel, body, message, chart, board: room }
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
    let (scale, pixel_size) = scale_for(viewport, app.context.wears_pocket());
    let regions = Regions::new(
        viewport.safe,
        scale,
        &scene,
        state.situation.is_game || scene.panel.is_some(),
    );
    let Regions { upright, is_low, .. } = regions;
    // A very narrow strip has no room for two buttons beside its words.
    scene.corner.take_if(|_| scene.offer.is_some() && regions.message.w < 300.0 * scale);
    let mut builder = builder(Frame { pixel_size, ..Frame::default() }, scale, app, interaction);
    let whole = Rect { x: 0.0, y: 0.0, w: viewport.width, h: viewport.height };
    builder.push(whole, Look::Cloth(builder.palette.cloth));

    // Upright, the plates lie half over the board's ends; otherwise the counts are in the way.
    let (overlap, margin) = match upright {
        true => (0.42, 8.0),
        _ if is_low || scale < 1.0 => (0.0, 3.0),
        _ => (0.15, 22.0),
    };
    let beyond = PLATE_HEIGHT * scale * (1.0 - overlap);
    let layout = Layout::new(
        regions.board.inset(margin * scale, beyond + 2.0 * scale),
        upright,
        state.near(),
    );
    let plates = Plate::both(&layout, state.near(), beyond, scale, scene.clocks[0].is_some());
    let page = app.page(scene.cover.take());
    let is_full_screen = page.as_ref().is_some_and(|page| page.is_full_screen);
    let is_covered = is_full_screen || scene.stage.is_some();
    let in_place_of_board = scene.in_place_of_board.as_ref().filter(|_| regions.panel.is_none());
    let shows_board = in_place_of_board.is_none() && !is_covered;
    let board = BoardView { state: &state, scene: &scene, layout, plates };
    if shows_board {
        board.wood(&mut builder);
    }
    let table_len = builder.frame.widgets.len();
    (builder.frame.table_len, builder.frame.moving) = (table_len, table_len..table_len);

    let note = app.context.note.as_ref().filter(|_| page.is_none());
    let turned = scene.face_to_face && state.mover() == Some(state.near().other());
    let (home, message, corner) = split_off_corners(regions.message, scene.corner.is_some(), scale);
    message::draw(&mut builder, &scene, note, turned, message);
    match shows_board {
        true => board.draw(&mut builder, &mut cache.piles),
        false => board.describe_unseen(&mut builder),
    }
    let drawings = [
        scene.panel.as_ref().zip(regions.panel),
        in_place_of_board.zip(Some(regions.board.inset(4.0 * scale, 2.0 * scale))),
        scene.chart.as_ref().zip(Some(regions.chart.inset(2.0 * scale, 0.0))),
    ];
    for (draw, mut rect) in drawings.into_iter().flatten().filter(|_| !is_covered) {
        draw(&mut builder, &mut rect);
    }
    let card = scene.card.as_ref().map(|card| {
        let (centre, progress) = (layout.slab().centre(), app.celebration());
        card::draw(&mut builder, card, &state, scene.face_to_face, centre, regions.body, progress)
    });
    toolbar::draw(&mut builder, &scene.tools, regions.tools, is_low);
    let go_home = button("home", String::new(), Action::GoHome).named(state.say.home());
    for (rect, button) in [(home, Some(&go_home.icon(Icon::Home))), (corner, scene.corner.as_ref())]
    {
        // On the smallest screens the card needs the corners too.
        if let Some(button) =
            button.filter(|_| scale >= 1.0 || card.is_none_or(|card| !card.overlaps(rect)))
        {
            builder.button_in(rect, button, builder.palette.raised(), theme::CREAM);
        }
    }
    if builder.frame.first_focus.is_none() {
        // The first tool leaves, so the second is the better place for a stray Enter, unless it resigns.
        let tool =
            scene.tools.iter().skip(1).find(|tool| tool.enabled && tool.tone != Tone::Danger);
        builder.frame.first_focus = tool.map(|tool| tool.id.clone());
    }
    builder.frame.shortcuts = std::mem::take(&mut scene.tools);
    builder.frame.shortcuts.retain(|tool| tool.enabled);
    if is_covered {
        // What lies beneath keeps its elements, so that scripts still find the board.
        builder.frame.widgets[table_len..].iter_mut().for_each(|widget| widget.look = Look::Unseen);
    }
    if let Some(draw) = scene.stage.as_ref().filter(|_| !is_full_screen) {
        draw(&mut builder, &mut viewport.safe.clone());
    }
    if let Some(page) = page {
        sheet::draw(&mut builder, &page, state.say, whole, viewport.safe);
    }
    (cache.scale, cache.board) = (scale, shows_board.then_some((scene, layout, plates)));
    builder.frame
}

/// The way home is in the same corner of every screen. Where there is room, the message stays centred.
fn split_off_corners(mut strip: Rect, has_two: bool, scale: f32) -> (Rect, Rect, Rect) {
    let home = strip.cut_left((TARGET + 4.0) * scale);
    let other = strip.cut_right(if has_two || strip.w > 520.0 * scale { home.w } else { 0.0 });
    let [home, other] = [home, other].map(|corner| corner.at_most(TARGET * scale, TARGET * scale));
    (home, strip.at_most(620.0 * scale, strip.h), other)
}
