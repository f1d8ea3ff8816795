package dev.hanbeon.backoffice.sheets;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A column that a file may have under any of several titles. Case, spaces and punctuation do not matter in them. */
public interface Titled {
    /** What any sheet may add to a title in brackets. */
    String REMARKS = "필수|required|개|ea";

    List<String> titles();

    static <C extends Titled> Optional<C> among(C[] columns, String title) {
        String key = SheetCell.key(without(REMARKS, title));
        return Stream.of(columns)
                .filter(column -> column.titles().stream().map(SheetCell::key).anyMatch(key::equals))
                .findFirst();
    }

    /** @param remarks a regular expression for what may stand in brackets */
    static String without(String remarks, String title) {
        return title.replaceAll("(?i)[(\\[]\\s*(" + remarks + ")\\s*[)\\]]", "");
    }
}
