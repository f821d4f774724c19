package mancala;

import android.app.Activity;
import android.app.Notification;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.app.job.JobInfo;
import android.app.job.JobParameters;
import android.app.job.JobScheduler;
import android.app.job.JobService;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.os.Build;
import android.os.PersistableBundle;

/** Asks the game's own server for notices, for as long as a slow game waits. It needs no service of Google's. */
public final class Notices extends JobService {
    private static final int ANDROID_8 = 26, ANDROID_13 = 33;
    private static final int JOB = 1, NOTICE = 1;
    /** The shortest that Android allows. */
    private static final long PERIOD_MILLIS = 15 * 60 * 1000;

    static void ask(Activity activity) {
        if (Build.VERSION.SDK_INT >= ANDROID_13) {
            activity.requestPermissions(new String[] {"android.permission.POST_NOTIFICATIONS"}, 0);
        } else {
            Game.tell("notices", String.valueOf(areAllowed(activity)));
        }
    }

    /** By reflection, since the classes that we compile against do not have the method. */
    private static boolean areAllowed(Context context) {
        try {
            NotificationManager manager = context.getSystemService(NotificationManager.class);
            return (Boolean) NotificationManager.class.getMethod("areNotificationsEnabled").invoke(manager);
        } catch (ReflectiveOperationException cause) {
            throw new IllegalStateException(cause);
        }
    }

    static void start(Context context, String errand) {
        // The player may have blocked them since, in the system's settings.
        if (!areAllowed(context)) {
            Game.tell("notices", "false");
            return;
        }
        PersistableBundle extras = new PersistableBundle();
        extras.putString("errand", errand);
        JobInfo.Builder job = new JobInfo.Builder(JOB, new ComponentName(context, Notices.class));
        job.setPeriodic(PERIOD_MILLIS);
        job.setRequiredNetworkType(JobInfo.NETWORK_TYPE_ANY);
        job.setPersisted(true);
        job.setExtras(extras);
        context.getSystemService(JobScheduler.class).schedule(job.build());
    }

    static void stop(Context context) {
        context.getSystemService(JobScheduler.class).cancel(JOB);
    }

    static void clear(Context context, String code) {
        context.getSystemService(NotificationManager.class).cancel(code, NOTICE);
    }

    @Override
    public boolean onStartJob(final JobParameters job) {
        new Thread() {
            @Override
            public void run() {
                String[] lines = Game.collectNotices(job.getExtras().getString("errand")).split("\n");
                for (int line = 1; line < lines.length; line++) {
                    String[] codeAndText = lines[line].split(" ", 2);
                    show(codeAndText[0], codeAndText[1]);
                }
                jobFinished(job, false);
                if (lines[0].equals("done")) {
                    Notices.stop(Notices.this);
                }
            }
        }.start();
        return true;
    }

    /** The next period comes in any case. */
    @Override
    public boolean onStopJob(JobParameters job) {
        return false;
    }

    /** A game's notice takes the place of its last. */
    private void show(String code, String text) {
        Intent open = new Intent(Intent.ACTION_VIEW, Uri.parse("?join=" + code), this, MainActivity.class);
        NotificationManager manager = getSystemService(NotificationManager.class);
        Notification.Builder notice = new Notification.Builder(this);
        notice.setSmallIcon(getResources().getIdentifier("icon_outline", "mipmap", getPackageName()));
        notice.setContentTitle("Mancala");
        notice.setContentText(text);
        notice.setContentIntent(PendingIntent.getActivity(this, 0, open, PendingIntent.FLAG_IMMUTABLE));
        notice.setAutoCancel(true);
        notice.setDefaults(Notification.DEFAULT_SOUND);
        if (Build.VERSION.SDK_INT >= ANDROID_8) {
            try {
                NoticeChannel.put(notice, manager);
            } catch (ReflectiveOperationException cause) {
                throw new IllegalStateException(cause);
            }
        }
        manager.notify(code, NOTICE, notice.build());
    }
}
