@import dev.hanbeon.contracts.api.PageView
@import dev.hanbeon.web.Words
@import gg.jte.Content
@param Words words
@param PageView<?> page
@param String nothing
@param Content rows
<div id="list" class="stack" data-live>
  @if(page.items().isEmpty())
    <p class="card empty">${nothing} <a href="/shop">${words.get("shop.back")}</a></p>
  @else
    <ul class="card list">${rows}</ul>
  @endif
  @if(page.next() != null)
    <a id="older" class="button" href="?cursor=${page.next()}">${words.get("shop.older")}</a>
  @endif
</div>
