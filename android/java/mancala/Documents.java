package mancala;

import android.app.Activity;
import android.content.Intent;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.print.PrintManager;
import android.webkit.WebView;
import android.webkit.WebViewClient;
import java.io.IOException;

/** The system's picker and its printing, neither of which needs a permission. */
final class Documents {
    private static final int OPEN = 1;
    private static final int SAVE = 2;

    private final Activity activity;
    /** A page that is still loading must be kept from the collector. */
    private WebView page;

    Documents(Activity activity) {
        this.activity = activity;
    }

    /** Any type will do, because providers disagree on those of OGN and CSV. */
    void open() {
        Intent pick = new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*");
        activity.startActivityForResult(pick.addCategory(Intent.CATEGORY_OPENABLE), OPEN);
    }

    void save(String name, String type) {
        Intent pick = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType(type).putExtra(Intent.EXTRA_TITLE, name);
        activity.startActivityForResult(pick.addCategory(Intent.CATEGORY_OPENABLE), SAVE);
    }

    void onPicked(int request, int result, Intent choice) {
        if (result == Activity.RESULT_OK && choice != null) {
            transfer(choice.getData(), request == SAVE);
        } else if (request == SAVE) {
            Game.tell("cancelled", "save");
        }
    }

    /** On a thread of its own, since the file may have to come over the network. */
    void transfer(final Uri file, final boolean saves) {
        new Thread() {
            @Override
            public void run() {
                try {
                    // A path could name one of the game's own saves.
                    if (!"content".equals(file.getScheme())) {
                        throw new IOException("not a document");
                    }
                    // A cloud's provider uploads when this is closed, which it is not if it is detached.
                    try (ParcelFileDescriptor open =
                            activity.getContentResolver().openFileDescriptor(file, saves ? "w" : "r")) {
                        Game.transfer(open.dup().detachFd(), saves);
                    }
                } catch (IOException | RuntimeException refusal) {
                    Requests.refuse(saves ? "save" : "open", refusal);
                }
            }
        }.start();
    }

    void print(final String name, String html) {
        page = new WebView(activity);
        page.setWebViewClient(new WebViewClient() {
            @Override
            public void onPageFinished(WebView view, String address) {
                try {
                    activity.getSystemService(PrintManager.class).print(name, view.createPrintDocumentAdapter(name), null);
                } catch (RuntimeException refusal) {
                    Requests.refuse("print", refusal);
                }
                page = null;
            }
        });
        page.loadDataWithBaseURL(null, html, "text/html", "UTF-8", null);
    }
}
