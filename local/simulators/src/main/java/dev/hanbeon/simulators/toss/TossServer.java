package dev.hanbeon.simulators.toss;

import dev.hanbeon.simulators.http.LoopbackServer;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.Outcome.Reply;

/** Serves a simulator, and its {@link SimulatorRoutes}, on 127.0.0.1 in place of {@code https://api.tosspayments.com}. */
public final class TossServer extends LoopbackServer {
    private static final Outcome TOO_LARGE =
            Reply.json(413, TossJson.error("INVALID_REQUEST", "The body is over 1 MiB."));

    private TossServer(TossSimulator toss, int port) {
        super(
                "Toss",
                port,
                TOO_LARGE,
                request -> request.target().startsWith(SimulatorRoutes.PREFIX)
                        ? new SimulatorRoutes(toss).handle(request)
                        : toss.handle(request));
    }

    /** Port 0 takes any free port. */
    public static TossServer start(TossSimulator toss, int port) {
        return new TossServer(toss, port);
    }
}
