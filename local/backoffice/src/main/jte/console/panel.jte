@import dev.hanbeon.backoffice.console.view.*
@param Visit visit
@param Panel panel
<section class="card panel">
  @if(!panel.title().isEmpty())<h2>${panel.title()}</h2>@endif
  @if(panel.body() instanceof Panel.Table table)
    @template.console.table(table = table)
  @elseif(panel.body() instanceof Panel.Facts facts)
    <dl>
      @for(Panel.Fact fact : facts.facts())
        <dt>${fact.label()}</dt>
        <dd>@template.console.cell(cell = fact.value())</dd>
      @endfor
    </dl>
  @elseif(panel.body() instanceof Panel.Steps steps)
    <ol class="timeline">
      @for(Panel.Step step : steps.steps())
        <li>
          <span class="time muted">${step.time()}</span>
          <span><span class="badge">${step.source()}</span></span>
          <div>@template.console.cell(cell = step.what())</div>
        </li>
      @endfor
    </ol>
  @elseif(panel.body() instanceof Panel.Verbatim verbatim)
    <pre>${verbatim.text()}</pre>
  @elseif(panel.body() instanceof Chart chart)
    @template.console.chart(visit = visit, chart = chart)
  @endif
  @template.console.links(links = panel.footer(), style = "row footer")
</section>
