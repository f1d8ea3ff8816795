package dev.hanbeon.wallet.purchase;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.wallet.apple.AppleSignatures;
import dev.hanbeon.wallet.google.GooglePlay;
import dev.hanbeon.wallet.points.WalletProduct;
import dev.hanbeon.wallet.points.Wallet;
import dev.hanbeon.wallet.setup.Setup;
import dev.hanbeon.wallet.provider.StoreAnswer;
import dev.hanbeon.wallet.provider.PurchaseFacts;
import dev.hanbeon.wallet.provider.Platform;
import dev.hanbeon.wallet.provider.PurchaseRef;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A member presents a receipt. */
public final class ReceiptRoute {
    private static final Text PLATFORM = Text.matching("google|apple", "\"google\" or \"apple\"");

    /** Whatever else is wrong with a receipt, it gets the same 422. */
    private static final Text RECEIPT = new Text(receipt -> !receipt.isEmpty(), "the store's receipt");

    private record Presented(Platform platform, @Nullable String app, String receipt, Presentation claim) {}

    private record Granted(String purchaseId, PurchaseState status, long balance, long points, boolean duplicated) {}

    private record Waiting(String purchaseId, PurchaseState status) {}

    private ReceiptRoute() {}

    public static Response charge(Ports ports, Request request) {
        Presented presented = request.body(body -> new Presented(
                Platform.valueOf(body.text("platform", PLATFORM).toUpperCase(Locale.ROOT)),
                body.optionalText("app", Setup.APP_NAME),
                body.text("receipt", RECEIPT),
                new Presentation(
                        request.buyerId(),
                        body.text("productId", WalletProduct.ID),
                        request.isAdmin() ? Audit.optional(request, body, ports.now()) : null)));
        Setup setup = Setup.of(ports);
        PurchaseRef ref = refOf(setup, presented).orElseThrow(ReceiptRoute::invalid);
        Presentation claim = presented.claim();

        Purchase row = Purchases.read(ports, ref);
        refuseConflict(row, ref, claim);
        if (row.isSettled()) {
            return reply(ports, row, null);
        }
        Lookup lookup = new StoreCalls(ports, setup, ref).lookUp(row, ref.platform() == Platform.APPLE);
        Purchase after = ports.transact(tx -> {
            Settlement settlement = new Settlement(tx, ports.ids(), ref);
            refuseConflict(settlement.before(), ref, claim);
            if (settlement.before().isSettled()) {
                return settlement.before();
            }
            if (lookup.answer() instanceof StoreAnswer.NotFound
                    && !lookup.vouched()
                    && !settlement.before().evidence().vouched()) {
                throw invalid();
            }
            Purchase result = settlement.answered(lookup, claim).result();
            refuseConflict(result, ref, claim);
            refuseUnkept(result, ref, claim);
            return settlement.save();
        });
        return reply(ports, after, lookup.id());
    }

    /** The key comes from the receipt alone. */
    private static Optional<PurchaseRef> refOf(Setup setup, Presented presented) {
        if (presented.platform() == Platform.APPLE) {
            String named =
                    choose(setup.apple(), Setup.AppleApp::name, presented).name();
            Optional<PurchaseRef> signed = AppleSignatures.receipt(setup.apple(), presented.receipt());
            if (signed.isPresent() && !signed.get().app().equals(named)) {
                throw conflict();
            }
            return signed;
        }
        String app = choose(setup.google(), Setup.GoogleApp::name, presented).name();
        return Optional.of(presented.receipt())
                .filter(GooglePlay.PURCHASE_TOKEN::allows)
                .map(token -> new PurchaseRef(app, Platform.GOOGLE, token, null));
    }

    private static <A> A choose(List<A> apps, Function<A, String> name, Presented presented) {
        if (apps.isEmpty()) {
            throw Problem.invalid("platform", "is not set up for any app");
        }
        List<A> named = apps.stream()
                .filter(app -> presented.app() == null || name.apply(app).equals(presented.app()))
                .toList();
        if (named.size() != 1) {
            throw Problem.invalid(
                    "app",
                    named.isEmpty()
                            ? "is not an app on this platform"
                            : "is required, because several apps use this platform");
        }
        return named.get(0);
    }

    private static void refuseConflict(Purchase row, PurchaseRef ref, Presentation claim) {
        PurchaseFacts facts = row.evidence().facts();
        if (facts != null
                && (!row.ref().equals(ref)
                        || !facts.productId().equals(claim.productId())
                        || (row.buyerId() != null && !row.buyerId().equals(claim.buyerId())))) {
            throw conflict();
        }
    }

    /** A 202 says that we will keep trying, and a row that the store has not yet described has room for one claim. */
    private static void refuseUnkept(Purchase row, PurchaseRef ref, Presentation claim) {
        Presentation kept = row.claim();
        if (row.evidence().facts() == null
                && kept != null
                && !(row.ref().equals(ref) && kept.productId().equals(claim.productId()))) {
            throw new Problem(ErrorCode.TRY_AGAIN, "The store cannot be asked now. Present the receipt again later.");
        }
    }

    private static Response reply(Ports ports, Purchase row, @Nullable String lookupId) {
        String purchaseId = row.ref().purchaseId();
        return switch (row.status()) {
            case GRANTED -> {
                Purchase.Grant grant = requireNonNull(row.grant());
                Wallet wallet = ports.rows()
                        .get(Wallet.TYPE, Wallet.keyOf(requireNonNull(row.buyerId())))
                        .orElseThrow();
                yield Response.json(
                        201,
                        new Granted(
                                purchaseId,
                                row.status(),
                                wallet.balance(),
                                grant.points(),
                                !grant.by().equals(lookupId)));
            }
            case UNVERIFIED, PENDING, OWNERLESS, UNKNOWN_PRODUCT ->
                Response.json(202, new Waiting(purchaseId, row.status()));
            case REFUNDED -> throw new Problem(ErrorCode.PURCHASE_REFUNDED, "The store has refunded this purchase.");
            case CANCELLED -> throw new Problem(ErrorCode.PURCHASE_CANCELLED, "The store has cancelled this purchase.");
            case SANDBOX_REFUSED ->
                throw new Problem(
                        ErrorCode.SANDBOX_REFUSED, "This is a test purchase, and sandboxPurchases is \"refuse\".");
            case INVALID -> throw invalid();
        };
    }

    /** One answer for every kind of conflict, so that it tells nothing of the other party. */
    private static Problem conflict() {
        return new Problem(ErrorCode.PURCHASE_CONFLICT, "This receipt cannot be used for this request.");
    }

    private static Problem invalid() {
        return Problem.about(ErrorCode.RECEIPT_INVALID, "receipt", "is not a consumable purchase of this app");
    }
}
