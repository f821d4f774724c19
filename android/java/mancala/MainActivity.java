package mancala;

import android.app.Activity;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.PackageManager;
import android.media.AudioManager;
import android.net.ConnectivityManager;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.os.LocaleList;
import android.provider.Settings;
import android.util.Log;
import android.view.View;
import android.widget.FrameLayout;

/** Joins the game to Android. What it uses that is deprecated has no successor in Android 7. */
@SuppressWarnings("deprecation")
public final class MainActivity extends Activity implements Thread.UncaughtExceptionHandler {
    private static final int ANDROID_16 = 36;

    private final BroadcastReceiver network = new BroadcastReceiver() {
        @Override
        public void onReceive(Context context, Intent intent) {
            if (!isInitialStickyBroadcast()) {
                Game.tell("network", "");
            }
        }
    };

    private Requests requests;

    /** A change of language, density or the size of text brings a new activity. */
    @Override
    protected void onCreate(Bundle saved) {
        super.onCreate(saved);
        Thread.setDefaultUncaughtExceptionHandler(this);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        requests = new Requests(this);
        Game.attach(
                requests,
                getFilesDir().getPath(),
                getCacheDir().getPath(),
                LocaleList.getDefault().toLanguageTags(),
                saved != null,
                Build.VERSION.SDK_INT,
                getResources().getDisplayMetrics().density,
                getResources().getConfiguration().fontScale);
        FrameLayout frame = new FrameLayout(this);
        frame.addView(requests.board);
        frame.addView(requests.box);
        setContentView(frame);
        requests.board.requestFocus();
        // From edge to edge on every version, as Android 15 insists.
        getWindow().getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_LAYOUT_STABLE
                | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        if (Build.VERSION.SDK_INT >= ANDROID_16) {
            try {
                BackGesture.listenTo(this);
            } catch (ReflectiveOperationException cause) {
                throw new IllegalStateException(cause);
            }
        }
        // A restored activity is given its first intent again, and that link has been followed.
        if (saved == null) {
            follow(getIntent());
        }
    }

    /** A library that will not load, a GPU with no context to give, and anything unforeseen. */
    @Override
    public void uncaughtException(Thread thread, Throwable cause) {
        Log.e("mancala", thread.getName(), cause);
        FailureActivity.show(this, cause.toString());
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        follow(intent);
    }

    private void follow(Intent intent) {
        if ((intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0) {
            return;
        }
        if (Intent.ACTION_VIEW.equals(intent.getAction()) && intent.getDataString() != null) {
            Game.tell("link", intent.getDataString());
        } else if (Intent.ACTION_SEND.equals(intent.getAction())) {
            Object file = intent.getParcelableExtra(Intent.EXTRA_STREAM);
            CharSequence message = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
            if (file instanceof Uri) {
                requests.documents.transfer((Uri) file, false);
            } else {
                Game.tell("message", message == null ? "" : message.toString());
            }
        }
    }

    @Override
    protected void onActivityResult(int request, int result, Intent choice) {
        requests.documents.onPicked(request, result, choice);
    }

    @Override
    public void onRequestPermissionsResult(int request, String[] permissions, int[] results) {
        // An interrupted question has no results.
        if (results.length > 0) {
            Game.tell("notices", String.valueOf(results[0] == PackageManager.PERMISSION_GRANTED));
        }
    }

    @Override
    protected void onStart() {
        super.onStart();
        float motion = Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1);
        Game.tell("reduced-motion", String.valueOf(motion == 0));
        requests.board.onResume();
        registerReceiver(network, new IntentFilter(ConnectivityManager.CONNECTIVITY_ACTION));
    }

    @Override
    protected void onStop() {
        unregisterReceiver(network);
        requests.board.onPause();
        super.onStop();
    }

    @Override
    protected void onDestroy() {
        requests.speaker.release();
        requests.narrator.release();
        super.onDestroy();
    }

    /** Before Android 16. */
    @Override
    public void onBackPressed() {
        Game.back();
    }
}
