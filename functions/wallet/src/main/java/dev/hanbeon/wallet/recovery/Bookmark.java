package dev.hanbeon.wallet.recovery;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far one history has been read.
 *
 * @param readUntil every window up to here has been read to its end
 * @param window the one being read, if it has more pages
 */
@RecordBuilder
public record Bookmark(
        String history,
        Instant readUntil,
        Instant nextRunAt,
        @Nullable Window window,
        @Nullable String lastError) implements Stored, BookmarkBuilder.With {
    public static final RowType<Bookmark> TYPE = RowType.declare("bookmark", 1, Bookmark.class);
    static final String PARTITION = "bookmarks";

    public record Window(Instant from, Instant to, @Nullable String pageToken) {
        Window atPage(@Nullable String token) {
            return new Window(from, to, token);
        }
    }

    static Key keyOf(String history) {
        return new Key(PARTITION, history);
    }

    @Override
    public Key key() {
        return keyOf(history);
    }
}
