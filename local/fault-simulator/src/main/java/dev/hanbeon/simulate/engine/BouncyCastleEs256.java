package dev.hanbeon.simulate.engine;

import java.security.Provider;
import org.bouncycastle.jcajce.provider.asymmetric.ec.SignatureSpi;

/** Offers Bouncy Castle's ES256 alone. With JDK 17's, signatures take most of the time of a run with a wallet. */
final class BouncyCastleEs256 extends Provider {
    private static final long serialVersionUID = 1L;

    BouncyCastleEs256() {
        super("BouncyCastleEs256", "1", "ES256 for the fault simulator");
        put("Signature.SHA256withECDSA", SignatureSpi.ecDetDSA256.class.getName());
        put("Signature.SHA256withECDSAinP1363Format", SignatureSpi.ecCVCDSA256.class.getName());
    }
}
