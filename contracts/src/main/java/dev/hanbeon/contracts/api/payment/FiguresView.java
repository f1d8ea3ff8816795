package dev.hanbeon.contracts.api.payment;

import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * What one money entry adds to its month, or the sum of that over many. Amounts are won, and two equations always hold:
 * {@code net = supplyValue + vat + taxFree}, and {@code net = fees + payout + awaiting + discrepancy - paidAnotherWay}.
 *
 * @param unsettled the entries for which a settlement is still expected
 * @param fees Toss's, with their VAT
 * @param payout what Toss has paid out, or has given a date for
 * @param awaiting the amount of the unsettled entries, before fees
 * @param discrepancy our amount less the one that Toss settled, or all of it if an operator accepted that none comes
 * @param paidAnotherWay the part of {@code refunds} that did not go through Toss
 */
@RecordBuilder
public record FiguresView(
        long entries,
        long unsettled,
        long sales,
        long refunds,
        long net,
        long supplyValue,
        long vat,
        long taxFree,
        long fees,
        long feesVat,
        long payout,
        long awaiting,
        long discrepancy,
        long paidAnotherWay) {
    public static final FiguresView NONE = FiguresViewBuilder.builder().build();

    public FiguresView plus(FiguresView more) {
        return new FiguresView(
                entries + more.entries,
                unsettled + more.unsettled,
                sales + more.sales,
                refunds + more.refunds,
                net + more.net,
                supplyValue + more.supplyValue,
                vat + more.vat,
                taxFree + more.taxFree,
                fees + more.fees,
                feesVat + more.feesVat,
                payout + more.payout,
                awaiting + more.awaiting,
                discrepancy + more.discrepancy,
                paidAnotherWay + more.paidAnotherWay);
    }
}
