package dev.hanbeon.wallet.purchase;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.wallet.StoreMoney;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.wallet.points.PointsEntry;
import dev.hanbeon.wallet.points.Wallet.Posting;
import dev.hanbeon.wallet.provider.Hint;
import dev.hanbeon.wallet.provider.PurchaseEnvironment;
import dev.hanbeon.wallet.provider.PurchaseFacts;
import dev.hanbeon.wallet.provider.PurchaseRef;
import dev.hanbeon.wallet.provider.StoreAnswer;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One purchase at an app store, whoever told us of it, and every transition that it can make. This row alone decides
 * whether a purchase or a refund is a duplicate. News comes in any order and any number of times, so each transition is
 * defined for every status.
 *
 * @param since when it reached its status
 * @param presentation by the first member who presented it
 * @param buyerId its owner; only an operator who corrects an assignment changes it
 * @param dismissal an operator took it off the ledgers
 */
@RecordBuilder
public record Purchase(
        PurchaseRef ref,
        PurchaseState status,
        Instant since,
        Instant createdAt,
        StoreEvidence evidence,
        @JsonProperty("claim") @Nullable Presentation presentation,
        @Nullable String buyerId,
        @Nullable Grant grant,
        @JsonProperty("errand") @Nullable StoreFollowUp followUp,
        @Nullable Audit dismissal)
        implements Stored, PurchaseBuilder.With {

    public static final RowType<Purchase> TYPE = RowType.declare("purchase", 1, Purchase.class);
    public static final String KIND = "purchase";

    /** The ledger that a purchase is on, in place of its status's, once its follow-up has stalled. */
    public static final String STALLED = "STALLED";

    static final String DISMISSED = "DISMISSED";
    static final List<String> NEEDING_A_PERSON =
            List.of(STALLED, PurchaseState.UNKNOWN_PRODUCT.name(), PurchaseState.OWNERLESS.name());

    /** Cash and bank payments take days. */
    private static final Duration PENDING_LIMIT = Duration.ofDays(7);

    /** Google refunds an unacknowledged purchase after 3 days, so until then another try may save it. */
    private static final Duration SALVAGE_LIMIT = Duration.ofDays(4);

    /**
     * @param points fixed at the grant, whatever the product is worth later
     * @param corrections how many refunds, reversals and reassignments have been posted
     * @param by marks the invocation that granted, which may meet its own write after a lost reply
     */
    public record Grant(long points, long takenBack, int corrections, String by) {
        Grant correctedTo(long nowTakenBack) {
            return new Grant(points, nowTakenBack, corrections + 1, by);
        }
    }

    /**
     * What is loaded beside the row to decide on a store's answer.
     *
     * @param tokenOwner the member whose account token the purchase carries
     * @param pointsPerUnit absent while the shop has not said what the product is worth
     */
    record Terms(@Nullable String tokenOwner, @Nullable Long pointsPerUnit, Instant now, Duration unresolvedLimit) {}

    static Purchase unseen(PurchaseRef ref, Instant now) {
        return new Purchase(ref, PurchaseState.UNVERIFIED, now, now, StoreEvidence.NONE, null, null, null, null, null);
    }

    /** Records a hint without asking the store. A void takes effect at once, and any other hint makes the row due. */
    PurchaseTransition onHint(Hint hint, Instant now) {
        if (!heeds(hint.kind())) {
            return PurchaseTransition.to(this);
        }
        Purchase told = adopting(hint.ref()).withEvidence(evidence.hinted(hint));
        Purchase next = told.evidence.voided()
                ? told.becoming(PurchaseState.REFUNDED, now).withFollowUp(null).withDismissal(null)
                : told.hurried(now);
        return next.matchRefunds();
    }

    /** Records a lookup's answer, and grants or takes back what follows from it. */
    PurchaseTransition onAnswer(Lookup lookup, @Nullable Presentation presented, Terms terms) {
        if (lookup.answer() instanceof StoreAnswer.Found found) {
            return onFound(lookup, found.facts(), presented, terms);
        }
        Purchase told = (lookup.vouched() ? adopting(lookup.ref()) : this).withEvidence(evidence.after(lookup));
        if (evidence.isDisprovedBy(lookup)) {
            return PurchaseTransition.to(told.becoming(PurchaseState.INVALID, terms.now())
                    .withPresentation(null)
                    .withFollowUp(null));
        }
        String error = lookup.answer() instanceof StoreAnswer.Unreachable failure
                ? failure.cause()
                : "the store does not find it";
        return PurchaseTransition.to(
                told.presentedAs(presented).postponed(error, terms.now(), terms.unresolvedLimit()));
    }

    /** @param lookup the one before the call that consumed it */
    Purchase consumed(Lookup lookup) {
        // A hint that came during or after that lookup still needs a lookup of its own.
        return withEvidence(evidence.withConsumed(true))
                .withFollowUp(evidence.lastHint() > lookup.revision() ? followUp : null);
    }

    /** Makes the next try due at once. */
    Purchase hurried(Instant now) {
        return followingUp(followUp == null ? StoreFollowUp.now(now) : followUp.hurried(now), now);
    }

    /** Puts off the next try, and in the end gives up. */
    Purchase postponed(@Nullable String error, Instant now, Duration unresolvedLimit) {
        if (evidence.voided()) {
            return this;
        }
        if (followUp == null) {
            return followingUp(StoreFollowUp.soon(now, error), now);
        }
        Duration stallsAfter = switch (status) {
            case PENDING -> PENDING_LIMIT;
            // An unknown product is in a ledger of its own from the start.
            case UNKNOWN_PRODUCT -> SALVAGE_LIMIT;
            default -> unresolvedLimit;
        };
        return followingUp(
                followUp.again(now, error, stallsAfter, needsConsuming() ? SALVAGE_LIMIT : stallsAfter), now);
    }

    /** Presents an ownerless purchase in a member's name. The lookup that follows grants it. */
    Purchase assigned(String member, Audit by, Instant now) {
        if (presentation != null && presentation.buyerId().equals(member)) {
            return this;
        }
        if (presentation != null || status != PurchaseState.OWNERLESS) {
            throw conflict("Only an OWNERLESS purchase that nobody has presented can be assigned.");
        }
        return presentedAs(new Presentation(member, facts().productId(), by)).hurried(now);
    }

    /**
     * Moves what is left of the grant. The first member may have spent it, and then goes below 0 as after a refund. Of
     * two corrections that race, the second finds another owner than it expects.
     */
    PurchaseTransition reassign(String from, String to, Audit by, boolean ownedByToken) {
        if (!wasAssigned() || ownedByToken) {
            throw conflict("Only a purchase that an operator assigned can be reassigned.");
        }
        String owner = requireNonNull(buyerId);
        if (owner.equals(to)) {
            return PurchaseTransition.to(this);
        }
        if (!owner.equals(from)) {
            throw Problem.changedMeanwhile("fromBuyerId", "buyerId", owner);
        }
        Purchase moved = withBuyerId(to)
                .withPresentation(
                        new Presentation(to, requireNonNull(presentation).productId(), by));
        if (grant == null || grant.points() == grant.takenBack()) {
            return PurchaseTransition.to(moved);
        }
        long left = grant.points() - grant.takenBack();
        Grant corrected = grant.correctedTo(grant.takenBack());
        String key = ref.key("reassignment") + ":" + corrected.corrections();
        return PurchaseTransition.to(
                moved.withGrant(corrected),
                new Posting(from, PointsEntry.Type.REASSIGNMENT, -left, key + ":from", source(null, by)),
                new Posting(to, PointsEntry.Type.REASSIGNMENT, left, key + ":to", source(null, by)));
    }

    /** Ends our tries and their alarm. It moves no points, and news from the store or the member still counts. */
    Purchase dismissed(Audit by, Predicate<String> hasPoints) {
        if (dismissal != null) {
            if (by.repeats(dismissal)) {
                return this;
            }
            throw conflict(dismissal.actor() + " has already dismissed this purchase.");
        }
        if (status == PurchaseState.UNKNOWN_PRODUCT && hasPoints.test(facts().productId())) {
            throw conflict("Its product has points by now, so it is about to be granted.");
        }
        if (presentation != null && ledger().equals(PurchaseState.OWNERLESS.name())) {
            throw conflict("A member has presented it, so it is granted as soon as the store answers.");
        }
        if (!NEEDING_A_PERSON.contains(ledger())) {
            throw conflict("Only a purchase in " + NEEDING_A_PERSON + " can be dismissed.");
        }
        return withFollowUp(null).withDismissal(by);
    }

    private PurchaseTransition onFound(
            Lookup lookup, PurchaseFacts answer, @Nullable Presentation presented, Terms terms) {
        Purchase told =
                adopting(lookup.ref()).withEvidence(evidence.after(lookup)).owned(presented, terms.tokenOwner());
        if (grant == null
                && !evidence.voided()
                && answer.refunded().isAll()
                && !told.facts().refunded().isAll()) {
            // The row kept another answer. Ours may be the newer one, and then there is nothing to grant.
            return PurchaseTransition.to(
                    told.becoming(PurchaseState.UNVERIFIED, terms.now()).hurried(terms.now()));
        }
        boolean overtaken = evidence.overtook(lookup);
        boolean inDoubt = overtaken && !evidence.voided() && !answer.equals(evidence.facts());
        return told.grantIfDue(lookup, terms)
                .then(Purchase::matchRefunds)
                .map(next ->
                        inDoubt ? next.hurried(terms.now()) : next.planned(next.status != status, overtaken, terms));
    }

    /** The account token names the owner. Without one, the first member to present the store's product is the owner. */
    private Purchase owned(@Nullable Presentation presented, @Nullable String tokenOwner) {
        if (buyerId != null) {
            return this;
        }
        Presentation accepted = Stream.of(presentation, presented)
                .filter(one -> one != null
                        && one.productId().equals(facts().productId())
                        && (tokenOwner == null || tokenOwner.equals(one.buyerId())))
                .findFirst()
                .orElse(null);
        return withPresentation(accepted).withBuyerId(accepted == null ? tokenOwner : accepted.buyerId());
    }

    private PurchaseTransition grantIfDue(Lookup lookup, Terms terms) {
        Purchase next = becoming(statusByEvidence(lookup.grantsSandbox(), terms), terms.now());
        if (grant != null || next.status != PurchaseState.GRANTED) {
            return PurchaseTransition.to(next);
        }
        long points = Math.multiplyExact(requireNonNull(terms.pointsPerUnit()), facts().quantity());
        PointsEntry.Source source = source(facts().paid(), presentation == null ? null : presentation.audit());
        return PurchaseTransition.to(
                next.withGrant(new Grant(points, 0, 0, lookup.id())),
                new Posting(requireNonNull(buyerId), PointsEntry.Type.PURCHASE, points, ref.key("purchase"), source));
    }

    private PurchaseState statusByEvidence(boolean grantsSandbox, Terms terms) {
        PurchaseFacts facts = facts();
        if (grant == null && facts.state() != PurchaseFacts.State.PAID && !evidence.voided()) {
            return facts.state() == PurchaseFacts.State.PENDING ? PurchaseState.PENDING : PurchaseState.CANCELLED;
        }
        if (evidence.voided() || facts.refunded().isAll()) {
            return PurchaseState.REFUNDED;
        }
        if (grant != null) {
            return PurchaseState.GRANTED;
        }
        if (facts.environment() == PurchaseEnvironment.SANDBOX && !grantsSandbox) {
            return PurchaseState.SANDBOX_REFUSED;
        }
        if (buyerId == null) {
            return PurchaseState.OWNERLESS;
        }
        return terms.pointsPerUnit() == null ? PurchaseState.UNKNOWN_PRODUCT : PurchaseState.GRANTED;
    }

    /** Posts the difference between what the store has refunded in all and what we have taken back, so a repeat posts nothing. */
    private PurchaseTransition matchRefunds() {
        long refunded = grant == null ? 0 : evidence.refunded().of(grant.points());
        if (grant == null || refunded == grant.takenBack()) {
            return PurchaseTransition.to(this);
        }
        long change = grant.takenBack() - refunded;
        Grant corrected = grant.correctedTo(refunded);
        PointsEntry.Type type = change < 0 ? PointsEntry.Type.REFUND : PointsEntry.Type.REVERSAL;
        String key = ref.key(change < 0 ? "refund" : "reversal") + ":" + corrected.corrections();
        return PurchaseTransition.to(
                withGrant(corrected), new Posting(requireNonNull(buyerId), type, change, key, source(null, null)));
    }

    /**
     * Sets the follow-up after an answer. A new status starts a new one, and ends a dismissal.
     *
     * @param overtaken other news came during the lookup, and the follow-up that it asked for must not be dropped
     */
    private Purchase planned(boolean statusIsNew, boolean overtaken, Terms terms) {
        if (statusIsNew && needsConsuming()) {
            return followingUp(StoreFollowUp.now(terms.now()), terms.now());
        }
        boolean waits = status == PurchaseState.PENDING || status == PurchaseState.UNKNOWN_PRODUCT || needsConsuming();
        if (waits && (statusIsNew || (!overtaken && dismissal == null))) {
            return withFollowUp(statusIsNew ? null : followUp).postponed(null, terms.now(), terms.unresolvedLimit());
        }
        return withFollowUp(overtaken ? followUp : null).withDismissal(statusIsNew ? null : dismissal);
    }

    /** A purchase that we follow up is open again, even if it was denied or dismissed. */
    private Purchase followingUp(StoreFollowUp next, Instant now) {
        return becoming(status == PurchaseState.INVALID ? PurchaseState.UNVERIFIED : status, now)
                .withFollowUp(next)
                .withDismissal(null);
    }

    private Purchase becoming(PurchaseState next, Instant now) {
        return next == status ? this : withStatus(next).withSince(now);
    }

    /** The first presentation stands, until the store names another product or another member. */
    private Purchase presentedAs(@Nullable Presentation presented) {
        return presentation == null && buyerId == null ? withPresentation(presented) : this;
    }

    /** Until the store has answered, the row's app is only what some caller said. */
    private Purchase adopting(PurchaseRef confirmed) {
        return evidence.facts() == null ? withRef(confirmed) : this;
    }

    private PointsEntry.Source source(@Nullable StoreMoney paid, @Nullable Audit by) {
        return new PointsEntry.Source(
                PointsEntry.Kind.PURCHASED,
                ref.app(),
                ref.platform(),
                facts().environment(),
                ref.purchaseId(),
                facts().productId(),
                paid,
                by,
                null,
                null,
                null);
    }

    private static Problem conflict(String detail) {
        return new Problem(ErrorCode.LEDGER_CONFLICT, detail);
    }

    /** Only for a purchase that the store has described. */
    PurchaseFacts facts() {
        return requireNonNull(evidence.facts());
    }

    /** Whether the hint may tell us something that we do not know. */
    boolean heeds(Hint.Kind kind) {
        return !evidence.voided()
                && (kind != Hint.Kind.PURCHASED || evidence.facts() == null || status == PurchaseState.PENDING);
    }

    /** Whether a member who presents it is answered from this row, without asking the store. */
    boolean isDecided() {
        return status == PurchaseState.GRANTED || status == PurchaseState.REFUNDED || status == PurchaseState.CANCELLED;
    }

    boolean needsConsuming() {
        return status == PurchaseState.GRANTED && !evidence.consumed();
    }

    /** Whether its owner is the shop's word, given with a reason. */
    boolean wasAssigned() {
        Audit by = presentation == null ? null : presentation.audit();
        return buyerId != null && by != null && by.reason() != null;
    }

    boolean waitsForPointsOf(String productId) {
        return status == PurchaseState.UNKNOWN_PRODUCT && facts().productId().equals(productId);
    }

    String ledger() {
        return dismissal != null ? DISMISSED : followUp != null && followUp.stalled() ? STALLED : status.name();
    }

    public static Key keyOf(String purchaseId) {
        return new Key("purchase#" + purchaseId, "purchase");
    }

    static String listOf(String buyerId) {
        return "purchases#" + buyerId;
    }

    @Override
    public Key key() {
        return keyOf(ref.purchaseId());
    }

    @Override
    public @Nullable Due due() {
        Reminder next = followUp == null ? null : followUp.next();
        return next == null ? null : new Due(KIND, next.at());
    }

    @Override
    public @Nullable Owner owner() {
        // Until the store names an owner, it is listed for the member who presented it, so that support finds it.
        String member = buyerId == null && presentation != null ? presentation.buyerId() : buyerId;
        return member == null ? null : new Owner(listOf(member), createdAt);
    }

    @Override
    public Work work() {
        return new Work(KIND, ledger(), followUp != null && followUp.stalled() ? followUp.since() : since);
    }

    /**
     * A member's word that a purchase is theirs. The store's account token overrules it.
     *
     * @param audit set when the shop spoke for the member
     */
    public record Presentation(
            String buyerId, String productId, @Nullable Audit audit) {}
}
