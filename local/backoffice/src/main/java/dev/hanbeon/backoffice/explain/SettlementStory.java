package dev.hanbeon.backoffice.explain;

import dev.hanbeon.backoffice.explain.Explanation.Step;
import dev.hanbeon.contracts.api.payment.OrderSettlementsView;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.stream.Stream;

/** What Toss has settled of an order, in the same words for an explanation and an audit. */
public record SettlementStory(Phrases phrases) {
    public static final SettlementStory TERMINAL = new SettlementStory(Phrases.TERMINAL);

    public String sentence(OrderSettlementsView.Mismatch difference) {
        String what = phrases.say(
                "settlement." + difference.kind(),
                phrases.won(difference.ourAmount()),
                phrases.won(difference.tossAmount()));
        return phrases.say(difference.accepted() ? "settlement.accepted" : "settlement.open", what, difference.date());
    }

    Stream<Step> steps(OrderSettlementsView settlements) {
        return Stream.concat(
                settlements.settled().stream().map(this::step),
                settlements.differences().stream()
                        .map(found -> new Step(found.foundAt(), "payment", sentence(found), null)));
    }

    /** A settlement has no time of its own, so it stands at the end of the Korean day that it closes. */
    private Step step(OrderSettlementsView.Settled settled) {
        Instant closed = settled.soldDate().plusDays(1).atStartOfDay().toInstant(ZoneOffset.ofHours(9));
        String what = phrases.say(
                settled.amount() < 0 ? "settlement.refund" : "settlement.charge",
                phrases.won(Math.abs(settled.amount())),
                phrases.won(Math.abs(settled.payout())),
                settled.paidOutDate(),
                phrases.won(settled.fee()));
        return new Step(closed, "payment", what, null);
    }
}
