@import dev.hanbeon.contracts.api.payment.RefundAccountView
@import dev.hanbeon.showcase.shop.BankNames
@import dev.hanbeon.showcase.shop.BuyersOrder
@import dev.hanbeon.showcase.shop.Catalog
@import dev.hanbeon.showcase.shop.Frame
@import dev.hanbeon.simulators.toss.RefundAccounts
@import java.util.List
@param Frame frame
@param BuyersOrder own
!{var words = frame.words();}
!{var given = own.refundAccount();}
!{var refused = given != null && given.status() == RefundAccountView.Status.REFUSED;}
!{var asks = refused || (given == null && own.needsRefundAccount());}
<section id="refund-account" class="card stack" hidden="${given == null && !asks}" data-live>
  <h2>${words.get("account.title")}</h2>
  @if(given != null)
    <p>${BankNames.of(words, given.bank())} <span class="mono">${given.accountNumber()}</span> · ${given.holderName()}</p>
  @endif
  @if(refused)
    !{var why = "account.refused." + given.providerCode();}
    <p class="notice bad">${words.get(words.has(why) ? why : "account.refused")}</p>
  @endif
  @if(asks)
    <form id="give-account" class="stack" data-order-id="${own.orderId()}">
      <p class="muted">${words.get("account.lead")}</p>
      <div class="fields">
        <label class="field">${words.get("account.bank")}
          <select name="bank" required><option value=""></option>@for(String code : BankNames.CODES)<option value="${code}">${BankNames.of(words, code)}</option>@endfor</select>
        </label>
        <label class="field">${words.get("account.number")}<input name="accountNumber" inputmode="numeric" maxlength="30" autocomplete="off" required></label>
        <label class="field">${words.get("account.holder")}<input name="holderName" value="${Catalog.SAMPLE_RECIPIENT.name()}" maxlength="60" autocomplete="name" required></label>
      </div>
      @if(frame.controls() != null)
        <p class="muted">${words.get("account.hint", RefundAccounts.NO_SUCH_NUMBER, RefundAccounts.BOUNCES)}</p>
      @endif
      @template.shop.problems(words = words, codes = List.of("FIELD", "TOO_MANY_REFUND_ACCOUNTS", "REFUND_ACCOUNT_NOT_NEEDED", "NOT_SAVED"))
      <button class="primary">${words.get("account.save")}</button>
    </form>
  @endif
</section>
