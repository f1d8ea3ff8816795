package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.Table;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Gathers a list as text, so that a long one fits in memory and a failure halfway prints no part of it. */
final class ListPrinter<T> {
    private final OperatorCommand command;
    private final Table<T> table;
    private final ProgressNotes progress;
    private final List<String> jsonItems = new ArrayList<>();
    private int size;

    ListPrinter(OperatorCommand command, List<Column<T>> columns) {
        this.command = command;
        table = new Table<>(columns);
        progress = new ProgressNotes(command);
    }

    int size() {
        return size;
    }

    void add(T item) {
        if (command.json) {
            jsonItems.add(Json.write(item));
        } else {
            table.add(item);
        }
        size++;
        progress.accept("Read " + Format.number(size));
    }

    /** @param members what the JSON object holds besides {@code items} */
    void print(Object members) {
        PrintWriter out = command.out();
        if (command.json) {
            out.print('{');
            Json.tree(Json.write(members))
                    .forEachEntry((name, value) -> out.print(Json.write(name) + ":" + Json.write(value) + ","));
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
