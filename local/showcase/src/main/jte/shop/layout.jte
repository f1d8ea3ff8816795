@import dev.hanbeon.web.Templates
@import dev.hanbeon.showcase.shop.Frame
@import gg.jte.Content
@param Frame frame
@param String title
@param String section
@param Content head = null
@param Content body
!{var words = frame.words();}
${Templates.document(words, title + " · " + words.get("shop.name"), @`
  <link rel="stylesheet" href="/shop/static/shop.css">
  <%-- Before shop.js, which draws the widget as soon as it runs. --%>
  ${head}
  <script type="module" src="/shop/static/live.js"></script>
  <script type="module" src="/shop/static/shop.js"></script>
`, @`
  <a class="skip" href="#main">${words.get("nav.skip")}</a>
  @template.shop.header(words = words, section = section, withPanel = true)
  <div class="alerts">
    <p id="offline" class="notice warn" role="alert" hidden>${words.get("shop.offline")}</p>
    <p id="refusal" class="notice bad" role="alert" hidden></p>
  </div>
  <div class="columns">
    <main id="main" class="stack" data-token="${frame.token()}">${body}</main>
    @if(frame.controls() == null)
      <aside id="panel" class="card muted">${words.get("refused.noSimulator")}</aside>
    @else
      <aside id="panel" aria-label="${words.get("panel.title")}">
        @template.shop.watch(words = words, watch = frame.watch(), controls = frame.controls())
        @template.shop.faults(words = words, watch = frame.watch(), controls = frame.controls())
      </aside>
    @endif
  </div>
`)}
