package dev.hanbeon.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.ServiceHarness;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WithoutStoresTest {
    private static final Service WALLET = WalletService.DECLARATION.given(Set.of());

    private final ServiceHarness harness = new ServiceHarness(WALLET);
    private final Caller operator = harness.operator();

    @Test
    void rewardsAreGivenAndSpentWithNoSecret() {
        harness.useSecrets(name -> {
            throw new AssertionError("The secret " + name + " was read");
        });
        operator.post("/admin/wallets/kim/grants", "a", "{\"points\":500,\"reason\":\"r\",\"actor\":\"a\"}")
                .expect(201);
        operator.post("/admin/wallets/kim/spends", "b", "{\"points\":200,\"reason\":\"r\",\"actor\":\"a\"}")
                .expect(201);
        harness.sweep();

        assertThat(harness.buyer("kim").get("/v1/wallet").number("balance")).isEqualTo(300);
        assertThat(operator.get("/admin/wallet/purchases").expect(200).json().path("items"))
                .isEmpty();
    }

    @Test
    void whatNeedsAStoreIsRefusedAndWritesNothing() {
        String receipt = "{\"platform\":\"google\",\"productId\":\"gems\",\"receipt\":\"r\"}";

        assertThat(harness.buyer("kim")
                        .post("/v1/wallet/charges", receipt)
                        .expect(409)
                        .text("code"))
                .isEqualTo("NO_APP_STORES");
        assertThat(operator.put("/admin/wallet/products/gems", "{\"points\":1}")
                        .expect(409)
                        .text("detail"))
                .contains("secrets.wallet");
        assertThat(harness.rows()).isEmpty();
    }

    /** Lambda gives such a function no secret, so it looks itself up in the wallet without stores. */
    @Test
    void aFunctionThatCallsNoStoreIsInBothWallets() {
        assertThat(WALLET.providers()).isEmpty();
        assertThat(WALLET.functions())
                .map(FunctionSpec::name)
                .containsAll(WalletService.DECLARATION.functions().stream()
                        .filter(function -> function.providers().isEmpty())
                        .map(FunctionSpec::name)
                        .toList());
    }
}
