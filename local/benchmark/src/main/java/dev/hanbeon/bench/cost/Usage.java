package dev.hanbeon.bench.cost;

import java.util.function.DoubleBinaryOperator;

/** What AWS would bill for, in the units of its meters. */
public record Usage(
        double writeUnits,
        double readUnits,
        double events,
        double sqsRequests,
        double lambdaRequests,
        double apiRequests) {
    Usage combine(Usage other, DoubleBinaryOperator each) {
        return new Usage(
                each.applyAsDouble(writeUnits, other.writeUnits),
                each.applyAsDouble(readUnits, other.readUnits),
                each.applyAsDouble(events, other.events),
                each.applyAsDouble(sqsRequests, other.sqsRequests),
                each.applyAsDouble(lambdaRequests, other.lambdaRequests),
                each.applyAsDouble(apiRequests, other.apiRequests));
    }

    double sum() {
        return writeUnits + readUnits + events + sqsRequests + lambdaRequests + apiRequests;
    }
}
