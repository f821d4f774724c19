package mancala;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.util.Log;
import android.view.HapticFeedbackConstants;

/** Does what the game asks of Android. */
final class Requests {
    final Board board;
    final TextBox box;
    final Documents documents;
    final Speaker speaker = new Speaker();
    final Narrator narrator;
    private final Activity activity;

    Requests(Activity activity) {
        this.activity = activity;
        board = new Board(activity);
        box = new TextBox(activity);
        documents = new Documents(activity);
        narrator = new Narrator(activity);
    }

    static void refuse(String request, Exception cause) {
        Log.w("mancala", request, cause);
        Game.tell("refused", request);
    }

    /** Called by Rust, on any thread. */
    void ask(final String request, final String[] values) {
        if (request.equals("frame")) {
            board.requestRender();
        } else if (request.equals("fail")) {
            FailureActivity.show(activity, values[0]);
        } else {
            activity.runOnUiThread(new Runnable() {
                @Override
                public void run() {
                    // A phone may lack the app for it, or find a text too long to pass on.
                    try {
                        perform(request, values);
                    } catch (RuntimeException refusal) {
                        refuse(request, refusal);
                    }
                }
            });
        }
    }

    @SuppressWarnings("deprecation")
    private void perform(String request, String[] values) {
        switch (request) {
            case "play":
                speaker.play(values[0]);
                break;
            case "speak":
                narrator.speak(values[0], values[1]);
                break;
            case "vibrate":
                // This needs no permission, and obeys the system's own switch.
                board.performHapticFeedback(HapticFeedbackConstants.VIRTUAL_KEY);
                break;
            case "announce":
                board.announceForAccessibility(values[0]);
                break;
            case "tell-reader":
                Game.tellReader(board);
                break;
            case "keep-screen-on":
                board.setKeepScreenOn(Boolean.parseBoolean(values[0]));
                break;
            case "copy":
                ClipData clip = ClipData.newPlainText(activity.getTitle(), values[0]);
                activity.getSystemService(ClipboardManager.class).setPrimaryClip(clip);
                Game.tell("copied", "");
                break;
            case "share":
                Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain");
                activity.startActivity(Intent.createChooser(send.putExtra(Intent.EXTRA_TEXT, values[0]), null));
                break;
            case "ask-to-notify":
                Notices.ask(activity);
                break;
            case "check-for-notices":
                Notices.start(activity, values[0]);
                break;
            case "stop-notices":
                Notices.stop(activity);
                break;
            case "clear-notice":
                Notices.clear(activity, values[0]);
                break;
            case "open":
                documents.open();
                break;
            case "save":
                documents.save(values[0], values[1]);
                break;
            case "print":
                documents.print(values[0], values[1]);
                break;
            case "open-field":
                box.open(values[0], values[1], values[2], Boolean.parseBoolean(values[3]));
                break;
            case "place-field":
                box.place(
                        Integer.parseInt(values[0]),
                        Integer.parseInt(values[1]),
                        Integer.parseInt(values[2]),
                        Integer.parseInt(values[3]));
                break;
            case "close-field":
                box.close();
                board.requestFocus();
                break;
            case "leave":
                activity.moveTaskToBack(true);
                break;
            default:
                throw new AssertionError("The game asked for " + request);
        }
    }
}
