package dev.hanbeon.backoffice.console;

import dev.hanbeon.stack.scenarios.Shop;
import dev.hanbeon.stack.testing.TestStack;
import org.junit.jupiter.api.AfterEach;

/** Gives each test an {@link Office} of its own. */
abstract class OfficeTest {
    final Office office = new Office();
    final TestStack stack = office.stack;
    final Shop shop = office.shop;
    final Visitor visitor = office.visitor;

    @AfterEach
    void close() {
        office.close();
    }
}
