package mancala;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;

/** From Android 8 a notice needs a channel. This is a class of its own because Android 7 has no such type. */
final class NoticeChannel {
    private static final String ID = "games";
    private static final int IMPORTANCE_DEFAULT = 3;

    private NoticeChannel() {}

    /** By reflection, since the classes that we compile against do not have the methods. */
    static void put(Notification.Builder notice, NotificationManager manager) throws ReflectiveOperationException {
        NotificationManager.class
                .getMethod("createNotificationChannel", NotificationChannel.class)
                .invoke(manager, new NotificationChannel(ID, "Mancala", IMPORTANCE_DEFAULT));
        Notification.Builder.class.getMethod("setChannelId", String.class).invoke(notice, ID);
    }
}
