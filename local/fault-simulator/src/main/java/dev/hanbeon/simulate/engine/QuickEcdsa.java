package dev.hanbeon.simulate.engine;

import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Security;
import java.security.SignatureSpi;
import java.security.interfaces.ECKey;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.signers.DSADigestSigner;
import org.bouncycastle.crypto.signers.DSAEncoding;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.crypto.signers.HMacDSAKCalculator;
import org.bouncycastle.crypto.signers.PlainDSAEncoding;
import org.bouncycastle.crypto.signers.StandardDSAEncoding;
import org.jspecify.annotations.Nullable;

/**
 * Has Bouncy Castle make and check this JVM's ES256 signatures. They are as real as JDK 17's, whose arithmetic took
 * most of the time of a run with a wallet. A key that is refused here goes to the JDK.
 */
final class QuickEcdsa extends SignatureSpi {
    private static final ECDomainParameters P256 = new ECDomainParameters(CustomNamedCurves.getByName("secp256r1"));

    private final DSADigestSigner signer;

    private static final class Source extends Provider {
        private static final long serialVersionUID = 1L;

        Source() {
            super("QuickEcdsa", "1", "ES256 for the fault simulator");
            offer("SHA256withECDSA", StandardDSAEncoding.INSTANCE);
            offer("SHA256withECDSAinP1363Format", PlainDSAEncoding.INSTANCE);
        }

        private void offer(String algorithm, DSAEncoding encoding) {
            putService(new Provider.Service(this, "Signature", algorithm, QuickEcdsa.class.getName(), null, null) {
                @Override
                public Object newInstance(@Nullable Object unused) {
                    return new QuickEcdsa(encoding);
                }
            });
        }
    }

    private QuickEcdsa(DSAEncoding encoding) {
        signer = new DSADigestSigner(
                new ECDSASigner(new HMacDSAKCalculator(new SHA256Digest())), new SHA256Digest(), encoding);
    }

    static void install() {
        Security.insertProviderAt(new Source(), 1);
    }

    @Override
    protected void engineInitVerify(PublicKey key) throws InvalidKeyException {
        if (!(key instanceof ECPublicKey point) || !isP256(point)) {
            throw new InvalidKeyException("Not a P-256 key");
        }
        signer.init(
                false,
                new ECPublicKeyParameters(
                        P256.getCurve()
                                .createPoint(
                                        point.getW().getAffineX(), point.getW().getAffineY()),
                        P256));
    }

    @Override
    protected void engineInitSign(PrivateKey key) throws InvalidKeyException {
        if (!(key instanceof ECPrivateKey secret) || !isP256(secret)) {
            throw new InvalidKeyException("Not a P-256 key");
        }
        signer.init(true, new ECPrivateKeyParameters(secret.getS(), P256));
    }

    /** The stores' keys are minted from a seeded generator, which must be drawn on in the same way in every JVM. */
    @Override
    protected void engineInitSign(PrivateKey key, SecureRandom random) throws InvalidKeyException {
        throw new InvalidKeyException("This signer takes no randomness");
    }

    @Override
    protected void engineUpdate(byte next) {
        signer.update(next);
    }

    @Override
    protected void engineUpdate(byte[] bytes, int offset, int length) {
        signer.update(bytes, offset, length);
    }

    @Override
    protected byte[] engineSign() {
        return signer.generateSignature();
    }

    @Override
    protected boolean engineVerify(byte[] signature) {
        return signer.verifySignature(signature);
    }

    @Deprecated
    @Override
    protected void engineSetParameter(String name, Object value) {
        throw new InvalidParameterException(name);
    }

    @Deprecated
    @Override
    protected Object engineGetParameter(String name) {
        throw new InvalidParameterException(name);
    }

    private static boolean isP256(ECKey key) {
        return key.getParams().getOrder().equals(P256.getN());
    }
}
