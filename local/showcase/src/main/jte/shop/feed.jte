@import dev.hanbeon.showcase.shop.BuyersOrder
@import com.fasterxml.jackson.databind.JsonNode
@import dev.hanbeon.showcase.shop.Frame
@import java.time.Instant
@param Frame frame
@param JsonNode page
!{var words = frame.words();}
@template.shop.layout(frame = frame, title = words.get("nav.feed"), section = "feed", body = @`
  <h1>${words.get("nav.feed")}</h1>
  @template.shop.list(words = words, page = page, nothing = words.get("feed.empty"), rows = @`
    @for(JsonNode notice : page.path("items"))
      <li class="entry">
        <div>
          <p>
            ${words.get("feed." + notice.path("type").asText(), words.won(notice.path("amount").asLong()))}
            @if(!notice.path("cancelReason").asText("BUYER").equals("BUYER"))${words.get("reason." + notice.path("cancelReason").asText())}@endif
            @if(notice.has("providerCode"))@template.shop.failure(words = words, code = notice.path("providerCode").asText())@endif
          </p>
          <a id="notice-${notice.path("id").asText()}" href="/shop/orders/${notice.path("orderId").asText()}">${BuyersOrder.title(words, notice.path("orderName").asText())}</a>
          <span class="muted">· ${words.time(Instant.parse(notice.path("time").asText()))}</span>
        </div>
      </li>
    @endfor
  `)
`)
