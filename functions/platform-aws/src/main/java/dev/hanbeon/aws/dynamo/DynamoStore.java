package dev.hanbeon.aws.dynamo;

import dev.hanbeon.aws.sdk.Tries;
import dev.hanbeon.platform.ports.Contention;
import dev.hanbeon.platform.ports.Sleeper;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.IndexEntry;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Slice;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.platform.store.StoreLimits;
import dev.hanbeon.platform.store.Write;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;

/** One service's DynamoDB table. Safe for many threads. */
public final class DynamoStore implements Store {
    private static final int KEYS_PER_BATCH = 100;
    private static final int MAX_FRUITLESS_ROUNDS = 4;
    private static final Duration PAUSE = Duration.ofMillis(20);

    private final DynamoDbClient client;
    private final String table;
    private final Sleeper sleeper;

    /** @param client one that {@link AwsClients} built */
    public DynamoStore(DynamoDbClient client, String table) {
        this(client, table, Sleeper.REAL);
    }

    DynamoStore(DynamoDbClient client, String table, Sleeper sleeper) {
        this.client = client;
        this.table = table;
        this.sleeper = sleeper;
    }

    @Override
    public Optional<Row> get(Key key) {
        StoreLimits.check(key);
        GetItemResponse reply = call(() ->
                client.getItem(get -> get.tableName(table).key(Items.of(key)).consistentRead(true)));
        return reply.item().isEmpty() ? Optional.empty() : Optional.of(Items.rowOf(reply.item()));
    }

    @Override
    public Map<Key, Row> getAll(Collection<Key> keys) {
        List<Key> distinct = keys.stream().distinct().toList();
        distinct.forEach(StoreLimits::check);
        Map<Key, Row> found = new HashMap<>();
        for (int start = 0; start < distinct.size(); start += KEYS_PER_BATCH) {
            readBatch(distinct.subList(start, Math.min(distinct.size(), start + KEYS_PER_BATCH)))
                    .forEach(row -> found.put(row.key(), row));
        }
        // DynamoDB answers in any order, and a service must behave alike on every store.
        Map<Key, Row> asAsked = new LinkedHashMap<>();
        distinct.forEach(key -> asAsked.compute(key, (same, absent) -> found.get(key)));
        return asAsked;
    }

    @Override
    public Page<Row> query(Range range) {
        QueryRequest.Builder request = within(range, Items.PK, Items.SK).consistentRead(true);
        return page(range, request, Items::rowOf, row -> row.key().sk());
    }

    @Override
    public Page<IndexEntry> query(Index index, Range range) {
        QueryRequest.Builder request =
                within(range, index.partitionAttribute(), index.sortAttribute()).indexName(index.indexName());
        return page(range, request, item -> Items.entryOf(item, index), IndexEntry::sort);
    }

    @Override
    public CommitResult commit(List<Write> writes) {
        StoreLimits.check(writes);
        Tries tries = new Tries();
        try {
            if (writes.size() == 1 && writes.get(0) instanceof Write.Put put) {
                // Half the price of a transaction.
                client.putItem(Writes.alone(table, put)
                        .overrideConfiguration(tries::watch)
                        .build());
            } else {
                // The SDK adds a request token and keeps it across its tries, so a repeat is applied once.
                client.transactWriteItems(request -> request.transactItems(writes.stream()
                                .map(write -> Writes.inTransaction(table, write))
                                .toList())
                        .overrideConfiguration(tries::watch));
            }
            return CommitResult.COMMITTED;
        } catch (SdkException e) {
            return Failures.ofCommit(table, e, tries);
        }
    }

    @Override
    public Slice scan(String type, @Nullable Key after) {
        ScanResponse reply = call(() -> client.scan(scan -> scan.tableName(table)
                .consistentRead(true)
                .limit(Slice.MAX_EXAMINED)
                .exclusiveStartKey(after == null ? null : Items.of(after))
                .filterExpression("#type = :type")
                .expressionAttributeNames(Map.of("#type", Items.TYPE))
                .expressionAttributeValues(Map.of(":type", AttributeValue.fromS(type)))));
        return new Slice(
                reply.items().stream().map(Items::rowOf).toList(),
                reply.lastEvaluatedKey().isEmpty() ? null : Items.keyOf(reply.lastEvaluatedKey()));
    }

    @Override
    public void delete(Key key) {
        StoreLimits.check(key);
        call(() -> client.deleteItem(delete -> delete.tableName(table).key(Items.of(key))));
    }

    /** Large or throttled batches come back in parts. Each round reads a key or counts as fruitless, so it ends. */
    private List<Row> readBatch(List<Key> keys) {
        List<Row> rows = new ArrayList<>();
        List<Map<String, AttributeValue>> unread = keys.stream().map(Items::of).toList();
        int fruitless = 0;
        while (fruitless < MAX_FRUITLESS_ROUNDS) {
            KeysAndAttributes wanted = KeysAndAttributes.builder()
                    .keys(unread)
                    .consistentRead(true)
                    .build();
            BatchGetItemResponse reply =
                    call(() -> client.batchGetItem(get -> get.requestItems(Map.of(table, wanted))));
            reply.responses().getOrDefault(table, List.of()).forEach(item -> rows.add(Items.rowOf(item)));
            KeysAndAttributes rest = reply.unprocessedKeys().get(table);
            if (rest == null || rest.keys().isEmpty()) {
                return rows;
            }
            fruitless += rest.keys().size() < unread.size() ? 0 : 1;
            unread = rest.keys();
            sleeper.sleep(PAUSE.multipliedBy(1L << fruitless));
        }
        throw new Contention("The table " + table + " left " + unread.size() + " keys unread");
    }

    private QueryRequest.Builder within(Range range, String partitionAttribute, String sortAttribute) {
        StoreLimits.check(range);
        Map<String, String> names = new HashMap<>(Map.of("#partition", partitionAttribute));
        Map<String, AttributeValue> values =
                new HashMap<>(Map.of(":partition", AttributeValue.fromS(range.partition())));
        String bounds = "";
        if (range.from() != null) {
            values.put(":low", AttributeValue.fromS(range.from()));
            bounds = " AND #sort >= :low";
        }
        if (range.to() != null) {
            values.put(":high", AttributeValue.fromS(range.to()));
            bounds = range.from() == null ? " AND #sort <= :high" : " AND #sort BETWEEN :low AND :high";
        }
        // DynamoDB refuses a name that the expression does not use.
        if (!bounds.isEmpty()) {
            names.put("#sort", sortAttribute);
        }
        return QueryRequest.builder()
                .tableName(table)
                .keyConditionExpression("#partition = :partition" + bounds)
                .expressionAttributeNames(names)
                .expressionAttributeValues(values)
                .scanIndexForward(!range.descending());
    }

    /** Reads one item past the page: a LastEvaluatedKey alone does not say that there is more. */
    private <T> Page<T> page(
            Range range,
            QueryRequest.Builder request,
            Function<Map<String, AttributeValue>, T> read,
            Function<T, String> sortKey) {
        List<T> found = new ArrayList<>();
        boolean more = !range.isEmpty();
        while (more && found.size() <= range.limit()) {
            QueryResponse reply = call(() ->
                    client.query(request.limit(range.limit() + 1 - found.size()).build()));
            reply.items().forEach(item -> found.add(read.apply(item)));
            more = !reply.lastEvaluatedKey().isEmpty();
            request.exclusiveStartKey(reply.lastEvaluatedKey());
        }
        return Page.cut(found, range.limit(), sortKey);
    }

    private <T> T call(Supplier<T> request) {
        try {
            return request.get();
        } catch (SdkException e) {
            throw Failures.ofCall(table, e);
        }
    }
}
