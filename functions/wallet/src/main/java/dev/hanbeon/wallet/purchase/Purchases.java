package dev.hanbeon.wallet.purchase;

import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.wallet.apple.AppleSignatures;
import dev.hanbeon.wallet.google.PubSubPush;
import dev.hanbeon.wallet.setup.Setup;
import dev.hanbeon.wallet.provider.StoreAnswer;
import dev.hanbeon.wallet.provider.Hint;
import dev.hanbeon.wallet.provider.PurchaseRef;
import dev.hanbeon.wallet.provider.StoreFailure;
import java.time.Duration;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What the stores' notifications and our own timers do to purchases. */
public final class Purchases {
    /** With less left, a call would be refused for want of time and count as a try that failed. */
    private static final Duration TIME_FOR_AN_ERRAND = Duration.ofSeconds(12);

    private Purchases() {}

    public static Response onGooglePush(Ports ports, Request request) {
        Setup setup = Setup.of(ports);
        PubSubPush.webhook(ports, setup, request).ifPresent(hint -> follow(ports, setup, hint));
        return Response.ok(Map.of());
    }

    public static Response onAppleNotification(Ports ports, Request request) {
        Setup setup = Setup.of(ports);
        AppleSignatures.webhook(setup, request).ifPresent(hint -> follow(ports, setup, hint));
        return Response.ok(Map.of());
    }

    /** Makes a hint durable, and leaves any lookup to the sweep. */
    public static void note(Ports ports, Hint hint) {
        ports.update(tx -> {
            Settlement settlement = new Settlement(tx, ports.ids(), hint.ref());
            if (settlement.before().heeds(hint.kind())) {
                settlement.hinted(hint).save();
            }
        });
    }

    public static void onDue(Ports ports, Key key) {
        if (!ports.deadline().covers(TIME_FOR_AN_ERRAND)) {
            return;
        }
        Purchase row = ports.rows().get(Purchase.TYPE, key).orElse(null);
        StoreFollowUp errand = row == null ? null : row.errand();
        if (row == null || errand == null || !errand.isDue(ports.now())) {
            return;
        }
        try {
            attend(ports, Setup.of(ports), row);
        } catch (Problem misconfigured) {
            change(ports, row.ref(), settlement -> settlement.postponed("the wallet's secret is wrong"));
        }
    }

    /** Format 1 listed no purchase for its claimant, and kept no store's order number. */
    public static void makeFindable(Tx tx, Purchase row) {
        tx.reindex(row);
        StoreOrder.record(tx, row);
    }

    /** Looks up, grants, and only then consumes. The lookup also shows whether an earlier consume took effect. */
    static Purchase attend(Ports ports, Setup setup, Purchase row) {
        StoreCalls stores = new StoreCalls(ports, setup, row.ref());
        Lookup lookup = stores.lookUp(row, false);
        Purchase after = change(ports, row.ref(), settlement -> settlement.answered(lookup, null));
        if (!after.needsConsuming() || !(lookup.answer() instanceof StoreAnswer.Found found)) {
            return after;
        }
        try {
            stores.consume(found.facts().productId());
        } catch (StoreFailure e) {
            return change(ports, row.ref(), settlement -> settlement.postponed("consuming: " + e.getMessage()));
        }
        return change(ports, row.ref(), settlement -> settlement.consumed(lookup));
    }

    static Purchase read(Ports ports, PurchaseRef ref) {
        return ports.rows()
                .get(Purchase.TYPE, Purchase.keyOf(ref.purchaseId()))
                .orElseGet(() -> Purchase.unseen(ref, ports.now()));
    }

    static Purchase change(Ports ports, PurchaseRef ref, UnaryOperator<Settlement> transition) {
        return ports.transact(
                tx -> transition.apply(new Settlement(tx, ports.ids(), ref)).save());
    }

    private static void follow(Ports ports, Setup setup, Hint hint) {
        Purchase row = read(ports, hint.ref());
        if (!row.heeds(hint.kind())) {
            return;
        }
        Lookup lookup = hint.kind() == Hint.Kind.VOIDED ? null : new StoreCalls(ports, setup, hint.ref()).lookUp(row, true);
        if (lookup != null && lookup.answer() instanceof StoreAnswer.Found) {
            change(ports, hint.ref(), settlement -> settlement.answered(lookup, null));
        } else {
            note(ports, hint);
        }
    }
}
