@import dev.hanbeon.backoffice.console.view.*
@param Visit visit
@param ConsolePage page
@template.console.frame(visit = visit, page = page, content = @`
  @if(!page.unsent.isEmpty())
    <form id="answers" method="post">
      @for(String name : page.unsent.keySet())
        @for(String value : page.unsent.get(name))<input type="hidden" name="${name}" value="${value}">@endfor
      @endfor
      <button class="primary" id="send">${visit.say("error.sendAgain")}</button>
    </form>
  @endif
  @template.console.links(links = page.tabs, style = "tabs")
  @if(!page.filters.isEmpty() || page.day != null)
    <div class="row spread">
      @template.console.links(links = page.filters, style = "row filters")
      @if(page.button != null)
        <form method="post">
          @for(String name : page.button.fields().keySet())<input type="hidden" name="${name}" value="${page.button.fields().get(name)}">@endfor
          <button class="primary">${page.button.text()}</button>
        </form>
      @endif
      @if(page.day != null)
        <form class="row day" action="${visit.here()}">
          <a class="button" href="${visit.here()}?date=${page.day.minusDays(1).toString()}" aria-label="${visit.say("dayBefore")}">‹</a>
          <input type="date" name="date" value="${page.day.toString()}" required aria-label="${visit.label("date")}">
          <a class="button" href="${visit.here()}?date=${page.day.plusDays(1).toString()}" aria-label="${visit.say("dayAfter")}">›</a>
          <button>${visit.say("show")}</button>
        </form>
      @endif
    </div>
  @endif
  <div class="${page.side.isEmpty() ? "" : "split"}">
    @if(!page.side.isEmpty())
      <aside class="stack">
        @for(Panel panel : page.side)@template.console.panel(visit = visit, panel = panel)@endfor
      </aside>
    @endif
    <div class="stack">
      @for(Panel panel : page.main)@template.console.panel(visit = visit, panel = panel)@endfor
    </div>
  </div>
`)
