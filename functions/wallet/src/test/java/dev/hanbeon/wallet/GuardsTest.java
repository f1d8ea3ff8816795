package dev.hanbeon.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.simulators.stores.StoreOperation;
import dev.hanbeon.simulators.stores.StoreWebhook;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.wallet.points.PointsEntry;
import dev.hanbeon.wallet.provider.Platform;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsTest {
    private final Shop shop = new Shop();

    @Test
    void theKeyComesFromThePurchaseAndNotFromTheReceiptsBytes() {
        String receipt = shop.buy(Platform.APPLE, "kim", 1);
        shop.charge("kim", Platform.APPLE, receipt).expect(201);
        shop.harness.clock().advance(Duration.ofSeconds(5));
        String signedAgain = shop.apple.currentReceipt(receipt);
        assertThat(signedAgain).isNotEqualTo(receipt);

        shop.charge("kim", Platform.APPLE, signedAgain).expect(201);
        shop.notify(Platform.APPLE, shop.apple.purchased(receipt)).expect(200);

        assertThat(shop.entries("kim")).containsExactly("PURCHASE 100");
        assertThat(shop.operator.get("/admin/wallets/kim/entries").text("items/0/businessKey"))
                .isEqualTo("shop:apple:purchase:" + shop.apple.lookUp(receipt).id());
    }

    @ParameterizedTest
    @EnumSource
    void theLoserOfTheInsertGetsTheWinnersResult(Platform platform) {
        String receipt = shop.buy(platform, "kim", 2);
        shop.duringNextLookup.set(() -> shop.harness
                .store()
                .beforeNextCommit(
                        () -> shop.notify(platform, shop.store(platform).purchased(receipt))
                                .expect(200)));

        Reply reply = shop.charge("kim", platform, receipt).expect(201);

        assertThat(reply.text("duplicated")).isEqualTo("true");
        assertThat(reply.number("points")).isEqualTo(200);
        assertThat(shop.entries("kim")).containsExactly("PURCHASE 200");
    }

    @ParameterizedTest
    @EnumSource
    void aRepeatOfAGrantedPurchaseDoesNotAskTheStore(Platform platform) {
        String receipt = shop.buy(platform, "kim", 1);
        assertThat(shop.charge("kim", platform, receipt).text("duplicated")).isEqualTo("false");

        assertThat(shop.charge("kim", platform, receipt).expect(201).text("duplicated"))
                .isEqualTo("true");
        shop.notify(platform, shop.store(platform).purchased(receipt)).expect(200);

        assertThat(shop.calls(platform, StoreOperation.GET_PURCHASE)).isEqualTo(1);
    }

    @Test
    void aChangeDecidedOnAnOldBalanceIsDecidedAgain() {
        shop.move("kim", "grants", 100).expect(201);
        shop.harness
                .store()
                .beforeNextCommit(() -> shop.move("kim", "spends", 70).expect(201));
        shop.move("kim", "spends", 70).expect(ErrorCode.INSUFFICIENT_POINTS);

        String receipt = shop.buy(Platform.GOOGLE, "kim", 1);
        shop.harness
                .store()
                .beforeNextCommit(() -> shop.move("kim", "spends", 10).expect(201));

        assertThat(shop.charge("kim", Platform.GOOGLE, receipt).number("balance"))
                .isEqualTo(120);
        assertThat(shop.entries("kim")).containsExactly("GRANT 100", "SPEND -70", "SPEND -10", "PURCHASE 100");
    }

    @ParameterizedTest
    @EnumSource
    void anotherMemberProductOrAppIsOneAndTheSameConflict(Platform platform) {
        String receipt = shop.buy(platform, null, 1);
        shop.charge("kim", platform, receipt).expect(201);
        List<Row> before = shop.harness.rows();

        Reply member = shop.charge("lee", platform, receipt).expect(ErrorCode.PURCHASE_CONFLICT);
        Reply product = shop.charge("kim", Shop.claim(platform, receipt).put("productId", "points_900"));
        shop.configure(secret -> secret.putArray("apps").add(Shop.app("renamed", Shop.BUNDLE)));
        Reply app = shop.charge("kim", platform, receipt);

        assertThat(List.of(product, app)).containsOnly(member);
        assertThat(member.json().toString()).doesNotContain("kim", Shop.PRODUCT);
        assertThat(shop.harness.rows()).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource
    void theStoresWordBeatsTheFirstCallers(Platform platform) {
        shop.price("points_900", 900);
        String receipt = shop.buy(platform, "kim", 1);
        List<Row> before = shop.harness.rows();

        shop.charge("lee", platform, receipt).expect(ErrorCode.PURCHASE_CONFLICT);
        shop.charge("kim", Shop.claim(platform, receipt).put("productId", "points_900"))
                .expect(ErrorCode.PURCHASE_CONFLICT);

        assertThat(shop.harness.rows()).isEqualTo(before);
        assertThat(shop.charge("kim", platform, receipt).number("balance")).isEqualTo(100);
    }

    @Test
    void ofTwoMembersRacingForAnOwnerlessPurchaseOneGetsIt() {
        String receipt = shop.buy(Platform.GOOGLE, null, 1);
        shop.harness
                .store()
                .beforeNextCommit(
                        () -> shop.charge("lee", Platform.GOOGLE, receipt).expect(201));

        shop.charge("kim", Platform.GOOGLE, receipt).expect(ErrorCode.PURCHASE_CONFLICT);

        assertThat(List.of(shop.balance("kim"), shop.balance("lee"))).containsExactly(0L, 100L);
    }

    @ParameterizedTest
    @EnumSource
    void thirtyCallsAndWebhooksAtOnceGiveOneGrant(Platform platform) throws Exception {
        String receipt = shop.buy(platform, "kim", 1);
        StoreWebhook webhook = shop.store(platform).purchased(receipt);

        List<Reply> replies = atOnce(
                30,
                i -> i % 2 == 0
                        ? shop.charge("kim", platform, receipt).expect(201)
                        : shop.notify(platform, webhook).expect(200));

        assertThat(replies)
                .filteredOn(reply -> reply.text("duplicated").equals("false"))
                .hasSizeLessThan(2);
        assertThat(shop.entries("kim")).containsExactly("PURCHASE 100");
        assertThat(shop.balance("kim")).isEqualTo(100);
    }

    @Test
    void aHundredSpendsAtOnceNeverOverdraw() throws Exception {
        shop.move("kim", "grants", 375);

        // All threads' pauses move the one clock, so a spend may run out of time. It is repeated, as a client would.
        List<Reply> replies = atOnce(
                100,
                i -> Stream.generate(() -> shop.move("kim", "spends", 10, "spend-" + i))
                        .limit(20)
                        .filter(reply -> reply.status() != 503)
                        .findFirst()
                        .orElseThrow());

        assertThat(replies.stream().collect(Collectors.groupingBy(Reply::status, Collectors.counting())))
                .isEqualTo(Map.of(201, 37L, 409, 63L));
        assertThat(shop.balance("kim")).isEqualTo(5);
        assertThat(shop.harness.all(PointsEntry.TYPE)).hasSize(38).allMatch(entry -> entry.balance() >= 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 200})
    void aGrantIsOneCommitOfSixRowsWhateverTheHistory(int history) {
        IntStream.range(0, history).forEach(i -> shop.move("kim", "grants", 1));
        String receipt = shop.buy(Platform.APPLE, "kim", 1);
        List<Integer> commits = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            shop.harness.store().onNextCommit((writes, real) -> {
                commits.add(writes.size());
                return real.commit(writes);
            });
        }

        assertThat(shop.charge("kim", Platform.APPLE, receipt).number("balance"))
                .isEqualTo(history + 100);

        assertThat(commits).containsExactly(6);
    }

    @Test
    void aGrantWhoseReplyWasLostIsNeitherRepeatedNorCalledADuplicate() {
        String receipt = shop.buy(Platform.GOOGLE, "kim", 1);
        shop.harness.store().loseNextReply();

        assertThat(shop.charge("kim", Platform.GOOGLE, receipt).expect(201).text("duplicated"))
                .isEqualTo("false");
        assertThat(shop.entries("kim")).containsExactly("PURCHASE 100");
    }

    private static List<Reply> atOnce(int count, IntFunction<Reply> request) throws Exception {
        CyclicBarrier start = new CyclicBarrier(count);
        ExecutorService threads = Executors.newFixedThreadPool(count);
        try {
            List<Reply> replies = new ArrayList<>();
            for (Future<Reply> reply : threads.invokeAll(IntStream.range(0, count)
                    .<Callable<Reply>>mapToObj(i -> () -> {
                        start.await();
                        return request.apply(i);
                    })
                    .toList())) {
                replies.add(reply.get());
            }
            return replies;
        } finally {
            threads.shutdownNow();
        }
    }
}
