@import dev.hanbeon.showcase.shop.faults.EventLink
@import dev.hanbeon.showcase.shop.faults.MessageFaults
@import dev.hanbeon.web.Words
@import java.util.List
@param Words words
@param MessageFaults messages
<form class="buttons" action="/shop/faults/message" method="post" data-async>
  <select id="link" name="link" aria-label="${words.get("panel.link")}">
    @for(EventLink link : EventLink.ALL)
      <option selected="${link.equals(EventLink.DISPATCH)}">${link.toString()}</option>
    @endfor
  </select>
  @for(var effect : MessageFaults.Effect.values())
    <button id="effect-${effect}" name="effect" value="${effect}">${words.get("effect." + effect)}</button>
  @endfor
</form>
<form class="buttons" action="/shop/faults/entrances" method="post" data-async>
  <button id="entrances">${words.get("panel.entrances")}</button>
</form>
<ul id="messages" class="messages" data-live>
  @for(var held : messages.held())
    <li class="held">
      <p class="mono" id="held-${held.id()}">${held.link().toString()}@if(held.copies().size() > 1) ×${held.copies().size()}@endif</p>
      <form class="row" action="/shop/faults/deliver" method="post" aria-labelledby="held-${held.id()}" data-async>
        <input type="hidden" name="id" value="${held.id()}">
        @for(int times : List.of(1, 2, 0))
          <button id="deliver-${held.id()}-${times}" name="times" value="${times}">${words.get("deliver." + times)}</button>
        @endfor
        @template.shop.orderTag(orderId = held.orderId())
      </form>
    </li>
  @endfor
  @for(var rule : messages.rules())
    <li class="rule">
      <span class="badge warn">${words.get("rule." + rule.effect())}</span>
      <span class="mono">${rule.link().toString()}</span>
      @if(rule.orderId() != null)@template.shop.orderTag(orderId = rule.orderId())@endif
      <form action="/shop/faults/lift" method="post" data-async>
        <button id="lift-${rule.link().event()}-${rule.link().service()}" name="link" value="${rule.link().toString()}" aria-label="${words.get("rule.lift", rule.link().toString())}">×</button>
      </form>
    </li>
  @endfor
</ul>
