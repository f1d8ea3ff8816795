package dev.hanbeon.payment.settlement;

import dev.hanbeon.payment.gateway.GatewaySettlement;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One of Toss's settlements. Its key follows from its transaction, so a page that is read again, or a row that has
 * shifted to another page, meets it and adds nothing.
 *
 * @param orderId null if the order is another system's
 * @param chargeOfAttempt set if it settles that attempt's charge, whose entry may lack Toss's key or have an operator's
 * @param differsOn the day that holds its difference, while it has one
 */
public record SettlementRow(
        @Nullable String orderId,
        @Nullable Integer chargeOfAttempt,
        LocalDate soldDate,
        GatewaySettlement listed,
        @Nullable LocalDate differsOn)
        implements Stored {
    public static final RowType<SettlementRow> TYPE = RowType.declare("settlement", 1, SettlementRow.class);

    static Key keyOfCharge(String orderId, int attempt) {
        return PaymentKeys.ofAttempt(orderId, "settled#charge", attempt);
    }

    static Key keyOf(@Nullable String orderId, String transactionKey) {
        String digest = Keys.digest(transactionKey);
        return orderId == null
                ? new Key("settlement#" + digest, "foreign")
                : PaymentKeys.of(orderId, "settled#transaction#" + digest);
    }

    SettlementRow differing(@Nullable LocalDate on) {
        return new SettlementRow(orderId, chargeOfAttempt, soldDate, listed, on);
    }

    @Override
    public Key key() {
        return orderId == null || chargeOfAttempt == null
                ? keyOf(orderId, listed.transactionKey())
                : keyOfCharge(orderId, chargeOfAttempt);
    }
}
