package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.facts.Search;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "search", description = "Find orders by order id, merchantOrderId, buyer, paymentKey or tossOrderId.")
public final class SearchCommand extends OperatorCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = "The whole id. If nothing has it, the exit code is 4.")
    String id = "";

    @Override
    public Integer call() {
        Search.Hits hits = Search.of(client(), id.strip(), Search.MAX_HITS);
        List<Column<Search.Hit>> columns = new ArrayList<>(List.of(Column.text("Matched", Search.Hit::matchedBy)));
        OrderCommands.COLUMNS.forEach(column -> columns.add(column.within(Search.Hit::order)));
        ListPrinter<Search.Hit> listing = new ListPrinter<>(this, columns);
        hits.items().forEach(listing::add);
        listing.print(Map.of("more", hits.more()));
        if (hits.more()) {
            note("Only the first " + Format.number(Search.MAX_HITS) + " of a kind are shown.");
        }
        return hits.items().isEmpty() ? Exit.NOT_FOUND : Exit.OK;
    }
}
