package dev.hanbeon.payment.pause;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.payment.PauseRequest;
import dev.hanbeon.contracts.api.payment.PauseView;
import dev.hanbeon.payment.operator.AuditRecord;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.restore.RestoreMark;
import dev.hanbeon.platform.rows.Tx;
import java.util.Optional;
import java.util.function.Function;

/** Reads and throws the {@link Pause} switch. */
public final class PauseRoutes {

    private PauseRoutes() {}

    public static Response show(Ports ports, Request request) {
        var history = AuditRecord.history(ports, Pause.KIND);
        return Response.ok(ports.transact(tx -> new PauseView(
                Pause.isOn(tx),
                tx.get(Pause.TYPE, Pause.KEY).map(last -> last.by().view()).orElse(null),
                history,
                RestoreMark.holds(tx) ? Boolean.TRUE : null,
                Pause.holdsRefunds(tx) ? Boolean.TRUE : null)));
    }

    /** @param whatIsLeft says what a restore's hold waits for */
    public static Response set(Ports ports, Request request, Function<Tx, String> whatIsLeft) {
        PauseRequest wish = request.body(body -> {
            if (!body.has("paused")) {
                throw body.invalid("paused", "is required");
            }
            return new PauseRequest(
                    body.flag("paused", false), body.text("actor", Text.ACTOR), body.text("reason", Text.REASON));
        });
        Audit by = new Audit(request.principal(), wish.actor(), wish.reason(), ports.now());
        ports.update(tx -> {
            if (!wish.paused() && RestoreMark.holds(tx)) {
                throw new Problem(
                        ErrorCode.HELD_AFTER_RESTORE,
                        "The tables were restored, and payments are held until the books have been compared. "
                                + whatIsLeft.apply(tx));
            }
            Optional<Pause> old = tx.get(Pause.TYPE, Pause.KEY);
            if (old.filter(Pause::paused).isPresent() != wish.paused()) {
                long change = old.map(Pause::changes).orElse(0L) + 1;
                // Of two operators, one writes this version; the other decides again.
                tx.put(new Pause(wish.paused(), change, by));
                tx.put(new AuditRecord(Pause.KIND, change, wish.paused() ? "PAUSE" : "RESUME", by));
            }
        });
        return show(ports, request);
    }
}
