package dev.hanbeon.wallet.purchase;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.ports.Ids;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.wallet.points.AccountToken;
import dev.hanbeon.wallet.points.PointsEntry;
import dev.hanbeon.wallet.points.WalletProduct;
import dev.hanbeon.wallet.points.Wallet;
import dev.hanbeon.wallet.provider.StoreAnswer;
import dev.hanbeon.wallet.provider.PurchaseEnvironment;
import dev.hanbeon.wallet.provider.PurchaseFacts;
import dev.hanbeon.wallet.provider.Hint;
import dev.hanbeon.wallet.provider.PurchaseRef;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every transition of a purchase. It takes news, works out what follows, and commits the points with the row. */
final class Settlement {
    /** Cash and bank payments take days. */
    private static final Duration PENDING_LIMIT = Duration.ofDays(7);

    /** Google refunds an unacknowledged purchase after 3 days, so until then another try may save it. */
    private static final Duration SALVAGE_LIMIT = Duration.ofDays(4);

    private final Tx tx;
    private final Ids ids;
    private final Purchase before;
    private PurchaseRef ref;
    private PurchaseState status;
    private StoreEvidence evidence;
    private @Nullable Presentation claim;
    private @Nullable String buyerId;
    private Purchase.@Nullable Grant grant;
    private @Nullable StoreFollowUp errand;
    private @Nullable Audit dismissal;

    Settlement(Tx tx, Ids ids, PurchaseRef ref) {
        this.tx = tx;
        this.ids = ids;
        this.before =
                tx.get(Purchase.TYPE, Purchase.keyOf(ref.purchaseId())).orElseGet(() -> Purchase.unseen(ref, tx.now()));
        this.ref = before.ref();
        this.status = before.status();
        this.evidence = before.evidence();
        this.claim = before.claim();
        this.buyerId = before.buyerId();
        this.grant = before.grant();
        this.errand = before.errand();
        this.dismissal = before.dismissal();
    }

    Purchase before() {
        return before;
    }

    /** Records a hint without asking the store: a void takes effect at once, and any other makes the row due. */
    Settlement hinted(Hint hint) {
        adopt(hint.ref());
        evidence = evidence.hinted(hint);
        correct();
        if (evidence.voided()) {
            status = PurchaseState.REFUNDED;
            errand = null;
            dismissal = null;
            return this;
        }
        return hurried();
    }

    Settlement hurried() {
        errand = errand == null ? StoreFollowUp.now(tx.now()) : errand.hurried(tx.now());
        status = status == PurchaseState.INVALID ? PurchaseState.UNVERIFIED : status;
        dismissal = null;
        return this;
    }

    /** The first claim stands, unless it named a product other than the store's. */
    Settlement claimed(Presentation presented) {
        if (claim == null && buyerId == null) {
            claim = presented;
        }
        return this;
    }

    /** @param lookup the one before the call */
    Settlement consumed(Lookup lookup) {
        evidence = evidence.withConsumed();
        // A hint that came during or after that lookup still needs one of its own.
        errand = evidence.lastHint() > lookup.revision() ? errand : null;
        return this;
    }

    Settlement dismissed(Audit audit) {
        errand = null;
        dismissal = audit;
        return this;
    }

    /** Moves what is left of the grant. The first member may have spent it, and then goes below 0 as after a refund. */
    Settlement reassigned(String member, Audit audit) {
        claim = new Presentation(member, requireNonNull(claim).productId(), audit);
        long kept = grant == null ? 0 : grant.points() - grant.takenBack();
        if (grant == null || kept == 0) {
            buyerId = member;
            return this;
        }
        grant = new Purchase.Grant(grant.points(), grant.takenBack(), grant.corrections() + 1, grant.by());
        String key = ref.key("reassignment") + ":" + grant.corrections();
        post(PointsEntry.Type.REASSIGNMENT, -kept, key + ":from");
        buyerId = member;
        post(PointsEntry.Type.REASSIGNMENT, kept, key + ":to");
        return this;
    }

    boolean isOwnedByToken() {
        PurchaseFacts facts = evidence.facts();
        return facts != null && AccountToken.memberOf(tx, facts.accountToken()) != null;
    }

    /** Whether it waits for a product that has points by now. The commit is conditional on that answer. */
    boolean hasPointsComing() {
        if (status != PurchaseState.UNKNOWN_PRODUCT) {
            return false;
        }
        Key product = WalletProduct.keyOf(requireNonNull(evidence.facts()).productId());
        boolean priced = tx.get(WalletProduct.TYPE, product).isPresent();
        tx.guard(product);
        return priced;
    }

    /** Puts off the next try, and in the end gives up. */
    Settlement postponed(@Nullable String error) {
        if (evidence.voided()) {
            return this;
        }
        Duration limit =
                status == PurchaseState.PENDING ? PENDING_LIMIT : tx.settings().unresolvedLimit();
        boolean salvageable = (status == PurchaseState.GRANTED && !evidence.consumed()) || status == PurchaseState.UNKNOWN_PRODUCT;
        // An unknown product is in a ledger of its own from the start.
        Duration stallsAfter = status == PurchaseState.UNKNOWN_PRODUCT ? SALVAGE_LIMIT : limit;
        errand = errand == null
                ? StoreFollowUp.soon(tx.now(), error)
                : errand.again(tx.now(), error, stallsAfter, salvageable ? SALVAGE_LIMIT : limit);
        status = status == PurchaseState.INVALID ? PurchaseState.UNVERIFIED : status;
        dismissal = null;
        return this;
    }

    /** Records a lookup's answer, and grants or takes back what follows from it. */
    Settlement answered(Lookup lookup, @Nullable Presentation presented) {
        if (lookup.vouched()) {
            adopt(lookup.ref());
            evidence = evidence.withVouched();
        }
        if (lookup.answer() instanceof StoreAnswer.Found found) {
            return found(lookup, found, presented);
        }
        if (lookup.answer() instanceof StoreAnswer.NotFound && !evidence.vouched()) {
            status = PurchaseState.INVALID;
            claim = null;
            errand = null;
            return this;
        }
        if (presented != null) {
            claimed(presented);
        }
        return postponed(
                lookup.answer() instanceof StoreAnswer.Unreachable failure ? failure.cause() : "the store does not find it");
    }

    Purchase result() {
        return new Purchase(
                ref,
                status,
                status == before.status() ? before.since() : tx.now(),
                before.createdAt(),
                evidence,
                claim,
                buyerId,
                grant,
                errand,
                dismissal);
    }

    Purchase save() {
        Purchase after = result();
        // An insert for a new purchase: of racing app calls and webhooks one wins, and the rest decide again on its
        // row.
        tx.put(after);
        if (!Objects.equals(StoreOrder.of(after), StoreOrder.of(before))) {
            StoreOrder.record(tx, after);
        }
        return after;
    }

    private Settlement found(Lookup lookup, StoreAnswer.Found found, @Nullable Presentation presented) {
        boolean overtaken = lookup.revision() != evidence.revision();
        PurchaseFacts known = evidence.facts();
        adopt(lookup.ref());
        // If another answer was recorded during ours, either may be the older. The row's stays, and we ask again.
        if (!overtaken || known == null) {
            evidence = evidence.answered(ref.platform(), found);
        }
        PurchaseFacts facts = requireNonNull(evidence.facts());
        assignOwner(facts, presented);
        if (grant == null
                && !evidence.voided()
                && found.facts().refunded().isAll()
                && !facts.refunded().isAll()) {
            // Ours may be the newer answer, and then there is nothing to grant.
            status = PurchaseState.UNVERIFIED;
            return hurried();
        }
        status = statusOf(facts, lookup);
        correct();
        dismissal = status == before.status() ? dismissal : null;
        if (overtaken && !evidence.voided() && !found.facts().equals(known)) {
            return hurried();
        }
        if (status != before.status() && status == PurchaseState.GRANTED && !evidence.consumed()) {
            errand = StoreFollowUp.now(tx.now());
        } else if (!overtaken || status != before.status()) {
            planNextStep(overtaken);
        }
        return this;
    }

    private void planNextStep(boolean overtaken) {
        boolean waits = status == PurchaseState.PENDING || status == PurchaseState.UNKNOWN_PRODUCT || result().needsConsuming();
        if (waits && dismissal == null) {
            errand = status == before.status() ? errand : null;
            postponed(null);
        } else if (!overtaken) {
            errand = null;
        }
    }

    private void assignOwner(PurchaseFacts facts, @Nullable Presentation presented) {
        if (buyerId != null) {
            return;
        }
        String named = AccountToken.memberOf(tx, facts.accountToken());
        claim = Stream.of(claim, presented)
                .filter(one -> one != null
                        && one.productId().equals(facts.productId())
                        && (named == null || named.equals(one.buyerId())))
                .findFirst()
                .orElse(null);
        buyerId = claim == null ? named : claim.buyerId();
    }

    /** Grants, if nothing stands in the way. */
    private PurchaseState statusOf(PurchaseFacts facts, Lookup lookup) {
        if (grant == null && facts.state() != PurchaseFacts.State.PAID && !evidence.voided()) {
            return facts.state() == PurchaseFacts.State.PENDING ? PurchaseState.PENDING : PurchaseState.CANCELLED;
        }
        if (evidence.voided() || facts.refunded().isAll()) {
            return PurchaseState.REFUNDED;
        }
        if (grant != null) {
            return PurchaseState.GRANTED;
        }
        if (facts.environment() == PurchaseEnvironment.SANDBOX && !lookup.grantsSandbox()) {
            return PurchaseState.SANDBOX_REFUSED;
        }
        if (buyerId == null) {
            return PurchaseState.OWNERLESS;
        }
        Optional<WalletProduct> product = tx.get(WalletProduct.TYPE, WalletProduct.keyOf(facts.productId()));
        if (product.isEmpty()) {
            return PurchaseState.UNKNOWN_PRODUCT;
        }
        long points = Math.multiplyExact(product.get().points(), facts.quantity());
        grant = new Purchase.Grant(points, 0, 0, lookup.id());
        post(PointsEntry.Type.PURCHASE, points, ref.key("purchase"));
        return PurchaseState.GRANTED;
    }

    /** Posts the difference between what the store has refunded in all and what we have taken back, so repeats post nothing. */
    private void correct() {
        if (grant == null) {
            return;
        }
        long owed = evidence.refunded().of(grant.points());
        long change = grant.takenBack() - owed;
        if (change != 0) {
            grant = new Purchase.Grant(grant.points(), owed, grant.corrections() + 1, grant.by());
            post(
                    change < 0 ? PointsEntry.Type.REFUND : PointsEntry.Type.REVERSAL,
                    change,
                    ref.key(change < 0 ? "refund" : "reversal") + ":" + grant.corrections());
        }
    }

    private void post(PointsEntry.Type type, long points, String key) {
        PurchaseFacts facts = requireNonNull(evidence.facts());
        boolean first = type == PointsEntry.Type.PURCHASE;
        PointsEntry.Source source = new PointsEntry.Source(
                PointsEntry.Kind.PURCHASED,
                ref.app(),
                ref.platform(),
                facts.environment(),
                ref.purchaseId(),
                facts.productId(),
                first ? facts.paid() : null,
                (first || type == PointsEntry.Type.REASSIGNMENT) && claim != null ? claim.audit() : null);
        Wallet.open(tx, ids, requireNonNull(buyerId)).post(tx, type, points, key, source);
    }

    /** Until the store has answered, the row's app is only what some caller said. */
    private void adopt(PurchaseRef confirmed) {
        ref = evidence.facts() == null ? confirmed : ref;
    }
}
