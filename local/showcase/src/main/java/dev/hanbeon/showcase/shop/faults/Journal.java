package dev.hanbeon.showcase.shop.faults;

import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The latest faults that struck, newest first. */
public final class Journal {
    public record Note(Instant at, Phrase phrase) {}

    private static final int KEPT = 5;

    private final InstantSource clock;
    private final Deque<Note> notes = new ArrayDeque<>();

    Journal(InstantSource clock) {
        this.clock = clock;
    }

    public synchronized List<Note> notes() {
        return List.copyOf(notes);
    }

    synchronized void clear() {
        notes.clear();
    }

    synchronized void note(String key, Object... arguments) {
        notes.addFirst(new Note(clock.instant(), Phrase.of("journal." + key, arguments)));
        if (notes.size() > KEPT) {
            notes.removeLast();
        }
    }
}
