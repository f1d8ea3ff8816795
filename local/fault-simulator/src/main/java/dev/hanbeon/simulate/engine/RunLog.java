package dev.hanbeon.simulate.engine;

import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.rows.Outbox;
import dev.hanbeon.simulators.stores.StorePurchase;
import dev.hanbeon.simulators.toss.CallListener;
import dev.hanbeon.simulators.toss.CallRecord;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A hash of all that happens in a run and, on request, its timeline in words. Asking for words changes no hash. */
public final class RunLog implements RunListener, CallListener {
    private static final Pattern ORDER_ID = Pattern.compile("(?<![0-9a-z])([0-9a-z]{6})[0-9a-z]{18}(?![0-9a-z])");

    private static final Pattern PURCHASE_TOKEN = Pattern.compile("([0-9a-f]{16})\\.[\\w-]{120}");

    private final InstantSource clock;
    private final Instant start;
    private final @Nullable List<String> lines;
    private long hash;
    private boolean ended;

    RunLog(InstantSource clock, boolean inWords) {
        this.clock = clock;
        this.start = clock.instant();
        this.lines = inWords ? new ArrayList<>() : null;
    }

    /** Folds one value into a hash, so that order matters. */
    public static long mix(long hash, long value) {
        long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }

    /** Cuts order ids to their first six characters, and Google's purchase tokens to their first 16. */
    public static String shorten(String text) {
        return ORDER_ID.matcher(PURCHASE_TOKEN.matcher(text).replaceAll("$1")).replaceAll("$1");
    }

    public long hash() {
        return hash;
    }

    public List<String> lines() {
        return lines == null ? List.of() : List.copyOf(lines);
    }

    /** The timeline's last line. What the halted task still does before it yields is left out. */
    public void end(String who, Supplier<String> what) {
        note(who, what);
        ended = true;
    }

    public void note(String who, Supplier<String> what) {
        hash = mix(mix(hash, clock.millis()), who.hashCode());
        if (lines != null && !ended) {
            Duration time = Duration.between(start, clock.instant());
            lines.add(String.format(
                    Locale.ROOT,
                    "%02d:%02d:%02d.%03d  %-44s %s",
                    time.toHours(),
                    time.toMinutesPart(),
                    time.toSecondsPart(),
                    time.toMillisPart(),
                    who,
                    shorten(what.get())));
        }
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        changes.forEach(change -> hash = mix(hash, change.after().row().body().hashCode()));
        note(
                by.toString(),
                () -> changes.stream().map(change -> describe(change.after())).collect(Collectors.joining(", ")));
    }

    @Override
    public void sent(Invocation by, Transport.Call call) {
        hash = mix(hash, call.uri().getRawPath().hashCode());
        note(
                by.toString(),
                () -> "calls Toss: " + call.method() + " " + call.uri().getRawPath() + " "
                        + call.headers().getOrDefault("Idempotency-Key", ""));
    }

    @Override
    public void askedStore(Invocation by, Transport.Call call) {
        String path = call.uri().getRawPath();
        hash = mix(hash, path.hashCode());
        note(by.toString(), () -> "calls a store: " + call.method() + " " + path.replaceFirst(".*/purchases/", ""));
    }

    @Override
    public void webhookArrived(Transport.Call call, boolean accepted) {
        note(
                "endpoint " + EndpointWire.endpointOf(call),
                () -> (accepted ? "accepts " : "refuses ") + call.headers().get("webhook-id"));
    }

    @Override
    public void purchaseMoved(StorePurchase purchase) {
        note(
                "store",
                () -> purchase.id() + " of " + purchase.quantity() + " " + purchase.productId() + " is "
                        + purchase.state() + ", refunded " + purchase.refundedParts() + " of " + purchase.parts()
                        + (purchase.accountToken() == null ? ", no account token" : ""));
    }

    @Override
    public void after(CallRecord call) {
        hash = mix(hash, call.status());
        note(
                "Toss",
                () -> call.operation() + " of " + call.orderId() + (call.acted() ? " takes effect" : " changes nothing")
                        + (call.status() == 0 ? ", unanswered" : ", answered " + call.status())
                        + (call.code() == null ? "" : " " + call.code()));
    }

    @Override
    public void replied(ApiExchange exchange) {
        hash = mix(mix(hash, exchange.status()), exchange.reply().hashCode());
        note(
                exchange.principal(),
                () -> exchange.route().substring(0, exchange.route().indexOf(' ') + 1)
                        + exchange.path() + " "
                        + exchange.request().path("tossOrderId").asText("") + " -> "
                        + (exchange.status() == 0
                                ? "no reply"
                                : exchange.status() + " "
                                        + (exchange.succeeded()
                                                ? exchange.optional("status").asText("")
                                                : exchange.code())));
    }

    private static String describe(StoredRow row) {
        if (row.is(Outbox.TYPE)) {
            return "emits " + row.optional("type").asText("");
        }
        if (row.is("entry")) {
            return row + " " + row.optional("type").asText("") + " " + row.number("points") + " to "
                    + row.number("balance");
        }
        if (row.is("purchase")) {
            return "purchase " + row.optional("ref", "storeId").asText("") + " " + row.status();
        }
        String approval =
                row.is("payment") ? row.optional("approval", "entry", "status").asText("") : "";
        return row
                + (approval.isEmpty() ? "" : " (approval " + approval + ")")
                + (row.row().generation() == 0 ? "" : " generation " + row.row().generation());
    }
}
