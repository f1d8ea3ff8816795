package dev.hanbeon.simulators.toss;

import org.jspecify.annotations.Nullable;

/** What the buyer pays with. */
public record Card(Kind kind, @Nullable String declineCode) {
    public enum Kind {
        GOOD,
        DECLINED,
        DECLINED_ONCE,
        VIRTUAL_ACCOUNT,
        FOREIGN_WALLET,
        /** Can only be cancelled whole. */
        GIFT_CERTIFICATE
    }

    public static final Card GOOD = new Card(Kind.GOOD, null);
    public static final Card VIRTUAL_ACCOUNT = new Card(Kind.VIRTUAL_ACCOUNT, null);
    public static final Card FOREIGN_WALLET = new Card(Kind.FOREIGN_WALLET, null);
    public static final Card GIFT_CERTIFICATE = new Card(Kind.GIFT_CERTIFICATE, null);

    public Card {
        if ((kind == Kind.DECLINED || kind == Kind.DECLINED_ONCE) != (declineCode != null)) {
            throw new IllegalArgumentException("A declineCode goes with a declined card, and with no other");
        }
    }

    public static Card declined(String code) {
        return new Card(Kind.DECLINED, code);
    }

    /** Passes on a second confirm, which only {@link Quirk#ABORTED_CAN_BE_CONFIRMED_AGAIN} allows. */
    public static Card declinedOnce(String code) {
        return new Card(Kind.DECLINED_ONCE, code);
    }

    boolean paysByDeposit() {
        return kind == Kind.VIRTUAL_ACCOUNT;
    }
}
