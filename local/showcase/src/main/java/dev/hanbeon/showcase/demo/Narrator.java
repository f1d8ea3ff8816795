package dev.hanbeon.showcase.demo;

import dev.hanbeon.showcase.story.CallEffect;
import dev.hanbeon.simulators.toss.Books;
import dev.hanbeon.simulators.toss.CallRecord;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;

/** Prints a timeline. Toss's lines come from the simulator's call log, so they show what really reached it. */
final class Narrator {
    private final PrintWriter out;
    private final InstantSource clock;
    private final Books books;
    private Instant start;
    private int firstCall;
    private int callsTold;
    private int timelinesTold;

    Narrator(PrintWriter out, InstantSource clock, Books books) {
        this.out = out;
        this.clock = clock;
        this.books = books;
        this.start = clock.instant();
    }

    void tell(String title, Runnable timeline) {
        begin(++timelinesTold + ". " + title);
        timeline.run();
    }

    private synchronized void begin(String title) {
        out.println();
        out.println(title);
        start = clock.instant();
        firstCall = books.calls().size();
        callsTold = firstCall;
    }

    synchronized void say(String who, String what) {
        for (CallRecord call : books.callsFrom(callsTold)) {
            line(call.receivedAt(), "Toss", describe(call));
            callsTold++;
        }
        line(clock.instant(), who, what);
    }

    /** The calls to Toss since this timeline began. */
    synchronized List<CallRecord> calls() {
        return books.callsFrom(firstCall);
    }

    static String won(long amount) {
        return String.format(Locale.ROOT, "%,d won", amount);
    }

    private void line(Instant at, String who, String what) {
        Duration since = Duration.between(start, at);
        out.printf(Locale.ROOT, "  %2d:%02d  %-8s %s%n", since.toMinutes(), since.toSecondsPart(), who, what);
    }

    private String describe(CallRecord call) {
        String operation = call.operation().name().toLowerCase(Locale.ROOT);
        String answer =
                call.status() == 0 ? "no reply" : call.status() + (call.code() == null ? "" : " " + call.code());
        String effect = switch (call.handling()) {
            case RUNNING -> "still running, ";
            case REPLAYED -> "same key, so nothing moves, ";
            default ->
                CallEffect.of(call, books).map(done -> describe(done) + ", ").orElse("");
        };
        return operation + ": " + effect + answer;
    }

    private static String describe(CallEffect effect) {
        return switch (effect) {
            case CHARGED -> "card charged";
            case REFUNDED -> "money sent back";
            case ACCOUNT_ISSUED -> "account issued";
            case ACCOUNT_CLOSED -> "account closed";
            case REFUND_ACCEPTED -> "refund accepted";
        };
    }
}
