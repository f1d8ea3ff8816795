package dev.hanbeon.payment.gateway;

import dev.hanbeon.payment.toss.ErrorClass;

/** What came of one call to Toss. */
public sealed interface GatewayAnswer {
    /** For a ledger's last error. */
    String code();

    /** Whether Toss said that it has no such payment. */
    default boolean isAbsent() {
        return this instanceof Refused refused && refused.is(ErrorClass.ABSENT);
    }

    /** Whether a lookup learnt how the payment stands. */
    default boolean isInformative() {
        return this instanceof Shown || isAbsent();
    }

    /** A Payment. It is believed only once its ids and amount are seen to be ours. */
    record Shown(GatewayPayment payment) implements GatewayAnswer {
        @Override
        public String code() {
            return payment.status();
        }
    }

    /** An error in Toss's own words. */
    record Refused(int status, String code, ErrorClass errorClass) implements GatewayAnswer {
        public boolean is(ErrorClass other) {
            return errorClass == other;
        }
    }

    /** No reply, or one that is not Toss's, such as a proxy's page. Toss may have acted, and may still. */
    record Silence(String code) implements GatewayAnswer {}
}
