@import dev.hanbeon.showcase.shop.BuyersOrder
@import dev.hanbeon.showcase.shop.Frame
@import dev.hanbeon.showcase.shop.PaymentWindow
@param Frame frame
@param PaymentWindow.Request request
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
    <fieldset>
      <legend class="muted">${words.get("window.card")}</legend>
      @for(var card : PaymentWindow.CARDS)
        <label class="choice">
          <input type="radio" name="card" value="${card.name()}" checked="${card.name().equals("good")}">
          <span><strong>${words.get("card." + card.name())}</strong><br><span class="muted">${words.get("card." + card.name() + ".more")}</span></span>
        </label>
      @endfor
    </fieldset>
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
