package dev.hanbeon.backoffice.console.forms;

import dev.hanbeon.contracts.api.order.LineUnits;
import dev.hanbeon.contracts.api.order.OrderItemView;
import java.util.ArrayList;
import java.util.List;

/** The fields of a return or a parcel that take a number of units for each line. */
final class LineFields {
    private LineFields() {}

    static String nameOf(OrderItemView item) {
        return "line" + item.line();
    }

    /** Leaves out a line that is blank or 0, and tells the form which field fills each of the request's items. */
    static List<LineUnits> read(Form form, Answers answers, List<OrderItemView> lines) {
        List<LineUnits> items = new ArrayList<>();
        for (OrderItemView item : lines) {
            Long typed = answers.integerIfGiven(nameOf(item));
            if (typed != null && typed != 0) {
                form.filling("items[" + items.size() + "].quantity", nameOf(item));
                // A number that is too long for an int must stay one that the API refuses, and not wrap around.
                int quantity = (int) Math.max(Integer.MIN_VALUE, Math.min(typed, Integer.MAX_VALUE));
                items.add(new LineUnits(item.line(), quantity));
            }
        }
        return items;
    }
}
