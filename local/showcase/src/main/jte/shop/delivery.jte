@import dev.hanbeon.contracts.api.order.OrderView
@import dev.hanbeon.showcase.shop.BuyersOrder
@import dev.hanbeon.web.Words
@import java.util.List
@param Words words
@param BuyersOrder own
!{OrderView order = own.order();}
!{var to = order.recipient();}
<section id="destination" class="card stack" hidden="${to == null}" data-live>
  @if(to != null)
    <div>
      <h2>${words.get("recipient.title")}</h2>
      <p>${to.name()} · ${to.phone()}</p>
      <p>(${to.postalCode()}) ${to.address1()} ${to.address2()}</p>
      <p class="muted">${to.note()}</p>
    </div>
    @if(own.mayChangeRecipient())
      <details>
        <summary>${words.get("recipient.change")}</summary>
        <form id="change-recipient" class="stack" data-order-id="${order.orderId()}">
          @template.shop.recipientFields(words = words, to = to)
          @template.shop.problems(words = words, codes = List.of("FIELD", "ORDER_STATUS_CONFLICT", "NOT_SAVED"))
          <button>${words.get("recipient.save")}</button>
        </form>
      </details>
    @endif
  @endif
</section>
<section id="parcels" class="card stack" data-live>
  <h2>${words.get("parcels.title")}</h2>
  @for(var parcel : own.parcels())
    <div>
      <p>${parcel.carrier()} <span class="mono">${parcel.trackingNumber()}</span></p>
      <p class="muted">${own.contentsOf(parcel)} · ${words.time(parcel.shippedAt())}</p>
    </div>
  @else
    <p class="muted">${words.get("parcels.none")} <a href="/console/orders/${order.orderId()}">${words.get("parcels.ship")}</a></p>
  @endfor
</section>
