@param yall.report.Table table
<div class="panel">
  <table class="figures" id="${table.name()}">
    <thead>
      <tr>
        <th scope="col">${table.corner()}</th>
        @for(var column : table.columns())
        <th scope="col">@template.name(name = column)</th>
        @endfor
      </tr>
    </thead>
    <tbody>
      @for(var row : table.rows())
      <tr class="${row.opensGroup() ? "group" : null}">
        <th scope="row">@template.name(name = row.name())</th>
        @for(var entry : row.entries())
        <td>
          <b>${entry.value()}</b>
          @if(!entry.spread().isEmpty())
          <span class="spread">± ${entry.spread()}</span>
          @endif
          @if(!entry.low().isEmpty())
          <small class="range">${entry.low()}–${entry.high()}</small>
          @endif
          @if(!entry.paper().isEmpty())
          <small>
            paper ${entry.paper()}
            @if(!entry.difference().isEmpty())
            <span class="${entry.difference().startsWith("-") ? "below" : "above"}">${entry.difference()}</span>
            @endif
          </small>
          @endif
          @if(!entry.remark().isEmpty())
          <small class="${entry.remark().equals("winner") ? "above" : "remark"}">${entry.remark()}</small>
          @endif
        </td>
        @endfor
      </tr>
      @endfor
    </tbody>
  </table>
</div>
@template.notes(notes = table.notes())
