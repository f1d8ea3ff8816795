@import dev.hanbeon.backoffice.console.view.*
@import dev.hanbeon.backoffice.explain.Explanation
@param Visit visit
@param Panel panel
<section class="card panel">
  @if(!panel.title().isEmpty())<h2>${panel.title()}</h2>@endif
  @if(panel.body() instanceof Panel.Table table)
    @template.console.table(visit = visit, table = table)
  @elseif(panel.body() instanceof Panel.Items list)
    @if(list.items().isEmpty())
      <p class="empty">${visit.say(list.whenEmpty())}</p>
    @else
      <ul>
        @for(Cell item : list.items())<li>@template.console.cell(cell = item)</li>@endfor
      </ul>
    @endif
  @elseif(panel.body() instanceof Panel.Facts facts)
    <dl>
      @for(ViewRow.Item fact : facts.facts())
        <dt>${visit.label(fact.label())}</dt>
        <dd>@template.console.cell(cell = fact.value())</dd>
      @endfor
    </dl>
  @elseif(panel.body() instanceof Panel.Steps steps)
    <ol class="timeline">
      @for(Explanation.Step step : steps.steps())
        <li>
          <span class="time muted">${visit.time(step.at())}</span>
          <span><span class="badge">${visit.code(step.service())}</span></span>
          <div>@template.console.cell(cell = Cell.of(step.what()).noting(step.by()))</div>
        </li>
      @endfor
    </ol>
  @elseif(panel.body() instanceof Panel.Verbatim verbatim)
    <pre>${verbatim.text()}</pre>
  @elseif(panel.body() instanceof Chart chart)
    @template.console.chart(visit = visit, chart = chart)
  @elseif(panel.body() instanceof Bars bars)
    <div class="chart">
      <div class="row"><span class="key charged">${visit.label("sales")}</span><span class="key refunded">${visit.label("monthRefunds")}</span></div>
      @template.console.bars(visit = visit, bars = bars)
    </div>
  @endif
  @template.console.links(links = panel.footer(), style = "row footer")
</section>
