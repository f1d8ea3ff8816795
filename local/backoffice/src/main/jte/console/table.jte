@import dev.hanbeon.backoffice.console.view.*
@import java.util.List
@param Visit visit
@param Panel.Table table
@if(table.rows().isEmpty())
  <p class="empty">${visit.say(table.whenEmpty())}</p>
@else
  <div class="rows">
    <table>
      <thead>
        <tr>
          @for(ViewRow.Item heading : table.headings())
            <th scope="col" class="${heading.numeric() ? "number" : ""}">${visit.label(heading.label())}</th>
          @endfor
        </tr>
      </thead>
      <tbody>
        @for(List<Cell> row : table.rows())
          <tr>
            @for(int i = 0; i < row.size(); i++)
              <td class="${row.get(i).isBlank() ? "blank" : table.headings().get(i).numeric() ? "number" : ""}" data-label="${visit.label(table.headings().get(i).label())}"><div>@template.console.cell(cell = row.get(i))</div></td>
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
