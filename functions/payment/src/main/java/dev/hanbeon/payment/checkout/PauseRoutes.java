package dev.hanbeon.payment.checkout;

import dev.hanbeon.payment.operator.AuditRecord;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads and throws the {@link Pause} switch. */
public final class PauseRoutes {
    private record Wish(boolean paused, Audit by) {}

    private record View(boolean paused, @Nullable Audit by, List<AuditRecord.View> history) {}

    private PauseRoutes() {}

    public static Response show(Ports ports, Request request) {
        Optional<Pause> pause = ports.rows().get(Pause.TYPE, Pause.KEY);
        return Response.ok(new View(
                pause.filter(Pause::paused).isPresent(),
                pause.map(Pause::by).orElse(null),
                AuditRecord.history(ports, Pause.KIND)));
    }

    public static Response set(Ports ports, Request request) {
        Wish wish = request.body(body -> {
            if (!body.has("paused")) {
                throw body.invalid("paused", "is required");
            }
            return new Wish(body.flag("paused", false), Audit.withReason(request, body, ports.now()));
        });
        ports.update(tx -> {
            Optional<Pause> old = tx.get(Pause.TYPE, Pause.KEY);
            if (old.filter(Pause::paused).isPresent() != wish.paused()) {
                long change = old.map(Pause::changes).orElse(0L) + 1;
                // Of two operators, one writes this version; the other decides again.
                tx.put(new Pause(wish.paused(), change, wish.by()));
                tx.put(new AuditRecord(Pause.KIND, change, wish.paused() ? "PAUSE" : "RESUME", wish.by()));
            }
        });
        return show(ports, request);
    }
}
