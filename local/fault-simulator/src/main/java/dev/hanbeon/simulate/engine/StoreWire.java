package dev.hanbeon.simulate.engine;

import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.ProviderRequest;
import dev.hanbeon.simulators.stores.AppStoreSimulator;
import dev.hanbeon.simulators.stores.GooglePlaySimulator;
import dev.hanbeon.simulators.stores.SimulatedStore;
import dev.hanbeon.simulators.stores.StoreFault;
import dev.hanbeon.simulators.stores.StoreOperation;
import dev.hanbeon.simulators.stores.StorePurchase;
import dev.hanbeon.simulators.stores.StoreQuirk;
import dev.hanbeon.stack.cloud.DirectTransport;
import dev.hanbeon.stack.http.LocalStores;
import java.net.URI;
import java.security.Security;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Google Play and the App Store, and the way to them. An answer takes time to come back, and may be old by then. */
public final class StoreWire {
    /** Names that nothing resolves: calls are handed to the simulators in memory. */
    static final String HOST = "stores.invalid";

    private static final String SANDBOX_HOST = "sandbox." + HOST;

    /** The keys behind it are minted once, when the first run with a wallet begins. */
    static final String SECRET =
            LocalStores.secretFor(URI.create("https://" + HOST), URI.create("https://" + SANDBOX_HOST));

    static {
        Security.insertProviderAt(new BouncyCastleEs256(), 1);
    }

    private final World world;
    private final Dice dice;
    private final GooglePlaySimulator google;
    private final AppStoreSimulator apple;
    private Instant lastMove = Instant.MIN;

    StoreWire(World world) {
        this.world = world;
        this.dice = world.dice("stores");
        Set<StoreQuirk> quirks = EnumSet.allOf(StoreQuirk.class);
        quirks.removeIf(quirk -> world.dice(quirk.name()).chance(0.5));
        google = new GooglePlaySimulator(world.scheduler(), dice.random().nextLong(), LocalStores.KEYS, quirks);
        apple = new AppStoreSimulator(world.scheduler(), dice.random().nextLong(), LocalStores.KEYS, quirks);
    }

    public GooglePlaySimulator google() {
        return google;
    }

    public AppStoreSimulator apple() {
        return apple;
    }

    /** Both stores' books. */
    public List<StorePurchase> purchases() {
        return Stream.concat(google.purchases().stream(), apple.purchases().stream())
                .toList();
    }

    /** Whoever moves a purchase says so here, for the witnesses. */
    public void moved(StorePurchase purchase) {
        lastMove = world.now();
        world.tell(witness -> witness.purchaseMoved(purchase));
    }

    public Instant lastMove() {
        return lastMove;
    }

    Optional<Transport.Reply> carry(Transport.Call call, Fate fate) {
        Instant givesUpAt = world.now().plus(call.timeout());
        Duration trip = fate.kind() == Fate.Kind.SLOW ? fate.time() : dice.millis(20, 400);
        Duration outward = dice.millis(0, (int) trip.toMillis());
        world.scheduler().sleep(outward);
        Outcome outcome = serve(call, fate);
        world.scheduler().sleep(trip.minus(outward));
        return DirectTransport.replyOf(outcome).or(() -> world.wire().silence(givesUpAt));
    }

    private Outcome serve(Transport.Call call, Fate fate) {
        URI uri = call.uri();
        SimulatedStore store = uri.getRawPath().startsWith("/inApps/") ? apple : google;
        Function<StoreOperation, StoreFault> fault = fate.atStore();
        if (fault != null) {
            Stream.of(StoreOperation.values()).map(fault).forEach(store::script);
        }
        ProviderRequest request = DirectTransport.requestOf(call);
        Outcome outcome = uri.getHost().equals(SANDBOX_HOST) ? apple.handleSandbox(request) : store.handle(request);
        store.clearFaults();
        return outcome;
    }
}
