package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.read;
import static dev.hanbeon.client.ApiConnection.written;

import dev.hanbeon.contracts.api.order.ErasureRequest;
import dev.hanbeon.contracts.api.order.ErasureStatus;
import dev.hanbeon.contracts.api.order.ErasureView;
import org.jspecify.annotations.Nullable;

/** The removal of buyers' personal data. */
public record ErasuresApi(ApiConnection api) {

    /** It cannot be undone. A repeat gets the buyer's open erasure. */
    public ErasureView start(ErasureRequest request) {
        return written(api.post("/admin/erasures", request), ErasureView.class);
    }

    public ErasureView get(String erasureId) {
        return read(api.get(path("/admin/erasures/{}", erasureId)), ErasureView.class);
    }

    public PagedList<ErasureView> list(@Nullable ErasureStatus status) {
        return new PagedList<>(api, "/admin/erasures", ErasureView.class).where("status", status);
    }
}
