package dev.hanbeon.bench.start;

import dev.hanbeon.platform.declare.FunctionEnvironment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;

/**
 * The confirm function's first reply, in real time. Each round starts three JVMs in turn, and a ratio is the median of
 * the rounds' ratios, so that a machine whose speed drifts slows both sides alike. The times are medians too.
 */
public record ColdStart(
        int rounds,
        double coldStartRatio,
        double primedFirstCallRatio,
        double confirmMillis,
        double bareMillis,
        double firstCallMillis,
        double primedFirstCallMillis) {
    private record Round(Launch bare, Launch cold, Launch primed) {}

    /** @param jar the Payment service's jar for Lambda */
    public static ColdStart measure(Path jar, int rounds, IntConsumer onRound)
            throws IOException, InterruptedException {
        List<Round> played = new ArrayList<>();
        try (TaskRoots roots = new TaskRoots();
                Surroundings world = new Surroundings()) {
            Path confirm = roots.unpack(jar);
            Path bare = roots.unpackBare(jar);
            // The first round only warms the servers and the file cache.
            Round unused = play(world, confirm, bare);
            while (played.size() < rounds) {
                onRound.accept(played.size() + 1);
                played.add(play(world, confirm, bare));
            }
        }
        return new ColdStart(
                rounds,
                median(played, round -> round.cold().millis() / round.bare().millis()),
                median(
                        played,
                        round -> round.primed().callMillis() / round.cold().callMillis()),
                median(played, round -> round.cold().millis()),
                median(played, round -> round.bare().millis()),
                median(played, round -> round.cold().callMillis()),
                median(played, round -> round.primed().callMillis()));
    }

    private static Round play(Surroundings world, Path confirm, Path bareRoot)
            throws IOException, InterruptedException {
        String bareEvent = world.newAttempt().bareEvent();
        Launch bare = Launch.of(bareRoot, BareHandler.class.getName(), world.variables(false), bareEvent);
        List<String> bareCalls = world.calls();
        Launch cold = confirm(world, confirm, false);
        if (!world.calls().equals(bareCalls)) {
            throw new IllegalStateException(
                    "The bare handler calls " + bareCalls + ", but confirm calls " + world.calls());
        }
        return new Round(bare, cold, confirm(world, confirm, true));
    }

    private static Launch confirm(Surroundings world, Path root, boolean snapStart)
            throws IOException, InterruptedException {
        String event = world.newAttempt().confirmEvent();
        return Launch.of(root, FunctionEnvironment.HANDLER, world.variables(snapStart), event);
    }

    private static double median(List<Round> rounds, ToDoubleFunction<Round> figure) {
        double[] sorted = rounds.stream().mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
