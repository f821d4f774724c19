package mancala;

import static mancala.Framework.make;
import static mancala.Framework.valuesOf;

import android.app.PendingIntent;
import android.app.job.JobScheduler;
import android.content.BroadcastReceiver;
import android.content.ClipData;
import android.content.ContentResolver;
import android.content.Intent;
import android.content.res.Configuration;
import android.content.res.Resources;
import android.media.SoundPool;
import android.net.Uri;
import android.os.LocaleList;
import android.os.ParcelFileDescriptor;
import android.print.PrintDocumentAdapter;
import android.speech.tts.TextToSpeech;
import android.speech.tts.Voice;
import android.util.DisplayMetrics;
import android.view.View;
import android.view.Window;
import android.view.accessibility.AccessibilityManager;
import android.webkit.WebView;
import android.webkit.WebViewClient;
import android.widget.FrameLayout;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.io.File;
import java.io.FileNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.sound.sampled.AudioSystem;

/** The phone's settings, and what the rest of Android answers. */
final class Services {
    static final float DENSITY = 1.5f;

    static Path saves;
    static String languages = "ca-ES,en-US";
    static float textScale = 1, animationScale = 1;
    static volatile View focus;
    static volatile OnBackInvokedCallback back;
    static volatile BroadcastReceiver receiver;
    static volatile String page;
    static volatile boolean isKilled, blocksNotices;
    static volatile Set<Voice> voices;
    /** Each voice that has been chosen, and each line that has been read. */
    static final List<Object> spoken = new CopyOnWriteArrayList<>();

    private Services() {}

    static Voice voice(String tag, boolean needsNetwork, boolean isAbsent) {
        Set<String> features = isAbsent ? Set.of(TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED) : Set.of();
        return make(Voice.class, "Locale", Locale.forLanguageTag(tag), "Features", features, "NetworkConnectionRequired", needsNetwork);
    }

    /** The engine answers later, on the activity's thread. */
    static Object answerOfNarrator(String method, Object[] given) {
        return switch (method) {
            case "<init>" -> UiThread.post(() -> ((TextToSpeech.OnInitListener) given[1]).onInit(TextToSpeech.SUCCESS), 20);
            case "getVoices" -> voices;
            case "setVoice", "speak" -> spoken.add(given[0]) ? TextToSpeech.SUCCESS : TextToSpeech.ERROR;
            case "stop", "shutdown" -> TextToSpeech.SUCCESS;
            default -> throw new AssertionError("no stand-in for TextToSpeech." + method);
        };
    }

    static Object answerOf(Intent intent, String method, Object[] given) {
        if (method.startsWith("get")) {
            return valuesOf(intent).get((String) given[0]);
        }
        valuesOf(intent).put(given.length == 2 ? (String) given[0] : "Flags", given[given.length - 1]);
        return intent;
    }

    static Object answer(Object self, Class<?> owner, String method, Object[] given) throws Exception {
        return switch (method) {
            case "getFilesDir" -> saves.toFile();
            case "getCacheDir" -> Files.createDirectories(Path.of(saves + "-cache")).toFile();
            case "getPackageName", "getTitle" -> "Mancala";
            case "getDefault" -> make(LocaleList.class);
            case "toLanguageTags" -> languages;
            case "getFloat" -> animationScale;
            case "getResources" -> resources();
            case "getString" -> given[0] instanceof String key ? valuesOf(self).get(key) : string((Integer) given[0]);
            case "putString" -> valuesOf(self).put((String) given[0], given[1]);
            case "getActivity" -> make(PendingIntent.class, "Intent", given[2]);
            case "parse" -> make(Uri.class, "Text", given[0]);
            case "areNotificationsEnabled" -> !blocksNotices;
            case "schedule" -> JobScheduler.RESULT_SUCCESS;
            case "getIdentifier" -> given[0].hashCode();
            case "getWindow" -> make(Window.class, "DecorView", make(View.class));
            case "getContentResolver" -> make(ContentResolver.class);
            case "getSystemService" -> given[0] instanceof Class<?> type
                    ? make(type, "TouchExplorationEnabled", true)
                    : make(AccessibilityManager.class, "Enabled", true);
            case "getOnBackInvokedDispatcher" -> (OnBackInvokedDispatcher) (priority, callback) -> back = callback;
            case "registerReceiver" -> {
                receiver = (BroadcastReceiver) given[0];
                yield null;
            }
            case "isInitialStickyBroadcast", "onKeyDown", "onHoverEvent" -> false;
            case "e", "w" -> System.err.printf("logcat: %s%n", Arrays.toString(given)).checkError() ? 1 : 0;
            case "myPid", "findPointerIndex" -> 0;
            case "killProcess" -> {
                isKilled = true;
                Thread.sleep(Long.MAX_VALUE);
                yield null;
            }

            case "runOnUiThread" -> UiThread.post((Runnable) given[0], 0);
            case "postDelayed" -> UiThread.post((Runnable) given[0], (Long) given[1]);
            case "removeCallbacks" -> UiThread.remove((Runnable) given[0]);
            case "getContext" -> ((Object[]) valuesOf(self).get("<init>"))[0];
            case "getParent" -> make(FrameLayout.class);
            case "getWindowToken", "getLocationOnScreen" -> null;
            case "requestFocus" -> (focus = (View) self) != null;
            case "length" -> valuesOf(self).get("Text").toString().length();

            case "newPlainText" -> make(ClipData.class, "Text", given[1]);
            case "createChooser" -> given[0];
            case "openFileDescriptor" -> {
                int descriptor = Native.open((String) valuesOf(given[0]).get("Path"), given[1].equals("w"));
                if (descriptor < 0) {
                    throw new FileNotFoundException();
                }
                yield make(ParcelFileDescriptor.class, "dup", make(ParcelFileDescriptor.class, "detachFd", descriptor));
            }
            case "loadDataWithBaseURL" -> {
                page = (String) given[1];
                var client = (WebViewClient) valuesOf(self).get("WebViewClient");
                yield UiThread.post(() -> client.onPageFinished((WebView) self, "about:blank"), 50);
            }
            case "createPrintDocumentAdapter" -> make(PrintDocumentAdapter.class);
            case "print" -> null;

            case "build" -> {
                Object built = make(owner.getEnclosingClass());
                valuesOf(built).putAll(valuesOf(self));
                yield built;
            }
            case "load" -> {
                Checks.check(AudioSystem.getAudioFileFormat(new File((String) given[0])).getFrameLength() > 0, "a WAV");
                var listener = (SoundPool.OnLoadCompleteListener) valuesOf(self).get("OnLoadCompleteListener");
                UiThread.post(() -> listener.onLoadComplete((SoundPool) self, given[0].hashCode(), 0), 10);
                yield given[0].hashCode();
            }
            case "play" -> 1;
            default -> throw new AssertionError("no stand-in for " + owner.getSimpleName() + "." + method);
        };
    }

    private static Resources resources() {
        DisplayMetrics metrics = make(DisplayMetrics.class);
        Configuration configuration = make(Configuration.class);
        metrics.density = DENSITY;
        configuration.fontScale = textScale;
        return make(Resources.class, "DisplayMetrics", metrics, "Configuration", configuration);
    }

    /** From the app's own resources, in the first language. */
    private static String string(int id) throws Exception {
        String[] parts = Files.readString(Path.of("res/values-" + languages.substring(0, 2), "strings.xml")).split("\">|</");
        Checks.check(parts[0].replaceAll(".*\"", "").hashCode() == id, "a string of that name");
        return parts[1];
    }
}
