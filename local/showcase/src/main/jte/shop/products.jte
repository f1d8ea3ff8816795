@import dev.hanbeon.contracts.api.wallet.WalletView
@import dev.hanbeon.showcase.shop.Catalog
@import dev.hanbeon.showcase.shop.Frame
@import java.util.List
@import java.util.Optional
@param Frame frame
@param List<Catalog.Product> products
@param boolean chargesShipping
@param Optional<WalletView> wallet
!{var words = frame.words();}
@template.shop.layout(frame = frame, title = words.get("nav.products"), section = "products", body = @`
  <div>
    <h1>${words.get("nav.products")}</h1>
    <p class="muted">${words.get("products.lead")}</p>
  </div>
  <form id="basket" class="stack">
    <ul class="card list">
      @for(var product : products)
        <li class="product" data-price="${product.price()}">
          <img src="/shop/static/${product.picture()}.svg" alt="" width="64" height="64">
          <div>
            <h2>${product.name()}</h2>
            <span>${words.won(product.price())}</span>
            <span id="stock-${product.sku()}" class="muted" data-available="${product.available()}" data-live>· ${words.get("products.stock", product.available())}</span>
          </div>
          <input id="quantity-${product.sku()}" type="number" min="0" max="99" inputmode="numeric" data-sku="${product.sku()}"
                 disabled="${product.available() == 0}" data-live value="${product.sku().equals("green-tea") && product.available() > 0 ? 1 : 0}" aria-label="${words.get("products.quantity", product.name())}">
        </li>
      @endfor
    </ul>
    <div class="card stack">
      <h2>${words.get("recipient.title")}</h2>
      @template.shop.recipientFields(words = words, to = Catalog.SAMPLE_RECIPIENT)
    </div>
    <div class="card stack">
      <label class="field">${words.get("products.coupon")}
        <input id="coupon" maxlength="64" autocomplete="off" autocapitalize="characters" spellcheck="false" aria-describedby="coupon-hint">
      </label>
      <p id="coupon-hint" class="muted hint">${words.get("products.couponHint", Catalog.COUPON)}</p>
      @if(wallet.isPresent())@template.shop.points(words = words, wallet = wallet.get())@endif
      <table id="quote" aria-live="polite">
        <tr data-figure="discountAmount" hidden><th scope="row">${words.get("order.discount")}</th><td class="number"></td></tr>
        <tr data-figure="fee" hidden><th scope="row">${words.get("order.shipping")}</th><td class="number"></td></tr>
        <tr data-figure="freeFrom" class="muted" hidden><th scope="row">${words.get("products.freeFrom")}</th><td class="number"></td></tr>
        <tr data-figure="pointsAmount" hidden><th scope="row">${words.get("order.points")}</th><td class="number"></td></tr>
        <tr data-figure="amount" class="total" hidden><th scope="row">${words.get("order.total")}</th><td class="number"></td></tr>
      </table>
      @template.shop.problems(words = words, codes = List.of("EMPTY", "SHORT", "NOT_ON_SALE", "SOLD_OUT", "BUYER_LIMIT", "TOO_MANY_UNPAID_ORDERS", "PRICE_CHANGED", "UNKNOWN_COUPON", "COUPON_NOT_ACTIVE", "COUPON_NOT_APPLICABLE", "COUPON_EXHAUSTED", "COUPON_ALREADY_USED", "TOO_FEW_POINTS", "POINTS_EXCEED_TOTAL", "POINTS_LEAVE_TOO_LITTLE", "AMOUNT_TOO_SMALL", "AMOUNT_TOO_LARGE", "INVALID_REQUEST", "FIELD", "OTHER"))
      <button class="primary large">${words.get("products.checkout")}</button>
    </div>
  </form>
  <form id="reward" action="/shop/rewards" method="post" data-async hidden></form>
  @if(!chargesShipping)
    <form action="/shop/shipping" method="post" class="card row spread">
      <p class="muted">${words.get("products.noFee")}</p>
      <button>${words.get("products.chargeFee", words.won(Catalog.SHIPPING.fee()), words.won(Catalog.SHIPPING.freeFrom()))}</button>
    </form>
  @endif
`)
