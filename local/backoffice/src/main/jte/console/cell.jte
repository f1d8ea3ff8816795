@import dev.hanbeon.backoffice.console.view.Cell
@param Cell cell
@if(!cell.text().isEmpty())
  @if(cell.href() != null)
    <a class="${cell.style()}" href="${cell.href()}">${cell.text()}</a>
  @else
    <span class="${cell.style()}">${cell.text()}</span>
  @endif
@endif
@if(!cell.note().isEmpty())<small class="note">${cell.note()}</small>@endif
@template.console.links(links = cell.buttons(), style = "row buttons")
