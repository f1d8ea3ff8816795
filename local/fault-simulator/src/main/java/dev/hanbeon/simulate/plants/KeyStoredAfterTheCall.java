package dev.hanbeon.simulate.plants;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.simulate.engine.World;
import java.util.concurrent.atomic.AtomicReference;

/** The claim is stored without its payment key. The request that made it still knows the key, and stores it with the result. */
final class KeyStoredAfterTheCall implements Plant {
    private static final String NO_KEY = "not-stored-yet";

    @Override
    public String defect() {
        return "The payment key is stored only after the call, so a charge cannot be looked up.";
    }

    @Override
    public void install(World world) {
        Graft.ports(world, "payment/confirm", ports -> {
            AtomicReference<String> inMemory = new AtomicReference<>(NO_KEY);
            Ports remembering = Graft.onRead(ports, row -> withKey(row, NO_KEY, requireNonNull(inMemory.get())));
            return Graft.onCommit(remembering, writes -> {
                Payment claim = Graft.written(writes, Payment.TYPE)
                        .filter(payment -> payment.status() == Payment.Status.APPROVING
                                && payment.confirmed().entry().lastCallAt() == null)
                        .orElse(null);
                if (claim == null) {
                    return writes;
                }
                String key = claim.confirmed().charge().paymentKey();
                inMemory.set(key);
                return Graft.replacing(writes, Payment.TYPE.decode(withKey(RowType.encode(claim, 1), key, NO_KEY)));
            });
        });
    }

    private static Row withKey(Row row, String old, String key) {
        return Graft.edit(row, Payment.TYPE, payment -> Json.read(row.body().replace(old, key), Payment.class));
    }
}
