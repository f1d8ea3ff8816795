@import dev.hanbeon.web.Templates
@import dev.hanbeon.web.Words
@import java.util.List
@param Words words
@param String section = ""
@param boolean withPanel = false
<header class="top">
  <a class="brand" href="/shop"><img src="/static/icon.svg" alt="" width="22" height="22">${words.get("shop.name")}</a>
  <nav aria-label="${words.get("shop.name")}">
    @for(String each : List.of("products", "orders", "feed", "scenes"))
      <a href="${each.equals("products") ? "/shop" : "/shop/" + each}" aria-current="${each.equals(section) ? "page" : null}">${words.get("nav." + each)}</a>
    @endfor
    @if(withPanel)<a class="to-panel" href="#faults">${words.get("nav.faults")}</a>@endif
  </nav>
  <div class="elsewhere">
    <a href="/console">${words.get("nav.console")}</a>
    ${Templates.languageSwitch(words)}
  </div>
</header>
