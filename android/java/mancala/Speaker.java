package mancala;

import android.media.AudioAttributes;
import android.media.SoundPool;
import java.util.HashMap;
import java.util.Map;

/** Plays the files that the game has synthesized. If the system refuses one, there is only silence. */
final class Speaker implements SoundPool.OnLoadCompleteListener {
    private final Map<String, Integer> sounds = new HashMap<>();
    /** Made by the first sound, so that a muted game leaves the device alone. */
    private SoundPool pool;

    void play(String path) {
        if (pool == null) {
            AudioAttributes use = new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build();
            pool = new SoundPool.Builder().setMaxStreams(6).setAudioAttributes(use).build();
            pool.setOnLoadCompleteListener(this);
        }
        if (sounds.containsKey(path)) {
            onLoadComplete(pool, sounds.get(path), 0);
        } else {
            sounds.put(path, pool.load(path, 1));
        }
    }

    @Override
    public void onLoadComplete(SoundPool from, int sound, int status) {
        if (status == 0) {
            from.play(sound, 1, 1, 0, 0, 1);
        }
    }

    void release() {
        if (pool != null) {
            pool.release();
        }
    }
}
