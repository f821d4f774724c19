//! The screen's elements as AccessKit's tree, for TalkBack.

use super::mailbox::{self, News};
use super::shell;
use accesskit::{Action, ActionHandler, ActionRequest, ActivationHandler, Node, NodeId};
use accesskit::{TreeId, TreeInfo, TreeUpdate};
use accesskit_android::{Adapter, QueuedEvents};
use mancala_game::{Element, Event, Frame, Rect, Role, Viewport};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

const ROOT: NodeId = NodeId(0);
const SCROLLER: NodeId = NodeId(1);
/// AccessKit reports how far a list has scrolled by a method that came in Android 9.
const ANDROID_9: i32 = 28;

/// What the game's thread and the activity's share. It does nothing until a screen reader asks.
#[derive(Default)]
pub struct Shared {
    pub adapter: Adapter,
    pub controls: Controls,
    /// Android takes these on the activity's thread alone.
    pub events: Vec<QueuedEvents>,
}

pub fn shared() -> MutexGuard<'static, Shared> {
    static SHARED: LazyLock<Mutex<Shared>> = LazyLock::new(Mutex::default);
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the screen reader can act on.
#[derive(Default)]
pub struct Controls {
    elements: Vec<Element>,
    page_height: f32,
    is_wanted: bool,
}

impl ActivationHandler for Controls {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.is_wanted = true;
        mailbox::ask_for_frame();
        None
    }
}

impl ActionHandler for Controls {
    fn do_action(&mut self, ActionRequest { action, target_node, .. }: ActionRequest) {
        let send = |event| mailbox::post(News::Event(event));
        match (action, self.elements.iter().find(|it| node_id(&it.id) == target_node)) {
            (Action::ScrollDown, _) => send(Event::Wheel(self.page_height)),
            (Action::ScrollUp, _) => send(Event::Wheel(-self.page_height)),
            (Action::Click | Action::Focus, Some(element)) => {
                send(Event::Focus(Some(element.id.clone()), false));
                if action == Action::Click && matches!(element.role, Role::Button | Role::Toggle(_))
                {
                    send(Event::Activate(element.id.clone()));
                }
            }
            _ => {}
        }
    }
}

/// What the screen reader has been told.
#[derive(Default)]
pub struct Reader {
    layout_serial: Option<u32>,
    dialog: Option<String>,
}

impl Reader {
    pub fn follow(&mut self, screen: &Frame, viewport: Viewport) {
        let mut shared = shared();
        let Shared { adapter, controls, events } = &mut *shared;
        let serial = Some(screen.layout_serial);
        if !controls.is_wanted || std::mem::replace(&mut self.layout_serial, serial) == serial {
            return;
        }
        let elements = screen.widgets.iter().filter_map(|widget| widget.element.clone());
        controls.elements = elements.filter(|it| !it.inert).collect();
        // A page leaves a little of the last in sight, so that nothing falls between two.
        controls.page_height = screen.scroll.map_or(0.0, |scroll| scroll.window.h * 0.7);
        if let Some(new_events) = adapter.update_if_active(|| tree(screen, viewport)) {
            events.push(new_events);
            shell::ask("tell-reader", &[]);
        }
        let dialog = controls.elements.iter().find(|it| it.role == Role::Dialog);
        let last = std::mem::replace(&mut self.dialog, dialog.map(|it| it.id.clone()));
        if let Some(dialog) = dialog.filter(|_| last != self.dialog) {
            shell::ask("announce", &[&dialog.name]);
        }
    }
}

fn node_id(id: &str) -> NodeId {
    let mut hasher = DefaultHasher::new();
    id.hash(&mut hasher);
    NodeId(hasher.finish())
}

fn tree(screen: &Frame, Viewport { width, height, density, .. }: Viewport) -> TreeUpdate {
    let placed = |mut node: Node, rect: Rect| {
        let rect = rect.scaled(density);
        let [left, top, right, bottom] =
            [rect.x, rect.y, rect.right(), rect.bottom()].map(f64::from);
        node.set_bounds(accesskit::Rect::new(left, top, right, bottom));
        node
    };
    let whole = Rect { x: 0.0, y: 0.0, w: width, h: height };
    let mut root = placed(Node::new(accesskit::Role::Window), whole);
    let (mut nodes, mut listed, mut focus) = (Vec::<(NodeId, Node)>::new(), Vec::new(), ROOT);
    for widget in &screen.widgets {
        let Some((element, node)) = widget.element.as_ref().and_then(|it| Some((it, node(it)?)))
        else {
            continue;
        };
        let (id, window) = (node_id(&element.id), screen.scroll.filter(|_| widget.scrolls));
        let window = window.map(|scroll| scroll.window);
        // AccessKit would panic at a second node with one id.
        if window.is_some_and(|it| !it.overlaps(widget.rect)) || nodes.iter().any(|it| it.0 == id) {
            continue;
        }
        let has_focus = screen.focus.as_ref() == Some(&element.id);
        // Android's own text box then lies over it, and speaks for it.
        if has_focus && matches!(element.role, Role::Field(_) | Role::TextArea(_)) {
            continue;
        }
        let mut rect = widget.rect;
        if let Some(window) = window {
            let (top, bottom) = (rect.y.max(window.y), rect.bottom().min(window.bottom()));
            (rect.y, rect.h) = (top, bottom - top);
            if listed.is_empty() {
                root.push_child(SCROLLER);
            }
            listed.push(id);
        } else {
            root.push_child(id);
        }
        if has_focus {
            focus = id;
        }
        nodes.push((id, placed(node, rect)));
    }
    if let Some(scroll) = screen.scroll.filter(|_| !listed.is_empty()) {
        let mut list = placed(Node::new(accesskit::Role::ScrollView), scroll.window);
        let furthest = (scroll.content_height - scroll.window.h).max(0.0);
        list.set_children(listed);
        if scroll.offset > 0.5 {
            list.add_action(Action::ScrollUp);
        }
        if scroll.offset < furthest - 0.5 {
            list.add_action(Action::ScrollDown);
        }
        if mailbox::system().api_level >= ANDROID_9 {
            list.set_scroll_y((scroll.offset * density).into());
            list.set_scroll_y_max((furthest * density).into());
        }
        nodes.push((SCROLLER, list));
    }
    nodes.push((ROOT, root));
    TreeUpdate { nodes, tree: Some(TreeInfo::new(ROOT)), tree_id: TreeId::ROOT, focus }
}

/// A sheet has none: all that is not in it is inert.
fn node(element: &Element) -> Option<Node> {
    let mut node = Node::new(match element.role {
        _ if element.inert || element.name.is_empty() => return None,
        Role::Dialog => return None,
        Role::Button | Role::Toggle(_) => accesskit::Role::Button,
        Role::Field(_) => accesskit::Role::TextInput,
        Role::TextArea(_) => accesskit::Role::MultilineTextInput,
        Role::Heading | Role::Text | Role::Copyable => accesskit::Role::Label,
        Role::Image => accesskit::Role::Image,
    });
    node.set_label(&*element.name);
    match &element.role {
        Role::Toggle(is_on) => node.set_toggled((*is_on).into()),
        Role::Field(text) | Role::TextArea(text) => node.set_value(&**text),
        Role::Heading | Role::Text | Role::Copyable => node.set_value(&*element.name),
        Role::Button | Role::Image | Role::Dialog => {}
    }
    if !matches!(node.role(), accesskit::Role::Label | accesskit::Role::Image) {
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
    }
    if !element.enabled {
        node.set_disabled();
    }
    Some(node)
}
