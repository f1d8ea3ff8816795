package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.read;

import dev.hanbeon.contracts.api.PageView;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list that has not been fetched yet. Read it a page at a time, or as one stream. */
public final class PagedList<T> {
    private final ApiConnection api;
    private final String target;
    private final Class<T> type;

    PagedList(ApiConnection api, String target, Class<T> type) {
        this.api = api;
        this.target = target;
        this.type = type;
    }

    /** A page may be short or empty and still have a next one. */
    public PageView<T> page(int limit, @Nullable String cursor) {
        ApiConnection.Page page = api.page(target, limit, cursor);
        return new PageView<>(
                page.items().stream().map(item -> read(item, type)).toList(), page.next());
    }

    /** The first item of the first page, in one call. */
    public Optional<T> first() {
        return page(1, null).items().stream().findFirst();
    }

    /** Every item. A page is fetched only when the stream reaches it. */
    public Stream<T> stream() {
        return api.list(target).map(item -> read(item, type));
    }

    /** Adds a parameter to the query, unless its value is null. */
    public PagedList<T> where(String filter, @Nullable Object value) {
        return value == null
                ? this
                : new PagedList<>(api, target + (target.contains("?") ? "&" : "?") + filter + path("={}", value), type);
    }
}
