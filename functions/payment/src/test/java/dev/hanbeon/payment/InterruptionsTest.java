package dev.hanbeon.payment;

import static dev.hanbeon.simulators.toss.Operation.CANCEL;
import static dev.hanbeon.simulators.toss.Operation.CONFIRM;
import static dev.hanbeon.simulators.toss.Symptom.NO_REPLY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.events.PaymentFailed;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.payment.Shop.Attempt;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulators.toss.CallListener;
import dev.hanbeon.simulators.toss.CallRecord;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.testkit.InterceptedStore;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Interrupts whole stories at each commit and each call in turn, and checks how they end. */
class InterruptionsTest extends Scenarios {
    enum Story {
        PLAIN,
        CANCELLED_DURING_THE_CHARGE,
        LOST_ANSWERS,
        ERROR_THEN_NEW_KEY,
        PART_THEN_FULL
    }

    enum Blow {
        CRASH_BEFORE,
        CRASH_AFTER,
        LOST_COMMIT_REPLY
    }

    private int step;

    static Stream<Arguments> blows() {
        return Stream.of(Story.values())
                .flatMap(story -> Stream.of(Blow.values()).map(blow -> Arguments.of(story, blow)));
    }

    @ParameterizedTest
    @MethodSource("blows")
    void whereverTheBlowFallsTheMoneyGoesBackOnce(Story story, Blow blow) {
        int target = 0;
        do {
            target++;
            openShop();
            Attempt attempt = shop.authenticate(Card.GOOD);
            strikeAt(target, blow);
            play(story, attempt);

            long charged = shop.toss.books().totals().charged();
            int refunds = charged == 0 ? 0 : shop.toss.books().totals().refunds();
            assertThat(refunds).as("step %d", target).isLessThanOrEqualTo(story == Story.PART_THEN_FULL ? 2 : 1);
            shop.assertBooks(charged == 0 ? 0 : 1, refunds, charged);
            assertThat(shop.status()).as("step %d", target).isEqualTo(charged == 0 ? "CLOSED" : "REFUNDED");
            assertThat(shop.refundResults().stream()
                            .mapToLong(PaymentRefunded::amount)
                            .sum())
                    .isEqualTo(charged);
            assertThat(shop.heard(PaymentFailed.class).isEmpty()).isEqualTo(charged > 0);
            assertThat(charged > 0 || blow != Blow.LOST_COMMIT_REPLY)
                    .as("a lost reply loses no sale")
                    .isTrue();
        } while (step >= target);
        assertThat(target).as("steps tried").isGreaterThan(7);
    }

    private void play(Story story, Attempt attempt) {
        switch (story) {
            case PLAIN, PART_THEN_FULL -> {}
            case CANCELLED_DURING_THE_CHARGE ->
                shop.toss.onCall(new CallListener() {
                    @Override
                    public void after(CallRecord call) {
                        if (call.operation() == CONFIRM) {
                            repeatedly(shop::cancelOrder);
                        }
                    }
                });
            case LOST_ANSWERS -> {
                shop.toss.script(TossFault.after(CONFIRM, NO_REPLY).times(2));
                shop.toss.script(TossFault.runningFor(CANCEL, Duration.ofSeconds(90)));
            }
            case ERROR_THEN_NEW_KEY -> shop.toss.script(TossFault.before(CANCEL, Symptom.error(400, "PROVIDER_ERROR")));
        }
        repeatedly(() -> shop.confirm(attempt));
        if (story == Story.PART_THEN_FULL) {
            repeatedly(() -> shop.requestPart("part", 3_000, 0));
        }
        repeatedly(shop::refund);
        for (int round = 0; round < 6; round++) {
            shop.skip(180);
            repeatedly(() -> shop.pass(1));
            shop.refundResults().forEach(result -> repeatedly(() -> shop.orderHeard(result.refundId())));
        }
    }

    /** A caller, queue or schedule tries again after a crash. */
    private static void repeatedly(Runnable action) {
        try {
            action.run();
        } catch (Shop.Crash crash) {
            action.run();
        }
    }

    private void strikeAt(int target, Blow blow) {
        step = 0;
        shop.route(call -> around(++step == target ? blow : null, () -> shop.exchange(call)));
        shop.harness.store().onNextCommit(new InterceptedStore.Interceptor() {
            @Override
            public CommitResult commit(List<Write> writes, Store real) {
                shop.harness.store().onNextCommit(this);
                Blow now = ++step == target ? blow : null;
                CommitResult result = around(now, () -> real.commit(writes));
                return now == Blow.LOST_COMMIT_REPLY ? CommitResult.UNKNOWN : result;
            }
        });
    }

    private static <T> T around(Blow blow, Supplier<T> effect) {
        if (blow == Blow.CRASH_BEFORE) {
            throw new Shop.Crash();
        }
        T result = effect.get();
        if (blow == Blow.CRASH_AFTER) {
            throw new Shop.Crash();
        }
        return result;
    }
}
