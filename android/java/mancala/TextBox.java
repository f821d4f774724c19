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
        // Codes, positions and addresses must not be corrected into words.
        setInputType(InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_VARIATION_URI
                | InputType.TYPE_TEXT_FLAG_NO_SUGGESTIONS);
        // Newer versions cut a box of one line at 5,000 characters, and exported progress is longer.
        setFilters(new InputFilter[0]);
        setImeOptions(EditorInfo.IME_ACTION_GO);
        setOnEditorActionListener(this);
        setBackgroundColor(Color.WHITE);
        setTextColor(Color.BLACK);
        setVisibility(GONE);
    }

    void open(String id, String text) {
        field = null;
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
        setPadding(height / 5, 0, height / 5, 0);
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

    /** The keyboard's Go has no event, and a real Enter key has two. */
    @Override
    public boolean onEditorAction(TextView view, int action, KeyEvent event) {
        if (event == null || event.getAction() == KeyEvent.ACTION_DOWN) {
            Game.key(KeyEvent.KEYCODE_ENTER, 0, false, event != null && event.getRepeatCount() > 0);
        }
        return true;
    }
}
