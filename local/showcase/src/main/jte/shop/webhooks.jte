@import dev.hanbeon.showcase.shop.Frame
@import dev.hanbeon.showcase.shop.WebhookInbox
@import java.util.List
@param Frame frame
@param List<WebhookInbox.Received> received
!{var words = frame.words();}
@template.shop.layout(frame = frame, title = words.get("webhooks.title"), section = "webhooks", body = @`
  <div>
    <h1>${words.get("webhooks.title")}</h1>
    <p class="muted">${words.get("webhooks.lead")}</p>
  </div>
  <section class="card">@template.shop.received(words = words, received = received)</section>
`)
