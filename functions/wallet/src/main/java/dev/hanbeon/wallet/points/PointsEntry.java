package dev.hanbeon.wallet.points;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.api.wallet.StoreEnvironment;
import dev.hanbeon.contracts.api.wallet.StoreMoney;
import dev.hanbeon.contracts.api.wallet.StorePlatform;
import dev.hanbeon.contracts.api.wallet.WalletEntryView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.platform.erasure.Redaction;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.wallet.provider.Platform;
import dev.hanbeon.wallet.provider.PurchaseEnvironment;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One change to a balance. It is written again only by an erasure, and once to give one of format 1 its {@code rewarded}.
 *
 * @param points negative for a spend or a refund
 * @param balance just after it
 * @param rewarded by how much it changed the rewarded points. The rest of {@code points} is purchased ones.
 * @param firstExpiry on a spend: none of the points that it took expires earlier
 */
@RecordBuilder
public record PointsEntry(
        String buyerId,
        long sequence,
        Type type,
        long points,
        long balance,
        String businessKey,
        Source source,
        Instant at,
        @Nullable Long rewarded,
        @Nullable Instant firstExpiry)
        implements Stored, PointsEntryBuilder.With {
    public static final RowType<PointsEntry> TYPE = RowType.declare("entry", 2, PointsEntry.class);

    public enum Type {
        PURCHASE,
        REFUND,
        REVERSAL,
        GRANT,
        SPEND,
        /** An operator moved a purchase from one member to another. Each of the two gets one entry. */
        REASSIGNMENT,
        EXPIRY,
        /** Points of a spend came back, from its order or by its reversal. */
        RETURN
    }

    public enum Kind {
        PURCHASED,
        REWARDED
    }

    /**
     * Where the points came from or went.
     *
     * @param kind absent on a spend and a return, which may be of both kinds
     * @param paid for the whole purchase, on its {@code PURCHASE} entry alone
     * @param expiresAt when a grant's points expire, or the last of an expiry's did
     * @param spendSequence the spend that a return undoes
     */
    @RecordBuilder
    public record Source(
            @Nullable Kind kind,
            @Nullable String app,
            @Nullable Platform platform,
            @Nullable PurchaseEnvironment environment,
            @Nullable String purchaseId,
            @Nullable String productId,
            @Nullable StoreMoney paid,
            @Nullable Audit audit,
            @Nullable Instant expiresAt,
            @Nullable String orderId,
            @Nullable Long spendSequence)
            implements PointsEntrySourceBuilder.With {}

    static String partitionOf(String buyerId) {
        return "entries#" + buyerId;
    }

    public static Key keyOf(String buyerId, long sequence) {
        return new Key(partitionOf(buyerId), String.format(Locale.ROOT, "%012d", sequence));
    }

    /** Only for an entry that has its {@code rewarded}. */
    public long purchased() {
        return points - requireNonNull(rewarded);
    }

    long balanceBefore() {
        return balance - points;
    }

    long rewardedAfter(long before) {
        return before
                + (rewarded == null ? Totals.of(balanceBefore(), before).rewardedShareOf(type, points) : rewarded);
    }

    PointsEntry redacted(Redaction redaction) {
        return withBuyerId(redaction.anonymousId())
                .withBusinessKey(redaction.in(businessKey))
                .withSource(source.withAudit(source.audit == null ? null : redaction.in(source.audit)));
    }

    /** A member does not see the shop's own notes. */
    WalletEntryView view(boolean forOperator, @Nullable Long reversedBy) {
        return new WalletEntryView(
                buyerId,
                sequence,
                Enums.as(WalletEntryView.Type.class, type),
                points,
                balance,
                at,
                rewarded == null ? null : purchased(),
                rewarded,
                source.expiresAt(),
                source.orderId(),
                source.spendSequence(),
                reversedBy,
                source.kind() == null ? null : Enums.as(WalletEntryView.Kind.class, source.kind()),
                source.app(),
                source.platform() == null ? null : Enums.as(StorePlatform.class, source.platform()),
                source.environment() == null ? null : Enums.as(StoreEnvironment.class, source.environment()),
                source.purchaseId(),
                source.productId(),
                source.paid(),
                forOperator ? businessKey : null,
                forOperator && source.audit() != null ? source.audit().view() : null);
    }

    @Override
    public Key key() {
        return keyOf(buyerId, sequence);
    }
}
