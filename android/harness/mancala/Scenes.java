package mancala;

import android.os.Build;
import java.nio.file.Path;

/** Runs one scene, which is one life of the app's process. */
final class Scenes {
    private Scenes() {}

    /** Arguments: Android's API level, the scene's class and method, the app's folder, and what the scene needs. */
    public static void main(String[] arguments) {
        int status = 1;
        try {
            Build.VERSION.SDK_INT = Integer.parseInt(arguments[0]);
            Services.saves = Path.of(arguments[2]);
            String[] name = arguments[1].split("\\.");
            Class<?> scenes = Class.forName("mancala." + name[0]);
            if (arguments.length > 3) {
                scenes.getDeclaredMethod(name[1], Phone.class, String.class).invoke(null, new Phone(), arguments[3]);
            } else {
                scenes.getDeclaredMethod(name[1], Phone.class).invoke(null, new Phone());
            }
            System.out.println("ok: " + String.join(" ", arguments));
            status = 0;
        } catch (Throwable failure) {
            failure.printStackTrace();
        }
        Native.endProcess(status);
    }
}
