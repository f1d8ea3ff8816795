package dev.hanbeon.wallet.purchase;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.wallet.apple.AppStore;
import dev.hanbeon.wallet.google.GooglePlay;
import dev.hanbeon.wallet.provider.Platform;
import dev.hanbeon.wallet.provider.PurchaseRef;
import dev.hanbeon.wallet.provider.StoreAnswer;
import dev.hanbeon.wallet.setup.Setup;
import java.util.Optional;

/** Both stores, for one invocation's work on one purchase. */
final class StoreCalls {
    private final Ports ports;
    private final Setup setup;
    private final PurchaseRef ref;
    private final Optional<GooglePlay> google;

    StoreCalls(Ports ports, Setup setup, PurchaseRef ref) {
        this.ports = ports;
        this.setup = setup;
        this.ref = ref;
        this.google = setup.googleApp(ref.app()).map(app -> new GooglePlay(ports, setup.urls(), app));
    }

    /** @param row as it was read before this call */
    Lookup lookUp(Purchase row, boolean vouched) {
        Optional<StoreAnswer> answer = ref.platform() == Platform.GOOGLE
                ? google.map(play -> play.lookUp(ref.storeId()))
                : setup.appleApp(ref.app())
                        .map(app -> new AppStore(ports, setup.urls(), app, requireNonNull(ref.environment()))
                                .lookUp(ref.storeId()));
        return new Lookup(
                ports.ids().next(),
                ref,
                row.evidence().revision(),
                vouched,
                setup.grantsSandbox(),
                answer.orElseGet(() -> new StoreAnswer.Unreachable("the app is not in the wallet's secret")));
    }

    void consume(String productId) {
        google.orElseThrow().consume(productId, ref.storeId());
    }
}
