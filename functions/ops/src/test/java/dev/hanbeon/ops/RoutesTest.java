package dev.hanbeon.ops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoutesTest {
    private final Desk desk = new Desk();

    private String open(String orderId) {
        desk.ops.clock().advance(Duration.ofSeconds(1));
        return desk.add(desk.givenUp(Desk.event(orderId), true));
    }

    private List<String> listed(String query) {
        List<String> ids = new ArrayList<>();
        String next = "";
        do {
            Reply page = desk.operator
                    .get(Desk.LETTERS + "?limit=2&" + query + (next.isEmpty() ? "" : "&cursor=" + next))
                    .expect(200);
            ids.addAll(page.json().findValuesAsText("id"));
            next = page.text("next");
        } while (!next.isEmpty());
        return ids;
    }

    private Reply bulk(String action, List<String> ids) {
        return desk.operator.post(
                Desk.LETTERS + "/" + action, Json.write(Map.of("ids", ids, "actor", "on-call", "reason", "fixed")));
    }

    @Test
    void listsArePagedOldestFirstByStatusAndByOrder() {
        List<String> ids = Stream.of("a", "b", "c", "d").map(this::open).toList();
        String scheduled = desk.add(desk.givenUp(Desk.event("b") + " ", false));
        desk.act(ids.get(3), "discard").expect(200);
        desk.act(ids.get(1), "discard").expect(200);

        assertThat(listed("")).containsExactly(ids.get(0), ids.get(2), scheduled);
        assertThat(listed("status=DISCARDED")).containsExactly(ids.get(1), ids.get(3));
        assertThat(listed("orderId=b")).containsExactly(ids.get(1), scheduled);
        assertThat(listed("orderId=b&status=SCHEDULED")).containsExactly(scheduled);
    }

    @ParameterizedTest
    @ValueSource(strings = {"replay", "discard"})
    void anActionIsAuditedOnceHoweverOftenItIsSent(String action) {
        String id = open("a");
        desk.ops.store().loseNextReply();
        desk.act(id, action).expect(200);
        desk.act(id, action).expect(200);

        Reply letter = desk.show(id);
        assertThat(letter.json().findValues("audit")).hasSize(1);
        assertThat(Stream.of("principal", "actor", "reason").map(field -> letter.text("history/1/audit/" + field)))
                .containsExactly(ServiceHarness.OPERATOR, "on-call", "배포 후 재처리");
        assertThat(desk.sent()).hasSize(action.equals("replay") ? 1 : 0);
    }

    @Test
    void aRepeatedKeyDoesNotReplayAMessageThatHasComeBack() {
        String letter = Desk.LETTERS + "/" + open("a");
        desk.operator.post(letter + "/replay", "key", Desk.WHO).expect(200);
        desk.drain(desk.givenUp(Desk.event("a"), true));

        assertThat(desk.operator.post(letter + "/replay", "key", Desk.WHO).text("status"))
                .isEqualTo("OPEN");
        assertThat(desk.sent()).hasSize(1);
        desk.operator.post(letter + "/discard", "key", Desk.WHO).expect(ErrorCode.IDEMPOTENCY_KEY_REUSED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"reason":"r"}                                                  | actor
            {"actor":"a"}                                                   | reason
            {"actor":"a","reason":"r","body":"{}"}                          | body
            {"actor":"a","reason":"r","destination":"payment/dead-letters"} | destination
            {"actor":"a","reason":"r","destination":"http://127.0.0.1/q"}   | destination
            """)
    void aBadReplayNamesItsFieldAndChangesNothing(String body, String field) {
        String id = open("a");
        List<Row> before = desk.ops.rows();

        assertThat(desk.operator
                        .post(Desk.LETTERS + "/" + id + "/replay", body)
                        .expect(400)
                        .text("field"))
                .isEqualTo(field);
        assertThat(desk.ops.rows()).isEqualTo(before);
        assertThat(desk.sent()).isEmpty();
    }

    @Test
    void aBulkRequestTakesAHundredIdsAndNoMore() {
        List<String> ids = IntStream.range(0, 101).mapToObj(n -> open("o" + n)).toList();

        assertThat(bulk("replay", ids).expect(400).text("field")).isEqualTo("ids");
        assertThat(bulk("replay", ids.subList(0, 100)).json().findValuesAsText("status"))
                .hasSize(100)
                .containsOnly("REPLAYED");
        bulk("replay", ids.subList(0, 100)).expect(200);
        assertThat(desk.sent()).hasSize(100).doesNotHaveDuplicates();
    }

    @Test
    void eachIdOfABulkRequestHasItsOwnOutcome() {
        String replayed = open("a");
        desk.act(replayed, "replay").expect(200);

        Reply reply = bulk("discard", List.of("missing", replayed, open("b"))).expect(200);

        assertThat(Stream.of("items/0/code", "items/1/code", "items/2/status").map(reply::text))
                .containsExactly("NOT_FOUND", "LEDGER_CONFLICT", "DISCARDED");
    }

    @Test
    void aReplayOfTheOpenLettersLeavesOneThatWasDiscardedMeanwhile() {
        List<String> ids = List.of(open("a"), open("b"));
        desk.act(ids.get(0), "discard").expect(200);

        Reply reply = desk.operator.post(
                Desk.LETTERS + "/replay",
                Json.write(Map.of("ids", ids, "expectedStatus", "OPEN", "actor", "a", "reason", "r")));

        assertThat(Stream.of("items/0/code", "items/1/status").map(reply::text))
                .containsExactly("CHANGED_MEANWHILE", "REPLAYED");
        assertThat(desk.status(ids.get(0))).isEqualTo("DISCARDED");
        assertThat(desk.sent()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"replay", "discard"})
    void anActionThatSomeoneElseHasTakenIsRefusedWithTheirName(String action) {
        String id = open("a");
        desk.act(id, action).expect(200);

        Reply second = desk.operator
                .post(Desk.LETTERS + "/" + id + "/" + action, Json.write(Map.of("actor", "other", "reason", "r")))
                .expect(ErrorCode.LEDGER_CONFLICT);

        assertThat(second.text("by/actor")).isEqualTo("on-call");
    }

    @Test
    void aBulkRequestThatRunsOutOfTimeSaysWhichIdsAreLeft() {
        List<String> ids = List.of(open("a"), open("b"));
        desk.ops.redrive().beforeSend(() -> desk.ops.clock().advance(Duration.ofSeconds(13)));

        Reply reply = bulk("replay", ids).expect(200);

        assertThat(Stream.of("items/0/status", "items/1/code").map(reply::text))
                .containsExactly("REPLAYED", "TRY_AGAIN");
        assertThat(desk.status(ids.get(1))).isEqualTo("OPEN");
    }
}
