@import dev.hanbeon.web.Templates
@import dev.hanbeon.backoffice.console.view.*
@import gg.jte.Content
@param Visit visit
@param ConsolePage page
@param Content content
${Templates.document(visit.words(), page.title + " · Hanbeon", @`
  <link rel="stylesheet" href="/console/static/console.css">
  <script type="module" src="/console/static/console.js"></script>
`, @`
<a class="skip" href="#content">${visit.say("skip")}</a>
<header class="top">
  <a class="brand" href="/console"><img src="/static/icon.svg" alt="" width="24" height="24">Hanbeon</a>
  <form role="search" action="/console/search">
    <input type="search" name="q" value="${visit.query("q")}" maxlength="255" required autocomplete="off" aria-keyshortcuts="/"
           aria-label="${visit.say("search.title")}" placeholder="${visit.say("search.placeholder")}">
  </form>
  <span class="badge target" title="${visit.admin().api().url().toString()}">${visit.admin().api().url().getAuthority()}</span>
  @if(page.holdsAnswers)
    <%-- Enter presses a form's first button, which must not be the one that switches the language. --%>
    <button class="visually-hidden" form="answers" tabindex="-1" aria-hidden="true"></button>
    <button class="language" form="answers" name="${ConsolePage.SWITCH_LANGUAGE}" value="true" formaction="${visit.words().switchLink()}" formnovalidate
            lang="${visit.words().language().other().tag()}">${visit.words().language().other().ownName()}</button>
  @else
    ${Templates.languageSwitch(visit.words())}
  @endif
</header>
<nav class="sections" aria-label="${visit.say("sections")}">
  @for(MenuItem section : MenuItem.values())
    @if(section != MenuItem.NONE)
      <a href="${section.href()}" aria-current="${section == page.section ? "page" : null}">${visit.say(section.titleKey())}</a>
    @endif
  @endfor
  <small class="muted">${visit.say("koreanTime")}</small>
</nav>
<main id="content" class="stack" tabindex="-1" data-live="${page.live ? "true" : null}">
  <div class="row spread heading">
    <div>
      <div class="row"><h1>${page.title}</h1>@template.console.cell(cell = page.badge)</div>
      @if(!page.subtitle.isEmpty())<p class="muted">${page.subtitle}</p>@endif
    </div>
    @template.console.links(links = page.actions)
  </div>
  @for(Notice notice : page.notices)
    <div class="notice row spread ${notice.tone()}" role="${notice.tone().equals("good") ? "status" : "alert"}">
      <div>
        <strong>${notice.text()}</strong>
        @if(!notice.detail().isEmpty())<p>${notice.detail()}</p>@endif
      </div>
      @template.console.links(links = notice.buttons())
    </div>
  @endfor
  ${content}
</main>
`)}
