package dev.hanbeon.simulate.judge;

/** What Hanbeon promises a shop. */
public enum Promise {
    P1("An order keeps at most one charge, for the amount the server priced."),
    P2("A charge whose order is cancelled is refunded, once. Refunds never exceed the charge."),
    P3("Stock is never sold twice or lost, and a coupon is never spent twice or lost."),
    P4("A timeout never cancels an order whose charge is in flight or in doubt."),
    P5("An unknown outcome is never recorded or shown as a failure."),
    P6("Every saga reaches a final state in bounded time, or sits in a ledger that an operator can act on."),
    P7("A store purchase grants its points once, whichever way it arrives and however often."),
    P8(
            "Every change of an order reaches the shop's endpoint, or waits in a ledger with an alarm on its age, even if messages are lost."),
    P9(
            "Points spent on an order are taken once. They come back once, exactly as far as the order is cancelled or returned.");

    private final String text;

    Promise(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }
}
