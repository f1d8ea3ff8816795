package dev.hanbeon.wallet.purchase;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.wallet.provider.Hint;
import dev.hanbeon.wallet.provider.PurchaseRef;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One store purchase, whoever told us of it. This row alone decides whether a purchase or refund is a duplicate.
 * {@link Settlement} holds its transitions.
 *
 * @param since when it reached its status
 * @param claim the first member to present it
 * @param buyerId its owner; only an operator who corrects an assignment changes it
 * @param dismissal an operator took it off the ledgers
 */
public record Purchase(
        PurchaseRef ref,
        PurchaseState status,
        Instant since,
        Instant createdAt,
        StoreEvidence evidence,
        @Nullable Presentation claim,
        @Nullable String buyerId,
        @Nullable Grant grant,
        @Nullable StoreFollowUp errand,
        @Nullable Audit dismissal)
        implements Stored {

    public static final RowType<Purchase> TYPE = new RowType<>("purchase", 1, Purchase.class);
    public static final String KIND = "purchase";

    /** The operators' list that a purchase is on, in place of its status's, once its errand has stalled. */
    public static final String STALLED = "STALLED";

    static final String DISMISSED = "DISMISSED";

    /**
     * @param points fixed at the grant, whatever the product is worth later
     * @param corrections how many refunds and reversals have been posted
     * @param by marks the invocation that granted, which may meet its own write after a lost reply
     */
    public record Grant(long points, long takenBack, int corrections, String by) {}

    public static Key keyOf(String purchaseId) {
        return new Key("purchase#" + purchaseId, "purchase");
    }

    static String listOf(String buyerId) {
        return "purchases#" + buyerId;
    }

    static Purchase unseen(PurchaseRef ref, Instant now) {
        return new Purchase(ref, PurchaseState.UNVERIFIED, now, now, StoreEvidence.NONE, null, null, null, null, null);
    }

    /** Whether the hint may tell us something that we do not know. */
    boolean heeds(Hint.Kind kind) {
        return !evidence.voided()
                && (kind != Hint.Kind.PURCHASED || evidence.facts() == null || status == PurchaseState.PENDING);
    }

    /** Whether a member who presents it is answered from this row, without asking the store. */
    boolean isSettled() {
        return status == PurchaseState.GRANTED || status == PurchaseState.REFUNDED || status == PurchaseState.CANCELLED;
    }

    boolean needsConsuming() {
        return status == PurchaseState.GRANTED && !evidence.consumed();
    }

    /** Whether its owner is the shop's word, given with a reason. */
    boolean wasAssigned() {
        return buyerId != null
                && claim != null
                && claim.audit() != null
                && claim.audit().reason() != null;
    }

    boolean waitsForPointsOf(String productId) {
        return status == PurchaseState.UNKNOWN_PRODUCT
                && requireNonNull(evidence.facts()).productId().equals(productId);
    }

    String ledger() {
        return dismissal != null ? DISMISSED : errand != null && errand.stalled() ? STALLED : status.name();
    }

    @Override
    public RowType<?> rowType() {
        return TYPE;
    }

    @Override
    public Key key() {
        return keyOf(ref.purchaseId());
    }

    @Override
    public @Nullable Due due() {
        Reminder next = errand == null ? null : errand.next();
        return next == null ? null : new Due(KIND, next.at());
    }

    @Override
    public @Nullable Owner owner() {
        // Until the store names an owner, it is listed for the member who presented it, so that support finds it.
        String member = buyerId == null && claim != null ? claim.buyerId() : buyerId;
        return member == null ? null : new Owner(listOf(member), createdAt);
    }

    @Override
    public Work work() {
        return new Work(KIND, ledger(), errand != null && errand.stalled() ? errand.since() : since);
    }
}
