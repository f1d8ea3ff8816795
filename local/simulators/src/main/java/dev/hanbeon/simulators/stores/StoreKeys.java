package dev.hanbeon.simulators.stores;

import java.security.GeneralSecurityException;

/**
 * Both stores' keys, which any number of simulators can share. Minting is slow, so do it once. Anyone who knows the
 * seed has the private keys: never trust them in a deployment.
 */
public record StoreKeys(String seed, GoogleKeys google, AppleKeys apple) {
    public static StoreKeys mint(long seed) {
        return mint(Long.toString(seed));
    }

    /** Mints a forger's set: the same names and key ids, on other keys. */
    public StoreKeys untrusted() {
        return mint(seed + " forged");
    }

    private static StoreKeys mint(String seed) {
        try {
            Mint mint = new Mint(seed);
            return new StoreKeys(seed, new GoogleKeys(mint), new AppleKeys(mint));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Cannot mint the stores' keys", e);
        }
    }
}
