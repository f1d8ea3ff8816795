package dev.hanbeon.simulate.judge;

/** Everything that the judge requires. Each is made in one place, and {@code ChecksTest} shows that it can fail. */
public enum Check {
    ONE_ORDER_A_KEY(Promise.P1, "one Idempotency-Key makes one order"),
    NO_ORDER_UNASKED(Promise.P1, "no order stands whose request was refused"),
    PRICED(Promise.P1, "an order costs what its lines, fees and coupons add up to"),
    QUOTED_TRULY(Promise.P1, "a quote is what the order would cost"),
    QUOTE_HOLDS_NOTHING(Promise.P1, "a quote writes nothing"),
    DISCOUNT_SPREAD(Promise.P1, "a discount is spread over the lines in proportion"),
    COUPON_APPLIES(Promise.P1, "a coupon counts only within its terms"),
    ORDER_REFUSED_TRULY(Promise.P1, "an order is refused only for a true reason"),
    ORDERED_ON_SALE(Promise.P1, "only what is on sale is ordered"),
    SALE_STATUS_KEPT(Promise.P1, "a product goes on or off sale only when the shop says so"),
    UPGRADE_KEEPS_TERMS(Promise.P1, "a product's price and tax change only when the shop says so"),
    ONE_ORDER_A_NUMBER(Promise.P1, "no two orders that stand share a merchantOrderId"),
    PRICE_SHOWN(Promise.P1, "a buyer is shown the order's own amounts"),
    CHARGED_THE_PRICE(Promise.P1, "a charge is for the order's amount"),
    CHARGED_ONCE(Promise.P1, "an order is charged once"),
    PAID_IS_CHARGED(Promise.P1, "only a charged order counts as paid"),
    TOLD_PAID_TRULY(Promise.P1, "a buyer is told \"paid\" only of a charge that Toss made"),
    KEEPS_THE_PRICE(Promise.P1, "the shop keeps exactly the price of a paid order, less what it chose to refund"),
    DISPUTE_KNOWN(Promise.P1, "an order is disputed for as long as Toss lacks its charge and nobody has accepted that"),
    SHIPS_FOR_SOMETHING(Promise.P1, "no order is prepared or shipped that is disputed, all returned or all owed back"),
    ONE_CONFIRM(Promise.P1, "only one request confirms an attempt"),
    PAYMENT_GENERATION(Promise.P1, "no worker writes over its successor's approval"),
    PAYMENT_STAYS_SETTLED(Promise.P1, "a settled payment stays settled"),
    CHARGE_BOOKED(Promise.P1, "each charge has one money entry"),
    METHOD_AS_PAID(Promise.P1, "a payment shows the method that its buyer used"),
    PAYOUTS_COUNTED_ONCE(Promise.P1, "a day's payouts are Toss's, however often they are fetched"),
    WRONG_PAYOUT_NOTED(Promise.P1, "a settlement is a difference exactly when its amount is not its entry's"),
    NO_STRAY_ENTRY(Promise.P1, "no money entry is without a charge"),

    ONLY_WHAT_IS_OWED(Promise.P2, "only what is owed is refunded"),
    WITHIN_THE_CHARGE(Promise.P2, "refunds never exceed the charge"),
    SUCCEEDS_WHEN_BACK(Promise.P2, "a refund succeeds only once the money is back"),
    RESOLVED_WHEN_BACK(Promise.P2, "a debt is resolved only once the money is back"),
    NOTIFIED_WHEN_BACK(Promise.P2, "a buyer is told of a refund only once the money is back"),
    SHOWN_WHEN_BACK(Promise.P2, "an order shows a refund as done only once the money is back"),
    OWED_GOES_BACK(Promise.P2, "an orphan, and the charge of a cancelled order, go back in full"),
    LOOKS_UP_FIRST(Promise.P2, "whoever asks again for another's refund looks it up first"),
    REFUND_GENERATION(Promise.P2, "no worker writes over its successor"),
    REFUND_STAYS_SETTLED(Promise.P2, "a settled refund stays settled"),
    SAME_REFUND(Promise.P2, "a repeated request is the same refund"),
    ONE_REFUND_A_KEY(Promise.P2, "each accepted request is one refund"),
    ACCEPTED_AS_ASKED(Promise.P2, "an accepted refund is stored as it was asked for"),
    FITS_THE_CHARGE(Promise.P2, "open and finished refunds never exceed the charge"),
    REFUND_REFUSED_TRULY(Promise.P2, "a refund is refused only for a true reason"),
    REFUNDABLE_SHOWN(Promise.P2, "an operator is shown what can really be refunded"),
    TOTALS_ADD_UP(Promise.P2, "an order's totals are the sum of its refunds"),
    PAID_ONCE(Promise.P2, "a partial refund is paid once, and for no more than was asked"),
    PAID_AS_ACCEPTED(Promise.P2, "a partial refund is paid as it was accepted, as far as the charge allows"),
    ACCEPTED_IS_PAID(Promise.P2, "an accepted refund is paid"),
    PAYOUT_AS_STATED(Promise.P2, "a payment by hand is recorded as the operator stated it"),
    PAYOUT_HEEDS_CONSOLE(Promise.P2, "a payment by hand leaves out what Toss has refunded since the failure"),
    WITHDRAWN_BY_OPERATOR(
            Promise.P2, "only an operator withdraws a refund, and only a failed one that an operator asked for"),
    REFUND_BOOKED(Promise.P2, "each refund at Toss has one money entry"),
    TAX_FREE_BOOKED(Promise.P2, "a money entry has Toss's tax-free amount"),
    ORDER_KNOWS_REFUNDS(Promise.P2, "an order shows all that went back"),

    UNITS_CONSERVED(Promise.P3, "every unit is either on sale or held by one order"),
    FREED_BY_CANCELLATION(Promise.P3, "only its cancellation frees an order's stock"),
    PAYABLE_HOLDS_STOCK(Promise.P3, "an order that can be paid holds its stock"),
    ON_SALE_ADDS_UP(Promise.P3, "what is on sale is what was stocked less what was sold"),
    HELD_ADDS_UP(Promise.P3, "what is held is what open orders have left to ship"),
    COUNT_OUTLIVES_LATE_NEWS(
            Promise.P3, "a parcel or a return that a count of the shelves showed is not counted again"),
    SHIPS_ONCE(Promise.P3, "no unit ships twice, or after it was refunded"),
    PARCEL_AS_ASKED(Promise.P3, "a parcel is sent once, as it was asked for, from an order that may ship"),
    PARCEL_ANSWERED_TRULY(Promise.P3, "a request for a parcel is answered truly"),
    SHIPPED_WHEN_NONE_LEFT(
            Promise.P6, "an order is SHIPPED exactly when a parcel has left and no unit is left to ship"),
    PARCEL_ANNOUNCED(Promise.P6, "each parcel, and each correction of its tracking, is announced"),
    STOCK_MOVES_ONCE(Promise.P3, "an adjustment or a count is made once, whoever repeats it"),
    STOCK_MOVES_AS_ASKED(Promise.P3, "stock moves as was asked, and a count undoes no sale or parcel"),
    STOCK_ANSWERED_TRULY(Promise.P3, "an adjustment or a count is answered truly"),
    ONE_SPELLING(Promise.P3, "a SKU is stored in one spelling"),
    SPELLINGS_MERGED(Promise.P3, "units under another spelling of a SKU count when it is ordered or adjusted"),
    RETURNS_WITHIN_SALE(Promise.P3, "no more units come back than were sold"),
    COUPON_LIMIT(Promise.P3, "a coupon is used no more often than it allows"),
    COUPON_COUNTED(Promise.P3, "a coupon's uses are the orders that stand"),

    NOT_GIVEN_UP_IN_DOUBT(Promise.P4, "no order is given up while its approval is open"),
    NOT_GIVEN_UP_CHARGED(Promise.P4, "no order is given up whose card is charged"),
    CANCELLED_FOR_CAUSE(Promise.P4, "an order is cancelled only for the cause that it names, and as was asked"),

    CHARGE_NOT_FAILED(Promise.P5, "no attempt that charges is recorded or shown as failed"),
    REFUND_NOT_FAILED(Promise.P5, "no refund that goes through is recorded as failed"),
    BUYER_SEES_NO_FAILURE(Promise.P5, "a buyer never sees a refund as failed"),

    COMES_TO_REST(Promise.P6, "no message or timer goes round for ever"),
    OPERATOR_CAN_SETTLE(Promise.P6, "an operator can settle whatever waits in a ledger"),
    NO_HANDLER_THROWS(Promise.P6, "a handler fails only when a port does"),
    HANDED_OVER_IN_TIME(Promise.P6, "an unknown outcome goes to an operator only after the limit, with its last error"),
    RECIPIENT_AS_ASKED(Promise.P6, "a recipient changes only as was asked, and only before the order is prepared"),
    RECIPIENT_ANSWERED_TRULY(Promise.P6, "a change of recipient is answered truly"),
    RECIPIENT_STAYS_PRIVATE(Promise.P6, "no event, log, dead letter, list or other row holds a recipient"),
    ERASED_AS_ASKED(Promise.P6, "an order loses its buyer only when asked and settled, and loses nothing else"),
    ERASURE_REFUSED_TRULY(Promise.P6, "an erasure is refused only for an order that is under way"),
    ERASED_EVERYWHERE(Promise.P6, "no row holds a buyer whose erasure is done"),
    STEPS_IN_TURN(Promise.P6, "an order moves one step at a time, and is fulfilled only on the shop's word"),
    STEP_REFUSED_TRULY(Promise.P6, "a step or a cancellation is refused only for a true reason"),
    EVENT_IS_TRUE(Promise.P6, "an order's event says what its rows say"),
    CANCELLATION_TELLS_CHARGE(Promise.P6, "the last order.cancelled says what was charged"),
    ORDER_ENDS(Promise.P6, "every order ends paid or cancelled"),
    ENDS_IN_STEP(Promise.P6, "an order's reservation, payment and compensation end in step with it"),
    REPAID_IS_CANCELLED(Promise.P6, "a refund that leaves no balance cancels an unshipped order"),
    REFUND_ENDS(Promise.P6, "every refund ends"),
    ORDER_HEARS_THE_END(Promise.P6, "Order hears how each refund and return ended"),
    DETECTION_RESOLVED(Promise.P6, "every detection is resolved"),
    FAILS_FOR_CAUSE(Promise.P6, "a refund fails only by Toss's refusal or an operator's word"),
    CANCEL_FITS(Promise.P6, "no refund fails because its cancel does not fit the charge at Toss"),
    WAITS_FOR_OWN_CHARGE(Promise.P6, "a refund waits only for another of the same charge"),
    NO_ENDLESS_CANCELS(Promise.P6, "a cancel that Toss refuses is not sent again and again"),
    LIMIT_ENDS_REFUND(Promise.P6, "a refund that the method cannot make is not sent again unless an operator asks"),
    LIMIT_IS_NAMED(Promise.P6, "an operator is told which limit of the method a refund has met"),
    WAIT_HAS_A_GAUGE(Promise.P6, "a gauge reports the age of what waits for an operator"),

    BALANCE_ADDS_UP(Promise.P7, "a balance is the sum of its entries"),
    ENTRY_NEVER_CHANGES(Promise.P7, "an entry is never written again"),
    NO_OVERDRAFT(Promise.P7, "a spend never overdraws"),
    POINTS_MOVE_ONCE(Promise.P7, "a grant or spend counts once"),
    ACCEPTED_HAS_ENTRY(Promise.P7, "an accepted grant or spend has its entry"),
    REFUSED_TAKES_NOTHING(Promise.P7, "a refused spend takes nothing"),
    POINTS_HAVE_A_PURCHASE(Promise.P7, "purchased points commit with a purchase that a store knows"),
    GRANTED_ONCE(Promise.P7, "a purchase is granted once"),
    GRANTED_WHEN_PAID(Promise.P7, "only a paid purchase is granted"),
    GRANTED_ITS_POINTS(Promise.P7, "a grant is the product's points times the quantity"),
    GRANTED_TO_TOKEN(Promise.P7, "a purchase goes to the member whose token it carries"),
    GRANTED_TO_CLAIMANT(Promise.P7, "a purchase with no account token goes to someone who asked for it"),
    REASSIGNED_AS_ASKED(
            Promise.P7, "a reassignment moves what is left of a purchase, between the members that it names"),
    SANDBOX_MARKED(Promise.P7, "sandbox purchases are marked"),
    PAID_IS_GRANTED(Promise.P7, "a paid purchase whose owner can be known is granted"),
    TAKEN_FROM_OWNER(Promise.P7, "a refund falls on the member who was granted"),
    TAKEN_AS_REFUNDED(Promise.P7, "only a share that the store has refunded is taken back"),
    KEEPS_THE_REST(Promise.P7, "a member keeps exactly what the store has not refunded"),
    CONSUMED_AFTER_GRANT(Promise.P7, "a purchase is consumed only after its grant"),
    GRANTED_IS_CONSUMED(Promise.P7, "a granted purchase is consumed at Google"),
    NO_MADE_UP_RECEIPT(Promise.P7, "a receipt that no store gave is never accepted"),
    RECEIPT_ANSWERED_TRULY(Promise.P7, "a member is told the truth about a receipt"),
    ONE_FIRST_REPLY(Promise.P7, "only one reply calls a grant new"),
    WEBHOOK_TAKEN(Promise.P7, "a genuine webhook is never refused"),

    FACT_ARRIVES(Promise.P8, "each change of an order is accepted by every endpoint that takes its kind"),
    ONLY_FACTS_ARRIVE(Promise.P8, "an endpoint is told only what has happened, and only of the kinds that it takes"),
    ID_NAMES_THE_FACT(Promise.P8, "a webhook-id is the same on every repeat, and differs between facts"),
    DELIVERED_WHEN_ACCEPTED(Promise.P8, "a webhook counts as delivered only once its endpoint has accepted it"),
    TRIED_FOR_THREE_DAYS(Promise.P8, "a webhook is left to an operator only after three days"),
    FAILED_WEBHOOK_HAS_A_GAUGE(Promise.P8, "a gauge reports a webhook that waits for an operator");

    private final Promise promise;
    private final String text;

    Check(Promise promise, String text) {
        this.promise = promise;
        this.text = text;
    }

    public Promise promise() {
        return promise;
    }

    public String text() {
        return text;
    }
}
