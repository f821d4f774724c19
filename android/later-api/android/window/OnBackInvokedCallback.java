package android.window;

/** For compiling only: this came in API 33. */
public interface OnBackInvokedCallback {
    void onBackInvoked();
}
