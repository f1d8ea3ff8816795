package dev.hanbeon.simulate.plants;

import java.util.List;

/** The defects that systems like this have shipped. Defect N is entry N, counted from 1. */
public final class Plants {
    public static final List<Plant> ALL = List.of(
            new CallInsideTheFence(),
            new DuplicateInsertWins(),
            new RetakeWithoutLookup(),
            new GenerationIgnored(),
            new CloseDuringAClaim(),
            new SettledFenceIsSilent(),
            new FailedRefundResolves(),
            new StillRunningIsFailure(),
            new KeyStoredAfterTheCall(),
            new ReservationExpires(),
            new TimeoutsCompensate(),
            new DetectionWithoutRequest(),
            new KeyFromTheCaller(),
            new PurchaseCheckedThenWritten(),
            new BalanceWithoutVersion(),
            new KeyPerMember(),
            new RefundTakenAgain(),
            new PendingIsPaid(),
            new RecoveryRecordsNothing());

    private Plants() {}
}
