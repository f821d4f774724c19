package mancala;

import static android.view.accessibility.AccessibilityNodeInfo.ACTION_CLICK;
import static android.view.accessibility.AccessibilityNodeInfo.ACTION_SCROLL_FORWARD;
import static mancala.Checks.check;
import static mancala.Checks.until;
import static mancala.Framework.make;
import static mancala.Framework.valuesOf;

import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A screen reader, which knows the game only by the nodes and the events that Android would give it. */
final class TalkBack {
    record Node(int id, String name, Rectangle place, List<Object> actions, Map<String, Object> values) {
        boolean is(String state) {
            return values.getOrDefault(state, false).equals(true);
        }
    }

    private final Phone phone;

    TalkBack(Phone phone) {
        this.phone = phone;
    }

    static boolean answers(String method) {
        return method.matches("obtain|addChild|addAction|getText");
    }

    static Object answer(Object self, Class<?> owner, String method, Object[] given) {
        return switch (method) {
            case "obtain" -> owner == AccessibilityEvent.class
                    ? make(owner, "EventType", given[0])
                    : make(owner, "Id", given[1]);
            case "getText" -> list(self, method);
            default -> list(self, method).add(given[given.length - 1]);
        };
    }

    @SuppressWarnings("unchecked")
    private static List<Object> list(Object self, String name) {
        return (List<Object>) valuesOf(self).computeIfAbsent(name, it -> new ArrayList<>());
    }

    /** Every node on the screen, in the order of swiping. */
    List<Node> read() throws Exception {
        return UiThread.ask(() -> gather(AccessibilityNodeProvider.HOST_VIEW_ID, new ArrayList<>()));
    }

    private List<Node> gather(int id, List<Node> nodes) {
        AccessibilityNodeInfo node = phone.board.getAccessibilityNodeProvider().createAccessibilityNodeInfo(id);
        // The screen can change between two questions.
        if (node != null) {
            Map<String, Object> values = valuesOf(node);
            Rectangle place = new Rectangle();
            if (values.containsKey("BoundsInScreen")) {
                Object[] edges = (Object[]) valuesOf(values.get("BoundsInScreen")).get("<init>");
                place.setFrameFromDiagonal((int) edges[0], (int) edges[1], (int) edges[2], (int) edges[3]);
            }
            String name = values.getOrDefault("ContentDescription", "").toString();
            nodes.add(new Node(id, name, place, list(node, "addAction"), values));
            list(node, "addChild").forEach(child -> gather((int) child, nodes));
        }
        return nodes;
    }

    List<Node> all(String pattern) throws Exception {
        return read().stream().filter(node -> node.name.matches(pattern)).toList();
    }

    /** Waits for a node of such a name, and scrolls on in search of it. Of several, a control comes first. */
    Node find(String pattern) throws Exception {
        List<Node> found = new ArrayList<>();
        try {
            until(pattern, () -> {
                phone.catchUp();
                if (!found.addAll(all(pattern))) {
                    for (Node list : read().stream().filter(it -> it.actions.contains(ACTION_SCROLL_FORWARD)).toList()) {
                        act(list, ACTION_SCROLL_FORWARD);
                    }
                }
                return !found.isEmpty();
            });
        } catch (AssertionError missing) {
            throw new AssertionError("no " + pattern + " among " + read().stream().map(Node::name).toList());
        }
        return found.stream().filter(it -> it.actions.contains(ACTION_CLICK)).findFirst().orElse(found.get(0));
    }

    boolean act(Node node, int action) throws Exception {
        return UiThread.ask(() -> phone.board.getAccessibilityNodeProvider().performAction(node.id, action, null));
    }

    /** A double tap on each in turn. */
    void press(String... patterns) throws Exception {
        for (String pattern : patterns) {
            check(act(find(pattern), ACTION_CLICK), pattern + " takes a click");
            phone.catchUp();
        }
    }

    static boolean hasHeard(String pattern) {
        return Framework.calls("announceForAccessibility").stream().anyMatch(it -> it[0].toString().matches(pattern));
    }

    static boolean hasEvent(int type, Node source) {
        return Framework.calls("requestSendAccessibilityEvent").stream().map(it -> valuesOf(it[1])).anyMatch(event ->
                event.get("EventType").equals(type) && ((List<?>) event.get("Source")).get(1).equals(source.id));
    }
}
