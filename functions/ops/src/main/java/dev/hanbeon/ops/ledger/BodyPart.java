package dev.hanbeon.ops.ledger;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A piece of a letter's body. SQS takes 1 MiB and a row 400 KB, and a list should not have to read bodies. */
public record BodyPart(String letterId, int index, String text) implements Stored {
    public static final RowType<BodyPart> TYPE = RowType.declare("dead-letter-body", 1, BodyPart.class);

    /** JSON spends at most six bytes on a code point. */
    private static final int CODE_POINTS = 60_000;

    public static List<BodyPart> split(String letterId, String body) {
        int[] points = body.codePoints().toArray();
        List<BodyPart> parts = new ArrayList<>();
        for (int from = 0; from < points.length; from += CODE_POINTS) {
            parts.add(new BodyPart(
                    letterId, parts.size(), new String(points, from, Math.min(CODE_POINTS, points.length - from))));
        }
        return parts;
    }

    public static String join(Store store, Letter letter) {
        List<Key> keys = IntStream.range(0, letter.bodyParts())
                .mapToObj(index -> keyOf(letter.id(), index))
                .toList();
        Map<Key, Row> rows = store.getAll(keys);
        return keys.stream()
                .map(key -> TYPE.decode(requireNonNull(rows.get(key), () -> key + " is missing"))
                        .text())
                .collect(Collectors.joining());
    }

    /** Writes another body over a letter's, and empties the parts that are left over. Returns how many parts there are. */
    public static int replace(Tx tx, Letter letter, String body) {
        List<BodyPart> parts = split(letter.id(), body);
        while (parts.size() < letter.bodyParts()) {
            parts.add(new BodyPart(letter.id(), parts.size(), ""));
        }
        tx.getAll(TYPE, parts.stream().map(BodyPart::key).toList());
        parts.forEach(tx::put);
        return parts.size();
    }

    private static Key keyOf(String letterId, int index) {
        return new Key(Letter.partitionOf(letterId), "body#" + index);
    }

    @Override
    public Key key() {
        return keyOf(letterId, index);
    }
}
