@import dev.hanbeon.contracts.api.payment.PaymentView
@import dev.hanbeon.web.Words
@import java.util.List
@param Words words
@param String orderId
@param PaymentView payment
!{var receipt = payment == null ? null : payment.cashReceipt();}
!{var offered = payment != null && Boolean.TRUE.equals(payment.canRequestCashReceipt());}
<section id="cash-receipt" class="card stack" hidden="${receipt == null && !offered}" data-live>
  @if(receipt != null || offered)<h2>${words.get("receipt.title")}</h2>@endif
  @if(receipt != null)
    <p>
      ${words.get("receipt." + receipt.status(), words.won(receipt.amount()))}
      @if(receipt.amount() > 0 && receipt.cancelledAmount() > 0)${words.get("receipt.partCancelled", words.won(receipt.cancelledAmount()))}@endif
      @if(receipt.maskedIdentityNumber() != null)<span class="muted mono">${receipt.maskedIdentityNumber()}</span>@endif
      @if(receipt.url() != null)<a href="${receipt.url()}" rel="noreferrer">${words.get("receipt.view")}</a>@endif
    </p>
  @endif
  @if(offered)
    <form id="request-receipt" class="stack" data-order-id="${orderId}">
      <div class="fields">
        <label class="field">${words.get("receipt.type")}
          <select name="type">@for(String type : List.of("PERSONAL", "BUSINESS"))<option value="${type}">${words.get("receipt." + type)}</option>@endfor</select>
        </label>
        <label class="field">${words.get("receipt.number")}<input name="identityNumber" inputmode="numeric" maxlength="30" placeholder="010-1234-5678" autocomplete="off" required></label>
      </div>
      @template.shop.problems(words = words, codes = List.of("FIELD", "CASH_RECEIPT_REFUSED", "CASH_RECEIPT_UNAVAILABLE", "NOT_SAVED"))
      <button>${words.get("receipt.request")}</button>
    </form>
  @endif
</section>
