package mancala;

import android.content.Context;
import android.speech.tts.TextToSpeech;
import android.speech.tts.Voice;
import android.util.Log;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads aloud, and only in a voice that is on the device. */
final class Narrator implements TextToSpeech.OnInitListener {
    private final Map<String, Voice> voices = new HashMap<>();
    private final TextToSpeech engine;

    Narrator(Context context) {
        engine = new TextToSpeech(context, this);
    }

    @Override
    public void onInit(int status) {
        // With no engine this is called at once, by the constructor. Some engines throw when asked.
        try {
            Set<Voice> all = status == TextToSpeech.SUCCESS ? engine.getVoices() : null;
            if (all != null) {
                for (Voice voice : all) {
                    consider(voice);
                }
            }
        } catch (RuntimeException cause) {
            Log.w("mancala", "voices", cause);
        }
        Game.tell("voices", voices.keySet().toString().replaceAll("[\\[\\] ]", ""));
    }

    private void consider(Voice voice) {
        Locale locale = voice.getLocale();
        boolean isHere = !voice.isNetworkConnectionRequired()
                && !voice.getFeatures().contains(TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED);
        // Samsung's engine names languages and countries by three letters, and the others by two.
        boolean isBrazilian = locale.getCountry().startsWith("BR");
        for (String language : new String[] {"pt", "en", "es"}) {
            boolean isSame = new Locale(language).getISO3Language().equals(locale.getLanguage())
                    || language.equals(locale.getLanguage());
            if (isHere && isSame && (isBrazilian || !voices.containsKey(language))) {
                voices.put(language, voice);
            }
        }
    }

    /** An utterance has a limit, so each line is one. */
    void speak(String language, String text) {
        engine.stop();
        Voice voice = voices.get(language);
        if (!text.isEmpty() && voice != null && engine.setVoice(voice) == TextToSpeech.SUCCESS) {
            for (String line : text.split("\n")) {
                engine.speak(line, TextToSpeech.QUEUE_ADD, null, null);
            }
        }
    }

    void release() {
        engine.shutdown();
    }
}
