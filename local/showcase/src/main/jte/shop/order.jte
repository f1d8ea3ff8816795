@import dev.hanbeon.showcase.shop.BuyersOrder
@import dev.hanbeon.showcase.shop.Frame
@import dev.hanbeon.showcase.shop.Standing
@import dev.hanbeon.showcase.shop.TossSdk
@import dev.hanbeon.showcase.shop.WebhookInbox
@import java.util.List
@param Frame frame
@param BuyersOrder own
@param String code
@param TossSdk sdk
@param List<WebhookInbox.Received> received
!{var words = frame.words();}
!{var order = own.order();}
!{var payment = own.payment();}
!{var standing = own.standing();}
!{var orderId = own.orderId();}
!{var failure = own.isPaused() ? "PAYMENTS_PAUSED" : code.isEmpty() ? own.lastFailure().orElse("") : code;}
!{var amount = order.amount();}
!{var points = own.price().points();}
!{var refunded = own.refunded();}
!{var left = own.price().minus(refunded);}
@template.shop.layout(frame = frame, title = own.title(words), section = "orders", head = @`@template.shop.sdk(sdk = sdk)`, body = @`
  <div>
    <h1>${own.title(words)}</h1>
    <p class="muted">${words.time(order.createdAt())} · <span class="mono">${orderId}</span></p>
  </div>
  <div aria-live="polite">
    <section id="standing" class="card stack" data-live>
      <div class="notice ${standing.tone()}">
        <h2>@if(standing.isUnderWay())<span class="spinner"></span> @endif${words.get("standing." + standing)}</h2>
        <p>
          ${own.whyCancelled(words)}
          ${own.advice(words)}
        </p>
      </div>
      @if(standing == Standing.PAYABLE && amount > 0)
        @if(!failure.isEmpty())
          <p class="notice bad" id="failure">@template.shop.failure(words = words, code = failure)</p>
        @endif
        @if(!sdk.hasWindow() && !sdk.hasWidget())
          <p class="notice">${words.get("order.noClientKey")}</p>
        @elseif(!code.equals("TOO_MANY_ATTEMPTS") && !own.isPaused())
          @template.shop.pay(frame = frame, order = order, sdk = sdk)
        @endif
      @endif
      @if(standing.asksForDeposit() && own.virtualAccount() != null)
        @template.shop.virtualAccount(words = words, account = own.virtualAccount(), amount = amount)
      @endif
      @if(standing.isCancellable())
        <form action="/shop/orders/${orderId}/cancel" method="post" data-async>
          <button id="cancel">${standing == Standing.PAID && left.isSomething() ? words.get("order.cancelAndRefund", left.in(words)) : words.get("order.cancel")}</button>
        </form>
      @endif
    </section>
  </div>
  @template.shop.refundAccount(frame = frame, own = own)
  <section id="lines" class="card flush" data-live>
    <table>
      <thead><tr><th>${words.get("order.item")}</th><th class="number">${words.get("order.quantity")}</th><th class="number">${words.get("order.amount")}</th></tr></thead>
      <tbody>
        @for(var item : order.items())
          <tr>
            <td>${item.name()}</td>
            <td class="number">${words.number(item.quantity())}</td>
            <td class="number">${words.won(item.unitPrice() * item.quantity())}</td>
          </tr>
        @endfor
        @for(var fee : order.fees())
          <tr><td colspan="2">${fee.name().equals("배송비") ? words.get("order.shipping") : fee.name()}</td><td class="number">${words.won(fee.amount())}</td></tr>
        @endfor
        @if(order.discountAmount() > 0)
          <tr>
            <td colspan="2">${words.get("order.discount")} @for(var coupon : order.couponCodes())<span class="badge">${coupon}</span>@endfor</td>
            <td class="number">${words.won(-order.discountAmount())}</td>
          </tr>
        @endif
        @if(points > 0)
          <tr><td colspan="2">${words.get("order.points")}</td><td class="number">${words.won(-points)}</td></tr>
        @endif
        <tr class="total"><td colspan="2">${words.get("order.total")}</td><td class="number">${words.won(amount)}</td></tr>
        @if(refunded.won() > 0)
          <tr><td colspan="2">${words.get("order.refunded")}</td><td class="number">${words.won(-refunded.won())}</td></tr>
        @endif
        @if(refunded.points() > 0)
          <tr><td colspan="2">${words.get("order.refundedPoints")}</td><td class="number">${words.number(refunded.points())}</td></tr>
        @endif
        @if(payment != null && payment.method() != null)
          <tr id="method">
            <td colspan="2">
              ${words.get("order.paidWith")}
              @if(payment.receiptUrl() != null) · <a href="${payment.receiptUrl()}" rel="noreferrer">${words.get("order.receipt")}</a>@endif
            </td>
            <td class="number">${own.paidWith(words)}</td>
          </tr>
        @endif
      </tbody>
    </table>
  </section>
  @template.shop.cashReceipt(words = words, orderId = orderId, payment = payment)
  @template.shop.delivery(words = words, own = own)
  <section class="card stack">
    <div class="row spread"><h2>${words.get("webhooks.title")}</h2><a href="/shop/webhooks">${words.get("webhooks.all")}</a></div>
    @template.shop.received(words = words, received = received)
  </section>
`)
