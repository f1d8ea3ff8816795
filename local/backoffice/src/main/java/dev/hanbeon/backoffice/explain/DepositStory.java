package dev.hanbeon.backoffice.explain;

import dev.hanbeon.backoffice.explain.Explanation.Step;
import dev.hanbeon.backoffice.explain.Explanation.Wait;
import dev.hanbeon.contracts.api.payment.DepositView;
import dev.hanbeon.terminal.Format;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A virtual account's part of an order's story. */
record DepositStory(DepositView account, Phrases phrases) {
    /** What follows the words for its attempt. */
    String issue() {
        String due = Format.time(dueAt());
        return "; " + phrases.say("deposit.issued", account.bankCode(), account.accountNumber(), due)
                + (account.reversals() == 0 ? "" : "; " + phrases.say("deposit.reversals", account.reversals()));
    }

    Stream<Step> steps() {
        return Stream.ofNullable(account.seenAt())
                .map(at -> new Step(at, "payment", phrases.say("deposit.seen"), null));
    }

    /** For an account that is open. */
    Wait waitOf(boolean orderCancelled, @Nullable Instant nextLookup) {
        return switch (account.stage()) {
            case AWAITED ->
                waiting(
                        "wait.deposit",
                        dueAt(),
                        dueAt().equals(account.closeAt()) ? "then.closesAccount" : "then.lapses");
            case HELD ->
                waiting("wait.hold", nextLookup, orderCancelled ? "then.refundsDeposit" : "then.countsDeposit");
            default -> waiting("wait.closeAccount", nextLookup, "then.asksToClose");
        };
    }

    private Instant dueAt() {
        Instant lapsesAt = account.lapsesAt();
        return lapsesAt != null && lapsesAt.isBefore(account.closeAt()) ? lapsesAt : account.closeAt();
    }

    private Wait waiting(String whatKey, @Nullable Instant until, String thenKey) {
        return new Wait(phrases.say(whatKey), until, phrases.say(thenKey));
    }
}
