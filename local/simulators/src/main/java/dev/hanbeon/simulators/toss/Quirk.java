package dev.hanbeon.simulators.toss;

/** A behaviour that Toss does not document. Each constant names the side that is not the default. */
public enum Quirk {
    KEY_LOOKUP_HIDES_IN_PROGRESS,
    KEY_LOOKUP_HIDES_EXPIRED,
    ORDER_LOOKUP_SHOWS_IN_PROGRESS,
    ORDER_LOOKUP_SHOWS_EXPIRED,
    ORDER_LOOKUP_HIDES_ABORTED,
    /** A repeat of a key that got a 5xx runs again, even if the first call took effect. */
    SERVER_ERRORS_ARE_NOT_REPLAYED,
    ABORTED_CAN_BE_CONFIRMED_AGAIN,
    /** A confirm with another amount or order id gets 403 FORBIDDEN_REQUEST, not 400 INVALID_REQUEST. */
    MISMATCH_IS_FORBIDDEN,
    /** The order id of an aborted or expired payment cannot be used again. */
    FAILED_ORDER_ID_IS_SPENT,
    /** A confirm that overlaps another gets a 500 with [S008], not 400 ALREADY_PROCESSING_REQUEST. */
    OVERLAPPING_CONFIRM_IS_SERVER_ERROR,
    /** A confirm that arrived inside the ten minutes can still charge when it finishes after them. */
    RUNNING_CONFIRM_OUTLIVES_WINDOW,
    /** Two cancels of one payment within a second both run. */
    RAPID_CANCELS_RUN,
    /** A cancelAmount equal to the balance must state its tax-free share, as a smaller one must. */
    WHOLE_BALANCE_NEEDS_TAX_FREE_AMOUNT,
    /** A foreign wallet's unfinished cancel already shows in status and balanceAmount. */
    PENDING_CANCEL_LOWERS_BALANCE,
    /** A virtual account past its due date becomes EXPIRED, instead of staying WAITING_FOR_DEPOSIT. */
    LAPSED_ACCOUNT_EXPIRES,
    /** The cancel of an account past its due date gets 403 NOT_CANCELABLE_PAYMENT. */
    LAPSED_ACCOUNT_CANNOT_BE_CLOSED,
    /** An account's {@code expired} stays false after its due date. */
    ACCOUNT_NEVER_SHOWS_EXPIRED,
    /** Only the confirm's reply has the {@code secret}. */
    LOOKUP_HIDES_SECRET,
    /** {@code approvedAt} stays that of the first deposit, through its reversal and any later deposit. */
    REVERSAL_KEEPS_APPROVED_AT,
    /** The transaction list has a reversed deposit, and no row for its reversal. */
    REVERSALS_ARE_NOT_LISTED,
    /** A reversed deposit is settled, and so is its reversal, instead of neither. */
    REVERSED_DEPOSITS_ARE_SETTLED,
    /** An account's first deposit is settled under the transaction key of the account's issue. */
    DEPOSIT_SETTLES_UNDER_ISSUE_KEY,
    /** For ten minutes after the cancel of a deposit, refundStatus says what it said before, not PENDING. */
    REFUND_STATUS_LAGS,
    /** A refund that the buyer's bank turns away becomes ABORTED, and can be made again. */
    BOUNCED_REFUND_RESTORES_BALANCE,
    /** The arrival or failure of a deposit's refund sends a webhook. */
    BANKS_ANSWER_IS_ANNOUNCED,
    RATE_LIMIT_BODY_IS_HTML,
    TRANSACTIONS_NEWEST_FIRST,
    TRANSACTIONS_NEGATE_CANCELS,
    TRANSACTIONS_SHOW_CURRENT_STATUS,
    TRANSACTIONS_SPAN_31_DAYS_AT_MOST,
    /** Amounts are written as {@code 1000.0}. */
    DECIMAL_AMOUNTS,
    /** A payment's taxFreeAmount stays as it was charged, instead of shrinking with its cancels. */
    TAX_FREE_AMOUNT_STAYS,
    /** A request for what follows the last transaction gets 400 INVALID_TRANSACTION_KEY, not an empty page. */
    TRANSACTIONS_REFUSE_A_PAGE_PAST_THE_END,
    PHONE_CANCELS_ONLY_WHOLE,
    /** A payment in escrow shows isPartialCancelable as true, and refuses a part all the same. */
    ESCROW_SHOWS_PARTIAL_CANCELABLE,
    /** A method for which Toss states no deadline, such as easy pay, has one of 365 days. */
    CANCELS_END_AFTER_A_YEAR,
    /** A cancel after the method's deadline gets 500 FAILED_METHOD_HANDLING_CANCEL, not 403 EXCEED_MAX_REFUND_DUE. */
    LATE_CANCEL_IS_SERVER_ERROR,
    SETTLEMENTS_NEWEST_FIRST,
    SETTLEMENT_FEES_ARE_TEXT,
    /** A page after the last gets 400 INVALID_REQUEST, not an empty list. */
    SETTLEMENTS_REFUSE_A_PAGE_PAST_THE_END,
    /** A cancel's settlement gives none of the fee back. */
    REFUNDS_KEEP_THE_FEE,
    /** A second cash receipt under one order id gets 400 DUPLICATED_CASH_RECEIPT, instead of being issued. */
    RECEIPT_ORDER_ID_IS_SPENT,
    /** The cancel of a cash receipt has the receipt's key, not one of its own. */
    RECEIPT_CANCEL_KEEPS_THE_KEY,
    /** It is listed under the day of the receipt, not its own. */
    RECEIPT_CANCELS_ARE_LISTED_WITH_THE_ISSUE,
    /** The list shows a cash receipt or a cancel only after five seconds. */
    RECEIPTS_ARE_LISTED_LATE,
    /** The tax office's result shows on the second day, not the next. */
    RECEIPT_RESULTS_TAKE_TWO_DAYS
}
