@import dev.hanbeon.showcase.shop.faults.BankMove
@import dev.hanbeon.showcase.shop.faults.Controls
@import dev.hanbeon.showcase.shop.faults.Watch
@import dev.hanbeon.web.Words
@param Words words
@param Watch watch
@param Controls controls
!{var account = watch == null ? null : watch.account().orElse(null);}
<section id="bank" hidden="${account == null}" data-live>
  @if(account != null)
    <h3>${words.get("panel.bank")} @template.shop.orderTag(orderId = watch.ours().orderId())</h3>
    <form class="buttons" action="/shop/faults/bank" method="post" data-async>
      <input type="hidden" name="paymentKey" value="${account.paymentKey()}">
      @for(var move : BankMove.possibleFor(account, controls.now()))
        <button id="bank-${move}" name="move" value="${move}">${words.get("panel.bank." + move, words.won(account.amount()))}</button>
      @else
        <p class="muted">${words.get("panel.bank.nothing")}</p>
      @endfor
    </form>
  @endif
</section>
