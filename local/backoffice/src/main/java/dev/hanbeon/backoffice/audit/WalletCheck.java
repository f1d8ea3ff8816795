package dev.hanbeon.backoffice.audit;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.audit.Findings.Difference;
import dev.hanbeon.backoffice.facts.Parallel;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.terminal.Format;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sets one balance against its entries. Entries never change, so what was posted after the balance was read is left out. */
final class WalletCheck {
    private static final String WALLETS = "/admin/wallets";

    private final JsonNode wallet;
    private final String member;
    private final Map<String, Difference> byRule = new LinkedHashMap<>();
    private final Set<String> granted = new HashSet<>();
    private long newest;
    private long count;
    private long sum;

    private WalletCheck(JsonNode wallet) {
        this.wallet = wallet;
        this.member = wallet.path("buyerId").asText();
    }

    static void run(Auditor.Scope scope, Findings findings) {
        if (!isDeployed(scope.admin())) {
            return;
        }
        findings.checked("wallets", 0);
        Parallel.map(
                scope.admin().list(WALLETS), wallet -> new WalletCheck(wallet).differences(scope.admin()), found -> {
                    findings.checked("wallets", 1);
                    found.forEach(findings::add);
                    scope.progress().accept("Checking wallets");
                });
    }

    private static boolean isDeployed(ApiConnection admin) {
        try {
            admin.page(WALLETS, 1, null);
            return true;
        } catch (ApiException e) {
            if (e.status() == 404) {
                return false;
            }
            throw e;
        }
    }

    private List<Difference> differences(ApiConnection admin) {
        String route = path("/admin/wallet?buyerId={}", member);
        admin.list(path("/admin/wallet/entries?buyerId={}", member)).forEachOrdered(this::add);
        long balance = wallet.path("balance").asLong();
        if (sum != balance) {
            report(
                    "balance-is-entries",
                    "The balance is " + Format.number(balance) + ", and its entries come to " + Format.number(sum)
                            + ".");
        }
        long counted = wallet.path("entries").asLong();
        if (count != counted
                || (newest > counted
                        && newest > admin.get(route).path("entries").asLong())) {
            report(
                    "entries-complete",
                    "The wallet counts " + counted + " entries. Of those " + count + " exist, and the newest is number "
                            + newest + ".");
        }
        return List.copyOf(byRule.values());
    }

    private void add(JsonNode entry) {
        long sequence = entry.path("sequence").asLong();
        newest = Math.max(newest, sequence);
        if (sequence > wallet.path("entries").asLong()) {
            return;
        }
        count++;
        sum += entry.path("points").asLong();
        String type = entry.path("type").asText();
        String purchaseId = entry.path("purchaseId").asText();
        if (type.equals("PURCHASE") && !granted.add(purchaseId)) {
            report("granted-once", "The purchase " + purchaseId + " was granted more than once.");
        }
        if (type.equals("SPEND") && entry.path("balance").asLong() < 0) {
            report("never-overdrawn", "The spend in entry " + sequence + " left less than nothing.");
        }
    }

    private void report(String rule, String detail) {
        byRule.putIfAbsent(rule, new Difference("P7", rule, member, detail));
    }
}
