@import dev.hanbeon.backoffice.console.view.*
@import java.util.List
@param Panel.Table table
@if(table.rows().isEmpty())
  <p class="empty">${table.whenEmpty()}</p>
@elseif(table.headings().isEmpty())
  <ul>
    @for(List<Cell> row : table.rows())<li>@template.console.cell(cell = row.get(0))</li>@endfor
  </ul>
@else
  <div class="rows">
    <table>
      <thead>
        <tr>
          @for(Panel.Heading heading : table.headings())
            <th scope="col" class="${heading.numeric() ? "number" : ""}">${heading.text()}</th>
          @endfor
        </tr>
      </thead>
      <tbody>
        @for(List<Cell> row : table.rows())
          <tr>
            @for(int i = 0; i < row.size(); i++)
              <td class="${row.get(i).isBlank() ? "blank" : table.headings().get(i).numeric() ? "number" : ""}" data-label="${table.headings().get(i).text()}"><div>@template.console.cell(cell = row.get(i))</div></td>
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
