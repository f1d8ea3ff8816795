package dev.hanbeon.contracts.api.payment;

import dev.hanbeon.contracts.api.AuditView;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record DifferenceView(
        String differenceId,
        LocalDate date,
        Kind kind,
        Status status,
        String orderId,
        String tossOrderId,
        @Nullable String paymentKey,
        @Nullable String transactionKey,
        Instant at,
        @Nullable Long tossAmount,
        @Nullable String tossStatus,
        @Nullable Long ourAmount,
        MoneyEntryView.@Nullable Kind ourKind,
        Instant foundAt,
        @Nullable AuditView acknowledgedBy,
        MoneyEntryView.@Nullable Kind tossKind,
        @Nullable ForeignAmount foreignAmount,
        @Nullable Long tossTaxFreeAmount,
        @Nullable Long paidTwiceAmount,
        @Nullable Long ourTaxFreeAmount) {
    public enum Kind {
        MISSING_HERE,
        MISSING_AT_TOSS,
        AMOUNT_DIFFERS,
        TAX_FREE_DIFFERS,
        PAID_TWICE,
        NOT_PAID_OUT,
        UNKNOWN_PAYOUT,
        PAYOUT_DIFFERS,
        UNRECOGNIZED
    }

    public enum Status {
        PENDING,
        OPEN,
        RESOLVED,
        ACKNOWLEDGED,
        UNRECOGNIZED
    }
}
