package mancala;

import java.util.concurrent.Callable;

final class Checks {
    /** Generous, because only a failure waits this long and the machine may be busy. */
    private static final long PATIENCE_SECONDS = Long.parseLong(System.getenv().getOrDefault("MANCALA_PATIENCE", "90"));

    private Checks() {}

    static void check(boolean holds, String what) {
        if (!holds) {
            throw new AssertionError("expected: " + what);
        }
    }

    static void until(String what, Callable<Boolean> probe) throws Exception {
        for (long start = System.nanoTime(); !probe.call(); Thread.sleep(20)) {
            check(!Services.isKilled && System.nanoTime() - start < PATIENCE_SECONDS * 1_000_000_000L, what);
        }
    }
}
