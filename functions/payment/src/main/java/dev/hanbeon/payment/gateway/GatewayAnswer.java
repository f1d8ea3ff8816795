package dev.hanbeon.payment.gateway;

/**
 * What came of one call. With {@link Pending} the gateway says that it is still at work. With {@link Unclear} and
 * {@link Silence} we do not know what it did.
 */
public sealed interface GatewayAnswer {
    /** The gateway's own code or status, for a ledger's last error. Nothing is decided by it. */
    String code();

    /** Whether a lookup learnt how the payment stands. */
    default boolean isInformative() {
        return this instanceof Shown || this instanceof Absent;
    }

    /** A payment. It is believed only once its ids and amount are seen to be ours. */
    record Shown(GatewayPayment payment) implements GatewayAnswer {
        @Override
        public String code() {
            return payment.status();
        }
    }

    /** A lookup found no such payment, for now. */
    record Absent(String code) implements GatewayAnswer {}

    /** No reply, or one that is not the gateway's, such as a proxy's page. The gateway may have acted, and may still. */
    record Silence(String code) implements GatewayAnswer {
        public static final Silence OUT_OF_TIME = new Silence("OUT_OF_TIME");
    }

    /** An error from the gateway itself. */
    sealed interface Errored extends GatewayAnswer {
        Recourse recourse();
    }

    /** The first call under this idempotency key is still running. */
    record Pending(String code, Recourse recourse) implements Errored {}

    /** This call did nothing. */
    record Refused(String code, Reason reason, Recourse recourse) implements Errored {}

    /**
     * Only a lookup can tell what this call did.
     *
     * @param outage whether the gateway broke down, and did not object to the request
     */
    record Unclear(String code, boolean outage, Recourse recourse) implements Errored {}

    enum Reason {
        /** A definite no from the card, the bank or the gateway. */
        DECLINED,
        /** The buyer's authentication has run out, or has been used. */
        SESSION_ENDED,
        /** Our request, secret or contract is wrong. */
        MISCONFIGURED,
        /** The gateway does not know the payment key. */
        NO_SUCH_KEY,
        /** A later call may work. */
        BUSY
    }

    /** What asking again can bring after the gateway answered a refund with an error. */
    enum Recourse {
        /** The refund came too soon after another, and passes in a moment. */
        SOON,
        /** The cause lies with the gateway, a bank, a limit or our secret, and may pass. */
        LATER,
        /** The refund does not fit the payment, so only a different refund can pass. */
        IF_CHANGED,
        /** The error does not say. The same error twice is taken as final. */
        ONCE_MORE,
        NONE
    }
}
