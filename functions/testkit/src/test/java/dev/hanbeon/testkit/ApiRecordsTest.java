package dev.hanbeon.testkit;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.hanbeon.contracts.api.PageView;
import dev.hanbeon.contracts.api.inventory.StockView;
import dev.hanbeon.contracts.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds every request and reply record to the schema of each route that takes or gives it. */
class ApiRecordsTest {
    record Sample(String sku, long available) {}

    private static final String API = PageView.class.getPackageName();

    /** The record of a schema {@code X} is {@code XView} or {@code XRequest}, unless it is named here. */
    private static final Map<String, String> RECORD_NAMES = Map.ofEntries(
            entry("OrderCancellation", "CancelRequest"),
            entry("FulfilmentStep", "FulfilmentRequest"),
            entry("ShipmentStep", "ShipRequest"),
            entry("NewParcel", "ParcelRequest"),
            entry("OrderRefundRequest", "PartialRefundRequest"),
            entry("OrderRefundQuoteRequest", "PartialRefundRequest"),
            entry("OrderRefundQuote", "RefundQuoteView"),
            entry("Recipient", "Recipient"),
            entry("RecipientChange", "RecipientRequest"),
            entry("ShippingTerms", "ShippingRequest"),
            entry("ErasureRequest", "ErasureRequest"),
            entry("ProductEntry", "ProductRequest"),
            entry("CouponTerms", "CouponRequest"),
            entry("NewAdjustment", "AdjustmentRequest"),
            entry("NewCount", "CountRequest"),
            entry("DeadLetterReplay", "ReplayRequest"),
            entry("DeadLetterDiscard", "DiscardRequest"),
            entry("DeadLetterBulkReplay", "BulkReplayRequest"),
            entry("DeadLetterBulkDiscard", "BulkDiscardRequest"),
            entry("DeadLetterOutcomes", "BulkOutcomeView"),
            entry("WebhookDismissal", "SignedRequest"),
            entry("NewCashReceipt", "CashReceiptRequest"),
            entry("Confirmation", "ConfirmRequest"),
            entry("Closing", "CloseRequest"),
            entry("Payout", "PaidAnotherWayRequest"),
            entry("Signature", "SignedRequest"),
            entry("Dismissal", "RecheckDismissalRequest"),
            entry("PauseChange", "PauseRequest"),
            entry("RefundAccountChange", "RefundAccountRequest"),
            entry("RefundDetail", "RefundView"),
            entry("RefundLookup", "RefundView"),
            entry("NewWalletCharge", "ReceiptRequest"),
            entry("NewWalletChargeAsAdmin", "ReceiptRequest"),
            entry("WalletCharge", "ReceiptView"),
            entry("WaitingWalletCharge", "ReceiptView"),
            entry("PointsChange", "PointsRequest"),
            entry("PointsGrant", "PointsRequest"),
            entry("SpendReversal", "SignedRequest"),
            entry("NewWalletProduct", "WalletProductRequest"),
            entry("PurchaseAssignment", "AssignRequest"),
            entry("PurchaseReassignment", "ReassignRequest"),
            entry("PurchaseDismissal", "SignedRequest"));

    /** The differences that are meant, under their reason. Each must still exist. */
    private static final Map<String, List<String>> MEANT = Map.ofEntries(
            entry(
                    "Approvals share their enum with refunds, and only a refund can be withdrawn or wait for a bank",
                    List.of(
                            "Approval.status never has NEEDS_ACCOUNT, which the record allows",
                            "Approval.status never has IN_TRANSIT, which the record allows",
                            "Approval.status never has WITHDRAWN, which the record allows")),
            entry(
                    "The enum is the events', and an orphan's refund belongs to no order",
                    List.of("OrderRefund.origin never has ORPHAN, which the record allows")),
            entry(
                    "A quote takes the same record as the refund, and needs no signature",
                    List.of(
                            "OrderRefundRequest.actor is required only by the schema",
                            "OrderRefundRequest.reason is required only by the schema")),
            entry(
                    "A spend takes the same record as a grant, and cannot expire",
                    List.of("PointsChange.expiresAt is only in the record")),
            entry(
                    "A buyer sends the same record as an operator, and does not sign it",
                    List.of(
                            "NewWalletCharge.actor is only in the record",
                            "NewWalletCharge.reason is only in the record")),
            entry(
                    "One record serves a refund in a list, by itself with its history, and after a lookup",
                    List.of(
                            "Refund.history is only in the record",
                            "Refund.atToss is only in the record",
                            "Refund.lookup is only in the record",
                            "Refund.lookupError is only in the record",
                            "Refund.nextStep is only in the record",
                            "RefundDetail.history is required only by the schema",
                            "RefundDetail.atToss is only in the record",
                            "RefundDetail.lookup is only in the record",
                            "RefundDetail.lookupError is only in the record",
                            "RefundDetail.nextStep is only in the record",
                            "RefundLookup.history is required only by the schema",
                            "RefundLookup.lookup is required only by the schema",
                            "RefundLookup.nextStep is required only by the schema")),
            entry(
                    "One record serves a receipt that was granted (200) and one that waits (202)",
                    List.of(
                            "WalletCharge.balance is required only by the schema",
                            "WalletCharge.duplicated is required only by the schema",
                            "WalletCharge.points is required only by the schema",
                            "WaitingWalletCharge.balance is only in the record",
                            "WaitingWalletCharge.duplicated is only in the record",
                            "WaitingWalletCharge.points is only in the record")));

    private static final SchemaComparison COMPARISON = new SchemaComparison();
    private static final Set<String> DIFFERENCES = new TreeSet<>();

    private static List<Class<?>> records = List.of();

    @BeforeAll
    static void compareEveryBody() {
        records = new ClassFileImporter()
                .importPackages(API).stream()
                        .filter(JavaClass::isRecord)
                        .<Class<?>>map(JavaClass::reflect)
                        .toList();
        // Each service has a package of records and an OpenAPI file of the same name.
        records.stream()
                .map(Class::getPackageName)
                .filter(name -> !name.equals(API))
                .distinct()
                .flatMap(name -> OpenApiFiles.bodiesOf(name.substring(API.length() + 1)).stream())
                // An empty body and a provider's webhook have no members to compare.
                .filter(body -> body.has("properties"))
                .forEach(ApiRecordsTest::compare);
        DIFFERENCES.addAll(COMPARISON.differences());
    }

    @Test
    void everyBodyAgreesWithItsRecordExceptWhereADifferenceIsMeant() {
        List<String> meant = MEANT.values().stream().flatMap(List::stream).toList();

        assertThat(DIFFERENCES.stream().filter(difference -> !meant.contains(difference)))
                .as("differences between the OpenAPI files and the records")
                .isEmpty();
        assertThat(meant).as("differences that are listed as meant").isSubsetOf(DIFFERENCES);
    }

    @Test
    void everyRecordIsPartOfSomeBody() {
        assertThat(records).contains(PageView.class, StockView.class).isSubsetOf(COMPARISON.recordsMet());
    }

    @Test
    void aFieldThatIsAddedOnOneSideOnlyIsADifference() {
        record Wider(String sku, long available, long held) {}

        assertThat(differences(stockSchema(), Sample.class)).isEmpty();
        assertThat(differences(stockSchema(), Wider.class)).containsExactly("Stock.held is only in the record");
        ObjectNode wider = stockSchema();
        wider.withObject("/properties/held").put("type", "integer");
        assertThat(differences(wider, Sample.class)).containsExactly("Stock.held is only in the schema");
    }

    @Test
    void soIsAnotherTypeRequirednessOrSetOfValues() {
        ObjectNode changed = stockSchema();
        changed.withObject("/properties/available").put("type", "string");
        changed.withObject("/properties/sku").putArray("enum").add("MUG");
        changed.putArray("required").add("available");

        assertThat(differences(changed, Sample.class))
                .containsExactlyInAnyOrder(
                        "Stock.available is string in the schema and integer in the record",
                        "Stock.sku may be MUG, which the record lacks",
                        "Stock.sku is required only by the record");
    }

    private static void compare(JsonNode body) {
        boolean isPage = body.path("properties").has("next");
        JsonNode subject = isPage ? body.at("/properties/items/items") : body;
        String name = subject.path(SchemaComparison.NAME).asText(subject.toString());
        Optional<Class<?>> record = Optional.ofNullable(RECORD_NAMES.get(name))
                .map(ApiRecordsTest::recordNamed)
                .orElseGet(() -> recordNamed(name + "View").or(() -> recordNamed(name + "Request")));
        if (record.isEmpty()) {
            DIFFERENCES.add(name + " has no record");
        } else if (isPage) {
            COMPARISON.compare("A page of " + name, body, PageView.class, record.get());
        } else {
            COMPARISON.compare(name, body, record.get());
        }
    }

    private static Optional<Class<?>> recordNamed(String name) {
        return records.stream()
                .filter(record -> record.getSimpleName().equals(name))
                .findFirst();
    }

    private static ObjectNode stockSchema() {
        return (ObjectNode) Json.tree("""
                {"type": "object", "required": ["sku", "available"],
                 "properties": {"sku": {"type": "string"}, "available": {"type": "integer"}}}""");
    }

    private static Set<String> differences(JsonNode schema, Class<?> record) {
        SchemaComparison comparison = new SchemaComparison();
        comparison.compare("Stock", schema, record);
        return comparison.differences();
    }
}
