package mancala;

import static mancala.Checks.check;

import android.content.Intent;
import android.opengl.GLSurfaceView;
import android.os.Build;
import android.speech.tts.TextToSpeech;
import android.view.View;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Takes every call that the app makes to Android. A setter is remembered for its getter, and a call
 * that has no stand-in fails the scene.
 */
public final class Framework {
    /** The names of the methods that throw, as on a phone that refuses them. */
    static final Set<String> REFUSED = ConcurrentHashMap.newKeySet();

    private static final Map<String, Integer> FIRST_LEVEL =
            Map.of("getOnBackInvokedDispatcher", 33, "setScrollDeltaY", 28, "createNotificationChannel", 26, "setChannelId", 26);
    private static final String FOR_ANY_THREAD = "postDelayed|removeCallbacks|queueEvent|requestRender";
    /** These are only noted. */
    private static final String NOTED = "on(Create|Start|Stop|Destroy|NewIntent|TextChanged)|addView|addCategory"
            + "|unregisterReceiver|announceForAccessibility|invalidate|release|close|startActivity(ForResult)?"
            + "|requestPermissions|createNotificationChannel|notify|cancel|jobFinished";
    /** These are noted, and answer true. */
    private static final String GRANTED =
            "moveTaskToBack|performHapticFeedback|showSoftInput|hideSoftInputFromWindow|requestSendAccessibilityEvent";

    private static final Map<Object, Map<String, Object>> VALUES = new IdentityHashMap<>();
    private static final Map<String, List<Object[]>> CALLS = new ConcurrentHashMap<>();

    private Framework() {}

    /** One of Android's objects, whose getters give these values: a name, its value, and so on. */
    static <T> T make(Class<T> type, Object... values) {
        try {
            T made = type.getConstructor(Void.class).newInstance((Object) null);
            for (int at = 0; at < values.length; at += 2) {
                valuesOf(made).put((String) values[at], values[at + 1]);
            }
            return made;
        } catch (ReflectiveOperationException cause) {
            throw new AssertionError(cause);
        }
    }

    static synchronized Map<String, Object> valuesOf(Object object) {
        return VALUES.computeIfAbsent(object, it -> Collections.synchronizedMap(new HashMap<>()));
    }

    /** The arguments of each call of this method so far, but for setters of a screen reader's nodes. */
    static List<Object[]> calls(String method) {
        return CALLS.computeIfAbsent(method, it -> new CopyOnWriteArrayList<>());
    }

    /** The first argument of its last call, or null. */
    static Object last(String method) {
        List<Object[]> calls = calls(method);
        return calls.isEmpty() ? null : calls.get(calls.size() - 1)[0];
    }

    public static Object call(Object self, Class<?> owner, String method, Object[] given) throws Exception {
        if (Build.VERSION.SDK_INT < FIRST_LEVEL.getOrDefault(method, 0)) {
            throw new NoSuchMethodError(method);
        }
        if (REFUSED.contains(method)) {
            throw new RuntimeException(method + " is refused");
        }
        check(!(self instanceof View) || method.matches(FOR_ANY_THREAD) || UiThread.isCurrent(),
                method + " on the activity's thread");
        Map<String, Object> values = valuesOf(self);
        if (self instanceof TextToSpeech) {
            return Services.answerOfNarrator(method, given);
        }
        if (method.equals("<init>")) {
            return values.put(method, given);
        }
        if (owner.getPackageName().equals("android.view.accessibility") && TalkBack.answers(method)) {
            return TalkBack.answer(self, owner, method, given);
        }
        if (method.matches(NOTED + "|" + GRANTED + "|set(PrimaryClip|KeepScreenOn|ContentView)|print|play|schedule")) {
            calls(method).add(given);
        }
        if (owner == GLSurfaceView.class && !method.matches("set(EGL|Preserve|RenderMode).*")) {
            return GlThread.answer(values, method, given);
        }
        if (self instanceof Intent intent && method.matches("putExtra|get.*Extra|addFlags")) {
            return Services.answerOf(intent, method, given);
        }
        if (method.matches(NOTED)) {
            return self;
        }
        if (method.matches(GRANTED)) {
            return true;
        }
        if (method.startsWith("set")) {
            values.put(method.substring(3), given.length == 1 ? given[0] : Arrays.asList(given));
            if (self instanceof TextBox box && method.equals("setText")) {
                box.onTextChanged((CharSequence) given[0], 0, 0, 0);
            }
            return self;
        }
        String property = method.replaceFirst("^(get|is)", "");
        return values.containsKey(property) ? values.get(property) : Services.answer(self, owner, method, given);
    }
}
