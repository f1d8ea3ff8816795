package dev.hanbeon.backoffice.pricelist;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A CSV file as lines of cells. */
record CsvFile(String text, char separator) {
    static final int MAX_MEGABYTES = 64;
    private static final int MAX_BYTES = MAX_MEGABYTES << 20;
    private static final int MAX_COLUMNS = 1_000;

    /** @param number of the line on which it starts, since a quoted cell may span several */
    record Line(long number, List<String> cells) {
        /** A row may end before its last, blank cells. */
        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }
    }

    static String decode(Path file, String encoding) {
        // To Java, cp949 is IBM's code page, which lacks many syllables. Users mean Microsoft's.
        String name = encoding.matches("(?i)cp-?949") ? "x-windows-949" : encoding;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new UnreadableFile("is larger than " + MAX_MEGABYTES + " MB. Split it.");
            }
            return Charset.forName(name)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString()
                    .replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new UnreadableFile("is not " + encoding
                    + " text. Name its encoding with --encoding: cp949 for Korean Excel's \"CSV\", utf-16 for its"
                    + " \"Unicode Text\", utf-8 for \"CSV UTF-8\". Save a workbook as one of those first.");
        } catch (IllegalArgumentException e) {
            throw new UnreadableFile(
                    "cannot be read with --encoding " + encoding + ", which is not an encoding. Try utf-8 or cp949.");
        } catch (NoSuchFileException e) {
            throw new UnreadableFile("does not exist.");
        } catch (IOException e) {
            throw new UnreadableFile("cannot be read (" + e + ").");
        }
    }

    /** Hands over each line that is not blank, for as long as the reader returns true. */
    void read(Predicate<Line> reader) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        long number = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord row : parser) {
                if (row.size() > MAX_COLUMNS) {
                    throw new UnreadableFile("has more than " + MAX_COLUMNS + " columns on line " + number + ".");
                }
                List<String> cells = row.stream().map(Cells::clean).toList();
                if (!cells.stream().allMatch(String::isEmpty) && !reader.test(new Line(number, cells))) {
                    return;
                }
                number = parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new UnreadableFile("has a misplaced quotation mark in the row on line " + number
                    + ". A cell that starts with one must end with one, and one inside it is doubled.");
        }
    }
}
