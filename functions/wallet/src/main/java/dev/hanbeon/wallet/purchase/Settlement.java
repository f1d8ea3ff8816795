package dev.hanbeon.wallet.purchase;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.ports.Ids;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.wallet.points.AccountToken;
import dev.hanbeon.wallet.points.Entry;
import dev.hanbeon.wallet.points.Product;
import dev.hanbeon.wallet.points.Wallet;
import dev.hanbeon.wallet.store.Answer;
import dev.hanbeon.wallet.store.Environment;
import dev.hanbeon.wallet.store.Facts;
import dev.hanbeon.wallet.store.Hint;
import dev.hanbeon.wallet.store.Ref;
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
    private Ref ref;
    private Status status;
    private Evidence evidence;
    private @Nullable Claim claim;
    private @Nullable String buyerId;
    private Purchase.@Nullable Grant grant;
    private @Nullable Errand errand;
    private @Nullable Audit dismissal;

    Settlement(Tx tx, Ids ids, Ref ref) {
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
            status = Status.REFUNDED;
            errand = null;
            dismissal = null;
            return this;
        }
        return hurried();
    }

    Settlement hurried() {
        errand = errand == null ? Errand.now(tx.now()) : errand.hurried(tx.now());
        status = status == Status.INVALID ? Status.UNVERIFIED : status;
        dismissal = null;
        return this;
    }

    /** The first claim stands, unless it named a product other than the store's. */
    Settlement claimed(Claim presented) {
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
        claim = new Claim(member, requireNonNull(claim).productId(), audit);
        long kept = grant == null ? 0 : grant.points() - grant.takenBack();
        if (grant == null || kept == 0) {
            buyerId = member;
            return this;
        }
        grant = new Purchase.Grant(grant.points(), grant.takenBack(), grant.corrections() + 1, grant.by());
        String key = ref.key("reassignment") + ":" + grant.corrections();
        post(Entry.Type.REASSIGNMENT, -kept, key + ":from");
        buyerId = member;
        post(Entry.Type.REASSIGNMENT, kept, key + ":to");
        return this;
    }

    boolean isOwnedByToken() {
        Facts facts = evidence.facts();
        return facts != null && AccountToken.memberOf(tx, facts.accountToken()) != null;
    }

    /** Whether it waits for a product that has points by now. The commit is conditional on that answer. */
    boolean hasPointsComing() {
        if (status != Status.UNKNOWN_PRODUCT) {
            return false;
        }
        Key product = Product.keyOf(requireNonNull(evidence.facts()).productId());
        boolean priced = tx.get(Product.TYPE, product).isPresent();
        tx.guard(product);
        return priced;
    }

    /** Puts off the next try, and in the end gives up. */
    Settlement postponed(@Nullable String error) {
        if (evidence.voided()) {
            return this;
        }
        Duration limit =
                status == Status.PENDING ? PENDING_LIMIT : tx.settings().unresolvedLimit();
        boolean salvageable = (status == Status.GRANTED && !evidence.consumed()) || status == Status.UNKNOWN_PRODUCT;
        // An unknown product is in a ledger of its own from the start.
        Duration stallsAfter = status == Status.UNKNOWN_PRODUCT ? SALVAGE_LIMIT : limit;
        errand = errand == null
                ? Errand.soon(tx.now(), error)
                : errand.again(tx.now(), error, stallsAfter, salvageable ? SALVAGE_LIMIT : limit);
        status = status == Status.INVALID ? Status.UNVERIFIED : status;
        dismissal = null;
        return this;
    }

    /** Records a lookup's answer, and grants or takes back what follows from it. */
    Settlement answered(Lookup lookup, @Nullable Claim presented) {
        if (lookup.vouched()) {
            adopt(lookup.ref());
            evidence = evidence.withVouched();
        }
        if (lookup.answer() instanceof Answer.Found found) {
            return found(lookup, found, presented);
        }
        if (lookup.answer() instanceof Answer.NotFound && !evidence.vouched()) {
            status = Status.INVALID;
            claim = null;
            errand = null;
            return this;
        }
        if (presented != null) {
            claimed(presented);
        }
        return postponed(
                lookup.answer() instanceof Answer.Unreachable failure ? failure.cause() : "the store does not find it");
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

    private Settlement found(Lookup lookup, Answer.Found found, @Nullable Claim presented) {
        boolean overtaken = lookup.revision() != evidence.revision();
        Facts known = evidence.facts();
        adopt(lookup.ref());
        // If another answer was recorded during ours, either may be the older. The row's stays, and we ask again.
        if (!overtaken || known == null) {
            evidence = evidence.answered(ref.platform(), found);
        }
        Facts facts = requireNonNull(evidence.facts());
        assignOwner(facts, presented);
        if (grant == null
                && !evidence.voided()
                && found.facts().refunded().isAll()
                && !facts.refunded().isAll()) {
            // Ours may be the newer answer, and then there is nothing to grant.
            status = Status.UNVERIFIED;
            return hurried();
        }
        status = statusOf(facts, lookup);
        correct();
        dismissal = status == before.status() ? dismissal : null;
        if (overtaken && !evidence.voided() && !found.facts().equals(known)) {
            return hurried();
        }
        if (status != before.status() && status == Status.GRANTED && !evidence.consumed()) {
            errand = Errand.now(tx.now());
        } else if (!overtaken || status != before.status()) {
            planNextStep(overtaken);
        }
        return this;
    }

    private void planNextStep(boolean overtaken) {
        boolean waits = status == Status.PENDING || status == Status.UNKNOWN_PRODUCT || result().needsConsuming();
        if (waits && dismissal == null) {
            errand = status == before.status() ? errand : null;
            postponed(null);
        } else if (!overtaken) {
            errand = null;
        }
    }

    private void assignOwner(Facts facts, @Nullable Claim presented) {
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
    private Status statusOf(Facts facts, Lookup lookup) {
        if (grant == null && facts.state() != Facts.State.PAID && !evidence.voided()) {
            return facts.state() == Facts.State.PENDING ? Status.PENDING : Status.CANCELLED;
        }
        if (evidence.voided() || facts.refunded().isAll()) {
            return Status.REFUNDED;
        }
        if (grant != null) {
            return Status.GRANTED;
        }
        if (facts.environment() == Environment.SANDBOX && !lookup.grantsSandbox()) {
            return Status.SANDBOX_REFUSED;
        }
        if (buyerId == null) {
            return Status.OWNERLESS;
        }
        Optional<Product> product = tx.get(Product.TYPE, Product.keyOf(facts.productId()));
        if (product.isEmpty()) {
            return Status.UNKNOWN_PRODUCT;
        }
        long points = Math.multiplyExact(product.get().points(), facts.quantity());
        grant = new Purchase.Grant(points, 0, 0, lookup.id());
        post(Entry.Type.PURCHASE, points, ref.key("purchase"));
        return Status.GRANTED;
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
                    change < 0 ? Entry.Type.REFUND : Entry.Type.REVERSAL,
                    change,
                    ref.key(change < 0 ? "refund" : "reversal") + ":" + grant.corrections());
        }
    }

    private void post(Entry.Type type, long points, String key) {
        Facts facts = requireNonNull(evidence.facts());
        boolean first = type == Entry.Type.PURCHASE;
        Entry.Source source = new Entry.Source(
                Entry.Kind.PURCHASED,
                ref.app(),
                ref.platform(),
                facts.environment(),
                ref.purchaseId(),
                facts.productId(),
                first ? facts.paid() : null,
                (first || type == Entry.Type.REASSIGNMENT) && claim != null ? claim.audit() : null);
        Wallet.open(tx, ids, requireNonNull(buyerId)).post(tx, type, points, key, source);
    }

    /** Until the store has answered, the row's app is only what some caller said. */
    private void adopt(Ref confirmed) {
        ref = evidence.facts() == null ? confirmed : ref;
    }
}
