package dev.hanbeon.app.release;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.events.EventType;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.events.EventCodec;
import dev.hanbeon.platform.rows.Outbox;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.store.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the release stored and sent opens whole. */
class StoredFormatTest {
    private static final String STATE = "(status|type|kind|cause|ending|entry\\.status|position\\.phase)=.*";
    private static final Map<String, List<RowType<?>>> TODAY =
            Release.TABLES.stream().collect(toMap(table -> table, Shapes::rowTypesOf));

    static Stream<Named<JsonNode>> shapes() {
        return Release.lines("shapes").stream()
                .map(shape -> Named.of(
                        shape.path("table").asText() + " " + shape.path("type").asText(), shape));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void theFixturesHoldTheTypeInEachOfItsStates(JsonNode shape) {
        List<Row> rows = rowsOf(shape);
        Set<String> values = rows.stream()
                .flatMap(row -> Leaves.of(Json.tree(row.body())).entrySet().stream())
                .map(leaf -> leaf.getKey().substring(1).replace('/', '.') + "=" + leaf.getValue())
                .collect(toSet());

        assertThat(rows).isNotEmpty();
        assertThat(held(shape).filter(path -> path.matches(STATE))).isSubsetOf(values);
    }

    /** Without a higher format, the release would rewrite such a row during a deploy, and drop what it does not know. */
    @ParameterizedTest
    @MethodSource("shapes")
    void aTypeKeepsEveryFieldAndConstantAndGainsFieldsOnlyWithAHigherFormat(JsonNode shape) {
        RowType<?> type =
                typeOf(shape.path("table").asText(), shape.path("type").asText());
        Set<String> today = Shapes.of(type.record());

        assertThat(today).containsAll(held(shape).toList());
        if (type.format() == shape.path("format").asInt()) {
            assertThat(fields(today.stream()))
                    .as("the fields of %s, whose format was not raised", type.name())
                    .isSubsetOf(fields(held(shape)));
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    void aRowThatIsReadAndWrittenAgainLosesNothingAndStaysInItsPlace(String table) {
        assertThat(Release.rows(table)).isNotEmpty().allSatisfy(row -> {
            if (row.type().equals(Outbox.TYPE)) {
                assertThat(EventCodec.entryOf(row).detail()).isEqualTo(row.body());
            } else {
                Row again = RowType.encode(typeOf(table, row.type()).decode(row), row.version());
                assertThat(Leaves.lost(Json.tree(row.body()), Json.tree(again.body())))
                        .isEmpty();
                assertThat(again.key()).isEqualTo(row.key());
                assertThat(again.generation()).isEqualTo(row.generation());
            }
        });
    }

    @Test
    void everyEventThatTheReleaseRoutesIsInFlight() throws IOException {
        Set<String> inFlight = Release.events();

        try (Stream<Path> templates = Files.list(Release.file("templates"))) {
            for (Path template : templates.toList()) {
                assertThat(Json.tree(Files.readString(template)).findValues("detail-type"))
                        .map(types -> types.get(0).asText())
                        .isSubsetOf(inFlight);
            }
        }
        assertThat(inFlight).hasSize(19);
    }

    @Test
    void aMessageThatIsReadLosesNothing() {
        assertThat(Release.lines("messages")).isNotEmpty().allSatisfy(message -> {
            String body = message.path("body").asText();
            JsonNode sent = Json.tree(body);
            Object event = EventCodec.fromMessage(
                    body, EventType.named(sent.path("detail-type").asText()).orElseThrow());
            assertThat(Leaves.lost(sent.at("/detail/data"), Json.tree(Json.write(event))))
                    .isEmpty();
        });
    }

    static List<String> tables() {
        return Release.TABLES;
    }

    private static RowType<?> typeOf(String table, String name) {
        return TODAY.get(table).stream()
                .filter(type -> type.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Nothing reads the " + name + " rows of " + table));
    }

    private static List<Row> rowsOf(JsonNode shape) {
        return Release.rows(shape.path("table").asText()).stream()
                .filter(row -> row.type().equals(shape.path("type").asText()))
                .toList();
    }

    private static Stream<String> held(JsonNode shape) {
        return shape.path("holds").valueStream().map(JsonNode::asText);
    }

    private static Set<String> fields(Stream<String> paths) {
        return paths.map(path -> path.replaceFirst("=.*", "")).collect(toSet());
    }
}
