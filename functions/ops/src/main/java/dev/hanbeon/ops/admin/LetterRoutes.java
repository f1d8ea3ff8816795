package dev.hanbeon.ops.admin;

import dev.hanbeon.contracts.api.ops.DeadLetterView;
import dev.hanbeon.ops.ledger.BodyPart;
import dev.hanbeon.ops.ledger.Letter;
import dev.hanbeon.ops.ledger.LetterHistoryEntry;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Page;
import java.util.List;
import java.util.Optional;

/** Lists and shows the ledger. */
public final class LetterRoutes {
    static final Text ID = Text.matching("[A-Za-z0-9_-]{1,64}", "a dead letter's id");

    private static final List<Letter.Status> UNFINISHED =
            List.of(Letter.Status.OPEN, Letter.Status.SCHEDULED, Letter.Status.REPLAYING);
    private static final int HISTORY_SHOWN = 100;

    private LetterRoutes() {}

    public static Response list(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        Optional<Letter.Status> status = request.query("status", Letter.Status.class);
        Optional<String> orderId = request.query("orderId", Text.ORDER_ID);
        if (orderId.isEmpty()) {
            List<String> statuses = status.map(List::of).orElse(UNFINISHED).stream()
                    .map(Enum::name)
                    .toList();
            return Response.ok(
                    paging.work(ports, Letter.TYPE, Letter.WORK_KIND, statuses).map(LetterViews::of));
        }
        Page<Letter> page = ports.rows().owned(Letter.TYPE, paging.oldestFirst(Letter.listOf(orderId.get())));
        List<DeadLetterView> wanted = page.items().stream()
                .filter(letter -> status.isEmpty() || letter.status() == status.get())
                .map(LetterViews::of)
                .toList();
        return Response.ok(new Page<>(wanted, page.next()));
    }

    public static Response show(Ports ports, Request request) {
        Letter letter = ports.rows()
                .get(Letter.TYPE, Letter.keyOf(request.path("id", ID)))
                .orElseThrow(() -> Problem.notFound("dead letter"));
        return Response.ok(LetterViews.of(
                letter,
                BodyPart.join(ports.store(), letter),
                LetterHistoryEntry.latest(ports.rows(), letter.id(), HISTORY_SHOWN)));
    }
}
