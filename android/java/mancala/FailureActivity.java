package mancala;

import android.app.Activity;
import android.content.Intent;
import android.os.Bundle;
import android.os.Process;
import android.util.Log;
import android.widget.TextView;

/** Says that the game has stopped, and why. It has a process of its own, which never loads the game. */
public final class FailureActivity extends Activity {
    /** For any thread. It does not return. */
    static void show(Activity from, String cause) {
        Log.e("mancala", cause);
        try {
            from.startActivity(new Intent(from, FailureActivity.class)
                    .putExtra(Intent.EXTRA_TEXT, cause)
                    .addFlags(Intent.FLAG_ACTIVITY_NEW_TASK | Intent.FLAG_ACTIVITY_CLEAR_TASK));
        } finally {
            Process.killProcess(Process.myPid());
        }
    }

    @Override
    protected void onCreate(Bundle saved) {
        super.onCreate(saved);
        TextView words = new TextView(this);
        String message = getString(getResources().getIdentifier("stopped", "string", getPackageName()));
        words.setText(message + "\n\n" + getIntent().getStringExtra(Intent.EXTRA_TEXT));
        words.setTextColor(0xFFFFFFFF);
        words.setTextSize(18);
        words.setTextIsSelectable(true);
        // Enough to clear the system's bars.
        int margin = (int) (56 * getResources().getDisplayMetrics().density);
        words.setPadding(margin / 2, margin, margin / 2, margin);
        setContentView(words);
    }
}
