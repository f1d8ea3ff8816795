package dev.hanbeon.terminal;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The order of subcommands in the help, after any that it leaves out. Picocli would sort methods by their names. */
@Retention(RetentionPolicy.RUNTIME)
public @interface HelpOrder {
    String[] value();
}
