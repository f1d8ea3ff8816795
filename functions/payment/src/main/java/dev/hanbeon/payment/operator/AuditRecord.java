package dev.hanbeon.payment.operator;

import dev.hanbeon.contracts.api.payment.AuditRecordView;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Range;
import java.util.List;
import java.util.Locale;

/** An {@code /admin} write that concerns no single order, kept for good. */
public record AuditRecord(String subject, long number, String action, Audit by) implements Stored {
    public static final RowType<AuditRecord> TYPE = RowType.declare("audit-record", 1, AuditRecord.class);

    private static final int SHOWN = 20;

    /** The latest, newest first. */
    public static List<AuditRecordView> history(Ports ports, String subject) {
        return ports.rows()
                .query(TYPE, Range.of(partition(subject), SHOWN).reversed())
                .map(record -> new AuditRecordView(
                        AuditRecordView.Action.valueOf(record.action()),
                        record.by().view()))
                .items();
    }

    @Override
    public Key key() {
        return new Key(partition(subject), String.format(Locale.ROOT, "%010d", number));
    }

    private static String partition(String subject) {
        return "audit#" + subject;
    }
}
