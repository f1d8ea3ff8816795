@import dev.hanbeon.showcase.shop.BuyersOrder
@import dev.hanbeon.showcase.shop.Frame
@import dev.hanbeon.showcase.shop.PaymentWindow
@import java.util.List
@param Frame frame
@param PaymentWindow.Request request
@param List<PaymentWindow.TestCard> cards
!{var words = frame.words();}
@template.shop.layout(frame = frame, title = words.get("window.title"), section = "orders", body = @`
  <form class="card stack window" action="/shop/toss" method="post">
    <div class="row spread">
      <h1>${words.get("window.title")}</h1>
      <span class="badge warn">${words.get("window.simulated")}</span>
    </div>
    <div>
      <p class="muted">${BuyersOrder.title(words, request.orderName())}</p>
      <p class="sum">${words.won(request.amount())}</p>
    </div>
    @template.shop.cards(frame = frame, cards = cards, firstIsChosen = true)
    <input type="hidden" name="orderId" value="${request.orderId()}">
    <input type="hidden" name="orderName" value="${request.orderName()}">
    <input type="hidden" name="amount" value="${request.amount()}">
    <input type="hidden" name="taxFreeAmount" value="${request.taxFreeAmount()}">
    <input type="hidden" name="successUrl" value="${request.successUrl()}">
    <input type="hidden" name="failUrl" value="${request.failUrl()}">
    <button id="authenticate" class="primary large">${words.get("window.confirm")}</button>
    <a class="button" href="${request.failUrl()}?code=PAY_PROCESS_CANCELED">${words.get("window.close")}</a>
  </form>
`)
