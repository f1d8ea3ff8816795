package dev.hanbeon.aws.dynamo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.aws.testing.SharedMoto;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.platform.store.Write;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.http.SdkHttpResponse;

class DynamoStoreOnMotoTest extends StoreContract {
    private SharedMoto moto;
    private String table;

    @Override
    Store newStore() {
        moto = SharedMoto.get();
        table = moto.newTable();
        return new DynamoStore(moto.dynamoDb(), table);
    }

    /** Guards the moto launcher: stock moto streams the writes that it rolled back. */
    @Test
    void aRolledBackWriteNeverReachesTheStream() {
        Store store = new DynamoStore(moto.dynamoDb(), table);
        var stream = moto.streamOf(table);

        store.commit(List.of(put(key("before"), Write.ABSENT, "")));
        store.commit(List.of(put(key("rolled back"), Write.ABSENT, ""), new Write.Check(key("before"), 9)));
        store.commit(List.of(put(key("after"), Write.ABSENT, ""), new Write.Check(key("before"), 1)));

        assertThat(stream.get())
                .extracting(change -> change.dynamodb().keys().get("sk").s())
                .containsExactly("before", "after");
    }

    @Test
    void aPutWhoseRetryMeetsItsOwnFirstTryIsUnknownNotStale() {
        Store store = storeWhoseFirstReplyIsLost();

        assertThat(store.commit(List.of(put(key("a"), Write.ABSENT, "landed")))).isEqualTo(CommitResult.UNKNOWN);
        assertThat(store.get(key("a"))).contains(row(key("a"), 1, "landed"));
    }

    @Test
    void aTransactionWhoseReplyIsLostIsRecognisedByItsToken() {
        Store store = storeWhoseFirstReplyIsLost();

        assertThat(store.commit(List.of(put(key("a"), Write.ABSENT, ""), put(key("b"), Write.ABSENT, ""))))
                .isEqualTo(CommitResult.COMMITTED);
        assertThat(moto.streamOf(table).get()).hasSize(2);
    }

    @Test
    void aMissingTableIsAFaultAndNeverAStaleCommit() {
        Store store = new DynamoStore(moto.dynamoDb(), "no-such-table");

        assertThatThrownBy(() -> store.commit(List.of(put(key("a"), Write.ABSENT, ""))))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("no-such-table");
    }

    private Store storeWhoseFirstReplyIsLost() {
        AtomicBoolean lost = new AtomicBoolean();
        ExecutionInterceptor loseOnce = new ExecutionInterceptor() {
            @Override
            public SdkHttpResponse modifyHttpResponse(
                    Context.ModifyHttpResponse context, ExecutionAttributes attributes) {
                return lost.getAndSet(true)
                        ? context.httpResponse()
                        : SdkHttpResponse.builder().statusCode(500).build();
            }
        };
        return new DynamoStore(moto.aws().withInterceptors(List.of(loseOnce)).dynamoDb(), table);
    }
}
