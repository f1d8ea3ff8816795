package dev.hanbeon.payment.lifecycle;

import dev.hanbeon.payment.money.MoneyEntry;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What has gone back of the order's own charge, and which refunds are open.
 *
 * @param paidAnotherWay the part of {@code refunded} that Toss knows nothing of
 * @param queue open refunds, oldest first; only the first of each charge may be claimed, as Toss runs one of its
 *     refunds at a time
 * @param ofOrphans what has gone back of each orphan, by its refund's id
 * @param notes absent until there is something to note
 */
@RecordBuilder
public record ChargeRefunds(
        long refunded,
        long refundedTaxFree,
        long paidAnotherWay,
        List<String> queue,
        Map<String, RefundPart> ofOrphans,
        @Nullable GatewayNotes notes)
        implements ChargeRefundsBuilder.With {
    public static final ChargeRefunds NONE = new ChargeRefunds(0, 0, 0, List.of(), Map.of(), null);

    private static final String ORPHAN = "orphan-";

    /** The id of the one refund that pays back an orphan. */
    public static String orphanId(int attempt) {
        return ORPHAN + attempt;
    }

    /** What Toss should list as refunded of the order's own charge. */
    public long throughToss() {
        return refunded - paidAnotherWay;
    }

    public GatewayNotes noted() {
        return Objects.requireNonNullElse(notes, GatewayNotes.NONE);
    }

    public RefundPart ofOrphan(String refundId) {
        return ofOrphans.getOrDefault(refundId, RefundPart.NONE);
    }

    public ChargeRefunds plus(MoneyEntry entry) {
        if (entry.orphan()) {
            String refundId = orphanId(entry.attempt());
            RefundPart before = ofOrphan(refundId);
            Map<String, RefundPart> all = new TreeMap<>(ofOrphans);
            all.put(
                    refundId,
                    new RefundPart(before.amount() + entry.amount(), before.taxFreeAmount() + entry.taxFreeAmount()));
            return withOfOrphans(all);
        }
        return plus(new RefundPart(entry.amount(), entry.taxFreeAmount()), entry.wasPaidAnotherWay());
    }

    public ChargeRefunds plus(RefundPart part, boolean outsideToss) {
        return with(b -> b.refunded(refunded + part.amount())
                .refundedTaxFree(refundedTaxFree + part.taxFreeAmount())
                .paidAnotherWay(paidAnotherWay + (outsideToss ? part.amount() : 0)));
    }

    public ChargeRefunds opening(String refundId) {
        return withQueue(
                Stream.concat(queue.stream(), Stream.of(refundId)).distinct().toList());
    }

    public ChargeRefunds closing(String refundId) {
        return withQueue(queue.stream().filter(id -> !id.equals(refundId)).toList());
    }

    public boolean isNext(String refundId) {
        return nextBeside(refundId).filter(refundId::equals).isPresent();
    }

    /** The oldest open refund of the charge that this refund belongs to. */
    public Optional<String> nextBeside(String refundId) {
        return queue.stream().filter(id -> areOfOneCharge(id, refundId)).findFirst();
    }

    /** An orphan has one refund, and all the others are of the order's own charge. */
    private static boolean areOfOneCharge(String refundId, String otherId) {
        return refundId.equals(otherId) || !(refundId.startsWith(ORPHAN) || otherId.startsWith(ORPHAN));
    }
}
