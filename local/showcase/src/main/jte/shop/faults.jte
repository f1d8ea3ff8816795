@import dev.hanbeon.showcase.shop.faults.TossCallFaults
@import dev.hanbeon.showcase.shop.faults.Controls
@import dev.hanbeon.showcase.shop.faults.Watch
@import dev.hanbeon.web.Words
@import java.util.List
@param Words words
@param Watch watch
@param Controls controls
<div id="faults" class="card flush">
  <section class="row spread">
    <h2>${words.get("panel.title")}</h2>
    <form action="/shop/faults/reset" method="post" data-async><button id="reset">${words.get("panel.reset")}</button></form>
  </section>
  @template.shop.bank(words = words, watch = watch, controls = controls)
  <section id="call-faults" data-live>
    @for(var operation : Controls.MONEY_CALLS)
      <h3 id="on-${operation}">${words.get("panel.next." + operation)}</h3>
      <form class="buttons" action="/shop/faults/call" method="post" aria-labelledby="on-${operation}" data-async>
        <input type="hidden" name="operation" value="${operation}">
        @for(var mishap : TossCallFaults.Mishap.values())
          !{var armed = controls.calls().isArmed(operation, mishap);}
          <button id="${operation}-${mishap}" name="mishap" value="${armed ? "NONE" : mishap.name()}" aria-pressed="${String.valueOf(armed)}">${words.get("mishap." + mishap)}</button>
        @endfor
      </form>
      @if(controls.calls().armedOnlyFor(operation).isPresent())
        <p class="muted">${words.get("panel.sceneTrap")} @template.shop.orderTag(orderId = controls.calls().armedOnlyFor(operation).get())</p>
      @endif
    @endfor
    <h3>${words.get("panel.everyCall")}</h3>
    <form class="buttons" action="/shop/faults/silence" method="post" data-async>
      <button id="silence" name="on" value="${String.valueOf(!controls.isSilent())}" aria-pressed="${String.valueOf(controls.isSilent())}">${words.get("panel.silence")}</button>
    </form>
    !{var deaf = controls.calls().losesWebhooks();}
    <form class="buttons" action="/shop/faults/webhooks" method="post" data-async>
      <button id="webhooks" name="lost" value="${String.valueOf(!deaf)}" aria-pressed="${String.valueOf(deaf)}">${words.get("panel.webhooks")}</button>
    </form>
  </section>
  <section id="console-refund" data-live>
    <h3>${words.get("panel.console")} @if(watch != null)@template.shop.orderTag(orderId = watch.ours().orderId())@endif</h3>
    !{var charge = watch == null ? null : watch.refundable().orElse(null);}
    @if(charge == null)
      <p class="muted">${words.get("panel.console.nothing")}</p>
    @else
      <form class="buttons" action="/shop/faults/console-refund" method="post" data-async>
        <input type="hidden" name="paymentKey" value="${charge.paymentKey()}">
        <input type="hidden" name="balance" value="${charge.kept()}">
        <input id="console-amount" name="amount" type="number" min="1" max="${charge.kept()}" value="${charge.kept()}" required aria-label="${words.get("panel.console.amount")}">
        <button id="console-cancel">${words.get("panel.console.refund")}</button>
      </form>
    @endif
  </section>
  <section>
    <h3 class="row spread">${words.get("panel.clock")} <span id="now" data-live>${words.time(controls.now())} KST</span></h3>
    <form class="buttons" action="/shop/faults/clock" method="post" data-async>
      @for(int seconds : List.of(60, 300, 900, 86_400))
        <button id="clock-${seconds}" name="seconds" value="${seconds}">${words.get("clock." + seconds)}</button>
      @endfor
    </form>
  </section>
  <section>
    <h3>${words.get("panel.messages")}</h3>
    @if(controls.reachMessages())
      @template.shop.messages(words = words, messages = controls.messages())
    @else
      <p class="muted">${words.get("refused.notEmbedded")}</p>
    @endif
  </section>
</div>
