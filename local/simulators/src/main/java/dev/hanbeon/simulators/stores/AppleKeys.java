package dev.hanbeon.simulators.stores;

import com.auth0.jwt.algorithms.Algorithm;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.interfaces.ECKey;
import java.security.interfaces.ECPrivateKey;
import java.util.Optional;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.signers.DSADigestSigner;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.crypto.signers.HMacDSAKCalculator;
import org.bouncycastle.crypto.signers.PlainDSAEncoding;

/** The App Store's certificate chain, and the shop's in-app purchase key. */
public final class AppleKeys {
    public static final String KEY_ID = "SIMULATED1";
    public static final String ISSUER_ID = "00000000-0000-4000-8000-000000000001";
    private static final String INTERMEDIATE_OID = "1.2.840.113635.100.6.2.1";
    private static final String LEAF_OID = "1.2.840.113635.100.6.11.1";

    private final byte[] rootCertificate;
    private final ObjectNode header = Jws.object().put("alg", "ES256");
    private final ECPrivateKeyParameters leafKey;
    private final KeyPair inAppPurchaseKey;

    AppleKeys(Mint mint) throws GeneralSecurityException {
        Mint.Holder root = new Mint.Holder("Simulated App Store Root", mint.p256(), true);
        Mint.Holder intermediate = new Mint.Holder("Simulated App Store Intermediate", mint.p256(), true);
        Mint.Holder leaf = new Mint.Holder("Simulated App Store Signing", mint.p256(), false);
        rootCertificate = mint.certify(root, root);
        // Jackson writes bytes as standard base64, which is what x5c holds.
        header.putArray("x5c")
                .add(mint.certify(leaf, intermediate, LEAF_OID))
                .add(mint.certify(intermediate, root, INTERMEDIATE_OID))
                .add(rootCertificate);
        leafKey = new ECPrivateKeyParameters(
                ((ECPrivateKey) leaf.keys().getPrivate()).getS(),
                new ECDomainParameters(CustomNamedCurves.getByName("secp256r1")));
        inAppPurchaseKey = mint.p256();
    }

    /** The number that production notifications carry for an app. */
    public static long appAppleId(String bundleId) {
        return 1_000_000_000L + Integer.toUnsignedLong(bundleId.hashCode());
    }

    /** DER, as Apple publishes its own. */
    public byte[] rootCertificate() {
        return rootCertificate.clone();
    }

    public String rootCertificatePem() {
        return Mint.pem("CERTIFICATE", rootCertificate);
    }

    public String inAppPurchaseKeyPem() {
        return Mint.pem("PRIVATE KEY", inAppPurchaseKey.getPrivate().getEncoded());
    }

    /** Signs any payload as the App Store would. The nonce follows RFC 6979, so a replay gives the same bytes. */
    public String sign(JsonNode payload) {
        return Jws.sign(header, payload, content -> {
            var signer = new DSADigestSigner(
                    new ECDSASigner(new HMacDSAKCalculator(new SHA256Digest())),
                    new SHA256Digest(),
                    PlainDSAEncoding.INSTANCE);
            signer.init(true, leafKey);
            signer.update(content, 0, content.length);
            return signer.generateSignature();
        });
    }

    /** The app that an API token speaks for, if the token is good. */
    Optional<String> bundleIdOf(String jwt) {
        return Jws.verified(jwt, Algorithm.ECDSA256((ECKey) inAppPurchaseKey.getPublic()))
                .filter(token -> KEY_ID.equals(token.getKeyId())
                        && ISSUER_ID.equals(token.getIssuer())
                        && "appstoreconnect-v1".equals(token.getClaim("aud").asString()))
                .map(token -> token.getClaim("bid").asString());
    }
}
