package dev.hanbeon.simulate.judge;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.RunListener;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Keeps a {@link LotBook} for each member, and follows it through an erasure. */
final class LotBooks implements RunListener {
    private final World world;
    private final Map<String, LotBook> books = new TreeMap<>();

    /** By anonymous id: how many entries its wallet had when it was given that id. */
    private final Map<String, Integer> moved = new HashMap<>();

    LotBooks(World world) {
        this.world = world;
    }

    /** Whether its lots have yet to follow some of its entries. */
    static boolean lags(StoredRow wallet) {
        return wallet.optional("lots", "entries").asLong(0) < wallet.number("entries");
    }

    /** Whether it has no work until a lot expires, which may be days away. */
    static boolean onlyAwaitsExpiry(StoredRow row, Instant now) {
        return row.is("wallet")
                && !lags(row)
                && Keys.timeOf(requireNonNull(row.row().due()).sort()).isAfter(now);
    }

    @Override
    public void inherited(StoredRow row) {
        if (row.is("entry")) {
            of(row.subject()).post(row, world.now());
        }
    }

    @Override
    public void changed(Change change) {
        StoredRow row = change.after();
        if (change.inserts("wallet-move")) {
            LotBook book = of(row.subject());
            books.remove(row.subject());
            books.put(row.text("anonymousId"), book);
            moved.put(row.text("anonymousId"), book.history().size());
        } else if (isNewEntry(change)) {
            of(row.subject()).post(row, world.now());
        }
    }

    /** An erasure writes each entry once more, under the anonymous id, and that moves no points. */
    boolean isNewEntry(Change change) {
        StoredRow row = change.after();
        return change.inserts("entry") && row.number("sequence") > moved.getOrDefault(row.subject(), 0);
    }

    LotBook of(String member) {
        return books.computeIfAbsent(member, unused -> new LotBook());
    }

    Map<String, LotBook> all() {
        return books;
    }
}
