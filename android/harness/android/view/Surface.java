package android.view;

/** The game only passes this on. system.c makes an X window for it. */
public final class Surface {}
