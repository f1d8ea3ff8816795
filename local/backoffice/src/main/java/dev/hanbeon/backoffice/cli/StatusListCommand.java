package dev.hanbeon.backoffice.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** A list with a {@code --status} option, which offers and accepts some values of one of the API's enums. */
@Command(modelTransformer = StatusListCommand.AddOption.class)
abstract class StatusListCommand<E extends Enum<E>> extends ListCommand {
    private final List<E> choices;
    private final String help;

    /** @param help follows the choices in the option's description */
    StatusListCommand(List<E> choices, String help) {
        this.choices = choices;
        this.help = help;
    }

    final @Nullable E status() {
        return spec.findOption("--status").getValue();
    }

    private E choose(String text) {
        return choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException(
                        "expected one of " + choices + " (case-insensitive) but was '" + text + "'"));
    }

    /** An annotated option would offer every constant of the enum, even {@code UNRECOGNIZED}. */
    static final class AddOption implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            StatusListCommand<?> list = (StatusListCommand<?>) command.userObject();
            return command.addOption(OptionSpec.builder("--status")
                    .paramLabel("STATUS")
                    .description(("${COMPLETION-CANDIDATES}. " + list.help).strip())
                    .type(Object.class)
                    .completionCandidates(list.choices.stream().map(Enum::name).toList())
                    .converters(list::choose)
                    .build());
        }
    }
}
