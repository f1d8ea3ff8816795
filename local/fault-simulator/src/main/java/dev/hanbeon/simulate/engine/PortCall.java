package dev.hanbeon.simulate.engine;

import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.stack.cloud.TossTraps;

/** The kinds of call that a handler makes to the world. */
public enum PortCall {
    READ,
    QUERY,
    COMMIT,
    DELETE,
    PUBLISH,
    QUEUE,
    SECRET,
    CONFIRM,
    CANCEL,
    LOOKUP,
    TRANSACTIONS,
    SETTLEMENTS,
    ISSUE_RECEIPT,
    CANCEL_RECEIPT,
    RECEIPTS,
    /** Any call to Google Play or the App Store. */
    STORE,
    /** A post to one of the shop's endpoints. */
    WEBHOOK;

    public boolean isToss() {
        return this == CONFIRM
                || this == CANCEL
                || this == LOOKUP
                || this == TRANSACTIONS
                || this == SETTLEMENTS
                || this == ISSUE_RECEIPT
                || this == CANCEL_RECEIPT
                || this == RECEIPTS;
    }

    public static PortCall of(Transport.Call call) {
        return valueOf(TossTraps.operationOf(call).name());
    }
}
