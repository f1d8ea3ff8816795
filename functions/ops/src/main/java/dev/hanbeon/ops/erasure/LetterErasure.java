package dev.hanbeon.ops.erasure;

import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.UnderWay;
import dev.hanbeon.ops.ledger.BodyPart;
import dev.hanbeon.ops.ledger.Letter;
import dev.hanbeon.ops.ledger.LetterFailure;
import dev.hanbeon.ops.ledger.LetterHistoryEntry;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.IndexEntry;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** Takes the buyer out of an order's dead letters, whatever their status. */
public final class LetterErasure {

    private static final int PAGE = 100;

    private LetterErasure() {}

    public static Optional<UnderWay> erase(Ports ports, ErasureRequested question, String orderId) {
        OrderLetters erased = ports.transact(tx -> OrderLetters.markErased(tx, orderId, question.anonymousId()));
        Set<Key> letters = new LinkedHashSet<>();
        erased.latest().forEach(id -> letters.add(Letter.keyOf(id)));
        String next = null;
        do {
            Page<IndexEntry> page = ports.store()
                    .query(Index.OWNER, Range.of(Letter.listOf(orderId), PAGE).resume(next));
            page.items().forEach(entry -> letters.add(entry.key()));
            next = page.next();
        } while (next != null);
        letters.forEach(key -> erase(ports, ports.rows().get(Letter.TYPE, key).orElseThrow(), question.anonymousId()));
        return Optional.empty();
    }

    private static void erase(Ports ports, Letter letter, String anonymousId) {
        String stored = BodyPart.join(ports.store(), letter);
        AnonymousBody body = AnonymousBody.of(stored, anonymousId);
        if (body.text().equals(stored)) {
            return;
        }
        // The history goes first, because only the body tells which id it may quote.
        for (LetterHistoryEntry entry : LetterHistoryEntry.all(ports.rows(), letter.id())) {
            LetterFailure failure = entry.line().failure();
            if (failure != null && !body.in(failure).equals(failure)) {
                ports.update(tx -> tx.put(tx.get(LetterHistoryEntry.TYPE, entry.key())
                        .orElseThrow()
                        .withFailure(body.in(failure))));
            }
        }
        ports.update(tx -> {
            Letter current = tx.get(Letter.TYPE, letter.key()).orElseThrow();
            int parts = BodyPart.replace(tx, current, body.text());
            tx.put(current.withBodyParts(parts).withFailure(body.in(current.failure())));
        });
    }
}
