@import java.util.List
@import dev.hanbeon.showcase.shop.BuyersOrder
@import dev.hanbeon.contracts.api.PageView
@import dev.hanbeon.showcase.shop.Frame
@import dev.hanbeon.showcase.shop.Standing
@param Frame frame
@param PageView<?> page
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
          <p class="muted">${words.time(order.createdAt())}</p>
        </div>
        <div class="number">
          <p>${own.price().in(words)}</p>
          @if(own.refunded().isSomething())<p class="muted">${words.get("order.refunded")} ${own.refunded().in(words)}</p>@endif
          @if(own.needsRefundAccount() && standing != Standing.NEEDS_ACCOUNT)<span class="badge warn">${words.get("standing.NEEDS_ACCOUNT")}</span>@endif
          <span class="badge ${standing.tone()}">${words.get("standing." + standing)}</span>
        </div>
      </li>
    @endfor
  `)
`)
