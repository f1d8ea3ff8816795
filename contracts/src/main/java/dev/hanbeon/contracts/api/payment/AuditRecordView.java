package dev.hanbeon.contracts.api.payment;

import dev.hanbeon.contracts.api.AuditView;

public record AuditRecordView(Action action, AuditView by) {
    public enum Action {
        PAUSE,
        RESUME,
        RUN,
        UNRECOGNIZED
    }
}
