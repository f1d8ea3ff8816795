@import dev.hanbeon.contracts.api.order.OrderView
@import dev.hanbeon.showcase.shop.Frame
@import dev.hanbeon.showcase.shop.TossSdk
@import java.util.List
@param Frame frame
@param OrderView order
@param TossSdk sdk
!{var words = frame.words();}
!{var pay = words.get("order.pay", words.won(order.amount()));}
@if(sdk.hasWindow())
  <%-- Toss's own window opens for one method. The simulated one offers them all. --%>
  @if(sdk.isReal())
    <label class="field">${words.get("window.chosen")}
      <select id="window-method">
        @for(String method : List.of("CARD", "TRANSFER", "MOBILE_PHONE"))
          <option value="${method}">${words.get("method." + method)}</option>
        @endfor
        @if(frame.takesDeposits())<option value="VIRTUAL_ACCOUNT">${words.get("method.VIRTUAL_ACCOUNT")}</option>@endif
        <option value="CULTURE_GIFT_CERTIFICATE">${words.get("card.gift")}</option>
      </select>
    </label>
  @endif
  <button id="pay" class="primary large" data-order-id="${order.orderId()}" data-client-key="${sdk.clientKey()}">${pay}</button>
  <p class="muted" data-waiting="preparing" hidden>${words.get("order.preparing")}</p>
@endif
@if(sdk.hasWidget())
  <a id="to-widget" class="button ${sdk.hasWindow() ? "" : "primary large"}" href="/shop/orders/${order.orderId()}/widget">${sdk.hasWindow() ? words.get("order.payInWidget") : pay}</a>
@endif
