package dev.hanbeon.wallet.points;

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
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One change to a balance. Only an erasure writes it again, under another id.
 *
 * @param points negative for a spend or a refund
 * @param balance just after it
 */
public record PointsEntry(
        String buyerId,
        long sequence,
        Type type,
        long points,
        long balance,
        String businessKey,
        Source source,
        Instant at)
        implements Stored {
    public static final RowType<PointsEntry> TYPE = RowType.declare("entry", 1, PointsEntry.class);

    public enum Type {
        PURCHASE,
        REFUND,
        REVERSAL,
        GRANT,
        SPEND,
        /** An operator moved a purchase from one member to another. Each of the two gets one entry. */
        REASSIGNMENT
    }

    public enum Kind {
        PURCHASED,
        REWARDED
    }

    /**
     * Where the points came from or went.
     *
     * @param kind absent on a spend, which draws on the balance as a whole
     * @param paid for the whole purchase, on its {@code PURCHASE} entry alone
     */
    public record Source(
            @Nullable Kind kind,
            @Nullable String app,
            @Nullable Platform platform,
            @Nullable PurchaseEnvironment environment,
            @Nullable String purchaseId,
            @Nullable String productId,
            @Nullable StoreMoney paid,
            @Nullable Audit audit) {}

    static String partitionOf(String buyerId) {
        return "entries#" + buyerId;
    }

    PointsEntry redacted(Redaction redaction) {
        Source from = new Source(
                source.kind,
                source.app,
                source.platform,
                source.environment,
                source.purchaseId,
                source.productId,
                source.paid,
                source.audit == null ? null : redaction.in(source.audit));
        return new PointsEntry(
                redaction.anonymousId(), sequence, type, points, balance, redaction.in(businessKey), from, at);
    }

    /** A member does not see the shop's own notes. */
    WalletEntryView view(boolean forOperator) {
        return new WalletEntryView(
                buyerId,
                sequence,
                Enums.as(WalletEntryView.Type.class, type),
                points,
                balance,
                at,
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
        return new Key(partitionOf(buyerId), String.format(Locale.ROOT, "%012d", sequence));
    }
}
