@import dev.hanbeon.web.Words
@import dev.hanbeon.showcase.shop.WebhookInbox
@import java.util.List
@param Words words
@param List<WebhookInbox.Received> received
<div id="received" class="stack" data-live>
  @for(var webhook : received)
    <details>
      <summary>
        <span class="mono">${webhook.type()}</span>
        <span class="badge good">${words.get("webhooks.verified")}</span>
        <span class="muted">${words.time(webhook.at())}@if(webhook.times() > 1) · ${words.get("webhooks.times", webhook.times())}@endif</span>
      </summary>
      <pre class="mono">webhook-id: ${webhook.id()}
${webhook.body()}</pre>
    </details>
  @else
    <p class="muted">${words.get("webhooks.none")}</p>
  @endfor
</div>
