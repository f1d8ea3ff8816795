package dev.hanbeon.wallet.purchase;

import dev.hanbeon.platform.http.Audit;
import org.jspecify.annotations.Nullable;

/**
 * A member's word that a purchase is theirs. The store's account token overrules it.
 *
 * @param audit set when the shop spoke for the member
 */
public record Presentation(
        String buyerId, String productId, @Nullable Audit audit) {}
