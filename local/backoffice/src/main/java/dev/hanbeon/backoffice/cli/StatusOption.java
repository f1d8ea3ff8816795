package dev.hanbeon.backoffice.cli;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** Adds {@code --status} to a list. An annotated option would offer every constant, even {@code UNRECOGNIZED}. */
final class StatusOption implements IModelTransformer {
    /** What the option offers and accepts. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface Of {
        Class<? extends Enum<?>> value();

        /** The constants that no row of this list has. */
        String[] except() default {};

        /** Follows the choices in the option's description. */
        String help() default "";
    }

    @Override
    public CommandSpec transform(CommandSpec command) {
        // Picocli transforms a method's command once on its own, and again with its parent.
        if (command.findOption("--status") != null) {
            return command;
        }
        Of offer = ((Method) command.userObject()).getAnnotation(Of.class);
        List<? extends Enum<?>> choices = Stream.of(offer.value().getEnumConstants())
                .filter(status -> !status.name().equals("UNRECOGNIZED"))
                .filter(status -> !List.of(offer.except()).contains(status.name()))
                .toList();
        return command.addOption(OptionSpec.builder("--status")
                .paramLabel("STATUS")
                .description(("${COMPLETION-CANDIDATES}. " + offer.help()).strip())
                .type(Object.class)
                .completionCandidates(choices.stream().map(Enum::name).toList())
                .converters(text -> choose(choices, text))
                .build());
    }

    private static Enum<?> choose(List<? extends Enum<?>> choices, String text) {
        return choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException(
                        "expected one of " + choices + " (case-insensitive) but was '" + text + "'"));
    }
}
