package dev.hanbeon.emulator;

import static org.junit.jupiter.api.Assertions.fail;

import dev.hanbeon.services.Services;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** What the emulator tests need from the machine. A test without it is skipped, unless that is ruled out. */
final class Prerequisites {
    private static Emulator moto;
    private static EmulatedDeployment onMoto;

    private Prerequisites() {}

    static Path templates() {
        Path directory = Installation.current().home().resolve("infra-cdk/target/cdk.out");
        require(
                Files.exists(directory.resolve("manifest.json")),
                "CI",
                "This test needs the synthesized templates, and those need Node 20+. Run ./hanbeon test, or mvn verify on every module.");
        return directory;
    }

    /** One for the whole JVM, which it ends with. */
    static synchronized Emulator moto() {
        if (moto == null) {
            moto = freshMoto();
        }
        return Emulator.at(moto.url());
    }

    /** Closing it ends it. */
    static Emulator freshMoto() {
        require(
                !System.getenv().getOrDefault("HANBEON_MOTO_PYTHON", "").isEmpty(),
                "CI",
                "This test needs moto. Run ./hanbeon test, or export HANBEON_MOTO_PYTHON=$(scripts/install-moto).");
        templates();
        return Emulator.moto(Installation.current());
    }

    static synchronized EmulatedDeployment deploymentOnMoto() {
        if (onMoto == null) {
            onMoto = EmulatedDeployment.into(moto().url(), templates(), Services.CHECKOUT);
        }
        return onMoto;
    }

    static void docker() {
        require(Docker.isPresent(), "HANBEON_REQUIRE_DOCKER", Docker.MISSING + " Start Docker to run this test.");
    }

    private static void require(boolean present, String insistingVariable, String advice) {
        if (!present && "true".equals(System.getenv(insistingVariable))) {
            fail(advice);
        }
        Assumptions.assumeTrue(present, advice);
    }
}
