package mancala;

import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;

/**
 * Back from Android 16 on, which no longer calls onBackPressed in an app that targets it. This is a
 * class of its own because a phone before Android 13 could not load it.
 */
final class BackGesture implements OnBackInvokedCallback {
    private BackGesture() {}

    /** By reflection, since the Activity that we compile against does not have the method. */
    static void listenTo(Object activity) throws ReflectiveOperationException {
        Object dispatcher = activity.getClass().getMethod("getOnBackInvokedDispatcher").invoke(activity);
        ((OnBackInvokedDispatcher) dispatcher)
                .registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, new BackGesture());
    }

    @Override
    public void onBackInvoked() {
        Game.back();
    }
}
