package android.os;

/** For compiling only: Debian's android.jar is API 23, and this class came in 24, the minimum. */
public final class LocaleList {
    public static native LocaleList getDefault();

    public native String toLanguageTags();
}
