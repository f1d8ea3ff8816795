package dev.hanbeon.order.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.api.order.DeductionView;
import dev.hanbeon.contracts.events.OrderDeductionRequested;
import dev.hanbeon.contracts.events.StockDeducted;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells Inventory which of an order's units it should stop holding, until Inventory answers. It is a row of its own,
 * so that the answer does not write the order again.
 *
 * @param since when the wait for an answer began
 * @param reminder set while Inventory has yet to answer
 */
public record Deduction(
        OrderDeductionRequested request,
        Instant since,
        @Nullable Reminder reminder) implements Stored {
    public static final RowType<Deduction> TYPE = RowType.declare("deduction", 1, Deduction.class);

    /** Its kind in the due index. */
    public static final String KIND = "deduction";

    static void track(Tx tx, Order before, Order after) {
        OrderDeductionRequested request = after.fulfilment().deduction();
        if (!request.equals(before.fulfilment().deduction())) {
            Instant since = tx.get(TYPE, keyOf(after.orderId()))
                    .filter(earlier -> earlier.reminder != null)
                    .map(Deduction::since)
                    .orElse(tx.now());
            new Deduction(request, since, Reminder.askedAt(tx.now())).ask(tx);
        }
    }

    /** The answer to an earlier parcel leaves the row open for a later one. */
    public static void onDeducted(Ports ports, StockDeducted answer) {
        ports.update(tx -> tx.get(TYPE, keyOf(answer.orderId()))
                .filter(row -> answer.total() >= row.request.total())
                .ifPresent(row -> tx.put(new Deduction(row.request, row.since, null))));
    }

    public static void onDue(Ports ports, Key key) {
        ports.update(tx -> tx.get(TYPE, key).ifPresent(row -> {
            if (row.reminder != null && row.reminder.isDue(tx.now())) {
                new Deduction(row.request, row.since, row.reminder.next(tx.now())).ask(tx);
            }
        }));
    }

    public static Response list(Ports ports, Request request) {
        return Response.ok(OrderWaits.page(ports, request, TYPE, OrderWaits.FOR_INVENTORY, Deduction::keyOf)
                .map(Deduction::view));
    }

    private void ask(Tx tx) {
        tx.put(this);
        tx.emit(request);
    }

    private DeductionView view() {
        List<String> skus =
                request.items().stream().map(item -> Text.composed(item.sku())).toList();
        return new DeductionView(
                request.orderId(), skus, since, requireNonNull(reminder).at());
    }

    private static Key keyOf(String orderId) {
        return new Key("order#" + orderId, KIND);
    }

    @Override
    public Key key() {
        return keyOf(request.orderId());
    }

    @Override
    public @Nullable Due due() {
        return reminder == null ? null : new Due(KIND, reminder.at());
    }

    @Override
    public @Nullable Work work() {
        return reminder == null ? null : new Work(OrderWaits.WORK_KIND, OrderWaits.FOR_INVENTORY, since);
    }
}
