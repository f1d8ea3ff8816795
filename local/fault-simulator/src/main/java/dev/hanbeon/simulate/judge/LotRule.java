package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** P9 within the wallet: lots are spent, expire and come back as the judge's own {@link LotBook} says. */
final class LotRule extends Rule {
    private static final String GRANTS = "POST /admin/wallets/{buyerId}/grants";
    private static final String REVERSAL = "POST /admin/wallets/{buyerId}/entries/{sequence}/reversal";

    private final Set<LotBook.Posted> reversed = new HashSet<>();

    LotRule(Bench bench) {
        super(bench);
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        for (Change change : changes) {
            StoredRow row = change.after();
            if (row.is("wallet") && row.has("lots") && !LotBooks.lags(row)) {
                checkLots(row);
            } else if (row.is("entry")) {
                Optional<LotBook.Posted> posted = bookOf(row).entry(row.number("sequence"));
                posted.ifPresent(due -> checkKinds(row, due));
                if (evidence.lots().isNewEntry(change)) {
                    posted.ifPresent(due -> checkTimes(by, row, due));
                    checkReversal(by, row);
                }
            }
        }
    }

    @Override
    void atRest() {
        evidence.lots().all().forEach((member, book) -> {
            long lapsed = book.lapsedBy(evidence.now().minus(World.MAX_SKEW));
            require(
                    lapsed == 0,
                    Check.LAPSED_POINTS_EXPIRE,
                    () -> member + " still has " + lapsed + " in " + book.lots());
        });
    }

    private void checkLots(StoredRow wallet) {
        Map<LotBook.Batch, Long> stored = new HashMap<>();
        for (StoredRow lot : rows().about(wallet.text("lots", "lotsId"), "lot")) {
            LotBook.Batch batch = new LotBook.Batch(
                    lot.number("origin", "sequence"),
                    lot.has("origin", "purchaseId"),
                    LotBook.expiryOf(lot.at("origin")));
            stored.merge(batch, lot.number("points"), Long::sum);
        }
        LotBook book = bookOf(wallet);
        require(
                stored.equals(new HashMap<>(book.lots())) && wallet.number("rewarded") == book.rewarded(),
                Check.LOTS_FOLLOW_ENTRIES,
                () -> wallet + " has " + wallet.number("rewarded") + " rewarded and " + stored + ", not "
                        + book.lots());
    }

    private void checkKinds(StoredRow entry, LotBook.Posted due) {
        require(
                entry.optional("rewarded").asLong(due.rewarded()) == due.rewarded(),
                Check.KINDS_IN_TURN,
                () -> describe(entry) + " should change the rewarded points by " + due.rewarded() + ", not "
                        + entry.optional("rewarded"));
    }

    private void checkTimes(Invocation by, StoredRow entry, LotBook.Posted due) {
        boolean timely = switch (entry.text("type")) {
            case "GRANT" ->
                by.serves(GRANTS)
                        .filter(ask -> LotBook.expiryOf(ask.body()).equals(LotBook.expiryOf(entry.at("source"))))
                        .isPresent();
            case "EXPIRY" ->
                -entry.number("points") == due.lapsed()
                        && !Instant.parse(entry.text("at"))
                                .isAfter(evidence.now().plus(World.MAX_SKEW));
            default -> true;
        };
        require(timely, Check.EXPIRES_AS_GRANTED, () -> describe(entry) + ", when " + due.lapsed() + " had lapsed");
        require(
                !entry.text("type").equals("SPEND") || due.lapsed() == 0,
                Check.LAPSED_NOT_SPENT,
                () -> describe(entry) + ", when " + due.lapsed() + " had lapsed");
    }

    private void checkReversal(Invocation by, StoredRow entry) {
        if (!entry.text("type").equals("RETURN") || entry.has("source", "orderId")) {
            return;
        }
        long sequence = entry.number("source", "spendSequence");
        require(
                by.serves(REVERSAL)
                                .filter(ask -> ask.parameter("sequence").equals(Long.toString(sequence)))
                                .isPresent()
                        && bookOf(entry)
                                .entry(sequence)
                                .filter(spend -> spend.entry().text("type").equals("SPEND")
                                        && !spend.entry().has("source", "orderId")
                                        && spend.entry().number("points") == -entry.number("points"))
                                .filter(reversed::add)
                                .isPresent(),
                Check.REVERSED_ONCE,
                () -> describe(entry) + " undoes entry " + sequence);
    }

    private LotBook bookOf(StoredRow row) {
        return evidence.lots().of(row.subject());
    }

    private static String describe(StoredRow entry) {
        return entry.text("type") + " of " + entry.number("points") + " for " + entry.subject();
    }
}
