package dev.hanbeon.payment.checkout;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The switch that stops new attempts, for a Toss outage. Without its row, payments run. */
public record Pause(boolean paused, long changes, Audit by) implements Stored {
    public static final RowType<Pause> TYPE = RowType.declare("pause", 1, Pause.class);
    public static final Key KEY = new Key("switch", "pause");

    /** Its kind in the work index, where it is listed while it is on, so that a forgotten pause is alarmed. */
    public static final String KIND = "pause";

    public static final String PAUSED = "PAUSED";

    /** The row is read and not guarded: every buyer's commit would otherwise contend for it. */
    static boolean isOn(Tx tx) {
        return tx.get(TYPE, KEY).filter(Pause::paused).isPresent();
    }

    static void refuseIfOn(Tx tx) {
        if (isOn(tx)) {
            throw new Problem(ErrorCode.PAYMENTS_PAUSED, "The shop takes no new payments for now. Nothing was charged.")
                    .retryAfter(Duration.ofSeconds(60));
        }
    }

    @Override
    public Key key() {
        return KEY;
    }

    @Override
    public @Nullable Work work() {
        return paused ? new Work(KIND, PAUSED, by.at()) : null;
    }
}
