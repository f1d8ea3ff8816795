@import dev.hanbeon.showcase.shop.BuyersOrder
@import dev.hanbeon.showcase.shop.Frame
@param Frame frame
@param BuyersOrder own
!{var words = frame.words();}
@template.shop.layout(frame = frame, title = words.get("standing.CONFIRMING"), section = "orders", body = @`
  <section id="confirming" class="card stack waiting" data-order-id="${own.orderId()}" aria-live="polite">
    <span class="spinner"></span>
    <h1>${words.get("standing.CONFIRMING")}</h1>
    <p>${own.title(words)} · <strong>${words.won(own.order().amount())}</strong></p>
    <p class="notice info" data-waiting="confirming" hidden>${words.get("standing.CONFIRMING.more")}</p>
    <p><a href="/shop/orders/${own.orderId()}">${words.get("order.view")}</a></p>
  </section>
`)
