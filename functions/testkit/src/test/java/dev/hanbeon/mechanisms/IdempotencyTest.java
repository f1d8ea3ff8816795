package dev.hanbeon.mechanisms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.http.FormerRoles;
import dev.hanbeon.platform.http.Idempotency;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Route;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdempotencyTest {
    private static final String PATH = "/admin/notes/a";
    private static final String ROLE = "arn:aws:sts::000000000000:assumed-role/shop";
    private static final String ADD = "{\"add\":6,\"why\":\"한 번\"}";

    private final ServiceHarness harness = ServiceHarness.withoutContracts(new Service(
            "toy",
            List.of(
                    FunctionSpec.http(
                            "api",
                            List.of(
                                    Route.post("/admin/notes/{id}", IdempotencyTest::add)
                                            .withQuery("buyerId"),
                                    Route.post("/v1/notes/{id}", IdempotencyTest::add))),
                    FunctionSpec.sweep(List.of(), List.of()).upgrading(FormerRoles.UPGRADE))));
    private final Caller operator = harness.operator();

    /** Adds to a count, and refuses to take it past 20. */
    private static Response add(Ports ports, Request request) {
        String id = request.path("id", Text.SKU);
        int add = request.body(body -> {
            body.optionalText("why", Text.REASON);
            return (int) body.integer("add", 1, 100);
        });
        return Idempotency.once(ports, request, tx -> {
            int count = tx.get(Note.TYPE, Note.keyOf(id)).map(Note::count).orElse(0) + add;
            if (count > 20) {
                throw Problem.invalid("add", "is too much");
            }
            tx.put(Note.of(id, count));
            return Response.json(201, Map.of("count", count));
        });
    }

    private void assertCount(int count) {
        assertThat(harness.all(Note.TYPE)).containsExactly(Note.of("a", count));
    }

    @Test
    void aRepeatGetsTheFirstReplyWhateverItsSpacingAndOrder() {
        Reply first = operator.post(PATH, "k", ADD).expect(201);
        operator.post(PATH, "other", ADD).expect(201);

        assertThat(operator.post(PATH, "k", "{ \"why\": \"\\ud55c 번\", \"add\": 6 }"))
                .isEqualTo(first);
        assertCount(12);
    }

    @Test
    void theKeyWithAnotherBodyOrPathIsRefused() {
        operator.post(PATH, "k", ADD).expect(201);

        operator.post(PATH, "k", "{\"add\":7}").expect(ErrorCode.IDEMPOTENCY_KEY_REUSED);
        operator.post("/admin/notes/b", "k", ADD).expect(ErrorCode.IDEMPOTENCY_KEY_REUSED);
        assertCount(6);
    }

    @Test
    void aMissingOrBadKeyChangesNothing() {
        operator.post(PATH, ADD).expect(ErrorCode.IDEMPOTENCY_KEY_REQUIRED);
        operator.post(PATH, " ", ADD).expect(ErrorCode.IDEMPOTENCY_KEY_REQUIRED);
        operator.post(PATH, "k".repeat(256), ADD).expect(ErrorCode.INVALID_REQUEST);

        assertThat(operator.post(PATH, "키", ADD).expect(400).text("field")).isEqualTo("Idempotency-Key");
        assertThat(harness.rows()).isEmpty();
    }

    @Test
    void aKeyBelongsToOneBuyer() {
        harness.buyer("kim").post("/v1/notes/a", "k", ADD).expect(201);
        harness.buyer("lee").post("/v1/notes/a", "k", ADD).expect(201);
        harness.buyer("kim").post(PATH, "k", ADD).expect(201);

        assertCount(18);
    }

    @Test
    void onAdminAKeyBelongsToTheDeployment() {
        for (String session : List.of("shop/i-1", "shop/i-2", "other/i-1")) {
            harness.buyer("arn:aws:sts::000000000000:assumed-role/" + session)
                    .post(PATH, "k", ADD)
                    .expect(201);
        }

        harness.buyer("arn:aws:iam::000000000000:user/kim")
                .post(PATH, "k", "{\"add\":7}")
                .expect(ErrorCode.IDEMPOTENCY_KEY_REUSED);
        assertCount(6);
    }

    @Test
    void theKeyWithAnotherQueryIsRefused() {
        operator.post(PATH + "?buyerId=kim", "k", ADD).expect(201);

        operator.post(PATH + "?buyerId=lee", "k", ADD).expect(ErrorCode.IDEMPOTENCY_KEY_REUSED);
        assertCount(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"차", "\u110E\u1161"})
    void aKeyThatWasStoredUnderItsRoleStillHoldsInItsOwnSpelling(String id) {
        storedUnderRole(id);
        Caller anotherSession = harness.buyer(ROLE + "/i-2");

        assertThat(anotherSession.post("/admin/notes/" + id, "k", "{\"add\":6}").number("count"))
                .isEqualTo(99);
        anotherSession.post("/admin/notes/" + id, "k", "{\"add\":7}").expect(ErrorCode.IDEMPOTENCY_KEY_REUSED);
        assertThat(harness.all(Note.TYPE)).isEmpty();
    }

    @Test
    void afterTheUpgradeAKeyThatWasStoredUnderOneRoleHoldsForEveryRole() {
        storedUnderRole("a");
        harness.sweep();

        assertThat(operator.post(PATH, "k", "{\"add\":6}").number("count")).isEqualTo(99);
        operator.post(PATH, "other", ADD).expect(201);
        assertCount(6);
    }

    private void storedUnderRole(String id) {
        harness.seed(new Idempotency.Answer(
                Keys.digest("admin", ROLE, "k"),
                Keys.digest("POST /admin/notes/{id}", "{\"id\":\"" + id + "\"}", "{\"add\":6}"),
                201,
                "{\"count\":99,\"audit\":{\"principal\":\"" + ROLE + "/i-1\"}}"));
    }

    @Test
    void aRefusalIsNotFinalWhileAnEarlierCommitOfTheRequestMayStillLand() {
        harness.store().onNextCommit((writes, store) -> {
            operator.post(PATH, "rival", "{\"add\":20}").expect(201);
            return CommitResult.UNKNOWN;
        });

        operator.post(PATH, "k", ADD).expect(503);
        operator.post(PATH, "k", ADD).expect(400);
    }

    @Test
    void aRefusalDoesNotUseUpTheKey() {
        operator.post(PATH, "k", "{\"add\":21}").expect(400);
        operator.post(PATH, "k", ADD).expect(201);

        assertCount(6);
    }

    @Test
    void racingRepeatsGetOneReply() {
        List<Reply> replies = new ArrayList<>();
        harness.store().beforeNextCommit(() -> replies.add(operator.post(PATH, "k", ADD)));

        assertThat(operator.post(PATH, "k", ADD).expect(201)).isEqualTo(replies.get(0));
        assertCount(6);
    }

    @Test
    void aRefusalCausedByItsOwnTwinBecomesTheTwinsReply() {
        Rig rig = new Rig();
        Request request =
                new Request("POST /admin/notes", Map.of(), Map.of(), Map.of("idempotency-key", "k"), new byte[0], "p");
        Response twins = Response.json(201, Map.of("count", 1));

        Response ours = Idempotency.once(rig.ports(), request, tx -> {
            Idempotency.once(rig.ports(), request, twin -> twins);
            throw Problem.invalid("coupon", "is used up");
        });

        assertThat(ours).isEqualTo(twins);
    }

    @Test
    void aCommitWhoseReplyIsLostCountsOnce() {
        harness.store().loseNextReply();

        assertThat(operator.post(PATH, "k", ADD).expect(201).number("count")).isEqualTo(6);
        assertCount(6);
    }
}
