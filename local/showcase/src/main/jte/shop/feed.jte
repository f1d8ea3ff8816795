@import dev.hanbeon.showcase.shop.BuyersOrder
@import dev.hanbeon.contracts.api.PageView
@import dev.hanbeon.contracts.api.notification.NotificationView
@import dev.hanbeon.contracts.events.CancelReason
@import dev.hanbeon.showcase.shop.Frame
@import dev.hanbeon.showcase.shop.Sum
@param Frame frame
@param PageView<NotificationView> page
!{var words = frame.words();}
@template.shop.layout(frame = frame, title = words.get("nav.feed"), section = "feed", body = @`
  <h1>${words.get("nav.feed")}</h1>
  @template.shop.list(words = words, page = page, nothing = words.get("feed.empty"), rows = @`
    @for(var notice : page.items())
      !{var key = "feed." + notice.type();}
      !{var withPoints = notice.pointsAmount() != null && words.has(key + ".points");}
      <li class="entry">
        <div>
          <p>
            ${withPoints ? words.get(key + ".points", Sum.of(notice.amount(), notice.pointsAmount()).in(words)) : words.get(key, words.won(notice.amount()))}
            @if(notice.cancelReason() != null && notice.cancelReason() != CancelReason.BUYER)${words.get("reason." + notice.cancelReason())}@endif
            @if(notice.dueAt() != null)${words.get("feed.dueAt", words.time(notice.dueAt()).substring(0, 16))}@endif
            @if(notice.providerCode() != null && notice.type() == NotificationView.Type.REFUND_ACCOUNT_NEEDED)${words.get("feed.accountRefused")}
            @elseif(notice.providerCode() != null)@template.shop.failure(words = words, code = notice.providerCode())@endif
          </p>
          <a id="notice-${notice.id()}" href="/shop/orders/${notice.orderId()}">${BuyersOrder.title(words, notice.orderName())}</a>
          <span class="muted">· ${words.time(notice.time())}</span>
        </div>
      </li>
    @endfor
  `)
`)
