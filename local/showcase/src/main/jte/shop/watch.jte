@import dev.hanbeon.showcase.shop.BuyersOrder
@import dev.hanbeon.showcase.shop.faults.Controls
@import dev.hanbeon.showcase.shop.faults.Watch
@import dev.hanbeon.web.Words
@import dev.hanbeon.simulators.toss.CallRecord
@import java.util.Locale
@param Words words
@param Watch watch
@param Controls controls
<div id="watch" class="card flush" data-live>
  <section class="row spread">
    <h2>${words.get("watch.title")}</h2>
    @if(watch != null)<a id="in-console" href="/console/orders/${watch.ours().orderId()}">${words.get("watch.inConsole")}</a>@endif
  </section>
  @if(watch == null)
    <section><p class="empty">${words.get("watch.empty")}</p></section>
  @else
    !{var payment = watch.ours().payment();}
    !{var reservation = watch.ours().reservation();}
    <section id="watched">
      <a href="/shop/orders/${watch.ours().orderId()}">${BuyersOrder.title(words, watch.ours().order().orderName())}</a>
      @template.shop.orderTag(orderId = watch.ours().orderId())
    </section>
    <section>
      <h3>${words.get("watch.money")}</h3>
      <dl class="figures">
        <div id="charged"><dt>${words.get("watch.charges", watch.charges().size())}</dt><dd>${words.won(watch.charged())}</dd></div>
        <div id="refunded"><dt>${words.get("watch.refunds", watch.refunds())}</dt><dd>${words.won(watch.refunded())}</dd></div>
      </dl>
    </section>
    <section>
      <h3>${words.get("watch.services")}</h3>
      <dl class="states">
        <div><dt>${words.get("watch.order")}</dt><dd>@template.shop.status(status = watch.ours().status())</dd></div>
        <div><dt>${words.get("watch.payment")}</dt><dd>@template.shop.status(status = payment == null ? null : payment.status())</dd></div>
        <div><dt>${words.get("watch.stock")}</dt><dd>@template.shop.status(status = reservation == null ? null : reservation.status())</dd></div>
        <div><dt>${words.get("watch.compensation")}</dt><dd>@template.shop.status(status = watch.compensation())</dd></div>
        @if(watch.ours().order().pointsAmount() != null)
          <div id="hold"><dt>${words.get("watch.hold")}</dt><dd>@template.shop.status(status = watch.ours().hold() == null ? null : watch.ours().hold().status())</dd></div>
        @endif
      </dl>
    </section>
    <section id="ledger">
      <h3>${words.get("watch.ledger")}</h3>
      @if(watch.approvals().isEmpty() && watch.ours().refunds().isEmpty())
        <p class="muted">${words.get("watch.noRows")}</p>
      @else
        <table>
          <thead><tr><th>${words.get("watch.row")}</th><th>${words.get("watch.status")}</th><th class="number">${words.get("watch.generation")}</th></tr></thead>
          <tbody>
            @for(var row : watch.approvals())
              @template.shop.ledgerRow(kind = words.get("watch.approval"), detail = row.tossOrderId().replaceFirst(".*_", "#"), status = Watch.statusOf(row), generation = row.generation())
            @endfor
            @for(var row : watch.ours().refunds())
              @template.shop.ledgerRow(kind = words.get("watch.refund"), detail = words.get("origin." + row.origin()), status = row.status(), generation = row.generation())
            @endfor
          </tbody>
        </table>
      @endif
    </section>
    <section id="calls">
      !{var calls = watch.notableCalls();}
      <h3>${words.get("watch.calls", watch.calls().size())}@if(calls.size() < watch.calls().size()) ${words.get("watch.shown", calls.size())}@endif</h3>
      <table>
        @for(CallRecord call : calls)
          <tr>
            <td class="muted when">${words.time(call.receivedAt()).substring(11)}</td>
            <td>
              <span class="mono">${call.operation().name().toLowerCase(Locale.ROOT)}</span>
              @if(call.handling() == CallRecord.Handling.RUNNING || call.replayed())
                <span class="muted">${words.get("call." + call.handling())}</span>
              @elseif(watch.effectOf(call).isPresent())
                <strong>${words.get("call." + watch.effectOf(call).get())}</strong>
              @endif
            </td>
            <td class="number">@if(call.status() == 0)<span class="badge warn">${words.get("call.noReply")}</span>@else${call.status()}@endif</td>
          </tr>
          @if(call.code() != null)<tr class="code"><td></td><td class="muted" colspan="2">${call.code()}</td></tr>@endif
        @endfor
      </table>
    </section>
  @endif
  !{var notes = controls.journal().notes();}
  @if(!notes.isEmpty())
    <section id="journal">
      <h3>${words.get("watch.journal")}</h3>
      <table>
        @for(var note : notes)
          <tr><td class="muted when">${words.time(note.at()).substring(11)}</td><td>${note.phrase().in(words)}</td></tr>
        @endfor
      </table>
    </section>
  @endif
</div>
