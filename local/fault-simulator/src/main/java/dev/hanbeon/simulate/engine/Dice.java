package dev.hanbeon.simulate.engine;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A stream of random choices. Each part of a run has its own, so that leaving one part out disturbs few others. */
public final class Dice {
    private final SplittableRandom random;

    public Dice(long seed, String purpose) {
        // Mixed first, because neighbouring seeds must not give related runs.
        random = new SplittableRandom(new SplittableRandom(seed).nextLong() + purpose.hashCode());
    }

    public RandomGenerator random() {
        return random;
    }

    public boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    /** Both ends are included. */
    public int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    public Duration millis(int least, int most) {
        return Duration.ofMillis(between(least, most));
    }

    public Duration seconds(int least, int most) {
        return millis(least * 1000, most * 1000);
    }

    /** Every order of magnitude is equally likely, so that both tight races and long waits come up. */
    public Duration upTo(Duration longest) {
        return Duration.ofMillis((long) StrictMath.pow((double) longest.toMillis(), random.nextDouble()));
    }

    public <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
