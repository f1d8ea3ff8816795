package dev.hanbeon.showcase.shop;

import dev.hanbeon.web.Policy;
import io.javalin.http.Context;

/**
 * The browser SDK that the shop pays through. The simulated one has both a window and a widget. Toss's own has the one
 * that its key is for.
 *
 * @param clientKey empty with the simulator, and where none was given
 */
public record TossSdk(boolean isSimulated, String clientKey) {
    private static final String HOSTS = "https://*.tosspayments.com";
    private static final Policy POLICY = Policy.STRICT
            .allowing("script-src", "https://js.tosspayments.com")
            .allowing("connect-src", HOSTS)
            .allowing("frame-src", HOSTS)
            .allowing("form-action", HOSTS)
            .allowing("img-src", HOSTS);

    static final TossSdk SIMULATED = new TossSdk(true, "");

    public boolean isReal() {
        return !clientKey.isEmpty();
    }

    public boolean hasWindow() {
        return isSimulated || clientKey.contains("_ck_");
    }

    public boolean hasWidget() {
        return isSimulated || clientKey.contains("_gck_");
    }

    /** Lets this page, and no other, load Toss's script. */
    void admit(Context page) {
        if (isReal()) {
            POLICY.applyTo(page);
        }
    }
}
