package mancala;

import android.app.Activity;
import android.content.BroadcastReceiver;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.media.AudioManager;
import android.net.ConnectivityManager;
import android.os.Build;
import android.os.Bundle;
import android.os.LocaleList;
import android.provider.Settings;
import android.view.HapticFeedbackConstants;
import android.view.View;
import android.widget.FrameLayout;

/** Joins the game to Android. What it uses that is deprecated has no successor in Android 7. */
@SuppressWarnings("deprecation")
public final class MainActivity extends Activity implements Shell {
    private static final int ANDROID_16 = 36;

    /** Unlike a network callback, this broadcast needs no permission. */
    private final BroadcastReceiver network = new BroadcastReceiver() {
        @Override
        public void onReceive(Context context, Intent intent) {
            if (!isInitialStickyBroadcast()) {
                Game.networkChanged();
            }
        }
    };

    private Board board;
    private TextBox box;
    private ClipboardManager clipboard;

    @Override
    protected void onCreate(Bundle saved) {
        super.onCreate(saved);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        clipboard = getSystemService(ClipboardManager.class);
        board = new Board(this);
        box = new TextBox(this);
        FrameLayout frame = new FrameLayout(this);
        frame.addView(board);
        frame.addView(box);
        setContentView(frame);
        board.requestFocus();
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

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        follow(intent);
    }

    private static void follow(Intent intent) {
        if ((intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0) {
            return;
        }
        if (Intent.ACTION_VIEW.equals(intent.getAction())) {
            Game.openLink(intent.getDataString());
        } else if (Intent.ACTION_SEND.equals(intent.getAction())) {
            CharSequence message = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
            Game.openMessage(message == null ? "" : message.toString());
        }
    }

    @Override
    protected void onStart() {
        super.onStart();
        float motion = Settings.Global.getFloat(
                getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1);
        String languages = LocaleList.getDefault().toLanguageTags();
        Game.setSystem(getFilesDir().getPath(), languages, motion == 0);
        Game.start(this);
        registerReceiver(network, new IntentFilter(ConnectivityManager.CONNECTIVITY_ACTION));
    }

    @Override
    protected void onStop() {
        unregisterReceiver(network);
        Game.stop(this);
        super.onStop();
    }

    /** Before Android 16. */
    @Override
    public void onBackPressed() {
        Game.back();
    }

    @Override
    public void copy(String text) {
        clipboard.setPrimaryClip(ClipData.newPlainText(getTitle(), text));
    }

    @Override
    public void share(String text) {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain");
        final Intent choose = Intent.createChooser(send.putExtra(Intent.EXTRA_TEXT, text), null);
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                startActivity(choose);
            }
        });
    }

    @Override
    public void leave() {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                moveTaskToBack(true);
            }
        });
    }

    /** Haptic feedback needs no permission, and obeys the system's own switch. */
    @Override
    public void vibrate() {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                board.performHapticFeedback(HapticFeedbackConstants.VIRTUAL_KEY);
            }
        });
    }

    @Override
    public void keepScreenOn(final boolean isOn) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                board.setKeepScreenOn(isOn);
            }
        });
    }

    @Override
    public void openField(final String id, final String text) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                box.open(id, text);
            }
        });
    }

    @Override
    public void placeField(final int left, final int top, final int width, final int height) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                box.place(left, top, width, height);
            }
        });
    }

    @Override
    public void closeField() {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                box.close();
                board.requestFocus();
            }
        });
    }
}
