package dev.hanbeon.inventory.reservation;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.api.inventory.DetectionStatus;
import dev.hanbeon.contracts.api.inventory.DetectionView;
import dev.hanbeon.contracts.api.inventory.FullRefundView;
import dev.hanbeon.contracts.api.inventory.ReservationView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What operators see of reservations and detections. */
public final class ReservationRoutes {
    private ReservationRoutes() {}

    public static Response show(Ports ports, Request request) {
        Reservation row = ports.rows()
                .get(Reservation.TYPE, Reservation.keyOf(request.orderId()))
                .orElseThrow(() -> Problem.notFound("reservation"));
        return Response.ok(new ReservationView(
                row.orderId(),
                Enums.as(ReservationView.Status.class, row.status()),
                unitsOf(row.items()),
                row.shortSkus(),
                row.createdAt(),
                row.confirmedAt(),
                row.releasedAt(),
                row.restocked(),
                unitsOf(row.offSale()),
                row.knowsWhatItHolds() ? unitsOf(row.held()) : null,
                row.recounted().isEmpty() ? null : unitsOf(row.recounted()),
                row.detection() == null ? null : detectionOf(row),
                fullRefundOf(row.fullRefund()),
                dueAt(row)));
    }

    public static Response detections(Ports ports, Request request) {
        List<String> statuses = request.query("status", Detection.Status.class)
                .map(status -> List.of(status.name()))
                .orElse(Detection.UNRESOLVED);
        List<String> lists = new ArrayList<>(statuses);
        if (statuses.contains(Detection.Status.OPEN.name())) {
            lists.add(Detection.SLOW);
        }
        return Response.ok(Paging.of(request)
                .work(ports, Reservation.TYPE, Detection.WORK_KIND, lists)
                .map(ReservationRoutes::detectionOf));
    }

    private static DetectionView detectionOf(Reservation row) {
        Detection detection = requireNonNull(row.detection());
        return new DetectionView(
                row.orderId(),
                Enums.as(DetectionStatus.class, row.detectionStatus().orElseThrow()),
                detection.amount(),
                detection.detectedAt(),
                detection.resolvedAt(),
                fullRefundOf(row.fullRefund()),
                dueAt(row),
                detection.slow());
    }

    private static List<ReservationView.Units> unitsOf(List<Reservation.Item> items) {
        return items.stream()
                .map(item -> new ReservationView.Units(item.sku(), item.quantity()))
                .toList();
    }

    private static @Nullable FullRefundView fullRefundOf(@Nullable FullRefund refund) {
        if (refund == null) {
            return null;
        }
        FullRefundView.Status status = Enums.as(FullRefundView.Status.class, refund.status());
        return new FullRefundView(status, refund.failureCode(), refund.amount(), refund.balance());
    }

    private static @Nullable Instant dueAt(Reservation row) {
        return row.reminder() == null ? null : row.reminder().at();
    }
}
