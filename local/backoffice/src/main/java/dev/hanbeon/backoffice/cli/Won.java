package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.pricelist.Cells;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an amount that an operator types. */
final class Won implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
        try {
            return Cells.won(text);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException("'" + text + "' " + e.getMessage());
        }
    }
}
