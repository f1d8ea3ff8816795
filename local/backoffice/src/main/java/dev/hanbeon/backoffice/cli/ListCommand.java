package dev.hanbeon.backoffice.cli;

import dev.hanbeon.client.PagedList;
import dev.hanbeon.contracts.api.PageView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Prints the start of a list, and says if there is more. */
final class ListCommand extends OperatorCommand {
    private static final int MAX_LIMIT = 100_000;
    private static final int MAX_PAGE = 100;

    @Option(names = "--limit", paramLabel = "N", description = "The most rows to show, up to 100000. Default: 100.")
    int limit = 100;

    /** What {@link StatusOption} was given. */
    <E extends Enum<E>> @Nullable E status(Class<E> type) {
        return type.cast(
                spec.commandLine().getCommandSpec().findOption("--status").getValue());
    }

    <T> void list(PagedList<T> rows, List<Column<T>> columns) {
        if (limit < 1 || limit > MAX_LIMIT) {
            throw mistake("--limit must be from 1 to " + MAX_LIMIT);
        }
        ListPrinter<T> listing = new ListPrinter<>(this, columns);
        String cursor = null;
        do {
            PageView<T> page = rows.page(Math.min(MAX_PAGE, limit - listing.size()), cursor);
            page.items().forEach(listing::add);
            cursor = page.next();
        } while (cursor != null && listing.size() < limit);
        listing.print(Map.of("more", cursor != null));
        if (cursor != null) {
            note("There are more than these " + Format.number(limit) + ". Raise --limit to see them.");
        }
    }
}
