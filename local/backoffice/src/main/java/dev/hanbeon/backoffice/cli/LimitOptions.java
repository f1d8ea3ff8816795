package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.pricelist.LimitsEdit;
import dev.hanbeon.backoffice.sheets.BadCell;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code products limit}, which are written as a sheet's cells are. */
final class LimitOptions {
    private static final String TIME = " such as '2027-03-01 10:00' in Korea, or none.";

    @Option(names = "--max-per-buyer", paramLabel = "UNITS", description = "The most units for one buyer, or none.")
    @Nullable
    String maxPerBuyer;

    @Option(names = "--starts", paramLabel = "TIME", description = "When the sale starts," + TIME)
    @Nullable
    String starts;

    @Option(names = "--ends", paramLabel = "TIME", description = "When it ends," + TIME)
    @Nullable
    String ends;

    @Option(
            names = "--drop",
            negatable = true,
            description = "Give its orders a queue of their own, and refuse them at once when no unit is left.")
    @Nullable
    Boolean drop;

    LimitsEdit read(OperatorCommand command) {
        LimitsEdit edit = new LimitsEdit(
                stated(command, "--max-per-buyer", maxPerBuyer, LimitsEdit::readLimit),
                stated(command, "--starts", starts, LimitsEdit::readTime),
                stated(command, "--ends", ends, LimitsEdit::readTime),
                drop);
        if (edit.equals(LimitsEdit.NOTHING)) {
            throw command.mistake("Give --max-per-buyer, --starts, --ends, --drop or --no-drop");
        }
        return edit;
    }

    private static <T> @Nullable T stated(
            OperatorCommand command, String option, @Nullable String text, Function<String, T> reader) {
        if (text == null) {
            return null;
        }
        try {
            return reader.apply(text.strip());
        } catch (BadCell e) {
            throw command.mistake(option + " " + e.about(text).english());
        }
    }
}
