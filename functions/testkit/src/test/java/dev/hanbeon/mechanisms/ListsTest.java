package dev.hanbeon.mechanisms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Route;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListsTest {
    private final ServiceHarness harness = ServiceHarness.withoutContracts(new Service(
            "toy",
            List.of(FunctionSpec.http(
                    "api",
                    List.of(
                            Route.get("/admin/notes", ListsTest::work).paged(),
                            Route.get("/admin/owned", ListsTest::owned).paged().withQuery("buyerId"),
                            Route.get("/admin/buyers/{buyerId}/notes", ListsTest::owned)
                                    .paged(),
                            Route.get("/v1/notes", ListsTest::owned).paged())))));

    private static Response work(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        return Response.ok(ports.rows()
                .work(Note.TYPE, "note", List.of("OPEN", "STUCK"), paging.limit(), paging.next())
                .map(Note::count));
    }

    private static Response owned(Ports ports, Request request) {
        return Response.ok(ports.rows()
                .owned(Note.TYPE, Paging.of(request).newestFirst("notes#" + request.buyerId()))
                .map(Note::count));
    }

    private void seed(int number, long second, String buyer, String status) {
        Instant at = harness.clock().instant().plusSeconds(second);
        harness.seed(
                new Note("n" + number, number, null, new Owner("notes#" + buyer, at), new Work("note", status, at)));
    }

    private static List<Integer> walk(Caller caller, String path, int limit) {
        List<Integer> found = new ArrayList<>();
        String cursor = "";
        do {
            Reply page = caller.get(path + "?limit=" + limit + (cursor.isEmpty() ? "" : "&cursor=" + cursor))
                    .expect(200);
            cursor = page.text("next");
            assertThat(page.json().path("items")).hasSizeBetween(cursor.isEmpty() ? 1 : limit, limit);
            page.json().path("items").forEach(item -> found.add(item.asInt()));
        } while (!cursor.isEmpty());
        return found;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 40, 100})
    void workIsPagedOldestFirstAcrossShardsAndStatuses(int limit) {
        IntStream.range(0, 120)
                .forEach(i -> seed(i, i, "kim", List.of("DONE", "OPEN", "STUCK").get(i % 3)));

        assertThat(walk(harness.operator(), "/admin/notes", limit))
                .isEqualTo(
                        IntStream.range(0, 120).filter(i -> i % 3 != 0).boxed().toList());
    }

    @Test
    void rowsOfOneInstantAreNeitherSkippedNorRepeated() {
        IntStream.range(0, 50).forEach(i -> seed(i, 0, "kim", "OPEN"));

        assertThat(walk(harness.operator(), "/admin/notes", 3)).hasSize(50).doesNotHaveDuplicates();
        assertThat(walk(harness.buyer("kim"), "/v1/notes", 3)).hasSize(50).doesNotHaveDuplicates();
    }

    @Test
    void aBuyerPagesNewestFirstAndNoCursorShowsAnothersRows() {
        IntStream.range(0, 6).forEach(i -> seed(i, i, i % 2 == 0 ? "김😀" : "lee", "OPEN"));
        String leesCursor = harness.buyer("lee").get("/v1/notes?limit=1").text("next");

        assertThat(walk(harness.buyer("김😀"), "/v1/notes", 2)).containsExactly(4, 2, 0);
        assertThat(harness.buyer("김😀")
                        .get("/v1/notes?cursor=" + leesCursor)
                        .expect(400)
                        .text("field"))
                .isEqualTo("cursor");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/admin/notes?", "/admin/owned?buyerId=lee&", "/admin/buyers/kim/notes?", "/v1/notes?"})
    void aCursorFitsOnlyTheListThatGaveIt(String otherList) {
        IntStream.range(0, 6).forEach(i -> seed(i, i, "kim", "OPEN"));
        Caller kim = harness.buyer("kim");
        String cursor = kim.get("/admin/owned?buyerId=kim&limit=2").text("next");

        assertThat(kim.get(otherList + "cursor=" + cursor).expect(400).text("field"))
                .isEqualTo("cursor");
        assertThat(harness.operator()
                        .get("/admin/owned?limit=3&cursor=" + cursor + "&buyerId=kim")
                        .json()
                        .path("items"))
                .hasToString("[3,2,1]");
    }

    @Test
    void aPageHoldsTwentyUnlessAskedAndAnEmptyListHasNoNext() {
        IntStream.range(0, 21).forEach(i -> seed(i, i, "kim", "OPEN"));

        assertThat(harness.buyer("kim").get("/v1/notes").json().path("items")).hasSize(20);
        assertThat(harness.buyer("lee").get("/v1/notes").json()).hasToString("{\"items\":[]}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "limit=0",
                "limit=101",
                "limit=-1",
                "limit=1.5",
                "limit=",
                "limit=99999999999",
                "limit=1&limit=2",
                "cursor=",
                "cursor=a",
                "cursor=aaaaa",
                "cursor=!!",
                "cursor=AAAA",
                "page=2"
            })
    void aBadParameterIsNamed(String query) {
        Reply reply = harness.operator().get("/admin/notes?" + query).expect(ErrorCode.INVALID_REQUEST);

        assertThat(reply.text("field")).isEqualTo(query.substring(0, query.indexOf('=')));
    }
}
