//! Which parts of the canvas differ between two lists of widgets.

use mancala_game::{Look, Rect, Scroll, Widget};

/// With more changes than this, finding them would cost more than drawing everything.
const MOST_COMPARED: usize = 400;

/// All that a widget's picture depends on.
#[derive(PartialEq)]
pub struct Drawn {
    pub rect: Rect,
    /// All that it may touch.
    pub bounds: Rect,
    /// The window that it scrolls in, if it is cut by that.
    pub clip: Option<Rect>,
    pub look: Look,
}

impl Drawn {
    pub fn of(widget: &Widget, scroll: Option<Scroll>) -> Drawn {
        let (rect, window) = (widget.rect, scroll.filter(|_| widget.scrolls).map(|it| it.window));
        let bounds = rect.grown(
            1.0 + match widget.look {
                Look::Seed { lift, .. } => rect.w * (0.3 + lift * 0.6),
                Look::Fill { blur, .. } => blur,
                Look::Text { style, .. } => style.size * 0.3,
                Look::Icon { .. } => rect.w * 0.2,
                _ => 0.0,
            },
        );
        let is_unseen =
            widget.look == Look::Unseen || window.is_some_and(|it| !it.overlaps(bounds));
        if is_unseen {
            return Drawn {
                rect: Rect::default(),
                bounds: Rect::default(),
                clip: None,
                look: Look::Unseen,
            };
        }
        let clip = window.filter(|it| bounds.y < it.y || bounds.bottom() > it.bottom());
        Drawn { rect, bounds, clip, look: widget.look.clone() }
    }
}

/// The areas lie on whole physical pixels, and do not overlap.
pub fn between(old: &[Drawn], new: &[Drawn], whole: Rect, density: f32) -> Vec<Rect> {
    let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[same..], &new[same..]);
    let same = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[..old.len() - same], &new[..new.len() - same]);
    if old.len().max(new.len()) > MOST_COMPARED {
        return vec![whole.grown(1.0)];
    }
    let (mut changed, mut rest) = (Vec::new(), old);
    // What has only changed places in the order is among the changes too, since it may now be on top.
    for widget in new {
        match rest.iter().position(|it| it == widget) {
            Some(skipped) => {
                changed.extend(&rest[..skipped]);
                rest = &rest[skipped + 1..];
            }
            None => changed.push(widget),
        }
    }
    let mut areas: Vec<Rect> = Vec::new();
    for widget in changed.into_iter().chain(rest).filter(|it| it.look != Look::Unseen) {
        let mut area = covering([widget.bounds; 2], density);
        while let Some(index) = areas.iter().position(|it| it.overlaps(area)) {
            area = covering([area, areas.swap_remove(index)], density);
        }
        areas.push(area);
    }
    areas
}

fn covering([a, b]: [Rect; 2], density: f32) -> Rect {
    // The hundredth keeps an edge that is on a pixel already from being rounded on to the next.
    let [x, y] = [a.x.min(b.x), a.y.min(b.y)].map(|it| (it * density + 0.01).floor() / density);
    let [right, bottom] = [a.right().max(b.right()), a.bottom().max(b.bottom())]
        .map(|it| (it * density - 0.01).ceil() / density);
    Rect { x, y, w: right - x, h: bottom - y }
}
