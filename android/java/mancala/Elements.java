package mancala;

import android.os.Bundle;
import android.view.MotionEvent;
import android.view.View;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;

/**
 * Passes a screen reader's questions to AccessKit. Its own class for this needs a method that is
 * public only from Android 10.
 */
final class Elements extends AccessibilityNodeProvider {
    private final View host;

    Elements(View host) {
        this.host = host;
    }

    @Override
    public AccessibilityNodeInfo createAccessibilityNodeInfo(int node) {
        return Game.describeNode(host, node);
    }

    @Override
    public AccessibilityNodeInfo findFocus(int kind) {
        return Game.findFocus(host, kind);
    }

    @Override
    public boolean performAction(int node, int action, Bundle arguments) {
        boolean isDone = Game.actOnNode(node, action, arguments);
        Game.tellReader(host);
        return isDone;
    }

    /** A finger that feels its way over the screen. A mouse hovers too, and is left alone. */
    boolean explore(MotionEvent event) {
        boolean isOurs = host.getContext().getSystemService(AccessibilityManager.class).isTouchExplorationEnabled()
                && Game.explore(event.getActionMasked(), event.getX(), event.getY());
        Game.tellReader(host);
        return isOurs;
    }
}
