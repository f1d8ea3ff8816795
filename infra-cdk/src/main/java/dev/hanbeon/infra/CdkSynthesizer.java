package dev.hanbeon.infra;

import dev.hanbeon.config.Config;
import dev.hanbeon.config.Synthesizer;
import java.nio.file.Path;

/** Synthesizes for the deployment commands, with the Lambda jars that the launcher has built. */
public final class CdkSynthesizer implements Synthesizer {
    @Override
    public void write(Config config, Path assembly) {
        Synth.run(config, Path.of(System.getProperty("hanbeon.lambdaJars", "lambda")), assembly);
    }
}
