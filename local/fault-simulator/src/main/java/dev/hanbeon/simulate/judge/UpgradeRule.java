package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import java.util.List;
import java.util.stream.Stream;

/** What an earlier release kept under another spelling of a SKU stays on sale, on the same terms. */
final class UpgradeRule extends Rule {
    UpgradeRule(Bench bench) {
        super(bench);
    }

    /** A request may merge its SKU's spellings before it acts. That commit must add no unit. */
    static boolean isMerge(List<Change> changes) {
        return changes.stream()
                .map(Change::after)
                .anyMatch(row -> row.is("stock") && !row.subject().equals(Evidence.composed(row.subject())));
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        for (Change change : changes) {
            StoredRow row = change.after();
            if (row.is("product")
                    && row.service().equals("order")
                    && by.serves(CatalogRule.EDIT).isEmpty()) {
                require(
                        evidence.replacedBy(change)
                                .filter(old -> Stream.of("price", "taxFree")
                                        .allMatch(term -> old.at(term).equals(row.at(term))))
                                .isPresent(),
                        Check.UPGRADE_KEEPS_TERMS,
                        () -> by + " wrote " + row.at());
            } else if (change.inserts("adjustment")) {
                requireMerged(row, row.subject());
            } else if (change.inserts("reservation") && !row.status().equals("RELEASED")) {
                for (JsonNode line :
                        Bills.lines(rows().one(row.subject(), "order").orElseThrow())) {
                    requireMerged(row, line.required("sku").asText());
                }
            }
        }
    }

    private void requireMerged(StoredRow decision, String sku) {
        evidence.spelledOtherwise(sku, "stock")
                .ifPresent(other -> require(
                        other.number("available") == 0,
                        Check.SPELLINGS_MERGED,
                        () -> decision + " leaves out " + other.at()));
    }
}
