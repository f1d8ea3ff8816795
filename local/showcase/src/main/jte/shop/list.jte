@import com.fasterxml.jackson.databind.JsonNode
@import dev.hanbeon.web.Words
@import gg.jte.Content
@param Words words
@param JsonNode page
@param String nothing
@param Content rows
<div id="list" class="stack" data-live>
  @if(page.path("items").isEmpty())
    <p class="card empty">${nothing} <a href="/shop">${words.get("shop.back")}</a></p>
  @else
    <ul class="card list">${rows}</ul>
  @endif
  @if(page.has("next"))
    <a id="older" class="button" href="?cursor=${page.path("next").asText()}">${words.get("shop.older")}</a>
  @endif
</div>
