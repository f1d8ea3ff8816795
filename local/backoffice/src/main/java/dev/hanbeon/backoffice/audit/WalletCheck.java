package dev.hanbeon.backoffice.audit;

import dev.hanbeon.backoffice.audit.AuditReport.Difference;
import dev.hanbeon.backoffice.facts.Parallel;
import dev.hanbeon.client.WalletsApi;
import dev.hanbeon.contracts.api.wallet.WalletEntryView;
import dev.hanbeon.contracts.api.wallet.WalletView;
import dev.hanbeon.terminal.Format;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sets one balance against its entries. Entries never change, so what was posted after the balance was read is left out. */
final class WalletCheck {
    private final WalletView wallet;
    private final Map<String, Difference> byRule = new LinkedHashMap<>();
    private final Set<String> granted = new HashSet<>();
    private long newest;
    private long count;
    private long sum;

    private WalletCheck(WalletView wallet) {
        this.wallet = wallet;
    }

    static void run(Auditor auditor, AuditFindings findings) {
        WalletsApi wallets = auditor.client().wallets();
        if (!wallets.isDeployed()) {
            return;
        }
        findings.checked("wallets", 0);
        Parallel.map(wallets.list(null, null).stream(), wallet -> lasting(auditor, wallet), found -> {
            findings.checked("wallets", 1);
            found.forEach(findings::add);
            auditor.progress().accept("Checking wallets");
        });
    }

    /** An erasure moves a wallet's entries in several commits, so what looks wrong is read again. */
    private static List<Difference> lasting(Auditor auditor, WalletView wallet) {
        WalletsApi wallets = auditor.client().wallets();
        if (new WalletCheck(wallet).differences(wallets).isEmpty()) {
            return List.of();
        }
        auditor.pause().run();
        return wallets.find(wallet.buyerId())
                .map(again -> new WalletCheck(again).differences(wallets))
                .orElse(List.of());
    }

    private List<Difference> differences(WalletsApi wallets) {
        wallets.entries(wallet.buyerId()).stream().forEachOrdered(this::add);
        if (sum != wallet.balance()) {
            report(
                    "balance-is-entries",
                    "The balance is " + Format.number(wallet.balance()) + ", and its entries come to "
                            + Format.number(sum) + ".");
        }
        long counted = wallet.entries();
        if (count != counted
                || (newest > counted
                        && newest
                                > wallets.find(wallet.buyerId())
                                        .map(WalletView::entries)
                                        .orElse(newest))) {
            report(
                    "entries-complete",
                    "The wallet counts " + counted + " entries. Of those " + count + " exist, and the newest is number "
                            + newest + ".");
        }
        return List.copyOf(byRule.values());
    }

    private void add(WalletEntryView entry) {
        newest = Math.max(newest, entry.sequence());
        if (entry.sequence() > wallet.entries()) {
            return;
        }
        count++;
        sum += entry.points();
        if (entry.type() == WalletEntryView.Type.PURCHASE && !granted.add(entry.purchaseId())) {
            report("granted-once", "The purchase " + entry.purchaseId() + " was granted more than once.");
        }
        if (entry.type() == WalletEntryView.Type.SPEND && entry.balance() < 0) {
            report("never-overdrawn", "The spend in entry " + entry.sequence() + " left less than nothing.");
        }
    }

    private void report(String rule, String detail) {
        byRule.putIfAbsent(rule, new Difference("P7", rule, wallet.buyerId(), detail));
    }
}
