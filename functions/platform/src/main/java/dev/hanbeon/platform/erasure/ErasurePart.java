package dev.hanbeon.platform.erasure;

import dev.hanbeon.contracts.events.ErasureAnswered;
import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.UnderWay;
import dev.hanbeon.platform.events.EventCodec;
import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Outbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What one service does when an erasure asks it. The question comes any number of times, and also after the end. */
public interface ErasurePart {

    /** With less time left, a part stops and leaves the rest to the next time that it is asked. */
    Duration TIME_FOR_A_STEP = Duration.ofSeconds(3);

    /** Returns what is under way, which is nothing once it has done its part, or empty if it has yet to finish. */
    Optional<List<UnderWay>> erase(Ports ports, ErasureRequested question);

    /** For a service that keeps a buyer's data by order. */
    static ErasurePart byOrder(OfOrder part) {
        return (ports, question) -> {
            List<UnderWay> underWay = new ArrayList<>();
            for (String orderId : question.orderIds()) {
                if (!ports.deadline().covers(TIME_FOR_A_STEP)) {
                    return Optional.empty();
                }
                part.erase(ports, question, orderId).ifPresent(underWay::add);
            }
            return Optional.of(underWay);
        };
    }

    interface OfOrder {
        Optional<UnderWay> erase(Ports ports, ErasureRequested question, String orderId);
    }

    /**
     * The answer needs no outbox. It is sent after the commits that it reports, and Order asks until it has arrived.
     */
    default void answer(Ports ports, String service, ErasureRequested question) {
        if (!question.services().contains(service)) {
            return;
        }
        erase(ports, question).ifPresent(underWay -> {
            ErasureAnswered answer = new ErasureAnswered(
                    question.erasureId(),
                    question.round(),
                    service,
                    underWay.stream().limit(UnderWay.MAX_NAMED).toList());
            Bus.Entry entry =
                    EventCodec.entryOf(Outbox.rowOf(answer, ports.ids().next(), ports.now()));
            if (!ports.bus().publish(List.of(entry)).isEmpty()) {
                throw new PortFailure("The bus refused the answer to an erasure", null);
            }
        });
    }
}
