package dev.hanbeon.ops.drain;

import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.EventType;
import dev.hanbeon.ops.erasure.AnonymousBody;
import dev.hanbeon.ops.erasure.OrderLetters;
import dev.hanbeon.ops.ledger.BodyPart;
import dev.hanbeon.ops.ledger.Letter;
import dev.hanbeon.ops.ledger.LetterFailure;
import dev.hanbeon.ops.ledger.Receipt;
import dev.hanbeon.platform.ports.DeadMessage;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Keys;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Writes dead letters into the ledger. It never sends: a replay from here would stay in Lambda's chain of invocations. */
public final class Intake {
    private Intake() {}

    public static void onDeadLetter(Ports ports, DeadMessage message) {
        Reading reading = Reading.of(message, ports.now());
        String id = Keys.digest(
                Objects.requireNonNullElse(reading.origin().destination(), message.queue()), message.body());
        Receipt receipt = new Receipt(id, Keys.digest("message", message.id()), "drain");
        ports.update(tx -> {
            // Of two deliveries of one queue message, one inserts the receipt and the other then finds it.
            if (tx.get(Receipt.TYPE, receipt.key()).isPresent()) {
                return;
            }
            tx.put(receipt);
            AnonymousBody body = toKeep(tx, id, reading.subject(), message.body());
            LetterFailure failure = body.in(reading.failure());
            Letter letter = tx.get(Letter.TYPE, Letter.keyOf(id))
                    .map(known -> known.failed(failure))
                    .orElseGet(() -> first(tx, id, reading, failure, body.text()))
                    .commitIn(tx);
            tx.afterCommit(() -> ports.log()
                    .warn(
                            "The dead letter " + id + " is " + letter.status(),
                            letter.subject().orderId(),
                            null));
        });
    }

    /** A message may die after its buyer was erased, and must not bring them back. */
    private static AnonymousBody toKeep(Tx tx, String id, Letter.Subject subject, String body) {
        if (EventType.of(ErasureRequested.class).name().equals(subject.eventType())) {
            return AnonymousBody.ofErasure(body);
        }
        return Optional.ofNullable(subject.orderId())
                .flatMap(orderId -> OrderLetters.admit(tx, orderId, id))
                .map(anonymousId -> AnonymousBody.of(body, anonymousId))
                .orElseGet(() -> AnonymousBody.unchanged(body));
    }

    private static Letter.Step first(Tx tx, String id, Reading reading, LetterFailure failure, String body) {
        List<BodyPart> parts = BodyPart.split(id, body);
        parts.forEach(tx::put);
        return Letter.first(id, reading.origin(), reading.subject(), parts.size(), failure);
    }
}
