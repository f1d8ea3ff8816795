package dev.hanbeon.aws.powertools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.aws.testing.ScriptedAws;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Secrets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class CachedSecretsTest {
    @AutoClose
    private final ScriptedAws aws = new ScriptedAws();

    private final Secrets secrets = new CachedSecrets(aws.clients().secretsManager(), Map.of("toss", "shop/toss"));

    @Test
    void aSecretIsFetchedOnFirstUseStrippedAndKept() {
        assertThat(aws.received()).isEmpty();
        aws.answer(ScriptedAws.ok("{\"SecretString\": \" test_sk_key\\n\"}"));

        assertThat(List.of(secrets.get("toss"), secrets.get("toss"))).containsOnly("test_sk_key");
        assertThat(aws.received())
                .extracting(call -> call.body().path("SecretId").asText())
                .containsExactly("shop/toss");
    }

    @Test
    void aFailureNamesTheSecretAndIsNotKept() {
        aws.answer(ScriptedAws.error(400, "ResourceNotFoundException"), ScriptedAws.ok("{\"SecretString\": \"key\"}"));

        assertThatThrownBy(() -> secrets.get("toss"))
                .isInstanceOf(PortFailure.class)
                .hasMessageContaining("shop/toss");
        assertThat(secrets.get("toss")).isEqualTo("key");
    }
}
