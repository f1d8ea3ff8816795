package dev.hanbeon.wallet.provider;

import dev.hanbeon.platform.store.Keys;
import org.jspecify.annotations.Nullable;

/**
 * Names one purchase at one store.
 *
 * @param storeId Google's purchase token or Apple's transaction id
 * @param environment which of Apple's hosts to ask; Google has one for both
 */
public record PurchaseRef(
        String app,
        Platform platform,
        String storeId,
        @Nullable PurchaseEnvironment environment) {
    private static final int LONGEST_PLAIN_ID = 64;

    /** Leaves the app out, so that the same purchase under another app's name meets the same row. */
    public String purchaseId() {
        return purchaseIdOf(platform, storeId);
    }

    public static String purchaseIdOf(Platform platform, String storeId) {
        return Keys.digest(platform.id(), storeId);
    }

    /** The business key of something that happened to this purchase, such as {@code shop:apple:purchase:2000123}. */
    public String key(String type) {
        return String.join(":", app, platform.id(), type, storeId.length() > LONGEST_PLAIN_ID ? purchaseId() : storeId);
    }
}
