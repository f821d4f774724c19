//! How large things are: by the window, the system's size of text, and the player's.

use super::Context;
use crate::ui::{POCKET_PIXEL, Viewport};

/// However large the text is asked to be, the screen stays so wide at that size.
const NARROWEST: f32 = 150.0;

#[derive(Clone, Copy, Default)]
pub struct Sizes {
    /// How much larger than on a phone everything is.
    pub scale: f32,
    /// The same of text.
    pub text: f32,
    /// In Pocket, the physical pixels along one of its own.
    pub pixel: Option<u32>,
}

impl Sizes {
    /// What `is_for_a_room` grows with the window, for a projector.
    pub fn new(viewport: Viewport, context: &Context, is_for_a_room: bool) -> Sizes {
        // The keyboard takes from the safe area, and must not change the sizes.
        let Viewport { width, height, density, .. } = viewport;
        let (shorter, longer) = (width.min(height), width.max(height));
        let (phone_w, phone_h) = if height > width { (400.0, 740.0) } else { (900.0, 620.0) };
        let by_window = (width / phone_w).min(height / phone_h);
        let asked = viewport.scale.map_or(by_window, |scale| scale.min(shorter / 288.0));
        let asked = if is_for_a_room { asked.max(by_window) } else { asked };
        // A feature phone has keys and no finger to fit, and a zoomed page has large pixels.
        let mut scale = if shorter < 300.0 { (shorter / 300.0).max(0.5) } else { asked.max(1.0) };

        // Pocket's pixel is a whole number of physical ones, so the layout grows to suit it where it can.
        let pixel = context.wears_pocket().then(|| {
            let largest = (shorter / 299.0).min(longer / 520.0).max(scale);
            let wanted = (POCKET_PIXEL * scale * density + 0.55).floor();
            let size = wanted.min((POCKET_PIXEL * largest * density).floor()).max(1.0);
            scale = scale.max(size / density / POCKET_PIXEL);
            size as u32
        });

        // So small a window with so many pixels is a zoomed one, whose text must keep its size.
        let usual = if density >= 2.0 { scale.max(1.0) } else { scale };
        let times = context
            .saves
            .settings
            .text_size
            .map_or(viewport.text_size, |percent| f32::from(percent) / 100.0);
        let text = (usual * times.clamp(1.0, 2.0)).min(shorter / NARROWEST).max(scale);
        Sizes { scale, text, pixel }
    }
}
