package mancala;

/** What the game asks of Android. These are called on the game's own thread. */
interface Shell {
    void copy(String text);

    void share(String text);

    /** Back was pressed with nothing left to close. */
    void leave();

    /** One short pulse. */
    void vibrate();

    void keepScreenOn(boolean isOn);

    /** Shows the text box and the keyboard. What is typed goes to {@link Game#edit}. */
    void openField(String id, String text);

    void placeField(int left, int top, int width, int height);

    void closeField();
}
