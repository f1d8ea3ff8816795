package dev.hanbeon.ops.admin;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.ops.ledger.Letter;
import dev.hanbeon.ops.replay.Replays;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Replays and discards, singly and in bulk. */
public final class ActionRoutes {
    private static final int MAX_IDS = 100;
    private static final Duration TIME_FOR_ONE = Duration.ofSeconds(3);

    private record Bulk(List<String> ids, Action action) {}

    /** Either the letter's status, or why it was left as it was. */
    record Outcome(
            String id,
            Letter.@Nullable Status status,
            @Nullable ErrorCode code,
            @Nullable String detail) {}

    private ActionRoutes() {}

    public static Response replay(Ports ports, Request request) {
        return one(Action.Kind.REPLAY, ports, request);
    }

    public static Response discard(Ports ports, Request request) {
        return one(Action.Kind.DISCARD, ports, request);
    }

    public static Response replayMany(Ports ports, Request request) {
        return many(Action.Kind.REPLAY, ports, request);
    }

    public static Response discardMany(Ports ports, Request request) {
        return many(Action.Kind.DISCARD, ports, request);
    }

    private static Response one(Action.Kind kind, Ports ports, Request request) {
        String id = request.path("id", LetterRoutes.ID);
        Action action = request.body(body -> Action.read(kind, ports, request, body));
        return Response.ok(LetterViews.of(apply(ports, action, id)));
    }

    private static Response many(Action.Kind kind, Ports ports, Request request) {
        Bulk bulk = request.body(body ->
                new Bulk(body.texts("ids", 1, MAX_IDS, LetterRoutes.ID), Action.read(kind, ports, request, body)));
        List<Outcome> outcomes = bulk.ids().stream()
                .distinct()
                .map(id -> outcome(ports, bulk.action(), id))
                .toList();
        return Response.ok(Map.of("items", outcomes));
    }

    private static Outcome outcome(Ports ports, Action action, String id) {
        if (!ports.deadline().covers(TIME_FOR_ONE)) {
            return new Outcome(
                    id, null, ErrorCode.TRY_AGAIN, "The request ran out of time before this id. Send it again.");
        }
        try {
            return new Outcome(id, apply(ports, action, id).status(), null, null);
        } catch (Problem refusal) {
            return new Outcome(id, null, refusal.code(), refusal.getMessage());
        } catch (PortFailure e) {
            ports.log().warn("The dead letter " + id + " could not be changed", null, e);
            return new Outcome(
                    id, null, ErrorCode.TRY_AGAIN, "It may or may not have taken effect. Send this id again.");
        }
    }

    private static Letter apply(Ports ports, Action action, String id) {
        Letter letter = action.commit(ports, id);
        return action.kind() == Action.Kind.REPLAY ? Replays.send(ports, letter) : letter;
    }
}
