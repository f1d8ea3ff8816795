package dev.hanbeon.config;

import java.nio.file.Path;

/** Writes a config's templates. The CDK app provides it as a service, so that no command is built against CDK. */
public interface Synthesizer {
    void write(Config config, Path assembly);
}
