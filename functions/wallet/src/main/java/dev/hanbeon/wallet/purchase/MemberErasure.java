package dev.hanbeon.wallet.purchase;

import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.UnderWay;
import dev.hanbeon.platform.erasure.ErasurePart;
import dev.hanbeon.platform.erasure.Redaction;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.wallet.holds.Holds;
import dev.hanbeon.wallet.points.PointsEntry;
import dev.hanbeon.wallet.points.Wallet;
import dev.hanbeon.wallet.points.WalletMove;
import dev.hanbeon.wallet.points.Wallets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The wallet's decision on one erasure. It is made once, so a late question neither erases a member who was refused
 * nor touches the new wallet of one who has come back.
 *
 * @param refusal what was under way; empty if the member is erased
 */
public record MemberErasure(String erasureId, Instant decidedAt, List<UnderWay> refusal) implements Stored {

    public static final RowType<MemberErasure> TYPE = RowType.declare("member-erasure", 1, MemberErasure.class);

    private static final int PAGE = 100;

    private static final Set<PurchaseState> UNDECIDED = Set.of(
            PurchaseState.UNVERIFIED, PurchaseState.PENDING, PurchaseState.OWNERLESS, PurchaseState.UNKNOWN_PRODUCT);

    public static Optional<List<UnderWay>> erase(Ports ports, ErasureRequested question) {
        if (question.buyerId() == null) {
            // The replay of a dead letter, which is stored without the id.
            return Optional.empty();
        }
        Redaction member = new Redaction(question.buyerId(), question.anonymousId());
        Wallets.catchUp(ports, Wallet.keyOf(member.buyerId()));
        MemberErasure decision = ports.transact(tx -> tx.get(TYPE, keyOf(question.erasureId()))
                .orElseGet(() -> decide(ports, tx, question.erasureId(), member)));
        boolean finished = !decision.refusal.isEmpty() || decision.carryOut(ports, member);
        return finished ? Optional.of(decision.refusal) : Optional.empty();
    }

    private static MemberErasure decide(Ports ports, Tx tx, String erasureId, Redaction member) {
        Optional<Wallet> wallet = tx.get(Wallet.TYPE, Wallet.keyOf(member.buyerId()));
        if (wallet.filter(Wallet::lotsAreBehind).isPresent()) {
            // They could not follow entries that are on the move.
            throw Wallets.lotsAreBehind();
        }
        Stream<UnderWay> points = wallet.stream()
                .map(found -> found.balance() == 0 ? found.pointsHeld() : found.balance())
                .filter(left -> left != 0)
                .map(left -> new UnderWay(UnderWay.Kind.POINTS, null, null, left, null));
        Stream<UnderWay> purchases = purchasesOf(ports, member.buyerId()).stream()
                .filter(MemberErasure::isUndecided)
                .map(purchase -> new UnderWay(
                        UnderWay.Kind.PURCHASE, null, purchase.ref().purchaseId(), null, null));
        MemberErasure decision = new MemberErasure(
                erasureId,
                tx.now(),
                Stream.concat(points, purchases).limit(UnderWay.MAX_NAMED).toList());
        tx.put(decision);
        if (decision.refusal.isEmpty()) {
            tx.guard(Wallet.keyOf(member.buyerId()));
            wallet.ifPresent(empty -> WalletMove.begin(tx, ports.ids(), empty, member.anonymousId()));
        }
        return decision;
    }

    /** Returns false if its time ran out. */
    private boolean carryOut(Ports ports, Redaction member) {
        while (ports.transact(tx -> moveSomeEntries(ports, tx, member))) {
            if (!ports.deadline().covers(ErasurePart.TIME_FOR_A_STEP)) {
                return false;
            }
        }
        for (Purchase listed : purchasesOf(ports, member.buyerId())) {
            if (!ports.deadline().covers(ErasurePart.TIME_FOR_A_STEP)) {
                return false;
            }
            ports.update(tx -> tx.get(Purchase.TYPE, listed.key())
                    .filter(purchase -> covers(tx, purchase, member))
                    .ifPresent(purchase -> anonymize(tx, purchase, member)));
        }
        ports.update(tx -> WalletMove.guarding(tx, member.buyerId(), member.anonymousId())
                .ifPresent(move -> tx.delete(move.key())));
        return true;
    }

    /** A purchase goes with its entries, so no lagging index can leave one behind whose refund would reach the member. */
    private static boolean moveSomeEntries(Ports ports, Tx tx, Redaction member) {
        List<PointsEntry> moved = WalletMove.guarding(tx, member.buyerId(), member.anonymousId())
                .map(move -> move.moveEntries(tx, ports.rows()))
                .orElse(List.of());
        List<Key> purchases = moved.stream()
                .map(entry -> entry.source().purchaseId())
                .filter(Objects::nonNull)
                .map(Purchase::keyOf)
                .toList();
        tx.getAll(Purchase.TYPE, purchases).values().forEach(purchase -> anonymize(tx, purchase, member));
        Holds.follow(tx, moved, member.anonymousId());
        return !moved.isEmpty();
    }

    /** One that is undecided, or was granted after the move, raced the erasure and belongs to the member's next wallet. */
    private boolean covers(Tx tx, Purchase purchase, Redaction member) {
        return purchase.grant() == null
                ? !isUndecided(purchase) && !purchase.createdAt().isAfter(decidedAt)
                : WalletMove.guarding(tx, member.buyerId(), member.anonymousId())
                        .isPresent();
    }

    /** A purchase that was reassigned has another owner by now, and keeps them. */
    private static void anonymize(Tx tx, Purchase purchase, Redaction member) {
        Purchase.Presentation presented = purchase.presentation();
        Purchase after =
                member.buyerId().equals(purchase.buyerId()) ? purchase.withBuyerId(member.anonymousId()) : purchase;
        if (presented != null) {
            after = after.withPresentation(new Purchase.Presentation(
                    presented.buyerId().equals(member.buyerId()) ? member.anonymousId() : presented.buyerId(),
                    presented.productId(),
                    presented.audit() == null ? null : member.in(presented.audit())));
        }
        tx.put(after.withDismissal(purchase.dismissal() == null ? null : member.in(purchase.dismissal())));
    }

    private static boolean isUndecided(Purchase purchase) {
        return purchase.dismissal() == null && UNDECIDED.contains(purchase.status());
    }

    private static List<Purchase> purchasesOf(Ports ports, String buyerId) {
        List<Purchase> purchases = new ArrayList<>();
        String next = null;
        do {
            Page<Purchase> page = ports.rows()
                    .owned(
                            Purchase.TYPE,
                            Range.of(Purchase.listOf(buyerId), PAGE).resume(next));
            purchases.addAll(page.items());
            next = page.next();
        } while (next != null);
        return purchases;
    }

    private static Key keyOf(String erasureId) {
        return new Key("erasure#" + erasureId, "erasure");
    }

    @Override
    public Key key() {
        return keyOf(erasureId);
    }
}
