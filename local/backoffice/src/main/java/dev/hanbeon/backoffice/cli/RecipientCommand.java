package dev.hanbeon.backoffice.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.contracts.api.order.RecipientRequest;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "recipient",
        description = "Change where an order goes, until it is prepared. What you leave out stays as it is.")
final class RecipientCommand extends OperatorCommand implements Runnable {
    static final List<Column<Recipient>> FIELDS = List.of(
            Column.text("Recipient", Recipient::name),
            Column.text("Phone", Recipient::phone),
            Column.text("Postal code", Recipient::postalCode),
            Column.text("Address", Recipient::address1),
            Column.text("Address, line 2", Recipient::address2),
            Column.text("Note", Recipient::note));

    /** The API refuses each blank field that an order needs, by its name. */
    private static final Recipient NOBODY = new Recipient("", "", "", "", null, null);

    @Parameters(paramLabel = "ORDER")
    String orderId = "";

    @Option(names = "--name", paramLabel = "NAME", description = "Who receives it.")
    @Nullable
    String name;

    @Option(names = "--phone", paramLabel = "NUMBER", description = "With its leading 0 or its country code.")
    @Nullable
    String phone;

    @Option(names = "--postal-code", paramLabel = "CODE", description = "With any leading zero.")
    @Nullable
    String postalCode;

    @Option(names = "--address1", paramLabel = "TEXT", description = "The street address.")
    @Nullable
    String address1;

    @Option(names = "--address2", paramLabel = "TEXT", description = "The building and unit. Give '' to clear it.")
    @Nullable
    String address2;

    @Option(names = "--note", paramLabel = "TEXT", description = "For the courier. Give '' to clear it.")
    @Nullable
    String note;

    @Mixin
    Signature.ReasonOptional signature = new Signature.ReasonOptional();

    @Override
    public void run() {
        Recipient old = requireNonNullElse(client().orders().get(orderId).recipient(), NOBODY);
        RecipientRequest request = new RecipientRequest(
                requireNonNullElse(name, old.name()),
                requireNonNullElse(phone, old.phone()),
                requireNonNullElse(postalCode, old.postalCode()),
                requireNonNullElse(address1, old.address1()),
                address2 == null ? old.address2() : address2,
                note == null ? old.note() : note,
                signature.actor,
                signature.reason);
        AdminOrderView order = client().orders().changeRecipient(orderId, request);
        print(order, () -> Table.printFields(out(), FIELDS, requireNonNull(order.recipient())));
    }
}
