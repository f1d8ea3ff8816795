package dev.hanbeon.ops.admin;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.ops.BulkDiscardRequest;
import dev.hanbeon.contracts.api.ops.BulkOutcomeView;
import dev.hanbeon.contracts.api.ops.BulkOutcomeView.Item;
import dev.hanbeon.contracts.api.ops.BulkReplayRequest;
import dev.hanbeon.contracts.api.ops.DeadLetterStatus;
import dev.hanbeon.contracts.api.ops.DiscardRequest;
import dev.hanbeon.contracts.api.ops.ReplayRequest;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.ops.ledger.Letter;
import dev.hanbeon.ops.replay.Replays;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replays and discards, singly and in bulk. */
public final class ActionRoutes {
    private static final int MAX_IDS = 100;
    private static final Duration TIME_FOR_ONE = Duration.ofSeconds(3);

    private ActionRoutes() {}

    public static Response replay(Ports ports, Request request) {
        String id = request.path("id", LetterRoutes.ID);
        ReplayRequest asked = request.body(body -> new ReplayRequest(
                body.text("actor", Text.ACTOR),
                body.text("reason", Text.REASON),
                expectedStatus(body),
                destination(body)));
        return Response.ok(LetterViews.of(apply(ports, Action.of(ports, request, asked), id)));
    }

    public static Response discard(Ports ports, Request request) {
        String id = request.path("id", LetterRoutes.ID);
        DiscardRequest asked = request.body(body -> new DiscardRequest(
                body.text("actor", Text.ACTOR), body.text("reason", Text.REASON), expectedStatus(body)));
        return Response.ok(LetterViews.of(apply(ports, Action.of(ports, request, asked), id)));
    }

    public static Response replayMany(Ports ports, Request request) {
        BulkReplayRequest bulk = request.body(body -> new BulkReplayRequest(
                ids(body),
                body.text("actor", Text.ACTOR),
                body.text("reason", Text.REASON),
                expectedStatus(body),
                destination(body)));
        ReplayRequest each = new ReplayRequest(bulk.actor(), bulk.reason(), bulk.expectedStatus(), bulk.destination());
        return many(ports, Action.of(ports, request, each), bulk.ids());
    }

    public static Response discardMany(Ports ports, Request request) {
        BulkDiscardRequest bulk = request.body(body -> new BulkDiscardRequest(
                ids(body), body.text("actor", Text.ACTOR), body.text("reason", Text.REASON), expectedStatus(body)));
        DiscardRequest each = new DiscardRequest(bulk.actor(), bulk.reason(), bulk.expectedStatus());
        return many(ports, Action.of(ports, request, each), bulk.ids());
    }

    private static Response many(Ports ports, Action action, List<String> ids) {
        return Response.ok(new BulkOutcomeView(
                ids.stream().distinct().map(id -> outcome(ports, action, id)).toList()));
    }

    /** Either the letter's status, or why it was left as it was. */
    private static Item outcome(Ports ports, Action action, String id) {
        if (!ports.deadline().covers(TIME_FOR_ONE)) {
            return left(id, ErrorCode.TRY_AGAIN, "The request ran out of time before this id. Send it again.");
        }
        try {
            Letter letter = apply(ports, action, id);
            return new Item(id, Enums.as(DeadLetterStatus.class, letter.status()), null, null);
        } catch (Problem refusal) {
            return left(id, refusal.code(), refusal.getMessage());
        } catch (PortFailure e) {
            ports.log().warn("The dead letter " + id + " could not be changed", null, e);
            return left(id, ErrorCode.TRY_AGAIN, "It may or may not have taken effect. Send this id again.");
        }
    }

    private static Item left(String id, ErrorCode code, @Nullable String detail) {
        return new Item(id, null, code.name(), detail);
    }

    private static Letter apply(Ports ports, Action action, String id) {
        Letter letter = action.commit(ports, id);
        return action.kind() == Action.Kind.REPLAY ? Replays.send(ports, letter) : letter;
    }

    private static List<String> ids(Fields body) {
        return body.texts("ids", 1, MAX_IDS, LetterRoutes.ID);
    }

    private static @Nullable DeadLetterStatus expectedStatus(Fields body) {
        return body.has("expectedStatus") ? body.choice("expectedStatus", DeadLetterStatus.class) : null;
    }

    private static @Nullable String destination(Fields body) {
        return body.optionalText("destination", Text.line(200));
    }
}
