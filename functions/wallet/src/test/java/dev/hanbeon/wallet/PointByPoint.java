package dev.hanbeon.wallet;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The rules of lots as the guide states them, on a list with one element for each point. */
final class PointByPoint {
    record Point(long lot, String purchase, Instant expiresAt) {
        boolean hasExpiredBy(Instant time) {
            return expiresAt != null && !expiresAt.isAfter(time);
        }
    }

    private static final Comparator<Point> SPENDING = Comparator.comparing((Point point) -> point.purchase != null)
            .thenComparing(Point::expiresAt, Comparator.nullsLast(Comparator.naturalOrder()))
            .thenComparing(Point::lot);

    private final List<Point> points = new ArrayList<>();
    private final Map<String, Point> purchases = new HashMap<>();
    private long debt;

    boolean knows(String purchase) {
        return purchases.containsKey(purchase);
    }

    void add(int count, Point point) {
        Point kept = point.purchase == null ? point : purchases.computeIfAbsent(point.purchase, first -> point);
        for (int added = 0; added < count; added++) {
            if (debt > 0) {
                debt--;
            } else {
                points.add(kept);
            }
        }
    }

    void expire(Instant now) {
        points.removeIf(point -> point.hasExpiredBy(now));
    }

    /** Empty if it is refused. */
    List<Point> spend(int count, int purchasedAtMost) {
        points.sort(SPENDING);
        if (count > points.size() || count - rewarded() > purchasedAtMost) {
            return List.of();
        }
        List<Point> taken = new ArrayList<>(points.subList(0, count));
        points.subList(0, count).clear();
        return taken;
    }

    void giveBack(List<Point> lastTaken, long entry, Instant now) {
        while (!lastTaken.isEmpty()) {
            Point point = lastTaken.remove(lastTaken.size() - 1);
            add(1, point.hasExpiredBy(now) ? new Point(entry, null, now.plus(Duration.ofDays(7))) : point);
        }
    }

    void takeBack(int count, String purchase) {
        points.sort(Comparator.comparing((Point point) -> !purchase.equals(point.purchase))
                .thenComparing(point -> point.purchase == null)
                .thenComparing(SPENDING));
        debt += Math.max(0, count - points.size());
        points.subList(0, Math.min(count, points.size())).clear();
    }

    long rewarded() {
        return points.stream().filter(point -> point.purchase == null).count();
    }

    long purchased() {
        return points.size() - rewarded() - debt;
    }

    List<String> lots() {
        return points.stream()
                .sorted(SPENDING)
                .collect(Collectors.groupingBy(Point::lot, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(lot -> lot.getKey() + ":" + lot.getValue())
                .toList();
    }
}
