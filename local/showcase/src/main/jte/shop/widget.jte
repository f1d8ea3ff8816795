@import dev.hanbeon.showcase.shop.BuyersOrder
@import dev.hanbeon.showcase.shop.Frame
@import dev.hanbeon.showcase.shop.PaymentWindow
@import dev.hanbeon.showcase.shop.TossSdk
@import java.util.List
@param Frame frame
@param BuyersOrder own
@param TossSdk sdk
!{var words = frame.words();}
!{var amount = words.won(own.order().amount());}
@template.shop.layout(frame = frame, title = words.get("window.title"), section = "orders", head = @`@template.shop.sdk(sdk = sdk)`, body = @`
  <div>
    <h1>${own.title(words)}</h1>
    <p class="sum">${amount}</p>
  </div>
  <section id="widget" class="card stack">
    <div class="row spread">
      <h2>${words.get("window.title")}</h2>
      @if(sdk.isSimulated())<span class="badge warn">${words.get("widget.simulated")}</span>@endif
    </div>
    <p class="muted" data-waiting="preparing" hidden>${words.get("order.preparing")}</p>
    <p class="notice info" data-waiting="confirming" hidden>${words.get("standing.CONFIRMING.more")}</p>
    <div id="methods"></div>
    <div id="agreement"></div>
    @template.shop.problems(words = words, codes = List.of("NOT_SELECTED_PAYMENT_METHOD", "NEED_AGREEMENT_WITH_REQUIRED_TERMS", "NOT_PAID"))
    <button id="pay-in-widget" class="primary large" data-order-id="${own.orderId()}" data-client-key="${sdk.clientKey()}" hidden>${words.get("order.pay", amount)}</button>
    <a href="/shop/orders/${own.orderId()}">${words.get("order.view")}</a>
  </section>
  @if(sdk.isSimulated())
    <template id="simulated-methods">@template.shop.cards(frame = frame, cards = PaymentWindow.CARDS, firstIsChosen = false)</template>
    <template id="simulated-agreement"><label class="row"><input id="agree" type="checkbox">${words.get("widget.agree")}</label></template>
  @endif
`)
