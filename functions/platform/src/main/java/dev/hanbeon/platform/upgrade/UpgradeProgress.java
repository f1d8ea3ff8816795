package dev.hanbeon.platform.upgrade;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far an {@link Upgrade} has come.
 *
 * @param after the last row that this stage has dealt with
 */
public record UpgradeProgress(
        String name,
        Stage stage,
        Instant startedAt,
        @Nullable Key after) implements Stored {
    public static final RowType<UpgradeProgress> TYPE = RowType.declare("upgrade", 1, UpgradeProgress.class);

    /** Longer than a deployment, during which functions of the release before still write rows their way. */
    private static final Duration OLD_CODE_GONE = Duration.ofHours(1);

    public enum Stage {
        FIRST_PASS,
        CLOSING_PASS,
        DONE
    }

    public static Key keyOf(String name) {
        return new Key("upgrade#" + name, "progress");
    }

    /** Whether it has dealt with every row that was stored by then. */
    public boolean covers(Instant time) {
        return stage == Stage.DONE || (stage == Stage.CLOSING_PASS && !time.isAfter(startedAt));
    }

    boolean hasWork(Instant now) {
        return stage == Stage.FIRST_PASS
                || (stage == Stage.CLOSING_PASS && !now.isBefore(startedAt.plus(OLD_CODE_GONE)));
    }

    /** @param last null at the table's end */
    UpgradeProgress reached(@Nullable Key last) {
        if (last != null) {
            return new UpgradeProgress(name, stage, startedAt, last);
        }
        return new UpgradeProgress(name, stage == Stage.FIRST_PASS ? Stage.CLOSING_PASS : Stage.DONE, startedAt, null);
    }

    @Override
    public Key key() {
        return keyOf(name);
    }
}
