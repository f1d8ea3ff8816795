package dev.hanbeon.wallet.purchase;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.wallet.PurchaseStatus;
import dev.hanbeon.contracts.api.wallet.ReceiptRequest;
import dev.hanbeon.contracts.api.wallet.ReceiptRequestBuilder;
import dev.hanbeon.contracts.api.wallet.ReceiptView;
import dev.hanbeon.contracts.api.wallet.StorePlatform;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.wallet.apple.AppleSignatures;
import dev.hanbeon.wallet.google.GooglePlay;
import dev.hanbeon.wallet.points.Wallet;
import dev.hanbeon.wallet.points.WalletProduct;
import dev.hanbeon.wallet.provider.Platform;
import dev.hanbeon.wallet.provider.PurchaseFacts;
import dev.hanbeon.wallet.provider.PurchaseRef;
import dev.hanbeon.wallet.purchase.Purchase.Presentation;
import dev.hanbeon.wallet.setup.Setup;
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

    private ReceiptRoute() {}

    public static Response charge(Ports ports, Request request) {
        ReceiptRequest asked = request.body(body -> read(body, request.isAdmin()));
        Audit by =
                request.isAdmin() ? new Audit(request.principal(), asked.actor(), asked.reason(), ports.now()) : null;
        Presentation presented = new Presentation(request.buyerId(), asked.productId(), by);
        Setup setup = Setup.of(ports);
        PurchaseRef ref = refOf(setup, asked).orElseThrow(ReceiptRoute::invalid);

        Purchase row = Purchases.read(ports, ref);
        refuseConflict(row, ref, presented);
        if (row.isDecided()) {
            return reply(ports, row, null);
        }
        Lookup lookup = new StoreCalls(ports, setup, ref).lookUp(row, ref.platform() == Platform.APPLE);
        Purchase after = Purchases.decide(ports, ref, (tx, current) -> present(tx, current, presented, lookup));
        return reply(ports, after, lookup.id());
    }

    /** Only the shop may sign for a member. */
    private static ReceiptRequest read(Fields body, boolean signed) {
        return ReceiptRequestBuilder.builder()
                .platform(StorePlatform.valueOf(body.text("platform", PLATFORM).toUpperCase(Locale.ROOT)))
                .app(body.optionalText("app", Setup.APP_NAME))
                .receipt(body.text("receipt", RECEIPT))
                .productId(body.text("productId", WalletProduct.ID))
                .actor(signed ? body.optionalText("actor", Text.ACTOR) : null)
                .reason(signed ? body.optionalText("reason", Text.REASON) : null)
                .build();
    }

    /** A receipt that is refused leaves no trace in the table. */
    private static PurchaseTransition present(Tx tx, Purchase row, Presentation presented, Lookup lookup) {
        refuseConflict(row, lookup.ref(), presented);
        if (row.isDecided()) {
            return PurchaseTransition.to(row);
        }
        if (row.evidence().isDisprovedBy(lookup)) {
            throw invalid();
        }
        PurchaseTransition result = row.onAnswer(lookup, presented, Purchases.termsOf(tx, row, lookup));
        refuseConflict(result.purchase(), lookup.ref(), presented);
        refuseUnkept(result.purchase(), lookup.ref(), presented);
        return result;
    }

    /** The key comes from the receipt alone. */
    private static Optional<PurchaseRef> refOf(Setup setup, ReceiptRequest asked) {
        if (asked.platform() == StorePlatform.APPLE) {
            String named = choose(setup.apple(), Setup.AppleApp::name, asked).name();
            Optional<PurchaseRef> signed = AppleSignatures.receipt(setup.apple(), asked.receipt());
            if (signed.isPresent() && !signed.get().app().equals(named)) {
                throw conflict();
            }
            return signed;
        }
        String app = choose(setup.google(), Setup.GoogleApp::name, asked).name();
        return Optional.of(asked.receipt())
                .filter(GooglePlay.PURCHASE_TOKEN::allows)
                .map(token -> new PurchaseRef(app, Platform.GOOGLE, token, null));
    }

    private static <A> A choose(List<A> apps, Function<A, String> name, ReceiptRequest asked) {
        if (apps.isEmpty()) {
            throw Problem.invalid("platform", "is not set up for any app");
        }
        List<A> named = apps.stream()
                .filter(app -> asked.app() == null || name.apply(app).equals(asked.app()))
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

    private static void refuseConflict(Purchase row, PurchaseRef ref, Presentation presented) {
        PurchaseFacts facts = row.evidence().facts();
        if (facts != null
                && (!row.ref().equals(ref)
                        || !facts.productId().equals(presented.productId())
                        || (row.buyerId() != null && !row.buyerId().equals(presented.buyerId())))) {
            throw conflict();
        }
    }

    /** A 202 says that we will keep trying, and a row that the store has not yet described has room for one presentation. */
    private static void refuseUnkept(Purchase row, PurchaseRef ref, Presentation presented) {
        Presentation kept = row.presentation();
        if (row.evidence().facts() == null
                && kept != null
                && !(row.ref().equals(ref) && kept.productId().equals(presented.productId()))) {
            throw new Problem(ErrorCode.TRY_AGAIN, "The store cannot be asked now. Present the receipt again later.");
        }
    }

    private static Response reply(Ports ports, Purchase row, @Nullable String lookupId) {
        String purchaseId = row.ref().purchaseId();
        PurchaseStatus status = Enums.as(PurchaseStatus.class, row.status());
        return switch (row.status()) {
            case GRANTED -> {
                Purchase.Grant grant = requireNonNull(row.grant());
                Wallet wallet = ports.rows()
                        .get(Wallet.TYPE, Wallet.keyOf(requireNonNull(row.buyerId())))
                        .orElseThrow(Wallet::beingErased);
                boolean duplicated = !grant.by().equals(lookupId);
                yield Response.json(
                        201, new ReceiptView(purchaseId, status, wallet.balance(), grant.points(), duplicated));
            }
            case UNVERIFIED, PENDING, OWNERLESS, UNKNOWN_PRODUCT ->
                Response.json(202, new ReceiptView(purchaseId, status, null, null, null));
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
