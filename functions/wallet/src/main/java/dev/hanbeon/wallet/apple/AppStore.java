package dev.hanbeon.wallet.apple;

import com.apple.itunes.storekit.client.APIError;
import com.apple.itunes.storekit.client.APIException;
import com.apple.itunes.storekit.model.JWSTransactionDecodedPayload;
import com.apple.itunes.storekit.model.NotificationHistoryRequest;
import com.apple.itunes.storekit.model.NotificationHistoryResponse;
import com.apple.itunes.storekit.model.NotificationHistoryResponseItem;
import com.apple.itunes.storekit.model.RevocationType;
import com.apple.itunes.storekit.verification.VerificationException;
import dev.hanbeon.contracts.api.wallet.StoreMoney;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.wallet.provider.Hint;
import dev.hanbeon.wallet.provider.Platform;
import dev.hanbeon.wallet.provider.PurchaseEnvironment;
import dev.hanbeon.wallet.provider.PurchaseFacts;
import dev.hanbeon.wallet.provider.StoreAnswer;
import dev.hanbeon.wallet.provider.StoreFailure;
import dev.hanbeon.wallet.provider.StoreHistory;
import dev.hanbeon.wallet.setup.Setup;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The App Store Server API, for one app in one environment. */
public final class AppStore implements StoreHistory {
    /** Apple's {@code revocationPercentage} of a whole purchase. */
    private static final int WHOLE = 100_000;

    private final Ports ports;
    private final Setup.AppleApp app;
    private final PurchaseEnvironment environment;
    private final AppleClient client;

    public AppStore(Ports ports, Setup.Urls urls, Setup.AppleApp app, PurchaseEnvironment environment) {
        this.ports = ports;
        this.app = app;
        this.environment = environment;
        this.client = new AppleClient(
                ports,
                app,
                environment == PurchaseEnvironment.PRODUCTION ? urls.appleProduction() : urls.appleSandbox());
    }

    /** The transaction as it stands now. One that an app kept says nothing of a later refund. */
    public StoreAnswer lookUp(String transactionId) {
        try {
            String signed = client.getTransactionInfo(transactionId).getSignedTransactionInfo();
            JWSTransactionDecodedPayload transaction = app.verifier(environment).verifyAndDecodeTransaction(signed);
            return transactionId.equals(transaction.getTransactionId()) && transaction.getProductId() != null
                    ? new StoreAnswer.Found(factsOf(transaction), true)
                    : new StoreAnswer.Unreachable("apple did not describe the transaction that was asked for");
        } catch (APIException e) {
            return e.getApiError() == APIError.TRANSACTION_ID_NOT_FOUND
                    ? new StoreAnswer.NotFound()
                    : failure(e).asAnswer();
        } catch (IOException e) {
            return new StoreFailure(Platform.APPLE, 0).asAnswer();
        } catch (VerificationException e) {
            return new StoreAnswer.Unreachable("apple's answer failed verification: " + e.getStatus());
        }
    }

    @Override
    public Page<Hint> read(Instant from, Instant to, @Nullable String pageToken) {
        NotificationHistoryResponse page;
        try {
            page = client.getNotificationHistory(
                    pageToken,
                    new NotificationHistoryRequest()
                            .startDate(from.toEpochMilli())
                            .endDate(to.toEpochMilli()));
        } catch (APIException e) {
            throw failure(e);
        } catch (IOException e) {
            throw new StoreFailure(Platform.APPLE, 0);
        }
        List<Hint> hints = new ArrayList<>();
        for (NotificationHistoryResponseItem item :
                Objects.requireNonNullElse(page.getNotificationHistory(), List.<NotificationHistoryResponseItem>of())) {
            try {
                AppleSignatures.hintOf(app, environment, item.getSignedPayload())
                        .ifPresent(hints::add);
            } catch (VerificationException e) {
                // Apple itself sent it, so our roots or app id are wrong. Skipping it would lose the purchase.
                String mistake = "Apple's history of " + app.name() + " failed verification: " + e.getStatus();
                StoreFailure.report(ports, Platform.APPLE, mistake);
                throw new StoreFailure(Platform.APPLE, 0);
            }
        }
        return new Page<>(hints, Boolean.TRUE.equals(page.getHasMore()) ? page.getPaginationToken() : null);
    }

    private PurchaseFacts factsOf(JWSTransactionDecodedPayload transaction) {
        int refunded = transaction.getRevocationDate() == null
                ? 0
                : transaction.getRevocationType() == RevocationType.REFUND_FULL
                        ? WHOLE
                        : Objects.requireNonNullElse(transaction.getRevocationPercentage(), WHOLE);
        return new PurchaseFacts(
                PurchaseFacts.State.PAID,
                transaction.getProductId(),
                Math.max(1, Objects.requireNonNullElse(transaction.getQuantity(), 1)),
                environment,
                new PurchaseFacts.Share(refunded, WHOLE),
                Objects.toString(transaction.getAppAccountToken(), null),
                transaction.getTransactionId(),
                transaction.getPrice() == null || transaction.getCurrency() == null
                        ? null
                        : new StoreMoney(transaction.getPrice(), transaction.getCurrency()));
    }

    private StoreFailure failure(APIException e) {
        int status = e.getHttpStatusCode();
        return status == 401 || status == 403 || e.getApiError() == APIError.APP_NOT_FOUND
                ? StoreFailure.misconfigured(ports, Platform.APPLE, status)
                : new StoreFailure(Platform.APPLE, status);
    }
}
