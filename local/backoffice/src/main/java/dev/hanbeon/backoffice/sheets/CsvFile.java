package dev.hanbeon.backoffice.sheets;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A CSV file as lines of cells. */
record CsvFile(String text, char separator) implements Grid {
    static String decode(byte[] bytes, String encoding) {
        // To Java, cp949 is IBM's code page, which lacks many syllables. Users mean Microsoft's.
        String name = encoding.matches("(?i)cp-?949") ? "x-windows-949" : encoding;
        try {
            return Charset.forName(name)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString()
                    .replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new UnreadableFile("file.otherEncoding", encoding);
        } catch (IllegalArgumentException e) {
            throw new UnreadableFile("file.noSuchEncoding", encoding);
        }
    }

    @Override
    public void read(Predicate<SheetLine> reader) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        long number = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord row : parser) {
                if (row.size() > SheetLine.MAX_COLUMNS) {
                    throw new UnreadableFile("file.columns", SheetLine.MAX_COLUMNS, number);
                }
                List<SheetCell> cells = row.stream()
                        .map(cell -> SheetCell.of(cell, SheetCell.Kind.PLAIN))
                        .toList();
                if (!reader.test(new SheetLine(number, cells))) {
                    return;
                }
                number = parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new UnreadableFile("file.quotationMark", number);
        }
    }
}
