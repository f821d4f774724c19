package android.app;

/** For compiling only: this class came in API 26. */
public final class NotificationChannel {
    public NotificationChannel(String id, CharSequence name, int importance) {}
}
