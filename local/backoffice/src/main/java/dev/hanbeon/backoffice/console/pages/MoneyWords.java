package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.payment.MoneyEntryView;
import dev.hanbeon.contracts.api.payment.RecheckView;
import dev.hanbeon.contracts.api.payment.RefundView;
import dev.hanbeon.terminal.Format;
import org.jspecify.annotations.Nullable;

/** How refunds and money entries read, wherever they are shown. Another currency counts as no won, and is named. */
public final class MoneyWords {
    private MoneyWords() {}

    /** Other refunds lower what a failed one still owes, and an open one of whatever remains has no amount yet. */
    public static @Nullable Long owed(RefundView refund) {
        return refund.owedAmount() != null ? refund.owedAmount() : refund.amount();
    }

    public static String amount(Visit visit, RefundView refund) {
        return refund.foreignAmount() != null ? Format.foreign(refund.foreignAmount()) : visit.won(owed(refund));
    }

    static String signedAmount(Visit visit, MoneyEntryView entry) {
        long amount = isCharge(entry) ? entry.amount() : -entry.amount();
        return entry.foreignAmount() != null ? Format.foreign(entry.foreignAmount()) : visit.won(amount);
    }

    static Cell kind(Visit visit, MoneyEntryView entry) {
        String how = isCharge(entry) || entry.transactionKey() != null
                ? visit.code(entry.method())
                : visit.say("money.paidAnotherWay");
        return Cell.of(visit.code(entry.kind())).noting(entry.orphan() ? visit.say("money.orphan") : how);
    }

    public static Cell notAtToss(Visit visit, RecheckView recheck) {
        RecheckView.Contradiction missing = recheck.notAtToss();
        return missing == null
                ? Cell.BLANK
                : Cell.of(visit.won(missing.amount())).noting(visit.code(missing.kind()));
    }

    static boolean isCharge(MoneyEntryView entry) {
        return entry.kind() == MoneyEntryView.Kind.CHARGE;
    }
}
