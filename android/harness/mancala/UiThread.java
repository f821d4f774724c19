package mancala;

import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The activity's thread. */
final class UiThread {
    private static final ScheduledThreadPoolExecutor LOOPER =
            new ScheduledThreadPoolExecutor(1, work -> new Thread(work, "activity"));
    private static final Map<Runnable, Future<?>> DELAYED = new ConcurrentHashMap<>();

    private UiThread() {}

    static boolean isCurrent() {
        return Thread.currentThread().getName().equals("activity");
    }

    static boolean post(Runnable work, long millis) {
        Future<?> posted = LOOPER.schedule(() -> {
            try {
                work.run();
            } catch (Throwable cause) {
                Thread.getDefaultUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), cause);
            }
        }, millis, TimeUnit.MILLISECONDS);
        if (millis > 0) {
            DELAYED.put(work, posted);
        }
        return true;
    }

    static boolean remove(Runnable work) {
        Future<?> posted = DELAYED.remove(work);
        return posted != null && posted.cancel(false);
    }

    /** Waits for it, and so for all that was posted before. */
    static void run(Runnable work) throws Exception {
        CompletableFuture<Void> done = new CompletableFuture<>();
        post(() -> {
            work.run();
            done.complete(null);
        }, 0);
        Checks.until("the activity's thread goes on", done::isDone);
    }

    static <T> T ask(Callable<T> question) throws Exception {
        return LOOPER.submit(question).get(60, TimeUnit.SECONDS);
    }
}
