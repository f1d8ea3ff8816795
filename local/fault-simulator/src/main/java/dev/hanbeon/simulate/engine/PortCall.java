package dev.hanbeon.simulate.engine;

import dev.hanbeon.platform.ports.Transport;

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
    /** Any call to Google Play or the App Store. */
    STORE;

    public boolean isToss() {
        return this == CONFIRM || this == CANCEL || this == LOOKUP || this == TRANSACTIONS;
    }

    public static PortCall of(Transport.Call call) {
        if (call.method().equals("GET")) {
            return call.uri().getRawPath().endsWith("/transactions") ? TRANSACTIONS : LOOKUP;
        }
        return call.uri().getRawPath().endsWith("/cancel") ? CANCEL : CONFIRM;
    }
}
