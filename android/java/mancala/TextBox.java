package mancala;

import android.content.Context;
import android.graphics.Color;
import android.text.InputFilter;
import android.text.InputType;
import android.view.Gravity;
import android.view.KeyEvent;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputMethodManager;
import android.widget.EditText;
import android.widget.FrameLayout;
import android.widget.TextView;

/** Lies over the game's focused field, so that every keyboard, and pasting, work as usual. */
final class TextBox extends EditText implements TextView.OnEditorActionListener {
    private String field;

    TextBox(Context context) {
        super(context);
        setBackgroundColor(Color.WHITE);
        setTextColor(Color.BLACK);
        setVisibility(GONE);
    }

    void open(String id, String name, String text, boolean hasLines) {
        field = null;
        // Codes, positions, addresses and names must not be corrected into words.
        setInputType(InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_FLAG_NO_SUGGESTIONS
                | (hasLines ? InputType.TYPE_TEXT_FLAG_MULTI_LINE : InputType.TYPE_TEXT_VARIATION_URI));
        // Newer versions cut a box of one line at 5,000 characters, and exported progress is longer.
        setFilters(new InputFilter[0]);
        setOnEditorActionListener(hasLines ? null : this);
        setImeOptions(hasLines ? EditorInfo.IME_ACTION_DONE : EditorInfo.IME_ACTION_GO);
        setHint(name);
        setText(text);
        setSelection(length());
        field = id;
        setVisibility(VISIBLE);
        requestFocus();
        keyboard().showSoftInput(this, 0);
    }

    void place(int left, int top, int width, int height) {
        FrameLayout.LayoutParams place =
                new FrameLayout.LayoutParams(width, height, Gravity.TOP | Gravity.LEFT);
        place.setMargins(left, top, 0, 0);
        setLayoutParams(place);
        int margin = Math.min(height / 5, width / 20);
        setPadding(margin, 0, margin, 0);
    }

    void close() {
        field = null;
        keyboard().hideSoftInputFromWindow(getWindowToken(), 0);
        setVisibility(GONE);
    }

    private InputMethodManager keyboard() {
        return getContext().getSystemService(InputMethodManager.class);
    }

    @Override
    protected void onTextChanged(CharSequence text, int start, int before, int after) {
        super.onTextChanged(text, start, before, after);
        if (field != null) {
            Game.edit(field, text.toString());
        }
    }

    /** Tab, and an arrow that the caret cannot follow, move the game's focus. */
    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        boolean isArrow = code >= KeyEvent.KEYCODE_DPAD_UP && code <= KeyEvent.KEYCODE_DPAD_RIGHT;
        return (code == KeyEvent.KEYCODE_TAB && Game.press(event))
                || super.onKeyDown(code, event)
                || (isArrow && Game.press(event));
    }

    /** The keyboard's Go has no event, and a real Enter key has two. */
    @Override
    public boolean onEditorAction(TextView view, int action, KeyEvent event) {
        if (event == null || event.getAction() == KeyEvent.ACTION_DOWN) {
            Game.key(KeyEvent.KEYCODE_ENTER, 0, false, event != null && event.getRepeatCount() > 0);
        }
        return true;
    }
}
