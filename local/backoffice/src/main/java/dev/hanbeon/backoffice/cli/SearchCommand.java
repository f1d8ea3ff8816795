package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.facts.Search;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.terminal.Format;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "search", description = "Find orders by order id, merchantOrderId, buyer, paymentKey or tossOrderId.")
public final class SearchCommand extends OperatorCommand {
    @Parameters(paramLabel = "ID", description = "The whole id. If nothing has it, the exit code is 4.")
    String id = "";

    @Override
    int run() {
        Search.Hits hits = Search.of(new HanbeonClient(admin()), id.strip());
        ListPrinter listing = new ListPrinter(
                this,
                Stream.concat(Stream.of(Pointer.text("Matched", "matchedBy")), OrderCommands.COLUMNS.stream())
                        .toList());
        hits.items().forEach(hit -> listing.add(Json.tree(Json.write(hit))));
        listing.print(Json.object().put("more", hits.more()));
        if (hits.more()) {
            note("Only the first " + Format.number(Search.MAX_HITS) + " of a kind are shown.");
        }
        return hits.items().isEmpty() ? Exit.NOT_FOUND : Exit.OK;
    }
}
