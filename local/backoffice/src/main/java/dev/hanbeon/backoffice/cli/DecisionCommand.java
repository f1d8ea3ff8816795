package dev.hanbeon.backoffice.cli;

import picocli.CommandLine.Mixin;

/** A write that moves money or gives something up. It needs a reason, and asks before it acts. */
class DecisionCommand extends OperatorCommand {
    @Mixin
    Signature.WithReason signature = new Signature.WithReason();

    @Mixin
    Consent consent = new Consent();

    final String actor() {
        return signature.actor;
    }

    final String reason() {
        return signature.reason;
    }

    final void confirm(String action) {
        confirm(consent, action);
    }
}
