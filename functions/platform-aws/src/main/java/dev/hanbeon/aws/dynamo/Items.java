package dev.hanbeon.aws.dynamo;

import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.IndexEntry;
import dev.hanbeon.platform.store.IndexKey;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Rows as DynamoDB items. */
public final class Items {
    public static final String PK = "pk";
    public static final String SK = "sk";
    public static final String TYPE = "type";
    static final String VERSION = "version";
    private static final String FORMAT = "format";
    private static final String GENERATION = "generation";
    private static final String BODY = "body";

    private Items() {}

    static Map<String, AttributeValue> of(Key key) {
        return Map.of(PK, AttributeValue.fromS(key.pk()), SK, AttributeValue.fromS(key.sk()));
    }

    public static Map<String, AttributeValue> of(Row row) {
        Map<String, AttributeValue> item = new TreeMap<>(of(row.key()));
        item.put(TYPE, AttributeValue.fromS(row.type()));
        item.put(FORMAT, number(row.format()));
        item.put(VERSION, number(row.version()));
        item.put(GENERATION, number(row.generation()));
        item.put(BODY, AttributeValue.fromS(row.body()));
        for (Index index : Index.values()) {
            IndexKey place = row.placeIn(index);
            if (place != null) {
                item.put(index.partitionAttribute(), AttributeValue.fromS(place.partition()));
                item.put(index.sortAttribute(), AttributeValue.fromS(place.sort()));
            }
        }
        return item;
    }

    /** Throws {@link IllegalStateException} for an item that Hanbeon did not write. */
    public static Row rowOf(Map<String, AttributeValue> item) {
        return new Row(
                keyOf(item),
                text(item, TYPE),
                Math.toIntExact(number(item, FORMAT)),
                number(item, VERSION),
                number(item, GENERATION),
                place(item, Index.DUE),
                place(item, Index.OWNER),
                place(item, Index.WORK),
                text(item, BODY));
    }

    static IndexEntry entryOf(Map<String, AttributeValue> item, Index index) {
        return new IndexEntry(keyOf(item), text(item, index.sortAttribute()));
    }

    static AttributeValue number(long value) {
        return AttributeValue.fromN(Long.toString(value));
    }

    private static long number(Map<String, AttributeValue> item, String name) {
        return Long.parseLong(attribute(item, name, AttributeValue::n));
    }

    static Key keyOf(Map<String, AttributeValue> item) {
        return new Key(text(item, PK), text(item, SK));
    }

    private static @Nullable IndexKey place(Map<String, AttributeValue> item, Index index) {
        return item.containsKey(index.partitionAttribute())
                ? new IndexKey(text(item, index.partitionAttribute()), text(item, index.sortAttribute()))
                : null;
    }

    private static String text(Map<String, AttributeValue> item, String name) {
        return attribute(item, name, AttributeValue::s);
    }

    private static String attribute(
            Map<String, AttributeValue> item, String name, Function<AttributeValue, String> read) {
        return Optional.ofNullable(item.get(name))
                .map(read)
                .orElseThrow(() -> new IllegalStateException(
                        "The item " + item.get(PK) + " " + item.get(SK) + " has no valid " + name));
    }
}
