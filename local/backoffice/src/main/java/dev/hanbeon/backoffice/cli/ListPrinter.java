package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.Table;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Gathers a list as text, so that a long one fits in memory and a failure halfway prints no part of it. */
final class ListPrinter {
    private final OperatorCommand command;
    private final Table<JsonNode> table;
    private final ProgressNotes progress;
    private final List<String> jsonItems = new ArrayList<>();
    private int size;

    ListPrinter(OperatorCommand command, List<Column<JsonNode>> columns) {
        this.command = command;
        table = new Table<>(columns);
        progress = new ProgressNotes(command);
    }

    int size() {
        return size;
    }

    void add(JsonNode item) {
        if (command.json) {
            jsonItems.add(Json.write(item));
        } else {
            table.add(item);
        }
        size++;
        progress.accept("Read " + Format.number(size));
    }

    /** @param members what the JSON object holds besides {@code items} */
    void print(ObjectNode members) {
        PrintWriter out = command.out();
        if (command.json) {
            out.print('{');
            members.forEachEntry((name, value) -> out.print(Json.write(name) + ":" + Json.write(value) + ","));
            out.print("\"items\":[");
            for (int i = 0; i < size; i++) {
                out.append(i == 0 ? "" : ",").append(jsonItems.get(i));
            }
            out.println("]}");
        } else if (table.isEmpty()) {
            out.println("None.");
        } else {
            table.print(out);
        }
    }
}
