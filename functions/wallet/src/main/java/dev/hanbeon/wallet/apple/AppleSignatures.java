package dev.hanbeon.wallet.apple;

import com.apple.itunes.storekit.model.JWSTransactionDecodedPayload;
import com.apple.itunes.storekit.model.ResponseBodyV2DecodedPayload;
import com.apple.itunes.storekit.model.Type;
import com.apple.itunes.storekit.verification.VerificationException;
import com.apple.itunes.storekit.verification.VerificationStatus;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.wallet.provider.Hint;
import dev.hanbeon.wallet.provider.Platform;
import dev.hanbeon.wallet.provider.PurchaseEnvironment;
import dev.hanbeon.wallet.provider.PurchaseRef;
import dev.hanbeon.wallet.setup.Setup;
import java.util.List;
import java.util.Optional;

/** Verifies what Apple signed: the chain, the bundle and the environment. A payload never chooses its verifier. */
public final class AppleSignatures {
    /** Three certificates make a transaction about 5,000 characters, and a notification holds up to two more. */
    private static final int MAX_SIGNED_CHARS = 65_536;

    /** Apple's is under 5,000. The JDK's certificate parser recurses without a limit, before any trust is checked. */
    private static final int MAX_HEADER_CHARS = 10_000;

    private static final Text TRANSACTION_ID = Text.matching("[\\w-]{1,64}", "a transaction id");

    private interface Reading<T> {
        T read(Setup.AppleApp app, PurchaseEnvironment environment) throws VerificationException;
    }

    private AppleSignatures() {}

    /** The consumable purchase that a signed transaction names, in whichever of these apps it was made. */
    public static Optional<PurchaseRef> receipt(List<Setup.AppleApp> apps, String signed) {
        try {
            return withEach(apps, signed, (app, environment) -> refOf(app, environment, signed));
        } catch (VerificationException e) {
            return Optional.empty();
        }
    }

    /** Empty for a genuine notification that is not about points. Throws 401 for any other. */
    public static Optional<Hint> webhook(Setup setup, Request request) {
        try {
            String signed = request.json().path("signedPayload").asText();
            return withEach(setup.apple(), signed, (app, environment) -> hintOf(app, environment, signed));
        } catch (VerificationException | Problem e) {
            throw new Problem(
                    ErrorCode.UNAUTHENTICATED,
                    "The body holds no signedPayload that Apple signed for one of our apps.");
        }
    }

    static Optional<Hint> hintOf(Setup.AppleApp app, PurchaseEnvironment environment, String signed)
            throws VerificationException {
        ResponseBodyV2DecodedPayload notification = app.verifier(environment).verifyAndDecodeNotification(signed);
        Hint.Kind kind = switch (String.valueOf(notification.getRawNotificationType())) {
            case "ONE_TIME_CHARGE" -> Hint.Kind.PURCHASED;
            case "REFUND", "REFUND_REVERSED" -> Hint.Kind.CHANGED;
            default -> null;
        };
        if (kind == null
                || notification.getData() == null
                || notification.getData().getSignedTransactionInfo() == null) {
            return Optional.empty();
        }
        // The notification's signature does not vouch for the transaction inside it.
        return refOf(app, environment, notification.getData().getSignedTransactionInfo())
                .map(ref -> new Hint(ref, kind, null));
    }

    private static Optional<PurchaseRef> refOf(Setup.AppleApp app, PurchaseEnvironment environment, String signed)
            throws VerificationException {
        JWSTransactionDecodedPayload transaction = app.verifier(environment).verifyAndDecodeTransaction(signed);
        return Optional.ofNullable(transaction.getTransactionId())
                .filter(id -> transaction.getType() == Type.CONSUMABLE && TRANSACTION_ID.allows(id))
                .map(id -> new PurchaseRef(app.name(), Platform.APPLE, id, environment));
    }

    /** Goes on to the next verifier only if the signature held, so a forgery costs one check. */
    private static <T> T withEach(List<Setup.AppleApp> apps, String signed, Reading<T> reading)
            throws VerificationException {
        if (signed.length() > MAX_SIGNED_CHARS || signed.indexOf('.') > MAX_HEADER_CHARS) {
            throw new VerificationException(VerificationStatus.VERIFICATION_FAILURE);
        }
        for (Setup.AppleApp app : apps) {
            for (PurchaseEnvironment environment : PurchaseEnvironment.values()) {
                try {
                    return reading.read(app, environment);
                } catch (VerificationException e) {
                    if (e.getStatus() != VerificationStatus.INVALID_APP_IDENTIFIER
                            && e.getStatus() != VerificationStatus.INVALID_ENVIRONMENT) {
                        throw e;
                    }
                }
            }
        }
        throw new VerificationException(VerificationStatus.INVALID_APP_IDENTIFIER);
    }
}
