package dev.hanbeon.simulators.stores;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.RSAKeyGenParameterSpec;
import java.time.Instant;
import java.util.Base64;
import java.util.Date;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** Makes keys and certificates from a seed, so that a run can be replayed. */
final class Mint {
    private static final Instant VALID_FROM = Instant.parse("1970-01-01T00:00:00Z");
    private static final Instant VALID_UNTIL = Instant.parse("2200-01-01T00:00:00Z");

    record Holder(String name, KeyPair keys, boolean authority) {}

    private final SecureRandom random;

    Mint(String seed) throws GeneralSecurityException {
        // Seeded before its first use, this generator draws on nothing else.
        random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed(seed.getBytes(UTF_8));
    }

    KeyPair rsa() throws GeneralSecurityException {
        return generate("RSA", new RSAKeyGenParameterSpec(2048, RSAKeyGenParameterSpec.F4));
    }

    KeyPair p256() throws GeneralSecurityException {
        return generate("EC", new ECGenParameterSpec("secp256r1"));
    }

    /** DER, with an empty, non-critical extension for each marker. */
    byte[] certify(Holder subject, Holder issuer, String... markerOids) throws GeneralSecurityException {
        var certificate = new JcaX509v3CertificateBuilder(
                new X500Name("CN=" + issuer.name()),
                new BigInteger(63, random).add(BigInteger.ONE),
                Date.from(VALID_FROM),
                Date.from(VALID_UNTIL),
                new X500Name("CN=" + subject.name()),
                subject.keys().getPublic());
        boolean rsa = issuer.keys().getPublic().getAlgorithm().equals("RSA");
        try {
            certificate.addExtension(Extension.basicConstraints, true, new BasicConstraints(subject.authority()));
            certificate.addExtension(
                    Extension.keyUsage,
                    true,
                    new KeyUsage(subject.authority() ? KeyUsage.keyCertSign : KeyUsage.digitalSignature));
            for (String oid : markerOids) {
                certificate.addExtension(new ASN1ObjectIdentifier(oid), false, DERNull.INSTANCE);
            }
            return certificate
                    .build(new JcaContentSignerBuilder(rsa ? "SHA256withRSA" : "SHA256withECDSA")
                            // Another provider would draw on the generator differently, and change every later key.
                            .setProvider(rsa ? "SunRsaSign" : "SunEC")
                            .setSecureRandom(random)
                            .build(issuer.keys().getPrivate()))
                    .getEncoded();
        } catch (IOException | OperatorCreationException e) {
            throw new GeneralSecurityException("Cannot certify " + subject.name(), e);
        }
    }

    static String pem(String label, byte[] der) {
        return "-----BEGIN " + label + "-----\n"
                + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der) + "\n-----END " + label + "-----\n";
    }

    private KeyPair generate(String algorithm, AlgorithmParameterSpec shape) throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm);
        generator.initialize(shape, random);
        return generator.generateKeyPair();
    }
}
