package dev.hanbeon.local.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpServer;
import dev.hanbeon.local.cli.Hanbeon;
import dev.hanbeon.local.cloud.*;
import dev.hanbeon.local.stack.*;
import dev.hanbeon.local.testing.TestStack;
import dev.hanbeon.platform.events.EventCodec;
import dev.hanbeon.platform.json.Json;
import dev.hanbeon.platform.ports.*;
import dev.hanbeon.platform.store.*;
import dev.hanbeon.simulators.stores.*;
import dev.hanbeon.simulators.toss.*;
import dev.hanbeon.testkit.*;
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.text.Normalizer;
import java.time.*;
import java.util.*;
import java.util.function.*;
import org.junit.jupiter.api.Test;

/** Plays a shop's first days on the release, stops it in mid-work, and writes down all that is left. */
class Recorder implements Faults {
    static final String ROLE = "arn:aws:sts::000000000000:assumed-role/shop-server/instance-1";
    static final String BY = "'actor':'desk','reason':'고객 요청'";

    record Paid(String orderId, String tossOrderId, String key, long amount) {}

    final TestStack stack = new TestStack(Services.WITH_WALLET);
    final TossSimulator toss = stack.toss();
    final GooglePlay google = new GooglePlay(stack.clock(), 1, LocalStores.KEYS, Set.of());
    final AppStore apple = new AppStore(stack.clock(), 2, LocalStores.KEYS, Set.of());
    final String walletSecret =
            LocalStores.secretFor(URI.create("https://stores.invalid"), URI.create("https://sandbox.stores.invalid"));
    final Caller admin = stack.buyer(ROLE);
    final Path out = Path.of("target/released");

    final Map<String, List<JsonNode>> files = new TreeMap<>();
    final Map<String, String> orders = new LinkedHashMap<>();
    final Map<String, String> receipts = new LinkedHashMap<>();
    final Set<String> held = new HashSet<>(), lost = new HashSet<>(), noted = new HashSet<>();
    /** Calls that hold one of these texts never arrive, lose their reply, or end their function. */
    final Set<String> cutOff = new HashSet<>(), unanswered = new HashSet<>();

    final Set<String> dieBefore = new HashSet<>(), dieAfter = new HashSet<>(), unrelayed = new HashSet<>();
    Predicate<String> runs = name -> !name.contains("recover-");
    BiPredicate<String, Row> failsToWrite = (function, row) -> false;
    boolean falselyDeclined;
    int keys;

    @Test
    void record() throws IOException {
        Files.createDirectories(out.resolve("tables"));
        stack.tolerateExceptions();
        stack.use(this);
        catalogue();
        walletHistory();
        firstDay();
        secondDay();
        thirdDay();
        lastMinutes();
        lastMoment();
        noteShapes();
        write();
        writeTemplates();
    }

    void catalogue() throws IOException {
        put("/admin/products/TEA", "{'name':'제주 녹차 🍵','price':12000}");
        put("/admin/products/RICE", "{'name':'이천 쌀','price':30000,'taxFree':true}");
        put("/admin/products/SOLD-OUT", "{'name':'한정판','price':5000}");
        put("/admin/products/" + path(nfd("녹차")), "{'name':'" + nfd("녹차") + "','price':9900}");
        put("/admin/products/" + path(nfd("홍차")), "{'name':'홍차 (NFD)','price':8000}");
        put("/admin/products/" + path("홍차"), "{'name':'홍차 (NFC)','price':8500}");
        keyed("adjustment", admin, "/admin/stock/TEA/adjustments", "{'delta':500," + BY + "}");
        adjust("RICE", 50);
        adjust("SOLD-OUT", 1);
        adjust("SOLD-OUT", -1);
        adjust(nfd("녹차"), 20);
        adjust(nfd("홍차"), 7);
        adjust("홍차", 4);
        adjust("UNLISTED", 9);
        put("/admin/coupons/WELCOME", "{'type':'FIXED','value':1000,'maxUses':100,'maxUsesPerBuyer':1}");
        put(
                "/admin/coupons/SPRING",
                "{'type':'PERCENT','value':10,'maxDiscount':5000,'minimumSpend':10000,"
                        + "'startsAt':'2027-02-01T00:00:00Z','endsAt':'2028-01-01T00:00:00Z'}");
        put("/admin/coupons/FREE", "{'type':'PERCENT','value':100}");
        put("/admin/coupons/OFF", "{'type':'FIXED','value':500,'enabled':false}");
        // A coupon's code in NFD is refused.
        put("/admin/coupons/" + path("할인"), "{'type':'FIXED','value':1000,'maxUses':3,'maxUsesPerBuyer':1}");
        importFile("delivery.csv", "상품코드,상품명,판매가,입고수량\nMUG,머그컵,9900,12\n보리차,보리차,4500,30\n");
        importFile("named-delivery.csv", "sku,name,price,stock\nPOT,찻주전자,45000,5\n", "--delivery", "송장-1");
    }

    void importFile(String name, String csv, String... options) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String target = exchange.getRequestURI().toString();
            String key = exchange.getRequestHeaders().getFirst("Idempotency-Key");
            Reply reply = target.startsWith("/local/")
                    ? new Reply(200, Map.of(), Json.object().put("token", "t").put("now", now().toString()))
                    : admin.send(
                            exchange.getRequestMethod(),
                            target,
                            key == null ? Map.of() : Map.of("Idempotency-Key", key),
                            exchange.getRequestBody().readAllBytes());
            byte[] bytes = reply.json().toString().getBytes(UTF_8);
            exchange.sendResponseHeaders(reply.status(), bytes.length);
            exchange.getResponseBody().write(bytes);
            exchange.close();
        });
        server.start();
        List<String> words = new ArrayList<>(List.of(
                "products",
                "import",
                Files.writeString(out.resolve(name), csv).toString(),
                "--actor",
                "desk",
                "--url",
                "http://127.0.0.1:" + server.getAddress().getPort()));
        words.addAll(List.of(options));
        if (Hanbeon.commandLine().execute(words.toArray(String[]::new)) != 0) {
            throw new AssertionError("The import failed");
        }
        server.stop(0);
    }

    void firstDay() {
        stack.advance(ofMinutes(2));
        story(() -> paid("paid"));
        story(() -> act(paid("preparing").orderId, "prepare", "{}"));
        story(() -> ship(paid("shipped")));
        story(() -> act(ship(paid("delivered")).orderId, "deliver", "{" + BY + "}"));
        story(() -> cart("free", "free", "{'items':[{'sku':'TEA','quantity':2}],'couponCodes':['FREE']}"));
        story(() -> pay(cart(
                "two-coupons",
                "two-coupons",
                "{'items':[{'sku':'TEA','quantity':2},"
                        + "{'sku':'RICE','quantity':1}],'couponCodes':['WELCOME','SPRING']}")));
        story(() -> cancel(
                "coupon-returned",
                cart(
                        "coupon-returned",
                        "coupon-returned",
                        "{'items':[{'sku':'TEA','quantity':2}],'couponCodes':['WELCOME']}")));
        story(() -> cart("out-of-stock", "out-of-stock", "{'items':[{'sku':'SOLD-OUT','quantity':1}]}"));
        story(() -> order("expired"));
        story(() -> cancel("refunded-in-full", paid("refunded-in-full").orderId));
        story(() -> act(paid("cancelled-without-restock").orderId, "cancel", "{'restock':false," + BY + "}"));
        story(() -> {
            String id = order("declined");
            for (int i = 0; i < 3; i++) {
                confirm("declined", authenticate("declined", id, Card.declined("REJECT_CARD_PAYMENT"), null));
            }
        });
        story(() -> {
            String id = order("paid-at-second-try");
            confirm("paid-at-second-try", authenticate("paid-at-second-try", id, Card.VIRTUAL_ACCOUNT, null));
            pay(id);
        });
        story(() -> {
            Paid attempt = authenticate("misconfigured", order("misconfigured"), Card.GOOD, null);
            move("refuse-confirm").put("status", 401).put("code", "UNAUTHORIZED_KEY");
            toss.script(Fault.before(Operation.CONFIRM, Symptom.error(401, "UNAUTHORIZED_KEY")));
            confirm("misconfigured", attempt);
        });
        story(() -> {
            Paid attempt = authenticate("compensated", order("compensated"), Card.GOOD, null);
            lose(attempt.orderId, "order.cancelled", "payment");
            cancel("compensated", attempt.orderId);
            confirm("compensated", attempt);
            lost.clear();
        });
        story(() -> {
            lost.add("order.created");
            String id = order("cancelled-before-stock");
            cancel("cancelled-before-stock", id);
            lost.clear();
        });
        story(() -> {
            Paid paid = ship(paid("one-returned"));
            keyed(
                    "refund",
                    admin,
                    "/admin/orders/" + paid.orderId + "/refunds",
                    "{'amount':12000,'items':[{'line':0,'quantity':1}],'restock':true," + BY + "}");
        });
        story(() -> refund(paid("all-returned"), "'amount':20000,'items':[{'line':0,'quantity':2}],'restock':false"));
        story(() -> {
            String id = cart(
                    "seven-units", "seven-units", "{'items':[{'sku':'MUG','quantity':7}],'couponCodes':['WELCOME']}");
            refund(ship(pay(id)), "'amount':9758,'items':[{'line':0,'quantity':1}],'restock':true");
        });
        story(() -> pay(cart(
                "nfd",
                nfd("김하나"),
                "{'items':[{'sku':'" + nfd("녹차") + "','quantity':2}],'couponCodes':['" + "할인" + "']}")));
        story(() -> pay(cart(
                "nfd-twin", "김하나", "{'items':[{'sku':'" + nfd("홍차") + "','quantity':1},{'sku':'홍차','quantity':1}]}")));
        story(() -> pay(cart("nfd-only-buyer", nfd("이두리"), "{'items':[{'sku':'TEA','quantity':2}]}")));
        story(() -> pay(cart("odd-buyer-id", "a/b?c#d%e", "{'items':[{'sku':'TEA','quantity':2}]}")));
        story(() -> payAsShop(shopOrder("shop-priced", "M-1")));
        story(() -> payAsShop(shopOrder("shared-number-first", "M-2")));
        story(() -> act(shopOrder("number-freed", "M-3"), "cancel", "{" + BY + "}"));
        story(() -> payAsShop(shopOrder("nfd-number", nfd("주문-4"))));
        story(() -> consoleCancel(paid("console-refund"), 24000, true));
        story(() -> consoleCancel(paid("console-refund-unannounced"), 5000, false));
        story(() -> {
            Paid paid = paid("refund-retried");
            refuse(paid, "EXCEED_MAX_REFUND_DUE");
            String id = refund(paid, "'amount':3000");
            allow(paid);
            post("/admin/refunds/" + paid.orderId + "/" + id + "/retry", "{" + BY + "}");
        });
        story(() -> {
            Paid paid = paid("paid-another-way");
            refuse(paid, "EXCEED_MAX_REFUND_DUE");
            String id = refund(paid, "'amount':4000");
            post("/admin/refunds/" + paid.orderId + "/" + id + "/paid-another-way", "{" + evidence() + "}");
        });
        story(() -> orphan("orphan-refunded", orphan -> {}));
        story(() -> {
            // A day's totals are stored only once it has over a hundred money entries.
            Paid paid = paid("many-console-refunds");
            long entries = rows("payment").stream()
                    .filter(row -> row.type().equals("money"))
                    .count();
            for (long i = entries; i < 102; i++) {
                consoleCancel(paid, 100, false);
            }
            webhook(paid, "PARTIAL_CANCELED");
            stack.advance(ofMinutes(15));
        });
        put("/admin/payments/pause", "{'paused':true," + BY + "}");
        put("/admin/payments/pause", "{'paused':false," + BY + "}");
        skipTo("2027-03-02T00:00:00Z");
    }

    void secondDay() {
        story(() -> wrongClose("charge-contradicted"));
        story(() -> {
            Paid paid = wrongClose("contradiction-dismissed");
            stack.advance(ofMinutes(20));
            post("/admin/rechecks/" + paid.tossOrderId + "/dismiss", "{" + evidence() + "}");
        });
        story(() -> {
            Paid attempt = authenticate("closed-as-failed", order("closed-as-failed"), Card.GOOD, null);
            cutOff(attempt);
            confirm("closed-as-failed", attempt);
            stack.advance(ofMinutes(15));
            post("/admin/approvals/" + attempt.tossOrderId + "/lookup", "{" + BY + "}");
            stack.advance(ofMinutes(4));
            post("/admin/approvals/" + attempt.tossOrderId + "/close", "{'outcome':'FAILED'," + evidence() + "}");
            reconnect(attempt);
        });
        story(() -> closeRefund("refund-contradicted", false, 2000));
        story(() -> closeRefund("refund-vouched", true, 2000));
        story(() -> {
            Paid paid = paid("refund-failed");
            refuse(paid, "EXCEED_MAX_REFUND_DUE");
            refund(paid, "'amount':12000,'items':[{'line':0,'quantity':1}],'restock':true");
        });
        story(() -> {
            Paid paid = paid("full-refund-failed");
            refuse(paid, "EXCEED_MAX_REFUND_DUE");
            cancel("full-refund-failed", paid.orderId);
        });
        story(() -> {
            Paid attempt = authenticate("compensation-failed", order("compensation-failed"), Card.GOOD, null);
            refuse(attempt, "EXCEED_MAX_REFUND_DUE");
            lose(attempt.orderId, "order.cancelled", "payment");
            cancel("compensation-failed", attempt.orderId);
            confirm("compensation-failed", attempt);
            lost.clear();
        });
        story(() -> orphan("orphan-refund-failed", orphan -> refuse(orphan, "EXCEED_MAX_REFUND_DUE")));
        story(() -> {
            String id = cart("tax-free-differs", "tax-free-differs", "{'items':[{'sku':'TEA','quantity':2}]}");
            confirm("tax-free-differs", authenticate("tax-free-differs", id, Card.GOOD, 24000L));
        });
        story(() -> {
            String id =
                    cart("tax-free-refund-stuck", "tax-free-refund-stuck", "{'items':[{'sku':'RICE','quantity':1}]}");
            Paid paid = authenticate("tax-free-refund-stuck", id, Card.GOOD, 0L);
            confirm("tax-free-refund-stuck", paid);
            refund(paid, "'amount':10000");
        });
        story(() -> {
            Paid attempt = authenticate("approval-needs-operator", order("approval-needs-operator"), Card.GOOD, null);
            unanswered.addAll(List.of(attempt.key, attempt.tossOrderId));
            confirm("approval-needs-operator", attempt);
        });
        story(() -> {
            Paid paid = paid("refund-needs-operator");
            cutOff(paid);
            refund(paid, "'amount':1000");
            refund(paid, "'amount':2000");
        });
        story(() -> {
            for (String name : List.of("letter-open", "letter-discarded", "letter-replayed", "letter-replaying")) {
                failsToWrite = (function, row) -> function.equals("notification/on-order-paid");
                paid(name);
            }
            stack.advance(ofHours(1));
            failsToWrite = (function, row) -> false;
            post("/admin/dead-letters/" + letter("letter-discarded") + "/discard", "{" + BY + "}");
            keyed("replay", admin, "/admin/dead-letters/" + letter("letter-replayed") + "/replay", "{" + BY + "}");
            stack.cloud().publish(new Bus.Entry("hanbeon.order", "order.payable", now(), "{\"data\":{}}"));
            stack.settle();
        });
        skipTo("2027-03-03T00:00:00Z");
        story(() -> {
            JsonNode differences = admin.get("/admin/comparisons/2027-03-02/differences")
                    .json()
                    .path("items");
            for (JsonNode difference : differences) {
                if (difference.toString().contains(orders.get("contradiction-dismissed"))) {
                    post(
                            "/admin/comparisons/2027-03-02/differences/"
                                    + difference.path("differenceId").asText() + "/acknowledge",
                            "{" + BY + "}");
                }
            }
        });
    }

    void thirdDay() {
        story(() -> closeRefund("amount-differs", true, 1500));
        skipTo("2027-03-03T14:00:00Z");
        story(() -> {
            Paid attempt = authenticate("charged-unknown", order("charged-unknown"), Card.GOOD, null);
            unanswered.addAll(List.of(attempt.key, attempt.tossOrderId));
            confirm("charged-unknown", attempt);
        });
        skipTo("2027-03-03T16:40:00Z");
    }

    /** What needs a timer to get where it is stopped. */
    void lastMinutes() {
        story(() ->
                refund(orphan("orphan-refund-open", orphan -> cutOff.add(orphan.key + "/cancel")), "'amount':3000"));
        story(() -> {
            String id = order("expiry-requested");
            hold(id, "order.expiry.requested", "stock.hold.expired", "payment.failed");
            Paid paid = paid("refund-unresolved");
            cutOff.add(paid.key + "/cancel");
            refund(paid, "'amount':1000");
            refund(paid, "'amount':2000");
            Paid abroad = authenticate("refund-in-progress", order("refund-in-progress"), Card.FOREIGN_WALLET, null);
            confirm("refund-in-progress", abroad);
            refund(abroad, "'amount':6000");
            Paid asked = paid("recheck-waiting");
            cutOff(asked);
            consoleCancel(asked, 7000, true);
            stack.advance(ofMinutes(16));
        });
        story(() -> {
            for (String day : List.of("02-26", "02-27")) {
                post("/admin/comparisons/2027-" + day + "/run", "{" + BY + "}");
            }
            failsToWrite = (function, row) -> row.type().equals("comparison")
                    && (row.body().contains("02-26") && row.body().contains("REVIEW")
                            || row.body().contains("02-27") && row.body().contains("DONE"));
            stack.advance(ofMinutes(1));
            cutOff.add("/v1/transactions?");
            post("/admin/comparisons/2027-02-28/run", "{" + BY + "}");
            stack.advance(ofMinutes(1));
        });
        story(this::walletOpenWork);
        runs = name -> false;
        story(() -> {
            failsToWrite = (function, row) -> function.equals("notification/on-order-paid");
            paid("letter-scheduled");
            stack.advance(ofSeconds(45));
            failsToWrite = (function, row) ->
                    row.type().equals("dead-letter") && row.body().contains("\"REPLAYED\"");
            admin.post("/admin/dead-letters/" + letter("letter-replaying") + "/replay", json("{" + BY + "}"));
            failsToWrite = (function, row) -> false;
        });
    }

    /** No timer runs any more. */
    void lastMoment() {
        story(() -> stopped("order.created", () -> order("created")));
        story(() -> stopped("stock.reserved", () -> order("reserved")));
        story(() -> stopped("order.payable", () -> order("payable")));
        story(() -> stopped(
                "stock.rejected", () -> cart("rejected", "rejected", "{'items':[{'sku':'SOLD-OUT','quantity':1}]}")));
        story(() -> stopped(
                "order.created",
                () -> cart(
                        "nfd-created",
                        nfd("이두리"),
                        "{'items':[{'sku':'" + nfd("녹차") + "','quantity':3}],'couponCodes':['" + "할인" + "']}")));
        story(() -> order("awaiting-payment"));
        story(() -> shopOrder("shared-number-second", "M-2"));
        story(() -> authenticate("authenticated", order("authenticated"), Card.GOOD, null));
        story(() -> pay(hold(order("completed"), "payment.completed")));
        story(() -> pay(hold(order("paid-announced"), "order.paid")));
        story(() -> cancel("cancelled", hold(order("cancelled"), "order.cancelled")));
        story(() -> cancel("released", hold(order("released"), "stock.released")));
        story(() -> {
            String id = hold(order("payment-failed"), "payment.failed");
            for (int i = 0; i < 3; i++) {
                confirm(
                        "payment-failed",
                        authenticate("payment-failed", id, Card.declined("REJECT_CARD_PAYMENT"), null));
            }
        });
        story(() -> {
            Paid attempt = authenticate("compensation-open", order("compensation-open"), Card.GOOD, null);
            held.add(attempt.orderId + " order.cancelled payment");
            hold(attempt.orderId, "order.compensation.requested", "stock.compensation.requested");
            cancel("compensation-open", attempt.orderId);
            confirm("compensation-open", attempt);
        });
        String one = "'amount':12000,'items':[{'line':0,'quantity':1}],'restock':true";
        Map<String, String> stops = new LinkedHashMap<>();
        stops.put("return-requested", "order.refund.requested order.restock.requested");
        stops.put("return-dispatching", "refund.requested stock.restocked");
        stops.put("return-refunded", "payment.refunded");
        stops.put("return-acknowledged", "order.refunded");
        stops.forEach((name, events) -> story(() -> {
            Paid paid = paid(name);
            hold(paid.orderId, events.split(" "));
            refund(paid, one);
        }));
        story(() -> cancel("full-refund-requested", hold(paid("full-refund-requested").orderId, "refund.requested")));
        story(() -> {
            Paid paid = paid("refund-overtakes-paid", "order.paid");
            refund(paid, "'amount':1000");
        });
        story(() -> {
            Paid paid = paid("refunds-queued");
            hold(paid.orderId, "refund.requested");
            List.of(1000, 2000, 3000).forEach(amount -> refund(paid, "'amount':" + amount));
        });
        for (Set<String> death : List.of(dieBefore, dieAfter)) {
            String when = death == dieBefore ? "before" : "after";
            story(() -> {
                String name = "died-" + when + "-confirm";
                Paid attempt = authenticate(name, order(name), Card.GOOD, null);
                death.add(attempt.key);
                try {
                    confirm(name, attempt);
                } catch (Crash expected) {
                    // The claim is what stays.
                }
            });
            story(() -> {
                Paid paid = paid("died-" + when + "-refund");
                death.add(paid.key + "/cancel");
                refund(paid, "'amount':5000");
            });
        }
        story(() -> {
            Paid attempt =
                    authenticate("cancelled-while-approving", order("cancelled-while-approving"), Card.GOOD, null);
            unanswered.addAll(List.of(attempt.key, attempt.tossOrderId));
            confirm("cancelled-while-approving", attempt);
            cancel("cancelled-while-approving", attempt.orderId);
        });
        story(() -> {
            Paid paid = paid("hinted");
            consoleCancel(paid, 24000, false);
            stack.buyer("toss")
                    .post("/webhooks/toss", webhookOf(paid, "CANCELED"))
                    .expect(200);
        });
        story(() -> {
            Paid attempt = authenticate("outbox-payment", order("outbox-payment"), Card.GOOD, null);
            unrelayed.add(attempt.orderId);
            confirm("outbox-payment", attempt);
            unrelayed.add("order.created");
            order("outbox-order");
            unrelayed.remove("order.created");
        });
        story(() -> act(ship(paid("tracking-changed")).orderId, "ship", "{'carrier':'우체국','trackingNumber':'7000-1'}"));
        story(() -> {
            Paid attempt = authenticate("detected-first", order("detected-first"), Card.GOOD, null);
            lose(attempt.orderId, "order.cancelled", "payment");
            lose(attempt.orderId, "order.compensation.requested", "payment");
            cancel("detected-first", attempt.orderId);
            confirm("detected-first", attempt);
        });
    }

    void walletHistory() {
        put("/admin/wallet/products/gems", "{'points':100," + BY + "}");
        // Every purchase is made before the first call to a store, so its id follows from the store's seed alone.
        for (String name : List.of(
                "granted",
                "refunded",
                "partly-refunded",
                "pending",
                "cancelled",
                "unverified",
                "unconsumed",
                "stalled",
                "refund-unannounced",
                "spent-and-refunded")) {
            buy(
                    google,
                    "google-" + name,
                    "gems",
                    name.equals("partly-refunded") ? 3 : 1,
                    true,
                    name.equals("pending") || name.equals("cancelled"),
                    false);
        }
        for (String name : List.of("granted", "reversed", "unannounced")) {
            buy(apple, "apple-" + name, "gems", 1, true, false, false);
        }
        for (String name : List.of("ownerless", "assigned", "dismissed")) {
            buy(apple, "apple-" + name, "gems", 1, false, false, false);
        }
        buy(apple, "apple-unknown-product", "coins", 1, true, false, false);
        buy(apple, "apple-sandbox", "gems", 1, true, false, true);
        for (String name : List.of(
                "google-granted",
                "google-refunded",
                "google-partly-refunded",
                "google-cancelled",
                "google-refund-unannounced",
                "google-spent-and-refunded",
                "apple-granted",
                "apple-reversed",
                "apple-sandbox")) {
            story(() -> present(name, "gems"));
        }
        stack.advance(ofMinutes(2));
        story(() -> tell("google-refunded", "refunded", google::refunded));
        story(() -> tell("google-partly-refunded", "refunded-one", receipt -> google.refundedInPart(receipt, 1)));
        story(() -> tell("google-cancelled", "cancelled", google::cancelled));
        story(() -> tell("apple-reversed", "refunded", apple::refunded));
        stack.advance(ofMinutes(2));
        story(() -> tell("apple-reversed", "reversed", apple::reversed));
        story(() -> {
            keyed("spend", admin, "/admin/wallets/google-spent-and-refunded/spends", "{'points':70," + BY + "}");
            tell("google-spent-and-refunded", "refunded", google::refunded);
        });
        story(() ->
                keyed("grant", admin, "/admin/wallets/" + path(nfd("이두리")) + "/grants", "{'points':500," + BY + "}"));
        story(() -> {
            for (String name : List.of("ownerless", "assigned", "dismissed")) {
                tell("apple-" + name, "purchased", apple::purchased);
                stack.advance(ofMinutes(1));
            }
            JsonNode ownerless = admin.get("/admin/wallet/purchases?status=OWNERLESS")
                    .expect(200)
                    .json()
                    .path("items");
            post(
                    "/admin/wallet/purchases/" + ownerless.at("/1/purchaseId").asText() + "/assign",
                    "{'buyerId':'apple-assigned'," + BY + "}");
            post("/admin/wallet/purchases/" + ownerless.at("/2/purchaseId").asText() + "/dismiss", "{" + BY + "}");
        });
        story(() -> {
            cutOff.add(receipts.get("google-stalled"));
            present("google-stalled", "gems");
        });
        story(() -> {
            receipts.put("google-invalid", "no-such-token");
            cutOff.add("no-such-token");
            present("google-invalid", "gems");
            cutOff.remove("no-such-token");
            stack.advance(ofMinutes(3));
        });
    }

    void walletOpenWork() {
        runs = name -> name.startsWith("wallet");
        stack.advance(ofMinutes(1));
        cutOff.add("voidedpurchases");
        stack.advance(ofMinutes(20));
        runs = name -> false;
        present("google-pending", "gems");
        present("apple-unknown-product", "coins");
        cutOff.add(receipts.get("google-unverified"));
        present("google-unverified", "gems");
        cutOff.add(":consume");
        present("google-unconsumed", "gems");
        storeMove("google-refund-unannounced", "refunded");
        google.refunded(receipts.get("google-refund-unannounced"));
        storeMove("apple-unannounced", "purchased");
        apple.purchased(receipts.get("apple-unannounced"));
    }

    void buy(
            SimulatedStore store,
            String name,
            String product,
            int quantity,
            boolean owned,
            boolean pending,
            boolean sandbox) {
        String token = owned ? stack.buyer(name).get("/v1/wallet").text("storeAccountToken") : null;
        String receipt = store.purchase(LocalStores.BUNDLE, product, quantity, token, pending, sandbox);
        receipts.put(name, receipt);
        storeMove(name, "purchase")
                .put("id", store.lookUp(receipt).id())
                .put("productId", product)
                .put("quantity", quantity)
                .put("accountToken", token)
                .put("pending", pending)
                .put("sandbox", sandbox);
    }

    void present(String name, String product) {
        stack.buyer(name)
                .post(
                        "/v1/wallet/charges",
                        Json.write(Map.of(
                                "platform", name.split("-")[0], "productId", product, "receipt", receipts.get(name))));
    }

    void tell(String name, String move, Function<String, StoreWebhook> news) {
        storeMove(name, move);
        StoreWebhook webhook = news.apply(receipts.get(name));
        Reply reply = stack.buyer("store")
                .send(
                        "POST",
                        "/webhooks/" + name.split("-")[0],
                        webhook.headers(),
                        webhook.body().getBytes(UTF_8));
        if (name.startsWith("apple")) {
            apple.answered(webhook, reply.status());
        }
    }

    ObjectNode storeMove(String name, String move) {
        return line("stores").put("at", now().toString()).put("move", move).put("purchase", name);
    }

    Paid wrongClose(String name) {
        Paid attempt = authenticate(name, order(name), Card.GOOD, null);
        cutOff(attempt);
        confirm(name, attempt);
        stack.advance(ofMinutes(15));
        post("/admin/approvals/" + attempt.tossOrderId + "/close", closing("MISREAD-" + ++keys, attempt.amount));
        reconnect(attempt);
        stack.advance(ofMinutes(5));
        return attempt;
    }

    /** An operator closes a refund of 2,000 won. Toss made none, made it, or made one of another amount. */
    void closeRefund(String name, boolean atToss, long amountAtToss) {
        Paid paid = paid(name);
        cutOff(paid);
        String id = refund(paid, "'amount':2000");
        String transaction = "MISREAD-" + ++keys;
        if (atToss) {
            consoleCancel(paid, amountAtToss, false);
            transaction = toss.books()
                    .payment(paid.key)
                    .orElseThrow()
                    .cancels()
                    .get(0)
                    .transactionKey();
        }
        stack.advance(ofMinutes(10));
        post("/admin/refunds/" + paid.orderId + "/" + id + "/close", closing(transaction, 2000));
        reconnect(paid);
        stack.advance(ofMinutes(5));
    }

    String closing(String transaction, long amount) {
        return "{'outcome':'SUCCEEDED','transactionKey':'" + transaction + "','transactionAt':'"
                + now().minusSeconds(600) + "','transactionAmount':" + amount + "," + evidence() + "}";
    }

    /** Toss charges but answers with a decline, and the buyer pays again. Gives the second charge. */
    Paid orphan(String name, Consumer<Paid> beforeItIsFound) {
        Paid attempt = authenticate(name, order(name), Card.GOOD, null);
        falselyDeclined = true;
        confirm(name, attempt);
        falselyDeclined = false;
        Paid second = pay(attempt.orderId);
        beforeItIsFound.accept(attempt);
        webhook(attempt, "DONE");
        stack.advance(ofMinutes(5));
        return second;
    }

    void stopped(String event, Supplier<String> placing) {
        held.add(event);
        placing.get();
        held.remove(event);
    }

    String hold(String orderId, String... events) {
        Arrays.stream(events).forEach(event -> held.add(orderId + " " + event));
        return orderId;
    }

    void lose(String orderId, String event, String service) {
        lost.add(orderId + " " + event + " " + service);
    }

    void cutOff(Paid paid) {
        cutOff.addAll(List.of(paid.key, paid.tossOrderId));
    }

    void reconnect(Paid paid) {
        cutOff.removeAll(List.of(paid.key, paid.tossOrderId));
    }

    String letter(String name) {
        return admin.get("/admin/dead-letters?orderId=" + orders.get(name))
                .expect(200)
                .text("items/0/id");
    }

    String order(String name) {
        return cart(name, name, "{'items':[{'sku':'TEA','quantity':2}]}");
    }

    String cart(String name, String buyer, String body) {
        Reply reply = name.equals("paid") || name.equals("nfd")
                ? keyed("order-of-" + name, buyer, "/v1/orders", body)
                : stack.buyer(buyer).post("/v1/orders", "key-" + ++keys, json(body));
        return placed(name, reply);
    }

    String shopOrder(String name, String number) {
        return placed(
                name,
                keyed(
                        "order-of-" + name,
                        admin,
                        "/admin/orders",
                        "{'buyerId':'" + name
                                + "','merchantOrderId':'" + number
                                + "','orderName':'선물 세트','items':[{'sku':'TEA','name':'녹차',"
                                + "'quantity':2,'unitPrice':11000,'discountAmount':1000},{'sku':'RICE','name':'쌀','quantity':1,"
                                + "'unitPrice':30000,'taxFree':true}],'fees':[{'name':'배송비','amount':3000}]}"));
    }

    String placed(String name, Reply reply) {
        String id = reply.expect(201).text("orderId");
        orders.put(name, id);
        line("orders").put("story", name).put("orderId", id);
        stack.settle();
        return id;
    }

    Paid paid(String name, String... heldEvents) {
        return pay(hold(order(name), heldEvents));
    }

    Paid pay(String orderId) {
        String buyer = admin.get("/admin/orders/" + orderId).text("buyerId");
        Paid attempt = authenticate(buyer, orderId, Card.GOOD, null);
        confirm(buyer, attempt).expect(200);
        return attempt;
    }

    void payAsShop(String orderId) {
        Paid attempt = authenticate(post("/admin/payments/" + orderId + "/attempts", "{}"), orderId, Card.GOOD, null);
        post("/admin/payments/confirm", confirmBody(attempt));
    }

    Paid authenticate(String buyer, String orderId, Card card, Long taxFree) {
        return authenticate(
                stack.buyer(buyer)
                        .post("/v1/payments/" + orderId + "/attempts", "")
                        .expect(201),
                orderId,
                card,
                taxFree);
    }

    Paid authenticate(Reply attempt, String orderId, Card card, Long taxFree) {
        String tossOrderId = attempt.text("tossOrderId");
        long amount = attempt.number("amount");
        long free = taxFree == null ? attempt.number("taxFreeAmount") : taxFree;
        String key = toss.authenticate(tossOrderId, attempt.text("orderName"), amount, free, card);
        move("authenticate")
                .put("paymentKey", key)
                .put("orderId", tossOrderId)
                .put("orderName", attempt.text("orderName"))
                .put("amount", amount)
                .put("taxFreeAmount", free)
                .put("card", card.kind().name())
                .put("declineCode", card.declineCode());
        return new Paid(orderId, tossOrderId, key, amount);
    }

    Reply confirm(String buyer, Paid attempt) {
        Reply reply = stack.buyer(buyer).post("/v1/payments/confirm", json(confirmBody(attempt)));
        stack.settle();
        return reply;
    }

    String confirmBody(Paid attempt) {
        return "{'tossOrderId':'%s','paymentKey':'%s','amount':%d}"
                .formatted(attempt.tossOrderId, attempt.key, attempt.amount);
    }

    void cancel(String buyer, String orderId) {
        stack.buyer(buyer).post("/v1/orders/" + orderId + "/cancel", "").expect(200);
        stack.settle();
    }

    Paid ship(Paid paid) {
        act(paid.orderId, "prepare", "{}");
        act(paid.orderId, "ship", "{'carrier':'CJ대한통운','trackingNumber':'6000-" + (1000 + ++keys) + "'}");
        return paid;
    }

    void act(String orderId, String action, String body) {
        post("/admin/orders/" + orderId + "/" + action, body);
    }

    String refund(Paid paid, String fields) {
        Reply reply = admin.post(
                "/admin/orders/" + paid.orderId + "/refunds", "key-" + ++keys, json("{" + fields + "," + BY + "}"));
        stack.settle();
        return reply.expect(202).text("refundId");
    }

    void refuse(Paid paid, String code) {
        move("refuse-cancels").put("paymentKey", paid.key).put("code", code);
        toss.refuseCancels(paid.key, code);
    }

    void allow(Paid paid) {
        move("allow-cancels").put("paymentKey", paid.key);
        toss.allowCancels(paid.key);
    }

    void consoleCancel(Paid paid, long amount, boolean announced) {
        move("console-cancel").put("paymentKey", paid.key).put("amount", amount);
        toss.consoleCancel(paid.key, amount);
        if (announced) {
            webhook(paid, amount == paid.amount ? "CANCELED" : "PARTIAL_CANCELED");
        }
    }

    void webhook(Paid paid, String status) {
        stack.buyer("toss").post("/webhooks/toss", webhookOf(paid, status)).expect(200);
        stack.advance(ofMinutes(2));
    }

    String webhookOf(Paid paid, String status) {
        return json("{'eventType':'PAYMENT_STATUS_CHANGED','data':{'orderId':'%s','paymentKey':'%s','status':'%s'}}"
                .formatted(paid.tossOrderId, paid.key, status));
    }

    String evidence() {
        return "'evidence':{'description':'상점관리자에서 확인','observedAt':'" + now() + "'}," + BY;
    }

    void adjust(String sku, int delta) {
        admin.post("/admin/stock/" + path(sku) + "/adjustments", "key-" + ++keys, json("{'delta':" + delta + "}"))
                .expect(200);
    }

    Reply keyed(String key, Caller admin, String target, String body) {
        return keyed(key, ROLE, target, body);
    }

    Reply keyed(String key, String principal, String target, String body) {
        Reply reply = succeeded(stack.buyer(principal).post(target, key, json(body)));
        line("keyed-requests")
                .put("key", key)
                .put("principal", principal)
                .put("target", target)
                .put("body", json(body))
                .put("status", reply.status())
                .set("reply", reply.json());
        return reply;
    }

    void put(String target, String body) {
        story(() -> succeeded(admin.put(target, json(body))));
    }

    Reply post(String target, String body) {
        return succeeded(admin.post(target, json(body)));
    }

    Reply succeeded(Reply reply) {
        stack.settle();
        return reply.status() < 300 ? reply : reply.expect(200);
    }

    void story(Runnable story) {
        story.run();
        stack.clock().advance(ofSeconds(1));
    }

    void skipTo(String time) {
        stack.advance(ofMinutes(20));
        while (now().isBefore(Instant.parse(time))) {
            stack.clock().advance(ofMinutes(20));
            stack.settle();
        }
    }

    @Override
    public List<Duration> message(Lambda consumer, Bus.Entry event) {
        String about = Json.tree(event.detail()).at("/data/orderId").asText() + " " + event.detailType();
        List<String> names = List.of(event.detailType(), about, about + " " + consumer.service());
        if (names.stream().anyMatch(held::contains)) {
            if (noted.add(consumer + about + Json.tree(event.detail()).path("data"))) {
                line("messages")
                        .put("consumer", consumer.name())
                        .put("body", EventCodec.toMessage(event, "in-flight-" + noted.size()));
            }
            return NEVER;
        }
        return names.stream().anyMatch(lost::contains) ? NEVER : ONCE;
    }

    @Override
    public List<Duration> streamRecord(Lambda relay, Row row) {
        return unrelayed.stream().anyMatch(row.body()::contains) ? NEVER : ONCE;
    }

    @Override
    public List<Duration> firing(Lambda schedule) {
        return runs.test(schedule.name()) ? ONCE : NEVER;
    }

    @Override
    public Ports ports(Lambda lambda, Ports real) {
        InterceptedStore store = new InterceptedStore(real.store());
        for (int i = 0; i < 100; i++) {
            store.onNextCommit((writes, table) -> {
                if (writes.stream()
                        .anyMatch(write ->
                                write instanceof Write.Put put && failsToWrite.test(lambda.name(), put.row()))) {
                    throw new PortFailure("The table is unreachable", null);
                }
                return table.commit(writes);
            });
        }
        boolean wallet = lambda.service().equals("wallet");
        Transport transport = call -> {
            String text = call.uri() + " " + call.body();
            if (dieBefore.stream().anyMatch(text::contains)) {
                throw new Crash("before the call");
            }
            if (cutOff.stream().anyMatch(text::contains)) {
                return Optional.empty();
            }
            Optional<Transport.Reply> reply = wallet ? callStore(call) : callToss(call, real);
            if (dieAfter.stream().anyMatch(text::contains)) {
                throw new Crash("after the call");
            }
            return unanswered.stream().anyMatch(text::contains) ? Optional.empty() : reply;
        };
        Secrets secrets = wallet ? name -> walletSecret.replace("\"grant\"", "\"refuse\"") : real.secrets();
        return new Ports(
                store,
                real.bus(),
                real.queue(),
                transport,
                secrets,
                real.clock(),
                real.sleeper(),
                real.ids(),
                real.deadline(),
                real.metrics(),
                real.log(),
                real.settings());
    }

    Optional<Transport.Reply> callToss(Transport.Call call, Ports real) {
        if (call.method().equals("POST")) {
            TossRequest request = DirectTransport.requestOf(call);
            String key = request.headers().get("Idempotency-Key");
            if (noted.add(request.target() + key)) {
                move("call")
                        .put("target", request.target())
                        .put("idempotencyKey", key)
                        .put("body", request.body());
            }
        }
        Optional<Transport.Reply> reply = real.transport().exchange(call);
        return falselyDeclined
                ? Optional.of(new Transport.Reply(403, json("{'code':'REJECT_CARD_PAYMENT','message':'한도초과'}")))
                : reply;
    }

    Optional<Transport.Reply> callStore(Transport.Call call) {
        TossRequest sent = DirectTransport.requestOf(call);
        StoreRequest request = new StoreRequest(sent.method(), sent.target(), call.headers(), sent.body());
        receipts.forEach((name, receipt) -> {
            if (sent.target().endsWith(receipt + ":consume")) {
                storeMove(name, "consumed");
            }
        });
        StoreOutcome outcome = call.uri().getHost().startsWith("sandbox")
                ? apple.handleSandbox(request)
                : (sent.target().startsWith("/inApps/") ? apple : google).handle(request);
        return outcome instanceof StoreOutcome.Reply reply
                ? Optional.of(new Transport.Reply(reply.status(), reply.body()))
                : Optional.empty();
    }

    void write() throws IOException {
        for (var service : Services.WITH_WALLET) {
            for (Row row : rows(service.name())) {
                ObjectNode item = line("tables/" + service.name())
                        .put("pk", row.key().pk())
                        .put("sk", row.key().sk())
                        .put("type", row.type())
                        .put("format", row.format())
                        .put("version", row.version())
                        .put("generation", row.generation());
                for (Index index : Index.values()) {
                    if (row.placeIn(index) != null) {
                        item.put(index.partitionAttribute(), row.placeIn(index).partition())
                                .put(index.sortAttribute(), row.placeIn(index).sort());
                    }
                }
                if (!Json.tree(row.body()).toString().equals(row.body())) {
                    throw new AssertionError("The body would not be kept to the byte: " + row);
                }
                item.set("body", Json.tree(row.body()));
            }
        }
        orders.forEach((name, id) -> {
            if (!name.equals("many-console-refunds")) {
                List.of("/admin/orders/" + id, "/admin/payments/" + id, "/admin/reservations/" + id)
                        .forEach(this::read);
                if (rows("order").stream()
                        .anyMatch(row ->
                                row.type().equals("order-refund") && row.body().contains(id))) {
                    read("/admin/orders/" + id + "/refunds");
                }
            }
        });
        for (String list : List.of(
                "products",
                "coupons",
                "approvals",
                "refunds",
                "rechecks",
                "partial-refunds",
                "compensations",
                "detections",
                "comparisons",
                "dead-letters",
                "wallets",
                "wallet/products",
                "wallet/purchases",
                "wallet/recoveries",
                "buyers/two-coupons/notifications",
                "buyers/refunded-in-full/notifications",
                "buyers/one-returned/orders",
                "stock/TEA/adjustments",
                "stock/MUG/adjustments",
                "comparisons/2027-03-01/differences",
                "comparisons/2027-03-02/differences",
                "comparisons/2027-03-03/differences")) {
            read("/admin/" + list + "?limit=100");
        }
        List.of(
                        "payments/pause",
                        "stock/TEA",
                        "stock/RICE",
                        "money/totals?date=2027-03-01",
                        "money?date=2027-03-02&limit=100")
                .forEach(target -> read("/admin/" + target));
        rows("ops").stream()
                .filter(row -> row.type().equals("dead-letter"))
                .forEach(row -> read("/admin/dead-letters/" + row.key().pk().split("#")[1]));
        for (Row row : rows("wallet")) {
            if (row.type().equals("purchase")) {
                read("/admin/wallet/purchases/" + row.key().pk().split("#")[1]);
            } else if (row.type().equals("wallet")) {
                String member = path(Json.tree(row.body()).path("buyerId").asText());
                List.of("", "/entries").forEach(part -> read("/admin/wallets/" + member + part));
            }
        }
        for (Payment payment : toss.books().payments()) {
            line("toss-books")
                    .put("paymentKey", payment.paymentKey())
                    .put("orderId", payment.orderId())
                    .put("status", payment.status().name())
                    .put("charged", payment.charged())
                    .put("refunded", payment.refunded());
        }
        Files.writeString(out.resolve("stopped-at.txt"), now() + "\n");
        for (var file : files.entrySet()) {
            Files.write(
                    out.resolve(file.getKey() + ".jsonl"),
                    file.getValue().stream().map(JsonNode::toString).toList());
        }
    }

    void noteShapes() {
        for (String table : new TreeSet<>(
                Services.WITH_WALLET.stream().map(service -> service.name()).toList())) {
            Shapes.rowTypesOf(table).stream()
                    .filter(type -> !type.name().equals("idempotency") || table.equals("order"))
                    .sorted(Comparator.comparing(type -> type.name()))
                    .forEach(type -> Shapes.of(type.record())
                            .forEach(line("shapes")
                                    .put("table", table)
                                    .put("type", type.name())
                                    .put("format", type.format())
                                    .putArray("holds")::add));
        }
    }

    /** Keeps what holds data or has an address, one resource to a line. */
    void writeTemplates() throws IOException {
        String kept = "AWS::(DynamoDB::Table|SQS::Queue|Events::(EventBus|Rule)|ApiGatewayV2::(Api|Stage|Route))";
        Path folder = Files.createDirectories(out.resolve("templates"));
        try (var all = Files.newDirectoryStream(Path.of("../../infra-cdk/target/cdk.out"), "*.template.json")) {
            for (Path file : all) {
                JsonNode template = Json.tree(Files.readString(file));
                ObjectNode resources = template.withObject("/Resources")
                        .removeIf(resource -> !resource.path("Type").asText().matches(kept)
                                || resource.path("Properties").has("ScheduleExpression"));
                if (!resources.isEmpty()) {
                    Files.writeString(
                            folder.resolve(file.getFileName()),
                            "{\"Resources\":{\n%s\n},\"Outputs\":{\n%s\n}}\n"
                                    .formatted(members(resources), members(template.path("Outputs"))));
                }
            }
        }
    }

    static String members(JsonNode object) {
        return String.join(
                ",\n",
                object.propertyStream()
                        .map(member -> Json.write(member.getKey()) + ":" + member.getValue())
                        .toList());
    }

    void read(String target) {
        Reply reply = admin.get(target);
        if (reply.status() == 200) {
            line("replies").put("target", target).set("reply", reply.json());
        }
    }

    List<Row> rows(String service) {
        return stack.cloud().table(service).rows();
    }

    ObjectNode move(String name) {
        return line("toss").put("at", now().toString()).put("move", name);
    }

    ObjectNode line(String file) {
        ObjectNode line = Json.object();
        files.computeIfAbsent(file, unused -> new ArrayList<>()).add(line);
        return line;
    }

    Instant now() {
        return stack.clock().instant();
    }

    static String json(String text) {
        return text.replace('\'', '"');
    }

    static String nfd(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD);
    }

    static String path(String text) {
        return URLEncoder.encode(text, UTF_8);
    }
}
