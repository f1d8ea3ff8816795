package dev.hanbeon.wallet.purchase;

import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.wallet.apple.AppleSignatures;
import dev.hanbeon.wallet.google.PubSubPush;
import dev.hanbeon.wallet.points.AccountToken;
import dev.hanbeon.wallet.points.WalletProduct;
import dev.hanbeon.wallet.points.Wallets;
import dev.hanbeon.wallet.provider.Hint;
import dev.hanbeon.wallet.provider.PurchaseFacts;
import dev.hanbeon.wallet.provider.PurchaseRef;
import dev.hanbeon.wallet.provider.StoreAnswer;
import dev.hanbeon.wallet.provider.StoreFailure;
import dev.hanbeon.wallet.setup.Setup;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;

/** What the stores' notifications and our own timers do to purchases. */
public final class Purchases {
    /** With less left, a call would be refused for want of time and count as a try that failed. */
    private static final Duration TIME_FOR_A_FOLLOW_UP = Duration.ofSeconds(12);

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
        decide(ports, hint.ref(), (tx, row) -> row.onHint(hint, tx.now()));
    }

    public static void onDue(Ports ports, Key key) {
        if (!ports.deadline().covers(TIME_FOR_A_FOLLOW_UP)) {
            return;
        }
        Purchase row = ports.rows().get(Purchase.TYPE, key).orElse(null);
        if (row == null || row.followUp() == null || !row.followUp().isDue(ports.now())) {
            return;
        }
        try {
            attend(ports, Setup.of(ports), row);
        } catch (Problem misconfigured) {
            postpone(ports, row.ref(), "the wallet's secret is wrong");
        }
    }

    /** Format 1 listed no purchase for the member who presented it, and kept no store's order number. */
    public static void makeFindable(Tx tx, Purchase row) {
        tx.reindex(row);
        StoreOrder.record(tx, row);
    }

    /** Looks up, grants, and only then consumes. The lookup also shows whether an earlier consume took effect. */
    static Purchase attend(Ports ports, Setup setup, Purchase row) {
        StoreCalls stores = new StoreCalls(ports, setup, row.ref());
        Lookup lookup = stores.lookUp(row, false);
        Purchase after = recordAnswer(ports, lookup);
        if (!after.needsConsuming() || !(lookup.answer() instanceof StoreAnswer.Found found)) {
            return after;
        }
        try {
            stores.consume(found.facts().productId());
        } catch (StoreFailure e) {
            return postpone(ports, row.ref(), "consuming: " + e.getMessage());
        }
        return change(ports, row.ref(), (tx, current) -> current.consumed(lookup));
    }

    static Purchase read(Ports ports, PurchaseRef ref) {
        return ports.rows()
                .get(Purchase.TYPE, Purchase.keyOf(ref.purchaseId()))
                .orElseGet(() -> Purchase.unseen(ref, ports.now()));
    }

    /** For a transition that posts no points. */
    static Purchase change(Ports ports, PurchaseRef ref, BiFunction<Tx, Purchase, Purchase> decision) {
        return decide(ports, ref, (tx, row) -> PurchaseTransition.to(decision.apply(tx, row)));
    }

    /** Loads, decides and commits, and does all three again if another invocation wrote first. */
    static Purchase decide(Ports ports, PurchaseRef ref, BiFunction<Tx, Purchase, PurchaseTransition> decision) {
        return ports.transact(tx -> {
            Purchase row = load(tx, ref);
            return commit(ports, tx, row, decision.apply(tx, row));
        });
    }

    /** An owner and a grant are decided once, so each is looked up only while the row lacks it. */
    static Purchase.Terms termsOf(Tx tx, Purchase row, Lookup lookup) {
        Optional<PurchaseFacts> facts =
                Optional.ofNullable(row.evidence().after(lookup).facts());
        Optional<String> tokenOwner = facts.filter(known -> row.buyerId() == null)
                .map(known -> AccountToken.memberOf(tx, known.accountToken()));
        Optional<WalletProduct> product = facts.filter(known -> row.grant() == null)
                .flatMap(known -> tx.get(WalletProduct.TYPE, WalletProduct.keyOf(known.productId())));
        return new Purchase.Terms(
                tokenOwner.orElse(null),
                product.map(WalletProduct::points).orElse(null),
                tx.now(),
                tx.settings().unresolvedLimit());
    }

    private static Purchase recordAnswer(Ports ports, Lookup lookup) {
        return decide(ports, lookup.ref(), (tx, row) -> row.onAnswer(lookup, null, termsOf(tx, row, lookup)));
    }

    private static Purchase postpone(Ports ports, PurchaseRef ref, String error) {
        return change(
                ports,
                ref,
                (tx, row) -> row.postponed(error, tx.now(), tx.settings().unresolvedLimit()));
    }

    private static Purchase load(Tx tx, PurchaseRef ref) {
        return tx.get(Purchase.TYPE, Purchase.keyOf(ref.purchaseId())).orElseGet(() -> Purchase.unseen(ref, tx.now()));
    }

    private static Purchase commit(Ports ports, Tx tx, Purchase before, PurchaseTransition transition) {
        transition.postings().forEach(posting -> Wallets.post(tx, ports.ids(), posting));
        Purchase after = transition.purchase();
        // A new purchase is an insert. Of racing app calls and webhooks one wins, and the rest decide again on its row.
        tx.put(after);
        if (!Objects.equals(StoreOrder.of(after), StoreOrder.of(before))) {
            StoreOrder.record(tx, after);
        }
        return after;
    }

    private static void follow(Ports ports, Setup setup, Hint hint) {
        Purchase row = read(ports, hint.ref());
        if (!row.heeds(hint.kind())) {
            return;
        }
        Lookup lookup =
                hint.kind() == Hint.Kind.VOIDED ? null : new StoreCalls(ports, setup, hint.ref()).lookUp(row, true);
        if (lookup != null && lookup.answer() instanceof StoreAnswer.Found) {
            recordAnswer(ports, lookup);
        } else {
            note(ports, hint);
        }
    }
}
