package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.platform.store.Row;
import dev.hanbeon.stack.scenarios.Shop;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of the import share. */
abstract class ImportingTest extends DeskTest {
    @TempDir
    Path folder;

    /** A tilde ends a line, and a dollar sign stands for the shop's own SKU, which starts with 50 units. */
    Path fileOf(String text) {
        try {
            return Files.writeString(
                    folder.resolve("prices.csv"), text.replace('~', '\n').replace("$", shop.sku));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String importOf(String text) {
        return "products import " + fileOf(text);
    }

    long available(String sku) {
        return shop.operator.get("/admin/stock/" + sku).expect(200).number("available");
    }

    void adjust(String sku, long delta, String reason) {
        shop.operator
                .post(
                        "/admin/stock/" + sku + "/adjustments",
                        Shop.freshKey(),
                        "{\"delta\":" + delta + ",\"reason\":\"" + reason + "\"}")
                .expect(200);
    }

    /** Returns what the command said, having checked that it wrote nothing. */
    String refusalOf(String command) {
        List<Row> before = rows();
        String said = desk.run(command).expect(1).err();
        assertThat(rows()).isEqualTo(before);
        return said;
    }

    private List<Row> rows() {
        return Stream.of("order", "inventory")
                .flatMap(service -> stack.cloud().table(service).rows().stream())
                .toList();
    }
}
