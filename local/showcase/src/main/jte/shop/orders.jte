@import java.util.List
@import dev.hanbeon.showcase.shop.BuyersOrder
@import com.fasterxml.jackson.databind.JsonNode
@import dev.hanbeon.showcase.shop.Frame
@import java.time.Instant
@param Frame frame
@param JsonNode page
@param List<BuyersOrder> orders
!{var words = frame.words();}
@template.shop.layout(frame = frame, title = words.get("nav.orders"), section = "orders", body = @`
  <h1>${words.get("nav.orders")}</h1>
  @template.shop.list(words = words, page = page, nothing = words.get("orders.empty"), rows = @`
    @for(BuyersOrder own : orders)
      !{var order = own.order();}
      !{var standing = own.standing();}
      <li class="entry">
        <div>
          <a id="order-${own.orderId()}" href="/shop/orders/${own.orderId()}">${own.title(words)}</a>
          <p class="muted">${words.time(Instant.parse(order.path("createdAt").asText()))}</p>
        </div>
        <div class="number">
          <p>${words.won(order.path("amount").asLong())}</p>
          @if(own.refundedAmount() > 0)<p class="muted">${words.get("order.refunded")} ${words.won(-own.refundedAmount())}</p>@endif
          <span class="badge ${standing.tone()}">${words.get("standing." + standing)}</span>
        </div>
      </li>
    @endfor
  `)
`)
